//! The cases of a game without a judge. Each is a position, given as the moves made so far.

use std::fmt;

use itertools::Itertools;

use crate::contest::{Contest, Draw, Invalid, gains};
use crate::explain::{ExplainError, find_move, split_moves};
use crate::report::Totals;

/// How the position before any move is written. An empty input means it too.
const START: &str = "start";

/// The names of the moves that lead to a position. They are all legal.
#[derive(Default)]
pub(crate) struct Opening(Vec<String>);

impl Opening {
    /// Moves are separated by commas or by spaces. Moves of one character need no separator.
    pub(crate) fn read(game: &impl Contest, line: &str) -> Result<Self, Invalid> {
        let is_one_move = || find_move(game, &game.start(), line).is_ok();
        let typed = if line.is_empty() || line.eq_ignore_ascii_case(START) {
            Vec::new()
        } else if line.contains([',', '[']) || is_one_move() {
            split_moves(line)
        } else if line.contains(char::is_whitespace) {
            line.split_whitespace().map_into().collect()
        } else {
            let mut names = game.steps(&game.start()).into_iter().map(|it| it.play.to_string());
            let are_letters = names.all(|name| name.len() == 1);
            if are_letters { line.chars().map_into().collect() } else { vec![line.to_owned()] }
        };
        let (mut state, mut moves) = (game.start(), Vec::new());
        for (number, text) in (1..).zip(typed) {
            let step = find_move(game, &state, &text);
            let step = step.map_err(|cause| ExplainError::Move { number, cause })?;
            moves.push(step.play.to_string());
            state = step.next;
        }
        Ok(Self(moves))
    }

    /// Random moves, none of which ends the game.
    pub(crate) fn random(game: &impl Contest, draw: &mut Draw<'_>) -> Result<Self, Invalid> {
        let (mut state, mut moves) = (game.start(), Vec::new());
        for _ in 0..draw.size() {
            let mut steps = game.steps(&state);
            draw.shuffle(&mut steps);
            let step = steps.into_iter().find(|step| !game.steps(&step.next).is_empty());
            let step = step.ok_or("the game ends in fewer moves")?;
            moves.push(step.play.to_string());
            state = step.next;
        }
        Ok(Self(moves))
    }

    /// The state after the `opening`, if there is one, and what its moves have scored.
    pub(crate) fn reached<C: Contest>(opening: Option<&Self>, game: &C) -> (C::State, Totals) {
        let (mut state, mut totals) = (game.start(), Totals::default());
        if const { !C::SIGNATURE.has_judge() } {
            for name in opening.map_or(&[][..], |opening| &opening.0) {
                let step = find_move(game, &state, name).expect("the moves are legal");
                totals = totals.after(gains(game, &state, &step), step.points);
                state = step.next;
            }
        }
        (state, totals)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The openings that this one goes through.
    pub(crate) fn shorter(&self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(|len| Self(self.0[..len].to_vec()))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str(START) } else { self.0.iter().format(", ").fmt(f) }
    }
}
