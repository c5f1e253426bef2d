//! Move balls down a staircase: CSES 1099.

use std::fmt;

use contestkit::contest::{Advice, Detail, Draw, Method, StepOf, Table, TurnOf, xor_reason};
use contestkit::gamecore::grundy::Heaps;
use contestkit::gamecore::{Game, Goal, Oracle, Player, Step, Stopped, Value};
use contestkit::picture::{self, Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

use super::{BILLION, FIRST_OR_SECOND, balancing_move, sometimes_balance};
use crate::common::{LONGEST_ROW, cses};

const METHOD: Method = Method {
    hint: "Ask which of your opponent's moves you can answer by moving the very same balls.",
    insight: "Only the even stairs matter: the 2nd, the 4th and so on. Balls that your opponent \
              moves onto an even stair, you can move on at once, and nothing has changed there. \
              Moving balls off an even stair is like taking them from a heap, as in the game Nim. \
              There the mover loses exactly when the xor of the heaps is 0. To xor numbers, add \
              them in binary without carrying: 3 xor 5 = 6.",
    formula: "x = p[2] xor p[4] xor p[6] xor …\n\
              Alice wins if x is not 0\n\
              to win, lower an even stair of h balls to h xor x, where that is less",
    why: "The end has all balls on stair 1, so x is 0. Every move goes between an even stair and \
          an odd one, so it changes exactly one even stair, and turns an x of 0 into another. From \
          any other x, some even stair h has the highest bit of x. Then h xor x is less than h, \
          and moving the difference down makes x 0 again. Balls only go down, so the game ends, \
          and the player who always leaves 0 moves last.",
    cost: "O(n) time.",
};

#[derive(Clone)]
pub(crate) struct Staircase {
    balls: Vec<usize>,
}

/// The move of `count` balls from the stair with the index `from` to the one below.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lower {
    from: usize,
    count: usize,
}

impl Lower {
    /// The balls after this move.
    fn made(self, balls: &[usize]) -> Vec<usize> {
        let mut balls = balls.to_vec();
        balls[self.from] -= self.count;
        balls[self.from - 1] += self.count;
        balls
    }
}

impl fmt::Display for Lower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "stair {}: move {}", self.from + 1, self.count)
    }
}

impl Game for Staircase {
    type State = Heaps<usize>;
    type Move = Lower;

    fn start(&self) -> Heaps<usize> {
        Heaps { heaps: self.balls.clone(), mover: Player::Alice }
    }

    fn goal(&self, stairs: &Heaps<usize>) -> Goal {
        stairs.mover.goal()
    }

    fn steps(&self, Heaps { heaps, mover }: &Heaps<usize>) -> Vec<StepOf<Self>> {
        let lower = |from: usize, count| {
            let play = Lower { from, count };
            Step {
                play,
                points: 0,
                next: Heaps { heaps: play.made(heaps), mover: mover.opponent() },
            }
        };
        (1..heaps.len())
            .flat_map(|from| (1..=heaps[from]).map(move |count| lower(from, count)))
            .collect()
    }

    fn end_value(&self, stairs: &Heaps<usize>) -> Value {
        stairs.mover.opponent().sign()
    }
}

/// The Nim heaps: the second stair, the fourth, and so on.
fn even_stairs(balls: &[usize]) -> Vec<usize> {
    balls.iter().copied().skip(1).step_by(2).collect()
}

/// The move that makes the xor of the even stairs 0, if there is one.
fn winning_move(balls: &[usize]) -> Option<Lower> {
    let (heap, left) = balancing_move(&even_stairs(balls))?;
    Some(Lower { from: 2 * heap + 1, count: balls[2 * heap + 1] - left })
}

fn reason(before: &[usize], after: &[usize]) -> String {
    xor_reason("even stairs", &even_stairs(before), &even_stairs(after))
}

impl Contest for Staircase {
    const ABOUT: About = About::new("stair-game", "Stair Game")
        .set_by("CSES", "1099")
        .with_link("https://cses.fi/problemset/task/1099")
        .with_examples(&["3\n3\n0 2 1\n4\n1 1 1 1\n2\n5 3"])
        .with_small_case(4, 2)
        .with_topic("Grundy values")
        .with_method(&METHOD)
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn moves any positive number of balls from a \
             stair other than the first to the one below it. Whoever cannot move loses.",
        )
        .won_at_end();

    const SIGNATURE: Signature = cses(&[Parameter::list("p", 1..=200_000, 0..=BILLION)])
        .with_case_count(200_000)
        .returning(FIRST_OR_SECOND)
        .accepting(1..=LONGEST_ROW, 0..=u32::MAX as i64);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self { balls: arguments[0].get()? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.balls.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        let xor = self.balls.iter().skip(1).step_by(2).fold(0, |xor, count| xor ^ count);
        Some(if xor != 0 { 1 } else { -1 })
    }

    fn adjust(arguments: &mut [Argument], draw: &mut Draw<'_>) {
        if let [Argument::List(balls)] = arguments
            && let [_, second, above @ ..] = &mut balls[..]
        {
            let xor = above.iter().skip(1).step_by(2).fold(0, |xor, count| xor ^ count);
            sometimes_balance(second, xor, 0, draw);
        }
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        let movable: u64 = self.balls[1..].iter().map(|&count| count as u64).sum();
        (self.balls.len() > 6 || movable > 20)
            .then_some("at most 6 stairs, with 20 balls above the first")
    }

    fn reason(&self, stairs: &Heaps<usize>, step: &StepOf<Self>, _: Value) -> Option<String> {
        Some(reason(&stairs.heaps, &step.next.heaps))
    }

    fn first_turns(&self, count: usize) -> Option<Vec<Advice>> {
        let mut balls = self.balls.clone();
        Some(Advice::in_turn(count, || {
            let any =
                (1..balls.len()).find(|&from| balls[from] > 0).map(|from| Lower { from, count: 1 });
            let (play, before) = (winning_move(&balls).or(any)?, balls.clone());
            balls = play.made(&balls);
            Some((play.to_string(), reason(&before, &balls)))
        }))
    }

    fn tables(&self, _: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        Ok(Vec::new())
    }

    fn position(&self, stairs: &Heaps<usize>) -> Option<String> {
        Some(format!("Stairs: {}", stairs.heaps.iter().format(" ")))
    }

    fn board(&self, stairs: &Heaps<usize>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let notes = ["", "even, so it counts"].into_iter().cycle();
        let board =
            picture::Heaps::new(stairs.heaps.iter().copied()).with_notes(notes).on_stairs().draw();
        Some(board.with_instruction("Pick a ball to move it and those after it one stair down."))
    }

    fn caption(&self, stairs: &Heaps<usize>, step: &StepOf<Self>) -> Caption {
        let stair = step.play.from;
        Caption::new(step.play)
            .with_run(picture::Heaps::stones(stair, step.next.heaps[stair]..stairs.heaps[stair]))
    }

    fn details(&self, stairs: &Heaps<usize>, _: &StepOf<Self>) -> Vec<Detail> {
        let numbered = (1..).zip(even_stairs(&stairs.heaps));
        let even =
            numbered.map(|(heap, balls)| format!("{balls} on stair {}", 2 * heap)).join(", ");
        vec![Detail::new("Even stairs before it", even)]
    }
}
