//! Follows a line of play with gamecore's analysis, and turns it into a [`Report`].

use std::collections::HashMap;

use gamecore::{Control, Game, Goal, Oracle, Player, ReviewError, Step, Stopped, Value};
use itertools::{Itertools, chain};

use super::moves::find_place;
use super::numbered::{AnyRules, Numbered, Place, START, StateId};
use super::{ExplainError, Explainer};
use crate::contest::{About, Contest, Table, Winner};
use crate::picture::Picture;
use crate::report::{Alternative, Ending, Report, Turn, Verdict};

type Analysis = gamecore::Analysis<Place, StateId>;

/// Writes a game's value as its judge's answer.
type Answer<'a> = Box<dyn Fn(Option<Value>) -> String + 'a>;

/// What is to be explained: a game from some state on, as one judge asks about it.
pub(crate) struct Subject<'a, C: Contest> {
    game: &'a C,
    about: About,
    text: String,
    answer: Answer<'a>,
    /// The state to start from, and the points that were scored before it.
    start: (C::State, Value),
}

impl<'a, C: Contest> Subject<'a, C> {
    /// The whole of `game`, whose case is written as `text`.
    pub(crate) fn new(
        game: &'a C,
        about: About,
        text: String,
        answer: impl Fn(Option<Value>) -> String + 'a,
    ) -> Self {
        Self { game, about, text, answer: Box::new(answer), start: (game.start(), 0) }
    }

    /// Only the rest of the game, from a state that was reached with some points.
    pub(crate) fn starting_at(self, start: (C::State, Value)) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn explainer(self, control: &Control) -> Result<Explainer<'a>, Stopped> {
        let Self { game, about, text, answer, start: (start, points_before) } = self;
        let rest = Rest { rules: Box::new(Numbered::new(game, start, control)?), points_before };
        let (first_goal, values) = (game.goal(&game.start()), HashMap::new());
        Ok(Explainer { game: Analyst { rest, about, text, answer, first_goal, values } })
    }
}

/// The rest of a game, as a game of its own. The points from before it count at its end.
struct Rest<'a> {
    rules: Box<dyn AnyRules + 'a>,
    points_before: Value,
}

impl Game for Rest<'_> {
    type State = StateId;
    type Move = Place;

    fn start(&self) -> StateId {
        START
    }

    fn goal(&self, &state: &StateId) -> Goal {
        self.rules.goal(state)
    }

    fn steps(&self, &state: &StateId) -> Vec<Step<Place, StateId>> {
        self.rules.steps(state)
    }

    fn candidates(&self, &state: &StateId) -> Vec<Step<Place, StateId>> {
        let [all, candidates] = self.rules.names(state);
        let by_name: HashMap<_, _> = all.into_iter().zip(self.rules.steps(state)).collect();
        candidates.iter().filter_map(|name| by_name.get(name).copied()).collect()
    }

    fn end_value(&self, &state: &StateId) -> Value {
        self.rules.end_value(state).saturating_add(self.points_before)
    }

    fn is_dead_end(&self, &state: &StateId) -> bool {
        self.rules.is_dead_end(state)
    }
}

/// The game's oracle, with every value that it has given. Play asks for the same ones after each
/// move, and an oracle need not remember them.
struct Remembering<'r, 'a> {
    rest: &'r Rest<'a>,
    values: &'r mut HashMap<StateId, Option<Value>>,
}

impl<'a> Oracle<Rest<'a>> for Remembering<'_, 'a> {
    fn value(&mut self, &state: &StateId) -> Result<Value, Stopped> {
        let known = self.values.get(&state).copied();
        let outcome = known.map_or_else(|| self.rest.rules.outcome(state), Ok)?;
        self.values.insert(state, outcome);
        let value = outcome.ok_or(Stopped::Impossible)?;
        value.checked_add(self.rest.points_before).ok_or(Stopped::Overflow)
    }

    fn moves_to_end(&mut self, &state: &StateId) -> Result<Option<u64>, Stopped> {
        self.rest.rules.moves_to_end(state)
    }

    fn always_hurries(&self) -> bool {
        self.rest.rules.always_hurries()
    }

    fn is_same(&self, &one: &StateId, &other: &StateId) -> bool {
        self.rest.rules.is_same(one, other)
    }
}

/// Answers the questions of an [`Explainer`], and those of the pages.
pub(crate) struct Analyst<'a> {
    rest: Rest<'a>,
    about: About,
    text: String,
    answer: Answer<'a>,
    /// What the player who opens the whole game wants.
    first_goal: Goal,
    values: HashMap<StateId, Option<Value>>,
}

impl Analyst<'_> {
    pub(super) fn report(&mut self, typed: &[String]) -> Result<Report, ExplainError> {
        let (mut state, mut places) = (START, Vec::new());
        for (number, text) in (1..).zip(typed) {
            let place =
                self.find(state, text).map_err(|cause| ExplainError::Move { number, cause })?;
            places.push(place);
            state = self.rest.steps(&state)[place].next;
        }
        match self.review(&places) {
            Ok(analysis) => Ok(self.describe(&analysis, typed.len())?),
            Err(Stopped::Impossible) => Ok(self.impossible()),
            Err(stopped) => Err(stopped.into()),
        }
    }

    pub(super) fn tables(&self) -> Result<Vec<Table>, Stopped> {
        self.rest.rules.tables()
    }

    /// The text of the case.
    pub(crate) fn text(&self) -> String {
        self.text.clone()
    }

    /// The picture of the line of a `report` of this case.
    pub(crate) fn picture(&mut self, report: &Report) -> Option<Picture> {
        let places = report.turns.iter().map(|turn| turn.played.place).collect_vec();
        let mut line = self.review(&places).map(|analysis| analysis.line).unwrap_or_default();
        line.truncate(places.len());
        self.rest.rules.picture(line)
    }

    /// Why touching these spots of the picture is no move in a turn of that line.
    pub(crate) fn why_not(&self, report: &Report, turn: usize, spots: &[usize]) -> Option<String> {
        self.rest.rules.why_not(self.state_at(report, turn), spots)
    }

    /// The legal moves that are not among the options of a turn of that line. They have no value.
    pub(crate) fn unlisted(&self, report: &Report, turn: usize) -> Vec<Alternative> {
        let Some(shown) = report.turns.get(turn) else { return Vec::new() };
        let state = self.state_at(report, turn);
        let is_unlisted = |place: &Place| shown.options.iter().all(|it| it.place != *place);
        let places = (0..self.rest.steps(&state).len()).filter(is_unlisted).collect_vec();
        self.rest.rules.describe(state, &places)
    }

    fn state_at(&self, report: &Report, turn: usize) -> StateId {
        let earlier = report.turns[..turn].iter();
        earlier.fold(START, |state, turn| self.rest.steps(&state)[turn.played.place].next)
    }

    fn find(&self, state: StateId, text: &str) -> Result<Place, super::MoveError> {
        let rules = &self.rest.rules;
        let describe = |places: &[Place]| rules.describe(state, places);
        find_place(text, rules.parse(state, text.trim()), &|| rules.names(state), &describe)
    }

    fn review(&mut self, places: &[Place]) -> Result<Analysis, Stopped> {
        let mut oracle = Remembering { rest: &self.rest, values: &mut self.values };
        gamecore::review(&self.rest, &mut oracle, places).map_err(|error| match error {
            ReviewError::Stopped(stopped) => stopped,
            _ => unreachable!("every move was found among the legal ones"),
        })
    }

    /// The report of a line whose first `given` turns are the user's.
    fn describe(&self, analysis: &Analysis, given: usize) -> Result<Report, Stopped> {
        let (mut turns, mut total) = (Vec::new(), self.rest.points_before);
        for (index, turn) in analysis.line.iter().enumerate() {
            total += turn.points;
            turns.push(self.turn(turn, total, index < given)?);
        }
        let ending = match analysis.ending {
            gamecore::Ending::End { value } => Ending::End(value - self.rest.points_before),
            gamecore::Ending::DeadEnd { play } => {
                Ending::DeadEnd(self.rest.rules.names(analysis.last)[0].swap_remove(play))
            }
            gamecore::Ending::Repetition { turn } => Ending::Repetition(turn),
        };
        Ok(Report {
            about: self.about,
            answer: (self.answer)(Some(analysis.value)),
            value: Some(analysis.value),
            result: (!matches!(ending, Ending::DeadEnd(_))).then_some(analysis.result),
            turns,
            ending,
            last_position: self.rest.rules.position(analysis.last),
            first_goal: self.first_goal,
        })
    }

    fn impossible(&self) -> Report {
        Report {
            about: self.about,
            answer: (self.answer)(None),
            value: None,
            result: None,
            turns: Vec::new(),
            ending: Ending::Impossible,
            last_position: self.rest.rules.position(START),
            first_goal: self.first_goal,
        }
    }

    fn turn(
        &self,
        turn: &gamecore::Turn<Place, StateId>,
        total: Value,
        is_users: bool,
    ) -> Result<Turn, Stopped> {
        let (rules, state) = (&self.rest.rules, turn.state);
        let (steps, goal) = (rules.steps(state), rules.goal(state));
        // The move that was played comes first, and is taken out again below.
        let valued = chain!([&turn.played], &turn.options).collect_vec();
        let places = chain!(valued.iter().map(|it| it.play), turn.dead_ends.clone()).collect_vec();
        let mut options = rules.describe(state, &places);
        for (option, choice) in options.iter_mut().zip(valued) {
            (option.value, option.loss) = (Some(choice.value), choice.loss);
            if self.about.winner != Winner::Unstated {
                option.verdict = Some(Verdict::of(goal, choice.value));
            }
            if self.about.winner == Winner::AtEnd && choice.value != 0 {
                option.moves_to_end = rules.moves_to_end(steps[choice.play].next)?.map(|it| it + 1);
            }
        }
        let player = if goal == self.first_goal { Player::Alice } else { Player::Bob };
        Ok(Turn {
            player: self.about.has_two_players.then_some(player),
            is_users,
            position: rules.position(state),
            details: rules.details(state, turn.played.play),
            played: options.remove(0),
            options,
            total,
            goal,
            legal_moves: steps.len(),
            state: state.0,
        })
    }
}
