//! The course of a stress test: build, try the cases, narrow a failure down, and report.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Error, Result};
use gamecore::Control;
use itertools::Itertools;

use super::arguments::Stress;
use super::report::{Passed, Stumble};
use crate::case::Case;
use crate::cli::diagnostic::{self, Hinted};
use crate::cli::game::Chosen;
use crate::cli::input::{decode, read_bytes, read_cases};
use crate::cli::interrupt::{INTERRUPTED, deferred};
use crate::cli::pair::Pair;
use crate::cli::progress::Bar;
use crate::contest::Options;
use crate::judge::{
    Build, Failure, Finding, Interrupted, Judge, Limits, Outcome, Solution, Source, check_runnable,
    hint, narrow,
};
use crate::series::{Recipe, Series};

const FAILURE_FOUND: u8 = 1;

/// The cases to try: the user's own, and then the generated ones.
struct Plan {
    own: Vec<Case>,
    series: Series,
}

impl Plan {
    fn case(&self, index: usize) -> Result<Case> {
        match index.checked_sub(self.own.len()) {
            Some(index) => Ok(self.series.case(index as u32)?),
            None => Ok(self.own[index].clone()),
        }
    }
}

impl Stress {
    pub(in crate::cli) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let plan = self.plan(game)?;
        match deferred(|interrupt| self.test(game, &plan, interrupt)) {
            Err(error) if error.is::<Interrupted>() => Ok(ExitCode::from(INTERRUPTED)),
            outcome => outcome,
        }
    }

    fn plan(&self, game: &Chosen<'_>) -> Result<Plan> {
        // A solution owes nothing to a case that its judge could not set.
        let is_strict = game.options == Options::default();
        let read = |path: &Path| {
            read_cases(game, Some(path).filter(|it| it.as_os_str() != "-"), is_strict)
        };
        let own = self.cases.as_deref().map(read).transpose()?.unwrap_or_default();
        let recipe = Recipe {
            is_hard: true,
            max_size: self.max_size,
            family: self.family.clone(),
            options: game.options.clone(),
            ..Recipe::new(self.seed, self.runs)
        };
        Ok(Plan { own, series: Series::new(game.entry, recipe)? })
    }

    fn test(&self, game: &Chosen<'_>, plan: &Plan, interrupt: &AtomicBool) -> Result<ExitCode> {
        let signature = game.entry.signature();
        let hinted = |solution, error: Error| match hint(solution, signature, &error.to_string()) {
            Some(hint) if !error.is::<Interrupted>() => Hinted { error, hint }.into(),
            _ => error,
        };
        let solution = self.solution(game, interrupt).map_err(|error| hinted(None, error))?;
        let limits =
            Limits { time: self.time_limit, memory: self.memory_limit.as_u64(), interrupt };
        let judge = Judge { solution: &solution, format: self.format, limits };
        let (passed, failure) =
            self.first_failure(&judge, plan).map_err(|error| hinted(Some(&solution), error))?;
        let Some(failure) = failure else {
            writeln!(io::stdout(), "{}", self.praise(&passed, plan.own.len(), signature))?;
            return Ok(ExitCode::SUCCESS);
        };

        let finding =
            self.narrow(&judge, game, (passed.latest.iter().cloned().collect(), failure))?;
        let printed = &finding.failure.attempt.printed;
        let hint = hint(Some(&solution), signature, printed).filter(|_| passed.count == 0);
        let saved = self.out.as_deref().map(|it| self.save(it, plan, passed.count, &finding));
        let stumble =
            Stumble { passed: &passed, own_cases: plan.own.len(), finding: &finding, hint };
        let mut report = self.report(&stumble);
        if let Some(Ok(note)) = &saved {
            report += note;
        }
        // The verdict stands even if nobody reads it, as under `| head`.
        let _ = writeln!(anstream::stdout(), "{report}");
        saved.transpose()?;
        Ok(ExitCode::from(FAILURE_FOUND))
    }

    fn solution(&self, game: &Chosen<'_>, interrupt: &AtomicBool) -> Result<Solution> {
        let signature = game.entry.signature();
        let Some(path) = &self.source else { return Solution::command(&self.command, signature) };
        let bytes =
            read_bytes(Some(path)).with_context(|| format!("cannot read {}", path.display()))?;
        let flags = shlex::split(self.flags.as_deref().unwrap_or_default());
        let flags = flags.context("--flags has a quote that is never closed")?;
        let wishes = Build { flags: &flags, memory: self.memory_limit.as_u64(), interrupt };
        let solution = Solution::build(Source::new(path, &decode(&bytes))?, signature, wishes)?;
        solution.warning.iter().for_each(|warning| diagnostic::warn(warning));
        Ok(solution)
    }

    fn first_failure(&self, judge: &Judge<'_>, plan: &Plan) -> Result<(Passed, Option<Failure>)> {
        let (bar, total) = (Bar::new("testing"), plan.own.len() + self.runs as usize);
        let (mut session, mut passed) = (judge.session(), Passed::default());
        while passed.count < total {
            bar.set(passed.count as u64, Some(total as u64));
            let case = plan.case(passed.count)?;
            match judge.test(&mut session, &case)? {
                Outcome::Passed { time, memory } => passed.add(case, time, memory),
                Outcome::Failed(failure) => {
                    check_runnable(judge.solution, &failure)?;
                    return Ok((passed, Some(failure)));
                }
            }
        }
        Ok((passed, None))
    }

    fn narrow(
        &self,
        judge: &Judge<'_>,
        game: &Chosen<'_>,
        found: (Vec<Case>, Failure),
    ) -> Result<Finding> {
        let bar = Bar::new("shrinking (Ctrl-C shows the smallest so far)");
        let (started, mut tried) = (Instant::now(), 0);
        narrow(judge, &game.options, found, &mut || {
            tried += 1;
            bar.set(tried, None);
            started.elapsed() < self.shrink_limit
        })
    }

    /// Saves the cases of `finding`, which began with the one at `index`. Returns a note that says so.
    fn save(&self, folder: &Path, plan: &Plan, index: usize, finding: &Finding) -> Result<String> {
        let generated = index.checked_sub(plan.own.len());
        let name = generated.map_or(format!("case{}", index + 1), |it| plan.series.name(it as u32));
        let mut pairs = (1..).map(|copy| Pair::new(folder, &format!("shrunk-{name}-{copy}")));
        let pair = pairs.find(Pair::is_free).expect("the names never run out");
        let cases = finding.earlier.iter().chain([&finding.failure.case]).cloned().collect_vec();
        pair.save(&self.text_of(finding), &Case::solve_all(cases, &Control::new())?.join("\n"))?;
        Ok(format!("\n\nSaved as {}, with its answer beside it.", pair.input.display()))
    }
}
