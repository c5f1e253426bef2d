//! The argument GAME, the options that the games bring with them, and `gamesolve list`.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args};
use itertools::Itertools;

use super::command::program_name;
use super::diagnostic::Hinted;
use super::game_files::GameFiles;
use super::scratch::with_scratch_folder;
use super::solving::is_out_of_reach;
use crate::contest::{About, GameOption, Options};
use crate::entry::Entry;
use crate::report::text::columns;

const GAME: &str = "game";

/// The help names each game only if there are at most this many.
const FEW_GAMES: usize = 5;

/// An unknown name gets at most this many suggestions, each at least this similar to it.
const SUGGESTIONS: usize = 3;
const SIMILARITY: f64 = 0.75;

/// The first argument of every command that works on a game.
#[derive(Args)]
pub(super) struct GameArgument {
    #[arg(id = GAME, value_name = "GAME")]
    _name: String,
}

/// The game that the user named, with the settings that they gave it.
pub(super) struct Chosen<'a> {
    pub(super) entry: &'a Entry,
    pub(super) options: Options,
    /// The file that it was loaded from, if it is not one of the program's own.
    pub(super) file: Option<&'a Path>,
    /// Every game that the program offers.
    pub(super) all: &'a [Entry],
}

/// The game that the help is about: the only one, or the first that the command line names.
pub(super) fn shown(games: &[Entry]) -> Option<&Entry> {
    let called = |word: &str| games.iter().find(|game| game.about().is_called(word));
    games.iter().exactly_one().ok().or_else(|| env::args_os().find_map(|it| called(it.to_str()?)))
}

/// Lets a command that has a [`GameArgument`] take `games`, and their options. Its help has only those
/// of the game that is `shown`.
pub(super) fn offer(
    command: clap::Command,
    games: &[Entry],
    files: Option<&GameFiles>,
    shown: Option<&Entry>,
) -> clap::Command {
    if command.get_arguments().all(|argument| argument.get_id() != GAME) {
        return command;
    }
    let flag = |option: &GameOption| {
        let own =
            shown.and_then(|it| it.offered_options().iter().find(|own| own.name == option.name));
        let option = own.unwrap_or(option);
        let flag = Arg::new(option.name).long(option.name).help(option.help).hide(own.is_none());
        match option.is_flag() {
            true => flag.action(ArgAction::Set).num_args(0).default_missing_value("true"),
            false => flag.value_name(option.value_name),
        }
    };
    let names = Names(games.iter().map(|game| *game.about()).collect(), files.copied());
    let game = |argument: Arg| match (games, files) {
        ([only], None) => {
            argument.long(GAME).required(false).hide(true).default_value(only.about().name)
        }
        _ => {
            let file =
                files.map(|it| format!(", or a rules file such as my_game.{}", it.extension));
            let help = format!(
                "The game, by its name or its problem's number, as `list` shows them{}. Put it before \
                 --help for its own options",
                file.unwrap_or_default()
            );
            let argument = argument.help(help).value_parser(names.clone());
            argument.hide_possible_values(games.len() > FEW_GAMES)
        }
    };
    // Changing all arguments keeps their order, which gives the positional ones their places.
    command
        .mut_args(|argument| if argument.get_id() == GAME { game(argument) } else { argument })
        .args(offered_options(games).map(flag))
}

/// Accepts the name of one of these games or of such a file, and suggests the nearest ones for any other.
#[derive(Clone)]
struct Names(Vec<About>, Option<GameFiles>);

impl TypedValueParser for Names {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&Arg>,
        typed: &OsStr,
    ) -> Result<String, clap::Error> {
        let typed = typed.to_string_lossy();
        let is_file = self.1.is_some_and(|files| files.include(Path::new(&*typed)));
        if is_file || self.0.iter().any(|about| about.is_called(&typed)) {
            return Ok(typed.into_owned());
        }
        let nearest = self
            .nearest(&typed)
            .map(|it| format!("\n  {} ({})", it.name, it.full_title()))
            .join("");
        let advice =
            if nearest.is_empty() { nearest } else { format!(". The nearest are:{nearest}") };
        let file = self.1.map(|it| format!(" The name of a rules file ends in .{}.", it.extension));
        let message = format!(
            "no game is called {typed:?}{advice}\n\n`{} list` shows them all.{}\n",
            program_name(),
            file.unwrap_or_default()
        );
        Err(clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(command))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|it| PossibleValue::new(it.name).help(it.full_title()))))
    }
}

impl Names {
    fn nearest(&self, typed: &str) -> impl Iterator<Item = &About> {
        let similarity = |about: &About| {
            let names = about.names().into_iter().chain([about.title.to_owned()]);
            let each =
                names.map(|name| strsim::jaro_winkler(&name.to_lowercase(), &typed.to_lowercase()));
            each.fold(0.0, f64::max)
        };
        let near = self.0.iter().filter(|about| similarity(about) >= SIMILARITY);
        near.sorted_by(|one, other| similarity(other).total_cmp(&similarity(one))).take(SUGGESTIONS)
    }
}

/// Does `work` with the game that the command line names: one of `all`, or one of the `files`.
pub(super) fn with_chosen(
    all: &[Entry],
    files: Option<&GameFiles>,
    matches: &ArgMatches,
    work: &dyn Fn(&Chosen<'_>) -> Result<ExitCode>,
) -> Result<ExitCode> {
    let (_, matches) = matches.subcommand().context("there is no command")?;
    let name = matches.get_one::<String>(GAME).context("there is no game")?;
    let work_on = |entry: &Entry, file| {
        let value = |name| Some((name, matches.get_one::<String>(name)?.as_str()));
        let options = entry.options(offered_options(all).filter_map(|it| value(it.name)))?;
        work(&Chosen { entry, options, file, all })
    };
    if let Some(entry) = all.iter().find(|game| game.about().is_called(name)) {
        return work_on(entry, None);
    }
    let (files, path) = (files.context("no such game")?, Path::new(name));
    with_scratch_folder(|scratch, _| {
        let entry = files.open(path, scratch)?;
        work_on(&entry, Some(path)).map_err(|error| with_doubt(error, &entry))
    })
}

/// Adds what may be to blame, if `error` is that a loaded `game` has run out of time or memory.
fn with_doubt(error: Error, game: &Entry) -> Error {
    let is_too_large = error.downcast_ref().copied().is_some_and(is_out_of_reach);
    match game.0.as_loaded().and_then(|game| game.doubt()) {
        Some(hint) if is_too_large => Hinted { error, hint }.into(),
        _ => error,
    }
}

fn offered_options(games: &[Entry]) -> impl Iterator<Item = &'static GameOption> {
    games.iter().flat_map(Entry::offered_options).unique_by(|option| option.name)
}

/// Prints a line for each game.
pub(super) fn list(games: &[Entry]) -> io::Result<()> {
    let row = |about: &About| {
        [about.name, about.judge, about.number, about.topic, about.title].map(String::from).to_vec()
    };
    let headings = ["Game", "Judge", "Number", "Topic", "Title"];
    let table = columns(headings.into_iter(), games.iter().map(Entry::about).map(row), |_| false);
    writeln!(io::stdout(), "{}", table.trim_fmt())
}
