//! The judge's method, in the few types that every language can spell.
//!
//! A new kind of argument needs a [`Type`] and an encoding here. Each language spells a `Type` in
//! its one function `type_name`.

use casetext::{Argument, Kind, Parameter, Returns, Signature};
use itertools::{Itertools, chain};

use super::Source;

#[derive(Clone)]
pub(crate) struct Method {
    /// The name that we call it by, in camel case.
    pub(crate) name: &'static str,
    /// The name that the judge calls it by today.
    pub(super) judges_name: &'static str,
    pub(super) parameters: Vec<(&'static str, Type)>,
    pub(super) answer: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Type {
    /// A number of 32 bits.
    Int,
    /// A number of 64 bits.
    Long,
    Boolean,
    Text,
    List(Box<Type>),
}

impl Method {
    /// The method that `signature` names, unless its judge runs whole programs.
    pub(crate) fn of(signature: &Signature) -> Option<Self> {
        let parameters = signature.parameters.iter().map(|it| (it.name, Type::of(it))).collect();
        let answer = match signature.returns {
            Returns::Number => Type::Int,
            Returns::LongNumber => Type::Long,
            Returns::Boolean => Type::Boolean,
            Returns::Word(_) | Returns::Text => Type::Text,
        };
        let name = signature.method?;
        Some(Self { name, judges_name: name, parameters, answer })
    }

    /// The method under its former name, if `source` has only that one.
    pub(crate) fn named_as_in(self, source: &Source, signature: &Signature) -> Self {
        let is_used = |former: &&str| source.has_word(former) && !source.has_word(self.name);
        Self { name: signature.former_method.filter(is_used).unwrap_or(self.name), ..self }
    }

    /// The parameters, each as `spell` writes it from its name and type, separated by commas.
    pub(super) fn list_parameters(&self, spell: impl Fn(&str, &Type) -> String) -> String {
        self.parameters.iter().map(|(name, kind)| spell(name, kind)).join(", ")
    }

    /// For the drivers that are not compiled with the solution: the method's name, and the
    /// [codes](Type::code) of its answer and of each parameter.
    pub(super) fn driver_arguments(&self) -> Vec<String> {
        let types = chain!([&self.answer], self.parameters.iter().map(|(_, kind)| kind));
        chain!([self.name.to_owned()], types.map(Type::code)).collect()
    }
}

impl Type {
    fn of(parameter: &Parameter) -> Self {
        let ends = [*parameter.values().start(), *parameter.values().end()];
        let is_narrow = ends.into_iter().all(|end| i32::try_from(end).is_ok());
        let number = if is_narrow { Self::Int } else { Self::Long };
        let list = |item| Self::List(Box::new(item));
        match parameter.kind {
            Kind::Number => number,
            Kind::List => list(number),
            Kind::Rows => list(list(number)),
            Kind::Text => Self::Text,
            Kind::TextRows => list(Self::Text),
        }
    }

    /// Its name in a language that has these `names` for the four plain types, and writes a list as
    /// `list` with the item's type for `ITEM`.
    pub(super) fn spelled(
        &self,
        names @ [int, long, boolean, text]: [&str; 4],
        list: &str,
    ) -> String {
        match self {
            Self::Int => int.into(),
            Self::Long => long.into(),
            Self::Boolean => boolean.into(),
            Self::Text => text.into(),
            Self::List(item) => list.replace("ITEM", &item.spelled(names, list)),
        }
    }

    /// A short name that is the same for all languages, such as `int[][]`.
    fn code(&self) -> String {
        self.spelled(["int", "long", "boolean", "text"], "ITEM[]")
    }
}

/// A case as one line of numbers for a driver. Every list starts with its length, and a text is the
/// list of its bytes.
pub(crate) fn encode(arguments: &[Argument]) -> String {
    let list = |items: &Vec<i64>| chain!([items.len() as i64], items.iter().copied()).join(" ");
    let text = |text: &String| list(&text.bytes().map_into().collect());
    let counted = |items: Vec<String>| chain!([items.len().to_string()], items).join(" ");
    let encoded = arguments.iter().map(|argument| match argument {
        Argument::Number(number) => number.to_string(),
        Argument::List(items) => list(items),
        Argument::Rows(rows) => counted(rows.iter().map(list).collect()),
        Argument::Text(letters) => text(letters),
        Argument::TextRows(rows) => counted(rows.iter().map(text).collect()),
    });
    format!("{}\n", encoded.format(" "))
}
