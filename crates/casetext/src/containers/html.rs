//! HTML, as in the README that LeetHub commits beside a solution, or a saved page.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::excerpt::Excerpt;
use crate::reader::tokens::is_type;

/// The tags that do not break a line. Every other tag does, so that two numbers never join.
const INLINE: [&str; 13] =
    ["a", "b", "code", "em", "font", "i", "kbd", "mark", "samp", "span", "strong", "tt", "u"];

/// The tags whose content a browser does not show.
const HIDDEN: [&str; 3] = ["script", "style", "title"];

/// No entity is longer.
const LONGEST_ENTITY: usize = 33;

/// What stands in for a `<` that starts no tag, while the HTML is parsed.
const LESS_THAN: &str = "\u{1}";

/// The text that a browser shows for `source`, with its line ends kept, if it has tags or entities.
pub(super) fn text_of(source: &str) -> Option<Excerpt<'_>> {
    let marks = ["</", "<br", "<BR", "<pre", "<p>", "&nbsp;", "&quot;", "&#"];
    marks.iter().find(|mark| source.contains(*mark))?;

    let (mut shown, mut is_hidden) = (Excerpt::new(source), false);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        let (name, opens) = match event {
            CallbackEvent::String { value } if !is_hidden => {
                let decoded = String::from_utf8_lossy(value).replace(LESS_THAN, "<");
                shown.put_decoded(&decoded, span.start, escape_len);
                return None::<()>;
            }
            CallbackEvent::OpenStartTag { name } => (name, true),
            CallbackEvent::EndTag { name } => (name, false),
            _ => return None,
        };
        let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.as_bytes() == name);
        is_hidden = opens && is_among(&HIDDEN);
        let mark = match name {
            // `10<sup>4</sup>` must not become 104.
            b"sup" | b"sub" if opens => "^",
            b"td" | b"th" if !opens => "\t",
            b"sup" | b"sub" | b"td" | b"th" => "",
            _ if is_among(&INLINE) => "",
            _ => "\n",
        };
        shown.put(mark, span.start);
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(&with_code_protected(source), emitter).for_each(drop);
    Some(shown)
}

/// `source` with [`LESS_THAN`] for each `<` of code, as in `i<n;` or `vector<int>`. Markdown and
/// source files mix such code with tags, and a browser would hide all up to the next `>`.
fn with_code_protected(source: &str) -> String {
    let mut protected = source.to_owned();
    for (at, _) in source.match_indices('<') {
        let inside = &source[at + 1..];
        let rest = after_name(inside);
        let name = &inside[..inside.len() - rest.len()];
        let follows_word = source[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
        let is_tag = if rest.trim_start().starts_with('>') || rest.trim_start().starts_with("/>") {
            !is_type(name)
        } else {
            let has_attribute = after_name(rest.trim_start()).starts_with('=');
            rest.starts_with(char::is_whitespace) && (has_attribute || !follows_word)
        };
        if name.starts_with(char::is_alphabetic) && !is_tag {
            protected.replace_range(at..=at, LESS_THAN);
        }
    }
    protected
}

/// Passes the name of a tag or of an attribute.
fn after_name(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-:".contains(c))
}

/// The length of the entity or the Windows line end that starts `text`.
fn escape_len(text: &str) -> Option<usize> {
    if text.starts_with("\r\n") {
        return Some(2);
    }
    let name = text.strip_prefix('&')?.bytes().take(LONGEST_ENTITY);
    let len = name.take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#').count();
    text[1 + len..].starts_with(';').then_some(len + 2)
}
