//! The argument GAME, and the options that the games bring with them.

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, Args};
use itertools::Itertools;

use crate::contest::{GameOption, Options};
use crate::entry::Entry;

const GAME: &str = "game";

/// The first argument of every command that works on a game.
#[derive(Args)]
pub(super) struct GameArgument {
    /// The game, by its name or its problem's number
    #[arg(id = GAME, value_name = "GAME", ignore_case = true)]
    _name: String,
}

/// The game that the user named, with the settings that they gave it.
pub(super) struct Chosen<'a> {
    pub(super) entry: &'a Entry,
    pub(super) options: Options,
    /// Every game that the program offers.
    pub(super) all: &'a [Entry],
}

/// Lets a command that has a [`GameArgument`] take `games`, and their options.
pub(super) fn offer(command: clap::Command, games: &[Entry]) -> clap::Command {
    if command.get_arguments().all(|argument| argument.get_id() != GAME) {
        return command;
    }
    let names = games.iter().map(Entry::about).map(|about| {
        PossibleValue::new(about.name).aliases(about.aliases.iter().copied()).help(about.title)
    });
    let flag = |option: &GameOption| {
        Arg::new(option.name).long(option.name).value_name(option.value_name).help(option.help)
    };
    // Changing all arguments keeps their order, which gives the positional ones their places.
    let parser = PossibleValuesParser::new(names);
    command
        .mut_args(|it| if it.get_id() == GAME { it.value_parser(parser.clone()) } else { it })
        .args(offered_options(games).map(flag))
}

impl<'a> Chosen<'a> {
    pub(super) fn from_matches(all: &'a [Entry], matches: &ArgMatches) -> Result<Self> {
        let (_, matches) = matches.subcommand().context("there is no command")?;
        let name = matches.get_one::<String>(GAME).context("there is no game")?;
        let entry = all.iter().find(|game| game.about().is_called(name)).context("no such game")?;
        let value = |name| Some((name, matches.get_one::<String>(name)?.as_str()));
        let options =
            entry.options(offered_options(all).filter_map(|option| value(option.name)))?;
        Ok(Self { entry, options, all })
    }
}

fn offered_options(games: &[Entry]) -> impl Iterator<Item = &'static GameOption> {
    games.iter().flat_map(Entry::offered_options).unique_by(|option| option.name)
}
