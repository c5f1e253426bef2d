//! Players take a coin from either end of a row. The rules alone give the value, the best line and
//! a review.

use gamecore::{Game, Goal, Minimax, Player, Step, Value, best_line, review};

struct Coins(Vec<Value>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Left,
    Right,
}

impl Coins {
    fn player(&self, &(from, to): &(usize, usize)) -> Player {
        Player::after(self.0.len() - (to - from))
    }
}

/// The game's value is Alice's total.
impl Game for Coins {
    /// The coins `from..to` are left.
    type State = (usize, usize);
    type Move = End;

    fn start(&self) -> Self::State {
        (0, self.0.len())
    }

    fn goal(&self, state: &Self::State) -> Goal {
        self.player(state).goal()
    }

    fn steps(&self, state @ &(from, to): &Self::State) -> Vec<Step<End, Self::State>> {
        if from == to {
            return Vec::new();
        }
        let points =
            |coin: usize| if self.player(state) == Player::Alice { self.0[coin] } else { 0 };
        vec![
            Step { play: End::Left, points: points(from), next: (from + 1, to) },
            Step { play: End::Right, points: points(to - 1), next: (from, to - 1) },
        ]
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let coins = Coins(vec![8, 15, 3, 7]);
    let mut minimax = Minimax::new(&coins);
    assert_eq!(minimax.solve()?, 7 + 15);

    let best = best_line(&coins, &mut minimax)?;
    assert_eq!(best.line[0].played.play, End::Right);

    // Grabbing the 8 hands Bob the 15.
    let greedy = review(&coins, &mut minimax, &[End::Left])?;
    assert_eq!((greedy.result, greedy.line[0].played.loss), (8 + 7, 7));
    println!("Alice gets {}, or {} if she starts greedily.", best.value, greedy.result);
    Ok(())
}

#[test]
fn plays_as_the_readme_shows() {
    main().unwrap();
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    for block in include_str!("../README.md").split("```rs").skip(1) {
        let excerpt = block.split("```").next().unwrap();
        assert!(squeeze(include_str!("coins.rs")).contains(&squeeze(excerpt)), "{excerpt}");
    }
}
