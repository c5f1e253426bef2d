//! The cursor from which a game's grammar reads: single numbers, and named arguments.

use std::marker::PhantomData;

use crate::characters::{first, is_binary};
use crate::error::{Fault, Span, SyntaxError};
use crate::strings::Alphabet;
use crate::tokens::{Flaw, Kind, Token, token_at};

/// What the shared reader must know of a game, so that it never passes data over as a title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub(crate) names: &'static [&'static str],
    pub(crate) cells: &'static str,
    pub(crate) alphabet: Alphabet,
    pub(crate) has_case_count: bool,
}

impl Vocabulary {
    /// A game with these arguments, as [`Reader::arguments`] reads them.
    pub const fn new(names: &'static [&'static str]) -> Self {
        Self { names, cells: "", alphabet: Alphabet::EMPTY, has_case_count: false }
    }

    /// The game also has a board, whose rows are made of these characters.
    #[must_use]
    pub const fn with_cells(self, cells: &'static str) -> Self {
        Self { cells, ..self }
    }

    /// The game also has strings of these ASCII characters, as [`Reader::text`] reads them. Each call
    /// adds to the characters.
    #[must_use]
    pub const fn with_text(self, alphabet: &str) -> Self {
        Self { alphabet: self.alphabet.with(alphabet), ..self }
    }

    /// An input of bare numbers starts with its number of cases. That may be left out before a
    /// single case.
    #[must_use]
    pub const fn with_case_count(self) -> Self {
        Self { has_case_count: true, ..self }
    }
}

/// The most characters of the input that a message quotes.
const QUOTED: usize = 24;

/// What a game's grammar reads from. `E` is the game's error.
///
/// A `noun` names what is read, with its article, for messages: `"a pile"`.
#[derive(Debug)]
pub struct Reader<'a, E> {
    /// The input up to the end of the section, so that spans count from the input's start.
    pub(crate) text: &'a str,
    pub(crate) at: usize,
    pub(crate) vocabulary: Vocabulary,
    section_start: usize,
    pub(crate) first_case_start: usize,
    error: PhantomData<fn() -> E>,
}

impl<E> Clone for Reader<'_, E> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// The kind of thing that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ahead {
    /// A number, valid or not.
    Number,
    /// A bracketed list.
    List,
    /// Named arguments, bare or in a JSON object.
    Arguments,
    /// The end of the line.
    LineEnd,
    /// The end of the input, or of one labelled input.
    End,
    /// Anything else.
    Other,
    /// A string, in a game whose [vocabulary has text](Vocabulary::with_text).
    Text,
}

impl<'a, E: From<SyntaxError>> Reader<'a, E> {
    pub(crate) fn new(text: &'a str, body: Span, vocabulary: Vocabulary) -> Self {
        let (text, at) = (&text[..body.end], body.start);
        Self { text, at, vocabulary, section_start: at, first_case_start: at, error: PhantomData }
    }

    /// What comes next. Nothing is consumed.
    pub fn ahead(&self) -> Ahead {
        let token = self.peek();
        match token.kind {
            Kind::Number(_) => Ahead::Number,
            Kind::Word => Ahead::Arguments,
            Kind::Open('}') if self.past(&token).peek_across_lines().kind == Kind::Word => {
                Ahead::Arguments
            }
            Kind::Open(_) | Kind::Conversion => Ahead::List,
            Kind::Text => Ahead::Text,
            Kind::LineEnd => Ahead::LineEnd,
            Kind::End => Ahead::End,
            _ => Ahead::Other,
        }
    }

    /// The place of what comes next; at the end of the text, the end of what came last.
    pub fn span_ahead(&self) -> Span {
        let token = self.peek();
        if token.kind != Kind::End {
            return token.span;
        }
        let end = self.text.trim_end().len().max(self.section_start);
        end..end
    }

    /// The place from the start of `first` to the end of what was read last.
    pub fn span_from(&self, first: &Span) -> Span {
        first.start..self.at.max(first.start)
    }

    /// The place of the number at `index` among those from here on.
    ///
    /// A grammar keeps a clone of the reader from the start of a list, to blame an item later.
    pub fn span_of_number(&self, index: usize) -> Span {
        let mut tokens = std::iter::successors(Some(self.peek()), |token| {
            (token.kind != Kind::End).then(|| self.past(token).peek())
        });
        let mut numbers = tokens.by_ref().filter(|token| matches!(token.kind, Kind::Number(_)));
        numbers.nth(index).map_or(self.at..self.at, |token| token.span)
    }

    /// Whether what comes next is the first case of the input, or of one labelled input.
    pub fn is_at_first_case(&self) -> bool {
        self.at == self.first_case_start
    }

    /// Passes line ends, commas and semicolons, and returns how many lines were ended.
    pub fn skip_separators(&mut self) -> usize {
        let mut lines = 0;
        loop {
            let token = self.peek();
            match token.kind {
                Kind::LineEnd => lines += 1,
                Kind::Comma | Kind::Semicolon => {}
                _ => return lines,
            }
            self.at = token.span.end;
        }
    }

    /// Reads a whole number.
    ///
    /// # Errors
    /// If anything else comes next, such as a sign, a fraction or a leading zero.
    pub fn number(&mut self, noun: &'static str) -> Result<u32, Fault<E>> {
        let token = self.peek();
        let cause = if self.is_signed(&token) {
            SyntaxError::Negative { noun, found: self.quote(&token.span) }
        } else if let Ok(number) = u32::try_from(self.whole_number(&token, noun)?) {
            return Ok(number);
        } else {
            SyntaxError::TooLarge { noun, found: self.quote(&token.span) }
        };
        Err(Fault::new(token.span, cause))
    }

    /// Reads a whole number that may be negative.
    ///
    /// # Errors
    /// If anything else comes next, such as a plus sign, a fraction or a leading zero.
    pub fn integer(&mut self, noun: &'static str) -> Result<i64, Fault<E>> {
        let token = self.peek();
        // `9-2` is a difference, and not two numbers.
        if self.text[..token.span.start].ends_with(char::is_numeric) && self.is_signed(&token) {
            return Err(self.unexpected("a separator"));
        }
        self.whole_number(&token, noun)
    }

    fn is_signed(&self, token: &Token) -> bool {
        matches!(token.kind, Kind::Number(_)) && first(&self.text[token.span.start..]) == Some('-')
    }

    /// Passes `token`, which comes next and must be a number.
    fn whole_number(&mut self, token: &Token, noun: &'static str) -> Result<i64, Fault<E>> {
        let Kind::Number(number) = token.kind else { return Err(self.unexpected(noun)) };
        self.at = token.span.end;
        number.map_err(|flaw| {
            let found = self.quote(&token.span);
            let cause = match flaw {
                Flaw::NotWhole => SyntaxError::NotWhole { noun, found },
                Flaw::LeadingZero => SyntaxError::LeadingZero { found },
                Flaw::TooLarge => SyntaxError::TooLarge { noun, found },
            };
            Fault::new(token.span.clone(), cause)
        })
    }

    /// The complaint that what comes next is not the `expected` thing.
    pub fn unexpected(&self, expected: &'static str) -> Fault<E> {
        let span = self.span_ahead();
        let found = match self.peek().kind {
            Kind::Other(c) if is_binary(c) || c == char::REPLACEMENT_CHARACTER => {
                return Fault::new(span, SyntaxError::NotText);
            }
            Kind::LineEnd => "the end of the line".to_owned(),
            Kind::End => "the end of the input".to_owned(),
            _ => format!("`{}`", self.quote(&span)),
        };
        Fault::new(span, SyntaxError::Unexpected { expected, found })
    }

    pub(crate) fn quote(&self, span: &Span) -> String {
        let text = &self.text[span.clone()];
        match text.char_indices().nth(QUOTED) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.to_owned(),
        }
    }

    pub(crate) fn peek(&self) -> Token {
        token_at(self.text, self.at, self.vocabulary.alphabet)
    }

    /// Passes line ends, and returns the token after them.
    pub(crate) fn peek_across_lines(&mut self) -> Token {
        while self.eat(Kind::LineEnd) {}
        self.peek()
    }

    pub(crate) fn eat(&mut self, kind: Kind) -> bool {
        let token = self.peek();
        if token.kind == kind {
            self.at = token.span.end;
        }
        token.kind == kind
    }

    pub(crate) fn past(&self, token: &Token) -> Self {
        Self { at: token.span.end, ..*self }
    }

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
