//! JavaScript and TypeScript, on Node.js.
//!
//! The copy and the helper files that it imports stand in a mirror of the user's folders. So their
//! relative paths still hold, and the compiler writes nothing beside the originals.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use itertools::Itertools;

use super::build::{Build, COPY, CompileError};
use super::method::{Method, Type};
use super::source::{Source, quoted};
use super::{Language, Syntax};
use crate::process::{Program, set_stack_limit, stack_size};

const INPUT_WORDS: &[&str] = &["stdin", "readFileSync"];

pub(super) const JAVASCRIPT: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    toolchain: "Node.js 20 or later",
    syntax: Syntax::Backticks,
    input_words: INPUT_WORDS,
    declare: |method| {
        format!("var {} = function({})", method.name, method.list_parameters(|name, _| name.into()))
    },
    build: build_javascript,
};

pub(super) const TYPESCRIPT: Language = Language {
    extensions: &["ts"],
    toolchain: "Node.js 20 or later, and then run `npm install --global typescript`",
    syntax: Syntax::Backticks,
    input_words: INPUT_WORDS,
    declare: declare_typescript,
    build: build_typescript,
};

/// What an import may leave off a helper file's name.
const ENDINGS: [&str; 6] = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];

/// The errors that come only from our having no typings for Node and the packages: a name of theirs
/// is used as a type or a namespace, or is given type arguments.
const ERRORS_WITHOUT_TYPINGS: [&str; 4] = ["TS2347", "TS2503", "TS2694", "TS2709"];

fn type_name(kind: &Type) -> String {
    kind.spelled(["number", "number", "boolean", "string"], "ITEM[]")
}

fn declare_typescript(method: &Method) -> String {
    let parameters = method.list_parameters(|name, kind| format!("{name}: {}", type_name(kind)));
    format!("function {}({parameters}): {}", method.name, type_name(&method.answer))
}

fn build_javascript(build: &mut Build<'_>) -> Result<Program> {
    let starts_module = |line: &str| ["import ", "export "].iter().any(|it| line.starts_with(it));
    let is_module =
        build.source.code().lines().any(starts_module) || build.source.extension() == "mjs";
    let copy = if is_module {
        let root = link_packages(build)?;
        mirror(build, &root, "mjs", "")?
    } else {
        mirror(build, Path::new("mirror"), "cjs", "")?
    };
    on_node(build, &copy, &build.flags_with_absolute_paths())
}

fn build_typescript(build: &mut Build<'_>) -> Result<Program> {
    // In a module, the user may declare names that the judge supplies too.
    let copy = mirror(build, Path::new("mirror"), "ts", "export {};")?;
    let supplied = build.write("supplied.d.ts", include_str!("../../drivers/supplied.d.ts"))?;
    build.write("tsconfig.json", &tsconfig([&copy, &supplied]))?;
    let tsc = Program::new(if cfg!(windows) { "tsc.cmd" } else { "tsc" });
    // The compiler writes its output even when it reports errors.
    if let Err(CompileError(said)) = build.attempt(tsc.args(build.flags_with_absolute_paths()))? {
        let is_real = |line: &&str| !ERRORS_WITHOUT_TYPINGS.iter().any(|code| line.contains(code));
        let real = said.lines().filter(is_real).join("\n");
        if !real.trim().is_empty() {
            return Err(CompileError(real).into());
        }
    }
    on_node(build, &copy.with_extension("js"), &[])
}

fn tsconfig(files: [&PathBuf; 2]) -> String {
    let options = serde_json::json!({
        "target": "es2022", "lib": ["esnext"], "module": "commonjs", "esModuleInterop": true,
        "strict": false, "types": [], "skipLibCheck": true, "inlineSourceMap": true,
        "alwaysStrict": true, "strictBindCallApply": true, "strictFunctionTypes": true,
    });
    let files = files.map(|file| file.to_string_lossy());
    serde_json::json!({ "compilerOptions": options, "files": files }).to_string()
}

/// The program that runs `script`, once we have seen that Node can load it.
fn on_node(build: &Build<'_>, script: &Path, flags: &[OsString]) -> Result<Program> {
    let node = Program::new("node")
        .env("NODE_PATH", env::join_paths(package_folders(build.source))?)
        .arg(format!("--max-old-space-size={}", build.options.limits.memory >> 20))
        .args(flags);
    let check = node.clone().arg("--check").arg(script);
    // Node counts in KiB, and must stop a little short of the real stack.
    let stack = set_stack_limit(stack_size(build.options.limits.memory));
    let node =
        node.arg("--enable-source-maps").arg(format!("--stack-size={}", (stack >> 10) * 3 / 4));
    let Some(method) = build.method else {
        build.run(check)?;
        return Ok(node.arg(script));
    };
    let driver = build.write("driver.cjs", include_str!("../../drivers/driver.cjs"))?;
    let program = node.arg(driver).arg(script).args(method.driver_arguments());
    // Without cases, the driver only loads the solution.
    build.run(program.clone())?;
    Ok(program)
}

/// The folders in which the user has installed packages, nearest first.
fn package_folders(source: &Source) -> Vec<PathBuf> {
    let above = source.folder.ancestors().map(|folder| folder.join("node_modules"));
    let named = env::var_os("NODE_PATH").unwrap_or_default();
    let named = env::split_paths(&named).flat_map(path::absolute);
    above.chain(named).filter(|folder| folder.is_dir()).collect()
}

/// An ES module ignores `NODE_PATH`, and looks only in each `node_modules` above it. So this makes a
/// chain of folders, each with a link to one folder of packages. Returns the innermost.
fn link_packages(build: &Build<'_>) -> Result<PathBuf> {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;

    let mut level = PathBuf::from("mirror");
    for packages in package_folders(build.source).into_iter().rev() {
        fs::create_dir_all(build.path(&level))?;
        // Windows may refuse a link. That matters only to a file that imports a package.
        let _ = symlink(packages, build.path(&level).join("node_modules"));
        level.push("mirror");
    }
    Ok(level)
}

/// Writes the copy with this `extension` and `last_line`, and its helper files, all under `root`.
/// Returns the copy's path.
fn mirror(build: &mut Build<'_>, root: &Path, extension: &str, last_line: &str) -> Result<PathBuf> {
    let mirrored = |path: &Path| {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        root.join(names.collect::<PathBuf>())
    };
    // This keeps a `package.json` above the temporary folder from having a say.
    build.write("package.json", "{}")?;
    let (mut waiting, mut seen) = (imported(build.source), HashSet::new());
    while let Some(helper) = waiting.pop() {
        if seen.insert(helper.path.clone()) {
            build.write(mirrored(&helper.path), &helper.text)?;
            waiting.extend(imported(&helper));
        }
    }
    let export = build.method.map_or(String::new(), |Method { name, .. }| {
        format!(
            "// @ts-ignore\n;globalThis.gamesolveMethod = typeof {name} === 'function' && {name};"
        )
    });
    let name = mirrored(&build.source.folder.canonicalize()?).join(COPY).with_extension(extension);
    build.write_copy(name, &format!("{}\n{export}\n{last_line}\n", build.source.text))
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
    let text = source.without_comments();
    let imports = text
        .lines()
        .filter(|line| ["require", "import", "from"].iter().any(|it| line.contains(it)));
    imports.flat_map(quoted).filter(is_relative).filter_map(find).collect()
}
