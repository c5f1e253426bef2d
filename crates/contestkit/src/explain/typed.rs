//! Turns gamecore's analysis of one particular game into plain data.

use std::collections::HashMap;

use gamecore::{self, Analysis, Control, Goal, Oracle, Player, ReviewError, Stopped, Value};

use super::explainer::{Explain, ExplainError, Explainer};
use super::moves;
use crate::contest::{Contest, Format, StepOf, Table, TurnOf};
use crate::picture::Picture;
use crate::report::{Alternative, Ending, Report, Turn};

pub(crate) struct Typed<'a, C: Contest> {
    case: &'a C,
    oracle: Box<dyn Oracle<C> + 'a>,
    /// The line that was reported last.
    line: Vec<TurnOf<C>>,
}

impl<'a, C: Contest> Typed<'a, C> {
    pub(crate) fn explainer(case: &'a C, control: &Control) -> Result<Explainer<'a>, Stopped> {
        let oracle = case.oracle(control)?;
        Ok(Explainer { game: Box::new(Self { case, oracle, line: Vec::new() }) })
    }

    fn parse(&self, typed: &[String]) -> Result<Vec<C::Move>, ExplainError> {
        let mut state = self.case.start();
        let play = |(number, text): (usize, &String)| {
            let step = moves::find(self.case, &state, text);
            let step = step.map_err(|cause| ExplainError::Move { number, cause })?;
            state = step.next;
            Ok(step.play)
        };
        (1..).zip(typed).map(play).collect()
    }

    /// The first `given` turns are the user's.
    fn describe(&self, analysis: &Analysis<C::Move, C::State>, given: usize) -> Report {
        let mut total: Value = 0;
        let turns = analysis.line.iter().enumerate().map(|(index, turn)| {
            total += turn.points;
            self.turn(turn, total, index < given)
        });
        let ending = match &analysis.ending {
            gamecore::Ending::End { value } => Ending::End(*value),
            gamecore::Ending::DeadEnd { play } => Ending::DeadEnd(play.to_string()),
            gamecore::Ending::Repetition { turn } => Ending::Repetition(*turn),
        };
        Report {
            about: C::ABOUT,
            answer: self.case.answer(Some(analysis.value)),
            value: Some(analysis.value),
            result: (!matches!(ending, Ending::DeadEnd(_))).then_some(analysis.result),
            turns: turns.collect(),
            ending,
            last_position: self.case.position(&analysis.last),
        }
    }

    fn impossible(&self) -> Report {
        Report {
            about: C::ABOUT,
            answer: self.case.answer(None),
            value: None,
            result: None,
            turns: Vec::new(),
            ending: Ending::Impossible,
            last_position: self.case.position(&self.case.start()),
        }
    }

    fn turn(&self, turn: &TurnOf<C>, total: Value, is_users: bool) -> Turn {
        let (case, state) = (self.case, &turn.state);
        let steps = case.steps(state);
        let places: HashMap<_, _> =
            steps.iter().enumerate().map(|(place, step)| (step.play.to_string(), place)).collect();
        let weighed = |play: &C::Move, value, loss| {
            let place = places[&play.to_string()];
            Alternative { value, loss, ..self.unweighed(state, &steps[place], place) }
        };
        let options = turn.options.iter().map(|it| weighed(&it.play, Some(it.value), it.loss));
        let dead_ends = turn.dead_ends.iter().map(|play| weighed(play, None, 0));
        let played = weighed(&turn.played.play, Some(turn.played.value), turn.played.loss);
        let player = if case.goal(state) == Goal::Maximise { Player::Alice } else { Player::Bob };
        Turn {
            player: C::ABOUT.has_two_players.then_some(player),
            is_users,
            position: case.position(state),
            details: case.details(state, &steps[played.place]),
            played,
            options: options.chain(dead_ends).collect(),
            total,
        }
    }

    fn unweighed(&self, state: &C::State, step: &StepOf<C>, place: usize) -> Alternative {
        Alternative {
            name: step.play.to_string(),
            scored: self.case.scored(state, step),
            value: None,
            loss: 0,
            notation: C::notation(&step.play),
            caption: self.case.caption(state, step),
            place,
        }
    }
}

impl<C: Contest> Explain for Typed<'_, C> {
    fn report(&mut self, typed: &[String]) -> Result<Report, ExplainError> {
        let moves = self.parse(typed)?;
        match gamecore::review(self.case, &mut *self.oracle, &moves) {
            Ok(analysis) => {
                let report = self.describe(&analysis, moves.len());
                self.line = analysis.line;
                Ok(report)
            }
            Err(ReviewError::Stopped(Stopped::Impossible)) => Ok(self.impossible()),
            Err(ReviewError::Stopped(stopped)) => Err(stopped.into()),
            Err(_) => unreachable!("every move was found among the legal ones"),
        }
    }

    fn tables(&mut self) -> Result<Vec<Table>, Stopped> {
        self.case.tables(&mut *self.oracle)
    }

    fn text(&self) -> String {
        self.case.write(Format::Leetcode)
    }

    fn picture(&self) -> Option<Picture> {
        self.case.picture(&self.line)
    }

    fn unlisted(&self, turn: usize) -> Vec<Alternative> {
        let Some(TurnOf::<C> { state, .. }) = self.line.get(turn) else { return Vec::new() };
        let listed = self.case.candidates(state);
        let steps = self.case.steps(state).into_iter().enumerate();
        let unlisted = steps.filter(|(_, step)| listed.iter().all(|it| it.play != step.play));
        unlisted.map(|(place, step)| self.unweighed(state, &step, place)).collect()
    }
}
