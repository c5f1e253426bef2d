//! A further problem on the rules of a game that is already written.

use std::fmt;
use std::sync::Arc;

use gamecore::{Control, Stopped, Value};

use crate::case::{AnyCase, Case};
use crate::contest::family::default_families;
use crate::contest::solver::{value, value_by_rules};
use crate::contest::{
    About, Argument, Contest, Draw, Family, Invalid, Options, Signature, read, shrink,
};
use crate::entry::{AnyGame, Entry};
use crate::explain::{Explainer, Subject};
use crate::reading::{Input, Refusal};

/// Another judge's problem on the rules of the game `C`.
///
/// It has a name, a signature and an answer of its own, and its reader, writer, generator and
/// shrinker follow from that signature. The solver, the fast method and the board are those of `C`.
/// Keep it in a constant, and list its [`entry`](Self::entry).
pub struct Variant<C> {
    about: About,
    signature: Signature,
    names: [&'static str; Signature::MAX_PARAMETERS],
    new: fn(&[Argument]) -> Result<C, Invalid>,
    answer: Option<fn(&C, Value) -> String>,
    adjust: fn(&mut [Argument], &mut Draw<'_>),
    edge_cases: fn() -> Vec<Vec<Argument>>,
}

impl<C: Contest> Variant<C> {
    /// A problem whose arguments `new` makes into a game, as [`Contest::new`] does.
    pub const fn new(
        about: About,
        signature: Signature,
        new: fn(&[Argument]) -> Result<C, Invalid>,
    ) -> Self {
        let names = signature.padded_names();
        Self { about, signature, names, new, answer: None, adjust: |_, _| {}, edge_cases: Vec::new }
    }

    /// Sets how the game's value is written as an answer. By default that follows the signature's
    /// [`Returns`](crate::Returns).
    #[must_use]
    pub const fn with_answer(self, answer: fn(&C, Value) -> String) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Sets what makes generated arguments valid, as [`Contest::adjust`] does.
    #[must_use]
    pub const fn with_adjust(self, adjust: fn(&mut [Argument], &mut Draw<'_>)) -> Self {
        Self { adjust, ..self }
    }

    /// Sets what gives the arguments of its [edge cases](Contest::edge_cases).
    #[must_use]
    pub const fn with_edge_cases(self, edge_cases: fn() -> Vec<Vec<Argument>>) -> Self {
        Self { edge_cases, ..self }
    }

    /// Its entry in a list of games.
    pub const fn entry(&'static self) -> Entry {
        Entry::plain(self.about, self.signature, self)
    }

    fn case_of(&'static self, arguments: Vec<Argument>) -> Result<Case, Invalid> {
        let game = (self.new)(&arguments)?;
        Ok(Case(Arc::new(VariantCase { variant: self, arguments, game })))
    }
}

impl<C> fmt::Debug for Variant<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.about.name).finish()
    }
}

impl<C: Contest> AnyGame for Variant<C> {
    fn read(&'static self, text: &str, _: &Options) -> Result<Input, Refusal> {
        let (signature, names) = (&self.signature, &self.names[..self.signature.parameters.len()]);
        Input::read(text, signature, &|text| {
            read::cases(text, signature, names, |it| self.case_of(it))
        })
    }

    fn case(&'static self, arguments: &[Argument], _: &Options) -> Result<Case, Invalid> {
        self.case_of(arguments.to_vec())
    }

    fn adjust(&self, arguments: &mut [Argument], draw: &mut Draw<'_>) {
        (self.adjust)(arguments, draw);
    }

    fn edge_cases(&'static self, _: &Options) -> Vec<Case> {
        (self.edge_cases)().into_iter().flat_map(|arguments| self.case_of(arguments)).collect()
    }

    fn families(&'static self) -> Vec<Family<Case>> {
        default_families(self.signature, self.adjust, |it, options| self.case(it, options))
    }
}

struct VariantCase<C: 'static> {
    variant: &'static Variant<C>,
    arguments: Vec<Argument>,
    game: C,
}

impl<C> VariantCase<C> {
    fn answer(&self, value: Option<Value>) -> String {
        match self.variant.answer.zip(value) {
            Some((answer, value)) => answer(&self.game, value),
            None => self.variant.signature.returns.answer(value),
        }
    }
}

impl<C: Contest> AnyCase for VariantCase<C> {
    fn signature(&self) -> Signature {
        self.variant.signature
    }

    fn arguments(&self) -> Vec<Argument> {
        self.arguments.clone()
    }

    fn solve(&self, control: &Control) -> Result<String, Stopped> {
        Ok(self.answer(value(&self.game, control)?))
    }

    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        Ok(self.answer(value_by_rules(&self.game, &self.game.start(), control)?))
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        let text = self.write(self.signature().format());
        Subject::new(&self.game, self.variant.about, text, |it| self.answer(it)).explainer(control)
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        value(&self.game, control)
    }

    fn has_fast_method(&self) -> bool {
        self.game.fast_value().is_some()
    }

    fn with_arguments(&self, arguments: &[Argument], _: &Options) -> Option<Case> {
        self.variant.case_of(arguments.to_vec()).ok()
    }

    fn smaller(&self, _: &Options) -> Vec<Case> {
        let smaller = shrink::smaller(&self.variant.signature, &self.arguments);
        smaller.into_iter().flat_map(|arguments| self.variant.case_of(arguments)).collect()
    }
}
