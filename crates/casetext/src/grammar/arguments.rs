//! Named arguments: `kx = 1, ky = 2` as in a statement, or a JSON object.

use super::reader::Reader;
use crate::error::{Fault, SyntaxError};
use crate::tokens::token::Kind;

impl<E: From<SyntaxError>> Reader<'_, E> {
    /// Reads each of the game's arguments once, in any order and letter case.
    ///
    /// `value` is called with an argument's name, and reads what is assigned to it.
    ///
    /// # Errors
    /// If a name is unknown, repeated or missing, or `value` fails.
    pub fn arguments(
        &mut self,
        mut value: impl FnMut(&mut Self, &'static str) -> Result<(), Fault<E>>,
    ) -> Result<(), Fault<E>> {
        let open = self.peek();
        let is_object = self.eat(Kind::Open('}'));
        let mut missing = self.vocabulary.names.to_vec();
        while let Some(&wanted) = missing.first() {
            let so_far = self.span_from(&open.span);
            self.skip_separators();
            if matches!(self.peek().kind, Kind::End | Kind::Close(_)) {
                return Err(Fault::new(so_far, SyntaxError::MissingName { name: wanted }));
            }
            let span = self.span_ahead();
            let name = self.name()?;
            if !missing.contains(&name) {
                return Err(Fault::new(span, SyntaxError::RepeatedName { name }));
            }
            missing.retain(|&other| other != name);
            value(self, name)?;
        }
        if is_object {
            self.skip_separators();
            if !self.closes(&open, '}')? {
                let span = self.span_ahead();
                return Err(Fault::new(span, SyntaxError::RepeatedName { name: self.name()? }));
            }
        }
        Ok(())
    }

    /// Reads a name and its `=`, up to the value.
    pub(crate) fn name(&mut self) -> Result<&'static str, Fault<E>> {
        let word = self.peek();
        if word.kind != Kind::Word {
            return Err(self.unexpected("the name of an argument"));
        }
        let written = &self.text[word.span.clone()].trim_end_matches("[]");
        let Some(name) =
            self.vocabulary.names.iter().find(|name| name.eq_ignore_ascii_case(written))
        else {
            let found = format!("`{}`", self.quote(&word.span));
            return Err(Fault::new(
                word.span,
                SyntaxError::UnknownName { found, names: self.vocabulary.names },
            ));
        };
        self.at = word.span.end;
        // C++ needs no sign before braces. With a type between them there may be two: `x: i32 = 1`.
        if self.peek().kind != Kind::Open('}') && !self.eat(Kind::Assign) {
            return Err(self.unexpected("`=` or `:`"));
        }
        self.eat(Kind::Assign);
        self.peek_across_lines();
        Ok(name)
    }
}
