//! What the solvers count against their limit, beside what they really allocate.
//!
//! The allocator counts for the whole process, so this file has only one test: the harness
//! allocates when another starts or ends.

use std::hash::Hash;

use gamecore::{
    AlphaBeta, Control, DenseMemo, Game, Goal, HashMemo, Memo, Minimax, Retrograde, Step, Stopped,
    Value,
};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// The test harness allocates a little on a thread of its own.
const SLACK: u64 = 4 << 10;

/// A walk through a square, in which every state matters and the path stays short.
struct Walk(u32);

impl Game for Walk {
    type State = (u32, u32);
    type Move = bool;

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn goal(&self, _: &(u32, u32)) -> Goal {
        Goal::Maximise
    }

    fn steps(&self, &(x, y): &(u32, u32)) -> Vec<Step<bool, (u32, u32)>> {
        let steps = [(false, (x + 1, y)), (true, (x, y + 1))].into_iter();
        let inside = steps.filter(|(_, (x, y))| *x.max(y) < self.0);
        inside.map(|(play, next)| Step { play, points: 0, next }).collect()
    }
}

/// The same walk, with a state that owns a copy of this list.
struct LoadedWalk<T>(Vec<T>);

impl<T: Clone> Game for LoadedWalk<T> {
    type State = ((u32, u32), Vec<T>);
    type Move = bool;

    fn start(&self) -> Self::State {
        ((0, 0), self.0.clone())
    }

    fn goal(&self, _: &Self::State) -> Goal {
        Goal::Maximise
    }

    fn steps(&self, (place, list): &Self::State) -> Vec<Step<bool, Self::State>> {
        let load = |Step { play, points, next }| Step { play, points, next: (next, list.clone()) };
        Walk(1000).steps(place).into_iter().map(load).collect()
    }
}

/// The most bytes that `work` holds at once, beyond the `before` that were held anyway.
fn peak<T>(before: usize, work: impl FnOnce() -> T) -> (u64, T) {
    ALLOCATOR.reset_peak_usage();
    let outcome = work();
    (ALLOCATOR.peak_usage().saturating_sub(before) as u64, outcome)
}

/// Before each insertion, the memo announces at least what it then takes, and not twice as much.
fn announces_its_need(mut memo: impl Memo<usize>, value: Value) {
    let before = ALLOCATOR.current_usage();
    for state in 0..100_000 {
        let needed = memo.bytes_needed();
        let (taken, inserted) = peak(before, || memo.insert(state, value));
        assert_eq!((inserted, memo.get(&state)), (Ok(()), Some(value)));
        assert!(taken <= needed + SLACK && needed <= 2 * taken + SLACK, "{taken} for {needed}");
    }
}

/// Each solver stops at the limit, and has by then taken a good part of it.
fn stops_at_the_limit(game: &impl Game<State: Eq + Hash>, limit: u64) {
    let control = Control::new().with_memory_limit(limit);
    let solvers: [&dyn Fn() -> Result<Value, Stopped>; 3] = [
        &|| Minimax::new(game).with_control(&control).solve(),
        &|| AlphaBeta::new(game).with_control(&control).solve(),
        &|| Retrograde::new(game).with_control(&control).solve(),
    ];
    for solve in solvers {
        let (taken, outcome) = peak(ALLOCATOR.current_usage(), solve);
        assert!(matches!(outcome, Err(Stopped::MemoryLimit { .. })), "{outcome:?}");
        assert!(limit / 4 < taken && taken <= limit + SLACK, "{taken} under {limit}");
    }
}

#[test]
fn the_limit_bounds_what_is_really_allocated() {
    if std::env::var_os("CAPPED").is_some() {
        return too_little_memory_gives_an_error();
    }
    for value in [7, Value::MIN] {
        announces_its_need(HashMemo::new(), value);
        announces_its_need(DenseMemo::new(100_000, |&state: &usize| state), value);
    }
    for limit in [3 << 20, 5 << 20, 8 << 20] {
        stops_at_the_limit(&Walk(5000), limit);
    }
    stops_at_the_limit(&LoadedWalk(vec![7_u32; 100]), 8 << 20);
    stops_at_the_limit(&LoadedWalk(vec![7_u32; 10_000]), 8 << 20);
    stops_at_the_limit(&LoadedWalk(vec![vec![true; 8]; 8]), 8 << 20);
    stops_at_the_limit(&LoadedWalk(vec!["a row".to_owned(); 8]), 8 << 20);
    if cfg!(target_os = "linux") {
        run_again_with_little_memory();
    }
}

/// Runs the test again, in a process whose memory the system caps at 150 MiB.
fn run_again_with_little_memory() {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -v 153600 && CAPPED=1 exec \"$0\""]);
    let output = command.arg(std::env::current_exe().unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

/// Where the system has less memory than the limit allows, each solver stops with an error.
fn too_little_memory_gives_an_error() {
    for len in [100, 3000] {
        let game = LoadedWalk(vec![7_u32; len]);
        let is_denied = |outcome| matches!(outcome, Err(Stopped::OutOfMemory { .. }));
        assert!(is_denied(Minimax::new(&game).solve()));
        assert!(is_denied(AlphaBeta::new(&game).solve()));
        assert!(is_denied(Retrograde::new(&game).solve()));
    }
}
