//! A rules file as contestkit's commands see it.

use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;

use contestkit::contest::{LoadedGame, Playable, Solved};
use contestkit::{About, Argument, Signature};
use gamecore::{Control, Stopped};

use crate::engine::Rules;
use crate::played::Played;
use crate::reference::Reference;

pub(crate) struct Problem {
    about: About,
    rules: &'static Rules,
    /// A panic drops the reference's session, and all else in it never changes.
    reference: AssertUnwindSafe<Option<Reference>>,
    /// How `valid` has failed, if it has. A generator takes that for a refusal and draws again, so from
    /// then on every question gets this as its answer.
    failure: OnceLock<Stopped>,
}

impl Problem {
    pub(crate) fn new(about: About, rules: &'static Rules, reference: Option<Reference>) -> Self {
        Self { about, rules, reference: AssertUnwindSafe(reference), failure: OnceLock::new() }
    }

    fn check_failure(&self) -> Result<(), Stopped> {
        self.failure.get().copied().map_or(Ok(()), Err)
    }
}

impl LoadedGame for Problem {
    fn about(&self) -> &About {
        &self.about
    }

    fn signature(&self) -> &Signature {
        self.rules.signature
    }

    fn is_valid(&self, arguments: &[Argument]) -> Result<bool, Stopped> {
        self.check_failure()?;
        if !self.rules.outline.has("valid") {
            return Ok(true);
        }
        let verdict = self.rules.with_engine(&Control::new(), |engine| engine.is_valid(arguments));
        verdict.map_err(|stopped| *self.failure.get_or_init(|| stopped))
    }

    fn solve(&self, cases: &[&[Argument]], control: &Control) -> Result<Vec<Solved>, Stopped> {
        self.check_failure()?;
        if let Some(reference) = &*self.reference {
            let solve =
                |case| Ok(Solved { answer: reference.answer(case, control)?, grundy: None });
            return cases.iter().copied().map(solve).collect();
        }
        let mut had_earlier_work = false;
        let solved = self.rules.with_engine(control, |engine| {
            had_earlier_work = engine.has_earlier_work();
            engine.solve(cases, control)
        });
        match solved {
            // The engine is gone now, and a new one has all the room.
            Err(Stopped::MemoryLimit { .. }) if had_earlier_work => self.solve(cases, control),
            solved => solved,
        }
    }

    fn playable(&self, arguments: &[Argument], control: &Control) -> Result<Playable, Stopped> {
        self.check_failure()?;
        if !self.rules.outline.has("moves") {
            let cause = "the file has no `moves`, so there is no game to explain or to play";
            return Err(self.rules.source.mistake(None, cause));
        }
        Played::playable(self.rules, self.about, arguments, control)
    }

    fn doubt(&self) -> Option<String> {
        self.rules.doubt.get()
    }
}
