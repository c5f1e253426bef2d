//! Python.

use anyhow::Result;

use super::build::{Build, COPY, tool};
use super::method::{Method, Type};
use super::{Language, Syntax};
use crate::process::{Program, stack_size};

pub(super) const PYTHON: Language = Language {
    extensions: &["py", "py3"],
    toolchain: "Python 3.10 or later, or name it in PYTHON",
    syntax: Syntax::Python,
    input_words: &["input", "stdin", "open"],
    declare,
    build,
};

/// On Windows, `python3` only opens the Microsoft Store.
pub(crate) const USUAL_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The Python that the user names, or else the usual one.
pub(crate) fn interpreter() -> Program {
    tool("PYTHON", USUAL_PYTHON)
}

fn type_name(kind: &Type) -> String {
    kind.spelled(["int", "int", "bool", "str"], "List[ITEM]")
}

fn declare(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| format!("{name}: {}", type_name(kind)));
    let (name, answer) = (method.name, type_name(&method.answer));
    format!("class Solution: def {name}(self, {parameters}) -> {answer}")
}

fn build(build: &mut Build<'_>) -> Result<Program> {
    let driver = build.write("gamesolve_driver.py", include_str!("../../drivers/driver.py"))?;
    let copy = build.write_copy(format!("{COPY}.py"), &build.source.text)?;
    let mut python = interpreter();
    if python.name() == USUAL_PYTHON {
        // This may be a script that picks a version, as pyenv's is. Its time is not the solution's.
        let ask = python.clone().args(["-c", "import sys; print(sys.executable)"]);
        python = python.renamed(build.attempt(ask)??.trim());
    }
    // `-B` keeps compiled helper files out of the user's folder.
    let python = python.args(["-B", "-X", "utf8"]).args(build.flags_with_absolute_paths());
    let program = python.clone().arg(driver).arg(&copy).arg(&build.source.folder);
    let program = program.with_stack(stack_size(build.options.limits.memory));
    let Some(method) = build.method else {
        build.run(python.args(["-m", "py_compile"]).arg(copy))?;
        // With this set, as it is in many containers, every `print` is slow.
        return Ok(program.env("PYTHONUNBUFFERED", ""));
    };
    let program = program.args(method.driver_arguments());
    // Without cases, the driver only loads the solution.
    build.run(program.clone())?;
    Ok(program)
}
