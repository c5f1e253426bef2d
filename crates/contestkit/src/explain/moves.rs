//! Moves as people type them.

use itertools::{Itertools, chain};

use super::numbered::{Parsed, Place, describe, names, parse};
use crate::contest::{Contest, Invalid, StepOf};
use crate::report::{Alternative, natural_order};

/// A message lists at most this many legal moves, and quotes at most this many characters.
const LISTED: usize = 8;
const QUOTED: usize = 40;

/// A move that cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The move breaks a rule.
    #[error("{0}")]
    Illegal(Invalid),
    /// The text names none of the legal moves.
    #[error("{typed:?} is not among the moves here: {legal}")]
    Unknown {
        /// The start of the text.
        typed: String,
        /// The names of the first few legal moves.
        legal: String,
    },
    /// No move is left to make.
    #[error("the game is over")]
    GameOver,
    /// The move is legal, but the game could not be finished after it.
    #[error("after {0}, every line of play runs into a dead end")]
    DeadEnd(String),
}

/// Splits a list of moves at its outermost commas. The list may be in JSON, or lack the brackets
/// around it.
///
/// ```
/// use contestkit::explain::split_moves;
///
/// assert_eq!(split_moves("1, 2"), ["1", "2"]);
/// assert_eq!(split_moves("[[2,4],[1,2]]"), ["[2,4]", "[1,2]"]);
/// assert_eq!(split_moves("(3,1)+(4,2), (1,1)"), ["(3,1)+(4,2)", "(1,1)"]);
/// ```
pub fn split_moves(list: &str) -> Vec<String> {
    if let Ok(items) = serde_json::from_str::<Vec<serde_json::Value>>(list) {
        let text = |item: &serde_json::Value| item.as_str().map_or(item.to_string(), Into::into);
        return items.iter().map(text).collect();
    }
    let items = split_outermost(list.trim());
    let inside = list.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match (&items[..], inside) {
        ([_], Some(inside)) => split_outermost(inside),
        _ => items,
    }
}

fn split_outermost(list: &str) -> Vec<String> {
    let mut depth = 0_usize;
    let items = list.split_terminator(|character| {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == ',' && depth == 0
    });
    items.map(|item| item.trim().to_owned()).collect()
}

/// The legal move from `state` that `text` means.
pub(crate) fn find_move<C: Contest>(
    game: &C,
    state: &C::State,
    text: &str,
) -> Result<StepOf<C>, MoveError> {
    let mut steps = game.steps(state);
    let all_names = || [names(&steps), names(&game.candidates(state))];
    let parsed = parse(game, state, text.trim());
    let place = find_place(text, parsed, &all_names, &|places| describe(game, state, places))?;
    Ok(steps.swap_remove(place))
}

/// The place of the legal move that `text` means. Unless the game has `parsed` it, it is matched against
/// the `names` of the moves and of the candidates, and then against the other ways to write a move.
pub(super) fn find_place(
    text: &str,
    parsed: Parsed,
    names: &dyn Fn() -> [Vec<String>; 2],
    describe: &dyn Fn(&[Place]) -> Vec<Alternative>,
) -> Result<Place, MoveError> {
    let is_understood = match parsed {
        Parsed::Legal(place) => return Ok(place),
        Parsed::Illegal(Some(foul)) => return Err(MoveError::Illegal(foul)),
        Parsed::Illegal(None) => true,
        Parsed::NotUnderstood => false,
    };
    let (text, [all, candidates]) = (text.trim(), names());
    if all.is_empty() {
        return Err(MoveError::GameOver);
    }
    let by_name = || all.iter().position(|name| name == text);
    let by_other_form = || by_any_form(&describe(&(0..all.len()).collect_vec()), text);
    let found = (!is_understood)
        .then(|| by_name().or_else(by_other_form).or_else(|| by_numbers(&all, text)));
    found.flatten().ok_or_else(|| MoveError::Unknown {
        typed: text.chars().take(QUOTED).collect(),
        legal: listed(candidates.into_iter().sorted_by_cached_key(|name| natural_order(name))),
    })
}

/// The first of `moves` whose name, label or notation is `text`, exactly or else loosely.
fn by_any_form(moves: &[Alternative], text: &str) -> Option<Place> {
    let forms = |it: &Alternative| {
        let notation = it.caption.notation.as_ref().map(ToString::to_string);
        chain!([it.name.clone(), it.caption.label.clone()], notation)
    };
    let exactly = moves.iter().position(|it| forms(it).any(|form| form == text));
    exactly
        .or_else(|| moves.iter().position(|it| forms(it).any(|form| plain(&form) == plain(text))))
}

/// The only one of `names` that has just the numbers of `text`, which has no letters. So `2 3` stands
/// for `heap 2: take 3`.
fn by_numbers(names: &[String], text: &str) -> Option<Place> {
    let numbers = |text: &str| {
        let words = text.split(|it: char| !it.is_ascii_digit() && it != '-');
        words.filter(|word| !word.is_empty()).join(" ")
    };
    let is_numbers = text.chars().all(|it| it.is_ascii_digit() || " -+:".contains(it));
    let typed = Some(numbers(text)).filter(|typed| is_numbers && !typed.is_empty())?;
    names.iter().positions(|name| numbers(name) == typed).exactly_one().ok()
}

/// `text` without what makes no difference to a move's name.
fn plain(text: &str) -> String {
    text.replace(|character: char| character.is_whitespace() || character == '"', "").to_lowercase()
}

/// The first few of `names`, and how many more there are.
fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().checked_sub(LISTED + 1).map(|more| format!("and {} more", more + 1));
    names.take(LISTED).chain(more).join(", ")
}
