//! One case of any game.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use gamecore::{Control, Stopped};

use crate::contest::{Answers, Argument, Contest, Format, Invalid, Options};
use crate::explain::{Explainer, Typed};

/// One valid case of any game. It is cheap to clone, and `Display` writes the judge's form.
#[derive(Clone)]
pub struct Case(Arc<dyn AnyCase>);

impl Case {
    /// Hides the game's own type.
    pub fn new(case: impl Contest) -> Self {
        Self(Arc::new(case))
    }

    /// Its text, without a final line end.
    pub fn write(&self, format: Format) -> String {
        self.0.write(format)
    }

    /// What the judge hands to a solution, in the order of the game's signature.
    pub fn arguments(&self) -> Vec<Argument> {
        self.0.arguments()
    }

    /// Its [size](crate::Signature::sizes).
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Checks that the judge could have set it.
    ///
    /// # Errors
    /// The first limit that it passes.
    pub fn check_judge_limits(&self) -> Result<(), Invalid> {
        self.0.check_judge_limits()
    }

    /// Its answer, as the judge writes it.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn solve(&self, control: &Control) -> Result<String, Stopped> {
        let answers = self.0.solver()(vec![self.clone()], control);
        Ok(answers.map_err(|unsolved| unsolved.cause)?.concat())
    }

    /// The answers of `cases`, in order. The cases of a game with a tuned solver are solved side by
    /// side, under one memory limit.
    ///
    /// # Errors
    /// If a solve is stopped.
    pub fn solve_all(mut cases: Vec<Self>, control: &Control) -> Answers {
        let mut answers = Vec::with_capacity(cases.len());
        while let Some(first) = cases.first() {
            let (solver, game) = (first.0.solver(), first.game());
            let rest = cases.split_off(cases.iter().take_while(|it| it.game() == game).count());
            let solved = solver(cases, control).map_err(|mut unsolved| {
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
    /// If it is known at once that the solve cannot finish under `control`.
    pub fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        self.0.explainer(control)
    }

    /// The valid cases that are one step simpler, boldest first.
    pub(crate) fn smaller(&self, options: &Options) -> Vec<Self> {
        self.0.smaller(options)
    }

    fn game(&self) -> std::any::TypeId {
        let case: &dyn Any = &*self.0;
        case.type_id()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Format::Leetcode))
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.to_string()).finish()
    }
}

/// A [`Contest`] without its types, so that all that stands on it is compiled once.
trait AnyCase: Any + Send + Sync {
    fn write(&self, format: Format) -> String;
    fn arguments(&self) -> Vec<Argument>;
    fn size(&self) -> usize;
    fn check_judge_limits(&self) -> Result<(), Invalid>;
    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped>;
    fn smaller(&self, options: &Options) -> Vec<Case>;

    /// What solves cases of the same game as this one.
    fn solver(&self) -> fn(Vec<Case>, &Control) -> Answers;
}

impl<C: Contest> AnyCase for C {
    fn write(&self, format: Format) -> String {
        Contest::write(self, format)
    }

    fn arguments(&self) -> Vec<Argument> {
        Contest::arguments(self)
    }

    fn size(&self) -> usize {
        C::SIGNATURE.size_of(&Contest::arguments(self))
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        Contest::check_judge_limits(self)
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        Typed::explainer(self, control)
    }

    fn smaller(&self, options: &Options) -> Vec<Case> {
        Contest::smaller(self, options).into_iter().map(Case::new).collect()
    }

    fn solver(&self) -> fn(Vec<Case>, &Control) -> Answers {
        |cases, control| {
            let typed = |Case(case)| {
                let case: Arc<dyn Any + Send + Sync> = case;
                Arc::unwrap_or_clone(case.downcast().expect("the cases are of one game"))
            };
            C::solve_all(cases.into_iter().map(typed).collect(), control)
        }
    }
}
