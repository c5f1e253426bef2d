//! Confirms a failure, and finds the least that it takes to bring it about.

use std::slice;

use anyhow::Result;
use itertools::Itertools;
use judge::{Interrupted, Judge, Session, Verdict};

use super::compare::{self, Failure, Judged, Test};
use crate::case::Case;
use crate::contest::Options;
use crate::contest::shrink::fewer;
use crate::generate::{Trial, shrink};

/// How many more times a failure must repeat before we name its cause.
const REPEATS: usize = 2;

/// What a failure depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Its case alone.
    Case,
    /// What earlier cases have left behind in the same process.
    State,
    /// The number of cases in one input: each is in time, and all together are not.
    ManyCases,
    /// Something else, since it does not always happen.
    Chance,
}

pub(super) struct Finding {
    pub(super) failure: Failure,
    pub(super) cause: Cause,
    /// Whether shrinking ran to its end.
    pub(super) is_smallest: bool,
}

/// Narrows down a `failure`. Before each smaller attempt, `may_go_on` is asked. Ctrl-C ends the work
/// too, and is not an error. `solve` gives a smaller case its right answer, if that can be found.
pub(super) fn narrow(
    judge: &Judge<'_>,
    options: &Options,
    solve: &dyn Fn(Case) -> Result<Option<Test>>,
    failure: Failure,
    may_go_on: &mut dyn FnMut() -> bool,
) -> Result<Finding> {
    let is_one_input = judge.takes_several_cases() && failure.tests.len() > 1;
    if is_one_input && failure.verdict == Verdict::TimeOut {
        return Ok(Finding { failure, cause: Cause::ManyCases, is_smallest: false });
    }
    let judge = &if failure.verdict.is_limit() { judge.without_sanitizers() } else { *judge };
    let best = Finding::new(failure);
    let mut search = Search { judge, options, solve, may_go_on, best, shared_session: None };
    match search.run() {
        Err(error) if !error.is::<Interrupted>() => Err(error),
        _ => Ok(search.best),
    }
}

impl Finding {
    fn new(failure: Failure) -> Self {
        let cause = if failure.tests.len() == 1 { Cause::Case } else { Cause::State };
        Self { failure, cause, is_smallest: false }
    }
}

struct Search<'a> {
    judge: &'a Judge<'a>,
    options: &'a Options,
    solve: &'a dyn Fn(Case) -> Result<Option<Test>>,
    may_go_on: &'a mut dyn FnMut() -> bool,
    /// The smallest failure so far.
    best: Finding,
    /// Most smaller cases pass. This session shows that without the cost of a new process for each.
    shared_session: Option<Session<'a>>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<()> {
        let tests = self.tests().to_vec();
        let has_history = tests.len() > 1;
        // Until we know that the earlier tests matter, the last one is all that there is to show.
        self.best.failure.tests.drain(..tests.len() - 1);
        self.best.cause = Cause::Case;
        if self.adopt(&tests[tests.len() - 1..])? {
            // The solution has passed several cases in one process, so we can trust one with more.
            self.shared_session =
                (has_history && self.judge.solution.is_bare()).then(|| self.judge.session());
            self.best.is_smallest = self.shrink_case(0)?;
        } else if has_history && self.adopt(&tests)? {
            self.best.is_smallest = self.shrink_history()?;
        } else {
            self.best.cause = Cause::Chance;
            return Ok(());
        }
        if !self.repeats()? {
            self.best.cause = Cause::Chance;
        } else if let Failure { tests, verdict, attempt } = &mut self.best.failure
            && let [test] = &tests[..]
            && let Some(crash) = self.judge.hidden_crash(test.case.arguments(), attempt)?
        {
            (*verdict, *attempt) = (crash.verdict.unwrap_or(*verdict), crash);
        }
        Ok(())
    }

    fn tests(&self) -> &[Test] {
        &self.best.failure.tests
    }

    /// The failure of `tests` in one fresh process, if it has the verdict that we are narrowing.
    fn replay(&self, tests: &[Test]) -> Result<Option<Failure>> {
        let failure = compare::run_together(self.judge, tests)?;
        Ok(failure.filter(|failure| failure.verdict == self.best.failure.verdict))
    }

    /// Makes `tests` the best finding if they fail, and says whether they do.
    fn adopt(&mut self, tests: &[Test]) -> Result<bool> {
        if let (Some(session), [_]) = (&mut self.shared_session, tests) {
            match compare::run(session, tests)? {
                Judged::Passed(_) => return Ok(false),
                // Each further time-out would be waited for twice, so this session is given up.
                Judged::Failed(failure) if failure.verdict == Verdict::TimeOut => {
                    self.shared_session = None
                }
                Judged::Failed(_) => {}
            }
        }
        let Some(failure) = self.replay(tests)? else { return Ok(false) };
        self.best = Finding::new(failure);
        Ok(true)
    }

    /// Drops tests, and then shrinks each that is left, until nothing changes. Returns whether it got
    /// that far.
    fn shrink_history(&mut self) -> Result<bool> {
        let text = |tests: &[Test]| tests.iter().map(|test| &test.case).join("\n");
        loop {
            let before = self.tests().to_vec();
            for tests in fewer(&before) {
                if !(self.may_go_on)() {
                    return Ok(false);
                } else if self.adopt(&tests)? {
                    break;
                }
            }
            for index in 0..before.len() {
                if self.tests().len() == before.len() && !self.shrink_case(index)? {
                    return Ok(false);
                }
            }
            if text(self.tests()) == text(&before) {
                return Ok(true);
            }
        }
    }

    /// Shrinks the case at `index`. Returns false if it was told to stop.
    fn shrink_case(&mut self, index: usize) -> Result<bool> {
        let (count, mut outcome) = (self.tests().len(), Ok(true));
        shrink(self.tests()[index].case.clone(), self.options, |smaller| {
            if !(self.may_go_on)() {
                outcome = Ok(false);
                return Trial::Stop;
            }
            match self.adopt_case(index, smaller) {
                // An earlier test has failed, so `index` may be past the last test.
                Ok(true) if self.tests().len() < count => Trial::Stop,
                Ok(true) => Trial::Fails,
                Ok(false) => Trial::Passes,
                Err(error) => {
                    outcome = Err(error);
                    Trial::Stop
                }
            }
        });
        outcome
    }

    fn adopt_case(&mut self, index: usize, case: &Case) -> Result<bool> {
        let Some(test) = (self.solve)(case.clone())? else { return Ok(false) };
        let mut tests = self.tests().to_vec();
        tests[index] = test;
        self.adopt(&tests)
    }

    /// Whether the finding fails every time and, if it has earlier tests, never without them.
    fn repeats(&self) -> Result<bool> {
        let failure = &self.best.failure;
        // Shrinking leaves a case that only just exceeds a limit, so it may well not do so again.
        if failure.verdict.is_limit() || failure.verdict == Verdict::StackOverflow {
            return Ok(true);
        }
        for _ in 0..REPEATS {
            let fails_alone =
                failure.tests.len() > 1 && self.replay(slice::from_ref(failure.test()))?.is_some();
            if fails_alone || self.replay(&failure.tests)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
