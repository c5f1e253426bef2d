//! A game that is loaded at run time, and its cases, in the form that all the tools work on.

use std::sync::{Arc, OnceLock};

use casetext::{Argument, Signature};
use gamecore::grundy::Nimber;
use gamecore::{Control, Stopped, Value};

use crate::case::{AnyCase, Case};
use crate::contest::{
    About, Draw, Family, GameOption, Invalid, LoadedGame, Options, Playable, shrink,
};
use crate::entry::{AnyGame, Entry};
use crate::explain::{Explainer, Sketch};
use crate::stretch::{Lines, Stretch};

impl Entry {
    /// The entry of a `game` that has been loaded. Like every entry, it lasts as long as the program.
    pub fn loaded(game: impl LoadedGame) -> Self {
        Self(Box::leak(Box::new(Loaded(Box::new(game)))))
    }
}

struct Loaded(Box<dyn LoadedGame>);

impl AnyGame for Loaded {
    fn about(&self) -> &About {
        self.0.about()
    }

    fn signature(&self) -> &Signature {
        self.0.signature()
    }

    fn options(&self) -> &'static [GameOption] {
        &[]
    }

    fn case(&'static self, arguments: Vec<Argument>, _: &Options) -> Result<Case, Invalid> {
        Ok(Case(Arc::new(LoadedCase { game: self, arguments, playable: OnceLock::new() })))
    }

    /// The commands prefer to give a loaded game its cases in batches, whose size they learn as they go.
    fn solve(&'static self, stretch: Stretch<'_>, options: &Options, control: &Control) -> Lines {
        stretch.answer_each(|it| Some(self.case(it.to_vec(), options).ok()?.solve(control)))
    }

    fn families(&'static self) -> Vec<Family<Case>> {
        Entry(self).default_families()
    }

    fn adjust(&self, _: &mut [Argument], _: &mut Draw<'_>) {}

    fn edge_cases(&'static self, _: &Options) -> Vec<Case> {
        Vec::new()
    }

    fn as_loaded(&self) -> Option<&dyn LoadedGame> {
        Some(&*self.0)
    }
}

struct LoadedCase {
    game: &'static Loaded,
    arguments: Vec<Argument>,
    /// Its game, once that has been asked for.
    playable: OnceLock<Playable>,
}

impl LoadedCase {
    fn playable(&self, control: &Control) -> Result<&Playable, Stopped> {
        if let Some(playable) = self.playable.get() {
            return Ok(playable);
        }
        let playable = self.game.0.playable(&self.arguments, control)?;
        Ok(self.playable.get_or_init(|| playable))
    }
}

impl AnyCase for LoadedCase {
    fn game(&self) -> Entry {
        Entry(self.game)
    }

    fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    fn size(&self) -> usize {
        self.game.signature().size_of(&self.arguments)
    }

    fn solve(&self, control: &Control) -> Result<String, Stopped> {
        Ok(self.game.0.solve(&[&self.arguments], control)?.swap_remove(0).answer)
    }

    fn solve_by_rules(&self, control: &Control) -> Result<String, Stopped> {
        self.solve(control)
    }

    fn has_fast_method(&self) -> bool {
        false
    }

    fn explainer(&self, control: &Control) -> Result<Explainer<'_>, Stopped> {
        let Playable { game, about, answer } = self.playable(control)?;
        let (mut explainer, signature) = (game.explainer(control)?, self.game.signature());
        let text = signature.write(signature.format(), &self.arguments);
        explainer.game.present_as(*about, text, answer.clone());
        Ok(explainer)
    }

    fn sketch(&self, _: &Control) -> Result<Option<Sketch>, Stopped> {
        Ok(None)
    }

    fn smaller(&self, options: &Options) -> Vec<Case> {
        self.game().cases_among(shrink::smaller(self.game.signature(), &self.arguments), options)
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        self.playable(control)?.game.0.value(control)
    }

    fn grundy_value(&self) -> Option<Nimber> {
        None
    }

    fn check_further_limits(&self) -> Result<(), Invalid> {
        let is_valid = self.game.0.is_valid(&self.arguments)?;
        is_valid.then_some(()).ok_or_else(|| "the game's `valid` refuses this case".into())
    }

    fn check_size(&self) -> Result<(), Stopped> {
        Ok(())
    }
}
