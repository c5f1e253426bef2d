//! What the user is told about a failure.

use std::env;
use std::io::Write;

use anyhow::Result;
use itertools::Itertools;

use super::Stress;
use crate::cli::diagnostic::printable;
use crate::cli::pair::Pair;
use crate::cli::table;
use crate::judge::child::{Ending, FLOOD};
use crate::judge::verdict::Failure;

/// So many lines at the end of a program's output are shown, of so many characters each.
const SHOWN_LINES: usize = 20;
const SHOWN_CHARACTERS: usize = 200;

impl Stress {
    /// `name` and `run` are those of the case that failed first.
    pub(super) fn report(
        &self,
        name: &str,
        run: u32,
        failure: &Failure,
        is_smallest: bool,
    ) -> Result<()> {
        let Failure { case: problem, expected, answer, .. } = failure;
        let case = format!("{}\n", problem.write(self.format));
        let how_small = if is_smallest {
            "Shrunk"
        } else {
            "Partly shrunk (Ctrl-C or --shrink-limit stopped it)"
        };
        let mut out = anstream::stdout();
        writeln!(out, "{} on run {run} of {}.", self.what_happened(failure), self.runs)?;
        writeln!(out, "{how_small} to this case:\n\n{case}")?;
        writeln!(out, "Right answer: {expected}")?;
        match answer.lines().count() {
            0 => writeln!(out, "Your answer:  none")?,
            1 => writeln!(out, "Your answer:  {}", excerpt(answer))?,
            _ => writeln!(
                out,
                "Your output, which should be the answer alone:\n{}",
                excerpt(answer)
            )?,
        }
        writeln!(
            out,
            "\n{}\n",
            table::with_conclusion(&problem.explainer(&gamecore::Control::new())?.report(&[])?)
        )?;
        if !failure.run.stderr.trim().is_empty() {
            writeln!(out, "Your error output:\n{}\n", excerpt(&failure.run.stderr))?;
        }
        writeln!(out, "To repeat this run:\n{}", self.command_line()?)?;
        if let Some(folder) = &self.out {
            let mut pairs = (1..).map(|copy| Pair::new(folder, &format!("shrunk-{name}-{copy}")));
            let pair = pairs.find(Pair::is_free).expect("the names never run out");
            pair.save(&case, expected)?;
            writeln!(out, "\nSaved as {}, with its answer beside it.", pair.input.display())?;
        }
        Ok(())
    }

    fn what_happened(&self, failure: &Failure) -> String {
        match failure.run.ending {
            Ending::Exited(status) if status.success() => "Wrong answer".to_owned(),
            Ending::Exited(status) => format!("Crash ({status})"),
            Ending::TimedOut => format!("Time-out after {:?}", self.time_limit),
            Ending::Flooded => format!("Too much output (over {} MiB)", FLOOD >> 20),
        }
    }

    /// Our own command line, quoted for a shell. Its defaults are fixed, so it repeats the run.
    fn command_line(&self) -> Result<String> {
        let words = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect_vec();
        Ok(shlex::try_join(words.iter().map(String::as_str))?)
    }
}

fn excerpt(output: &str) -> String {
    let lines = output.trim_end().lines().collect_vec();
    let skipped = lines.len().saturating_sub(SHOWN_LINES);
    let shown =
        lines[skipped..].iter().map(|line| match line.char_indices().nth(SHOWN_CHARACTERS) {
            Some((cut, _)) => format!("{}...", &line[..cut]),
            None => (*line).to_owned(),
        });
    printable(&(skipped > 0).then(|| "...".to_owned()).into_iter().chain(shown).join("\n"))
}
