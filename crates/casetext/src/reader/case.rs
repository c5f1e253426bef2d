//! One case, in any of its forms.
//!
//! ```text
//! named     coins = [1,2,5], amount = 11      in any order, perhaps between braces
//! brackets  [1,2,5] ⏎ 11                      a string may leave out its quotes
//! plain     3 ⏎ 1 2 5 ⏎ 11                    as `Format::Plain` writes it, with any header
//! bare      1 2 5 ⏎ 11                        plain with no counts, as the only case of its input
//! ```

use super::tokens::Sort;
use super::{Read, Reader, refuse};
use crate::characters::{first_line, uncommented};
use crate::error::{Span, SyntaxError};
use crate::labels::{is_answer_heading, is_label};
use crate::signature::{Argument, Kind, Parameter, Slot};

pub(super) const USE_BRACKETS: &str = "write each list in brackets, as [2,7,9]";

/// What the cases so far have called their argument, in a game that has only one. Any name will do,
/// but a second name is more likely something else, such as an answer or another game's argument.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming<'a> {
    Unseen,
    /// Its own name, or none.
    Own,
    Other(&'a str),
}

impl<'a> Reader<'a> {
    pub(super) fn case(&mut self) -> Read<Vec<Argument>> {
        let (start, grammar) = (*self, self.grammar);
        if !grammar.signature.has_judge() {
            return Ok(vec![Argument::Text(self.moves())]);
        }
        let mut arguments = vec![Argument::Number(0); grammar.parameters.len()];
        if self.is_at_name() {
            self.named(&mut arguments)?;
        } else {
            self.keep_to_one_name(Naming::Own, start.span_ahead())?;
            self.in_order(&mut arguments, 0)?;
        }
        // Only now is all known that a limit may depend on.
        for (parameter, argument) in grammar.parameters.iter().zip(&arguments) {
            if parameter.depends_on_others() {
                let checked = grammar.signature.given(parameter, &arguments).check(argument);
                checked.or_else(|error| refuse(self.span_since(&start), error))?;
            }
        }
        Ok(arguments)
    }

    /// The rest of the line, which is all that a game without a judge can say of its cases.
    fn moves(&mut self) -> String {
        let line = uncommented(first_line(&self.text[self.at..]));
        self.at += line.len();
        let is_name = |name: &str| name.trim().chars().all(char::is_alphabetic);
        let moves = line.split_once('=').filter(|(name, _)| is_name(name)).map_or(line, |it| it.1);
        moves.trim_matches(|c: char| c.is_whitespace() || "`*\"\u{FEFF}".contains(c)).to_owned()
    }

    pub(super) fn is_at_name(&self) -> bool {
        match self.ahead() {
            Sort::Open('}') => self.past_token().past_separators().ahead() == Sort::Word,
            sort => sort == Sort::Word,
        }
    }

    fn named(&mut self, arguments: &mut [Argument]) -> Read<()> {
        let (start, parameters) = (*self, &self.grammar.parameters);
        let has_braces = self.eat(Sort::Open('}'));
        let mut is_given = vec![false; parameters.len()];
        while let Some(wanted) = is_given.iter().position(|is_given| !is_given) {
            let so_far = self.span_since(&start);
            self.skip_separators();
            if matches!(self.ahead(), Sort::End | Sort::Close(_)) {
                return refuse(so_far, SyntaxError::MissingName(parameters[wanted].name));
            }
            // People put `n =` before the first number of a judge's input, and no more.
            let is_in_order = wanted > 0 && !is_given[wanted..].contains(&true);
            if is_in_order
                && !has_braces
                && self.past_token().ahead() != Sort::Assign
                && !self.is_at_own_name()
            {
                return self.in_order(arguments, wanted);
            }
            let (span, index) = (self.span_ahead(), self.name()?);
            if std::mem::replace(&mut is_given[index], true) {
                return refuse(span, SyntaxError::RepeatedName(parameters[index].name));
            }
            arguments[index] = self.argument(&parameters[index])?;
        }
        if has_braces && !self.past_separators().closes(&start, '}')? {
            self.skip_separators();
            return refuse(
                self.span_ahead(),
                SyntaxError::RepeatedName(parameters[self.name()?].name),
            );
        }
        *self = if has_braces { self.past_separators().past_token() } else { *self };
        Ok(())
    }

    /// The word that comes next, without the brackets of C's `piles[]`.
    fn word(&self) -> &'a str {
        self.text[self.peek().span].trim_end_matches("[]")
    }

    pub(super) fn is_at_own_name(&self) -> bool {
        self.grammar.index_of(self.word()).is_some()
    }

    /// Reads a name and its `=`, up to the value. Returns the index of its parameter.
    fn name(&mut self) -> Read<usize> {
        if self.ahead() != Sort::Word {
            return self.unexpected("the name of an argument");
        }
        let (word, span, own) =
            (self.word(), self.span_ahead(), self.grammar.index_of(self.word()));
        *self = self.past_token();
        // C++ needs no sign before braces. With a type between them there may be two: `x: i32 = 1`.
        let has_value = self.ahead() == Sort::Open('}') || self.eat(Sort::Assign);
        let is_only_argument = self.grammar.parameters.len() == 1
            && has_value
            && !is_answer_heading(word)
            && !is_label(word);
        if own.is_none() && !is_only_argument {
            return self.unknown_name(word, span);
        } else if !has_value {
            return self.unexpected("`=` or `:`");
        }
        self.keep_to_one_name(own.map_or(Naming::Other(word), |_| Naming::Own), span)?;
        self.eat(Sort::Assign);
        self.skip_line_ends();
        Ok(own.unwrap_or(0))
    }

    fn keep_to_one_name(&mut self, naming: Naming<'a>, span: Span) -> Read<()> {
        match (std::mem::replace(&mut self.naming, naming), naming) {
            (Naming::Unseen, _) => Ok(()),
            (earlier, _) if earlier == naming => Ok(()),
            (_, Naming::Other(word)) | (Naming::Other(word), _) => self.unknown_name(word, span),
            _ => Ok(()),
        }
    }

    fn unknown_name<T>(&self, word: &str, span: Span) -> Read<T> {
        let found = word.chars().take(super::QUOTED).collect();
        refuse(span, SyntaxError::UnknownName { found, names: self.grammar.names() })
    }

    /// Reads the arguments without names, from the one with the index `first` on.
    fn in_order(&mut self, arguments: &mut [Argument], first: usize) -> Read<()> {
        let parameters = &self.grammar.parameters[first..];
        if !self.has_brackets(parameters) {
            return self.plain(arguments, first);
        }
        for (argument, parameter) in arguments[first..].iter_mut().zip(parameters) {
            *argument = self.argument(parameter)?;
        }
        Ok(())
    }

    /// Whether the first list among these `parameters` is in brackets, or their first string in quotes.
    fn has_brackets(mut self, parameters: &[Parameter]) -> bool {
        let Some(numbers) = parameters.iter().position(|it| it.kind != Kind::Number) else {
            return false;
        };
        for _ in 0..numbers {
            self = self.past_token().past_separators();
        }
        self.is_at_list() || parameters[numbers].kind == Kind::Text && self.is_at_quote()
    }

    /// Reads the lines of plain text. Each count that is read narrows its parameter to that length.
    fn plain(&mut self, arguments: &mut [Argument], first: usize) -> Read<()> {
        let (start, grammar) = (*self, self.grammar);
        let mut parameters = grammar.parameters.clone();
        let (mut keeps_its_lines, mut lacks_a_count) = (true, false);
        for line in &grammar.lines {
            for (place, &slot) in line.iter().enumerate() {
                keeps_its_lines &= place == 0 || self.is_like_cin || !self.is_at_line_end();
                match slot {
                    Slot::Value(index) | Slot::Length(index) if index < first => {}
                    Slot::Length(index) if line.len() == 1 && !self.has_count(keeps_its_lines) => {
                        lacks_a_count |= parameters[index].kind == Kind::List;
                    }
                    Slot::Length(index) => {
                        parameters[index].len = self.count(&parameters[index], slot)?
                    }
                    Slot::Width(index) => {
                        parameters[index].width = self.count(&parameters[index], slot)?
                    }
                    Slot::Value(index) => {
                        let parameter = grammar.signature.given(&parameters[index], arguments);
                        arguments[index] = self.plain_argument(&parameter, index)?;
                    }
                }
            }
        }
        // Without counts, nothing says where one case ends and the next begins.
        if lacks_a_count && (start.at != start.first_case || self.past_separators().is_at_number())
        {
            let cause = SyntaxError::ambiguous("a case of its own", "a part of one", USE_BRACKETS);
            return refuse(self.span_since(&start), cause);
        }
        Ok(())
    }

    /// Whether a list's count comes next. Where line breaks matter, it has its line to itself.
    fn has_count(&self, keeps_its_lines: bool) -> bool {
        let count = self.past_separators();
        self.is_like_cin
            || keeps_its_lines && count.is_at_number() && count.past_token().is_at_line_end()
    }
}
