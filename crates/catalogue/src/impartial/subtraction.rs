//! Take one of some allowed numbers from a heap: LeetCode 292 and 1510, CSES 1098 and 1729, and
//! AtCoder's Stones.

use contestkit::contest::{Advice, Draw, HeapGame, HeapRules, Method, outcome_reason, xor_reason};
use contestkit::gamecore::grundy::Impartial;
use contestkit::gamecore::{Game, Value};
use contestkit::{About, Argument, Invalid, Parameter, Returns, Signature, Variant};
use itertools::Itertools;

use super::{HEAPS, take_as_in_nim, taking_turns};
use crate::common::{Take, atcoder, cses, so_the_opponent};

const METHOD: Method = Method {
    hint: "Whatever your opponent takes, you can make the two moves add up to the same number.",
    insight: "Only a heap's remainder by 4 matters. That is its Grundy value, so several heaps \
              play like Nim on their remainders.",
    formula: "one heap: Alice wins if n mod 4 is not 0\n\
              several: Alice wins if the xor of the remainders is not 0",
    why: "A move takes 1, 2 or 3, so it always changes the remainder, and it can reach every \
          smaller remainder. The end has only remainders of 0. So from a xor of 0 every move leads \
          to another xor, and from any other some move leads back to 0.",
    cost: "O(1) for each heap.",
};

const BY_SIEVE: Method = Method {
    hint: "Decide the heaps in order, starting from the empty one.",
    insight: "A heap is won for its mover if some move leaves a lost one. Keep win[n], which is W \
              for a won heap and L for a lost one.",
    formula: "win[0] = L\n\
              win[n] = W if win[n−k] = L for some allowed k ≤ n\n\
              win[n] = L otherwise",
    why: "After your move the opponent is the mover. If you can leave a lost heap, you win. If \
          every move leaves a won heap, or you have no move, you lose. Every move leaves a smaller \
          heap, so going upwards finds each entry ready.",
    cost: "O(n·m) time for m allowed moves, and O(n) memory. It is quicker to mark as won all the \
           heaps that are one move above each lost one.",
};

#[derive(Clone)]
pub(crate) enum Subtraction {
    /// A move takes 1, 2 or 3 in every case, so remainders take the sieve's place.
    UpToThree,
    /// The numbers that may be taken, in rising order.
    Given(Vec<usize>),
}

impl Impartial for Subtraction {
    type Heap = usize;
    type Move = Take;
    type Parts = [usize; 1];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (Take, [usize; 1])> {
        self.allowed()
            .iter()
            .map_while(move |&count| Some((Take(count), [heap.checked_sub(count)?])))
    }
}

impl Subtraction {
    fn of(allowed: impl IntoIterator<Item = usize>) -> Self {
        Self::Given(allowed.into_iter().sorted().dedup().collect())
    }

    fn squares(largest: usize) -> Self {
        Self::of((1..=largest.isqrt()).map(|root| root * root))
    }

    fn allowed(&self) -> &[usize] {
        match self {
            Self::UpToThree => &[1, 2, 3],
            Self::Given(allowed) => allowed,
        }
    }

    /// The heaps' remainders by 4, if those are the method. They are the heaps' Grundy values.
    fn remainders(&self, heaps: &[usize]) -> Option<Vec<usize>> {
        matches!(self, Self::UpToThree).then(|| heaps.iter().map(|heap| heap % 4).collect())
    }

    /// Whether the mover wins each single heap from 0 to `largest`.
    fn winning_heaps(&self, largest: usize) -> Vec<bool> {
        let (mut wins, allowed) = (vec![false; largest + 1], self.allowed());
        for heap in 0..largest {
            if !wins[heap] {
                let above = &mut wins[heap..];
                for &count in allowed {
                    let Some(won) = above.get_mut(count) else { break };
                    *won = true;
                }
            }
        }
        wins
    }
}

impl HeapRules for Subtraction {
    const ABOUT: About = About::new("nim-game", "Nim Game")
        .set_by("LeetCode", "292")
        .with_link("https://leetcode.com/problems/nim-game/")
        .with_examples(&["4", "1", "2"])
        .with_small_case(21, 21)
        .with_topic("winning positions")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes one, two or three stones from a \
             heap. Whoever takes the last stone wins.",
        )
        .won_at_end();

    const SIGNATURE: Signature =
        Signature::method("canWinNim", &[Parameter::number("n", 1..=i32::MAX as i64)])
            .returning(Returns::Boolean)
            .accepting(1..=1, 0..=i64::MAX);

    fn new(arguments: &[Argument]) -> Result<(Self, Vec<usize>), Invalid> {
        Ok((Self::UpToThree, vec![arguments[0].get()?]))
    }

    fn mover_wins(&self, heaps: &[usize]) -> Option<bool> {
        Some(match self {
            Self::UpToThree => heaps.iter().fold(0, |xor, heap| xor ^ (heap % 4)) != 0,
            Self::Given(_) => self.winning_heaps(heaps[0])[heaps[0]],
        })
    }

    fn reason(&self, before: &[usize], after: &[usize]) -> Option<String> {
        let remainders = self.remainders(after)?;
        Some(match (after, &remainders[..]) {
            ([left], &[rest]) => {
                so_the_opponent(rest != 0, format!("It leaves {left}, and {left} mod 4 is {rest}"))
            }
            _ => xor_reason("remainders by 4", &self.remainders(before)?, &remainders),
        })
    }

    fn first_turns(&self, heaps: Vec<usize>, count: usize) -> Option<Vec<Advice>> {
        if self.remainders(&heaps).is_some() {
            let choose = |heaps: &[usize]| take_as_in_nim(heaps, &self.remainders(heaps)?);
            return Some(taking_turns(heaps, count, choose, |old, new| self.reason(old, new)));
        }
        let wins = self.winning_heaps(heaps[0]);
        let choose = |heaps: &[usize]| {
            let (Take(taken), _) = self.moves(&heaps[0]).min_by_key(|&(_, [left])| wins[left])?;
            Some((0, taken))
        };
        let reason = |_: &[usize], after: &[usize]| Some(outcome_reason(after[0], wins[after[0]]));
        Some(taking_turns(heaps, count, choose, reason))
    }
}

type Problem = Variant<HeapGame<Subtraction>>;

pub(crate) const SEVERAL_HEAPS: Problem = Variant::new(
    Subtraction::ABOUT
        .renamed("nim-game-ii", "Nim Game II")
        .set_by("CSES", "1098")
        .with_small_case(3, 7)
        .with_link("https://cses.fi/problemset/task/1098")
        .with_examples(&["3\n4\n5 7 2 5\n2\n4 1\n3\n4 4 4"])
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes one, two or three sticks from one \
             of the heaps. Whoever takes the last stick wins.",
        )
        .with_topic("Grundy values"),
    HEAPS,
    |arguments| Ok(HeapGame::with_heaps(Subtraction::UpToThree, arguments[0].get()?)),
);

const MOST_STONES: usize = 100_000;

/// Past the judges' limits, the sieve goes up to this heap.
const LARGEST_SIEVE: i64 = 10_000_000;

pub(crate) const SQUARES: Problem = Variant::new(
    Subtraction::ABOUT
        .renamed("stone-game-iv", "Stone Game IV")
        .set_by("LeetCode", "1510")
        .with_method(&BY_SIEVE)
        .with_link("https://leetcode.com/problems/stone-game-iv/")
        .with_examples(&["1", "2", "4"])
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn takes a square number of stones from the \
             heap: 1, 4, 9 and so on. Whoever cannot move loses.",
        ),
    Signature::method("winnerSquareGame", &[Parameter::number("n", 1..=MOST_STONES as i64)]).returning(Returns::Boolean).accepting(1..=1, 0..=LARGEST_SIEVE),
    |arguments| {
        let heap: usize = arguments[0].get()?;
        Ok(HeapGame::with_heaps(Subtraction::squares(heap), vec![heap]))
    },
)
.with_edge_cases(won_only_by_large_squares);

/// The heaps whose smallest winning move is the largest. A list of squares that stops short gets
/// these wrong, and hardly any other.
fn won_only_by_large_squares() -> Vec<Vec<Argument>> {
    let rules = Subtraction::squares(MOST_STONES);
    let wins = rules.winning_heaps(MOST_STONES);
    let first_win = |heap: &usize| rules.moves(heap).position(|(_, [left])| !wins[left]);
    (1..=MOST_STONES).k_largest_by_key(3, first_win).map(|heap| vec![heap.into()]).collect()
}

const GIVEN_MOVES: &str = "Alice and Bob take turns, Alice first. A turn takes one of the allowed \
                           numbers from the heap. Whoever cannot move loses.";

pub(crate) const STONES: Problem = Variant::new(
    Subtraction::ABOUT
        .renamed("stones", "Stones")
        .set_by("AtCoder", "dp_k")
        .with_method(&BY_SIEVE)
        .with_small_case(3, 21)
        .with_link("https://atcoder.jp/contests/dp/tasks/dp_k")
        .with_examples(&["2 4\n2 3", "2 5\n2 3", "2 7\n2 3", "3 20\n1 2 3", "1 100000\n1"])
        .with_rules(GIVEN_MOVES),
    atcoder(&[
        Parameter::number("K", 1..=100_000),
        Parameter::list("a", 1..=100, 1..=100_000).up_to("K").distinct().sorted(),
    ])
    .with_header(&["a", "K"])
    .returning(Returns::Word(&["First", "Second"]))
    .accepting(1..=1000, 1..=LARGEST_SIEVE),
    with_given_moves,
);

pub(crate) const STICK_GAME: Problem = Variant::new(
    Subtraction::ABOUT
        .renamed("stick-game", "Stick Game")
        .set_by("CSES", "1729")
        .with_method(&BY_SIEVE)
        .with_small_case(3, 21)
        .with_link("https://cses.fi/problemset/task/1729")
        .with_examples(&["10 3\n1 3 4"])
        .with_rules(GIVEN_MOVES)
        .with_meaning("a letter for each heap from 1 to n, with W if its mover wins and L if not"),
    cses(&[
        Parameter::number("n", 1..=1_000_000),
        Parameter::list("p", 1..=100, 1..=1_000_000).up_to("n").distinct(),
    ])
    .with_header(&["n", "p"])
    .returning(Returns::Text)
    .accepting(1..=1000, 1..=LARGEST_SIEVE),
    with_given_moves,
)
.with_answer(|game, value| letters(game, Some(value)))
.with_fast_answer(|game| Some(letters(game, None)))
.with_judge_limits(|game| match game.rules().allowed() {
    [1, ..] => Ok(()),
    _ => Err("one of the moves must be 1".into()),
})
.with_adjust(include_one);

/// The game whose arguments are a heap and the allowed moves.
fn with_given_moves(arguments: &[Argument]) -> Result<HeapGame<Subtraction>, Invalid> {
    let (heap, allowed): (usize, Vec<usize>) = (arguments[0].get()?, arguments[1].get()?);
    Ok(HeapGame::with_heaps(Subtraction::of(allowed), vec![heap]))
}

/// A letter for each heap. The last is that of the game's own `value`, if that has been worked out.
fn letters(game: &HeapGame<Subtraction>, value: Option<Value>) -> String {
    let heap = game.start().heaps[0];
    let mut wins = game.rules().winning_heaps(heap);
    wins[heap] = value.map_or(wins[heap], |value| value > 0);
    let letters = wins[1..].iter().map(|&wins| if wins { b'W' } else { b'L' });
    String::from_utf8(letters.collect()).expect("they are letters")
}

fn include_one(arguments: &mut [Argument], _: &mut Draw<'_>) {
    if let [_, Argument::List(moves)] = arguments {
        moves.iter_mut().min().into_iter().for_each(|least| *least = 1);
    }
}
