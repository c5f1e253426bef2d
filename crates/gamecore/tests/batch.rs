//! Cases that are solved side by side never hold more than the one limit together.

use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use gamecore::{
    Analysis, BatchError, Control, Game, Goal, Puzzle, ReviewError, Step, Stopped, Value, laws,
    side_by_side,
};
use itertools::Itertools;
use rayon::prelude::*;

static HELD: AtomicU64 = AtomicU64::new(0);
static MOST_HELD: AtomicU64 = AtomicU64::new(0);

/// A case that holds this many bytes for a while, and whose value is that number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hold(u32);

impl Game for Hold {
    type State = u32;
    type Move = u32;

    fn start(&self) -> u32 {
        self.0
    }

    fn goal(&self, _: &u32) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, &left: &u32) -> Vec<Step<u32, u32>> {
        Vec::from_iter((left > 0).then_some(Step { play: left, points: left.into(), next: 0 }))
    }
}

/// The same, but its batches start all their cases at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Greedy(u32);

macro_rules! holds_its_bytes {
    ($case:ty $(, $more:item)?) => {
        impl fmt::Display for $case {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Puzzle for $case {
            const NAME: &'static str = "hold";

            type Move = u32;
            type State = u32;
            type Error = Infallible;
            type Foul = Infallible;


            fn rules(&self) -> impl Game<Move = u32, State = u32> + '_ {
                Hold(self.0)
            }


            fn memory_needed(&self) -> u64 {
                self.0.into()
            }

            fn solve_with(&self, control: &Control) -> Result<Value, Stopped> {
                let needed = self.memory_needed();
                let _meter = gamecore::kernel::Meter::start(control, needed, 1)?;
                MOST_HELD.fetch_max(HELD.fetch_add(needed, SeqCst) + needed, SeqCst);
                std::thread::sleep(Duration::from_millis(3));
                HELD.fetch_sub(needed, SeqCst);
                Ok(self.0.into())
            }

            fn review(
                &self,
                _: &[u32],
                _: &Control,
            ) -> Result<Analysis<u32, u32>, ReviewError<Infallible>> {
                Err(Stopped::Cancelled.into())
            }

            $($more)?
        }
    };
}

holds_its_bytes!(Hold);
holds_its_bytes!(
    Greedy,
    fn solve_all(cases: &[Self], control: &Control) -> Result<Vec<Value>, BatchError> {
        Ok(cases.par_iter().map(|case| case.solve_with(control).unwrap()).collect())
    }
);

/// Solves cases of these sizes on eight threads under a limit of 100, and returns the most held.
fn most_held(sizes: &[u32]) -> u64 {
    let cases = sizes.repeat(40).into_iter().map(Hold).collect_vec();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(8).build().unwrap();
    let values = pool.install(|| Hold::solve_all(&cases, &Control::new().with_memory_limit(100)));
    assert_eq!(values, Ok(cases.iter().map(|case| case.0.into()).collect()));
    MOST_HELD.swap(0, SeqCst)
}

#[test]
fn cases_run_side_by_side_only_as_far_as_the_limit_allows() {
    assert_eq!(most_held(&[60]), 60);
    assert!([60, 90].contains(&most_held(&[30])));
    assert_eq!(most_held(&[100, 1, 34, 51, 20]), 100);

    let refused = Hold::solve_all(&[Hold(1), Hold(101)], &Control::new().with_memory_limit(100));
    assert_eq!((refused.unwrap_err().index, MOST_HELD.load(SeqCst)), (1, 0));

    laws::batches_share_the_limit(&[100, 1, 34].map(Hold));
    let broken =
        std::panic::catch_unwind(|| laws::batches_share_the_limit(&[100, 1, 34].map(Greedy)));
    assert!(broken.unwrap_err().downcast_ref::<String>().unwrap().contains("bytes together"));
}

/// The answers that come from 1,000 problems on four threads, of which one is stopped.
fn received(stopped: usize, wanted: usize) -> (Vec<usize>, Result<(), usize>) {
    let solve = |index, _: &Control| if index == stopped { Err(Stopped::Cycle) } else { Ok(index) };
    let mut answers = Vec::new();
    let mut receive = |answer| {
        answers.push(answer);
        if answers.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let outcome = laws::on_threads(4, || side_by_side(1000, &Control::new(), &solve, &mut receive));
    (answers, outcome.map_err(|error| error.index))
}

#[test]
fn answers_come_in_order_up_to_a_stop_or_as_long_as_they_are_wanted() {
    assert_eq!(received(1000, 1001), ((0..1000).collect(), Ok(())));
    assert_eq!(received(777, 1001), ((0..777).collect(), Err(777)));
    assert_eq!(received(777, 300), ((0..300).collect(), Ok(())));
}
