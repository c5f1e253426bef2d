//! The positions of a small game, and their values.

use std::collections::HashSet;
use std::hash::Hash;

use gamecore::{Game, Goal, Oracle, Stopped};

use super::table::Table;

const TITLE: &str = "Values by position";
const NOTE: &str = "What is still to come from each position under perfect play.";
const MOST_POSITIONS: usize = 100;

/// The table of every position's value, if `describe` can put the positions into words.
pub(super) fn values<G: Game<State: Eq + Hash>>(
    game: &G,
    oracle: &mut dyn Oracle<G>,
    describe: impl Fn(&G::State) -> Option<String>,
) -> Result<Option<Table>, Stopped> {
    let Some(states) = reachable(game, MOST_POSITIONS) else {
        return Ok(Some(Table::too_large(TITLE, format!("{MOST_POSITIONS} positions"))));
    };
    let mut table = Table::new(TITLE, NOTE, ["Position", "Mover", "Value"]);
    for state in &states {
        let Some(position) = describe(state) else { return Ok(None) };
        let goal = if game.goal(state) == Goal::Maximise { "maximises" } else { "minimises" };
        let value = oracle.outcome(state)?.map_or("dead end".to_owned(), |it| it.to_string());
        table.rows.push(vec![position, goal.to_owned(), value]);
    }
    Ok(Some(table))
}

/// The states that the game's candidate moves lead to, nearest first, if there are at most `limit`.
pub fn reachable<G: Game<State: Eq + Hash>>(game: &G, limit: usize) -> Option<Vec<G::State>> {
    let mut states = vec![game.start()];
    let mut seen = HashSet::from([game.start()]);
    let mut visited = 0;
    while let Some(state) = states.get(visited) {
        let next = game.candidates(state).into_iter().map(|step| step.next);
        states.extend(next.filter(|state| seen.insert(state.clone())));
        visited += 1;
        if states.len() > limit {
            return None;
        }
    }
    Some(states)
}
