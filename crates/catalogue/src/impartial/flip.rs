//! Turn two neighbouring plus signs into minus signs: LeetCode 294.

use std::fmt;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use contestkit::contest::{Advice, Detail, Draw, Method, StepOf, Table, TurnOf, xor_reason};
use contestkit::gamecore::grundy::{self, Impartial, Nimber};
use contestkit::gamecore::{Control, Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{Caption, Picture, Row};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::Itertools;

const METHOD: Method = Method {
    hint: "A move never reaches across a minus sign.",
    insight: "Each run of plus signs is a game of its own, and a move splits its run into two \
              shorter ones. Give each length a Grundy value g: the smallest number from 0 up that \
              no move leads to, called the mex.",
    formula: "g[0] = g[1] = 0\n\
              g[n] = mex of g[k] xor g[n−2−k], for k from 0 to n−2\n\
              Alice wins unless the xor of g over the runs is 0",
    why: "From a run of value g you can reach every smaller value, but not g itself, just as from \
          a Nim heap of g sticks. A move to a larger value can be taken back by the opponent. So \
          the runs together play like Nim, where the mover loses exactly when the xor is 0.",
    cost: "O(n²) time for the table.",
};

const MOST_SIGNS: usize = 60;

#[derive(Clone)]
pub(crate) struct Flip {
    signs: String,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    signs: String,
    mover: Player,
}

/// The move that flips the sign with this index and the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pair(usize);

impl Pair {
    fn flipped(self, signs: &str) -> String {
        [&signs[..self.0], "--", &signs[self.0 + 2..]].concat()
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "flip at {}", self.0 + 1)
    }
}

impl Game for Flip {
    type State = Line;
    type Move = Pair;

    fn start(&self) -> Line {
        Line { signs: self.signs.clone(), mover: Player::Alice }
    }

    fn goal(&self, line: &Line) -> Goal {
        line.mover.goal()
    }

    fn steps(&self, Line { signs, mover }: &Line) -> Vec<StepOf<Self>> {
        let flip = |at: usize| {
            let signs = Pair(at).flipped(signs);
            Step { play: Pair(at), points: 0, next: Line { signs, mover: mover.opponent() } }
        };
        (0..signs.len()).filter(|&at| signs[at..].starts_with("++")).map(flip).collect()
    }

    fn end_value(&self, line: &Line) -> Value {
        line.mover.opponent().sign()
    }
}

/// One run of plus signs as a heap.
struct Run;

impl Impartial for Run {
    type Heap = usize;
    type Move = Pair;
    type Parts = [usize; 2];

    fn moves(&self, &len: &usize) -> impl Iterator<Item = (Pair, [usize; 2])> {
        (2..=len).map(move |end| (Pair(end - 2), [end - 2, len - end]))
    }
}

fn runs(signs: &str) -> impl Iterator<Item = usize> {
    signs.split('-').map(str::len).filter(|&len| len > 0)
}

fn table_up_to(longest: usize) -> Vec<Nimber> {
    grundy::table(&Run, longest, &Control::new()).expect("both parts are shorter")
}

/// The Grundy value of each length up to the longest run of `signs`.
fn table(signs: &str) -> Vec<Nimber> {
    table_up_to(runs(signs).max().unwrap_or(0))
}

/// The Grundy value of all of `signs`. One table serves every case that the judge sets.
fn xor_of_runs(signs: &str) -> Nimber {
    static USUAL: LazyLock<Vec<Nimber>> = LazyLock::new(|| table_up_to(MOST_SIGNS));
    let values = if signs.len() <= MOST_SIGNS { &*USUAL } else { &table(signs) };
    let (mut xor, mut len) = (Nimber(0), 0);
    for sign in signs.bytes().chain([b'-']) {
        // A minus sign ends a run, and a plus sign adds the value of an empty one, which is 0.
        xor = xor ^ values[select_unpredictable(sign == b'-', len, 0)];
        len = select_unpredictable(sign == b'-', 0, len + 1);
    }
    xor
}

fn grundy_values(signs: &str) -> impl Iterator<Item = Nimber> {
    let values = table(signs);
    runs(signs).map(move |len| values[len])
}

fn reason(table: &[Nimber], before: &str, after: &str) -> String {
    let values = |signs| runs(signs).map(|len| table[len].0 as usize).collect_vec();
    xor_reason("Grundy values of the runs", &values(before), &values(after))
}

/// A move that leaves a xor of 0 if there is one, and else the first move.
fn best_pair(table: &[Nimber], signs: &str) -> Option<Pair> {
    let xor: Nimber = runs(signs).map(|len| table[len]).sum();
    let (mut start, mut moves) = (0, Vec::new());
    for len in signs.split('-').map(str::len) {
        for (Pair(at), [left, right]) in Run.moves(&len) {
            moves.push((Pair(start + at), xor ^ table[len] ^ table[left] ^ table[right]));
        }
        start += len + 1;
    }
    Some(moves.into_iter().min_by_key(|(_, after)| after.mover_wins())?.0)
}

impl Contest for Flip {
    const ABOUT: About = About::new("flip-game-ii", "Flip Game II")
        .set_by("LeetCode", "294")
        .with_link("https://leetcode.com/problems/flip-game-ii/")
        .with_examples(&["\"++++\"", "\"+\""])
        .with_small_case(14, 9)
        .with_topic("Grundy values")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn changes two neighbouring plus signs into \
             minus signs, and is named by the place of the first. Whoever cannot move loses. The \
             judge puts at most 20 plus signs in a row.",
        )
        .won_at_end();

    const SIGNATURE: Signature = Signature::method(
        "canWin",
        &[Parameter::text("currentState", 1..=MOST_SIGNS, "-+").formerly("s")],
    )
    .returning(Returns::Boolean)
    .accepting(1..=10_000, 0..=1);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { signs: arguments[0].get()? })
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        let are_short = runs(&self.signs).all(|len| len <= 20);
        are_short.then_some(()).ok_or("at most 20 plus signs may stand in a row".into())
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.signs.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        Some(if xor_of_runs(&self.signs).mover_wins() { 1 } else { -1 })
    }

    /// Signs that are drawn evenly have only short runs, so some of the minus signs are turned over.
    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        if let [Argument::Text(signs)] = arguments {
            let rarity = draw.number(1..=6);
            *signs = signs
                .chars()
                .map(|it| if draw.number(1..=rarity) == 1 { it } else { '+' })
                .collect();
        }
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (runs(&self.signs).filter(|&len| len > 1).sum::<usize>() > 24)
            .then_some("at most 24 plus signs")
    }

    fn reason(&self, line: &Line, step: &StepOf<Self>, _: Value) -> Option<String> {
        Some(reason(&table(&line.signs), &line.signs, &step.next.signs))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let (table, mut signs) = (table(&self.signs), self.signs.clone());
        Some(Advice::in_turn(count, || {
            let (pair, before) = (best_pair(&table, &signs)?, signs.clone());
            signs = pair.flipped(&signs);
            Some((pair.to_string(), reason(&table, &before, &signs)))
        }))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(vec![Table::of_grundy_values(&Run, &table(&self.signs))])
    }

    fn position(&self, line: &Line) -> Option<String> {
        Some(line.signs.clone())
    }

    fn board(&self, line: &Line, _: &[TurnOf<Self>]) -> Option<Picture> {
        let row =
            Row::new(line.signs.chars()).keeping(|index| line.signs[index..].starts_with('+'));
        Some(row.draw().with_instruction("Pick a plus sign to flip it and the next one."))
    }

    fn caption(&self, _: &Line, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_run([step.play.0, step.play.0 + 1])
    }

    fn details(&self, line: &Line, _: &StepOf<Self>) -> Vec<Detail> {
        vec![Detail::grundy_values(grundy_values(&line.signs))]
    }
}
