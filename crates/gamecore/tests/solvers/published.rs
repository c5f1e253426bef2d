//! The examples' games, against published figures. Those of Connect Four are John Tromp's.

use std::ops::RangeInclusive;

use gamecore::{
    AlphaBeta, Ending, Game, Goal, Minimax, Oracle, Player, Retrograde, Step, Stopped, Value,
    best_line,
};

use crate::cat_and_mouse::{self, CatAndMouse};
use crate::connect_four::{self, ConnectFour};

fn value_and_positions<const COLUMNS: usize, const ROWS: usize>() -> (Value, u64) {
    let mut minimax = Minimax::new(&ConnectFour::<COLUMNS, ROWS>);
    (minimax.solve().unwrap(), minimax.states_valued())
}

#[test]
fn connect_four_has_161029_positions_on_4_by_4() {
    assert_eq!(value_and_positions::<4, 4>(), (0, 161_029));
}

#[test]
#[ignore = "slow: four million positions"]
fn connect_four_has_3945711_positions_on_5_columns_of_4() {
    assert_eq!(value_and_positions::<5, 4>(), (0, 3_945_711));
}

#[test]
fn connect_four_is_drawn_on_5_by_5_and_lost_on_6_columns_of_4() {
    assert_eq!(AlphaBeta::new(&ConnectFour::<5, 5>).solve(), Ok(0));
    assert_eq!(AlphaBeta::new(&ConnectFour::<6, 4>).solve(), Ok(-1));
    connect_four::main().unwrap();
}

fn graph(neighbours: &[&[usize]]) -> CatAndMouse {
    CatAndMouse(neighbours.iter().map(|list| list.to_vec()).collect())
}

#[test]
fn cat_and_mouse_gives_the_statements_answers() {
    let drawn = graph(&[&[2, 5], &[3], &[0, 4, 5], &[1, 4, 5], &[2, 3], &[0, 2, 3]]);
    let analysis = best_line(&drawn, &mut Retrograde::new(&drawn)).unwrap();
    assert!(analysis.value == 0 && matches!(analysis.ending, Ending::Repetition { .. }));
    assert_eq!(Minimax::new(&drawn).solve(), Err(Stopped::Cycle));

    let escaped = graph(&[&[1, 3], &[0], &[3], &[0, 2]]);
    let mut solver = Retrograde::new(&escaped);
    assert_eq!((solver.solve(), solver.moves_to_end(&escaped.start())), (Ok(1), Ok(Some(1))));
    cat_and_mouse::main().unwrap();
}

/// LeetCode 464: players pick unused numbers from 1 to `most`, and whoever reaches `total` wins.
struct CanIWin {
    most: u32,
    total: u32,
}

impl Game for CanIWin {
    /// The numbers used, as bits, and their sum.
    type State = (u32, u32);
    type Move = u32;

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn goal(&self, (used, _): &(u32, u32)) -> Goal {
        Player::after(used.count_ones() as usize).goal()
    }

    fn steps(&self, &(used, sum): &(u32, u32)) -> Vec<Step<u32, (u32, u32)>> {
        let unused = (1..=self.most).filter(|number| sum < self.total && used >> number & 1 == 0);
        unused.map(|play| Step { play, points: 0, next: (used | 1 << play, sum + play) }).collect()
    }

    fn end_value(&self, state: &(u32, u32)) -> Value {
        if self.goal(state) == Goal::Maximise { -1 } else { 1 }
    }

    fn bounds(&self, _: &(u32, u32)) -> RangeInclusive<Value> {
        -1..=1
    }
}

#[test]
fn can_i_win_stops_at_a_found_win() {
    assert_eq!(AlphaBeta::new(&CanIWin { most: 10, total: 11 }).solve(), Ok(-1));
    assert_eq!(AlphaBeta::new(&CanIWin { most: 10, total: 1 }).solve(), Ok(1));
    // All 20 numbers are needed for 210, so Bob makes the last move. There are 2²⁰ states.
    let mut solver = AlphaBeta::new(&CanIWin { most: 20, total: 210 });
    assert_eq!(solver.solve(), Ok(-1));
    assert!(solver.states_searched() < 40_000, "{solver:?}");
}
