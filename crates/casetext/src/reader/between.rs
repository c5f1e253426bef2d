//! What stands between cases and is more than a title: their answers, and cases without a label.

use std::ops::Range;

use super::case::Naming;
use super::titles::is_caption;
use super::tokens::Sort;
use super::{Read, Reader, refuse};
use crate::answers::{Stated, answer, is_filler, is_integer};
use crate::cases::Cases;
use crate::characters::{first_line, last_line, lines, strip_word, trim, uncommented};
use crate::error::SyntaxError;
use crate::labels::{LabelKind, answer_headings, is_answer_heading, shown_labels};
use crate::signature::{Kind, Parameter, Returns};

/// The answers that stand among the cases of one section.
pub(super) struct Answers {
    /// Whether each case has a bare answer on the next line, as codeforces-go keeps them. The first
    /// case decides.
    follow_each_case: Option<bool>,
    /// The cases that the last heading was about.
    last_group: Range<usize>,
}

impl Answers {
    /// Those of the cases that come after the first `count`. Under an input label none is bare.
    pub(super) fn after(count: usize, is_labelled: bool) -> Self {
        Self { follow_each_case: is_labelled.then_some(false), last_group: count..count }
    }

    /// Reads the bare answer of the case that began at `start`, and is yet to be added to `cases`.
    pub(super) fn read_bare(
        &mut self,
        reader: &mut Reader<'_>,
        start: &Reader<'_>,
        cases: &mut Cases,
    ) -> Read<()> {
        let follows = match self.follow_each_case {
            Some(follows) => follows,
            None => *self.follow_each_case.insert(reader.is_before_an_answer(start)),
        };
        if follows {
            let Some(number) = reader.lone_number() else {
                return refuse(reader.span_since(start), SyntaxError::NoAnswer);
            };
            let span = number.span_ahead();
            cases.stated.push(Stated::new(
                cases.count(),
                reader.text[span.clone()].into(),
                span.start,
            ));
            (reader.at, self.last_group) = (span.end, cases.count()..cases.count() + 1);
        }
        Ok(())
    }

    /// Reads what stands under headings such as `Answer:`, right after the last of `cases`.
    pub(super) fn read_headed(&mut self, reader: &mut Reader<'_>, cases: &mut Cases) -> Read<()> {
        while let Some((heading, under)) = reader.past_separators().answer_heading() {
            if self.last_group.end < cases.count() {
                self.last_group = self.last_group.end..cases.count();
            }
            let rest = &reader.text[under.at..];
            let filled = lines(rest).filter(|line| !is_filler(&rest[line.clone()]));
            let found = filled.map_while(|line| Some((answer(&rest[line.clone()])?, line)));
            let found: Vec<_> = found.take(self.last_group.len()).collect();
            // One answer belongs to the last case. Several must be one for each.
            let group = match found.len() {
                1 => self.last_group.end - 1..self.last_group.end,
                count if count == self.last_group.len() => self.last_group.clone(),
                _ => return reader.past_separators().unexpected("a case, or an answer for each"),
            };
            if heading.starts_with("exp") {
                cases.stated.truncate(cases.stated.partition_point(|it| it.index < group.start));
            }
            for (index, (answer, line)) in group.zip(found) {
                cases.stated.push(Stated::new(index, answer, under.at + line.start));
                reader.at = under.at + line.end;
            }
        }
        Ok(())
    }
}

impl Reader<'_> {
    /// The heading of an answer that comes next, and the reader after it.
    pub(super) fn answer_heading(&self) -> Option<(&'static str, Self)> {
        (self.ahead() == Sort::Word && !self.is_at_own_name()).then_some(())?;
        let text = &self.text[self.span_ahead().start..];
        answer_headings().find_map(|heading| {
            let rest = trim(strip_word(text, heading)?, |c| " *".contains(c));
            let value = trim(rest, |c| ":=".contains(c));
            let is_whole = value.len() < rest.len() || first_line(rest).is_empty();
            is_whole.then_some((heading, Self { at: self.text.len() - value.len(), ..*self }))
        })
    }

    /// The reader at the number that has the next line to itself, if there is one.
    fn lone_number(mut self) -> Option<Self> {
        let is_alone = self.skip_separators() > 0 && self.past_token().is_at_line_end();
        (is_alone && matches!(self.ahead(), Sort::Number(Ok(_)))).then_some(self)
    }

    /// Whether a lone number after the case that began at `start` is its answer. An argument may look
    /// just like one, so it is the answer only if no case starts with it.
    fn is_before_an_answer(&self, start: &Self) -> bool {
        // After bare numbers, one more is as likely to be a part of the case that has strayed.
        let is_closed = self.text[start.at..self.at]
            .contains(|c: char| c.is_alphabetic() || "]}).\"".contains(c));
        let Some(number) = self.lone_number().filter(|it| is_closed && it.may_be_an_answer())
        else {
            return false;
        };
        // A 0 would also be a list of no numbers, but nobody writes one in that way after brackets.
        let is_empty_list = number.ahead() == Sort::Number(Ok(0))
            && self.grammar.signature.has_lists()
            && !self.is_like_cin;
        let Err(as_case) = { number }.case() else {
            return is_empty_list && self.grammar.parameters.len() == 1;
        };
        let mut next = number.past_token();
        next.skip_titles();
        // If neither reading works, the one that gets further has the better message.
        let reached = as_case.0.start.max(next.span_ahead().start);
        next.ahead() == Sort::End || next.case().err().is_none_or(|fault| fault.0.start > reached)
    }

    /// Whether a number comes next that could be an answer. Programs print 0 and 1 for `false` and `true`.
    fn may_be_an_answer(&self) -> bool {
        match (self.ahead(), self.grammar.signature.returns) {
            (Sort::Number(Ok(0 | 1)), Returns::Boolean) => true,
            (sort, Returns::Number | Returns::LongNumber) => matches!(sort, Sort::Number(_)),
            _ => false,
        }
    }

    /// In a game of one number, refuses a bare one that stands where an answer often does. The case
    /// before it, with any answers of its own, stood at `last`.
    pub(super) fn refuse_what_may_be_an_answer(&self, last: (usize, usize)) -> Read<()> {
        let is_at_risk =
            matches!(self.grammar.parameters[..], [Parameter { kind: Kind::Number, .. }]);
        if !is_at_risk || !self.may_be_an_answer() {
            return Ok(());
        }
        let (case, gap) = (Self { at: last.0, ..*self }, &self.text[last.1..self.at]);
        let is_heading = |line: &str| is_answer_heading(line.trim_matches(|c| " #/*".contains(c)));
        let is_beside_label =
            self.start > 0 && !self.text[self.start..last.0].contains(['\n', '\r']);
        let mut titles =
            gap.lines().map(uncommented).filter(|line| line.contains(char::is_alphabetic));
        let is_suspect = match titles.next_back() {
            Some(title) => !is_caption(title),
            None if self.text[last.0..last.1].lines().any(is_heading) => {
                !self.text[self.at..].lines().any(is_heading)
            }
            None => case.is_at_name() || is_beside_label || gap.lines().any(is_heading),
        };
        if !is_suspect {
            return Ok(());
        }
        let remedy = "write `Input:` before each case, and `Output:` before an answer";
        let cause =
            SyntaxError::ambiguous("a further case", "the answer of the one before", remedy);
        refuse(self.span_ahead(), cause)
    }

    /// Looks through text that follows no input label for lines that read as cases. The section before
    /// it had this many `answers_due`.
    ///
    /// Such a line is *stray* if it stands apart: at the start of the text, after a caption, after the
    /// answers, or after a blank line that ends an explanation. Elsewhere it is only worth a warning.
    pub(super) fn find_left_out(mut self, answers_due: usize, cases: &mut Cases) {
        if !self.grammar.signature.has_judge() {
            return;
        } else if self.naming == Naming::Unseen {
            self.naming = Naming::Own;
        }
        let (region, mut due, mut under) = (&self.text[self.at..], 0, None);
        let (mut is_apart, mut ends_a_thought) = (self.at == 0, false);
        for span in lines(region) {
            let (line, at) = (&region[span.clone()], self.start + span.start);
            // Markdown's rule is no case here, even in a game of minus signs.
            if is_filler(line) || line.trim() == "---" {
                is_apart |= ends_a_thought;
                continue;
            }
            let label = shown_labels(line).last();
            under = label.as_ref().map(|label| label.kind).or(under);
            let is_output = matches!(under, Some(LabelKind::Output | LabelKind::Expected));
            if let Some(label) = label.filter(|_| is_output) {
                due = answers_due.saturating_sub((!is_filler(&line[label.span.end..])).into());
                is_apart = due == 0;
            } else if due > 0 && is_output {
                due -= 1;
                is_apart = due == 0;
            } else {
                let is_case = Self { at, ..self }.note_left_out(is_apart, is_output, cases);
                is_apart =
                    is_caption(line) && under != Some(LabelKind::Limits) || is_apart && is_case;
            }
            let is_explained = is_output || under == Some(LabelKind::Prose);
            ends_a_thought = is_explained
                && due == 0
                && !line.trim_end_matches([' ', '*']).ends_with([':', '：']);
        }
    }

    /// Notes a case that is the line ahead, or that follows its colon. Says whether there is one.
    fn note_left_out(mut self, is_apart: bool, is_under_output: bool, cases: &mut Cases) -> bool {
        let line = first_line(&self.text[self.at..]);
        let value =
            line.find([':', '[']).map(|mark| mark + usize::from(line[mark..].starts_with(':')));
        self.first_case = if is_apart { self.at } else { usize::MAX };
        for skipped in [0].into_iter().chain(value) {
            let start = Self { at: self.at + skipped, ..self };
            let mut end = start;
            if start.is_at_line_end() || end.case().is_err() || !end.is_at_line_end() {
                continue;
            }
            let span = end.span_since(&start);
            // A lone number or word is far more often something else, and so is a column of answers.
            let is_column =
                is_under_output && self.text[span.clone()].lines().all(|it| is_integer(it.trim()));
            if is_apart && skipped == 0 || is_caption(last_line(&self.text[..start.at])) {
                cases.stray.get_or_insert(span);
            } else if span != start.span_ahead() && !is_column {
                cases.unlabelled.get_or_insert(self.at);
            }
            return true;
        }
        false
    }
}
