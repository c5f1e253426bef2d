//! `gamesolve solve`

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use anyhow::{Error, Result, bail, ensure};
use casetext::Stated;
use clap::Args;
use gamecore::CancelToken;

use super::answers::solve_all;
use super::diagnostic;
use super::game::Chosen;
use super::input::{CaseFile, InputArguments, Unchecked};
use super::printer::printing;
use super::progress::{Bar, with_shared_bar};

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

/// Whether all cases of an input are valid. Nothing is printed unless they are.
///
/// Making a tiny case is most of the work of solving it. So the solve starts at once, and the cases are
/// checked apart only if it has not been through them all when its first answers are due.
struct Validity<'a> {
    input: &'a Unchecked<'a>,
    verdict: OnceLock<Result<()>>,
    /// This ends the solve when a case is invalid.
    cancel: CancelToken,
}

impl Validity<'_> {
    fn holds(&self) -> bool {
        let check = || self.input.check().inspect_err(|_| self.cancel.cancel());
        self.verdict.get_or_init(check).is_ok()
    }
}

impl Solve {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let input = &self.source.read_unchecked(game)?;
        let validity = Validity { input, verdict: OnceLock::new(), cancel: CancelToken::new() };
        let may_warn = self.check || input.file.found.unclear_answer_line().is_some();
        let may_start = input.is_checked_by_solving() && !may_warn || validity.holds();
        let outcome = may_start.then(|| self.print_answers(&validity));
        validity.holds();
        validity.verdict.into_inner().transpose()?;
        outcome.expect("valid cases are solved")
    }

    fn print_answers(&self, validity: &Validity<'_>) -> Result<ExitCode> {
        let (file, bar) = (&validity.input.file, Arc::new(Bar::new("solving")));
        self.look_at_stated_answers(file)?;
        let control = self.source.control().with_cancel(&validity.cancel);
        let control = with_shared_bar(control, Arc::clone(&bar));
        let (mut stated, mut agrees) = (file.found.stated().iter().peekable(), true);
        let (solved, printed) = printing(&bar, &|| validity.holds(), |printer| {
            solve_all(file, &control, &mut |answers| {
                if answers.last + 1 == file.count() {
                    _ = validity.verdict.set(Ok(()));
                }
                let is_heard = printer.print(&answers.lines);
                let (stated, answer) =
                    (stated.next_if(|it| it.index == answers.last), answers.lines.trim_end());
                if let Some(wrong) = stated.filter(|stated| !stated.is(answer)) {
                    agrees = false;
                    printer.between_lines(|| warn_of(file, wrong, answer));
                }
                // A check goes on unheard, or `| head` could turn its verdict into a success.
                if is_heard || self.check {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        });
        solved.map_err(|(index, why)| Error::new(why).context(format!("case {}", index + 1)))?;
        if self.check && !agrees {
            return Ok(ExitCode::from(DISAGREES));
        }
        Ok(printed.map(|()| ExitCode::SUCCESS)?)
    }

    fn look_at_stated_answers(&self, file: &CaseFile<'_>) -> Result<()> {
        if self.check {
            return require_answers(file);
        } else if let Some(line) = file.found.unclear_answer_line() {
            diagnostic::warn(&format!(
                "{}: the answer on line {line} cannot be understood",
                file.name
            ));
        }
        Ok(())
    }
}

/// Refuses a file that gives `--check` nothing to go by.
fn require_answers(file @ CaseFile { name, found, .. }: &CaseFile<'_>) -> Result<()> {
    if let Some(line) = found.unclear_answer_line() {
        bail!(
            "{name}: the answer on line {line} cannot be understood: write one number or word for \
             each case, with nothing after it"
        );
    }
    let (stated, all) = (found.stated().len(), file.count());
    ensure!(stated > 0, "{name} states no answer, so there is nothing to check");
    if stated < all {
        diagnostic::warn(&format!("{name} states an answer for only {stated} of {all} cases"));
    }
    Ok(())
}

fn warn_of(file: &CaseFile<'_>, Stated { index, line, answer, .. }: &Stated, right: &str) {
    let (name, case, difference) = (&file.name, index + 1, difference(answer, right));
    diagnostic::warn(&format!("{name}: case {case}: line {line} states {difference}"));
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
