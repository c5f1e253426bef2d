//! LeetCode 913, Cat and Mouse, with `Retrograde`, because its positions recur.
//!
//! A mouse on node 1 and a cat on node 2 take turns to follow an edge of a graph, the mouse first.
//! The mouse wins by reaching the hole, node 0, where the cat may not go. The cat wins by sharing a
//! node with the mouse. Endless play is a draw.

use std::ops::RangeInclusive;

use gamecore::{Game, Goal, Oracle, Player, Retrograde, Step, Stopped, Value};

const HOLE: usize = 0;

/// Each node's neighbours. The game's value is 1 if the mouse wins, and −1 if the cat does.
pub(crate) struct CatAndMouse(pub(crate) Vec<Vec<usize>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Chase {
    mouse: usize,
    cat: usize,
    /// Alice is the mouse.
    mover: Player,
}

impl Game for CatAndMouse {
    type State = Chase;
    /// The node that the mover goes to.
    type Move = usize;

    fn start(&self) -> Chase {
        Chase { mouse: 1, cat: 2, mover: Player::Alice }
    }

    fn goal(&self, chase: &Chase) -> Goal {
        chase.mover.goal()
    }

    fn steps(&self, &chase: &Chase) -> Vec<Step<usize, Chase>> {
        let mover = chase.mover.opponent();
        let step = |play, next| Step { play, points: 0, next };
        let run = |&mouse: &usize| step(mouse, Chase { mouse, mover, ..chase });
        let hunt = |&cat: &usize| step(cat, Chase { cat, mover, ..chase });
        match chase.mover {
            _ if self.end_value(&chase) != 0 => Vec::new(),
            Player::Alice => self.0[chase.mouse].iter().map(run).collect(),
            Player::Bob => self.0[chase.cat].iter().filter(|&&to| to != HOLE).map(hunt).collect(),
        }
    }

    fn end_value(&self, chase: &Chase) -> Value {
        Value::from(chase.mouse == HOLE) - Value::from(chase.mouse == chase.cat)
    }

    /// With this, a solver that is only asked who wins can stop as soon as it knows.
    fn bounds(&self, _: &Chase) -> RangeInclusive<Value> {
        -1..=1
    }
}

pub(crate) fn main() -> Result<(), Stopped> {
    let game = CatAndMouse(vec![vec![3], vec![3, 4], vec![4], vec![0, 1], vec![1, 2]]);
    let mut solver = Retrograde::new(&game);
    match solver.moves_to_end(&game.start())? {
        Some(moves) if solver.solve()? > 0 => println!("The mouse wins in {moves} moves."),
        Some(moves) => println!("The cat wins in {moves} moves."),
        None => println!("It is a draw."),
    }
    Ok(())
}
