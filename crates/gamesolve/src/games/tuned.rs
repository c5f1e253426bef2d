//! Builds a [`Contest`](contestkit::Contest) on a [`Puzzle`], which has its own rules and solver.

use contestkit::contest::StepOf;
use gamecore::{Game, Goal, Puzzle};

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

/// The methods of `Contest` that follow from the puzzle, its `$solver` and its `$families`.
macro_rules! puzzle_methods {
    ($solver:ty, $families:path) => {
        fn arguments(&self) -> Vec<contestkit::Argument> {
            self.problem.arguments()
        }

        fn value(
            &self,
            control: &gamecore::Control,
        ) -> Result<Option<gamecore::Value>, gamecore::Stopped> {
            gamecore::Puzzle::solve_with(&self.problem, control).map(Some)
        }

        fn oracle(
            &self,
            control: &gamecore::Control,
        ) -> Result<Box<dyn gamecore::Oracle<Self> + '_>, gamecore::Stopped> {
            Ok(Box::new(<$solver>::new(&self.problem, control)?))
        }

        fn families() -> Vec<contestkit::contest::Family<Self>> {
            $families().into_iter().map(|family| family.map(Self::from)).collect()
        }
    };
}
pub(super) use puzzle_methods;
