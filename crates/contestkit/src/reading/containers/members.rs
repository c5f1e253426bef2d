//! The members of a JSON object or array as slices of the text, in order and with any repeats.

use std::fmt;

use gamecore::text::{MAX_CASES, SyntaxError};
use serde::de::{Deserializer as _, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

/// A value with its key in quotes. An array's items have an empty key.
pub(super) struct Member<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

impl Member<'_> {
    /// Whether the key is `name`, in any letter case.
    pub(super) fn is(&self, name: &str) -> bool {
        self.key.trim_matches('"').eq_ignore_ascii_case(name)
    }
}

/// The members of `json`, which is one object or array.
pub(super) fn members(json: &str) -> serde_json::Result<Vec<Member<'_>>> {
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
