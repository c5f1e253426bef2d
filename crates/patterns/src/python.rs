//! Writes a formula as one line of Python, with no more brackets than it needs.

use itertools::Itertools;

use crate::features::Feature;
use crate::formula::{Binary, Condition, Formula, Term, Test, Unary};

/// How tightly an expression holds together, from the loosest up.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Choice,
    Or,
    And,
    Comparison,
    Bits,
    Sum,
    Product,
    Atom,
}

struct Text(String, Level);

impl Text {
    /// The text as a part of something that needs at least this `level`.
    fn at(self, level: Level) -> String {
        if self.1 < level { format!("({})", self.0) } else { self.0 }
    }
}

pub(crate) struct Writer<'a> {
    pub(crate) features: &'a [Feature],
    /// The answer that each number stands for. Without any, the answers are the numbers themselves.
    pub(crate) words: &'a [&'a str],
}

impl Writer<'_> {
    pub(crate) fn write(&self, formula: &Formula) -> String {
        let truth = self.words.iter().position(|&it| it == "true");
        match (formula, self.words) {
            (Formula::If(..), [_, _]) if self.words.contains(&"false") && truth.is_some() => {
                self.gives(formula, truth.unwrap_or(0) as i64).0
            }
            (Formula::If(..), [_, _]) => {
                let test = self.gives(formula, 0).at(Level::Or);
                format!("{} if {test} else {}", self.answer(0), self.answer(1))
            }
            _ => self.formula(formula).0,
        }
    }

    fn answer(&self, answer: i64) -> String {
        match self.words.get(answer as usize) {
            None => answer.to_string(),
            Some(&"true") => "True".into(),
            Some(&"false") => "False".into(),
            Some(word) => format!("{word:?}"),
        }
    }

    fn formula(&self, formula: &Formula) -> Text {
        match formula {
            Formula::Always(answer) => Text(self.answer(*answer), Level::Atom),
            Formula::Term(term) => self.term(term),
            // A chain of choices reads best if it goes on after `else`.
            Formula::If(condition, then, otherwise) if matches!(**then, Formula::If(..)) => choice(
                self.formula(otherwise),
                self.condition(condition, false),
                self.formula(then),
            ),
            Formula::If(condition, then, otherwise) => {
                choice(self.formula(then), self.condition(condition, true), self.formula(otherwise))
            }
        }
    }

    /// The test of whether a `formula` of two answers gives the `wanted` one.
    fn gives(&self, formula: &Formula, wanted: i64) -> Text {
        let Formula::If(condition, then, otherwise) = formula else {
            return Text(
                if *formula == Formula::Always(wanted) { "True" } else { "False" }.into(),
                Level::Atom,
            );
        };
        let joined = |holds, word, level, rest: &Formula| {
            let (first, second) = (self.condition(condition, holds), self.gives(rest, wanted));
            Text(format!("{} {word} {}", first.at(Level::And), second.at(Level::And)), level)
        };
        match (&**then, &**otherwise) {
            (Formula::Always(answer), Formula::Always(_)) => {
                self.condition(condition, *answer == wanted)
            }
            (Formula::Always(answer), rest) if *answer == wanted => {
                joined(true, "or", Level::Or, rest)
            }
            (rest, Formula::Always(answer)) if *answer == wanted => {
                joined(false, "or", Level::Or, rest)
            }
            (Formula::Always(_), rest) => joined(false, "and", Level::And, rest),
            (rest, Formula::Always(_)) => joined(true, "and", Level::And, rest),
            (Formula::If(one, yes, _), Formula::If(other, _, no)) if one == other && yes == no => {
                let (first, second) = (self.condition(condition, true), self.gives(then, wanted));
                Text(
                    format!("{} == {}", first.at(Level::Atom), second.at(Level::Atom)),
                    Level::Comparison,
                )
            }
            _ => choice(
                self.gives(then, wanted),
                self.condition(condition, true),
                self.gives(otherwise, wanted),
            ),
        }
    }

    /// The `condition` if it `holds`, and otherwise its opposite.
    fn condition(&self, Condition { term, test }: &Condition, holds: bool) -> Text {
        let sign = |usual, opposite| if holds { usual } else { opposite };
        let (sign, other) = match test {
            Test::Among(numbers) if numbers.len() == 1 => {
                (sign("==", "!="), numbers[0].to_string())
            }
            Test::Among(numbers) => {
                (sign("in", "not in"), format!("({})", numbers.iter().format(", ")))
            }
            Test::Above(-1) => (sign(">=", "<"), "0".to_owned()),
            Test::Above(number) => (sign(">", "<="), number.to_string()),
        };
        let side = |term: &Term| self.term(term).at(Level::Sum);
        if let Term::Feature(index) = **term
            && let Feature { python, equals: Some(equal), .. } = &self.features[index]
        {
            // Its value is 0 or 1, so every test only tells those apart.
            let is_true = matches!(test, Test::Above(_)) || *test == Test::Among(vec![1]);
            let sign = if is_true == holds { "==" } else { "!=" };
            return Text(format!("{python} {sign} {equal}"), Level::Comparison);
        }
        let text = match (&**term, sign, &*other) {
            (Term::Binary(Binary::Subtract, one, two), _, "0") => {
                format!("{} {sign} {}", side(one), side(two))
            }
            (Term::Binary(Binary::Remainder, _, by), "!=", "0") if **by == Term::Number(2) => {
                format!("{} == 1", side(term))
            }
            _ => format!("{} {sign} {other}", side(term)),
        };
        Text(text, Level::Comparison)
    }

    fn term(&self, term: &Term) -> Text {
        let atom = |text| Text(text, Level::Atom);
        match term {
            Term::Feature(index) => match &self.features[*index] {
                Feature { python, equals: Some(other), .. } => {
                    atom(format!("int({python} == {other})"))
                }
                Feature { python, .. } => atom(python.clone()),
            },
            Term::Number(number) => atom(number.to_string()),
            Term::Unary(operation, inner) => {
                let (bare, whole) = (self.term(inner).0, self.term(inner).at(Level::Atom));
                match operation {
                    Unary::BitCount => atom(format!("{whole}.bit_count()")),
                    Unary::BitLength => atom(format!("{whole}.bit_length()")),
                    Unary::LowestBit => Text(format!("{whole} & -{whole}"), Level::Bits),
                    Unary::SquareRoot => atom(format!("isqrt({bare})")),
                }
            }
            Term::Binary(operation, one, other) => {
                binary(*operation, self.term(one), self.term(other))
            }
        }
    }
}

fn choice(then: Text, condition: Text, otherwise: Text) -> Text {
    Text(
        format!("{} if {} else {}", then.at(Level::Or), condition.at(Level::Or), otherwise.0),
        Level::Choice,
    )
}

fn binary(operation: Binary, one: Text, other: Text) -> Text {
    let (sign, level, [left, right]) = match operation {
        Binary::Add => ("+", Level::Sum, [Level::Sum, Level::Sum]),
        Binary::Subtract => ("-", Level::Sum, [Level::Sum, Level::Product]),
        Binary::Multiply => ("*", Level::Product, [Level::Product, Level::Atom]),
        Binary::Divide => ("//", Level::Product, [Level::Product, Level::Atom]),
        Binary::Remainder => ("%", Level::Product, [Level::Product, Level::Atom]),
        Binary::Xor => ("^", Level::Bits, [Level::Atom, Level::Atom]),
        Binary::And => ("&", Level::Bits, [Level::Atom, Level::Atom]),
        Binary::Distance => {
            return Text(format!("abs({})", binary(Binary::Subtract, one, other).0), Level::Atom);
        }
        Binary::Min | Binary::Max | Binary::Gcd => {
            let name = format!("{operation:?}").to_lowercase();
            return Text(format!("{name}({}, {})", one.0, other.0), Level::Atom);
        }
    };
    Text(format!("{} {sign} {}", one.at(left), other.at(right)), level)
}
