//! From the text of a rules file to a game in the list.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use contestkit::{About, Entry, Invalid, Returns, Signature};
use gamecore::{Control, Stopped};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use crate::engine::{Engine, Rules};
use crate::problem::Problem;
use crate::python::{Doubt, Python};
use crate::reference::Reference;
use crate::source::Source;

/// The rules may take very long on a case of the usual size for play, so a random one is smaller.
const SMALL_CASE: (usize, u32) = (4, 7);
const SMALL_NUMBER: usize = 15;

/// What a file defines.
#[derive(Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub(crate) struct Outline {
    input: Option<String>,
    method: Option<String>,
    reference: Option<String>,
    /// In seconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<f64>,
    /// The docstring.
    rules: String,
    functions: Vec<String>,
    /// Where each name of the top level is defined.
    lines: HashMap<String, usize>,
}

/// Like the games of a program's own list, the result lasts as long as the program.
pub(crate) fn load(path: &Path, text: &str, scratch: &Path) -> Result<Entry, Invalid> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let source = Box::leak(Box::new(Source { path: path.to_owned(), text }));
    let (doubt, control) = (Doubt::default(), Control::new());
    let explained = |stopped: Stopped| doubt.get().unwrap_or_else(|| stopped.to_string());
    let mut python = Python::start(source, &doubt, &control).map_err(explained)?;
    let outline: Outline = python.ask(&json!(["outline"]), &control)?;
    let signature = outline.signature(source)?;
    outline.check_functions(source, &signature)?;

    let about = outline.about(path, &signature);
    let signature = Box::leak(Box::new(signature));
    let reference = outline.reference.as_ref().map(|name| {
        let built = Reference::build(&path.with_file_name(name), signature, scratch);
        built.map_err(|cause| source.message(outline.line("REFERENCE"), &cause.to_string()))
    });
    let reference = reference.transpose()?;
    let rules = Box::leak(Box::new(Rules::new(source, outline, signature, doubt)));
    rules.put_back(Engine::new(rules, python, &control)?);
    Ok(Entry::loaded(Problem::new(about, rules, reference)))
}

impl Outline {
    /// Whether the file has the function with this `name`.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function == name)
    }

    /// The line where the file defines `name`.
    pub(crate) fn line(&self, name: &str) -> Option<usize> {
        self.lines.get(name).copied()
    }

    fn signature(&self, source: &Source) -> Result<Signature, Stopped> {
        let missing = "a rules file needs INPUT, such as: INPUT = \"n: 1..100\"";
        let input = self.input.clone().ok_or_else(|| source.mistake(None, missing))?.leak();
        let method = self.method.clone().map(|method| &*method.leak());
        let mut signature = Signature::from_notation(input, method).map_err(|error| {
            let setting = if Some(error.part) == method { "METHOD" } else { "INPUT" };
            let line = source.line_with(error.part, self.line(setting));
            source.mistake(line, &format!("in {setting}, {error}"))
        })?;
        signature.time_limit = self.time_limit.map(Duration::from_secs_f64);
        signature.memory_limit = self.memory_limit.map(|size| (size * f64::from(1 << 20)) as u64);
        Ok(signature)
    }

    /// Refuses a set of functions that is none of the three kinds of rules file.
    fn check_functions(&self, source: &Source, signature: &Signature) -> Result<(), Stopped> {
        let first_of = |names: &[&'static str]| names.iter().copied().find(|name| self.has(name));
        let is_a_number = signature.method.is_none()
            || matches!(signature.returns, Returns::Number | Returns::LongNumber);
        let (name, cause) = match (self.reference.is_some(), self.has("moves")) {
            (true, _) => match first_of(&["moves", "answer", "start", "end"]) {
                Some(name) => (name, format!("REFERENCE gives the answers, so `{name}` is not used")),
                None => return Ok(()),
            },
            (false, true) if !self.has("start") => {
                ("moves", "a file with `moves` needs `start`, which gives the first position".into())
            }
            (false, true) if !self.has("answer") && !is_a_number => (
                "METHOD",
                "a value is a number, so this needs `answer`, such as: def answer(value): return value > 0"
                    .into(),
            ),
            (false, true) => return Ok(()),
            (false, false) => match first_of(&["start", "end"]) {
                Some(name) => (name, format!("the file has `{name}`, but no `moves`")),
                None if self.has("answer") => return Ok(()),
                None => ("", "a rules file needs `moves`, `answer` or REFERENCE".into()),
            },
        };
        Err(source.mistake(self.line(name), &cause))
    }

    fn about(&self, path: &Path, signature: &Signature) -> About {
        let name = path.display().to_string().leak();
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned().leak();
        let paragraphs = self.rules.split("\n\n").map(|it| it.split_whitespace().join(" "));
        let (size, largest) = SMALL_CASE;
        let mut about = About::new(name, title)
            .with_rules(paragraphs.format("\n").to_string().leak())
            // The answers may name the players too, and Bob need not be the second there.
            .with_players("Player 1", "Player 2")
            .with_small_case(if signature.has_lists() { size } else { SMALL_NUMBER }, largest);
        // A solution of a method may use all that LeetCode supplies.
        about.judge = if signature.method.is_some() { "LeetCode" } else { "" };
        about
    }
}
