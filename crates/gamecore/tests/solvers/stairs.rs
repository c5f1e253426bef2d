//! The generic solver and the analysis, on a game whose value is known in closed form.

use gamecore::{
    Control, DenseMemo, Game, Goal, Minimax, ReviewError, Step, Stopped, best_line, kernel, review,
};

/// One player climbs so many stairs, one or two at a time, and pays 1 for each stride.
struct Stairs(usize);

impl Game for Stairs {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        self.0
    }

    fn goal(&self, _: &usize) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, &left: &usize) -> Vec<Step<usize, usize>> {
        (1..=left.min(2)).map(|play| Step { play, points: 1, next: left - play }).collect()
    }
}

#[test]
fn a_deep_game_does_not_overflow_with_either_memo() {
    let stairs = Stairs(500_001);
    assert_eq!(Minimax::new(&stairs).solve(), Ok(250_001));
    let dense = DenseMemo::new(stairs.0 + 1, |&left: &usize| left);
    assert_eq!(Minimax::with_memo(&stairs, dense).solve(), Ok(250_001));
}

#[test]
fn ties_go_to_the_first_move_and_mistakes_are_priced() {
    let stairs = Stairs(5);
    let best = best_line(&stairs, &mut Minimax::new(&stairs)).unwrap();
    assert_eq!(best.line.iter().map(|turn| turn.played.play).collect::<Vec<_>>(), [1, 2, 2]);

    let timid = review(&stairs, &mut Minimax::new(&stairs), &[1, 1]).unwrap();
    assert_eq!((timid.value, timid.result, timid.line[1].played.loss), (3, 4, 1));
    assert_eq!(timid.line[1].alternative().map(|other| (other.play, other.loss)), Some((2, 0)));
    let illegal = review(&stairs, &mut Minimax::new(&stairs), &[2, 2, 2]);
    assert!(matches!(illegal, Err(ReviewError::IllegalMove { number: 3, .. })));
}

#[test]
fn the_limit_holds_before_a_memo_grows() {
    let (stairs, control) = (Stairs(1_000_000), Control::new().with_memory_limit(1 << 20));
    let hashed = Minimax::new(&stairs).with_control(&control).solve();
    assert!(matches!(hashed, Err(Stopped::MemoryLimit { .. })));
    let dense = DenseMemo::new(1 << 30, |&left: &usize| left);
    let dense = Minimax::with_memo(&Stairs(3), dense).with_control(&control).solve();
    assert!(matches!(dense, Err(Stopped::MemoryLimit { needed, .. }) if needed > 4 << 30));
}

#[test]
fn a_dense_memo_that_is_too_small_is_named() {
    let solve = |stairs| {
        Minimax::with_memo(&Stairs(stairs), DenseMemo::new(10, |&left: &usize| left)).solve()
    };
    assert_eq!(solve(12), Ok(6));
    assert!(matches!(solve(100), Err(Stopped::MemoTooSmall { index: 10.., len: 10 })));
}

#[test]
fn a_denied_allocation_is_an_error() {
    let len = usize::MAX / 2 + 1;
    assert_eq!(kernel::filled(len, 0_u8), Err(Stopped::OutOfMemory { bytes: len as u64 }));
    assert_eq!(kernel::table_len::<u32>(1 << 61), Err(Stopped::OutOfMemory { bytes: 1 << 63 }));
}

#[test]
fn a_shown_need_is_rounded_up() {
    let stopped = Stopped::MemoryLimit { needed: (5 << 30) + 1, limit: 4 << 30 };
    assert_eq!(stopped.to_string(), "this needs 5.1 GiB of memory, and the limit is 4 GiB");
}
