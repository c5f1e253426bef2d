//! The numbers that an answer usually depends on: sums, xors, counts, ends and the like.
//!
//! Most features of a list are made in three steps. Pick some *items*, such as every second one.
//! *Change* each, for example into its remainder. Then *fold* them into one number.

use std::ops::BitXor;

use casetext::{Argument, Kind, Parameter, Signature};
use itertools::{Itertools, chain};

use crate::formula::{Binary, Cost};
use crate::guess::Example;
use crate::period::period;

/// A list's rows are looked at column by column if they are no wider than this.
const MOST_COLUMNS: usize = 3;

/// The letters of a string are counted one by one if there are no more than this many.
const MOST_LETTERS: usize = 4;

/// A number that can be read off each case.
pub(crate) struct Feature {
    pub(crate) python: String,
    /// If the feature is whether that equals something, which counts as 1 or 0, this is the other side.
    pub(crate) equals: Option<String>,
    pub(crate) cost: Cost,
    /// Its value on each case.
    pub(crate) values: Vec<i64>,
}

/// A list of numbers for each case.
struct Items {
    python: String,
    cost: Cost,
    lists: Vec<Vec<i64>>,
}

/// What becomes of an item in the case with some index.
struct Change<'a> {
    python: String,
    cost: Cost,
    apply: Box<dyn Fn(i64, usize) -> Option<i64> + 'a>,
}

struct Collector<'a> {
    signature: &'a Signature,
    cases: &'a [&'a Example<'a>],
    /// Names for an item and its neighbour that no field has.
    free_names: [&'static str; 2],
    found: Vec<Feature>,
}

/// The features that have a value on each of `cases`.
pub(crate) fn features(signature: &Signature, cases: &[&Example<'_>]) -> Vec<Feature> {
    let is_free = |name: &&str| signature.parameters.iter().all(|it| it.name != *name);
    let names = ["x", "y", "v", "w", "item", "other"].into_iter().filter(is_free);
    let free_names = names.chain(["_x", "_y"]).next_array().expect("there are two names");
    let mut collector = Collector { signature, cases, free_names, found: Vec::new() };
    for (index, parameter) in signature.parameters.iter().enumerate() {
        collector.of_parameter(index, parameter);
    }
    collector.found
}

impl<'a> Collector<'a> {
    fn add(&mut self, python: String, cost: Cost, values: impl IntoIterator<Item = Option<i64>>) {
        if let Some(values) = values.into_iter().collect() {
            self.found.push(Feature { python, equals: None, cost, values });
        }
    }

    /// Adds whether the two `sides` are equal.
    fn add_equality(
        &mut self,
        items: &Items,
        sides: [String; 2],
        holds: impl Fn(&[i64]) -> Option<bool>,
    ) {
        let [python, other] = sides;
        if let Some(values) = items.lists.iter().map(|list| holds(list).map(i64::from)).collect() {
            self.found.push(Feature { python, equals: Some(other), cost: items.cost + 3, values });
        }
    }

    fn add_for(
        &mut self,
        items: &Items,
        python: String,
        cost: Cost,
        of: impl Fn(&[i64]) -> Option<i64>,
    ) {
        self.add(python, items.cost + cost, items.lists.iter().map(|list| of(list)));
    }

    fn of_parameter(&mut self, index: usize, parameter: &Parameter) {
        let (name, [x, y]) = (parameter.name, self.free_names);
        let cells =
            self.cases.iter().map(|case| parameter.cells_of(&case.arguments[index])).collect_vec();
        let flat = |python: String, cost| Items {
            python,
            cost,
            lists: cells.iter().map(|it| it.concat()).collect(),
        };
        let measures = self.cases.iter().map(|case| Some(case.arguments[index].measure()));
        match parameter.kind {
            Kind::Number => return self.add(name.into(), 1, measures),
            _ => self.add(format!("len({name})"), 1, measures),
        }
        if parameter.widths().is_some() {
            let widths = cells.iter().map(|rows| Some(rows.first()?.len() as i64));
            self.add(format!("len({name}[0])"), 2, widths);
        }
        match parameter.kind {
            Kind::Text => self.of_text(&flat(name.into(), 0), parameter.alphabet),
            Kind::TextRows => {
                self.of_text(&flat(format!("\"\".join({name})"), 1), parameter.alphabet)
            }
            Kind::Rows => {
                self.of_list(&flat(format!("[{x} for {y} in {name} for {x} in {y}]"), 2), None);
                let width = parameter.widths().map_or(0, |widths| *widths.start());
                for column in (0..width).filter(|_| width <= MOST_COLUMNS) {
                    let lists = cells
                        .iter()
                        .map(|rows| rows.iter().map(|row| row[column]).collect())
                        .collect();
                    self.of_list(
                        &Items {
                            python: format!("[{x}[{column}] for {x} in {name}]"),
                            cost: 2,
                            lists,
                        },
                        None,
                    );
                }
            }
            _ => self.of_list(&flat(name.into(), 0), self.grundy_of_one(index)),
        }
    }

    /// The fields that are numbers, with their indices. Those that only give a length are left out.
    fn numbers(&self) -> Vec<(usize, &'static str)> {
        let is_free = |it: &Parameter| it.kind == Kind::Number && !self.signature.is_a_size(it);
        let each = self.signature.parameters.iter().enumerate();
        each.filter(|(_, it)| is_free(it)).map(|(index, it)| (index, it.name)).collect()
    }

    fn of_list(&mut self, all: &Items, learnt: Option<Change<'a>>) {
        let (a, [x, y]) = (&all.python, self.free_names);
        let count = |list: &[i64], wanted: i64| {
            Some(list.iter().filter(|&&it| it == wanted).count() as i64)
        };
        self.add_for(all, format!("max({a})"), 2, |list| list.iter().max().copied());
        self.add_for(all, format!("min({a})"), 2, |list| list.iter().min().copied());
        self.add_for(all, format!("{a}[0]"), 2, |list| list.first().copied());
        self.add_for(all, format!("{a}[-1]"), 2, |list| list.last().copied());
        self.add_for(all, format!("len(set({a}))"), 3, |list| {
            Some(list.iter().unique().count() as i64)
        });
        self.add_for(all, format!("gcd(*{a})"), 3, |list| {
            list.iter().try_fold(0, |all, &it| Binary::Gcd.apply(all, it))
        });
        self.add_for(all, format!("{a}.count(max({a}))"), 4, |list| {
            count(list, *list.iter().max()?)
        });
        self.add_for(all, format!("{a}.count(min({a}))"), 4, |list| {
            count(list, *list.iter().min()?)
        });
        self.add_equality(all, [format!("list({a})"), format!("sorted({a})")], |list| {
            Some(list.is_sorted())
        });
        for number in 0..=2 {
            self.add_for(all, format!("{a}.count({number})"), 3, |list| count(list, number));
        }
        for (index, name) in self.numbers() {
            let each = all
                .lists
                .iter()
                .zip(self.cases)
                .map(|(list, case)| count(list, case.arguments[index].measure()));
            self.add(format!("{a}.count({name})"), all.cost + 3, each);
        }
        let leading_ones =
            format!("next(({y} for {y}, {x} in enumerate({a}) if {x} > 1), len({a}))");
        self.add_for(all, leading_ones, 4, |list| {
            Some(list.iter().take_while(|&&it| it <= 1).count() as i64)
        });
        let inversions =
            format!("sum({x} > {a}[{y}] for {y} in range(len({a})) for {x} in {a}[:{y}])");
        self.add_for(all, inversions, 4, |list| {
            Some(list.iter().array_combinations().filter(|[one, other]| one > other).count() as i64)
        });
        let changes = chain!(self.changes(), learnt).collect_vec();
        for items in selections(all, [x, y]) {
            changes.iter().for_each(|change| self.add_folds(&items, change));
        }
    }

    fn changes(&self) -> Vec<Change<'a>> {
        let ([x, _], cases) = (self.free_names, self.cases);
        let plain = |python: String, cost, apply: Box<dyn Fn(i64) -> Option<i64>>| Change {
            python,
            cost,
            apply: Box::new(move |item, _| apply(item)),
        };
        let mut changes = vec![
            plain(x.into(), 0, Box::new(Some)),
            plain(format!("{x} % 2"), 1, Box::new(|it| Some(it.rem_euclid(2)))),
            plain(format!("{x} // 2"), 2, Box::new(|it| Some(it.div_euclid(2)))),
            plain(format!("{x} - 1"), 2, Box::new(|it| it.checked_sub(1))),
            plain(format!("{x} > 1"), 2, Box::new(|it| Some((it > 1).into()))),
            plain(format!("abs({x})"), 2, Box::new(i64::checked_abs)),
        ];
        changes.extend((3..=6).map(|by| {
            plain(format!("{x} % {by}"), 2, Box::new(move |it| Some(it.rem_euclid(by))))
        }));
        changes.extend((0..3).map(|rest| {
            plain(
                format!("{x} % 3 == {rest}"),
                3,
                Box::new(move |it| Some((it.rem_euclid(3) == rest).into())),
            )
        }));
        for (index, name) in self.numbers() {
            let by = |python, operation: Binary, more: i64| {
                let apply = move |item, case: usize| {
                    operation.apply(item, cases[case].arguments[index].measure().checked_add(more)?)
                };
                Change { python, cost: 2, apply: Box::new(apply) }
            };
            changes.push(by(format!("{x} % {name}"), Binary::Remainder, 0));
            changes.push(by(format!("{x} % ({name} + 1)"), Binary::Remainder, 1));
            changes.push(by(format!("{x} // {name}"), Binary::Divide, 0));
        }
        changes
    }

    /// The Grundy value of a single item of the list with this `index`, if the cases show that it repeats.
    fn grundy_of_one(&self, index: usize) -> Option<Change<'a>> {
        let single = |case: &&Example<'_>| match &case.arguments[index] {
            Argument::List(list) if list.len() == 1 => Some((list[0], i64::from(case.grundy?))),
            _ => None,
        };
        let known = self.cases.iter().filter_map(single).sorted().dedup().collect_vec();
        let first = known.first()?.0;
        let in_a_row =
            known.iter().zip(first..).take_while(|((item, _), expected)| item == expected);
        let values = in_a_row.map(|((_, value), _)| *value).collect_vec();
        let length = period(&values).filter(|it| it.from == 0 && it.length > 1)?.length as i64;
        let table = (0..length)
            .map(|rest| values[(rest - first).rem_euclid(length) as usize])
            .collect_vec();
        let python = format!("({})[{} % {length}]", table.iter().format(", "), self.free_names[0]);
        Some(Change {
            python,
            cost: 3,
            apply: Box::new(move |item, _| Some(table[item.rem_euclid(length) as usize])),
        })
    }

    /// The sum and the xor of the `items` after a `change`.
    fn add_folds(&mut self, items: &Items, change: &Change<'_>) {
        let ([x, _], list) = (self.free_names, &items.python);
        let each = format!("{} for {x} in {list}", change.python);
        let (summed, xored) = if change.python == x {
            (list.clone(), list.clone())
        } else {
            (each.clone(), format!("({each})"))
        };
        let start = if items.lists.iter().any(Vec::is_empty) { ", 0" } else { "" };
        let fold = |step: fn(i64, i64) -> Option<i64>| {
            let lists = items.lists.iter().enumerate();
            lists.map(move |(case, list)| {
                list.iter().try_fold(0, |all, &it| step(all, (change.apply)(it, case)?))
            })
        };
        let cost = 2 + items.cost + change.cost;
        self.add(format!("sum({summed})"), cost, fold(i64::checked_add));
        // The xor of comparisons is only the parity of their sum.
        if !change.python.contains(['>', '=']) {
            self.add(
                format!("reduce(xor, {xored}{start})"),
                cost,
                fold(|all, it| Some(all.bitxor(it))),
            );
        }
    }

    /// A letter is its place in the `alphabet` here.
    fn of_text(&mut self, all: &Items, alphabet: &str) {
        let (s, [x, y]) = (&all.python, self.free_names);
        let halves = [
            all.picked(format!("{s}[:len({s}) // 2]"), 2, |list| list[..list.len() / 2].to_vec()),
            all.picked(format!("{s}[len({s}) // 2:]"), 2, |list| list[list.len() / 2..].to_vec()),
        ];
        let parts = chain!([all.picked(s.clone(), 0, <[_]>::to_vec)], every_second(all), halves)
            .collect_vec();
        for (place, letter) in
            (0..).zip(alphabet.chars()).filter(|_| alphabet.len() <= MOST_LETTERS)
        {
            let letter = letter.to_string();
            for part in &parts {
                let count =
                    |list: &[i64]| Some(list.iter().filter(|&&it| it == place).count() as i64);
                self.add_for(part, format!("{}.count({letter:?})", part.python), 2, count);
            }
            let at = |index: i64| [format!("{s}[{index}]"), format!("{letter:?}")];
            self.add_equality(all, at(0), |list| Some(*list.first()? == place));
            self.add_equality(all, at(-1), |list| Some(*list.last()? == place));
            for length in 2..=3 {
                let runs = format!(
                    "sum({s}.startswith({:?}, {x}) for {x} in range(len({s})))",
                    letter.repeat(length)
                );
                let is_run = |window: &&[i64]| window.iter().all(|&it| it == place);
                self.add_for(all, runs, 4, |list| {
                    Some(list.windows(length).filter(is_run).count() as i64)
                });
            }
        }
        self.add_for(all, format!("len(set({s}))"), 3, |list| {
            Some(list.iter().unique().count() as i64)
        });
        self.add_equality(all, [format!("{s}[0]"), format!("{s}[-1]")], |list| {
            Some(list.first()? == list.last()?)
        });
        self.add_equality(all, [s.clone(), format!("{s}[::-1]")], |list| {
            Some(list.iter().eq(list.iter().rev()))
        });
        let changes = format!("sum({x} != {y} for {x}, {y} in zip({s}, {s}[1:]))");
        self.add_for(all, changes, 4, |list| {
            Some(list.windows(2).filter(|pair| pair[0] != pair[1]).count() as i64)
        });
        let odd_letters = format!("sum({s}.count({x}) % 2 for {x} in set({s}))");
        self.add_for(all, odd_letters, 4, |list| {
            Some(list.iter().counts().values().filter(|&it| it % 2 == 1).count() as i64)
        });
    }
}

impl Items {
    fn picked(&self, python: String, cost: Cost, pick: impl Fn(&[i64]) -> Vec<i64>) -> Self {
        Self {
            python,
            cost: self.cost + cost,
            lists: self.lists.iter().map(|list| pick(list)).collect(),
        }
    }
}

/// The ways to pick items from `all`. The two names are free for use in Python.
fn selections(all: &Items, [x, y]: [&str; 2]) -> Vec<Items> {
    let a = &all.python;
    let sorted =
        all.picked(format!("sorted({a})"), 1, |list| list.iter().copied().sorted().collect());
    let gaps = sorted.picked(
        format!("[{y} - {x} for {x}, {y} in zip([0] + sorted({a}), sorted({a}))]"),
        1,
        |list| {
            chain!([&0], list)
                .zip(list)
                .map(|(before, item)| item.saturating_sub(*before))
                .collect()
        },
    );
    let whole = all.picked(a.clone(), 0, <[_]>::to_vec);
    let different =
        all.picked(format!("set({a})"), 2, |list| list.iter().copied().unique().collect());
    chain!(
        [whole, different],
        every_second(all),
        every_second(&sorted),
        every_second(&gaps),
        [gaps]
    )
    .collect()
}

/// Every second item: from the first, from the second, from the last, and from the last but one.
fn every_second(all: &Items) -> [Items; 4] {
    let forwards = |slice: &str, skipped| {
        all.picked(format!("{}[{slice}]", all.python), 1, |list| {
            list.iter().skip(skipped).step_by(2).copied().collect()
        })
    };
    let backwards = |slice: &str, skipped| {
        all.picked(format!("{}[{slice}]", all.python), 2, |list| {
            list.iter().rev().skip(skipped).step_by(2).copied().collect()
        })
    };
    [forwards("::2", 0), forwards("1::2", 1), backwards("::-2", 0), backwards("-2::-2", 1)]
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use casetext::Signature;
    use itertools::Itertools;

    use super::{Example, features};

    #[test]
    #[ignore = "needs Python"]
    fn each_feature_has_the_value_that_python_gives_its_text() {
        let input =
            "x: 1..9, a[1..9]: -9..9, p[1..9][2]: 0..9, s[1..9]: \"ab\", g[1..9][1..9]: \".#\"";
        let signature = Signature::from_notation(input, Some("f -> int")).unwrap();
        let texts = [
            r##"2 [3,-7,1,1,4] [[1,2],[0,5],[3,3]] "abbba" [".#",".."]"##,
            r##"5 [5] [[4,1]] "b" ["#"]"##,
            r##"1 [1,1,2,8] [[2,2],[2,9]] "aaabab" ["..#"]"##,
        ];
        let cases =
            texts.map(|text| signature.read(&text.replace(' ', "\n")).unwrap().arguments(0));
        let examples =
            cases.each_ref().map(|it| Example { arguments: it, answer: "", grundy: None });
        let mut script =
            "from functools import *\nfrom math import *\nfrom operator import xor\n".to_owned();
        let all = features(&signature, &examples.each_ref());
        for (index, case) in cases.iter().enumerate() {
            script += &format!("x, a, p, s, g = {}\n", case.iter().format(", "));
            for feature in &all {
                let sides = [Some(&feature.python), feature.equals.as_ref()];
                let text = sides.into_iter().flatten().join(" == ");
                script += &format!("assert ({text}) == {}, {text:?}\n", feature.values[index]);
            }
        }
        let mut python = Command::new("python3").stdin(Stdio::piped()).spawn().unwrap();
        python.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
        assert!(python.wait().unwrap().success() && all.len() > 1000);
    }
}
