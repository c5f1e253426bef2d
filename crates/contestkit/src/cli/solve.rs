//! `gamesolve solve`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Error, Result, bail, ensure};
use clap::Args;

use super::diagnostic;
use super::game::Chosen;
use super::input::{self, InputArguments};
use super::progress::with_bar;
use crate::case::Case;
use crate::reading::{Input, Stated};

/// The exit status of `--check` when a stated answer is wrong.
const DISAGREES: u8 = 1;

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    source: InputArguments,

    /// Exit with 1 if an answer that the input states is wrong, and with 2 if it states none or one is unclear
    #[arg(long)]
    check: bool,
}

impl Solve {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let Input { cases, stated, unclear_answer_line, .. } =
            self.source.read_with_answers(game)?;
        if let Some(line) = unclear_answer_line.filter(|_| self.check) {
            let source = input::name(self.source.path());
            bail!(
                "{source}: the answer on line {line} cannot be understood: write one number or \
                     word for each case, with nothing after it"
            );
        }
        let answers =
            Case::solve_all(cases, &with_bar(self.source.control())).map_err(|error| {
                Error::new(error.cause).context(format!("case {}", error.index + 1))
            })?;
        let mut out = BufWriter::new(io::stdout());
        let printed = answers.iter().try_for_each(|answer| writeln!(out, "{answer}"));
        let printed = printed.and_then(|()| out.flush());

        // The verdict comes before a failure to print, or `| head` could turn it into a success.
        let agrees = self.compare(&stated, &answers);
        if self.check {
            let source = input::name(self.source.path());
            ensure!(agrees.is_some(), "{source} states no answer, so there is nothing to check");
            if agrees == Some(false) {
                return Ok(ExitCode::from(DISAGREES));
            }
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }

    /// Warns of each wrong answer among those `stated`. Returns whether all are right, if there are any.
    fn compare(&self, stated: &[Stated], answers: &[String]) -> Option<bool> {
        let source = input::name(self.source.path());
        let check = |stated @ Stated { index, line, answer, .. }: &Stated| {
            let right = &answers[*index];
            let agrees = stated.is(right);
            if !agrees {
                let (case, difference) = (index + 1, difference(answer, right));
                diagnostic::warn(&format!(
                    "{source}: case {case}: line {line} states {difference}"
                ));
            }
            agrees
        };
        let verdicts: Vec<bool> = stated.iter().map(check).collect();
        let (checked, all) = (verdicts.len(), answers.len());
        if self.check && (1..all).contains(&checked) {
            diagnostic::warn(&format!(
                "{source} states an answer for only {checked} of {all} cases"
            ));
        }
        verdicts.into_iter().reduce(|all, agrees| all && agrees)
    }
}

/// How a `stated` answer differs from the `right` one. An answer may have a million letters.
fn difference(stated: &str, right: &str) -> String {
    const LONGEST_QUOTED: usize = 60;
    if stated.len().max(right.len()) <= LONGEST_QUOTED {
        return format!("{stated}, but the answer is {right}");
    }
    let same = stated.chars().zip(right.chars()).take_while(|(a, b)| a.eq_ignore_ascii_case(b));
    format!("an answer that first differs from the right one at character {}", same.count() + 1)
}
