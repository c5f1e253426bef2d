//! What a game adds to an explanation: details of moves, and tables of values.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;

use casetext::Argument;
use gamecore::grundy::Nimber;
use gamecore::{Game, Goal, Oracle, Stopped, Value};
use itertools::{Itertools, chain};

use super::{About, Contest, Winner, mover};

/// A fact about one move in the game's own terms. It is a column of the table, and a line of the
/// page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub(crate) heading: &'static str,
    pub(crate) text: String,
    pub(crate) field: Option<(&'static str, Argument)>,
}

impl Detail {
    /// Shows `text` under `heading`.
    pub fn new(heading: &'static str, text: impl ToString) -> Self {
        Self { heading, text: text.to_string(), field: None }
    }

    /// Shows the Grundy `values` of the parts of a position, and their xor.
    pub fn grundy_values(values: impl IntoIterator<Item = Nimber>) -> Self {
        let values = values.into_iter().collect_vec();
        let xor: Nimber = values.iter().copied().sum();
        let text = match values.len() {
            0 | 1 => xor.to_string(),
            _ => format!("{} = {xor}", values.iter().format(" xor ")),
        };
        Self::new("Grundy values", text)
    }

    /// Also adds the fact to the move's entry in the JSON report, under `key`.
    #[must_use]
    pub fn with_field(self, key: &'static str, value: Argument) -> Self {
        Self { field: Some((key, value)), ..self }
    }
}

/// One of the tables that a dynamic programme for the game would fill, for a student to compare
/// with their own.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Table {
    /// Its name.
    pub title: String,
    /// What an entry means or, in a table without rows, why it is left out.
    pub note: String,
    /// The headings of the columns.
    pub headings: Vec<String>,
    /// The rows. The first entry of each is its heading.
    pub rows: Vec<Vec<String>>,
    /// For an entry's row and column, those of the entries that it is worked out from. A page marks
    /// them when the entry is chosen.
    #[serde(skip)]
    pub sources: BTreeMap<[usize; 2], Vec<[usize; 2]>>,
}

/// An array of at most this many entries stands in one row.
const LONGEST_ROW: usize = 16;

impl Table {
    /// A table with these columns, and as yet no rows.
    pub fn new(
        title: impl ToString,
        note: impl ToString,
        headings: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let headings = headings.into_iter().map(|heading| heading.to_string()).collect();
        let (rows, sources) = Default::default();
        Self { title: title.to_string(), note: note.to_string(), headings, rows, sources }
    }

    /// The array `name`, whose indices begin at `first`. Each of its `entries` comes with the indices of
    /// its [`sources`](Self::sources). A long array runs over several rows of ten.
    pub fn of_array(
        name: &str,
        note: impl ToString,
        first: usize,
        entries: Vec<(String, Vec<usize>)>,
    ) -> Self {
        let (title, fits) = (format!("{name}[i]"), entries.len() <= LONGEST_ROW);
        let width = if fits { entries.len().max(1) } else { 10 };
        let heading = |at: usize| if fits { (first + at).to_string() } else { format!("+{at}") };
        let mut table = Self::new(&title, note, chain!(["i".to_owned()], (0..width).map(heading)));
        let place = |at: usize| [at / width, at % width + 1];
        for (at, (entry, sources)) in entries.into_iter().enumerate() {
            if at % width == 0 {
                table.rows.push(vec![if fits { title.clone() } else { (first + at).to_string() }]);
            }
            table.rows[at / width].push(entry);
            table.sources.insert(place(at), sources.iter().map(|it| place(it - first)).collect());
        }
        table
    }

    /// The sources of an entry as a page's script reads them, if it has any.
    pub(crate) fn sources_of(&self, row: &usize, column: &usize) -> Option<String> {
        let sources = self.sources.get(&[*row, *column]).filter(|sources| !sources.is_empty())?;
        Some(sources.iter().map(|[row, column]| format!("{row}.{column}")).join(" "))
    }

    /// Stands for a table that would be too large to read. It is shown for `limit` or less, as in
    /// "20 piles".
    pub fn too_large(title: impl ToString, limit: impl std::fmt::Display) -> Self {
        Self::new(title, format!("It is too large to read, and is shown up to {limit}."), [""; 0])
    }

    /// Whether a column holds only numbers and gaps, and so is set flush right.
    pub(crate) fn holds_numbers(&self, column: usize) -> bool {
        let mut entries = self.rows.iter().filter_map(|row| row.get(column));
        entries
            .all(|entry| entry.is_empty() || entry.trim_matches(['(', ')']).parse::<i64>().is_ok())
    }
}

const TITLE: &str = "Values by position";
const MOST_POSITIONS: usize = 100;

/// The table of every position's value, if the game can put its positions into words.
pub(super) fn table_of_values<C: Contest>(
    game: &C,
    oracle: &mut dyn Oracle<C>,
) -> Result<Option<Table>, Stopped> {
    let Some(states) = reachable(game, MOST_POSITIONS) else {
        return Ok(Some(Table::too_large(TITLE, format!("{MOST_POSITIONS} positions"))));
    };
    let mut rows = Vec::new();
    for state in &states {
        let Some(position) = game.position(state) else { return Ok(None) };
        let mover = C::ABOUT.name_of(mover(game, state));
        let value = oracle.outcome(state)?.map(|it| C::ABOUT.settled(it, game.goal(&game.start())));
        rows.push(row(&C::ABOUT, position, (mover, game.goal(state)), value));
    }
    let place = |next: &C::State| states.iter().position(|state| state == next);
    let successors =
        |state| game.candidates(state).iter().filter_map(|it| place(&it.next)).collect();
    Ok(Some(titled(&C::ABOUT, &rows, states.iter().map(successors).collect())))
}

fn row(
    about: &About,
    position: String,
    (mover, goal): (&str, Goal),
    value: Option<Value>,
) -> Vec<String> {
    let mover = match (about.winner, goal) {
        (Winner::Unstated, Goal::Maximise) => "maximises",
        (Winner::Unstated, Goal::Minimise) => "minimises",
        _ => mover,
    };
    let value = match value {
        None => "dead end".to_owned(),
        Some(value) if about.winner != Winner::AtEnd => value.to_string(),
        Some(0) => "draws".to_owned(),
        Some(value) => if goal.shortfall(value, 0) < 0 { "wins" } else { "loses" }.to_owned(),
    };
    vec![position, mover.to_owned(), value]
}

/// The table of these `rows`, each of which has the indices of its `successors`.
fn titled(about: &About, rows: &[Vec<String>], successors: Vec<Vec<usize>>) -> Table {
    let (meaning, last) = match about.winner {
        Winner::AtEnd => ("How each position ends for its mover under perfect play.", "Outcome"),
        _ => ("What is still to come from each position under perfect play.", "Value"),
    };
    let note = format!(
        "{meaning} It is the mover's best choice among the positions one move on. Those nearest \
         the start come first."
    );
    let mut table = Table::new(TITLE, note, ["Position", "Mover", last]);
    table.rows = rows.iter().unique().cloned().collect();
    let place =
        |index: usize| [table.rows.iter().take_while(|row| **row != rows[index]).count(), 2];
    for (index, next) in successors.into_iter().enumerate() {
        table.sources.insert(place(index), next.into_iter().map(place).collect());
    }
    table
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
