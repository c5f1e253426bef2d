//! The table of the stones' dynamic programme.

use gamecore::{Player, Stopped, Value};
use itertools::chain;
use stone_game::{Problem, State};

use contestkit::contest::Table;

const TITLE: &str = "V(i, M)";
const NOTE: &str = "The most stones that the mover gets once the first i piles are gone. The \
    answer is V(0, 1). With a larger M than is shown, the mover takes all that is left.";
const MOST_PILES: usize = 24;

/// `value` gives the stones that Alice still gets in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let piles = problem.piles();
    if piles.len() > MOST_PILES {
        return Ok(Table::too_large(TITLE, format!("{MOST_PILES} piles")));
    }
    let ms = 1..=piles.len().div_ceil(2);
    let headings = chain!(["i", "Pile"].map(String::from), ms.clone().map(|m| format!("M={m}")));
    let mut table = Table::new(TITLE, NOTE, headings);
    for (taken, pile) in piles.iter().enumerate() {
        let mut row = vec![taken.to_string(), pile.to_string()];
        for m in ms.clone() {
            let state = problem.state(taken, m, Player::Alice).ok();
            row.push(state.map_or(Ok(String::new()), |it| value(&it).map(|it| it.to_string()))?);
        }
        table.rows.push(row);
    }
    Ok(table)
}
