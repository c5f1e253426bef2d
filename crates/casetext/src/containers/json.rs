//! Cases in JSON.
//!
//! ```text
//! value = object | [object, …]                   one value, or one after another
//! object = {"piles": [2,7], "output": 9}          the arguments, beside any other keys
//!        | {"input": …, "expected": 9}            a text, a list, or an object as above
//!        | {"tests": [object, …]}                 as Competitive Companion and cph write it
//! ```

use std::fmt;

use itertools::Itertools;
use serde::de::{Deserializer as _, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::excerpt::Excerpt;
use super::{Outcome, refusal};
use crate::answers::answers_under;
use crate::cases::Cases;
use crate::error::{MAX_CASES, ReadError, Span, SyntaxError};
use crate::labels::{LabelKind, labels};
use crate::reader::Grammar;
use crate::signature::{Kind, Parameter};

/// The keys of a list of cases.
const LISTS: [&str; 5] = ["tests", "testcases", "test_cases", "cases", "examples"];

/// The keys of an answer. What a judge expects comes before what a program may have printed.
const ANSWERS: [&str; 6] =
    ["expected", "expected_output", "expectedOutput", "want", "answer", "output"];

/// Cases are looked for no deeper than this.
const DEEPEST: usize = 6;

/// Reads `text` if it starts as a JSON object does, or a list of them, and is meant as JSON.
pub(super) fn read(grammar: &Grammar<'_>, text: &str) -> Option<Outcome> {
    let json = unwrapped(text);
    let object = json.strip_prefix('[').unwrap_or(json).trim_start();
    object.strip_prefix('{')?.trim_start().strip_prefix('"')?;
    let mut walk = Walk { grammar, text, found: Cases::new(grammar.signature.parameters) };
    for value in Deserializer::from_str(json).into_iter::<&RawValue>() {
        let value = match value {
            Ok(value) if value.get().starts_with(['[', '{']) && value.get().contains('{') => value,
            _ if is_typed_by_hand(grammar, json) => return None,
            Ok(value) => value,
            Err(error) => return Some(Err(walk.invalid(json, &error))),
        };
        if let Err(error) = walk.value(value.get(), 0) {
            return Some(Err(error));
        }
    }
    Some(match walk.found.count() {
        0 => Err(walk.refuse(json.trim_end(), "every test in this JSON is empty")),
        _ => Ok(walk.found),
    })
}

/// Whether text that starts like JSON, and then is not, has only named arguments or labelled examples.
/// The reader takes those, and forgives a stray comma or a comment.
fn is_typed_by_hand(grammar: &Grammar<'_>, json: &str) -> bool {
    let pieces = json.split('"').tuple_windows();
    let keys = pieces.filter(|(_, after)| after.trim_start().starts_with(':')).map(|(key, _)| key);
    let is_argument = |key: &str| grammar.index_of(key).is_some();
    let holds_cases = |key| is_argument(key) || key == "input" || LISTS.contains(&key);
    keys.clone().all(is_argument)
        || !keys.clone().any(holds_cases) && labels(json).any(|it| it.kind == LabelKind::Input)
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
    grammar: &'a Grammar<'a>,
    text: &'a str,
    found: Cases,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a str, depth: usize) -> Result<(), ReadError> {
        if !value.starts_with(['[', '{']) || depth > DEEPEST {
            return Err(self.refuse(value, "expected a JSON object that holds a case"));
        }
        let members = members(value).map_err(|error| self.invalid(value, &error))?;
        if value.starts_with('[') {
            return members.iter().try_for_each(|item| self.value(item.value, depth + 1));
        }
        let is_argument =
            |member: &Member<'_>| self.grammar.index_of(member.key.trim_matches('"')).is_some();
        let (arguments, others): (Vec<_>, Vec<_>) = members.into_iter().partition(is_argument);
        let under = |keys: &'static [&str]| {
            let members = keys.iter().cartesian_product(&others);
            members.filter(|(key, member)| member.is(key)).map(|(_, member)| member.value)
        };

        let before = self.found.count();
        let unknown =
            others.iter().filter(|it| !ANSWERS.iter().any(|key| it.is(key))).collect_vec();
        let is_input = under(&["input"]).next().is_some();
        // A whole program's arguments have short names, which a tool's own keys may share.
        if !arguments.is_empty() && (self.grammar.signature.method.is_some() || !is_input) {
            self.add(&self.object_of(value, &arguments))?;
        } else if under(&LISTS).any(|list| list.starts_with('[')) {
            let mut lists = under(&LISTS).filter(|list| list.starts_with('['));
            return lists.try_for_each(|list| self.value(list, depth + 1));
        } else if is_input {
            under(&["input"]).try_for_each(|input| self.input(input, depth))?;
        } else if let ([only], [_]) = (&unknown[..], self.grammar.signature.parameters) {
            self.add(&self.object_of(value, std::slice::from_ref(only)))?;
        } else {
            let cause = format!(
                "this JSON object has none of the keys {}, input, tests",
                self.grammar.names()
            );
            return Err(self.refuse(value, cause));
        }
        let count = self.found.count() - before;
        if let Some(answer) = under(&ANSWERS).map(|it| self.content(it)).find(|it| !is_blank(it)) {
            let stated = answers_under(answer.text(), 0..answer.text().len(), 0..count);
            let is_answered = self.found.stated.last().is_some_and(|it| it.index >= before);
            if stated.iter().any(|it| it.is_clear() || !is_answered) {
                self.found
                    .stated
                    .truncate(self.found.stated.partition_point(|it| it.index < before));
                self.found.stated.extend(stated.into_iter().map(|it| answer.placed(it, before)));
            }
        }
        Ok(())
    }

    fn input(&mut self, input: &'a str, depth: usize) -> Result<(), ReadError> {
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
        let items = members(input).ok()?;
        let depth = input.chars().filter(|c| !c.is_whitespace()).take_while(|&c| c == '[').count();
        let is_the_only_argument = match self.grammar.signature.parameters {
            [Parameter { kind: Kind::Rows, .. }] => depth <= 2,
            [Parameter { kind: Kind::List | Kind::TextRows, .. }] => depth <= 1,
            _ => false,
        };
        (items.len() == self.grammar.signature.parameters.len() && !is_the_only_argument)
            .then_some(())?;
        let mut excerpt = Excerpt::new(self.text);
        for span in items.iter().map(|item| self.span(item.value)) {
            excerpt.copy(span.clone());
            excerpt.put("\n", span.end);
        }
        Some(excerpt)
    }

    fn add(&mut self, excerpt: &Excerpt<'_>) -> Result<(), ReadError> {
        excerpt.read_into(&mut self.found, |text| self.grammar.read(text))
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

    fn refuse(&self, slice: &str, cause: impl Into<String>) -> ReadError {
        refusal(&self.found, self.text, self.span(slice), cause)
    }

    /// The parser's complaint about `json`, at the character that it names.
    fn invalid(&self, json: &str, error: &serde_json::Error) -> ReadError {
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
        self.refuse(place, format!("this JSON cannot be read: {cause}"))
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

/// A value with its key in quotes. An array's items have an empty key.
struct Member<'a> {
    key: &'a str,
    value: &'a str,
}

impl Member<'_> {
    /// Whether the key is `name`, in any letter case.
    fn is(&self, name: &str) -> bool {
        self.key.trim_matches('"').eq_ignore_ascii_case(name)
    }
}

/// The members of `json`, which is one object or array, in order and with any repeats.
fn members(json: &str) -> serde_json::Result<Vec<Member<'_>>> {
    Deserializer::from_str(json).deserialize_any(Members)
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let member = |value: &'a RawValue| Member { key: "", value: value.get() };
        collect(|| Ok(items.next_element()?.map(member)))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let member = |(key, value): (&'a RawValue, &'a RawValue)| Member {
            key: key.get(),
            value: value.get(),
        };
        collect(|| Ok(entries.next_entry()?.map(member)))
    }
}

/// Stops at the limit of cases, so that a huge array is refused in little memory.
fn collect<'a, E: Error>(
    mut next: impl FnMut() -> Result<Option<Member<'a>>, E>,
) -> Result<Vec<Member<'a>>, E> {
    let mut members = Vec::new();
    while let Some(member) = next()? {
        if members.len() == MAX_CASES {
            return Err(E::custom(SyntaxError::TooManyCases));
        }
        members.push(member);
    }
    Ok(members)
}
