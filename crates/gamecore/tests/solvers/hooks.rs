//! The check of a game's hooks passes right ones, and names each kind of wrong one.

use std::ops::RangeInclusive;
use std::panic::catch_unwind;

use gamecore::laws::hooks_are_right;
use gamecore::{Game, Goal, Step, Value};
use proptest::prelude::*;

use crate::graph::{acyclic, cyclic, seeded};

/// One player climbs nine stairs, one or two at a time, and pays 1 for each stride. The hook of this
/// name has a mistake.
struct Flawed(&'static str);

impl Game for Flawed {
    type State = u64;
    type Move = u64;

    fn start(&self) -> u64 {
        9
    }

    fn goal(&self, _: &u64) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, &left: &u64) -> Vec<Step<u64, u64>> {
        (1..=left.min(2)).map(|play| Step { play, points: 1, next: left - play }).collect()
    }

    fn for_each_step(&self, left: &u64, visit: impl FnMut(Step<u64, u64>)) {
        self.steps(left).into_iter().skip((self.0 == "for_each_step").into()).for_each(visit);
    }

    fn candidates(&self, left: &u64) -> Vec<Step<u64, u64>> {
        let mut steps = self.steps(left).into_iter();
        Vec::from_iter(if self.0 == "candidates" { steps.next() } else { steps.last() })
    }

    fn bounds(&self, &left: &u64) -> RangeInclusive<Value> {
        0..=(if self.0 == "bounds" { left / 2 } else { left }).cast_signed()
    }

    fn canonical(&self, left: u64) -> u64 {
        if self.0 == "canonical" { left & !1 } else { left }
    }

    fn key(&self, &left: &u64) -> Option<u64> {
        Some(if self.0 == "key" { left % 8 } else { left })
    }
}

#[test]
fn a_wrong_hook_is_named() {
    hooks_are_right(&Flawed("none"));
    for hook in ["for_each_step", "candidates", "bounds", "canonical", "key"] {
        let panic = catch_unwind(|| hooks_are_right(&Flawed(hook))).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.starts_with(&format!("`{hook}`")), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn right_hooks_pass(graph in prop_oneof![acyclic(-20..=20_i64, -9..=9_i64), cyclic()]) {
        hooks_are_right(&graph);
    }
}
