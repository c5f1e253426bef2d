//! Games in which a position can come back. A search forwards would go round in circles, so these are
//! solved backwards from their ends.

pub(crate) mod cat_and_mouse;
pub(crate) mod race_for_food;
pub(crate) mod sliding_puzzle;

use std::ops::RangeInclusive;

use contestkit::gamecore::{Player, Value};
use contestkit::{Contest, Options, casetext};

use crate::common::so_the_opponent;

const MOUSE: Player = Player::Alice;
const CAT: Player = Player::Bob;

/// The cases that `cargo xtask long-wins` has found. A solution that gives up after some number of
/// moves passes nearly all others.
fn long_wins<C: Contest>(file: &str, options: &Options) -> Vec<C> {
    let cases = casetext::read_cases(file, &C::SIGNATURE, |arguments| C::new(arguments, options));
    cases.expect("the stored cases are valid")
}

/// The bounds of a position that has this `end_value`, which is 0 while the chase goes on. With them the
/// solver can stop as soon as it knows who wins.
fn bounds(end_value: Value) -> RangeInclusive<Value> {
    if end_value == 0 { -1..=1 } else { end_value..=end_value }
}

/// Where the two animals are, and whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Chase<Place> {
    mouse: Place,
    cat: Place,
    mover: Player,
}

impl<Place: Copy> Chase<Place> {
    fn place_of_mover(&self) -> Place {
        if self.mover == MOUSE { self.mouse } else { self.cat }
    }

    /// The reason of a move from here to a position that is worth `rest`, and that may be an end. It is
    /// `None` if that position is never settled.
    fn reason(&self, is_end: bool, rest: Value) -> Option<String> {
        let opponent_wins = rest != self.mover.sign();
        let winner = if rest == MOUSE.sign() { "Mouse" } else { "Cat" };
        let cause = match (is_end, opponent_wins) {
            (true, _) => "It ends the game".to_owned(),
            (false, true) => {
                format!("One reply leads to a position that is settled as {winner}'s win")
            }
            (false, false) => {
                format!("Every reply leads to a position that is settled as {winner}'s win")
            }
        };
        (rest != 0).then(|| so_the_opponent(opponent_wins, cause))
    }

    /// The chase after the mover has gone to `place`.
    fn after(self, place: Place) -> Self {
        match self.mover {
            MOUSE => Self { mouse: place, mover: CAT, ..self },
            CAT => Self { cat: place, mover: MOUSE, ..self },
        }
    }
}
