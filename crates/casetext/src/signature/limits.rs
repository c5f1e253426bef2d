//! Checks arguments against a signature's limits, and changes them to fit.

use std::collections::HashMap;

use itertools::Itertools;

use super::argument::are_surely_within;
use super::formula::Limit;
use super::parameter::Edges;
use super::{Argument, Kind, Parameter, Signature, place_of};

/// An argument that is outside its limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its message")]
pub enum LimitError {
    /// A number or a length is too small or too large.
    #[error("{what} must be {}, and is {found}", range_in_words(*least, *most))]
    Range { what: String, least: i64, most: i64, found: i64 },
    /// A string has a character that is not in its alphabet.
    #[error("{name} may hold only the characters {alphabet:?}, and has {found:?}")]
    Character { name: &'static str, alphabet: &'static str, found: char },
    /// The argument as a whole breaks a rule, such as that its numbers are distinct.
    #[error("{name} must {rule}")]
    Rule { name: &'static str, rule: &'static str },
}

impl Signature {
    /// Checks that the judge could have set these `arguments`.
    ///
    /// # Errors
    /// The first limit that they break.
    pub fn check(&self, arguments: &[Argument]) -> Result<(), LimitError> {
        let mut each = self.parameters.iter().zip(arguments);
        each.try_for_each(|(it, argument)| self.given(it, arguments).check(argument))
    }

    /// Whether the lengths of `arguments` agree with the other arguments that they depend on.
    pub fn have_right_sizes(&self, arguments: &[Argument]) -> bool {
        let mut each = self.parameters.iter().zip(arguments);
        each.all(|(it, argument)| self.given(it, arguments).check_sizes(argument).is_ok())
    }

    /// Whether `parameter` is a number that gives the length of some list.
    pub fn is_a_size(&self, parameter: &Parameter) -> bool {
        let sizes = self.parameters.iter().flat_map(|it| [it.len, it.width]);
        let mut names = sizes.flat_map(|size| size.formulas).flatten().flat_map(|it| it.names());
        parameter.kind == Kind::Number && names.contains(&parameter.name)
    }

    /// Whether the numbers of `parameter` go up to the length of some list, as the nodes of a tree do.
    pub fn holds_places(&self, parameter: &Parameter) -> bool {
        let mut names = parameter.values.formulas[1].into_iter().flat_map(|it| it.names());
        let is_a_size = |index: usize| self.is_a_size(&self.parameters[index]);
        names.any(|name| place_of(self.parameters, name).is_some_and(is_a_size))
    }

    /// Sets each number that gives a list's length to what that list needs.
    pub fn fit_sizes(&self, arguments: &mut [Argument]) {
        // The first list has the last word, since it gives the case its size.
        for (index, parameter) in self.parameters.iter().enumerate().rev() {
            let width = arguments[index].widths().pop().map(|width| (parameter.width, width));
            for (size, wanted) in
                width.into_iter().chain([(parameter.len, arguments[index].measure())])
            {
                self.solve_for(size, wanted, arguments);
            }
        }
    }

    /// Changes `arguments` that were drawn at random, so that they obey the limits that depend on
    /// other arguments, and are distinct or sorted where they must be. A number that leaves too few
    /// values for that, or too few nodes for a graph's edges, is raised.
    pub fn fit(&self, arguments: &mut [Argument]) {
        self.fit_sizes(arguments);
        for (index, parameter) in self.parameters.iter().enumerate() {
            if parameter.values.formulas == [None; 2]
                && !parameter.is_distinct
                && !parameter.is_sorted
            {
                continue;
            }
            let mut cells = parameter.cells_of(&arguments[index]);
            let values = self.given(parameter, arguments).values;
            let needed = values.least.saturating_add(parameter.values_needed(&cells) as i64 - 1);
            if values.most < needed {
                self.solve_for(values, needed, arguments);
            }
            self.given(parameter, arguments).fit(&mut cells);
            arguments[index] = parameter.argument_of(cells);
        }
    }

    /// Changes the first number in the upper end of `limit`, so that this end becomes `wanted`.
    fn solve_for(&self, limit: Limit, wanted: i64, arguments: &mut [Argument]) {
        let name = limit.formulas[1].and_then(|formula| formula.names().next());
        let index = name.and_then(|name| place_of(self.parameters, name));
        let Some(index) = index.filter(|&it| self.parameters[it].kind == Kind::Number) else {
            return;
        };
        // Such a formula is nearly always a straight line, so two points give it.
        let [at_zero, at_one] = [0, 1].map(|number| {
            arguments[index] = Argument::Number(number);
            limit.given(|name| self.value_of(name, arguments)).most
        });
        let number = wanted.saturating_sub(at_zero).checked_div(at_one.saturating_sub(at_zero));
        arguments[index] = Argument::Number(number.unwrap_or(0));
    }

    fn value_of(&self, name: &str, arguments: &[Argument]) -> Option<i64> {
        Some(arguments.get(place_of(self.parameters, name)?)?.measure())
    }

    /// `parameter` with the limits that it has beside these `arguments`. A range may then be empty.
    pub fn given(&self, parameter: &Parameter, arguments: &[Argument]) -> Parameter {
        if !parameter.depends_on_others() {
            return *parameter;
        }
        let [len, width, values] = [parameter.len, parameter.width, parameter.values]
            .map(|limit| limit.given(|name| self.value_of(name, arguments)));
        Parameter { len, width, values, ..*parameter }
    }

    /// The parameters with the limits that the reader [accepts](Self::accepting).
    pub(crate) fn accepted_parameters(&self) -> Vec<Parameter> {
        let Some([lengths, values]) = self.accepted else { return self.parameters.to_vec() };
        let widened = |it: &Parameter| Parameter {
            len: it.len.widened(lengths),
            width: it.width.widened(lengths),
            values: match it.edges {
                Some(_) => it.values,
                None if self.is_a_size(it) => it.values.widened(lengths),
                None => Limit { formulas: [None; 2], ..it.values.widened(values) },
            },
            is_distinct: false,
            is_sorted: false,
            ..*it
        };
        self.parameters.iter().map(widened).collect()
    }
}

impl Parameter {
    pub(crate) fn depends_on_others(&self) -> bool {
        let limits = [&self.len, &self.width, &self.values];
        limits.iter().any(|limit| !matches!(limit.formulas, [None, None]))
    }

    pub(crate) fn check(&self, argument: &Argument) -> Result<(), LimitError> {
        self.check_sizes(argument)?;
        match argument {
            Argument::Number(number) => within(*number, self.values, || self.name.to_owned()),
            Argument::List(list) => self.check_numbers(list),
            Argument::Rows(rows) => rows.iter().try_for_each(|row| self.check_numbers(row)),
            Argument::Text(text) => self.check_characters(text),
            Argument::TextRows(rows) => rows.iter().try_for_each(|row| self.check_characters(row)),
        }?;
        let cells = || self.cells_of(argument);
        let rule = match self.edges {
            _ if self.is_distinct && has_repeat(cells().concat()) => "not repeat a number",
            _ if self.is_sorted && !cells().iter().flatten().is_sorted() => "be in rising order",
            Some(edges) if !edges.are_formed_by(&cells(), self.values) => edges.rule(),
            _ => return Ok(()),
        };
        Err(LimitError::Rule { name: self.name, rule })
    }

    pub(crate) fn check_sizes(&self, argument: &Argument) -> Result<(), LimitError> {
        if self.kind == Kind::Number {
            return Ok(());
        }
        self.check_len(argument.measure())?;
        let widths = argument.widths();
        widths.iter().try_for_each(|&width| self.check_width(width))?;
        let is_even = self.kind != Kind::TextRows || widths.iter().all_equal();
        is_even
            .then_some(())
            .ok_or(LimitError::Rule { name: self.name, rule: "have rows of one length" })
    }

    pub(crate) fn check_len(&self, len: i64) -> Result<(), LimitError> {
        within(len, self.len, || format!("the length of {}", self.name))
    }

    pub(crate) fn check_width(&self, width: i64) -> Result<(), LimitError> {
        within(width, self.width, || format!("the length of a row of {}", self.name))
    }

    pub(crate) fn check_numbers(&self, numbers: &[i64]) -> Result<(), LimitError> {
        let what = || format!("a number in {}", self.name);
        if are_surely_within(numbers, self.values()) {
            return Ok(());
        }
        let stray = numbers.iter().find(|number| !self.values().contains(number));
        stray.map_or(Ok(()), |&number| within(number, self.values, what))
    }

    pub(crate) fn check_characters(&self, text: &str) -> Result<(), LimitError> {
        let Self { name, alphabet, .. } = *self;
        let mut is_known = [false; 128];
        alphabet.bytes().for_each(|byte| is_known[usize::from(byte) % 128] = true);
        let stray = text.chars().find(|&it| is_known.get(it as usize) != Some(&true));
        stray.map_or(Ok(()), |found| Err(LimitError::Character { name, alphabet, found }))
    }

    /// How many different values `cells` need in order to obey its rules.
    fn values_needed(&self, cells: &[Vec<i64>]) -> usize {
        match self.edges {
            Some(Edges::Tree) => cells.len() + 1,
            Some(_) => (1..).find(|nodes| nodes * (nodes - 1) / 2 >= cells.len()).unwrap_or(1),
            None if self.is_distinct => cells.iter().map(Vec::len).sum(),
            None => 1,
        }
    }

    /// Wraps each of `cells` into the limits. One that would be a repeat moves on to a free value.
    fn fit(&self, cells: &mut [Vec<i64>]) {
        let (least, most) = (i128::from(self.values.least), i128::from(self.values.most));
        let count = (most - least + 1).max(1);
        let wrapped = |number: i128| (least + (number - least).rem_euclid(count)) as i64;
        // For each value that is taken, where the search for a free one goes on.
        let mut taken = HashMap::new();
        for row in cells {
            for cell in row.iter_mut() {
                *cell = wrapped((*cell).into());
                if self.is_distinct && (taken.len() as i128) < count {
                    let mut passed = vec![*cell];
                    while let Some(&further) = taken.get(cell) {
                        *cell = further;
                        passed.push(further);
                    }
                    let after = wrapped(i128::from(*cell) + 1);
                    taken.extend(passed.into_iter().map(|value| (value, after)));
                }
            }
            if self.is_sorted {
                row.sort_unstable();
            }
        }
    }
}

impl Edges {
    fn rule(self) -> &'static str {
        match self {
            Self::Tree => "form a tree",
            Self::Graph => "have no loop and no repeated edge",
            Self::Dag => "have no cycle and no repeated edge",
        }
    }

    fn are_formed_by(self, rows: &[Vec<i64>], nodes: Limit) -> bool {
        let forwards = rows.iter().map(|row| (row[0], row[1]));
        let both_ways = forwards.clone().flat_map(|(from, to)| [(from, to), (to, from)]);
        match self {
            Self::Graph => both_ways.clone().all_unique(),
            Self::Dag => forwards.clone().all_unique() && can_be_peeled(forwards, 0),
            // A graph without a cycle is connected if it has one edge less than it has nodes.
            Self::Tree => {
                nodes.most.abs_diff(nodes.least) == rows.len() as u64 && can_be_peeled(both_ways, 1)
            }
        }
    }
}

/// Whether all nodes go if we keep removing one that at most `most` of the `arrows` lead into. Those
/// of a cycle never do.
fn can_be_peeled(arrows: impl Iterator<Item = (i64, i64)> + Clone, most: usize) -> bool {
    let mut incoming: HashMap<i64, usize> = arrows.clone().counts_by(|(_, to)| to);
    let mut targets = arrows.into_group_map();
    let is_free = |node: &i64| incoming.get(node).is_none_or(|&count| count <= most);
    let mut free = targets.keys().copied().filter(is_free).collect_vec();
    while let Some(node) = free.pop() {
        for target in targets.remove(&node).unwrap_or_default() {
            let count = incoming.entry(target).or_insert(1);
            *count -= 1;
            free.extend((*count == most).then_some(target));
        }
    }
    targets.is_empty()
}

fn has_repeat(mut numbers: Vec<i64>) -> bool {
    numbers.sort_unstable();
    numbers.windows(2).any(|pair| pair[0] == pair[1])
}

fn range_in_words(least: i64, most: i64) -> String {
    if least == most { least.to_string() } else { format!("from {least} to {most}") }
}

fn within(found: i64, limit: Limit, what: impl Fn() -> String) -> Result<(), LimitError> {
    let Limit { least, most, .. } = limit;
    if limit.range().contains(&found) {
        return Ok(());
    }
    Err(LimitError::Range { what: what(), least, most, found })
}
