//! JSON with more in it than a case's arguments.
//!
//! ```text
//! value = object | [object, …]                   one value, or one after another
//! object = {"piles": [2,7], "output": 9}          the arguments, beside any other keys
//!        | {"input": …, "expected": 9}            a text, a list, or an object as above
//!        | {"tests": [object, …]}                 as Competitive Companion and cph write it
//! ```

use gamecore::text::Span;
use itertools::Itertools;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::members::{Member, members};
use crate::contest::{Invalid, Kind};
use crate::entry::Refusal;
use crate::reading::collector::{Collected, Game, Outcome, refusal};
use crate::reading::excerpt::Excerpt;
use crate::reading::stated::claims;

/// The keys of a list of cases.
const LISTS: [&str; 5] = ["tests", "testcases", "test_cases", "cases", "examples"];

/// The keys of an answer. What a judge expects comes before what a program may have printed.
const ANSWERS: [&str; 6] =
    ["expected", "expected_output", "expectedOutput", "want", "answer", "output"];

/// Cases are looked for no deeper than this.
const DEEPEST: usize = 6;

/// What a text that starts as JSON turns out to be.
pub(in crate::reading) enum Json {
    /// JSON in a known layout.
    Cases(Outcome),
    /// Not valid JSON, or JSON with no case in a known place.
    Doubtful(Refusal),
}

/// Reads `text` if it starts as a JSON object does, or a list of them.
pub(in crate::reading) fn read(game: Game<'_>, text: &str) -> Option<Json> {
    let json = unwrapped(text);
    let object = json.strip_prefix('[').unwrap_or(json).trim_start();
    object.strip_prefix('{')?.trim_start().strip_prefix('"')?;

    let mut walk = Walk { game, text, found: Collected::default() };
    for value in Deserializer::from_str(json).into_iter::<&RawValue>() {
        let value = value.map_err(|error| walk.invalid(json, &error));
        if let Err(end) = value.and_then(|value| walk.value(value.get(), 0)) {
            return Some(end);
        }
    }
    if walk.found.cases.is_empty() {
        return Some(walk.doubt(json.trim_end(), "every test in this JSON is empty"));
    }
    Some(Json::Cases(Ok(walk.found)))
}

/// `text` without the comment lines above it, and without a Markdown fence around it.
fn unwrapped(text: &str) -> &str {
    let mut rest = text.trim_start_matches('\u{FEFF}').trim();
    while let Some((line, below)) = rest.split_once(['\n', '\r'])
        && ["//", "#", "```"].iter().any(|mark| line.starts_with(mark))
        && !line.contains(['[', '{'])
    {
        rest = below.trim_start();
    }
    rest.strip_suffix("```").unwrap_or(rest)
}

/// A walk through the JSON. A value is passed on as its own slice of the text.
struct Walk<'a> {
    game: Game<'a>,
    text: &'a str,
    found: Collected,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a str, depth: usize) -> Result<(), Json> {
        if !value.starts_with(['[', '{']) || depth > DEEPEST {
            return Err(self.doubt(value, "expected a JSON object that holds a case"));
        }
        let members = members(value).map_err(|error| self.invalid(value, &error))?;
        if value.starts_with('[') {
            return members.iter().try_for_each(|item| self.value(item.value, depth + 1));
        }
        // A whole program's input has no named arguments.
        let signature = self.game.entry.signature();
        let named = if signature.method.is_some() { signature.parameters } else { &[] };
        let names = named.iter().map(|parameter| parameter.name);
        let (arguments, others): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|member| names.clone().any(|name| member.is(name)));
        let under = |keys: &'static [&str]| {
            let members = keys.iter().cartesian_product(&others);
            members.filter(|(key, member)| member.is(key)).map(|(_, member)| member.value)
        };

        let before = self.found.cases.len();
        if !arguments.is_empty() {
            self.add(&self.object_of(value, &arguments))?;
        } else if under(&LISTS).any(|list| list.starts_with('[')) {
            let mut lists = under(&LISTS).filter(|list| list.starts_with('['));
            return lists.try_for_each(|list| self.value(list, depth + 1));
        } else if under(&["input"]).next().is_some() {
            under(&["input"]).try_for_each(|input| self.input(input, depth))?;
        } else {
            let keys = names.chain(["input", "tests"]).format(", ");
            let cause = format!("this JSON object has none of the keys {keys}");
            return Err(self.doubt(value, cause));
        }
        let count = self.found.cases.len() - before;
        if let Some(answer) = under(&ANSWERS).map(|it| self.content(it)).find(|it| !is_blank(it)) {
            let mut claims = claims(answer.text(), 0..answer.text().len(), count);
            claims.iter_mut().for_each(|it| it.at = answer.origin(&(it.at..it.at)).start);
            self.found.claim(claims);
        }
        Ok(())
    }

    fn input(&mut self, input: &'a str, depth: usize) -> Result<(), Json> {
        if input.starts_with('{') {
            return self.value(input, depth + 1);
        }
        if let Some(arguments) = self.argument_list(input) {
            return self.add(&arguments);
        }
        // An editor saves a test that is yet to be typed.
        let content = self.content(input);
        if is_blank(&content) { Ok(()) } else { self.add(&content) }
    }

    /// The items of `input` on a line each, if it is a list of the arguments and not one of them.
    fn argument_list(&self, input: &str) -> Option<Excerpt<'a>> {
        let (parameters, items) = (self.game.entry.signature().parameters, members(input).ok()?);
        let is_nested = |item: &Member<'_>| item.value.starts_with('[');
        let is_ambiguous = match parameters {
            [only] => !matches!(only.kind, Kind::List { .. }) || !items.iter().all(is_nested),
            _ => false,
        };
        (items.len() == parameters.len() && !is_ambiguous).then_some(())?;
        let mut excerpt = Excerpt::new(self.text);
        for span in items.iter().map(|item| self.span(item.value)) {
            excerpt.copy(span.clone());
            excerpt.put("\n", span.end);
        }
        Some(excerpt)
    }

    fn add(&mut self, excerpt: &Excerpt<'_>) -> Result<(), Json> {
        let added = self.found.add(excerpt, self.game.read(excerpt.text()));
        added.map_err(|refusal| Json::Cases(Err(refusal)))
    }

    /// `object` with no members but these.
    fn object_of(&self, object: &str, members: &[Member<'_>]) -> Excerpt<'a> {
        let (mut excerpt, whole) = (Excerpt::new(self.text), self.span(object));
        excerpt.put("{", whole.start);
        for Member { key, value } in members {
            let (key, value) = (self.span(key), self.span(value));
            excerpt.copy(key.start..value.end);
            excerpt.put(",", value.end);
        }
        excerpt.put("}", whole.end - 1);
        excerpt
    }

    /// What a string says, or any other value as it is written.
    fn content(&self, value: &str) -> Excerpt<'a> {
        let Ok(decoded) = serde_json::from_str::<String>(value) else {
            return Excerpt::of(self.text, self.span(value));
        };
        let mut excerpt = Excerpt::new(self.text);
        excerpt.put_decoded(&decoded, self.span(value).start + 1, escape_len);
        excerpt
    }

    /// The place of `slice`, which is a part of the text.
    fn span(&self, slice: &str) -> Span {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + slice.len()
    }

    fn doubt(&self, slice: &str, cause: impl Into<Invalid>) -> Json {
        Json::Doubtful(refusal(self.text, self.found.cases.len() + 1, self.span(slice), cause))
    }

    /// The parser's complaint about `json`, at the character that it names.
    fn invalid(&self, json: &str, error: &serde_json::Error) -> Json {
        let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
        let passed = lines_before.map(str::len).sum::<usize>() + error.column();
        let last = json.char_indices().take_while(|&(at, _)| at < passed).last();
        let place = last.map_or(&json[..0], |(at, c)| &json[at..at + c.len_utf8()]);
        let message = error.to_string();
        let before = &json[..last.map_or(0, |(at, _)| at)];
        let cause = if matches!(place, "}" | "]") && before.trim_end().ends_with(',') {
            "a comma stands before this closing bracket"
        } else {
            message.split(" at line ").next().unwrap_or_default()
        };
        self.doubt(place, format!("this JSON cannot be read: {cause}"))
    }
}

fn is_blank(content: &Excerpt<'_>) -> bool {
    matches!(content.text().trim(), "" | "null")
}

/// The length of the escape that starts `text`.
fn escape_len(text: &str) -> Option<usize> {
    Some(match text.strip_prefix('\\')?.as_bytes() {
        // A character past the first plane is written as two halves.
        [b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B', ..] => 12,
        [b'u', ..] => 6,
        _ => 2,
    })
}
