//! Where each part of a case stands in its text, and the writer that follows from that.

use itertools::{Itertools, chain};

use super::{Argument, Kind, Parameter, Signature, place_of};

/// How a case is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// LeetCode's test-case box: one argument a line, in JSON.
    Leetcode,
    /// Bare numbers and text. A list has its length on the line before it, and a row of numbers whose
    /// length can vary starts with its length, unless the [header](Signature::with_header) gives them.
    Plain,
}

/// One part of a case in plain text. Each holds the index of its parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// The argument itself.
    Value(usize),
    /// How many items, rows or characters it has.
    Length(usize),
    /// The length of each of its rows.
    Width(usize),
}

impl Signature {
    /// How the judge writes a case.
    pub const fn format(&self) -> Format {
        if self.method.is_some() { Format::Leetcode } else { Format::Plain }
    }

    /// The text of a case with these `arguments`, without a final line end.
    pub fn write(&self, format: Format, arguments: &[Argument]) -> String {
        if let ([], [Argument::Text(moves)]) = (self.parameters, arguments) {
            return moves.clone();
        }
        // Without a list, nothing would tell a reader that the judge's order had been changed.
        if format == Format::Leetcode && (self.method.is_some() || self.has_lists()) {
            return arguments.iter().join("\n");
        }
        let lines = self.lines();
        let text = |slot: &Slot| match *slot {
            Slot::Value(index) => Some(plain(&arguments[index], self.counts_each_row(index))?),
            Slot::Length(index) => Some(arguments[index].measure().to_string()),
            Slot::Width(index) => Some(arguments[index].widths().pop().unwrap_or(0).to_string()),
        };
        let filled = lines.iter().map(|line| line.iter().filter_map(text).collect_vec());
        filled.filter(|line| !line.is_empty()).map(|line| line.join(" ")).join("\n")
    }

    /// One whole input that holds these `cases`, each of them already written in `format`. It has no
    /// final line end.
    pub fn input(&self, format: Format, cases: &[String]) -> String {
        let count = self.counts_cases(format).then(|| cases.len().to_string());
        count.iter().chain(cases).join("\n")
    }

    /// Whether an input in this `format` starts with the number of its cases. Only brackets can tell
    /// a case from that number.
    pub fn counts_cases(&self, format: Format) -> bool {
        self.case_count.is_some() && (format == Format::Plain || !self.has_lists())
    }

    /// The slots of a case in plain text, line by line. Rows count as one line.
    pub(crate) fn lines(&self) -> Vec<Vec<Slot>> {
        let header = self.header().collect_vec();
        let mut lines = Vec::from_iter((!header.is_empty()).then(|| header.clone()));
        for (index, Parameter { kind, len, shares_line, .. }) in self.parameters.iter().enumerate()
        {
            let is_counted = !matches!(kind, Kind::Number | Kind::Text)
                && len.formulas[1].is_none()
                && self.states_lengths;
            if is_counted && !header.contains(&Slot::Length(index)) {
                lines.push(vec![Slot::Length(index)]);
            }
            match lines.last_mut() {
                _ if header.contains(&Slot::Value(index)) => {}
                Some(line) if *shares_line => line.push(Slot::Value(index)),
                _ => lines.push(vec![Slot::Value(index)]),
            }
        }
        lines
    }

    /// Whether each row of the parameter with this `index` starts with its own length.
    pub(crate) fn counts_each_row(&self, index: usize) -> bool {
        let is_known =
            self.parameters[index].width.is_exact() || self.header().contains(&Slot::Width(index));
        self.states_lengths && !is_known
    }

    fn header(&self) -> impl Iterator<Item = Slot> {
        self.header.iter().map(|name| self.slot_called(name))
    }

    /// What a `name` in a header stands for.
    pub(super) const fn slot_called(&self, name: &str) -> Slot {
        let (name, is_width) = match name.as_bytes() {
            [stem @ .., b'[', b'0', b']'] => (name.split_at(stem.len()).0, true),
            _ => (name, false),
        };
        let index = place_of(self.parameters, name).expect("a header names only parameters");
        match self.parameters[index].kind {
            _ if is_width => Slot::Width(index),
            Kind::Number => Slot::Value(index),
            _ => Slot::Length(index),
        }
    }
}

/// The lines of `argument`. Without rows, it has none.
fn plain(argument: &Argument, counts_each_row: bool) -> Option<String> {
    let row = |row: &Vec<i64>| {
        chain!(counts_each_row.then_some(row.len() as i64), row.iter().copied()).join(" ")
    };
    match argument {
        Argument::Number(number) => Some(number.to_string()),
        Argument::Text(text) => Some(text.clone()),
        Argument::List(list) => Some(list.iter().join(" ")),
        Argument::Rows(rows) => (!rows.is_empty()).then(|| rows.iter().map(row).join("\n")),
        Argument::TextRows(rows) => (!rows.is_empty()).then(|| rows.join("\n")),
    }
}
