//! The positions and moves that Python has listed.

use std::num::ParseIntError;
use std::ops::Range;

use gamecore::{Game, Goal, Player, Step, Value, collect_steps};
use serde::Deserialize;

/// A position, by its number. Python numbers them as it meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position(pub(crate) u32);

/// A plain move is one word: the number of its next position, with a flag if the mover moves again. A
/// move into parts has a flagged word for each part, and then a word that closes the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(u32);

/// Words as `driver.py` sends them: their bytes in hexadecimal.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Words(pub(crate) Vec<Word>);

impl TryFrom<String> for Words {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let word = |at| u32::from_str_radix(text.get(at..at + 8).unwrap_or_default(), 16);
        let words = (0..text.len())
            .step_by(8)
            .map(|at| Ok(Word(u32::from_ne_bytes(word(at)?.to_be_bytes()))));
        words.collect::<Result<_, _>>().map(Self)
    }
}

const AGAIN: u32 = 1 << 31;
const PART: u32 = 1 << 30;
const AFTER_PARTS: u32 = PART - 1;

/// The moves of some positions, as `driver.py` sends them.
#[derive(Deserialize)]
pub(crate) struct Slice {
    words: Words,
    stops: Vec<usize>,
    scoring: Vec<usize>,
    points: Vec<Value>,
    ends: Vec<Value>,
    /// The last of the positions, as text.
    pub(crate) latest: String,
}

/// The moves of the positions that some cases are the first to reach. They may lead to positions of
/// earlier cases, which have lower numbers.
pub(crate) struct Graph {
    first: u32,
    words: Vec<Word>,
    /// Where the words of each position start, and where the last ones end.
    bounds: Vec<usize>,
    /// The points at the place of each word. The list stops after the last that scores.
    points: Vec<Value>,
    /// What each position is worth to its mover, if it has no move. The list is empty if the file has no `end`.
    ends: Vec<Value>,
}

#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    pub(crate) words: &'a [Word],
    /// What its own player scores.
    pub(crate) points: Value,
}

/// A position, and whose turn it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub(crate) position: Position,
    pub(crate) mover: Player,
}

impl Position {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'a> Move<'a> {
    /// The moves that `words` stand for, without points.
    pub(crate) fn each(words: &'a [Word]) -> impl Iterator<Item = Self> {
        words.split_inclusive(|word| word.0 & PART == 0).map(|words| Self { words, points: 0 })
    }

    /// The positions that it leaves. A plain move leaves one.
    pub(crate) fn parts(self) -> Parts<'a> {
        let count = self.words.len() - usize::from(self.has_parts());
        self.words[..count].iter().map(|word| Position(word.0 & AFTER_PARTS))
    }

    pub(crate) fn has_parts(self) -> bool {
        self.words.last() == Some(&Word(AFTER_PARTS))
    }

    pub(crate) fn is_again(self) -> bool {
        self.words[0].0 & AGAIN != 0
    }

    /// The turn after a plain move by `mover`.
    pub(crate) fn after(self, mover: Player) -> Turn {
        let mover = if self.is_again() { mover } else { mover.opponent() };
        Turn { position: Position(self.words[0].0 & AFTER_PARTS), mover }
    }
}

pub(crate) type Parts<'a> = std::iter::Map<std::slice::Iter<'a, Word>, fn(&Word) -> Position>;

impl Graph {
    /// An empty graph, for the positions from the number `first` on.
    pub(crate) fn new(first: usize) -> Self {
        let (words, points, ends) = Default::default();
        Self { first: first as u32, words, bounds: vec![0], points, ends }
    }

    pub(crate) fn add(&mut self, slice: &Slice) {
        let (before, mut ends) = (self.words.len(), slice.ends.iter());
        self.words.extend(&slice.words.0);
        for stop in slice.stops.iter().map(|stop| before + stop) {
            if self.bounds.last() == Some(&stop)
                && let Some(&end) = ends.next()
            {
                self.ends.resize(self.bounds.len() - 1, 0);
                self.ends.push(end);
            }
            self.bounds.push(stop);
        }
        for (place, &points) in slice.scoring.iter().zip(&slice.points).filter(|it| *it.1 != 0) {
            self.points.resize(before + place, 0);
            self.points.push(points);
        }
    }

    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + use<> {
        (self.first..self.first + self.len() as u32).map(Position)
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn bytes(&self) -> u64 {
        let lists = [size_of_val(&*self.words), size_of_val(&*self.bounds)];
        (lists.iter().sum::<usize>() + 8 * (self.points.len() + self.ends.len())) as u64
    }

    /// The index of one of its own positions among them.
    pub(crate) fn place(&self, position: Position) -> usize {
        (position.0 - self.first) as usize
    }

    fn span(&self, position: Position) -> Range<usize> {
        self.bounds[self.place(position)]..self.bounds[self.place(position) + 1]
    }

    pub(crate) fn words(&self, position: Position) -> &[Word] {
        &self.words[self.span(position)]
    }

    pub(crate) fn moves(&self, position: Position) -> impl Iterator<Item = Move<'_>> {
        let mut place = self.span(position).start;
        Move::each(self.words(position)).map(move |Move { words, .. }| {
            let points = self.points.get(place).copied().unwrap_or(0);
            place += words.len();
            Move { words, points }
        })
    }

    /// What a `position` without moves is worth to its mover.
    pub(crate) fn end(&self, position: Position) -> Value {
        self.ends.get(self.place(position)).copied().unwrap_or(-1)
    }

    /// What each position without moves is worth to its mover.
    pub(crate) fn ends(&self) -> impl Iterator<Item = Value> {
        self.positions().filter(|&it| self.span(it).is_empty()).map(|it| self.end(it))
    }

    pub(crate) fn has_points(&self) -> bool {
        !self.points.is_empty()
    }

    pub(crate) fn has_parts(&self) -> bool {
        self.words.contains(&Word(AFTER_PARTS))
    }

    /// Whether there are moves, and the turn never passes.
    pub(crate) fn has_one_player(&self) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| word.0 & AGAIN != 0)
    }

    /// Whether the players simply take turns, and whoever cannot move loses.
    pub(crate) fn is_impartial(&self) -> bool {
        let has_extra_turns = self.words.iter().any(|word| word.0 & AGAIN != 0);
        !self.has_points() && !has_extra_turns && self.ends().all(|end| end == -1)
    }
}

/// The game without parts. As everywhere in gamecore, a value is the first player's. A move is its index.
impl Game for Graph {
    type State = Turn;
    type Move = usize;

    fn start(&self) -> Turn {
        Turn { position: Position(self.first), mover: Player::Alice }
    }

    fn goal(&self, turn: &Turn) -> Goal {
        turn.mover.goal()
    }

    fn steps(&self, turn: &Turn) -> Vec<Step<usize, Turn>> {
        collect_steps(self, turn)
    }

    fn for_each_step(&self, turn: &Turn, mut visit: impl FnMut(Step<usize, Turn>)) {
        for (play, chosen) in self.moves(turn.position).enumerate() {
            let points = chosen.points * turn.mover.sign();
            visit(Step { play, points, next: chosen.after(turn.mover) });
        }
    }

    fn end_value(&self, turn: &Turn) -> Value {
        self.end(turn.position) * turn.mover.sign()
    }
}
