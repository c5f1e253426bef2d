//! The loop over a whole input: one section after another, and in each one case after another.

use super::between::Answers;
use super::case::USE_BRACKETS;
use super::titles::gives_values;
use super::tokens::Sort;
use super::{Grammar, Read, Reader, refuse};
use crate::answers::{starts_with_answer_word, stated_answers};
use crate::cases::Cases;
use crate::characters::{first_line, fold, is_binary, last_line, uncommented};
use crate::error::{ReadError, SyntaxError};
use crate::labels::{
    Label, LabelKind, Section, first_letter, labels, labels_and_hiding, sections, shown_labels,
};
use crate::signature::{Argument, Kind, Parameter};

/// This many characters at the start of an input are enough to tell that it is not text.
const SAMPLE: usize = 1024;

impl Grammar<'_> {
    /// Reads all of `text`. The cases are yet to be [finished](Cases::finished).
    pub(crate) fn read(&self, text: &str) -> Result<Cases, ReadError> {
        if let Some((at, c)) = text.char_indices().take(SAMPLE).find(|&(_, c)| is_binary(fold(c))) {
            return Err(ReadError::new(text, 1, at..at + c.len_utf8(), SyntaxError::NotText));
        }
        if first_letter(text.as_bytes()).is_none() {
            return self.read_without_words(text);
        }
        let mut cases = match self.read_sections(text, &mut shown_labels(text)) {
            // Comments are full of lines that look like cases, so none of them is a stray one.
            Err(_) if self.quotes_examples(text) => {
                let mut cases = self.read_sections(text, &mut labels(text))?;
                cases.stray = None;
                cases
            }
            read => read?,
        };
        cases
            .stated
            .splice(..0, stated_answers(text, &Vec::from_iter(cases.spans()), self.signature));
        Ok(cases)
    }

    /// Reads a `text` that has no letter, and so has no label and no container.
    pub(crate) fn read_without_words(&self, text: &str) -> Result<Cases, ReadError> {
        self.read_sections(text, &mut std::iter::empty())
    }

    /// Whether `text`, which does not read as cases without its comments, has examples in them, as a
    /// solution that quotes its problem does. A remark that follows a faulty case is not such an example.
    fn quotes_examples(&self, text: &str) -> bool {
        let Some((hidden, _)) = labels_and_hiding(text).find(|(_, is_hidden)| *is_hidden) else {
            return false;
        };
        let before = &text[..hidden.span.start];
        let trails_values =
            hidden.kind == LabelKind::Input && gives_values(uncommented(last_line(before)));
        let mut first = Reader::new(self).within(text, 0..before.len());
        first.skip_titles();
        !(trails_values || first.is_at_number() || first.is_at_list() || first.is_at_own_name())
    }

    fn read_sections(
        &self,
        text: &str,
        labels: &mut dyn Iterator<Item = Label>,
    ) -> Result<Cases, ReadError> {
        let (mut cases, mut reader) = (Cases::new(self.signature.parameters), Reader::new(self));
        let (mut read_until, mut last_count) = (0, 0);
        for Section { label, body } in sections(text, labels) {
            reader.within(text, read_until..body.start).find_left_out(last_count, &mut cases);
            let before = cases.count();
            (reader, read_until) = (reader.within(text, body.clone()), body.end);
            let outcome = reader
                .section(&mut cases, label.is_some() || self.is_all_input)
                .and_then(|()| match label {
                    _ if cases.count() > before => Ok(()),
                    Some(label) => refuse(label, SyntaxError::EmptyInput),
                    None if self.signature.has_judge() => refuse(0..0, SyntaxError::NoCase),
                    // No move has been made yet.
                    None => {
                        cases.push(&[String::new().into()], &(0..0)).or_else(|it| refuse(0..0, it))
                    }
                });
            if let Err(fault) = outcome {
                return Err(ReadError::new(text, cases.count() + 1, fault.0, fault.1));
            }
            last_count = cases.count() - before;
        }
        reader.within(text, read_until..text.len()).find_left_out(last_count, &mut cases);
        Ok(cases)
    }
}

impl Reader<'_> {
    fn section(&mut self, cases: &mut Cases, is_labelled: bool) -> Read<()> {
        self.skip_titles();
        self.first_case = self.at;
        if !self.is_like_cin || !self.grammar.signature.has_judge() {
            self.refuse_a_column()?;
            return self.cases(cases, Answers::after(cases.count(), is_labelled), false);
        }
        // A whole program's input is read as its judge gives it. Failing that, one case may stand alone.
        let (start, before) = (*self, cases.count());
        self.judges_input(cases, is_labelled).or_else(|fault| {
            let kept_to_its_lines = Self { is_like_cin: false, ..start };
            let Some(case) = kept_to_its_lines.only_case() else { return Err(fault) };
            cases.truncate(before);
            start.add_lone_case(case, cases)
        })
    }

    /// Adds the one case of a section that starts here, with the reader after it.
    fn add_lone_case(
        self,
        (arguments, mut after): (Vec<Argument>, Self),
        cases: &mut Cases,
    ) -> Read<()> {
        let span = after.span_since(&self);
        // `2 4 5` is three heaps, but `cin` would take the 2 for their number.
        if self.only_case().is_some_and(|(counted, _)| counted != arguments) {
            let (list, counted) =
                ("a list of all these numbers", "a list that starts with its count");
            let remedy = "write the list in brackets, or each count on a line of its own";
            return refuse(span, SyntaxError::ambiguous(list, counted, remedy));
        }
        let mut answers = Answers::after(cases.count(), true);
        cases.push(&arguments, &span).or_else(|cause| refuse(span, cause))?;
        answers.read_headed(&mut after, cases)?;
        after.skip_titles();
        if after.ahead() == Sort::End { Ok(()) } else { after.unexpected("the end of the input") }
    }

    /// The case that comes next and the reader after it, if it is valid and no other follows.
    fn only_case(mut self) -> Option<(Vec<Argument>, Self)> {
        let arguments = self.case().ok()?;
        (self.is_at_line_end() && self.is_past_all_cases()).then_some((arguments, self))
    }

    fn is_past_all_cases(mut self) -> bool {
        self.skip_titles();
        self.ahead() == Sort::End || self.answer_heading().is_some()
    }

    /// Refuses three or more lone numbers on adjacent lines. `1 ⏎ 5 ⏎ 1 ⏎ 7` could be two plain cases
    /// or one list. A lone number by itself is no clearer. Two are a count of 1 and its item,
    /// or else are refused as a count that disagrees.
    fn refuse_a_column(&self) -> Read<()> {
        let is_one_list =
            matches!(self.grammar.parameters[..], [Parameter { kind: Kind::List, .. }]);
        let (mut rest, mut lines) = (*self, 0);
        while is_one_list && rest.is_at_number() && rest.past_token().is_at_line_end() {
            (rest, lines) = (rest.past_token(), lines + 1);
            if rest.skip_separators() > 1 {
                break;
            }
        }
        if lines == 0 || lines == 2 || !rest.is_past_all_cases() {
            return Ok(());
        }
        refuse(
            self.span_ahead(),
            SyntaxError::ambiguous("a count", "a part of a list", USE_BRACKETS),
        )
    }

    /// Reads the number of cases, if the judge gives one and the input starts with one, and the cases.
    fn judges_input(&mut self, cases: &mut Cases, is_labelled: bool) -> Read<()> {
        let answers = Answers::after(cases.count(), is_labelled);
        // A number that has an answer after it is a case.
        let next_line = first_line(&self.text[self.past_token().past_separators().at..]);
        let is_case = starts_with_answer_word(next_line, self.grammar.signature.returns);
        if self.grammar.signature.case_count.is_none() || !self.is_at_number() || is_case {
            return self.cases(cases, answers, false);
        }
        let (span, before) = (self.span_ahead(), cases.count());
        let announced = self.number(String::new)?;
        self.skip_titles();
        self.cases(cases, Answers::after(before, true), true)?;
        match cases.count() - before {
            found if found as i64 == announced => Ok(()),
            found => refuse(span, SyntaxError::CaseCount { announced, found }),
        }
    }

    /// Reads cases to the end of the section. If they `are_counted`, several may share a line.
    fn cases(&mut self, cases: &mut Cases, mut answers: Answers, are_counted: bool) -> Read<()> {
        let mut last = None;
        while self.ahead() != Sort::End {
            let start = *self;
            if self.passes_a_ruled_line()? {
                continue;
            }
            last.map_or(Ok(()), |last| self.refuse_what_may_be_an_answer(last))?;
            let arguments = self.case()?;
            self.end_case(&start, are_counted)?;
            let span = self.span_since(&start);
            answers.read_bare(self, &start, cases)?;
            cases.push(&arguments, &span).or_else(|cause| refuse(span, cause))?;
            answers.read_headed(self, cases)?;
            last = Some((start.at, self.at));
            self.skip_titles();
        }
        Ok(())
    }

    /// Checks that the case which began at `start` is not run together with what follows.
    fn end_case(&self, start: &Self, may_share_line: bool) -> Read<()> {
        // `1,500` must not pass as two cases.
        let (before, after) = self.text.as_bytes().split_at(self.at);
        if let (Some(b'0'..=b'9'), [b',', group @ ..]) = (before.last(), after)
            && group.iter().take_while(|byte| byte.is_ascii_digit()).count() == 3
        {
            return refuse(self.at..self.at + 1, SyntaxError::ThousandsSeparator);
        }
        // Nor must `[1,2][0]`, or Go's `[2]int{1,2}`.
        let is_separated = matches!(self.ahead(), Sort::Comma | Sort::Semicolon);
        let is_closed = || start.is_at_name() || matches!(before.last(), Some(b']' | b'}' | b')'));
        if self.is_at_line_end()
            || may_share_line && self.past_separators().is_at_number()
            || is_separated && is_closed()
        {
            return Ok(());
        } else if !is_separated {
            return self.unexpected("the end of the case");
        }
        let (further, column) = ("a further case", "another column, such as an answer");
        let cause =
            SyntaxError::ambiguous(further, column, "give each case a line, and nothing else");
        refuse(self.past_separators().span_ahead(), cause)
    }
}
