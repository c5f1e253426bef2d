//! `gamesolve play`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use gamecore::Player;
use itertools::Itertools;

use super::diagnostic::printable;
use super::game::{Chosen, GameArgument};
use super::input::{self, Room};
use super::progress::{Bar, with_own_bar};
use super::table::{self, BOLD};
use crate::case::Case;
use crate::play::{Match, PlayError, Side};
use crate::report::words::{self, Totals};
use crate::report::{Report, Turn};

const HELP: &str = "Type one move a line, or hint, undo, finish or quit.";

/// So many moves are listed at each turn.
const LISTED: usize = 16;

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    Alice,
    Bob,
    Both,
}

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    game: GameArgument,

    /// A file that holds the case [default: a small random one]
    file: Option<PathBuf>,

    /// Play this case of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    case: Option<usize>,

    /// Whose moves you make. Alice moves first
    #[arg(long = "as", value_name = "PLAYER", default_value = "alice", ignore_case = true)]
    seat: Seat,

    /// The same seed gives the same random case [default: a new one each time]
    #[arg(long, conflicts_with = "file")]
    seed: Option<u64>,

    #[command(flatten)]
    room: Room,
}

impl Play {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let case = self.case(game)?;
        let side = match self.seat {
            Seat::Alice => Side::One(Player::Alice),
            Seat::Bob => Side::One(Player::Bob),
            Seat::Both => Side::Both,
        };
        // The one long solve comes first, so that no bar stays on the screen during play.
        let bar = Arc::new(Bar::new("solving"));
        let explainer = case.explainer(&with_own_bar(self.room.control(), &bar))?;
        let contest = Match::new(explainer, side).map_err(unwrapped)?;
        drop(bar);

        let mut out = anstream::stdout();
        let about = game.entry.about();
        writeln!(out, "{BOLD}{}{BOLD:#}\n{}\n\n{case}\n\n{HELP}", about.title, about.rules)?;
        Dialogue { game: contest, out, told: 0 }.run(io::stdin().lock())?;
        Ok(ExitCode::SUCCESS)
    }

    fn case(&self, game: &Chosen<'_>) -> Result<Case> {
        let Some(path) = &self.file else {
            let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            return Ok(game.entry.random_case(seed, None, &game.options)?);
        };
        ensure!(
            path.as_os_str() != "-",
            "standard input carries your moves: put the case in a file"
        );
        match &input::select(input::read_cases(game, Some(path), false)?, self.case)?[..] {
            [(_, case)] => Ok(case.clone()),
            cases => bail!("play needs one case, and there are {}: add --case N", cases.len()),
        }
    }
}

/// A stopped solve keeps its own type, which its hint depends on.
fn unwrapped(error: PlayError) -> anyhow::Error {
    match error {
        PlayError::Stopped(stopped) => stopped.into(),
        other => other.into(),
    }
}

/// A game in the terminal.
struct Dialogue<'a, W> {
    game: Match<'a>,
    out: W,
    /// How many of the turns that were played the user has been told of.
    told: usize,
}

impl<W: Write> Dialogue<'_, W> {
    fn run(mut self, input: impl BufRead) -> Result<()> {
        let mut lines = input.split(b'\n');
        let mut has_moved = true;
        loop {
            self.tell_of_moves()?;
            let Some(turn) = self.game.turn() else { return self.review() };
            if has_moved {
                let totals = Totals::of(self.game.report())[self.told].sentence(self.game.report());
                writeln!(self.out, "\n{}", situation(turn, self.told, &totals))?;
            }
            write!(self.out, "> ")?;
            self.out.flush()?;
            let line = lines.next().transpose()?.unwrap_or(b"quit".to_vec());
            let line = input::decode(&line);
            if ["quit", "exit"].iter().any(|word| line.trim().eq_ignore_ascii_case(word)) {
                writeln!(self.out, "\nYou left the game.")?;
                return self.review();
            }
            has_moved = self.obey(line.trim())?;
        }
    }

    /// Does what the user typed, and says whether the position has changed.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let reply = match line.to_lowercase().as_str() {
            "" | "help" => HELP.to_owned(),
            "hint" => self.game.turn().map(hint).unwrap_or_default(),
            "finish" => {
                self.game.finish();
                return Ok(true);
            }
            "undo" if self.game.can_undo() => {
                self.game.undo().map_err(unwrapped)?;
                self.told = self.game.history().len();
                return Ok(true);
            }
            "undo" => "You have made no move to take back.".to_owned(),
            _ => match self.game.play(line) {
                Ok(()) => return Ok(true),
                Err(PlayError::Move(why)) => format!("That cannot be played: {why}."),
                Err(error) => return Err(unwrapped(error)),
            },
        };
        writeln!(self.out, "{}", printable(&reply))?;
        Ok(false)
    }

    fn tell_of_moves(&mut self) -> io::Result<()> {
        for turn in &self.game.history()[self.told..] {
            writeln!(self.out, "{}", words::account(turn))?;
        }
        self.told = self.game.history().len();
        Ok(())
    }

    /// The table of the moves that were made, both totals, and each mistake.
    fn review(&mut self) -> Result<()> {
        let report = Report { turns: self.game.history().to_vec(), ..self.game.report().clone() };
        if let Some(table) = table::coloured(&report) {
            writeln!(self.out, "\n{table}")?;
        }
        writeln!(self.out, "\n{}", Totals::of(&report)[report.turns.len()].sentence(&report))?;
        let verdict = match self.game.turn() {
            None => words::outcome(&report),
            Some(_) => report.answer_in_words(),
        };
        writeln!(self.out, "{BOLD}{verdict}{BOLD:#}")?;
        for (_, mistake) in words::mistakes(&report) {
            writeln!(self.out, "{mistake}")?;
        }
        if let Some(praise) = words::praise(&report) {
            writeln!(self.out, "{praise}")?;
        }
        Ok(())
    }
}

/// The turn with this index as the mover sees it, with its moves in the game's own order.
fn situation(turn: &Turn, index: usize, totals: &str) -> String {
    let mover = turn.player.map_or(String::new(), |player| format!(", as {player}"));
    let position = turn.position.iter().map(|position| format!("{position}\n")).join("");
    let moves = turn.options.iter().sorted_by_key(|option| option.place).take(LISTED);
    let moves = moves.map(|it| format!("{} [{}]", it.caption.label, it.scored)).join(", ");
    let more = if turn.options.len() > LISTED { " and more" } else { "" };
    format!(
        "{BOLD}Turn {}: your move{mover}.{BOLD:#} {totals}\n{position}Moves, with what each scores: \
         {moves}{more}",
        index + 1
    )
}

fn hint(turn: &Turn) -> String {
    let best = turn.best();
    let value = best.value.map(|value| format!(" With it the game comes to {value}."));
    format!("The best move is {}.{}", best.caption.label, value.unwrap_or_default())
}
