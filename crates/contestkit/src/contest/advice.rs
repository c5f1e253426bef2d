//! Moves that a game's method chooses, with their reasons.

use std::iter;

use gamecore::{Goal, Player, Value};
use itertools::Itertools;

use super::{Contest, StepOf, mover};

/// A reason lists at most this many numbers of a xor.
const LISTED: usize = 8;

/// A move that the method chooses: one of a game's [first turns](Contest::first_turns).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Who moves. Alice stands for the first player.
    pub player: Player,
    /// The move's name.
    pub play: String,
    /// What it scores for its own player.
    pub scored: Value,
    /// Its [reason](Contest::reason).
    pub reason: String,
}

impl Advice {
    /// Up to `count` moves that score nothing, by Alice and Bob in turn. Each call of `next` makes a
    /// move, and gives its name and its reason.
    pub fn in_turn(count: usize, next: impl FnMut() -> Option<(String, String)>) -> Vec<Self> {
        let advice =
            |(turn, (play, reason))| Self { player: Player::after(turn), play, scored: 0, reason };
        iter::from_fn(next).take(count).enumerate().map(advice).collect()
    }

    /// Up to `count` best moves of `game`, if `rest` gives the value of each state on the way.
    pub fn by_values<C: Contest>(
        game: &C,
        count: usize,
        mut rest: impl FnMut(&C::State) -> Value,
    ) -> Vec<Self> {
        let (mut state, mut turns) = (game.start(), Vec::new());
        while turns.len() < count {
            let sign = if game.goal(&state) == Goal::Maximise { -1 } else { 1 };
            let valued = game.steps(&state).into_iter().map(|step| (rest(&step.next), step));
            let badness = |(rest, step): &(Value, StepOf<C>)| sign * (step.points + rest);
            let Some((rest, step)) = valued.min_by_key(badness) else { break };
            turns.push(Self {
                player: mover(game, &state),
                play: step.play.to_string(),
                scored: game.scored(&state, &step),
                reason: game.reason(&state, &step, rest).unwrap_or_default(),
            });
            state = step.next;
        }
        turns
    }
}

/// The [reason](Contest::reason) of a move in a game that is lost where a xor is 0. `what` names the
/// numbers, which are given `before` the move and `after` it.
///
/// ```
/// assert_eq!(
///     contestkit::contest::xor_reason("heaps", &[3, 4, 5], &[1, 4, 5]),
///     "The heaps go from 3 xor 4 xor 5 = 2 to 1 xor 4 xor 5 = 0, so the opponent loses."
/// );
/// ```
pub fn xor_reason(what: &str, before: &[usize], after: &[usize]) -> String {
    let xor = |numbers: &[usize]| numbers.iter().fold(0, |xor, number| xor ^ number);
    let written = |numbers: &[usize]| match numbers.len() {
        0 => "none".to_owned(),
        1 => format!("just {}", numbers[0]),
        2..=LISTED => format!("{} = {}", numbers.iter().format(" xor "), xor(numbers)),
        _ => format!("a xor of {}", xor(numbers)),
    };
    let fate = if xor(after) == 0 { "loses" } else { "wins" };
    format!("The {what} go from {} to {}, so the opponent {fate}.", written(before), written(after))
}

/// The [reason](Contest::reason) of a move that has `left` one heap, from which the opponent `wins` or not.
pub fn outcome_reason(left: usize, wins: bool) -> String {
    let (letter, fate) = if wins { ('W', "wins") } else { ('L', "loses") };
    format!("It leaves {left}, and win[{left}] is {letter}, so the opponent {fate}.")
}
