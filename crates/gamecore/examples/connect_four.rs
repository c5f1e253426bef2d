//! Connect Four with `AlphaBeta`. Players drop discs into columns, and four in a line win.

use std::ops::RangeInclusive;

use gamecore::{
    AlphaBeta, Game, Goal, Player, Quickest, Step, Stopped, Value, best_line, collect_steps,
};

/// A board of `COLUMNS` by `ROWS`. The game's value is 1 if Alice wins, and −1 if Bob does.
pub(crate) struct ConnectFour<const COLUMNS: usize, const ROWS: usize>;

/// The discs as bits. Each column has a bit for each row, from the bottom, and then an empty one,
/// which keeps a line from running on into the next column.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Discs {
    all: u64,
    /// Those of the player who has just moved.
    latest: u64,
}

impl<const COLUMNS: usize, const ROWS: usize> ConnectFour<COLUMNS, ROWS> {
    /// Whether the last move made four in a line: upwards, across, or along either diagonal.
    fn is_won(discs: &Discs) -> bool {
        [1, ROWS + 1, ROWS, ROWS + 2].iter().any(|&step| {
            let twos = discs.latest & (discs.latest >> step);
            twos & (twos >> (2 * step)) != 0
        })
    }
}

impl<const COLUMNS: usize, const ROWS: usize> Game for ConnectFour<COLUMNS, ROWS> {
    type State = Discs;
    /// The column, from 0.
    type Move = usize;

    fn start(&self) -> Discs {
        Discs::default()
    }

    fn goal(&self, discs: &Discs) -> Goal {
        Player::after(discs.all.count_ones() as usize).goal()
    }

    fn steps(&self, discs: &Discs) -> Vec<Step<usize, Discs>> {
        collect_steps(self, discs)
    }

    /// The middle columns come first, because they are the likeliest to win.
    fn for_each_step(&self, discs: &Discs, mut visit: impl FnMut(Step<usize, Discs>)) {
        if Self::is_won(discs) {
            return;
        }
        for rank in 0..COLUMNS {
            let (middle, away) = (COLUMNS / 2, rank.div_ceil(2));
            let column = if rank % 2 == 0 { middle + away } else { middle - away };
            let bottom = 1 << (column * (ROWS + 1));
            if discs.all & (bottom << (ROWS - 1)) == 0 {
                // Adding the bottom bit carries up to the column's first empty row.
                let all = discs.all | (discs.all + bottom);
                visit(Step {
                    play: column,
                    points: 0,
                    next: Discs { all, latest: all ^ discs.latest },
                });
            }
        }
    }

    fn end_value(&self, discs: &Discs) -> Value {
        let alice_moved_last = self.goal(discs) == Goal::Minimise;
        Value::from(Self::is_won(discs)) * if alice_moved_last { 1 } else { -1 }
    }

    /// With these, the solver stops at the first win that it finds, and sees one a move ahead.
    fn bounds(&self, discs: &Discs) -> RangeInclusive<Value> {
        if Self::is_won(discs) { self.end_value(discs)..=self.end_value(discs) } else { -1..=1 }
    }
}

pub(crate) fn main() -> Result<(), Stopped> {
    let game = ConnectFour::<6, 4>;
    let mut solver = AlphaBeta::new(&game);
    let winner = ["Bob wins", "it is a draw", "Alice wins"][(solver.solve()? + 1) as usize];
    let perfect = best_line(&game, &mut Quickest::new(&game, &mut solver))?;
    let columns: Vec<_> = perfect.line.iter().map(|turn| turn.played.play).collect();
    println!("On 6 columns of 4, {winner}: {columns:?}");
    Ok(())
}
