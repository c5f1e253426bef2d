//! The best line, the value of every move and the review of a given line, for any game.

use crate::{Game, Step, Stopped, Value};

/// Anything that knows the values of a game's states: [`Minimax`](crate::Minimax) or a fast solver.
pub trait Oracle<G: Game> {
    /// The points still to come from `state` under perfect play.
    ///
    /// # Errors
    /// If the solve is cancelled or runs out of memory.
    fn value(&mut self, state: &G::State) -> Result<Value, Stopped>;
}

/// A game played to its end, with every move weighed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Analysis<M, S> {
    /// The game's value under perfect play.
    pub value: Value,
    /// What this line comes to. It differs from `value` only after a mistake.
    pub result: Value,
    /// The moves, in order.
    pub line: Vec<Turn<M, S>>,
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
    /// The game's [candidates](Game::candidates), best first, with ties in the game's own order.
    pub options: Vec<Choice<M>>,
}

impl<M: PartialEq, S> Turn<M, S> {
    /// The best of the moves that were not made.
    pub fn alternative(&self) -> Option<&Choice<M>> {
        self.options.iter().find(|option| option.play != self.played.play)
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

/// A move that is not among a state's [steps](Game::steps).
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
/// # Errors
/// If the oracle is stopped.
pub fn best_line<G: Game>(game: &G, oracle: &mut impl Oracle<G>) -> Result<AnalysisOf<G>, Stopped> {
    play_out(game, oracle, Vec::new())
}

/// Plays `moves` from the start of `game`, weighs each, and finishes with perfect play.
///
/// # Errors
/// If a move is illegal, which is found before anything is solved, or if the oracle is stopped.
pub fn review<G: Game>(
    game: &G,
    oracle: &mut impl Oracle<G>,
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
    Ok(play_out(game, oracle, opening)?)
}

fn play_out<G: Game>(
    game: &G,
    oracle: &mut impl Oracle<G>,
    opening: Vec<StepOf<G>>,
) -> Result<AnalysisOf<G>, Stopped> {
    let mut opening = opening.into_iter();
    let mut state = game.start();
    let mut total: Value = 0;
    let mut line = Vec::new();
    loop {
        let goal = game.goal(&state);
        let mut weigh = |step: StepOf<G>| {
            let value = total.saturating_add(step.points).saturating_add(oracle.value(&step.next)?);
            Ok((step, value))
        };
        let mut weighed: Vec<_> =
            game.candidates(&state).into_iter().map(&mut weigh).collect::<Result<_, Stopped>>()?;
        weighed.sort_by_key(|&(_, value)| goal.shortfall(value, 0));
        let Some(best) = weighed.first() else { break };
        let (step, value) = opening.next().map_or_else(|| Ok(best.clone()), weigh)?;

        let choice = |play: &G::Move, value| Choice {
            play: play.clone(),
            value,
            loss: goal.shortfall(value, best.1),
        };
        line.push(Turn {
            state: std::mem::replace(&mut state, step.next),
            played: choice(&step.play, value),
            points: step.points,
            options: weighed.iter().map(|(step, value)| choice(&step.play, *value)).collect(),
        });
        total = total.saturating_add(step.points);
    }
    let value = line.first().map_or(0, |first| first.options[0].value);
    Ok(Analysis { value, result: total, line })
}
