//! Turns gamecore's analysis of one particular game into plain data.

use std::collections::HashMap;

use gamecore::{Analysis, Control, Game, Goal, Oracle, ReviewError, Stopped, Value};

use super::{Explain, ExplainError, Explainer, find_move};
use crate::contest::solver::check_size;
use crate::contest::{About, Contest, StepOf, Table, TurnOf, Winner, mover};
use crate::picture::Picture;
use crate::report::{Alternative, Ending, Report, Turn, Verdict};

/// What is to be explained: a game from some state on, as one judge asks about it.
pub(crate) struct Subject<'a, C: Contest> {
    game: &'a C,
    about: About,
    text: String,
    answer: Box<dyn Fn(Option<Value>) -> String + 'a>,
    start: C::State,
    /// The points that were scored before the start.
    points_before: Value,
}

impl<'a, C: Contest> Subject<'a, C> {
    /// The whole of `game`, whose case is written as `text`.
    pub(crate) fn new(
        game: &'a C,
        about: About,
        text: String,
        answer: impl Fn(Option<Value>) -> String + 'a,
    ) -> Self {
        Self { game, about, text, answer: Box::new(answer), start: game.start(), points_before: 0 }
    }

    /// Only the rest of the game, from a state that was reached with some points.
    pub(crate) fn starting_at(self, (start, points_before): (C::State, Value)) -> Self {
        Self { start, points_before, ..self }
    }

    pub(crate) fn explainer(self, control: &Control) -> Result<Explainer<'a>, Stopped> {
        check_size(self.game)?;
        let (oracle, points_before) = (self.game.oracle(control)?, self.points_before);
        let values = Values { oracle, known: HashMap::new(), points_before };
        let first_goal = self.game.goal(&self.game.start());
        Ok(Explainer { game: Box::new(Typed { subject: self, values, first_goal }) })
    }
}

/// Analysis follows a game from its start, so the rest of a game is a game of its own.
impl<C: Contest> Game for Subject<'_, C> {
    type State = C::State;
    type Move = C::Move;

    fn start(&self) -> C::State {
        self.start.clone()
    }

    fn goal(&self, state: &C::State) -> Goal {
        self.game.goal(state)
    }

    fn steps(&self, state: &C::State) -> Vec<StepOf<C>> {
        self.game.steps(state)
    }

    fn candidates(&self, state: &C::State) -> Vec<StepOf<C>> {
        self.game.candidates(state)
    }

    fn end_value(&self, state: &C::State) -> Value {
        self.game.end_value(state).saturating_add(self.points_before)
    }

    fn is_dead_end(&self, state: &C::State) -> bool {
        self.game.is_dead_end(state)
    }
}

/// The game's oracle, with every value that it has given. Play asks for the same ones after each
/// move, and an oracle need not remember them.
struct Values<'a, C: Contest> {
    oracle: Box<dyn Oracle<C> + 'a>,
    known: HashMap<C::State, Option<Value>>,
    points_before: Value,
}

impl<'a, C: Contest> Oracle<Subject<'a, C>> for Values<'a, C> {
    fn value(&mut self, state: &C::State) -> Result<Value, Stopped> {
        if !self.known.contains_key(state) {
            self.known.insert(state.clone(), self.oracle.outcome(state)?);
        }
        let value = self.known[state].ok_or(Stopped::Impossible)?;
        value.checked_add(self.points_before).ok_or(Stopped::Overflow)
    }

    fn moves_to_end(&mut self, state: &C::State) -> Result<Option<u64>, Stopped> {
        self.oracle.moves_to_end(state)
    }

    fn always_hurries(&self) -> bool {
        self.oracle.always_hurries()
    }

    fn is_same(&self, one: &C::State, other: &C::State) -> bool {
        self.oracle.is_same(one, other)
    }
}

struct Typed<'a, C: Contest> {
    subject: Subject<'a, C>,
    values: Values<'a, C>,
    /// What the player who opens the whole game wants.
    first_goal: Goal,
}

impl<C: Contest> Typed<'_, C> {
    /// The steps that the `typed` moves make from the start.
    fn follow<'t>(
        &self,
        typed: impl IntoIterator<Item = &'t String>,
    ) -> Result<Vec<StepOf<C>>, ExplainError> {
        let mut state = self.subject.start();
        let play = |(number, text): (usize, &String)| {
            let step = find_move(self.subject.game, &state, text);
            let step = step.map_err(|cause| ExplainError::Move { number, cause })?;
            state = step.next.clone();
            Ok(step)
        };
        (1..).zip(typed).map(play).collect()
    }

    fn review(&mut self, steps: Vec<StepOf<C>>) -> Result<Analysis<C::Move, C::State>, Stopped> {
        let moves: Vec<_> = steps.into_iter().map(|step| step.play).collect();
        gamecore::review(&self.subject, &mut self.values, &moves).map_err(|error| match error {
            ReviewError::Stopped(stopped) => stopped,
            _ => unreachable!("every move was found among the legal ones"),
        })
    }

    /// The report of a line whose first `given` turns are the user's.
    fn describe(
        &mut self,
        analysis: &Analysis<C::Move, C::State>,
        given: usize,
    ) -> Result<Report, Stopped> {
        let (mut turns, mut total) = (Vec::new(), self.subject.points_before);
        for (index, turn) in analysis.line.iter().enumerate() {
            total += turn.points;
            turns.push(self.turn(turn, total, index < given)?);
        }
        let ending = match &analysis.ending {
            gamecore::Ending::End { value } => Ending::End(value - self.subject.points_before),
            gamecore::Ending::DeadEnd { play } => Ending::DeadEnd(play.to_string()),
            gamecore::Ending::Repetition { turn } => Ending::Repetition(*turn),
        };
        Ok(Report {
            answer: (self.subject.answer)(Some(analysis.value)),
            value: Some(analysis.value),
            result: (!matches!(ending, Ending::DeadEnd(_))).then_some(analysis.result),
            turns,
            ending,
            last_position: self.subject.game.position(&analysis.last),
            about: self.subject.about,
            first_goal: self.first_goal,
        })
    }

    fn impossible(&self) -> Report {
        Report {
            about: self.subject.about,
            answer: (self.subject.answer)(None),
            value: None,
            result: None,
            turns: Vec::new(),
            ending: Ending::Impossible,
            last_position: self.subject.game.position(&self.subject.start),
            first_goal: self.first_goal,
        }
    }

    fn turn(&mut self, turn: &TurnOf<C>, total: Value, is_users: bool) -> Result<Turn, Stopped> {
        let (game, state) = (self.subject.game, &turn.state);
        let steps = game.steps(state);
        let places: HashMap<_, _> =
            steps.iter().enumerate().map(|(place, step)| (step.play.to_string(), place)).collect();
        let mut weighed = |play: &C::Move, value, loss| {
            let place = places[&play.to_string()];
            let unweighed = self.unweighed(state, &steps[place], place);
            self.with_verdict(Alternative { value, loss, ..unweighed }, state, &steps[place].next)
        };
        let played = weighed(&turn.played.play, Some(turn.played.value), turn.played.loss)?;
        let valued = turn.options.iter().map(|it| (&it.play, Some(it.value), it.loss));
        let all = valued.chain(turn.dead_ends.iter().map(|play| (play, None, 0)));
        let options = all.map(|(play, value, loss)| weighed(play, value, loss));
        let options = options.collect::<Result<_, _>>()?;
        Ok(Turn {
            player: self.subject.about.has_two_players.then(|| mover(game, state)),
            is_users,
            position: game.position(state),
            details: game.details(state, &steps[played.place]),
            played,
            options,
            total,
        })
    }

    fn unweighed(&self, state: &C::State, step: &StepOf<C>, place: usize) -> Alternative {
        Alternative {
            name: step.play.to_string(),
            scored: self.subject.game.scored(state, step),
            value: None,
            loss: 0,
            verdict: None,
            moves_to_end: None,
            notation: C::notation(&step.play),
            caption: self.subject.game.caption(state, step),
            place,
        }
    }

    /// Adds who wins after a move from `state` to `next`, and how soon.
    fn with_verdict(
        &mut self,
        mut option: Alternative,
        state: &C::State,
        next: &C::State,
    ) -> Result<Alternative, Stopped> {
        let winner = self.subject.about.winner;
        let value = option.value.filter(|_| winner != Winner::Unstated);
        option.verdict = value.map(|value| Verdict::of(self.subject.goal(state), value));
        if winner == Winner::AtEnd && value.is_some_and(|value| value != 0) {
            option.moves_to_end = self.values.moves_to_end(next)?.map(|moves| moves + 1);
        }
        Ok(option)
    }
}

impl<C: Contest> Explain for Typed<'_, C> {
    fn report(&mut self, typed: &[String]) -> Result<Report, ExplainError> {
        match self.review(self.follow(typed)?) {
            Ok(analysis) => Ok(self.describe(&analysis, typed.len())?),
            Err(Stopped::Impossible) => Ok(self.impossible()),
            Err(stopped) => Err(stopped.into()),
        }
    }

    fn tables(&mut self) -> Result<Vec<Table>, Stopped> {
        self.subject.game.tables(&mut *self.values.oracle)
    }

    fn text(&self) -> String {
        self.subject.text.clone()
    }

    fn picture(&mut self, report: &Report) -> Option<Picture> {
        if report.turns.is_empty()
            && let Some(board) = self.subject.game.board(&self.subject.start)
        {
            return Picture::of_line(vec![board], &[]);
        }
        let steps = self.follow(report.turns.iter().map(|turn| &turn.played.name)).ok()?;
        let line = self.review(steps).map(|analysis| analysis.line).unwrap_or_default();
        self.subject.game.picture(line.get(..report.turns.len())?)
    }

    fn unlisted(&self, report: &Report, turn: usize) -> Vec<Alternative> {
        let Some(shown) = report.turns.get(turn) else { return Vec::new() };
        let earlier = self.follow(report.turns[..turn].iter().map(|turn| &turn.played.name));
        let last = earlier.unwrap_or_default().pop();
        let state = last.map_or_else(|| self.subject.start(), |step| step.next);
        let steps = self.subject.steps(&state).into_iter().enumerate();
        let unlisted = steps.filter(|(place, _)| shown.options.iter().all(|it| it.place != *place));
        unlisted.map(|(place, step)| self.unweighed(&state, &step, place)).collect()
    }
}
