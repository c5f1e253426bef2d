//! The piles as bars, in rows that are read like lines of text, and the dynamic programme's table.

use std::collections::HashSet;
use std::ops::Range;

use contestkit::contest::{Table, reachable};
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle, When};
use gamecore::{Puzzle, Turn, Value};
use itertools::{Itertools, chain, iproduct};
use stone_game::{Problem, State, Take};

const LEGEND: &str = "Each bar is a pile, with its stones above it and its number below. The 2M \
    piles in reach are framed. A3 marks what Alice took on turn 3.";
const FINAL_LEGEND: &str = "Each bar is a pile, with its stones above it and its number below. A3 \
    marks what Alice takes on turn 3, and B4 what Bob takes on turn 4.";

/// This many piles fit across a phone, each as wide as a finger.
const PER_ROW: usize = 7;
const MARGIN: f32 = 4.0;

/// The room in a row for the label above a bar, and for the pile's number and a badge under it.
const ABOVE: f32 = 22.0;
const BELOW: f32 = 38.0;

struct Rows {
    /// The width that one pile has.
    slot: f32,
    tallest_bar: f32,
    largest_pile: u32,
}

pub(super) fn draw(problem: &Problem, line: &[Turn<Take, State>]) -> Picture {
    let piles = problem.piles();
    let count = piles.len().div_ceil(PER_ROW).max(1) as f32;
    let rows = Rows {
        slot: (Picture::WIDTH - 2.0 * MARGIN) / piles.len().clamp(PER_ROW / 2, PER_ROW) as f32,
        tallest_bar: (130.0 / count).max(20.0),
        largest_pile: piles.iter().copied().max().unwrap_or(0).max(1),
    };
    let height = 2.0 * MARGIN + count * rows.pitch();
    let mut picture = Picture::new(Picture::WIDTH, height, LEGEND, FINAL_LEGEND)
        .with_instruction("Pick a pile to take it and those before it.");

    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let reach = state.taken()..piles.len().min(state.taken() + 2 * state.m());
        let headline = format!("M is {}, so up to {} may be taken.", state.m(), reach.len());
        picture.add_headline(headline, When::during(turn));
        for frame in rows.frames(reach, 0.0) {
            picture.add(Figure::Rectangle(frame), Look::CHOICE, When::during(turn));
        }
        let taken = state.taken()..state.taken() + played.play.0;
        for pile in taken.clone() {
            rows.draw_pile(&mut picture, pile, piles[pile], Look::owned_by(state.player()), turn);
        }
        for frame in rows.frames(taken, 3.0) {
            let foot = frame.corner.moved(frame.width / 2.0, frame.height - 9.0);
            let label = Figure::text(foot, format!("{:.1}{}", state.player(), turn + 1));
            picture.add(label, Look::STRONG_TEXT, When::after(turn));
            let marked = When::since(turn).and(When::through(turn));
            picture.add(Figure::Rectangle(frame), Look::CHOSEN, marked);
        }
    }
    picture
}

impl Rows {
    fn pitch(&self) -> f32 {
        ABOVE + self.tallest_bar + BELOW + 6.0
    }

    /// The room of `count` piles of one row, from `first` on.
    fn room(&self, first: usize, count: usize) -> Rectangle {
        let (row, column) = ((first / PER_ROW) as f32, (first % PER_ROW) as f32);
        let corner = Point::new(MARGIN + column * self.slot, MARGIN + row * self.pitch());
        Rectangle {
            corner,
            width: count as f32 * self.slot,
            height: ABOVE + self.tallest_bar + BELOW,
        }
    }

    /// A frame around `piles` in each row that they are in, `inset` from its top and bottom.
    fn frames(&self, piles: Range<usize>, inset: f32) -> Vec<Rectangle> {
        let rows = piles.dedup_by_with_count(|one, other| one / PER_ROW == other / PER_ROW);
        let frame = |(count, first)| {
            let Rectangle { corner, width, height } = self.room(first, count);
            Rectangle { corner: corner.moved(0.0, inset), width, height: height - 2.0 * inset }
        };
        rows.map(frame).collect()
    }

    /// A pile gets the look of its `owner` on the `turn` that takes it.
    fn draw_pile(&self, picture: &mut Picture, pile: usize, stones: u32, owner: Look, turn: usize) {
        let room = self.room(pile, 1);
        let foot = room.corner.moved(self.slot / 2.0, ABOVE + self.tallest_bar);
        let height = (self.tallest_bar * stones as f32 / self.largest_pile as f32).max(1.0);
        let corner = foot.moved(-0.32 * self.slot, -height);
        let bar = Figure::Rectangle(Rectangle { corner, width: 0.64 * self.slot, height });
        picture.add(bar.clone(), Look::NEUTRAL, When::before(turn));
        picture.add(bar, owner, When::since(turn));
        let above = foot.moved(0.0, -height - 10.0);
        let label = Figure::text_within(above, abridged(stones), self.slot - 6.0, 15.0);
        picture.add(label, Look::STRONG_TEXT, When::ALWAYS);
        picture.add(Figure::text(foot.moved(0.0, 9.0), pile + 1), Look::FAINT_TEXT, When::ALWAYS);
        picture.add_spot(pile, room, foot.moved(0.0, 26.0));
    }
}

/// A number in at most five characters. Every pile that the judge sets is shown in full.
fn abridged(number: u32) -> String {
    match number {
        ..100_000 => number.to_string(),
        100_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..100_000_000 => format!("{}.{}M", number / 1_000_000, number / 100_000 % 10),
        _ => format!("{}M", number / 1_000_000),
    }
}

const TITLE: &str = "V(i, M)";
const NOTE: &str = "The most stones that the mover gets once the first i piles are gone: all \
    that is left, less the least V(i+X, max(M, X)) that a move can leave. The \
    answer is V(0, 1). Play never reaches the entries in brackets. For a larger M, read the last \
    column: the mover takes all that is left.";
const MOST_PILES: usize = 24;

/// The whole table, as a student's dynamic programme fills it.
pub(super) fn values(problem: &Problem) -> Table {
    let (piles, count) = (problem.piles(), problem.piles().len());
    if count > MOST_PILES {
        return Table::too_large(TITLE, format!("{MOST_PILES} piles"));
    }
    let largest_m = count.div_ceil(2);
    let mut best = vec![vec![0; largest_m + 1]; count + 1];
    for (taken, m) in iproduct!((0..count).rev(), 1..=largest_m) {
        let left: Value = piles[taken..].iter().copied().map(Value::from).sum();
        let reply = |take: usize| best[taken + take][m.max(take).min(largest_m)];
        best[taken][m] = left - (1..=(2 * m).min(count - taken)).map(reply).min().unwrap_or(0);
    }

    let states = reachable(&problem.rules(), usize::MAX).unwrap_or_default();
    let reached: HashSet<_> = states.iter().map(|it| (it.taken(), it.m().min(largest_m))).collect();
    let ms = (1..=largest_m).map(|m| format!("M={m}"));
    let mut table = Table::new(TITLE, NOTE, chain!(["i", "Pile"].map(String::from), ms));
    for (taken, pile) in piles.iter().enumerate() {
        let entries = (1..=largest_m).map(|m| match best[taken][m] {
            value if reached.contains(&(taken, m)) => value.to_string(),
            value => format!("({value})"),
        });
        table.rows.push(chain!([taken.to_string(), pile.to_string()], entries).collect());
        for m in 1..=largest_m {
            let place = |take: usize| [taken + take, 1 + m.max(take).min(largest_m)];
            let takes = (1..=2 * m).filter(|take| taken + take < count);
            table.sources.insert([taken, 1 + m], takes.map(place).collect());
        }
    }
    table
}
