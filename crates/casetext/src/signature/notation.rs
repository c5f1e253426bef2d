//! A signature as text. The crate's manual describes the notation.

use std::collections::HashMap;
use std::fmt;

use itertools::{Itertools, chain};

use super::formula::{Formula, Limit};
use super::parameter::{Edges, is_alphabet};
use super::{Kind, Parameter, Returns, Signature, Slot};

const EDGES: [(&str, Edges); 3] =
    [("tree", Edges::Tree), ("graph", Edges::Graph), ("dag", Edges::Dag)];

const RESULTS: [(&str, Returns); 4] = [
    ("bool", Returns::Boolean),
    ("int", Returns::Number),
    ("long", Returns::LongNumber),
    ("string", Returns::Text),
];

/// Text that is not a signature.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{part}`: {cause}")]
#[non_exhaustive]
pub struct NotationError {
    /// The field at fault, or the method.
    pub part: &'static str,
    /// What is wrong with it.
    pub cause: String,
}

impl Signature {
    /// Reads the notation of an `input` and, for a problem like LeetCode's, that of its `method`.
    ///
    /// Like a constant, the signature lasts as long as the program, so its parameters are never
    /// freed. Text that was read at run time can be given as `text.leak()`.
    ///
    /// # Errors
    /// At the first field that does not follow the notation, or if there is none.
    pub fn from_notation(
        input: &'static str,
        method: Option<&'static str>,
    ) -> Result<Self, NotationError> {
        let (mut signature, mut parameters) = (Self::NONE, Vec::new());
        for (place, part) in input.lines().flat_map(|line| fields(line).enumerate()) {
            let refuse = |cause| NotationError { part, cause };
            let field = field(part, &parameters).map_err(refuse)?;
            if (field.name, field.kind) != ("cases", Kind::Number) {
                parameters.push(Parameter { shares_line: place > 0 && method.is_none(), ..field });
            } else if parameters.is_empty() && method.is_none() && field.values.most > 0 {
                signature.case_count = Some(field.values.most as usize);
            } else {
                return Err(refuse("only a whole program's first line can count cases".into()));
            }
        }
        if parameters.is_empty() {
            return Err(NotationError { part: input.trim(), cause: "there is no field".into() });
        }
        if let Some(part) = method {
            let cause = "write a name, `->` and bool, int, long or string".to_owned();
            let (name, returns) = method_and_result(part).ok_or(NotationError { part, cause })?;
            (signature.method, signature.returns) = (Some(name), returns);
        }
        Ok(Self { parameters: parameters.leak(), states_lengths: method.is_some(), ..signature })
    }

    /// The notation of the method, as in `canWin -> bool`. `Display` writes that of the input.
    pub fn method_notation(&self) -> Option<String> {
        let result = RESULTS.iter().find(|(_, returns)| *returns == self.returns);
        Some(format!("{} -> {}", self.method?, result.map_or("string", |(word, _)| word)))
    }
}

/// The parts of `line` between the commas that stand outside quotes.
fn fields(line: &'static str) -> impl Iterator<Item = &'static str> {
    let mut is_quoted = false;
    let parts = line.split(move |c| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

fn method_and_result(text: &'static str) -> Option<(&'static str, Returns)> {
    let (name, result) = text.split("->").map(str::trim).collect_tuple()?;
    let (_, returns) = RESULTS.into_iter().find(|(word, _)| *word == result)?;
    is_name(name).then_some((name, returns))
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Reads `name[size][size]: values rules`.
fn field(text: &'static str, earlier: &[Parameter]) -> Result<Parameter, String> {
    let (head, mut values) = text.split_once(':').ok_or("write a name, a colon and the values")?;
    let (name, sizes) = head.split_at(head.find('[').unwrap_or(head.len()));
    let name = name.trim();
    if !is_name(name) || earlier.iter().any(|other| other.name == name) {
        return Err(format!("`{name}` is not a name of its own"));
    }
    let size = |size: &'static str| {
        let inside = size.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let size = limit(inside.ok_or("a size stands in square brackets")?, earlier)?;
        (size.most >= 0)
            .then_some(Limit { least: size.least.max(0), ..size })
            .ok_or("a size cannot be negative".to_owned())
    };
    let sizes: Vec<Limit> = sizes.trim().split_inclusive(']').map(size).try_collect()?;

    let mut rules = Vec::new();
    let is_rule = |word: &str| ["distinct", "sorted", "tree", "graph", "dag"].contains(&word);
    while let Some((before, word)) = values.trim().rsplit_once(' ').filter(|it| is_rule(it.1)) {
        values = before;
        rules.push(word);
    }
    let alphabet = values.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let plain = match alphabet {
        Some(alphabet) if ["a-z", "A-Z", "0-9", "1-9"].iter().any(|it| alphabet.contains(it)) => {
            return Err("write out every character, as in \"0123456789\"".into());
        }
        Some(alphabet) if is_alphabet(alphabet) => Parameter::text(name, 1..=1, alphabet),
        Some(_) => return Err("the characters must be ASCII, and none may be a space".into()),
        None => Parameter { values: limit(values, earlier)?, ..Parameter::number(name, 0..=0) },
    };
    let parameter = match (&sizes[..], alphabet.is_some()) {
        ([], false) => plain,
        (&[len], false) => Parameter { kind: Kind::List, len, ..plain },
        (&[len], true) => Parameter { len, ..plain },
        (&[len, width], false) => Parameter { kind: Kind::Rows, len, width, ..plain },
        (&[len, width], true) => Parameter { kind: Kind::TextRows, len, width, ..plain },
        _ => return Err("numbers have at most two sizes, and characters one or two".into()),
    };
    rules.into_iter().try_fold(parameter, with_rule)
}

fn with_rule(parameter: Parameter, word: &str) -> Result<Parameter, String> {
    let has_pairs = parameter.kind == Kind::Rows && parameter.widths() == Some(2..=2);
    let has_one_node_more =
        parameter.values.most.abs_diff(parameter.values.least) == parameter.len.most as u64;
    match EDGES.into_iter().find(|(name, _)| *name == word) {
        Some((_, Edges::Tree)) if has_pairs && !has_one_node_more => {
            Err("a tree has one edge less than it has nodes, as in `edges[n-1][2]: 1..n tree`"
                .into())
        }
        Some((_, edges)) if has_pairs => Ok(Parameter { edges: Some(edges), ..parameter }),
        Some(_) => Err(format!("`{word}` is for rows of two numbers")),
        None if parameter.kind == Kind::Number => Err(format!("`{word}` is for a list")),
        None if word == "sorted" => Ok(parameter.sorted()),
        None => Ok(parameter.distinct()),
    }
}

/// Reads `least..most`, or one formula that is both.
fn limit(text: &'static str, earlier: &[Parameter]) -> Result<Limit, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let formulas = [least, most].map(|end| Formula(end.trim()));
    let number = |name: &str| earlier.iter().find(|it| it.name == name && it.kind == Kind::Number);
    let range = |formula: Formula| {
        if let Some(name) = formula.names().find(|name| is_name(name) && number(name).is_none()) {
            return Err(format!("`{name}` is not the name of an earlier number"));
        }
        formula.range(|name| Some(number(name)?.values())).ok_or_else(|| {
            format!("`{}` is not a whole number of 64 bits, such as 200000 or 2e5, or a sum or product of such", formula.0)
        })
    };
    let (least, most) = (*range(formulas[0])?.start(), *range(formulas[1])?.end());
    let formulas = formulas.map(|formula| formula.names().next().map(|_| formula));
    (least <= most).then_some(Limit { least, most, formulas }).ok_or("the range is empty".into())
}

/// Writes the notation of the input. A length that a whole program is told becomes a number of its
/// own. The notation cannot say that rows differ in length, or that a method's lists do not.
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = match self.method {
            Some(_) => vec![(0..self.parameters.len()).map(Slot::Value).collect()],
            None => self.lines(),
        };
        let is_free = |name: &String| !self.parameters.iter().any(|it| it.is_called(name));
        let letters = ["n", "m"].map(String::from);
        let free_names = chain!(letters, (2..).map(|number| format!("n{number}"))).filter(is_free);
        let sizes = lines.iter().flatten().filter(|slot| !matches!(slot, Slot::Value(_)));
        let names: HashMap<Slot, String> = sizes.copied().zip(free_names).collect();
        let field = |&slot: &Slot| match slot {
            Slot::Length(index) => format!("{}: {}", names[&slot], self.parameters[index].len),
            Slot::Width(index) => format!("{}: {}", names[&slot], self.parameters[index].width),
            Slot::Value(index) => self.field(index, &names),
        };
        let count = self.case_count.map(|most| format!("cases: {}", Limit::new(1, most as i64)));
        let lines = lines.iter().map(|line| line.iter().map(field).join(", "));
        f.write_str(&chain!(count, lines).join("\n"))
    }
}

impl Signature {
    /// The parameter with this `index`, where the sizes that are stated have these `names`.
    fn field(&self, index: usize, names: &HashMap<Slot, String>) -> String {
        let parameter = &self.parameters[index];
        let size = |mut slot: Slot, mut limit: Limit| {
            // A list that is as long as another is written with that one's size.
            if let Some(other) =
                limit.formulas[0].and_then(|it| super::place_of(self.parameters, it.0))
                && self.parameters[other].kind != Kind::Number
            {
                (slot, limit) = (Slot::Length(other), self.parameters[other].len);
            }
            format!("[{}]", names.get(&slot).cloned().unwrap_or(limit.to_string()))
        };
        let len =
            (parameter.kind != Kind::Number).then(|| size(Slot::Length(index), parameter.len));
        let width = parameter.widths().map(|_| size(Slot::Width(index), parameter.width));
        let values = match parameter.alphabet {
            "" => parameter.values.to_string(),
            alphabet => format!("\"{alphabet}\""),
        };
        let edges = EDGES.iter().find(|(_, edges)| parameter.edges == Some(*edges)).map(|it| it.0);
        let rules = [
            parameter.is_distinct.then_some("distinct"),
            parameter.is_sorted.then_some("sorted"),
            edges,
        ];
        let values = chain!([values.as_str()], rules.into_iter().flatten()).join(" ");
        format!("{}{}: {values}", parameter.name, chain!(len, width).format(""))
    }
}
