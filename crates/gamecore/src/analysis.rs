//! The best line and the review of a given line, for any game and any oracle.

use std::cmp::Reverse;
use std::mem;

use crate::game::{Game, Step, Value, end_outcome};
use crate::oracle::Oracle;
use crate::stopped::{Stopped, add};

/// A game played to its end, with every move weighed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Analysis<M, S> {
    /// The game's value under perfect play.
    pub value: Value,
    /// What this line comes to, with the end's value. It differs from `value` only after a mistake.
    /// A line that stops at an [`Ending::DeadEnd`] has no result, and this holds its points so far.
    pub result: Value,
    /// The moves, in order.
    pub line: Vec<Turn<M, S>>,
    /// The state after the last of them.
    pub last: S,
    /// Why the line stops there.
    pub ending: Ending<M>,
}

/// Why a line stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending<M> {
    /// The game is over.
    End {
        /// The [`end_value`](crate::Game::end_value) of the last state.
        value: Value,
    },
    /// After the next of the given moves, every line runs into a dead end. That move has no value,
    /// so it is not part of the line.
    DeadEnd {
        /// The move.
        play: M,
    },
    /// Perfect play has come back to a state, and would go round for ever, which is worth 0.
    Repetition {
        /// The index in the line of the turn that starts from the same state.
        turn: usize,
    },
}

/// One move of a line, beside the others that were possible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn<M, S> {
    /// The state before the move.
    pub state: S,
    /// The move made.
    pub played: Choice<M>,
    /// What it adds to the game's value.
    pub points: Value,
    /// The game's [candidates](crate::Game::candidates) that have a value, best first.
    ///
    /// Ties are in the game's own order. If the oracle knows the
    /// [moves to the end](crate::Oracle::moves_to_end), the best moves are ordered by those first.
    pub options: Vec<Choice<M>>,
    /// The other candidates: after each of them, every line runs into a dead end.
    pub dead_ends: Vec<M>,
}

impl<M, S> Turn<M, S> {
    /// The same turn in other types: in this `state`, and with each move converted.
    #[doc(hidden)]
    pub fn map<N, T>(&self, state: T, convert: impl Fn(&M) -> N) -> Turn<N, T> {
        let choice =
            |it: &Choice<M>| Choice { play: convert(&it.play), value: it.value, loss: it.loss };
        Turn {
            state,
            played: choice(&self.played),
            points: self.points,
            options: self.options.iter().map(choice).collect(),
            dead_ends: self.dead_ends.iter().map(&convert).collect(),
        }
    }
}

/// A move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub play: M,
    /// What the whole game comes to if this move is made here and play is perfect afterwards.
    pub value: Value,
    /// How much worse that is for the mover than the best move.
    pub loss: Value,
}

/// Why a line could not be reviewed. `R` describes the rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError<R> {
    /// A move is not legal where it is made.
    #[error("move {number} is illegal: {rule}")]
    IllegalMove {
        /// Its place in the line, counted from 1.
        number: usize,
        /// What is wrong with it.
        rule: R,
    },
    /// The solver did not finish.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl<R> ReviewError<R> {
    /// Describes the broken rule in a game's own terms.
    pub fn map_rule<T>(self, describe: impl FnOnce(R) -> T) -> ReviewError<T> {
        match self {
            Self::IllegalMove { number, rule } => {
                ReviewError::IllegalMove { number, rule: describe(rule) }
            }
            Self::Stopped(stopped) => ReviewError::Stopped(stopped),
        }
    }
}

/// A move that is not among a state's [steps](crate::Game::steps).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules do not offer it there")]
#[non_exhaustive]
pub struct Attempt<M, S> {
    /// The move.
    pub play: M,
    /// Where it was tried.
    pub state: S,
}

type AnalysisOf<G> = Analysis<<G as Game>::Move, <G as Game>::State>;
type ReviewErrorOf<G> = ReviewError<Attempt<<G as Game>::Move, <G as Game>::State>>;
type StepOf<G> = Step<<G as Game>::Move, <G as Game>::State>;

/// Plays `game` perfectly from its start.
///
/// Of equally good moves it plays the first in the game's own order. For the quickest win and the
/// slowest loss, wrap the oracle in [`Quickest`](crate::Quickest).
///
/// # Errors
/// If the oracle is stopped, or the game is [impossible](Stopped::Impossible).
pub fn best_line<G: Game>(
    game: &G,
    oracle: &mut (impl Oracle<G> + ?Sized),
) -> Result<AnalysisOf<G>, Stopped> {
    Replay::new(game, oracle).play_out(Vec::new())
}

/// Plays `moves` from the start of `game`, weighs each, and finishes as [`best_line`] does.
///
/// # Errors
/// If a move is illegal, which is found before anything is solved, if the oracle is stopped, or if
/// the game is [impossible](Stopped::Impossible) from its start.
pub fn review<G: Game>(
    game: &G,
    oracle: &mut (impl Oracle<G> + ?Sized),
    moves: &[G::Move],
) -> Result<AnalysisOf<G>, ReviewErrorOf<G>> {
    let mut state = game.start();
    let mut opening = Vec::new();
    for (number, play) in (1..).zip(moves) {
        let Some(step) = game.steps(&state).into_iter().find(|step| step.play == *play) else {
            let rule = Attempt { play: play.clone(), state };
            return Err(ReviewError::IllegalMove { number, rule });
        };
        state = step.next.clone();
        opening.push(step);
    }
    Ok(Replay::new(game, oracle).play_out(opening)?)
}

/// A line that is being played.
struct Replay<'a, G: Game, O: ?Sized> {
    game: &'a G,
    oracle: &'a mut O,
    line: Vec<Turn<G::Move, G::State>>,
    /// The state after the line.
    state: G::State,
    /// The points of the line.
    total: Value,
}

/// The candidates of one state.
struct Weighed<G: Game> {
    /// Best first, each with what the whole game comes to after it.
    options: Vec<(StepOf<G>, Value)>,
    dead_ends: Vec<G::Move>,
}

impl<'a, G: Game, O: Oracle<G> + ?Sized> Replay<'a, G, O> {
    fn new(game: &'a G, oracle: &'a mut O) -> Self {
        Self { game, oracle, line: Vec::new(), state: game.start(), total: 0 }
    }

    fn play_out(mut self, opening: Vec<StepOf<G>>) -> Result<AnalysisOf<G>, Stopped> {
        let given = opening.len();
        let mut opening = opening.into_iter();
        let mut game_value = None;
        let ending = loop {
            let weighed = self.weigh_candidates()?;
            let Some(best) = weighed.options.first() else { break self.end(&weighed)? };
            game_value.get_or_insert(best.1);
            let (step, value) = match opening.next() {
                None => best.clone(),
                Some(step) => match self.weigh(&step)? {
                    Some(value) => (step, value),
                    None => break Ending::DeadEnd { play: step.play },
                },
            };
            self.play(step, value, weighed)?;
            if let Some(period) = self.period(given) {
                break self.stop_at_first_repetition(given, period)?;
            }
        };
        let Self { line, state: last, total: result, .. } = self;
        Ok(Analysis { value: game_value.unwrap_or(result), result, line, last, ending })
    }

    /// What the whole game comes to after `step`, or `None` if that runs into a dead end.
    fn weigh(&mut self, step: &StepOf<G>) -> Result<Option<Value>, Stopped> {
        let rest = self.oracle.outcome(&step.next)?;
        rest.map(|rest| add(add(self.total, step.points)?, rest)).transpose()
    }

    fn weigh_candidates(&mut self) -> Result<Weighed<G>, Stopped> {
        let (mut options, mut dead_ends) = (Vec::new(), Vec::new());
        for step in self.game.candidates(&self.state) {
            match self.weigh(&step)? {
                Some(value) => options.push((step, value)),
                None => dead_ends.push(step.play),
            }
        }
        let goal = self.game.goal(&self.state);
        // This sorts only the keys, so one copy of the sort serves every game.
        options.sort_by_cached_key(|&(_, value)| Reverse(goal.gain(value)));
        if let Some(best @ [_, _, ..]) = options.chunk_by_mut(|one, other| one.1 == other.1).next()
        {
            let prospect = goal.gain(best[0].1) - goal.gain(self.total);
            let haste = if self.oracle.always_hurries() { 1 } else { prospect.signum() };
            self.order_by_haste(best, haste)?;
        }
        Ok(Weighed { options, dead_ends })
    }

    /// Puts the quickest of equal moves first if `haste` is 1, and the slowest if it is −1.
    fn order_by_haste(
        &mut self,
        equals: &mut [(StepOf<G>, Value)],
        haste: i128,
    ) -> Result<(), Stopped> {
        let mut failure = Ok(());
        equals.sort_by_cached_key(|(step, _)| {
            let moves = self.oracle.moves_to_end(&step.next).map_err(|why| failure = Err(why));
            haste * i128::from(moves.ok().flatten().unwrap_or(0))
        });
        failure
    }

    /// Adds a turn to the line. `weighed` has at least one option.
    fn play(&mut self, step: StepOf<G>, value: Value, weighed: Weighed<G>) -> Result<(), Stopped> {
        let (goal, best) = (self.game.goal(&self.state), weighed.options[0].1);
        let choice = |play, value| Choice { play, value, loss: goal.shortfall(value, best) };
        self.total = add(self.total, step.points)?;
        self.line.push(Turn {
            state: mem::replace(&mut self.state, step.next),
            played: choice(step.play, value),
            points: step.points,
            options: weighed
                .options
                .into_iter()
                .map(|(it, value)| choice(it.play, value))
                .collect(),
            dead_ends: weighed.dead_ends,
        });
        Ok(())
    }

    /// Ends the line in a state that has no option.
    fn end(&mut self, weighed: &Weighed<G>) -> Result<Ending<G::Move>, Stopped> {
        let outcome = weighed.dead_ends.is_empty().then(|| end_outcome(self.game, &self.state));
        let value = outcome.flatten().ok_or(Stopped::Impossible)?;
        self.total = add(self.total, value)?;
        Ok(Ending::End { value })
    }

    /// The length of the loop, once the play after the `given` moves is seen to go round in one.
    ///
    /// Perfect play depends on the state alone, so after one repetition it repeats for ever. It is
    /// then enough to compare the state with one earlier state, which moves up whenever the line
    /// has doubled. This is Brent's method.
    fn period(&self, given: usize) -> Option<usize> {
        let played = self.line.get(given..)?;
        let earlier = (1 << played.len().checked_ilog2()?) - 1;
        self.oracle.is_same(&played[earlier].state, &self.state).then(|| played.len() - earlier)
    }

    /// Takes back the turns that were played before the repetition was seen.
    fn stop_at_first_repetition(
        &mut self,
        given: usize,
        period: usize,
    ) -> Result<Ending<G::Move>, Stopped> {
        while let [.., last] = &self.line[given + period..]
            && self.oracle.is_same(&last.state, &self.line[self.line.len() - 1 - period].state)
        {
            self.total -= last.points;
            self.state = last.state.clone();
            self.line.pop();
        }
        let turn = self.line.len() - period;
        // Endless play is worth 0. An oracle that expects more does not suit a game with cycles.
        let is_drawn = self.line[turn].played.value == self.total;
        is_drawn.then_some(Ending::Repetition { turn }).ok_or(Stopped::Cycle)
    }
}
