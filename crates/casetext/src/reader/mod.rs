//! The one reader. A signature leads it through the text, from the outside in:
//!
//! | file | reads |
//! |---|---|
//! | `input` | The sections that labels mark as input, and the cases of each. |
//! | `between`, `titles` | What stands between the cases: answers, titles, and cases without a label. |
//! | `case` | One case: named, in brackets, or bare. |
//! | `lists`, `strings` | One argument. |
//! | `tokens`, `digits` | One number, name, string or mark. |
//!
//! An input that is laid out just as its judge writes it takes the short cut in `tidy`.

mod between;
mod case;
mod digits;
mod input;
mod lists;
mod strings;
mod tidy;
mod titles;
pub(crate) mod tokens;

use itertools::Itertools;

use crate::cases::Cases;
use crate::characters::{first, is_binary};
use crate::error::{ReadError, Span, SyntaxError};
use crate::signature::{Argument, Parameter, Signature, Slot};
use strings::Alphabet;
use tokens::{Flaw, Sort, Token, token_at};

/// The most characters of the input that a message quotes.
const QUOTED: usize = 24;

impl Signature {
    /// Reads every case in `text`, in the judge's form or as people paste it.
    ///
    /// # Errors
    /// At the first thing that could be read in two ways, or is past what the signature
    /// [accepts](Self::accepting), or if there is no case.
    pub fn read(&self, text: &str) -> Result<Cases, ReadError> {
        let grammar = Grammar::new(self);
        grammar.read_tidy(text).map_or_else(|| grammar.read(text)?.finished(text), Ok)
    }
}

/// [Reads](Signature::read) every case in `text`, and makes each into a problem with `new`.
///
/// # Errors
/// If the reader refuses the text, or `new` refuses a case.
pub fn read_cases<P, E: From<SyntaxError>>(
    text: &str,
    signature: &Signature,
    mut new: impl FnMut(&[Argument]) -> Result<P, E>,
) -> Result<Vec<P>, ReadError<E>> {
    let cases = signature.read(text).map_err(|error| error.map(E::from))?;
    let problem = |index| new(&cases.arguments(index)).map_err(|it| cases.refusal(text, index, it));
    (0..cases.count()).map(problem).collect()
}

/// As [`read_cases`], for a text that must hold exactly one case.
///
/// # Errors
/// As there, and if there is a second case.
pub fn read_case<P, E: From<SyntaxError>>(
    text: &str,
    signature: &Signature,
    new: impl FnOnce(&[Argument]) -> Result<P, E>,
) -> Result<P, ReadError<E>> {
    let cases = signature.read(text).map_err(|error| error.map(E::from))?;
    if cases.count() > 1 {
        return Err(cases.refusal(text, 1, SyntaxError::SecondCase.into()));
    }
    new(&cases.arguments(0)).map_err(|cause| cases.refusal(text, 0, cause))
}

/// What the reader works out from a signature, once for all cases.
pub(crate) struct Grammar<'a> {
    pub(crate) signature: &'a Signature,
    /// The parameters, with the limits that are accepted.
    parameters: Vec<Parameter>,
    lines: Vec<Vec<Slot>>,
    alphabet: Alphabet,
    /// Whether a container has said that the text is input, as a label would.
    pub(crate) is_all_input: bool,
}

impl<'a> Grammar<'a> {
    pub(crate) fn new(signature: &'a Signature) -> Self {
        let (parameters, lines) = (signature.accepted_parameters(), signature.lines());
        Self {
            signature,
            alphabet: Alphabet::of(&parameters),
            parameters,
            lines,
            is_all_input: false,
        }
    }

    /// The index of the parameter with this `name`.
    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        // `n` and `N` may be two parameters.
        let exactly = self.parameters.iter().position(|it| it.name == name);
        exactly.or_else(|| self.parameters.iter().position(|it| it.is_called(name)))
    }

    pub(crate) fn names(&self) -> String {
        self.parameters.iter().map(|parameter| parameter.name).join(", ")
    }
}

/// A complaint about a place in the text.
struct Fault(Span, SyntaxError);

type Read<T> = Result<T, Box<Fault>>;

fn refuse<T>(span: Span, cause: impl Into<SyntaxError>) -> Read<T> {
    Err(Box::new(Fault(span, cause.into())))
}

/// A place in the text. A copy of it looks ahead without moving the original.
#[derive(Clone, Copy)]
struct Reader<'a> {
    grammar: &'a Grammar<'a>,
    /// The input up to the end of the section, so that spans count from the input's start.
    text: &'a str,
    at: usize,
    /// Where the section starts, and where its first case does.
    start: usize,
    first_case: usize,
    /// Whether line breaks between numbers mean nothing, as for `cin`.
    is_like_cin: bool,
    naming: case::Naming<'a>,
    /// The length of the last list, which the next is likely to have too.
    last_len: usize,
}

impl<'a> Reader<'a> {
    fn new(grammar: &'a Grammar<'a>) -> Self {
        let (is_like_cin, naming) = (grammar.signature.method.is_none(), case::Naming::Unseen);
        Self { grammar, text: "", at: 0, start: 0, first_case: 0, is_like_cin, naming, last_len: 0 }
    }

    /// This reader at the start of the part `body` of `text`.
    fn within(self, text: &'a str, body: Span) -> Self {
        Self { text: &text[..body.end], at: body.start, start: body.start, ..self }
    }

    fn peek(&self) -> Token {
        token_at(self.text, self.at, self.grammar.alphabet)
    }

    /// The sort of token that comes next.
    fn ahead(&self) -> Sort {
        self.peek().sort
    }

    fn is_at_number(&self) -> bool {
        matches!(self.ahead(), Sort::Number(_))
    }

    fn is_at_list(&self) -> bool {
        matches!(self.ahead(), Sort::Open(_) | Sort::Conversion)
    }

    /// Whether only commas and semicolons are left on this line.
    fn is_at_line_end(mut self) -> bool {
        self.skip_separators() > 0 || self.ahead() == Sort::End
    }

    /// Passes the next token if it is of this `sort`, and says whether it is.
    fn eat(&mut self, sort: Sort) -> bool {
        let token = self.peek();
        if token.sort == sort {
            self.at = token.span.end;
        }
        token.sort == sort
    }

    /// This reader after the next token.
    fn past_token(self) -> Self {
        Self { at: self.peek().span.end, ..self }
    }

    /// This reader after the line ends, commas and semicolons that come next.
    fn past_separators(mut self) -> Self {
        self.skip_separators();
        self
    }

    fn skip_line_ends(&mut self) {
        while self.eat(Sort::LineEnd) {}
    }

    /// Passes line ends, commas and semicolons, and returns how many lines were ended.
    fn skip_separators(&mut self) -> usize {
        let mut lines = 0;
        loop {
            let token = self.peek();
            match token.sort {
                Sort::LineEnd => lines += 1,
                Sort::Comma | Sort::Semicolon => {}
                _ => return lines,
            }
            self.at = token.span.end;
        }
    }

    /// The place of what comes next; at the end of the text, the end of what came last.
    fn span_ahead(&self) -> Span {
        let token = self.peek();
        if token.sort != Sort::End {
            return token.span;
        }
        let end = self.text.trim_end().len().max(self.start);
        end..end
    }

    /// The place of all that has been read since the reader was `earlier`.
    fn span_since(&self, earlier: &Self) -> Span {
        let start = earlier.span_ahead().start;
        start..self.at.max(start)
    }

    /// Reads a whole number. A `noun` names it for messages, as in "a number for n".
    fn number(&mut self, noun: impl FnOnce() -> String) -> Read<i64> {
        let Token { sort: Sort::Number(number), span } = self.peek() else {
            return self.unexpected(noun());
        };
        // `9-2` is a difference, and not two numbers.
        let (before, written) = self.text.split_at(span.start);
        if first(written) == Some('-') && before.ends_with(char::is_numeric) {
            return self.unexpected("a separator");
        }
        self.at = span.end;
        number.or_else(|flaw| {
            let cause = match flaw {
                Flaw::NotWhole => SyntaxError::NotWhole,
                Flaw::LeadingZero => SyntaxError::LeadingZero,
                Flaw::TooLarge => SyntaxError::TooLarge,
            };
            refuse(span.clone(), cause(self.quote(span)))
        })
    }

    /// The complaint that what comes next is not the `expected` thing.
    fn unexpected<T>(&self, expected: impl ToString) -> Read<T> {
        let found = match self.ahead() {
            Sort::Other(c) if is_binary(c) || c == char::REPLACEMENT_CHARACTER => {
                return refuse(self.span_ahead(), SyntaxError::NotText);
            }
            Sort::LineEnd => "the end of the line".to_owned(),
            Sort::End => "the end of the input".to_owned(),
            _ => format!("`{}`", self.quote(self.span_ahead())),
        };
        refuse(self.span_ahead(), SyntaxError::Unexpected { expected: expected.to_string(), found })
    }

    fn quote(&self, span: Span) -> String {
        let text = &self.text[span];
        match text.char_indices().nth(QUOTED) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.to_owned(),
        }
    }
}
