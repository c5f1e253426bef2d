//! HTML, as in the README that LeetHub commits beside a solution, or a saved page.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use crate::reading::excerpt::Excerpt;

/// The tags that do not break a line. Every other tag does, so that two numbers never join.
const INLINE: [&str; 13] =
    ["a", "b", "code", "em", "font", "i", "kbd", "mark", "samp", "span", "strong", "tt", "u"];

/// The tags whose content a browser does not show.
const HIDDEN: [&str; 3] = ["script", "style", "title"];

/// No entity is longer.
const LONGEST_ENTITY: usize = 33;

/// The text that a browser shows for `source`, with its line ends kept.
pub(in crate::reading) fn text_of(source: &str) -> Option<Excerpt<'_>> {
    let marks = ["</", "<br", "<BR", "<pre", "<p>", "&nbsp;", "&quot;", "&#"];
    marks.iter().find(|mark| source.contains(*mark))?;

    let (mut shown, mut is_hidden) = (Excerpt::new(source), false);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        let (name, opens) = match event {
            CallbackEvent::String { value } if !is_hidden => {
                shown.put_decoded(&String::from_utf8_lossy(value), span.start, escape_len);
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
            b"sup" | b"sub" => {
                if opens {
                    "^"
                } else {
                    ""
                }
            }
            b"td" | b"th" => {
                if opens {
                    ""
                } else {
                    "\t"
                }
            }
            _ if is_among(&INLINE) => "",
            _ => "\n",
        };
        shown.put(mark, span.start);
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(source, emitter).for_each(drop);
    Some(shown)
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
