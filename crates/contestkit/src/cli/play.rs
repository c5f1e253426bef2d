//! `gamesolve play`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::Args;
use gamecore::Player;
use itertools::{Itertools, chain};

use super::diagnostic::printable;
use super::explain::{BOLD, coloured_table};
use super::game::{Chosen, GameArgument};
use super::input::{self, CaseFile, Room};
use super::progress::{Bar, with_shared_bar};
use crate::case::Case;
use crate::contest::{About, Winner};
use crate::play::{Match, PlayError, Side};
use crate::report::{Alternative, Report, Totals, Turn, natural_order, text, words};

const HELP: &str = "Type one move a line, or hint, undo, finish or quit.";

/// This many moves are listed at each turn.
const LISTED: usize = 16;

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    game: GameArgument,

    /// A file that holds the case, since standard input holds your moves [default: a small random one, or a board game's start]
    file: Option<PathBuf>,

    /// Play this case of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    case: Option<usize>,

    /// Whose moves you make: first, second, both, or a player's name such as bob
    #[arg(long = "as", value_name = "PLAYER", default_value = "first")]
    seat: String,

    /// The same seed gives the same random case [default: a new one each time]
    #[arg(long, conflicts_with = "file")]
    seed: Option<u64>,

    #[command(flatten)]
    room: Room,
}

impl Play {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let (side, case) = (self.side(game.entry.about())?, self.case(game)?);
        let bar = Arc::new(Bar::new("solving"));
        let control = with_shared_bar(self.room.control(), Arc::clone(&bar));
        let contest =
            bar.during(|| Match::new(case.explainer(&control)?, side)).map_err(unwrapped)?;

        let mut out = anstream::stdout();
        let about = game.entry.about();
        writeln!(out, "{BOLD}{}{BOLD:#}\n{}\n\n{case}\n\n{HELP}", about.full_title(), about.rules)?;
        Dialogue { game: contest, bar, out, told: 0 }.run(io::stdin().lock())?;
        Ok(ExitCode::SUCCESS)
    }

    fn side(&self, about: &About) -> Result<Side> {
        let [first, second] = about.players;
        let is_any = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(&self.seat));
        Ok(if is_any(&[first]) || is_any(&["first", "alice"]) && !is_any(&[second]) {
            Side::One(Player::Alice)
        } else if is_any(&[second, "second", "bob"]) {
            Side::One(Player::Bob)
        } else if is_any(&["both"]) {
            Side::Both
        } else {
            bail!("--as takes {first}, {second} or both, and not {:?}", self.seat)
        })
    }

    fn case(&self, game: &Chosen<'_>) -> Result<Case> {
        let Some(path) = &self.file else {
            if !game.entry.signature().has_judge() && self.seed.is_none() {
                return Ok(game.entry.read("", &game.options)?.cases.swap_remove(0));
            }
            let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            return Ok(game.entry.random_case(seed, None, &game.options)?);
        };
        ensure!(
            path.as_os_str() != "-",
            "standard input carries your moves: put the case in a file"
        );
        let file = CaseFile::read(game, Some(path), false)?;
        let selected = file.select(self.case)?;
        let count = selected.len();
        ensure!(count == 1, "play needs one case, and there are {count}: add --case N");
        Ok(file.case(selected.start))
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
    /// A move that leaves the best line may need a long search.
    bar: Arc<Bar>,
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
                writeln!(self.out, "\n{}", situation(self.game.report(), turn, self.told))?;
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
                self.bar.during(|| self.game.undo()).map_err(unwrapped)?;
                self.told = self.game.history().len();
                return Ok(true);
            }
            "undo" => "You have made no move to take back.".to_owned(),
            _ => match self.bar.during(|| self.game.play(line)) {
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
            writeln!(self.out, "{}", words::account(&self.game.report().about, turn))?;
        }
        self.told = self.game.history().len();
        Ok(())
    }

    /// The table of the moves that were made, both totals, and each mistake.
    fn review(&mut self) -> Result<()> {
        let report = Report { turns: self.game.history().to_vec(), ..self.game.report().clone() };
        if let Some(table) = coloured_table(&report) {
            writeln!(self.out, "\n{table}")?;
        }
        let board = text::last_board(&report).filter(|_| self.game.turn().is_none());
        let totals = Totals::of(&report)[report.turns.len()].sentence(&report);
        writeln!(self.out)?;
        for part in chain!(board, [totals]).filter(|part| !part.is_empty()) {
            writeln!(self.out, "{part}")?;
        }
        let verdict = match self.game.turn() {
            None => words::outcome(&report),
            Some(_) => self.game.report().answer_in_words(),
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

/// The turn with this index as the mover sees it, with its moves in the order of their labels.
fn situation(report: &Report, turn: &Turn, index: usize) -> String {
    let (about, number) = (&report.about, report.number_of(index));
    let totals = Totals::of(report)[index].sentence(report);
    let mover = turn.player.map_or(String::new(), |it| format!(", as {}", about.name_of(it)));
    let heading = format!("{BOLD}Turn {number}: your move{mover}.{BOLD:#} {totals}");
    let lines = chain!(words::aim(report, index), turn.position.clone());
    let position = lines.map(|line| line + "\n").join("");
    let has_points = about.winner != Winner::AtEnd;
    let name = |Alternative { caption, scored, .. }: &Alternative| match has_points {
        true => format!("{} [{scored}]", caption.label),
        false => caption.label.clone(),
    };
    let moves = turn
        .options
        .iter()
        .sorted_by_cached_key(|option| natural_order(&option.caption.label))
        .take(LISTED)
        .map(name)
        .join(", ");
    let lead = if has_points { "Moves, with what each scores" } else { "Moves" };
    let more = if turn.options.len() > LISTED { " and more" } else { "" };
    format!("{}\n{position}{lead}: {moves}{more}", heading.trim_end())
}

fn hint(turn: &Turn) -> String {
    let best = turn.best();
    let value = best.value.map(|value| format!(" With it the game comes to {value}."));
    let worth = best.worth().map(|worth| format!(" It {worth}.")).or(value);
    let reason = best.reason.iter().map(|reason| format!(" {reason}")).join("");
    format!("The best move is {}.{}{reason}", best.caption.label, worth.unwrap_or_default())
}
