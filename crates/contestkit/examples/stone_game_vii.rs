//! A whole new game in one file: LeetCode 1690, Stone Game VII. Its rules and its judge's signature
//! give it every command.
//!
//! ```sh
//! echo '[5,3,1,4,2]' | cargo run --release --example stone_game_vii -- explain
//! ```

use std::process::ExitCode;

use contestkit::gamecore::{Game, Goal, Player, Step, Value};
use contestkit::{About, Argument, Contest, Entry, Invalid, Options, Parameter, Signature};

/// One case: a row of stones.
#[derive(Clone)]
struct StoneGameVii {
    stones: Vec<Value>,
    /// `sums[i]` is the sum of the first `i` stones.
    sums: Vec<Value>,
}

/// A position: the stones `from..to` are left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Left {
    from: usize,
    to: usize,
}

impl StoneGameVii {
    fn mover(&self, left: &Left) -> Player {
        Player::after(self.stones.len() - (left.to - left.from))
    }
}

/// The rules. The game's value is Alice's score less Bob's.
impl Game for StoneGameVii {
    type State = Left;
    type Move = &'static str;

    fn start(&self) -> Left {
        Left { from: 0, to: self.stones.len() }
    }

    fn goal(&self, left: &Left) -> Goal {
        self.mover(left).goal()
    }

    fn steps(&self, left: &Left) -> Vec<Step<&'static str, Left>> {
        let Left { from, to } = *left;
        if from == to {
            return Vec::new();
        }
        let sign = self.mover(left).sign();
        let remove = |play, next: Left| {
            let score = self.sums[next.to] - self.sums[next.from];
            Step { play, points: sign * score, next }
        };
        vec![
            remove("left", Left { from: from + 1, to }),
            remove("right", Left { from, to: to - 1 }),
        ]
    }
}

/// What the commands need beside the rules.
impl Contest for StoneGameVii {
    const ABOUT: About = About::new("stone-game-vii", "Stone Game VII")
        .set_by("LeetCode", "1690")
        .with_topic("interval DP")
        .with_rules(
            "Alice and Bob take turns, Alice first. A turn removes the left or the right stone of a \
             row, and scores the sum of the stones that remain.",
        )
        .with_meaning("Alice's score less Bob's")
        .with_headings("Score", "Alice's lead").won_on_points();

    const SIGNATURE: Signature =
        Signature::method("stoneGameVII", &[Parameter::list("stones", 2..=1000, 1..=1000)]);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let (stones, mut sums): (Vec<Value>, _) = (arguments[0].get()?, vec![0]);
        for (index, stone) in stones.iter().enumerate() {
            sums.push(sums[index] + stone);
        }
        Ok(Self { stones, sums })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.stones.clone().into()]
    }

    /// This one is optional. It lets `play`, the page and `--tables` say what is left.
    fn position(&self, left: &Left) -> Option<String> {
        Some(format!("Stones left: {:?}.", &self.stones[left.from..left.to]))
    }
}

fn main() -> ExitCode {
    contestkit::run(&[Entry::of::<StoneGameVii>()])
}
