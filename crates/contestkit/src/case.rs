//! One case of any game.
//!
//! A program holds games of many types in one list, so each type is hidden behind a trait object: a
//! game behind `AnyGame`, and a case behind `AnyCase`. `variant.rs` implements both for a game in
//! Rust, and `loaded.rs` for one that is loaded at run time. All the tools work on those, and are
//! compiled only once.

use std::fmt;
use std::sync::Arc;

use casetext::{Argument, Format};
use gamecore::grundy::Nimber;
use gamecore::{Control, Stopped, Value};

use crate::contest::{Contest, Invalid, Options};
use crate::entry::Entry;
use crate::explain::{Explainer, Sketch};
use crate::variant::Variant;

/// One valid case of any game. It is cheap to clone, and `Display` writes it as its judge does.
#[derive(Clone)]
pub struct Case(pub(crate) Arc<dyn AnyCase>);

/// A case without its type. Each method is described at the method of [`Case`] that calls it.
pub(crate) trait AnyCase: Send + Sync {
    fn game(&self) -> Entry;
    fn arguments(&self) -> &[Argument];
    fn size(&self) -> usize;
    fn solve(&self, control: &Control) -> Result<String, Stopped>;
    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped>;
    fn has_fast_method(&self) -> bool;
    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped>;
    fn sketch(&self, control: &Control) -> Result<Option<Sketch>, Stopped>;
    fn smaller(&self, options: &Options) -> Vec<Case>;

    /// The game's value, from which its answer follows.
    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped>;

    /// Its Grundy value, if it has one that is quick to find without a solve.
    #[allow(dead_code, reason = "only the commands ask this, and a browser has none")]
    fn grundy_value(&self) -> Option<Nimber>;

    /// Checks those of the judge's limits that the signature does not state.
    fn check_further_limits(&self) -> Result<(), Invalid>;

    /// Refuses a case that is [too large](Contest::too_large) for the rules.
    fn check_size(&self) -> Result<(), Stopped>;
}

impl Case {
    /// Hides the game's own type.
    pub fn new<C: Contest>(case: C) -> Self {
        Variant::own().case_of(case)
    }

    /// Its text, without a final line end. [`Signature::input`](crate::Signature::input) makes a whole
    /// input of such texts.
    pub fn write(&self, format: Format) -> String {
        self.0.game().signature().write(format, self.arguments())
    }

    /// What the judge hands to a solution, in the order of the game's signature. For a game without a
    /// judge it is one text: the moves so far.
    pub fn arguments(&self) -> &[Argument] {
        self.0.arguments()
    }

    /// Its [size](crate::Signature::size_of). That of a position is the number of moves made.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Checks that the judge could have set it.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_judge_limits(&self) -> Result<(), Invalid> {
        self.0.game().signature().check(self.arguments())?;
        self.0.check_further_limits()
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

    /// Whether its answer comes from the game's [`fast_value`](Contest::fast_value), or from its problem's
    /// [fast answer](crate::Variant::with_fast_answer).
    pub fn has_fast_method(&self) -> bool {
        self.0.has_fast_method()
    }

    /// Gets the case ready to be explained or played.
    ///
    /// # Errors
    /// If the case is [too large](Contest::too_large) for that, or it is known at once that the
    /// solve cannot finish under `control`.
    pub fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        self.0.explainer(control)
    }

    /// Whether it is not [too large](Contest::too_large) for an [`explainer`](Self::explainer).
    pub fn is_playable(&self) -> bool {
        self.0.check_size().is_ok()
    }

    /// Its answer and any [first turns](Contest::first_turns), if the game has a fast method. This works
    /// for every case that can be solved.
    ///
    /// # Errors
    /// If the solve is stopped.
    pub fn sketch(&self, control: &Control) -> Result<Option<Sketch>, Stopped> {
        self.0.sketch(control)
    }

    /// The valid cases that are one step simpler, boldest first.
    pub(crate) fn smaller(&self, options: &Options) -> Vec<Self> {
        self.0.smaller(options).into_iter().flat_map(|it| it.fit_for_tests(options)).collect()
    }

    /// This case, unless it breaks one of the game's [further limits](Contest::check_judge_limits). With
    /// an option such as `--board`, the user has left the judge's limits on purpose.
    pub(crate) fn fit_for_tests(self, options: &Options) -> Result<Self, Invalid> {
        if *options == Options::default() {
            self.0.check_further_limits()?;
        }
        Ok(self)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(self.0.game().signature().format()))
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.to_string()).finish()
    }
}
