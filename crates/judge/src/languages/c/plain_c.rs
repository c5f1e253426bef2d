//! How C declares and calls the judge's method.

use itertools::Itertools;

use super::Dialect;
use crate::languages::method::{Method, Type};
use crate::languages::source::Source;

pub(super) const DIALECT: Dialect = Dialect {
    compiler: ("CC", "gcc"),
    extension: "c",
    standards: ["-std=gnu11", "-std=gnu2x"],
    prelude: include_str!("../../../drivers/prelude.h"),
    call,
};

fn type_name(kind: &Type) -> String {
    kind.spelled(["int", "long long", "bool", "char*"], "ITEM*")
}

/// The judge passes a list with its length, and a list of lists with each row's length too. This
/// gives each such part's type, the end of its name, and its field in the driver's struct.
fn parts(kind: &Type) -> Vec<(String, &'static str, &'static str)> {
    let field = if matches!(kind, Type::Text | Type::List(_)) { "items" } else { "number" };
    let mut parts = vec![(type_name(kind), "", field)];
    if let Type::List(item) = kind {
        parts.push(("int".into(), "Size", "len"));
        if let Type::List(_) = **item {
            parts.push(("int*".into(), "ColSize", "lens"));
        }
    }
    parts
}

pub(super) fn declare(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| {
        parts(kind).iter().map(|(kind, suffix, _)| format!("{kind} {name}{suffix}")).join(", ")
    });
    format!("{} {}({parameters})", type_name(&method.answer), method.name)
}

fn call(_: &Source, method: &Method) -> (String, String) {
    let (mut reads, mut passed) = (Vec::new(), Vec::new());
    for (index, (_, kind)) in method.parameters.iter().enumerate() {
        let (variable, pointer) = (format!("gamesolve_{index}"), type_name(kind));
        let (depth, cell) = (pointer.matches('*').count(), pointer.trim_end_matches('*'));
        reads.push(format!(
            "struct gamesolve_value {variable} = gamesolve_read({depth}, sizeof({cell}));"
        ));
        let pass = |(kind, _, field)| format!("({kind}){variable}.{field}");
        passed.extend(parts(kind).into_iter().map(pass));
    }
    // In brackets, a name that was never declared is an error at once, and not only when linking.
    (reads.join(" "), format!("({})({})", method.name, passed.join(", ")))
}
