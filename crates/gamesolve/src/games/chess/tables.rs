//! The table of the chessboard's dynamic programme.

use chessboard_game::{Problem, State};
use gamecore::{Puzzle, Stopped, Value};
use itertools::Itertools;

use contestkit::contest::Table;
use contestkit::contest::reachable;

const TITLE: &str = "Values by contour";
const NOTE: &str = "A contour is the staircase behind which the board is clear. It is written as \
    the number of cells that it leaves behind in each row, from the top row down. Its value is the \
    least cost of clearing the rest.";

/// A full board of 4×4 has this many contours.
const MOST_CONTOURS: usize = 70;

/// `value` gives the least cost of clearing the board in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let is_narrow = problem.size() <= Problem::JUDGE_SIZE;
    let Some(states) = reachable(&problem.rules(), MOST_CONTOURS).filter(|_| is_narrow) else {
        let limit = format!("{MOST_CONTOURS} contours on a board that the judge could set");
        return Ok(Table::too_large(TITLE, limit));
    };
    let mut table = Table::new(TITLE, NOTE, ["Contour", "Exposed", "Pieces left", "Value"]);
    let left = |state: &State| problem.pieces_left(state).count();
    for state in states.iter().sorted_by_key(|state| std::cmp::Reverse(left(state))) {
        let exposed = problem.exposed(state).map(|piece| piece.cell).collect_vec();
        let cleared = |row| {
            let ahead = exposed.iter().filter(|cell| cell.row >= row);
            ahead.map(|cell| cell.column - 1).min().unwrap_or(problem.size() as u32)
        };
        table.rows.push(vec![
            (1..=problem.size() as u32).map(cleared).join(" "),
            exposed.iter().join(" "),
            left(state).to_string(),
            value(state)?.to_string(),
        ]);
    }
    Ok(table)
}
