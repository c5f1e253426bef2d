//! `stress --source`, for each language and for files as people keep them.

use std::fs;
use std::path::Path;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{failure, gamesolve, in_tests, printed, refused};

fn source(game: &str, file: &Path) -> Command {
    gamesolve("stress --runs 30 --max-size 9 --time-limit 600").arg(game).arg("--source").arg(file)
}

fn kept(name: &str) -> Command {
    source("1140", &in_tests("solutions/kept").join(name))
}

fn stones(extension: &str) -> String {
    fs::read_to_string(in_tests(&format!("solutions/stones.{extension}"))).unwrap()
}

#[track_caller]
fn passes(command: Command) {
    let report = printed(command);
    assert!(report.starts_with("All 30 runs passed"), "{report}");
}

/// Does `check` with a stress test of the first of `files`, which must leave nothing behind.
fn with_files<T>(files: &[(&str, &str)], check: impl FnOnce(Command) -> T) -> T {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let outcome =
        check(source("1140", &folder.path().join(files[0].0)).env("TMPDIR", temporary.path()));
    let count = |folder: &TempDir| folder.path().read_dir().unwrap().count();
    assert_eq!([count(&folder), count(&temporary)], [files.len(), 0]);
    outcome
}

/// A right bare solution passes under any name and line ends. With `right` changed to `wrong` it
/// fails, a syntax error is shown at the user's line, and a wrong whole program is caught.
fn is_judged(extension: &str, [right, wrong]: [&str; 2]) {
    let (name, text) = (format!("-my 1140 (é).{extension}"), stones(extension));
    with_files(&[(&name, &format!("\u{FEFF}{}", text.replace('\n', "\r\n")))], passes);
    assert!(text.contains(right));
    let report = with_files(&[(&name, &text.replace(right, wrong))], failure);
    assert!(
        report.starts_with("Wrong answer") && report.contains("Shrunk to this case"),
        "{report}"
    );

    let place = match extension {
        "py" => format!("{name}\", line 3"),
        "ts" => format!("{name}(3,"),
        _ => format!("{name}:3"),
    };
    with_files(&[(&name, &format!("\n\n) {text}"))], |command| refused(command, &place));
    if extension != "rs" {
        let never_pairs = source("6737", &in_tests(&format!("solutions/chess.{extension}")));
        assert!(failure(never_pairs).contains("\n1 0\n0 1\n\nRight answer: 0\nYour answer:  2"));
    }
}

#[test]
fn rust_is_judged() {
    is_judged("rs", ["(2 * m)", "(3 * m)"]);
    passes(kept("edition-2024.rs"));
    passes(kept("from-a-crate.rs"));
    with_files(
        &[(
            "a.rs",
            stones("rs").replace("impl Solution {", "").trim_end().strip_suffix('}').unwrap(),
        )],
        passes,
    );
    // `gen` is a keyword only in the newest edition.
    let older = format!("pub(crate) mod helper;\nuse crate::other::ONE;\n{}", stones("rs"));
    let older = older.replace("let n = ", "let gen = helper::ZERO * ONE; let n = gen + ");
    let helpers =
        [("helper.rs", "pub const ZERO: usize = 0;"), ("other.rs", "pub const ONE: usize = 1;")];
    with_files(&[("a.rs", &older), helpers[0], helpers[1]], passes);
}

#[test]
fn a_missing_toolchain_is_named_with_what_to_install() {
    let tools =
        ["c gcc", "cpp g++", "py python3", "java javac", "js node", "ts tsc", "go go", "rs rustc"];
    for (extension, tool) in tools.map(|pair| pair.split_once(' ').unwrap()) {
        let without = source("1140", &in_tests(&format!("solutions/stones.{extension}")));
        let without = ["CC", "CXX", "PYTHON"].iter().fold(without, |it, name| it.env_remove(name));
        refused(
            without.env("PATH", "/nowhere"),
            &format!("needs {tool}, which is not on PATH: install "),
        );
    }
}

#[test]
fn a_solution_that_keeps_state_is_told_so_with_two_small_cases() {
    let counter = "static SEEN: std::sync::Mutex<i32> = std::sync::Mutex::new(0);\nimpl Solution";
    let carried = "let mut seen = SEEN.lock().unwrap(); println!(\"seen {seen}\"); \
        let extra = *seen; *seen += i32::from(n > 2); best[0][1] + extra\n";
    let text = stones("rs").replace("impl Solution", counter).replace("best[0][1]\n", carried);
    let report = with_files(&[("a.rs", &text)], failure);
    for part in ["State is carried over", "cases:\n\n[1,1,1]\n[1]\n\n", "output:\nseen 1\n\n"] {
        assert!(report.contains(part), "{part:?} in {report}");
    }
}

#[test]
fn a_whole_program_gets_the_judges_stack_and_flag() {
    let text = "/* Not stoneGameII. */ #[cfg(ONLINE_JUDGE)] fn main() { let mut all = [0_u8; 50 << 20];\n\
        let len = std::io::Read::read(&mut std::io::stdin(), std::hint::black_box(&mut all)).unwrap();\n\
        let row = std::str::from_utf8(&all[..len]).unwrap().split(['[', ',', ']']);\n\
        println!(\"{}\", row.flat_map(str::parse::<u32>).sum::<u32>()) }";
    // Alice takes all of one or two piles, and not of three.
    assert!(
        with_files(&[("a.rs", text)], failure)
            .contains("[1,1,1]\n\nRight answer: 2\nYour answer:  3")
    );
}

#[test]
#[ignore = "needs python3"]
fn python_is_judged() {
    is_judged("py", ["2 * m + 1", "2 * m"]);
    passes(source("3283", &in_tests("solutions/knight.py")));
    ["file-beside-it.py", "dataclass.py", "judges-imports.py"]
        .map(kept)
        .into_iter()
        .for_each(passes);
    let with_tests =
        stones("py") + "\nassert array('i', [1]) == array.array('i', [1])\nprint(input())";
    with_files(&[("random.py", &with_tests)], passes);
    with_files(&[("a.py", &(stones("py") + "Solution = Solution()"))], passes);
    let as_text = stones("py").replace("best(len(piles), 1)", "str(best(len(piles), 1))");
    assert!(with_files(&[("a.py", &as_text)], failure).contains("Your answer:  '1'"));
    assert!(failure(kept("keeps-its-memo.py")).contains("State is carried over"));
}

#[test]
#[ignore = "needs python3"]
fn plain_causes_get_a_hint() {
    let stones = in_tests("solutions/stones.py");
    refused(source("3283", &stones), "no Solution.maxMoves");
    refused(kept("python2.py"), "Python 2");
    refused(kept("missing-module.py"), "missing-module.py\", line 1");
    assert!(
        failure(gamesolve("stress 1140 -- python3").arg(&stones)).contains("give it as --source")
    );
    refused(gamesolve("stress 1140 --").arg(&stones), "give it as --source");
    let report = with_files(&[("a.py", "print(open('input.txt').read())")], failure);
    assert!(report.contains("it seems to open input.txt"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_judged() {
    is_judged("cpp", ["x <= 2 * m", "x <= 3 * m"]);
    passes(source("3283", &in_tests("solutions/knight.cpp")));
    ["prints-at-exit.cpp", "solution.hpp"].map(kept).into_iter().for_each(passes);
    passes(source("6737", &in_tests("solutions/kept/large-stack.cpp")));
    refused(kept("prints-a-vector.cpp"), "prints-a-vector.cpp:4:");

    let helped =
        format!("#include \"zero.h\"\n{}", stones("cpp").replace("suffix = 0", "suffix = zero()"));
    let helped = helped.replace("class Solution", "namespace my::own { class Game") + "}";
    let files = [
        ("a.cpp", &*helped),
        ("zero.h", "int zero();"),
        ("zero.cpp", "int zero() { return ZERO; }"),
    ];
    with_files(&files, |command| passes(command.arg("--flags=-DZERO=0")));
}

#[test]
#[ignore = "needs g++, and clang++-19 with its sanitizer and libc++"]
fn the_sanitizer_names_the_users_line_with_either_compiler() {
    for compiler in ["g++", "clang++-19"] {
        let report = failure(kept("reads-past-the-end.cpp").env("CXX", compiler));
        for part in ["heap-buffer-overflow", "reads-past-the-end.cpp:12: volatile int unused"] {
            assert!(report.contains(part) && report.lines().count() < 25, "{part:?} in {report}");
        }
    }
    let nameless = kept("reads-past-the-end.cpp").env("CXX", "clang++-19");
    let report = failure(nameless.env("ASAN_SYMBOLIZER_PATH", "/missing/llvm-symbolizer"));
    assert!(report.contains("install your clang's llvm-symbolizer"), "{report}");
    // This library, which macOS has, lacks <bits/stdc++.h>.
    passes(kept("cpp23.cpp").env("CXX", "clang++-19 -stdlib=libc++"));
}

#[test]
#[ignore = "needs gcc"]
fn c_is_judged() {
    is_judged("c", ["x <= 2 * m", "x < 2 * m"]);
    let past_the_end = stones("c").replace("i = pilesSize - 1", "i = pilesSize");
    assert!(with_files(&[("a.c", &past_the_end)], failure).contains("heap-buffer-overflow"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_judged() {
    is_judged("java", ["x <= 2 * m", "x < 2 * m"]);
    passes(kept("1140.stone-game-ii.java"));
    with_files(&[("a.java", &format!("public class Outer {{ {} }}", stones("java")))], passes);
    assert!(
        failure(kept("static-memo.java").arg("--shrink-limit=2")).contains("State is carried over")
    );

    let renamed =
        stones("java").replace("class Solution", "// public class A\npublic final class Game");
    let helped = renamed.replace("rest, 0, 1", "rest, Zero.VALUE, new Pair<>(0, 1).getValue()");
    with_files(&[("a.java", &helped), ("Zero.java", "class Zero { static int VALUE; }")], passes);
    let hoard =
        stones("java").replace("int[] rest = A", "var all = new long[1 << 29]; int[] rest = A");
    assert!(with_files(&[("a.java", &hoard)], failure).starts_with("Too much memory"));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_is_judged() {
    is_judged("js", ["x <= 2 * m", "x < 2 * m"]);
    let own_main = "describe('it', () => {}); console.log(require('fs').readFileSync(0, 'utf8'));";
    with_files(&[("a.js", &(stones("js") + own_main))], passes);
    let helped = stones("js").replace("best(0, 1)", "best(zero, 1)");
    let common =
        format!("const zero = require('./zero');\n{helped}\nmodule.exports = stoneGameII;");
    with_files(&[("a.js", &common), ("zero.js", "module.exports = 0;")], passes);
    let module =
        helped.replace("var stoneGameII =", "import zero from './zero.mjs';\nexport default");
    with_files(&[("a.js", &module), ("zero.mjs", "export default 0;")], passes);
    let lacking = stones("js").replace("best(0, 1)", "best(require('no-such-package'), 1)");
    with_files(&[("a.js", &lacking)], |command| refused(command, "no-such-package"));
}

#[test]
#[ignore = "needs Node.js and tsc"]
fn typescript_is_judged() {
    is_judged("ts", ["x <= 2 * m", "x < 2 * m"]);
    let helped =
        format!("import {{ zero }} from './zero';\nclass Queue {{}}\nexport {}", stones("ts"));
    let files = |last| helped.replace("best(0, 1)", last);
    let zero = ("zero.ts", "export const zero: number = 0;");
    with_files(&[("a.ts", &files("best(zero, 1)")), zero], passes);
    assert!(
        with_files(&[("a.ts", &files("(null as any).oops")), zero], failure).contains("a.ts:15:")
    );
}

#[test]
#[ignore = "needs Go"]
fn go_is_judged() {
    is_judged("go", ["x <= 2*m", "x < 2*m"]);
    let helped = stones("go").replace("best(0, 1)", "best(zero(), 1)").replace("func s", "func S");
    let helped = format!(
        "// In a package.\npackage leetcode\n\nimport \"fmt\"\n\n{helped}\nfunc main() {{ fmt.Println() }}"
    );
    let helper = ("util.go", "package leetcode\nfunc zero() int { return 0 }\nfunc main() {}");
    with_files(&[("a_test.go", &helped), helper, ("other.go", "package leetcode\nbroken")], passes);
}
