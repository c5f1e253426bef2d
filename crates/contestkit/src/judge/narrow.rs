//! Confirms a failure, and finds the least that it takes to bring it about.

use anyhow::Result;
use itertools::Itertools;

use super::process::Interrupted;
use super::session::Session;
use super::verdict::{Failure, Judge, Outcome, Verdict};
use crate::case::Case;
use crate::contest::Options;
use crate::contest::shrink::fewer;
use crate::shrink::{Trial, shrink};

/// So many more times a failure must repeat before its cause is named.
const REPEATS: usize = 2;

/// What a failure depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Its case alone.
    Case,
    /// The earlier cases too.
    State,
    /// Something else, for it does not always happen.
    Chance,
}

pub(crate) struct Finding {
    /// The cases that must run before the failing one, in the same process.
    pub(crate) earlier: Vec<Case>,
    pub(crate) failure: Failure,
    pub(crate) cause: Cause,
    /// Whether shrinking ran to its end.
    pub(crate) is_smallest: bool,
}

/// Narrows down a `failure` that came after the `earlier` cases. Before each smaller attempt,
/// `may_go_on` is asked. Ctrl-C ends the work too, and is no error.
pub(crate) fn narrow(
    judge: &Judge<'_>,
    options: &Options,
    (earlier, failure): (Vec<Case>, Failure),
    may_go_on: &mut dyn FnMut() -> bool,
) -> Result<Finding> {
    let finding = Finding { earlier: Vec::new(), failure, cause: Cause::Case, is_smallest: false };
    let mut search = Search { judge, options, may_go_on, finding, screen: None };
    match search.run(earlier) {
        Err(error) if !error.is::<Interrupted>() => Err(error),
        _ => Ok(search.finding),
    }
}

struct Search<'a> {
    judge: &'a Judge<'a>,
    options: &'a Options,
    may_go_on: &'a mut dyn FnMut() -> bool,
    /// The smallest failure so far.
    finding: Finding,
    /// Most smaller cases pass. This session tells so without the cost of a new process for each.
    screen: Option<Session<'a>>,
}

impl Search<'_> {
    fn run(&mut self, earlier: Vec<Case>) -> Result<()> {
        let case = self.finding.failure.case.clone();
        let has_history = self.judge.solution.is_bare && !earlier.is_empty();
        if self.adopt(Vec::new(), &case)? {
            self.screen = has_history.then(|| self.judge.session());
            self.finding.is_smallest = self.shrink_case(None)?;
        } else if has_history && self.adopt(earlier, &case)? {
            self.finding.is_smallest = self.shrink_history()?;
        } else {
            self.finding.cause = Cause::Chance;
            return Ok(());
        }
        if !self.is_steady()? {
            self.finding.cause = Cause::Chance;
        }
        Ok(())
    }

    /// The failure of `case` after `earlier`, if it is of the kind that is being narrowed.
    fn replay(&self, earlier: &[Case], case: &Case) -> Result<Option<Failure>> {
        let failure = self.judge.replay(earlier, case)?;
        Ok(failure.filter(|failure| failure.verdict == self.finding.failure.verdict))
    }

    /// Makes these cases the finding if they fail, and says whether they do.
    fn adopt(&mut self, earlier: Vec<Case>, case: &Case) -> Result<bool> {
        if let Some(screen) = &mut self.screen {
            match self.judge.test(screen, case)? {
                Outcome::Passed { .. } => return Ok(false),
                // A time-out has ended the process, and is too slow to be worth seeing twice.
                Outcome::Failed(failure) if failure.verdict == Verdict::TimeOut => {
                    self.screen = None
                }
                Outcome::Failed(_) => {}
            }
        }
        let Some(failure) = self.replay(&earlier, case)? else { return Ok(false) };
        let cause = if earlier.is_empty() { Cause::Case } else { Cause::State };
        self.finding = Finding { earlier, failure, cause, is_smallest: false };
        Ok(true)
    }

    /// Drops earlier cases, and then shrinks each that is left, until nothing changes. Returns
    /// whether it got that far.
    fn shrink_history(&mut self) -> Result<bool> {
        loop {
            let before = self.texts();
            let case = self.finding.failure.case.clone();
            let history = self.finding.earlier.clone();
            for earlier in [Vec::new()].into_iter().chain(fewer(&history)) {
                if !(self.may_go_on)() {
                    return Ok(false);
                } else if self.adopt(earlier, &case)? {
                    break;
                }
            }
            if self.finding.earlier.len() < history.len() {
                continue;
            }
            for index in (0..history.len()).map(Some).chain([None]) {
                if !self.shrink_case(index)? {
                    return Ok(false);
                }
            }
            if self.texts() == before {
                return Ok(true);
            }
        }
    }

    /// Shrinks the earlier case at `index`, or else the failing one. Returns whether it got to the end.
    fn shrink_case(&mut self, index: Option<usize>) -> Result<bool> {
        let start = index.map_or(&self.finding.failure.case, |index| &self.finding.earlier[index]);
        let mut trouble = Ok(());
        let shrunk = shrink(start.clone(), self.options, |smaller| {
            if !(self.may_go_on)() {
                return Trial::Stop;
            }
            let (mut earlier, mut case) =
                (self.finding.earlier.clone(), self.finding.failure.case.clone());
            *index.map_or(&mut case, |index| &mut earlier[index]) = smaller.clone();
            match self.adopt(earlier, &case) {
                Ok(true) => Trial::Fails,
                Ok(false) => Trial::Passes,
                Err(error) => {
                    trouble = Err(error);
                    Trial::Stop
                }
            }
        });
        trouble.map(|()| shrunk.is_smallest)
    }

    /// Whether the finding fails every time and, if it has earlier cases, never without them.
    fn is_steady(&self) -> Result<bool> {
        let Finding { earlier, failure, .. } = &self.finding;
        // Shrinking leaves a case that only just passes a limit, so it may well not do so again.
        if [Verdict::TimeOut, Verdict::OutOfMemory].contains(&failure.verdict) {
            return Ok(true);
        }
        for _ in 0..REPEATS {
            let fails_alone = !earlier.is_empty() && self.replay(&[], &failure.case)?.is_some();
            if fails_alone || self.replay(earlier, &failure.case)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn texts(&self) -> String {
        self.finding.earlier.iter().chain([&self.finding.failure.case]).join("\n")
    }
}
