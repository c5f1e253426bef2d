//! One game in a list of games.

use std::fmt;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use casetext::{Argument, Signature};
use gamecore::Control;

use crate::case::Case;
use crate::contest::family::argument_families;
use crate::contest::{
    About, Contest, Draw, Family, GameOption, Invalid, LoadedGame, OptionError, Options,
};
use crate::stretch::{Lines, Stretch};
use crate::variant::Variant;

/// The most moves in a generated position, unless the game sets its largest size.
const POSITION_MOVES: usize = 8;

/// One game in a list of games: all that the commands need of a [`Contest`], without its types.
#[derive(Clone, Copy)]
pub struct Entry(pub(crate) &'static dyn AnyGame);

/// A game without its type. The methods are those of [`Contest`].
pub(crate) trait AnyGame: Sync + RefUnwindSafe {
    fn about(&self) -> &About;
    fn signature(&self) -> &Signature;
    fn options(&self) -> &'static [GameOption];
    fn case(&'static self, arguments: Vec<Argument>, options: &Options) -> Result<Case, Invalid>;
    fn families(&'static self) -> Vec<Family<Case>>;
    fn adjust(&self, arguments: &mut [Argument], draw: &mut Draw<'_>);
    fn edge_cases(&'static self, options: &Options) -> Vec<Case>;

    /// Does [`Stretch::answer_each`] with this game. It need not make a [`Case`] of each, which takes longer
    /// than the whole solve of a small one.
    #[allow(dead_code, reason = "only the commands ask this, and a browser has none")]
    fn solve(&'static self, stretch: Stretch<'_>, options: &Options, control: &Control) -> Lines;

    /// The game itself, if it has been loaded at run time.
    fn as_loaded(&self) -> Option<&dyn LoadedGame> {
        None
    }
}

impl Entry {
    /// The entry of the game `C`.
    pub const fn of<C: Contest>() -> Self {
        Variant::<C>::own().entry()
    }

    /// The game's name, and its rules in words.
    pub fn about(&self) -> &'static About {
        self.0.about()
    }

    /// How the judge calls a solution.
    pub fn signature(&self) -> &'static Signature {
        self.0.signature()
    }

    /// Whether it is a [`LoadedGame`], and so a brute force that can be stopped at any moment.
    pub(crate) fn is_loaded(&self) -> bool {
        self.0.as_loaded().is_some()
    }

    /// The cases of those `candidates` that are valid.
    pub(crate) fn cases_among(
        &self,
        candidates: Vec<Vec<Argument>>,
        options: &Options,
    ) -> Vec<Case> {
        candidates.into_iter().flat_map(|arguments| self.0.case(arguments, options)).collect()
    }

    /// The families that follow from its signature.
    pub(crate) fn default_families(self) -> Vec<Family<Case>> {
        let adjust = move |arguments: &mut _, draw: &mut Draw<'_>| self.0.adjust(arguments, draw);
        let families = argument_families(*self.signature(), Arc::new(adjust)).into_iter();
        families
            .map(|it| it.and_then(move |arguments, options| self.0.case(arguments, options)))
            .collect()
    }

    /// The sizes that can be generated. They may go past the [judge's](Signature::sizes).
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let (least, most) = self.judge_sizes().into_inner();
        least..=self.about().largest_size.unwrap_or(most)
    }

    /// The sizes that a series rises through.
    pub(crate) fn judge_sizes(&self) -> RangeInclusive<usize> {
        let positions = 0..=self.about().largest_size.unwrap_or(POSITION_MOVES);
        if self.signature().has_judge() { self.signature().sizes() } else { positions }
    }

    /// The names of the game's families of test cases.
    pub fn family_names(&self) -> Vec<&'static str> {
        self.0.families().iter().map(|family| family.name).collect()
    }

    /// The settings that the game offers.
    pub fn offered_options(&self) -> &'static [GameOption] {
        self.0.options()
    }

    /// Checks the settings that a user has given, each as a name and a value.
    ///
    /// # Errors
    /// If the game offers no such setting, or a value is not valid.
    pub fn options<'a>(
        &self,
        given: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Options, OptionError> {
        let check = |(name, value): (&str, &str)| {
            let unknown =
                || OptionError::Unknown { game: self.about().name, name: name.to_owned() };
            let option = self
                .offered_options()
                .iter()
                .find(|option| option.name == name)
                .ok_or_else(unknown)?;
            (option.check)(value)
                .map_err(|cause| OptionError::Value { name: option.name, cause })?;
            Ok((option.name, value.to_owned()))
        };
        given.into_iter().map(check).collect::<Result<_, _>>().map(Options)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.about().name).finish()
    }
}
