//! Python.

use anyhow::Result;

use super::workshop::{COPY, Workshop, tool};
use crate::judge::process::Program;

pub(super) fn build(shop: &mut Workshop<'_>) -> Result<Program> {
    let driver = shop.write("gamesolve_driver.py", include_str!("../../../drivers/driver.py"))?;
    let copy = shop.write_copy(format!("{COPY}.py"), &shop.source.text)?;
    // On Windows, `python3` only opens a shop.
    let python = tool("PYTHON", if cfg!(windows) { "python" } else { "python3" });
    // `-B` keeps compiled helper files out of the user's folder.
    let python = python.args(["-B", "-X", "utf8"]).args(shop.wishes.flags);
    let program = python.clone().arg(driver).arg(&copy).arg(&shop.source.folder);
    let program = program.args(shop.method_and_depths());
    // Without cases, the driver only loads a bare solution.
    let check = python.args(["-m", "py_compile"]).arg(copy);
    shop.run(if shop.call.is_some() { program.clone() } else { check })?;
    Ok(program)
}
