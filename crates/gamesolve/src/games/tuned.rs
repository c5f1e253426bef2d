//! Builds a [`Contest`](contestkit::Contest) on a [`Puzzle`], which has its own rules and solver.

use contestkit::contest::{Answers, StepOf, Unsolved};
use gamecore::{Control, Game, Goal, Puzzle};
use itertools::Itertools;

/// One case of a puzzle. A game whose rules are slow to build keeps them in a `Cache`, and
/// implements [`Game`] itself.
#[derive(Clone)]
pub(super) struct Tuned<P, Cache = ()> {
    pub(super) problem: P,
    pub(super) cache: Cache,
}

impl<P, Cache: Default> From<P> for Tuned<P, Cache> {
    fn from(problem: P) -> Self {
        Self { problem, cache: Cache::default() }
    }
}

impl<P: Puzzle> Game for Tuned<P> {
    type State = P::State;
    type Move = P::Move;

    fn start(&self) -> P::State {
        self.problem.rules().start()
    }

    fn goal(&self, state: &P::State) -> Goal {
        self.problem.rules().goal(state)
    }

    fn steps(&self, state: &P::State) -> Vec<StepOf<Self>> {
        self.problem.rules().steps(state)
    }

    fn candidates(&self, state: &P::State) -> Vec<StepOf<Self>> {
        self.problem.rules().candidates(state)
    }
}

impl<P: Puzzle, Cache> Tuned<P, Cache> {
    /// Solves the cases side by side, under one memory limit.
    pub(super) fn solve_batch(cases: Vec<Self>, control: &Control) -> Answers {
        let problems = cases.into_iter().map(|case| case.problem).collect_vec();
        let values = P::solve_all(&problems, control)
            .map_err(|error| Unsolved { index: error.index, cause: error.cause })?;
        Ok(values.iter().map(ToString::to_string).collect())
    }
}

/// The methods of `Contest` that follow from the puzzle, its `$solver` and its `$families`.
macro_rules! puzzle_methods {
    ($solver:ty, $families:path) => {
        fn check_judge_limits(&self) -> Result<(), contestkit::Invalid> {
            Ok(gamecore::Puzzle::check_judge_limits(&self.problem)?)
        }

        fn solve_all(
            cases: Vec<Self>,
            control: &gamecore::Control,
        ) -> contestkit::contest::Answers {
            Self::solve_batch(cases, control)
        }

        fn oracle(
            &self,
            control: &gamecore::Control,
        ) -> Result<Box<dyn gamecore::Oracle<Self> + '_>, gamecore::Stopped> {
            Ok(Box::new(<$solver>::new(&self.problem, control)?))
        }

        fn foul(&self, state: &Self::State, play: &Self::Move) -> Option<contestkit::Invalid> {
            Some(self.problem.play(state, *play).err()?.into())
        }

        fn families() -> Vec<contestkit::contest::Family<Self>> {
            $families().into_iter().map(|family| family.map(Self::from)).collect()
        }
    };
}
pub(super) use puzzle_methods;
