//! The two tables of the knight's dynamic programme.

use gamecore::combinations::subsets;
use gamecore::{Game, Stopped, Value};
use itertools::{Itertools, chain};
use knight_pawns::{Problem, Rules, State};

use super::labels::{index_of, letter};
use contestkit::contest::Table;

const DISTANCES: &str = "Distances";
const DISTANCES_NOTE: &str = "The fewest jumps from the square of a row to the pawn of a column.";

const VALUES: &str = "Values by the pawns left";
const VALUES_NOTE: &str = "The jumps still to come under perfect play, with the knight at its \
    start or on the square of the pawn that it has just captured.";
const MOST_PAWNS_FOR_VALUES: usize = 6;

pub(super) fn distances(problem: &Problem) -> Table {
    let pawns = problem.pawns();
    if pawns.len() > Problem::JUDGE_PAWNS {
        return Table::too_large(DISTANCES, format!("{} pawns", Problem::JUDGE_PAWNS));
    }
    let letters = (0..pawns.len()).map(|index| letter(index).to_string());
    let mut table = Table::new(DISTANCES, DISTANCES_NOTE, chain!(["From".to_owned()], letters));
    let (rules, start) = (Rules::new(problem), problem.start());
    let captures = rules.steps(&start).into_iter();
    let stops = captures.map(|step| (letter(index_of(problem, step.play)).to_string(), step.next));
    for (name, state) in chain!([("start".to_owned(), start)], stops) {
        let steps = rules.steps(&state);
        let jumps = |&pawn| steps.iter().find(|step| step.play == pawn).map_or(0, |it| it.points);
        let entries = pawns.iter().map(|pawn| jumps(pawn).to_string());
        table.rows.push(chain!([format!("{name} {}", state.knight())], entries).collect());
    }
    table
}

/// `value` gives the jumps that are still to come in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let (pawns, count) = (problem.pawns(), problem.pawns().len());
    if count > MOST_PAWNS_FOR_VALUES {
        return Ok(Table::too_large(VALUES, format!("{MOST_PAWNS_FOR_VALUES} pawns")));
    }
    let stops = (0..count).map(|index| format!("on {}", letter(index)));
    let headings = chain!(["Pawns left", "Mover", "at start"].map(String::from), stops);
    let mut table = Table::new(VALUES, VALUES_NOTE, headings);
    for left in (1..=count).rev().flat_map(|size| subsets(count, size)) {
        let mover = gamecore::Player::after(count - left.len());
        let mut row = vec![left.members().map(letter).join(" "), mover.to_string()];
        for stop in chain!([None], (0..count).map(Some)) {
            let can_arise = stop.map_or(left.len() == count, |pawn| !left.contains(pawn));
            let knight = stop.map_or(problem.knight(), |pawn| pawns[pawn]);
            let state = problem.state(knight, left.members().map(|pawn| pawns[pawn])).ok();
            row.push(match state.filter(|_| can_arise) {
                Some(state) => value(&state)?.to_string(),
                None => String::new(),
            });
        }
        table.rows.push(row);
    }
    Ok(table)
}
