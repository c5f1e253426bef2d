//! One case of any game.
//!
//! A program holds games of many types in one list. So each type is hidden behind a trait object:
//! a case behind `AnyCase` here, its game behind `AnyGame` in `entry.rs`, and its moves behind
//! `AnyRules` in `explain`. All the tools work on those, and are compiled only once.

use std::any::{Any, TypeId};
use std::fmt;
use std::sync::Arc;

use gamecore::{Control, Stopped, Value};

use crate::contest::solver::{side_by_side, value, value_by_rules};
use crate::contest::{Answers, Argument, Contest, Format, Invalid, Options, Signature};
use crate::explain::{Explainer, Subject};

/// One valid case of any game. It is cheap to clone, and `Display` writes it as its judge does.
#[derive(Clone)]
pub struct Case(pub(crate) Arc<dyn AnyCase>);

impl Case {
    /// Hides the game's own type.
    pub fn new(case: impl Contest) -> Self {
        Self(Arc::new(case))
    }

    /// Its text, without a final line end. [`Signature::input`] makes a whole input of such texts.
    pub fn write(&self, format: Format) -> String {
        self.0.write(format)
    }

    /// What the judge hands to a solution, in the order of the game's signature.
    pub fn arguments(&self) -> Vec<Argument> {
        self.0.arguments()
    }

    /// Its [size](Signature::sizes). That of a position is the number of moves made.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Checks that the judge could have set it.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_judge_limits(&self) -> Result<(), Invalid> {
        self.0.check_judge_limits()
    }

    /// Its answer, as the judge writes it.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn solve(&self, control: &Control) -> Result<String, Stopped> {
        self.0.solve(control)
    }

    /// Its answer from the rules and the game's [`SOLVER`](Contest::SOLVER) alone. A game's tests
    /// compare its fast method with this, on small cases.
    ///
    /// # Errors
    /// If the case is [too large](Contest::too_large) for that, or the solve is stopped.
    pub fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        self.0.solve_by_rules(control)
    }

    /// Whether its answer comes from the game's [`fast_value`](Contest::fast_value).
    pub fn has_fast_method(&self) -> bool {
        self.0.has_fast_method()
    }

    /// The answers of `cases`, in order. They are solved side by side, under one memory limit.
    ///
    /// # Errors
    /// If a solve is stopped.
    pub fn solve_all(mut cases: Vec<Self>, control: &Control) -> Answers {
        let mut answers = Vec::with_capacity(cases.len());
        while let Some(first) = cases.first().cloned() {
            let of_one_game =
                cases.iter().take_while(|it| it.hidden_type() == first.hidden_type()).count();
            let rest = cases.split_off(of_one_game);
            let solved = first.0.solve_all(cases, control).map_err(|mut unsolved| {
                unsolved.index += answers.len();
                unsolved
            });
            answers.extend(solved?);
            cases = rest;
        }
        Ok(answers)
    }

    /// Gets the case ready to be explained or played.
    ///
    /// # Errors
    /// If the case is [too large](Contest::too_large) for that, or it is known at once that the
    /// solve cannot finish under `control`.
    pub fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        self.0.explainer(control)
    }

    /// The valid cases that are one step simpler, boldest first.
    pub(crate) fn smaller(&self, options: &Options) -> Vec<Self> {
        self.0.smaller(options)
    }

    fn hidden_type(&self) -> TypeId {
        let case: &dyn Any = &*self.0;
        case.type_id()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(self.0.signature().format()))
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.to_string()).finish()
    }
}

/// A case without its type. Each method is described at the method of [`Case`] that calls it.
pub(crate) trait AnyCase: Any + Send + Sync {
    fn signature(&self) -> Signature;
    fn arguments(&self) -> Vec<Argument>;
    fn solve(&self, control: &Control) -> Result<String, Stopped>;
    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped>;
    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped>;
    fn smaller(&self, options: &Options) -> Vec<Case>;

    /// The game's value, from which its answer follows.
    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped>;

    fn has_fast_method(&self) -> bool;

    /// The case of the same game with these `arguments`, if they are valid.
    fn with_arguments(&self, arguments: &[Argument], options: &Options) -> Option<Case>;

    fn write(&self, format: Format) -> String {
        format.write(&self.signature(), &self.arguments())
    }

    fn size(&self) -> usize {
        self.signature().size_of(&self.arguments())
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Ok(self.signature().check(&self.arguments())?)
    }

    /// Solves `cases`, which are all of the same type as this one.
    fn solve_all(&self, cases: Vec<Case>, control: &Control) -> Answers {
        side_by_side(cases.len(), control, &|index, control| cases[index].solve(control))
    }
}

impl<C: Contest> AnyCase for C {
    fn signature(&self) -> Signature {
        C::SIGNATURE
    }

    fn arguments(&self) -> Vec<Argument> {
        Contest::arguments(self)
    }

    fn solve(&self, control: &Control) -> Result<String, Stopped> {
        let answers = C::solve_all(vec![self.clone()], control);
        Ok(answers.map_err(|unsolved| unsolved.cause)?.concat())
    }

    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        Ok(self.answer(value_by_rules(self, &self.start(), control)?))
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        let text = Contest::write(self, C::SIGNATURE.format());
        Subject::new(self, C::ABOUT, text, |value| self.answer(value)).explainer(control)
    }

    fn smaller(&self, options: &Options) -> Vec<Case> {
        Contest::smaller(self, options).into_iter().map(Case::new).collect()
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        value(self, control)
    }

    fn has_fast_method(&self) -> bool {
        self.fast_value().is_some()
    }

    fn with_arguments(&self, arguments: &[Argument], options: &Options) -> Option<Case> {
        C::new(arguments, options).ok().map(Case::new)
    }

    fn write(&self, format: Format) -> String {
        Contest::write(self, format)
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Contest::check_judge_limits(self)
    }

    fn solve_all(&self, cases: Vec<Case>, control: &Control) -> Answers {
        let typed = |Case(case)| {
            let case: Arc<dyn Any + Send + Sync> = case;
            Arc::unwrap_or_clone(case.downcast().expect("the cases are of one game"))
        };
        C::solve_all(cases.into_iter().map(typed).collect(), control)
    }
}
