//! Follows a line of play with gamecore's analysis, and turns it into a [`Report`].

use gamecore::{Control, Ending, Game, Goal, Oracle, Player, ReviewError, Stopped, Value};
use itertools::{Itertools, chain, izip};

use super::moves::find_place;
use super::numbered::{AnyRules, Numbered, Place, START};
use super::rest::{Node, Rest};
use super::{ExplainError, Explainer, MoveError};
use crate::contest::{About, Contest, Endless, Table, Winner};
use crate::picture::Picture;
use crate::report::{Alternative, Outcome, Report, Totals, Turn};

type Analysis = gamecore::Analysis<Place, Node>;

/// Writes a game's value as its judge's answer.
type Answer<'a> = Box<dyn Fn(Option<Value>) -> String + 'a>;

/// What is to be explained: a game from some state on, as one judge asks about it.
pub(crate) struct Subject<'a, C: Contest> {
    pub(crate) game: &'a C,
    pub(crate) about: About,
    /// The text of the case.
    pub(crate) text: String,
    pub(crate) answer: Answer<'a>,
    /// The state to start from, and what was scored before it.
    pub(crate) start: (C::State, Totals),
}

impl<'a, C: Contest> Subject<'a, C> {
    pub(crate) fn explainer(self, control: &Control) -> Result<Explainer<'a>, Stopped> {
        let Self { game, about, text, answer, start: (start, before) } = self;
        let rules = Box::new(Numbered::new(game, start, control)?);
        let first_goal = game.goal(&game.start());
        Ok(Explainer::new(rules, &about, text, answer, (first_goal, before), control))
    }
}

impl<'a> Explainer<'a> {
    /// This is apart from [`Subject::explainer`], which is compiled for each game.
    fn new(
        rules: Box<dyn AnyRules + 'a>,
        &about: &About,
        text: String,
        answer: Answer<'a>,
        (first_goal, before): (Goal, Totals),
        control: &Control,
    ) -> Self {
        let rest = Rest::new(rules, before.all, about.endless, control);
        Self { game: Analyst { rest, about, text, answer, first_goal, before } }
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
    /// What was scored before the explanation starts.
    before: Totals,
}

impl Analyst<'_> {
    /// Shows the game as a case of another problem, which has this `text` and this `answer`.
    pub(crate) fn present_as(&mut self, about: About, text: String, answer: String) {
        (self.about, self.text, self.answer) = (about, text, Box::new(move |_| answer.clone()));
    }

    pub(super) fn report(&self, typed: &[String]) -> Result<Report, ExplainError> {
        let (mut node, mut places) = (self.rest.start(), Vec::new());
        for (number, text) in (1..).zip(typed) {
            let place =
                self.find(node, text).map_err(|cause| ExplainError::Move { number, cause })?;
            places.push(place);
            node = self.rest.steps(&node)[place].next;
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
    pub(crate) fn picture(&self, report: &Report) -> Option<Picture> {
        let places = report.turns.iter().map(|turn| turn.played.place).collect_vec();
        let mut line = self.review(&places).map(|analysis| analysis.line).unwrap_or_default();
        line.truncate(places.len());
        self.rest.rules.picture(line)
    }

    /// Why touching these spots of the picture is no move in a turn of that line.
    pub(crate) fn why_not(&self, report: &Report, turn: usize, spots: &[usize]) -> Option<String> {
        self.rest.rules.why_not(self.node_at(report, turn).state, spots)
    }

    /// The legal moves that are not among the options of a turn of that line. They have no value.
    pub(crate) fn unlisted(&self, report: &Report, turn: usize) -> Vec<Alternative> {
        let Some(shown) = report.turns.get(turn) else { return Vec::new() };
        let Node { state, .. } = self.node_at(report, turn);
        let is_unlisted = |place: &Place| shown.options.iter().all(|it| it.place != *place);
        let places = (0..shown.legal_moves).filter(is_unlisted).collect_vec();
        self.rest.rules.describe(state, &places)
    }

    fn node_at(&self, report: &Report, turn: usize) -> Node {
        let next = |node, turn: &Turn| self.rest.steps(&node)[turn.played.place].next;
        report.turns[..turn].iter().fold(self.rest.start(), next)
    }

    fn find(&self, node: Node, text: &str) -> Result<Place, MoveError> {
        if self.rest.is_cut_short(node) {
            return Err(MoveError::GameOver);
        }
        let (rules, state) = (&self.rest.rules, node.state);
        let describe = |places: &[Place]| rules.describe(state, places);
        find_place(text, rules.parse(state, text.trim()), &|| rules.names(state), &describe)
    }

    fn review(&self, places: &[Place]) -> Result<Analysis, Stopped> {
        gamecore::review(&self.rest, &mut &self.rest, places).map_err(|error| match error {
            ReviewError::Stopped(stopped) => stopped,
            _ => unreachable!("every move was found among the legal ones"),
        })
    }

    /// The report of a line whose first `given` turns are the user's.
    fn describe(&self, analysis: &Analysis, given: usize) -> Result<Report, Stopped> {
        let (mut turns, mut total) = (Vec::new(), self.before.all);
        for (index, turn) in analysis.line.iter().enumerate() {
            total += turn.points;
            turns.push(self.turn(turn, total, index < given)?);
        }
        let ending = match analysis.ending {
            Ending::End { value } => match self.rest.repeated_turn(analysis.last) {
                Some(turn) => Ending::Repetition { turn },
                None => Ending::End { value: value - self.before.all },
            },
            Ending::DeadEnd { play } => Ending::DeadEnd {
                play: self.rest.rules.names(analysis.last.state)[0].swap_remove(play),
            },
            Ending::Repetition { turn } => Ending::Repetition { turn },
        };
        let settled = |value| self.about.settled(value, self.first_goal);
        Ok(Report {
            about: self.about,
            answer: (self.answer)(Some(analysis.value)),
            value: Some(settled(analysis.value)),
            result: (!matches!(ending, Ending::DeadEnd { .. })).then_some(settled(analysis.result)),
            turns,
            ending: Some(ending),
            last_position: self.rest.rules.position(analysis.last.state),
            first_goal: self.first_goal,
            before: self.before,
        })
    }

    fn impossible(&self) -> Report {
        Report {
            about: self.about,
            answer: (self.answer)(None),
            value: None,
            result: None,
            turns: Vec::new(),
            ending: None,
            last_position: self.rest.rules.position(START),
            first_goal: self.first_goal,
            before: self.before,
        }
    }

    fn turn(
        &self,
        turn: &gamecore::Turn<Place, Node>,
        total: Value,
        is_users: bool,
    ) -> Result<Turn, Stopped> {
        let (rules, state) = (&self.rest.rules, turn.state.state);
        let (steps, goal) = (self.rest.steps(&turn.state), rules.goal(state));
        // The move that was played comes first, and is taken out again below.
        let valued = chain!([&turn.played], &turn.options).collect_vec();
        let places = chain!(valued.iter().map(|it| it.play), turn.dead_ends.clone()).collect_vec();
        let mut options = rules.describe(state, &places);
        let settled = |value| self.about.settled(value, self.first_goal);
        let rest = |place: Place, value: Value| value - (total - turn.points) - steps[place].points;
        let rests = valued.iter().map(|it| (it.play, rest(it.play, it.value))).collect_vec();
        for (option, choice, reason) in izip!(&mut options, valued, rules.reasons(state, &rests)) {
            option.reason = reason;
            let (value, best) = (settled(choice.value), settled(turn.options[0].value));
            (option.value, option.loss) = (Some(value), goal.shortfall(value, best));
            if self.about.winner != Winner::Unstated {
                option.outcome = Some(Outcome::of(goal, value));
            }
            if self.about.winner == Winner::AtEnd && value != 0 {
                option.moves_to_end = self.moves_to_end(steps[choice.play].next)?.map(|it| it + 1);
            }
        }
        options[1..].sort_by_key(|it| (it.value.is_none(), it.loss, it.slowness()));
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
        })
    }

    /// The moves that are left at `node`, where somebody wins. If it is by a limit, they run out.
    fn moves_to_end(&self, node: Node) -> Result<Option<u64>, Stopped> {
        let known = (&self.rest).moves_to_end(&node)?;
        Ok(match self.about.endless {
            Endless::MoveLimit { moves, .. } => known.or(moves.checked_sub(node.depth)),
            _ => known,
        })
    }
}
