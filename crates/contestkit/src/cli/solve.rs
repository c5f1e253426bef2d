//! `gamesolve solve`

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Error, Result, bail, ensure};
use casetext::Stated;
use clap::Args;
use gamecore::{Control, Stopped, side_by_side};

use super::diagnostic;
use super::game::Chosen;
use super::input::{CaseFile, InputArguments};
use super::printer::printing;
use super::progress::{Bar, with_shared_bar};
use super::solving::in_batches;
use crate::entry::Entry;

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
        let file = self.source.read(game)?;
        if self.check {
            require_answers(&file)?;
        } else if let Some(line) = file.found.unclear_answer_line() {
            diagnostic::warn(&format!(
                "{}: the answer on line {line} cannot be understood",
                file.name
            ));
        }
        let bar = Arc::new(Bar::new("solving"));
        let control = with_shared_bar(self.source.control(), Arc::clone(&bar));
        let (mut stated, mut agrees) = (file.found.stated().iter().peekable(), true);
        let (solved, printed) = printing(&bar, |printer| {
            solve_all(game.entry, &file, &control, &mut |(index, answer)| {
                let is_heard = printer.print(&answer);
                let stated = stated.next_if(|stated| stated.index == index);
                if let Some(wrong) = stated.filter(|stated| !stated.is(&answer)) {
                    agrees = false;
                    printer.between_lines(|| warn_of(&file, wrong, &answer));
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
}

/// Hands `receive` the index and the answer of each case in turn. An error has the index of its case.
fn solve_all(
    game: &Entry,
    file: &CaseFile<'_>,
    control: &Control,
    receive: &mut (dyn FnMut((usize, String)) -> ControlFlow<()> + Send),
) -> Result<(), (usize, Stopped)> {
    if !game.is_loaded() {
        let solve = |index, control: &Control| Ok((index, file.case(index).solve(control)?));
        let solved = side_by_side(file.count(), control, &solve, receive);
        return solved.map_err(|error| (error.index, error.cause));
    }
    let (cases, mut received) = ((0..file.count()).map(|index| file.case(index)), 0);
    let solved = in_batches(game, cases, control, &mut |_, solved| {
        received += 1;
        receive((received - 1, solved.answer))
    });
    solved.map_err(|why| (received, why))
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
