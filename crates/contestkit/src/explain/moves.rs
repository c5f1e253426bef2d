//! Moves as people type them.

use std::fmt::Display;

use gamecore::Step;
use itertools::{Itertools, chain};

use crate::contest::{Contest, Invalid, StepOf};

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
    case: &C,
    state: &C::State,
    text: &str,
) -> Result<StepOf<C>, MoveError> {
    let (text, mut steps) = (text.trim(), case.steps(state));
    let parsed = case.parse_move(text);
    let names = |step: &StepOf<C>| {
        let notation = C::notation(&step.play).map(|notation| notation.to_string());
        chain!([step.play.to_string(), case.caption(state, step).label], notation)
    };
    let named = |is_like: &dyn Fn(&str) -> bool| {
        steps.iter().position(|step| names(step).any(|name| is_like(&name)))
    };
    let index = match &parsed {
        Some(play) => steps.iter().position(|step| step.play == *play),
        None => named(&|name| name == text)
            .or_else(|| named(&|name| plain(name) == plain(text)))
            .or_else(|| by_numbers(&steps, text)),
    };
    if let Some(index) = index {
        return Ok(steps.swap_remove(index));
    }
    if let Some(foul) = parsed.and_then(|play| case.foul(state, &play)) {
        return Err(MoveError::Illegal(foul));
    }
    if steps.is_empty() {
        return Err(MoveError::GameOver);
    }
    let legal = listed(case.candidates(state).iter().map(|step| step.play.to_string()));
    Err(MoveError::Unknown { typed: text.chars().take(QUOTED).collect(), legal })
}

/// The only one of `steps` whose name has just the numbers of `text`, which has no letters. So `2 3`
/// stands for `heap 2: take 3`.
fn by_numbers<M: Display, S>(steps: &[Step<M, S>], text: &str) -> Option<usize> {
    let numbers = |text: &str| {
        let words = text.split(|it: char| !it.is_ascii_digit() && it != '-');
        words.filter(|word| !word.is_empty()).join(" ")
    };
    let is_numbers = text.chars().all(|it| it.is_ascii_digit() || " -+:".contains(it));
    let typed = Some(numbers(text)).filter(|typed| is_numbers && !typed.is_empty())?;
    steps.iter().positions(|step| numbers(&step.play.to_string()) == typed).exactly_one().ok()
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
