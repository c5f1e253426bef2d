//! `gamesolve about`

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;

use super::diagnostic::printable;
use super::explain::BOLD;
use super::game::{Chosen, GameArgument};
use crate::facts::Fact;

#[derive(Args)]
pub(super) struct About {
    #[command(flatten)]
    game: GameArgument,

    /// Add a nudge of one sentence
    #[arg(long)]
    hint: bool,

    /// Add the insight, the recurrence or formula, why it is right, and its cost
    #[arg(long)]
    method: bool,
}

impl About {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let about = game.entry.about();
        let title = format!("{BOLD}{}{BOLD:#}\n{}", printable(&about.full_title()), about.link);
        let mut parts = vec![title.trim_end().to_owned(), printable(about.rules)];
        parts.push(game.entry.facts().iter().map(fact).join("\n"));
        let options = game.entry.offered_options().iter();
        let options =
            options.map(|option| format!("--{}: {}", option.name, option.help)).join("\n");
        parts.extend((!options.is_empty()).then(|| under("Options", &options)));
        if self.hint || self.method {
            let unknown = "this game states no method: `table` may find its pattern";
            let method = about.method.context(unknown)?;
            parts.extend(self.hint.then(|| beside("Hint", method.hint)));
            if self.method {
                parts.push(beside("The insight", method.insight));
                parts.push(under("The formula", method.formula));
                parts.push(beside("Why it is right", method.why));
                parts.push(beside("The cost", method.cost));
            }
        }
        let text = parts.iter().filter(|part| !part.is_empty()).join("\n\n");
        writeln!(anstream::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }
}

fn fact(Fact { heading, text, .. }: &Fact) -> String {
    if text.contains('\n') { under(heading, text) } else { beside(heading, text) }
}

fn beside(heading: &str, text: &str) -> String {
    format!("{BOLD}{heading}:{BOLD:#} {text}")
}

fn under(heading: &str, text: &str) -> String {
    format!("{BOLD}{heading}:{BOLD:#}\n    {}", text.lines().format("\n    "))
}
