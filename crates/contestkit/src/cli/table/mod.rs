//! `gamesolve table`: the small cases, their period, and a guess at the formula.

mod display;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use casetext::Signature;
use clap::Args;
use gamecore::CancelToken;
use itertools::Itertools;
use patterns::{Example, Guess, Period};
use serde_json::json;

use super::diagnostic::{self, printable};
use super::game::{Chosen, GameArgument};
use super::survey::{Row, Survey, USUAL_CASES};
use crate::generate::smallest::candidate_count;
use crate::generate::{Recipe, Series};

/// The time for the table by default, and again for the cases that test a guess.
const USUAL_TIME: Duration = Duration::from_millis(1500);

/// The most cases and the longest time for a table whose limits the user has set.
const MOST_CASES: usize = 200_000;
const LONGEST_TIME: Duration = Duration::from_secs(30);

/// How many cases there are by default in a game of one number, and in a game without a judge.
const USUAL_NUMBERS: usize = 2000;
const USUAL_POSITIONS: usize = 40;

#[derive(Args)]
pub(super) struct Table {
    #[command(flatten)]
    game: GameArgument,

    /// Go up to this size, such as the length of a list [default: as far as a few seconds allow]
    #[arg(long)]
    size: Option<usize>,

    /// Go up to this number
    #[arg(long, value_name = "N")]
    max_value: Option<u32>,

    /// Print one JSON object with all the cases, the period and the guess
    #[arg(long)]
    json: bool,
}

/// All that the command has found.
struct Findings<'a> {
    signature: &'a Signature,
    survey: Survey,
    period: Option<Repetition>,
    guess: Option<Guess>,
    /// How many cases there were beside those of the survey.
    further: usize,
}

/// How a game of one number repeats.
#[derive(Clone, Copy)]
struct Repetition {
    length: usize,
    /// The number from which it does.
    from: i64,
    /// Whether the Grundy values repeat, and not only the answers.
    is_of_grundy_values: bool,
}

impl Table {
    pub(super) fn run(&self, game: &Chosen<'_>) -> Result<ExitCode> {
        let (entry, signature, never) = (game.entry, game.entry.signature(), &CancelToken::new());
        let recipe = self.recipe(game);
        // If the user's limits leave too many cases, the table is only a few times the usual one.
        let is_whole =
            self.has_limits() && candidate_count(signature, &recipe) <= MOST_CASES as u64;
        let budget @ (_, time) = self.budget(signature, is_whole);
        let mut survey = Survey::of(entry, &recipe, budget, never)?;
        if survey.rows.is_empty() {
            // If the game can say why it has no case, this does.
            Series::new(entry, recipe)?.case(0)?;
        }
        ensure!(!survey.rows.is_empty(), "none of the smallest cases is valid");
        if self.has_limits() && (survey.is_cut_short || !is_whole) {
            diagnostic::warn(&format!(
                "there is time for only the {} smallest cases: for all, give a lower --size and --max-value",
                survey.rows.len()
            ));
        }
        add_grundy_values(&mut survey.rows, time);
        let further = match signature.has_judge() && game.options == Default::default() {
            true => survey.further(entry, time.min(2 * USUAL_TIME), never)?,
            false => Vec::new(),
        };
        let findings = Findings {
            signature,
            period: period(signature, &survey.rows, further.iter().flatten()),
            guess: guess(signature, &survey, &further),
            further: further.iter().map(Vec::len).sum(),
            survey,
        };
        let text = if self.json { findings.json() } else { printable(&findings.text(is_whole)) };
        writeln!(io::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }

    fn has_limits(&self) -> bool {
        self.size.is_some() || self.max_value.is_some()
    }

    fn recipe(&self, game: &Chosen<'_>) -> Recipe {
        let (signature, sizes) = (game.entry.signature(), game.entry.sizes());
        let mut recipe = Recipe { options: game.options.clone(), ..Recipe::new(1, 1) };
        if signature.has_judge() && !signature.has_lists() {
            // Here a size is a number, and the table is as wide as it is long.
            recipe.max_value =
                self.max_value.or(self.size.map(|it| it.try_into().unwrap_or(u32::MAX)));
            recipe.max_size = self.size.map(|size| size.clamp(*sizes.start(), *sizes.end()));
        } else {
            let size = self.size.or((!signature.has_judge()).then_some(2));
            recipe.max_size = size.map(|size| size.clamp(*sizes.start(), *sizes.end()));
            recipe.max_value = self.max_value;
        }
        recipe
    }

    /// The most cases, and the time for them.
    fn budget(&self, signature: &Signature, is_whole: bool) -> (usize, Duration) {
        match signature {
            _ if is_whole => (MOST_CASES, LONGEST_TIME),
            _ if self.has_limits() && signature.has_lists() => (4 * USUAL_CASES, 4 * USUAL_TIME),
            _ if self.has_limits() => (MOST_CASES, LONGEST_TIME),
            signature if !signature.has_judge() => (USUAL_POSITIONS, USUAL_TIME),
            signature if is_one_number(signature) => (USUAL_NUMBERS, USUAL_TIME),
            _ => (USUAL_CASES, USUAL_TIME),
        }
    }
}

fn is_one_number(signature: &Signature) -> bool {
    signature.parameters.len() == 1 && !signature.has_lists()
}

/// A game in Rust is asked for its Grundy values apart from its answers. The table ends where the `time`
/// for that does.
fn add_grundy_values(rows: &mut Vec<Row>, time: Duration) {
    let started = Instant::now();
    rows.retain_mut(|Row { case, solved }| {
        let is_in_time = started.elapsed() < time;
        solved.grundy = solved.grundy.or_else(|| is_in_time.then(|| case.0.grundy_value())?);
        is_in_time
    });
}

fn guess(signature: &Signature, survey: &Survey, further: &[Vec<Row>]) -> Option<Guess> {
    let mut small = examples(&survey.rows);
    let mut larger = further.iter().map(|rows| examples(rows)).collect_vec();
    // If the rules have reached no further case, the end of the table must test the guess.
    if !survey.has_every_case && larger.iter().all(Vec::is_empty) {
        larger.push(small.split_off(small.len() * 2 / 3));
    }
    patterns::guess(signature, &small, &larger)
}

fn examples(rows: &[Row]) -> Vec<Example<'_>> {
    let each = rows.iter().map(|Row { case, solved }| Example {
        arguments: case.arguments(),
        answer: &solved.answer,
        grundy: solved.grundy.map(|nimber| nimber.0),
    });
    each.collect()
}

/// The period of a game of one number, unless one of the `further` cases breaks it.
fn period<'a>(
    signature: &Signature,
    rows: &'a [Row],
    further: impl Iterator<Item = &'a Row>,
) -> Option<Repetition> {
    let number = |row: &Row| row.case.arguments()[0].measure();
    is_one_number(signature).then_some(())?;
    let rows = rows.iter().sorted_by_key(|row| number(row)).collect_vec();
    let first = number(rows[0]);
    rows.iter().zip(first..).all(|(row, expected)| number(row) == expected).then_some(())?;
    let has_grundy = rows.iter().all(|row| row.solved.grundy.is_some());
    // The answers may repeat even where the Grundy values do not, as in a single heap of Nim.
    let further = further.collect_vec();
    [has_grundy, false].into_iter().dedup().find_map(|by_grundy| {
        let item = |row: &Row| match by_grundy {
            true => row.solved.grundy.map(|nimber| nimber.to_string()),
            false => Some(row.solved.answer.clone()),
        };
        let Period { length, from } =
            patterns::period(&rows.iter().map(|it| item(it)).collect_vec())?;
        let agrees = |row: &&Row| {
            let distance = usize::try_from(number(row) - first - from as i64).ok();
            distance
                .zip(item(row))
                .is_none_or(|(it, own)| Some(own) == item(rows[from + it % length]))
        };
        further.iter().all(agrees).then_some(Repetition {
            length,
            from: first + from as i64,
            is_of_grundy_values: by_grundy,
        })
    })
}

impl Findings<'_> {
    fn json(&self) -> String {
        let names = self.signature.parameters.iter().map(|it| it.name).pad_using(1, |_| "moves");
        let case = |Row { case, solved }: &Row| {
            let fields =
                names.clone().map(str::to_owned).zip(case.arguments().iter().map(|it| json!(it)));
            let mut object =
                json!({"fields": serde_json::Map::from_iter(fields), "answer": solved.answer});
            if let Some(nimber) = solved.grundy {
                object["grundy"] = nimber.0.into();
            }
            object
        };
        json!({
            "cases": self.survey.rows.iter().map(case).collect_vec(),
            "period": self.period.map(|it| json!({"length": it.length, "from": it.from})),
            "guess": self.guess.as_ref().map(|guess| &guess.python),
        })
        .to_string()
    }
}
