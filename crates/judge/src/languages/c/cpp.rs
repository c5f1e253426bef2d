//! How C++ declares and calls the judge's method.

use itertools::Itertools;

use super::Dialect;
use crate::languages::method::{Method, Type};
use crate::languages::source::{Source, words};

pub(super) const DIALECT: Dialect = Dialect {
    compiler: ("CXX", "g++"),
    extension: "cpp",
    standards: ["-std=gnu++2b", "-std=gnu++2a"],
    prelude: include_str!("../../../drivers/prelude.hpp"),
    call,
};

fn type_name(kind: &Type) -> String {
    kind.spelled(["int", "long long", "bool", "string"], "vector<ITEM>")
}

pub(super) fn declare(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| {
        let reference = if matches!(kind, Type::List(_)) { "&" } else { "" };
        format!("{}{reference} {name}", type_name(kind))
    });
    let (answer, name) = (type_name(&method.answer), method.name);
    format!("class Solution {{ public: {answer} {name}({parameters}) }};")
}

fn call(source: &Source, method: &Method) -> (String, String) {
    let variables = (0..method.parameters.len()).map(|index| format!("gamesolve_{index}"));
    let read = |(variable, (_, kind)): (String, &(&str, Type))| {
        format!("{} {variable}; gamesolve_read({variable});", type_name(kind))
    };
    let reads = variables.clone().zip(&method.parameters).map(read).join(" ");
    let class = class_with(&source.code(), method.name).unwrap_or("Solution".into());
    (reads, format!("gamesolve_new<{class}>()->{}({})", method.name, variables.format(", ")))
}

/// The full name of the first class that declares `method`, with its namespaces.
fn class_with(code: &str, method: &str) -> Option<String> {
    // For each open brace, the keyword before it and the name after that keyword.
    let mut scopes: Vec<Option<(&str, &str)>> = Vec::new();
    for piece in code.split_inclusive(['{', '}', ';']) {
        let is_in_class = matches!(scopes.last(), Some(Some(("class" | "struct", _))));
        if is_in_class && words(piece).any(|(word, _)| word == method) {
            return Some(scopes.iter().flatten().map(|(_, name)| name).join("::"));
        } else if piece.ends_with('}') {
            scopes.pop();
        } else if let Some(head) = piece.strip_suffix('{') {
            let pairs = head.split_whitespace().map(before_base_classes).tuple_windows();
            let keywords = ["namespace", "class", "struct"];
            scopes.push(pairs.filter(|(keyword, _)| keywords.contains(keyword)).last());
        }
    }
    None
}

/// `word` up to a single colon, as in `Solution:public`. A double one is part of a name.
fn before_base_classes(word: &str) -> &str {
    word.find(':').filter(|&at| !word[at..].starts_with("::")).map_or(word, |at| &word[..at])
}

/// Whether `method` is in a class that the judge would not look in.
pub(super) fn is_in_another_class(source: &Source, method: &Method) -> bool {
    let class = class_with(&source.code(), method.name);
    class.is_some_and(|class| class.rsplit("::").next() != Some("Solution"))
}
