//! JavaScript and TypeScript, on Node.js.
//!
//! The copy and the helper files that it imports stand in a mirror of the user's folders, so that
//! their relative paths still hold, and the compiler writes nothing beside the originals.

use std::collections::HashSet;
use std::env;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use super::code;
use super::source::Source;
use super::workshop::{COPY, Workshop};
use crate::judge::process::{LARGE_STACK, Program};

/// What an import may leave off a helper file's name.
const ENDINGS: [&str; 6] = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];

pub(super) fn build_javascript(shop: &mut Workshop<'_>) -> Result<Program> {
    let skeleton = code::skeleton(&shop.source.text);
    let is_module =
        skeleton.lines().any(|line| ["import ", "export "].iter().any(|it| line.starts_with(it)));
    let is_module = is_module || shop.source.extension() == "mjs";
    let copy = mirror(shop, if is_module { "mjs" } else { "cjs" }, "")?;
    run(shop, &copy, shop.wishes.flags)
}

pub(super) fn build_typescript(shop: &mut Workshop<'_>) -> Result<Program> {
    // In a module, the user's names may be those that the judge supplies too.
    let copy = mirror(shop, "ts", "export {};")?;
    let supplied = shop.write("supplied.d.ts", include_str!("../../../drivers/supplied.d.ts"))?;
    shop.write("tsconfig.json", &tsconfig([&copy, &supplied]))?;
    shop.run(Program::new(if cfg!(windows) { "tsc.cmd" } else { "tsc" }).args(shop.wishes.flags))?;
    run(shop, &copy.with_extension("js"), &[])
}

fn tsconfig(files: [&PathBuf; 2]) -> String {
    let options = serde_json::json!({
        "target": "es2022", "lib": ["esnext"], "module": "commonjs", "esModuleInterop": true,
        "strict": false, "types": [], "skipLibCheck": true, "inlineSourceMap": true,
    });
    let files = files.map(|file| file.to_string_lossy());
    serde_json::json!({ "compilerOptions": options, "files": files }).to_string()
}

fn run(shop: &Workshop<'_>, script: &Path, flags: &[String]) -> Result<Program> {
    // Packages are found where the user has installed them.
    let packages = shop.source.folder.ancestors().map(|folder| folder.join("node_modules"));
    let others = env::var_os("NODE_PATH").unwrap_or_default();
    let packages = env::join_paths(packages.chain(env::split_paths(&others)))?;
    let heap = format!("--max-old-space-size={}", shop.wishes.memory >> 20);
    let node = Program::new("node").env("NODE_PATH", packages).arg(heap);
    let check = node.clone().args(flags).arg("--check").arg(script);
    let node = node.arg("--enable-source-maps").args(flags);
    if shop.call.is_none() {
        shop.run(check)?;
        // Node counts in KiB, and must stop a little short of the real stack.
        return Ok(node.arg(format!("--stack-size={}", (LARGE_STACK >> 10) * 7 / 8)).arg(script));
    }
    let driver = shop.write("driver.cjs", include_str!("../../../drivers/driver.cjs"))?;
    let program = node.arg(driver).arg(script).args(shop.method_and_depths());
    // Without cases, the driver only loads the solution.
    shop.run(program.clone())?;
    Ok(program)
}

/// Writes the copy with this `extension` and `last_line`, and its helper files. Returns its path.
fn mirror(shop: &mut Workshop<'_>, extension: &str, last_line: &str) -> Result<PathBuf> {
    // This keeps a `package.json` above the temporary folder from having a say.
    shop.write("package.json", "{}")?;
    let (mut waiting, mut seen) = (imported(shop.source), HashSet::new());
    while let Some(helper) = waiting.pop() {
        if seen.insert(helper.path.clone()) {
            shop.write(mirrored(&helper.path), &helper.text)?;
            waiting.extend(imported(&helper));
        }
    }
    let offer = shop.call.map_or(String::new(), |(method, _)| {
        format!("// @ts-ignore\n;globalThis.gamesolveMethod = typeof {method} === 'function' && {method};")
    });
    let name = mirrored(&shop.source.folder.canonicalize()?).join(COPY).with_extension(extension);
    Ok(shop.write_copy(name, &format!("{}\n{offer}\n{last_line}\n", shop.source.text))?)
}

/// The files that `source` names by a relative path, each under its real path.
fn imported(source: &Source) -> Vec<Source> {
    let find = |name: &str| {
        // TypeScript imports `a.ts` as `a.js`.
        let typed = name.strip_suffix(".js").map(|stem| format!("{stem}.ts"));
        let mut names = ENDINGS.iter().map(|ending| format!("{name}{ending}")).chain(typed);
        names.find_map(|name| Source::find(&source.folder.join(name).canonicalize().ok()?))
    };
    let is_relative = |name: &&str| name.starts_with("./") || name.starts_with("../");
    let imports = source
        .text
        .lines()
        .filter(|line| ["require", "import", "from"].iter().any(|it| line.contains(it)));
    imports.flat_map(code::quoted).filter(is_relative).filter_map(find).collect()
}

/// The place of a real path within the workshop.
fn mirrored(path: &Path) -> PathBuf {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    Path::new("mirror").join(names.collect::<PathBuf>())
}
