//! The short cut through an input that is laid out just as its judge writes it.
//!
//! Around every case the reader looks for names, titles, answers and comments. For a case of one
//! number, that takes twenty times as long as the number itself. A *tidy* input has none of those, so
//! it is read straight through, into one set of arguments that all its cases reuse.
//!
//! The short cut never explains a fault. At anything unusual it gives up, and the reader starts
//! again from the top.

use std::ops::RangeInclusive;

use super::Grammar;
use super::digits::{plain_number, plain_numbers};
use crate::cases::Cases;
use crate::signature::{Argument, Parameter, Slot, are_surely_within};

/// A shorter text is not worth sharing between threads.
const LONG_TEXT: usize = 256 << 10;

impl Grammar<'_> {
    /// The cases of `text`, if it is tidy and they are all valid.
    pub(crate) fn read_tidy(&self, text: &str) -> Option<Cases> {
        // A string with letters may hold a label, or the mark of a container.
        let has_letters = |it: &Parameter| it.alphabet.contains(char::is_alphabetic);
        (self.signature.has_judge() && !self.parameters.iter().any(has_letters)).then_some(())?;
        let (mut tidy, mut announced) = (Tidy { text, at: 0 }, None);
        if self.is_plain() && self.signature.case_count.is_some() {
            announced = Some(tidy.number()?);
            tidy.line_end()?;
        }
        let threads = if text.len() < LONG_TEXT { 1 } else { rayon::current_num_threads() };
        let cases = self.read_in_parts(tidy, threads)?;
        let is_complete = announced.is_none_or(|count| count == cases.count() as i64);
        (is_complete && cases.count() > 0).then_some(cases)
    }

    fn is_plain(&self) -> bool {
        self.signature.method.is_none()
    }

    /// Reads the rest of the text in this many `parts`, side by side. Every case has the same number of
    /// lines, so counting those finds a place to cut.
    fn read_in_parts(&self, tidy: Tidy<'_>, parts: usize) -> Option<Cases> {
        let lines = if self.is_plain() { self.lines.len() } else { self.parameters.len() };
        let near = tidy.at + (tidy.text.len() - tidy.at) / parts * (parts / 2);
        let Some(cut) = (parts > 1).then(|| tidy.case_after(near, lines)).flatten() else {
            return self.read_part(tidy);
        };
        let (first, second) = rayon::join(
            || self.read_in_parts(Tidy { text: &tidy.text[..cut], ..tidy }, parts / 2),
            || self.read_in_parts(Tidy { at: cut, ..tidy }, parts - parts / 2),
        );
        first?.followed_by(second?)
    }

    fn read_part(&self, mut tidy: Tidy<'_>) -> Option<Cases> {
        let mut cases = Cases::new(self.signature.parameters);
        let mut arguments = cases.empty_arguments();
        let (slots, mut lengths) = (self.lines.concat(), vec![None; arguments.len()]);
        let limits: Vec<_> = self.parameters.iter().map(Ranges::of).collect();
        while tidy.at < tidy.text.len() {
            let start = tidy.at;
            if self.is_plain() {
                self.plain_case(&mut tidy, &slots, &mut lengths, &mut arguments)?;
            } else {
                self.case_in_brackets(&mut tidy, &mut arguments)?;
            }
            self.are_within(&limits, &arguments).then_some(())?;
            let span = start..tidy.at;
            tidy.line_end()?;
            if tidy.at == tidy.text.len() && cases.count() == 0 {
                return cases.just(arguments, &span);
            }
            cases.push(&arguments, &span).ok()?;
        }
        Some(cases)
    }

    /// A case of LeetCode has one argument on each line.
    fn case_in_brackets(&self, tidy: &mut Tidy<'_>, arguments: &mut [Argument]) -> Option<()> {
        for (index, (argument, parameter)) in arguments.iter_mut().zip(&self.parameters).enumerate()
        {
            if index > 0 {
                tidy.line_end()?;
            }
            match argument {
                Argument::Number(number) => *number = tidy.number()?,
                Argument::List(list) => tidy.list(list, parameter.len.most as usize)?,
                Argument::Rows(rows) => tidy.rows(rows, parameter)?,
                Argument::Text(text) => tidy.string()?.clone_into(text),
                Argument::TextRows(_) => return None,
            }
        }
        Some(())
    }

    /// A whole program's case is numbers in these `slots`. `lengths` keeps those that it states.
    fn plain_case(
        &self,
        tidy: &mut Tidy<'_>,
        slots: &[Slot],
        lengths: &mut [Option<usize>],
        arguments: &mut [Argument],
    ) -> Option<()> {
        for (place, &slot) in slots.iter().enumerate() {
            if place > 0 {
                tidy.line_end().or_else(|| tidy.pass(b' '))?;
            }
            match slot {
                Slot::Length(index) => lengths[index] = Some(tidy.number()?.try_into().ok()?),
                Slot::Value(index) => {
                    let (earlier, [argument, ..]) = arguments.split_at_mut(index) else {
                        return None;
                    };
                    let parameter = &self.parameters[index];
                    let implied = || self.signature.given(parameter, earlier).len.known();
                    match argument {
                        Argument::Number(number) => *number = tidy.number()?,
                        Argument::List(list) => {
                            let len = lengths[index].or_else(implied)?;
                            tidy.spaced_numbers(list, len.min(parameter.len.most as usize))?;
                            (list.len() == len).then_some(())?;
                        }
                        _ => return None,
                    }
                }
                Slot::Width(_) => return None,
            }
        }
        Some(())
    }

    /// Whether `arguments` are valid. Where their parameters' `limits` are just ranges, that is quick to see.
    #[inline(always)]
    fn are_within(&self, limits: &[Option<Ranges>], arguments: &[Argument]) -> bool {
        limits.iter().zip(arguments).enumerate().all(|(index, (ranges, argument))| {
            ranges.as_ref().is_some_and(|ranges| ranges.surely_allow(argument))
                || self.signature.given(&self.parameters[index], arguments).check(argument).is_ok()
        })
    }
}

/// The limits of a number or a list that has no further rule.
struct Ranges {
    len: RangeInclusive<i64>,
    values: RangeInclusive<i64>,
}

impl Ranges {
    fn of(parameter: &Parameter) -> Option<Self> {
        let has_rule =
            parameter.depends_on_others() || parameter.is_distinct || parameter.is_sorted;
        (!has_rule).then(|| Self { len: parameter.len.range(), values: parameter.values() })
    }

    #[inline(always)]
    fn surely_allow(&self, argument: &Argument) -> bool {
        match argument {
            Argument::Number(number) => self.values.contains(number),
            Argument::List(list) => {
                self.len.contains(&(list.len() as i64))
                    && are_surely_within(list, self.values.clone())
            }
            _ => false,
        }
    }
}

/// A place in a tidy text. Each method reads what comes next, or gives `None` if that is something else.
#[derive(Clone, Copy)]
struct Tidy<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tidy<'a> {
    /// Where the first case after byte `near` starts, if each has this many `lines`.
    fn case_after(&self, near: usize, lines: usize) -> Option<usize> {
        let (before, after) = (&self.text.as_bytes()[self.at..near], self.text.get(near..)?);
        // Sums that fit in a byte let the processor count many at once.
        let line_ends = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let ended: usize = before.chunks(128).map(|part| usize::from(line_ends(part))).sum();
        let (end, _) = after.match_indices('\n').nth(lines - 1 - ended % lines)?;
        Some(near + end + 1).filter(|&start| start < self.text.len())
    }

    fn pass(&mut self, byte: u8) -> Option<()> {
        (self.text.as_bytes().get(self.at) == Some(&byte)).then(|| self.at += 1)
    }

    /// Programs often print a space after the last number of a line.
    #[inline(always)]
    fn line_end(&mut self) -> Option<()> {
        self.at += match self.text.as_bytes()[self.at..] {
            [b'\n', ..] => 1,
            [b'\r' | b' ', b'\n', ..] => 2,
            [b' ', b'\r', b'\n', ..] => 3,
            [] => 0,
            _ => return None,
        };
        Some(())
    }

    #[inline(always)]
    fn number(&mut self) -> Option<i64> {
        let (number, end) = plain_number(self.text.as_bytes(), self.at)?;
        self.at = end;
        Some(number)
    }

    /// Replaces `numbers` with at most `most` that have one and the same separator.
    #[inline(always)]
    fn numbers(&mut self, numbers: &mut Vec<i64>, most: usize) -> Option<()> {
        numbers.clear();
        self.at = plain_numbers(self.text.as_bytes(), self.at, numbers, most)?;
        Some(())
    }

    /// Outside brackets a comma may group digits, as in `1,500`.
    fn spaced_numbers(&mut self, numbers: &mut Vec<i64>, most: usize) -> Option<()> {
        let start = self.at;
        self.numbers(numbers, most)?;
        let mut written = self.text.as_bytes()[start..self.at].iter();
        (numbers.len() == 1 || written.find(|byte| b", ".contains(byte)) == Some(&b' '))
            .then_some(())
    }

    fn list(&mut self, numbers: &mut Vec<i64>, most: usize) -> Option<()> {
        self.pass(b'[')?;
        self.numbers(numbers, most)?;
        self.pass(b']')
    }

    fn rows(&mut self, rows: &mut Vec<Vec<i64>>, parameter: &Parameter) -> Option<()> {
        self.pass(b'[')?;
        for count in 1..=parameter.len.most as usize {
            rows.resize_with(rows.len().max(count), Vec::new);
            self.list(&mut rows[count - 1], parameter.width.most as usize)?;
            if self.pass(b',').is_none() {
                rows.truncate(count);
                return self.pass(b']');
            }
        }
        None
    }

    /// A string in double quotes, with no other quote or backslash in it.
    fn string(&mut self) -> Option<&'a str> {
        self.pass(b'"')?;
        let rest = &self.text[self.at..];
        let len = rest.bytes().position(|byte| matches!(byte, b'"' | b'\'' | b'\\'))?;
        self.at += len;
        self.pass(b'"').map(|()| &rest[..len])
    }
}

#[cfg(test)]
mod tests;
