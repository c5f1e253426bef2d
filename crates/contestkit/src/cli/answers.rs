//! Answers all the cases of a file, on all threads.
//!
//! Handing a tiny case to a thread takes longer than solving it, so a thread gets a *stretch* of
//! neighbouring cases at a time.

use std::ops::ControlFlow;

use casetext::Returns;
use gamecore::kernel::Spares;
use gamecore::{Control, Stopped, side_by_side};

use super::game::Chosen;
use super::input::CaseFile;
use super::solving::in_batches;
use crate::stretch::Stretch;

/// A file of many cases is cut into at least this many stretches, so that answers keep coming.
const FEWEST_STRETCHES: usize = 256;

/// The answers of a stretch of cases.
pub(super) struct Answers {
    /// The index of its last case.
    pub(super) last: usize,
    /// Each answer with a line end.
    pub(super) lines: String,
}

type Receiver<'a> = dyn FnMut(Answers) -> ControlFlow<()> + Send + 'a;

/// Hands `receive` the answers of all cases in order. If the file states answers, each stretch is one case.
///
/// It ends early at arguments that are no case. An error has the index of its case.
pub(super) fn solve_all(
    file: &CaseFile<'_>,
    control: &Control,
    receive: &mut Receiver<'_>,
) -> Result<(), (usize, Stopped)> {
    let game = file.game.entry;
    if !game.is_loaded() {
        // One answer that is any text may take megabytes.
        let may_be_long = game.signature().returns == Returns::Text;
        let one_by_one = may_be_long || !file.found.stated().is_empty();
        let len = if one_by_one { 1 } else { file.count() / FEWEST_STRETCHES };
        return solve_stretches(file, 0, len.max(1), control, receive);
    }
    let (cases, mut received) = ((0..file.count()).map(|index| file.case(index)), 0);
    let solved = in_batches(game, cases, control, &mut |_, solved| {
        received += 1;
        receive(Answers { last: received - 1, lines: solved.answer + "\n" })
    });
    solved.map_err(|why| (received, why))
}

/// Answers the cases from the index `first` on, in stretches of `len`.
fn solve_stretches(
    file: &CaseFile<'_>,
    first: usize,
    len: usize,
    control: &Control,
    receive: &mut Receiver<'_>,
) -> Result<(), (usize, Stopped)> {
    let stretch =
        |number: usize| first + number * len..file.count().min(first + (number + 1) * len);
    let (Chosen { entry, options, .. }, spares) = (file.game, Spares::default());
    let solve = |number: usize, control: &Control| {
        let (indices, mut room) = (stretch(number), spares.take().unwrap_or_default());
        let last = indices.end - 1;
        let lines = entry.0.solve(
            Stretch { cases: &file.found, indices, room: &mut room },
            options,
            control,
        )?;
        spares.put(room);
        Ok(lines.map(|lines| Answers { last, lines }))
    };
    let mut pass_on = |answers: Option<_>| answers.map_or(ControlFlow::Break(()), &mut *receive);
    match side_by_side((file.count() - first).div_ceil(len), control, &solve, &mut pass_on) {
        Ok(()) => Ok(()),
        Err(error) if len == 1 => Err((first + error.index, error.cause)),
        // Going on one by one gives the answers before the case that is to blame, and finds that case.
        Err(error) => solve_stretches(file, stretch(error.index).start, 1, control, receive),
    }
}
