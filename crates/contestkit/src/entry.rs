//! One game in a list of games.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

use crate::case::Case;
use crate::contest::PERCENT_AT_LIMIT;
use crate::contest::{
    About, Argument, Contest, Draw, Family, GameOption, Invalid, OptionError, Options, Signature,
};
use crate::position::Positions;
use crate::reading::{Input, Refusal};

/// The most moves in a generated position, unless the game sets its `MAX_SIZE`.
const POSITION_MOVES: usize = 8;

/// One game in a list of games: all that the commands need of a [`Contest`], without its types.
#[derive(Clone, Copy)]
pub struct Entry {
    about: About,
    signature: Signature,
    options: &'static [GameOption],
    max_size: Option<usize>,
    pub(crate) percent_at_limit: u8,
    pub(crate) game: &'static dyn AnyGame,
}

/// What makes the cases of a game, without its type. The methods are those of [`Contest`].
pub(crate) trait AnyGame: Sync + RefUnwindSafe {
    fn read(&'static self, text: &str, options: &Options) -> Result<Input, Refusal>;
    fn case(&'static self, arguments: &[Argument], options: &Options) -> Result<Case, Invalid>;
    fn families(&'static self) -> Vec<Family<Case>>;

    fn adjust(&self, _arguments: &mut [Argument], _draw: &mut Draw<'_>) {}

    fn edge_cases(&'static self, _options: &Options) -> Vec<Case> {
        Vec::new()
    }
}

impl Entry {
    /// The entry of the game `C`.
    pub const fn of<C: Contest>() -> Self {
        let game: &dyn AnyGame = const {
            if C::SIGNATURE.has_judge() {
                &Judged::<C>(PhantomData) as &dyn AnyGame
            } else {
                &Positions::<C>(PhantomData)
            }
        };
        Self {
            options: C::OPTIONS,
            max_size: C::MAX_SIZE,
            percent_at_limit: C::PERCENT_AT_LIMIT,
            ..Self::plain(C::ABOUT, C::SIGNATURE, game)
        }
    }

    /// The entry of a game that has no settings.
    pub(crate) const fn plain(
        about: About,
        signature: Signature,
        game: &'static dyn AnyGame,
    ) -> Self {
        Self {
            about,
            signature,
            options: &[],
            max_size: None,
            percent_at_limit: PERCENT_AT_LIMIT,
            game,
        }
    }

    /// The game's name, and its rules in words.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// How the judge calls a solution.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// Reads every case in `text`, in any form that the manual lists.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read(&self, text: &str, options: &Options) -> Result<Input, Refusal> {
        self.game.read(text, options)
    }

    /// The sizes that can be generated. They may go past the [judge's](Signature::sizes).
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let (least, most) = self.judge_sizes().into_inner();
        least..=self.max_size.unwrap_or(most)
    }

    /// The sizes that a series rises through.
    pub(crate) fn judge_sizes(&self) -> RangeInclusive<usize> {
        let positions = 0..=self.max_size.unwrap_or(POSITION_MOVES);
        if self.signature.has_judge() { self.signature.sizes() } else { positions }
    }

    /// The names of the game's families of test cases.
    pub fn family_names(&self) -> Vec<&'static str> {
        self.game.families().iter().map(|family| family.name).collect()
    }

    /// The settings that the game offers.
    pub fn offered_options(&self) -> &'static [GameOption] {
        self.options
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
            let unknown = || OptionError::Unknown { game: self.about.name, name: name.to_owned() };
            let option =
                self.options.iter().find(|option| option.name == name).ok_or_else(unknown)?;
            (option.check)(value)
                .map_err(|cause| OptionError::Value { name: option.name, cause })?;
            Ok((option.name, value.to_owned()))
        };
        given.into_iter().map(check).collect::<Result<_, _>>().map(Options)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.about.name).finish()
    }
}

/// The game `C`, which has a signature.
struct Judged<C>(PhantomData<fn() -> C>);

impl<C: Contest> AnyGame for Judged<C> {
    fn read(&'static self, text: &str, options: &Options) -> Result<Input, Refusal> {
        Input::read(text, &C::SIGNATURE, &|text| {
            let found = C::read_all(text, options).map_err(|error| error.map(Into::into))?;
            Ok(found.map(|case| Case::new(case.into())))
        })
    }

    fn case(&'static self, arguments: &[Argument], options: &Options) -> Result<Case, Invalid> {
        C::new(arguments, options).map(Case::new)
    }

    fn families(&'static self) -> Vec<Family<Case>> {
        C::families().into_iter().map(|family| family.map(Case::new)).collect()
    }

    fn adjust(&self, arguments: &mut [Argument], draw: &mut Draw<'_>) {
        C::adjust(arguments, draw);
    }

    fn edge_cases(&'static self, options: &Options) -> Vec<Case> {
        C::edge_cases(options).into_iter().map(Case::new).collect()
    }
}
