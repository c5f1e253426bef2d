//! A program with some games as their author might first write them, for the tests of `stress`.
//!
//! All are Nim. They differ in what they leave out or get wrong.

use contestkit::contest::{Family, StepOf};
use contestkit::gamecore::{Game, Goal, Player, Step, Value};
use contestkit::{
    About, Argument, Contest, Entry, Invalid, Options, Parameter, Returns, Signature, Variant,
};

/// It has no fast method, and heaps of up to a billion.
const RULES_ALONE: usize = 0;
/// Its fast method has the sum in place of the xor.
const WRONG_METHOD: usize = 1;
/// Its total must be a multiple of 7, and one of its families forgets that.
const SEVENS: usize = 2;

#[derive(Clone)]
struct Nim<const DRAFT: usize>(Vec<i64>);

impl<const DRAFT: usize> Game for Nim<DRAFT> {
    type State = (Vec<i64>, Player);
    type Move = String;

    fn start(&self) -> Self::State {
        (self.0.clone(), Player::Alice)
    }

    fn goal(&self, (_, mover): &Self::State) -> Goal {
        mover.goal()
    }

    fn steps(&self, (heaps, mover): &Self::State) -> Vec<StepOf<Self>> {
        let leave = |heap: usize, left| {
            let mut heaps = heaps.clone();
            heaps[heap] = left;
            Step { play: format!("{heap}:{left}"), points: 0, next: (heaps, mover.opponent()) }
        };
        (0..heaps.len()).flat_map(|at| (0..heaps[at]).map(move |left| leave(at, left))).collect()
    }

    fn end_value(&self, (_, mover): &Self::State) -> Value {
        mover.opponent().sign()
    }
}

impl<const DRAFT: usize> Contest for Nim<DRAFT> {
    const ABOUT: About =
        About::new(["rules-alone", "wrong-method", "sevens"][DRAFT], "Nim").won_at_end();
    const SIGNATURE: Signature =
        Signature::method("wins", &[Parameter::list("heaps", 1..=100, 1..=1_000_000_000)])
            .returning(Returns::Boolean);

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let heaps: Vec<i64> = arguments[0].get()?;
        if DRAFT == SEVENS && heaps.iter().sum::<i64>() % 7 != 0 {
            return Err("the total must be a multiple of 7".into());
        }
        Ok(Self(heaps))
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.0.clone().into()]
    }

    fn fast_value(&self) -> Option<Value> {
        let wins = match DRAFT {
            RULES_ALONE => return None,
            WRONG_METHOD => self.0.iter().sum::<i64>() % 2 == 1,
            _ => self.0.iter().fold(0, |xor, heap| xor ^ heap) != 0,
        };
        Some(if wins { 1 } else { -1 })
    }

    fn too_large(&self, _: &Self::State) -> Option<&'static str> {
        (DRAFT == SEVENS).then_some("a pencil")
    }

    fn families() -> Vec<Family<Self>> {
        let random = Family::new("random", |draw| {
            let heaps = (0..draw.size()).map(|_| draw.number(draw.allowed(1..=1_000_000_000)));
            Self::new(&[Argument::List(heaps.collect())], &Options::default())
        });
        let lone = Family::new("lone-stone", |_| {
            Self::new(&[Argument::List(vec![1])], &Options::default())
        });
        vec![random, lone]
    }
}

/// Its rules are alone too, but for a fast answer that is always a win.
const WRONG_ANSWER: Variant<Nim<RULES_ALONE>> = Variant::new(
    About::new("wrong-answer", "Nim").won_at_end(),
    Nim::<RULES_ALONE>::SIGNATURE,
    |arguments| Nim::new(arguments, &Options::default()),
)
.with_fast_answer(|_| Some("true".to_owned()));

fn main() -> std::process::ExitCode {
    contestkit::run(&[
        Entry::of::<Nim<RULES_ALONE>>(),
        Entry::of::<Nim<WRONG_METHOD>>(),
        Entry::of::<Nim<SEVENS>>(),
        WRONG_ANSWER.entry(),
    ])
}
