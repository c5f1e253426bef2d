//! The findings of `table` as text, laid out so that a pattern can be seen.

use std::collections::{BTreeMap, HashMap};

use casetext::{Argument, Cells, Edges, Kind};
use itertools::{Itertools, chain};

use super::{Findings, Repetition, is_one_number};
use crate::cli::survey::{FEW_ANSWERS, Row};

/// What stands for each of a few answers. The first is for the commonest.
const MARKS: [&str; FEW_ANSWERS] = [".", "#", "o", "x"];

/// Rows of numbers are this long where there is no period that suits a row.
const USUAL_ROW: usize = 20;
const LONGEST_ROW: usize = 40;

/// By default we show about this many rows, lines of a grid, and cases of a list.
const SHOWN_ROWS: usize = 8;
const SHOWN_LINES: usize = 30;
const SHOWN_CASES: usize = 30;

/// A grid is at most this many characters wide.
const GRID_WIDTH: usize = 96;

impl Findings<'_> {
    /// If the user has set the limits, all of the table `is_wanted`.
    pub(super) fn text(&self, is_wanted: bool) -> String {
        let most = |usual: usize| if is_wanted { usize::MAX } else { usual };
        let parts = match self.signature.parameters {
            _ if is_one_number(self.signature) => self.of_one_number(most(SHOWN_ROWS)),
            [_, _] if !self.signature.has_lists() => vec![self.grid(most(SHOWN_LINES))],
            _ => vec![self.listing(most(SHOWN_CASES))],
        };
        chain!(parts, self.signature.has_judge().then(|| self.conclusion())).join("\n\n")
    }

    fn conclusion(&self) -> String {
        let (small, further) = (self.survey.rows.len(), self.further);
        match &self.guess {
            Some(guess) if further == 0 => {
                format!("A guess, which fits all {small} cases of the table:\n    {}", guess.python)
            }
            Some(guess) => format!(
                "A guess, which fits all {} cases tried, {} of them larger ones that it was not made from:\n    {}",
                small + further,
                guess.unseen,
                guess.python
            ),
            None if self.survey.tally().len() == 1 => {
                "No guess: the table has only one answer, and another may be too rare or too far to show."
                    .to_owned()
            }
            None => format!(
                "No guess: no short formula was found that fits all {} cases tried.",
                small + further
            ),
        }
    }

    /// What stands for each answer, and a line that says so. Numbers stand for themselves.
    fn marks(&self) -> (HashMap<&str, &str>, String) {
        let mut answers = self.survey.tally().into_iter().map(|(answer, _)| answer).collect_vec();
        if answers.len() > FEW_ANSWERS || answers.iter().all(|it| it.parse::<i64>().is_ok()) {
            return (answers.into_iter().map(|it| (it, it)).collect(), String::new());
        }
        // The eye should be drawn to the losing positions, even if they are many.
        let lost =
            self.survey.rows.iter().find(|row| row.solved.grundy.is_some_and(|it| it.0 == 0));
        if let (Some(lost), [first, _]) = (lost, &answers[..])
            && lost.solved.answer == *first
        {
            answers.reverse();
        }
        let legend = answers
            .iter()
            .zip(MARKS)
            .map(|(answer, mark)| format!("{mark} is {answer}"))
            .join(", ");
        (answers.into_iter().zip(MARKS).collect(), format!(" ({legend})"))
    }

    fn of_one_number(&self, most_rows: usize) -> Vec<String> {
        let rows: BTreeMap<_, _> =
            self.survey.rows.iter().map(|row| (number(row, 0), row)).collect();
        let (name, (marks, legend)) = (self.signature.parameters[0].name, self.marks());
        let (first, last) = rows.keys().copied().minmax().into_option().unwrap_or_default();
        let period = self.period.filter(|it| (2..=LONGEST_ROW).contains(&it.length));
        let length = period.map_or(USUAL_ROW, |it| it.length) as i64;
        let start = first - first.rem_euclid(length);
        // The rows go on until the repeating ones can be compared.
        let before = period.map_or(0, |it| ((it.from - start) / length) as usize + 4);
        let starts =
            (start..=last).step_by(length as usize).take(most_rows.max(before.min(SHOWN_LINES)));
        let plus = if length > USUAL_ROW as i64 { "" } else { "+" };
        let block = |entry: &dyn Fn(&Row) -> Option<String>| {
            let cell = |number| rows.get(&number).and_then(|row| entry(row)).unwrap_or_default();
            let line =
                |from: i64| chain!([from.to_string()], (from..from + length).map(cell)).collect();
            let heading =
                chain!([name.to_owned()], (0..length).map(|it| format!("{plus}{it}"))).collect();
            aligned(chain!([heading], starts.clone().map(line)).collect())
        };
        let mut parts = match marks.values().all(|mark| mark.len() <= 8) {
            true => vec![format!(
                "Answers{legend}\n{}",
                block(&|row| Some(marks[&*row.solved.answer].into()))
            )],
            false => vec![self.listing(most_rows.max(SHOWN_CASES))],
        };
        if rows.values().any(|row| row.solved.grundy.is_some()) {
            parts.push(format!(
                "Grundy values\n{}",
                block(&|row| Some(row.solved.grundy?.to_string()))
            ));
        }
        let mut period = match self.period {
            Some(Repetition { length, from, is_of_grundy_values }) => format!(
                "The {} repeat every {length} from {name} = {from}, as far as the table goes, which is {last}.",
                if is_of_grundy_values { "Grundy values" } else { "answers" }
            ),
            None => format!("There is no period up to {name} = {last}."),
        };
        let rare = self.survey.rare_rows().into_iter().into_group_map_by(|row| &row.solved.answer);
        for (answer, rows) in
            rare.into_iter().sorted_by_key(|it| it.0).filter(|_| self.period.is_none())
        {
            let numbers = rows.iter().map(|row| number(row, 0).to_string());
            let more = (rows.len() > SHOWN_CASES).then(|| "and more".to_owned());
            let numbers = chain!(numbers.take(SHOWN_CASES), more).join(", ");
            period += &format!(" The answer is {answer} for {name} = {numbers}.");
        }
        parts.push(period);
        parts
    }

    fn grid(&self, most_lines: usize) -> String {
        let (marks, legend) = self.marks();
        let cells: HashMap<_, _> = self
            .survey
            .rows
            .iter()
            .map(|row| ([0, 1].map(|it| number(row, it)), &*row.solved.answer))
            .collect();
        let side = |index: usize, most: usize| {
            let numbers = self.survey.rows.iter().map(|row| number(row, index)).unique();
            numbers.take(most).sorted().collect_vec()
        };
        let widest = marks.values().map(|mark| mark.len()).max().unwrap_or(0).max(2);
        if widest > GRID_WIDTH / 8 {
            return self.listing(most_lines);
        }
        let most_columns = if most_lines == usize::MAX {
            most_lines
        } else {
            most_lines.min(GRID_WIDTH / (widest + 1))
        };
        let (down, across) = (side(0, most_lines), side(1, most_columns));
        let cell =
            |place: [i64; 2]| cells.get(&place).map_or("", |answer| marks[answer]).to_owned();
        let line = |&row: &i64| {
            chain!([row.to_string()], across.iter().map(|&it| cell([row, it]))).collect()
        };
        let heading = chain!([String::new()], across.iter().map(ToString::to_string)).collect();
        let [first, second] = [0, 1].map(|index| self.signature.parameters[index].name);
        let grid = aligned(chain!([heading], down.iter().map(line)).collect());
        format!("Answers, with {first} down and {second} across{legend}\n{grid}")
    }

    /// The cases of each answer but the commonest. If there are many answers, it is the first cases.
    fn listing(&self, most: usize) -> String {
        let (tally, all) = (self.survey.tally(), self.survey.rows.len());
        let merged = self.without_reorderings().filter(|_| tally.len() > 1);
        let note = match merged {
            Some(_) => "\nThe order in a list makes no difference, so only one order is shown.",
            None => "",
        };
        let rows = merged.unwrap_or_else(|| self.survey.rows.iter().collect());
        let lines = |rows: Vec<&Row>, line: &dyn Fn(&Row) -> String| {
            let more = (rows.len() > most).then(|| format!("and {} more", rows.len() - most));
            let shown = rows.into_iter().take(most).sorted_by_cached_key(|row| self.order(row));
            chain!(shown.map(line), more).map(|it| format!("  {it}")).join("\n")
        };
        if tally.len() > FEW_ANSWERS || !self.signature.has_judge() {
            let line = |row: &Row| format!("{}  ->  {:.200}", self.fields(row), row.solved.answer);
            return format!("The smallest cases, and their answers.{note}\n{}", lines(rows, &line));
        }
        let rarer = tally[1..].iter().map(|&(answer, count)| {
            let own = rows.iter().copied().filter(|row| row.solved.answer == answer).collect();
            format!("It is {answer} in {count}:\n{}", lines(own, &|row| self.fields(row)))
        });
        let (answer, count) = tally[0];
        chain!(
            [format!("The answer is {answer} in {count} of the {all} smallest cases.{note}")],
            rarer
        )
        .join("\n")
    }

    /// One case for each set that differs only in the order of its one list, if that never changes the answer.
    fn without_reorderings(&self) -> Option<Vec<&Row>> {
        let lists =
            self.signature.parameters.iter().enumerate().filter(|(_, it)| it.kind != Kind::Number);
        let (index, parameter) = lists.exactly_one().ok()?;
        let sorted = |row: &Row| {
            let mut arguments = row.case.arguments().to_vec();
            let mut cells = parameter.cells_of(&arguments[index]);
            if parameter.edges.is_some_and(|edges| edges != Edges::Dag) {
                cells.iter_mut().for_each(|ends| ends.sort());
            }
            if parameter.widths().is_some() {
                cells.sort()
            } else {
                cells[0].sort()
            }
            arguments[index] = parameter.argument_of(cells);
            arguments
        };
        let (mut places, mut kept) = (HashMap::new(), Vec::<&Row>::new());
        for row in &self.survey.rows {
            let arguments = sorted(row);
            let place = *places.entry(arguments.clone()).or_insert(kept.len());
            match kept.get_mut(place) {
                None => kept.push(row),
                Some(earlier) if earlier.solved.answer != row.solved.answer => return None,
                Some(earlier) if arguments == row.case.arguments() => *earlier = row,
                Some(_) => {}
            }
        }
        (kept.len() < self.survey.rows.len()).then_some(kept)
    }

    /// Short cases are listed first, and those of one size as in a dictionary.
    fn order(&self, row: &Row) -> (usize, Vec<Cells>) {
        let each = self.signature.parameters.iter().zip(row.case.arguments());
        (row.case.size(), each.map(|(it, argument)| it.cells_of(argument)).collect())
    }

    /// A case on one line, without the numbers that only give a length.
    fn fields(&self, row: &Row) -> String {
        let each = self.signature.parameters.iter().zip(row.case.arguments());
        let shown = each.filter(|(it, _)| !self.signature.is_a_size(it));
        let field = |(name, argument): (&str, &Argument)| format!("{name} = {argument}");
        let fields = shown.map(|(it, argument)| field((it.name, argument))).join(", ");
        if fields.is_empty() { row.case.to_string() } else { fields }
    }
}

/// The argument with this `index`, which is a number.
fn number(row: &Row, index: usize) -> i64 {
    row.case.arguments()[index].measure()
}

/// `lines` with their entries set flush right. All columns after the first are equally wide.
fn aligned(lines: Vec<Vec<String>>) -> String {
    let first = lines.iter().map(|line| line[0].len()).max().unwrap_or(0);
    let other = lines.iter().flat_map(|line| &line[1..]).map(String::len).max().unwrap_or(0);
    let text = |line: &Vec<String>| {
        let entries = line[1..].iter().map(|entry| format!("{entry:>other$}")).join(" ");
        format!("{:>first$} | {entries}", line[0]).trim_end().to_owned()
    };
    lines.iter().map(text).join("\n")
}
