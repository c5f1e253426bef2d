//! `stress --source`, for each language.

use super::{kept, passes, source, stones, with_files};
use crate::{failure, in_tests, refused};

/// A right bare solution passes under any name and line ends. A syntax error is shown at the
/// user's line, and a wrong whole program is caught. contestkit's own tests try wrong bare solutions.
fn is_judged(extension: &str) {
    let (name, text) = (format!("-my 1140 (é).{extension}"), stones(extension));
    with_files(&[(&name, &format!("\u{FEFF}{}", text.replace('\n', "\r\n")))], passes);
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
    is_judged("rs");
    passes(kept("edition-2024.rs"));
    passes(kept("from-a-crate.rs"));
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
    is_judged("py");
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
    assert!(
        failure(kept("keeps-its-memo.py").arg("--shrink-limit=1ms"))
            .contains("State is carried over")
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_judged() {
    is_judged("cpp");
    ["prints-at-exit.cpp", "solution.hpp"].map(kept).into_iter().for_each(passes);
    passes(source("6737", &in_tests("solutions/kept/large-stack.cpp")));
    refused(kept("prints-a-vector.cpp"), "prints-a-vector.cpp:4:");

    let helped =
        format!("#include \"zero.h\"\n{}", stones("cpp").replace("suffix = 0", "suffix = zero()"));
    let helped = helped.replace("class Solution", "namespace my::own { class Solution") + "}";
    let files = [
        ("a.cpp", &*helped),
        ("zero.h", "int zero();"),
        ("zero.cpp", "int zero() { return ZERO; }"),
    ];
    with_files(&files, |command| passes(command.arg("--flags=-DZERO=0")));
}

#[test]
#[ignore = "needs gcc"]
fn c_is_judged() {
    is_judged("c");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_judged() {
    is_judged("java");
    passes(kept("1140.stone-game-ii.java"));
    with_files(&[("a.java", &format!("public class Outer {{ {} }}", stones("java")))], passes);
    assert!(
        failure(kept("static-memo.java").arg("--shrink-limit=1ms"))
            .contains("State is carried over")
    );

    let renamed =
        stones("java").replace("class Solution", "// public class A\npublic final class Game");
    let helped = renamed.replace("rest, 0, 1", "rest, Zero.VALUE, new Pair<>(0, 1).getValue()");
    with_files(&[("a.java", &helped), ("Zero.java", "class Zero { static int VALUE; }")], passes);
    let hoard =
        stones("java").replace("int[] rest = A", "var all = new long[1 << 29]; int[] rest = A");
    let report = with_files(&[("a.java", &hoard)], |it| failure(it.arg("--shrink-limit=1ms")));
    assert!(report.starts_with("Too much memory"));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_is_judged() {
    is_judged("js");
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
    is_judged("ts");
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
    is_judged("go");
    let helped = stones("go").replace("best(0, 1)", "best(zero(), 1)");
    let helped = format!(
        "// In a package.\npackage leetcode\n\nimport \"fmt\"\n\n{helped}\nfunc main() {{ fmt.Println() }}"
    );
    let helper = ("util.go", "package leetcode\nfunc zero() int { return 0 }\nfunc main() {}");
    with_files(&[("a_test.go", &helped), helper, ("other.go", "package leetcode\nbroken")], passes);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: compiles the whole C++ library twice, with g++"]
fn the_compiled_header_is_kept_and_changes_no_verdict() {
    let cache = tempfile::TempDir::new().unwrap();
    let status = |files: &[(&str, &str)]| {
        super::in_folder("1025", files, |stress| {
            let stress = stress.env_remove(super::FEW_HEADERS).env_remove("CXX");
            stress.env("XDG_CACHE_HOME", cache.path()).output().unwrap().status.code()
        })
    };
    let stress = |first_line: &str| {
        let text = format!(
            "{first_line}\n#include <bits/stdc++.h>\n#include \"solution.hpp\"\nint main() {{ int n; std::cin >> n; assert(n < SMALL); \
             puts(n % 2 ? \"false\" : \"true\"); }}"
        );
        status(&[("a.cpp", &text), ("solution.hpp", "const int SMALL = 4;")])
    };
    assert_eq!(stress(""), Some(1));
    let kept = cache.path().join("gamesolve/headers/solution").read_dir().unwrap().flatten();
    assert_eq!(kept.filter(|it| it.path().join("bits/stdc++.h.gch").is_file()).count(), 1);
    // The header that was kept has the assertion switched on.
    assert_eq!(stress("#define NDEBUG"), Some(0));
    // The judge has its own library, whatever lies beside the solution.
    let bare = "class Solution { public: bool divisorGame(int n) {\n#ifdef OWN_LIBRARY\nn++;\n#endif\n\
                return n % 2 == 0; } };";
    assert_eq!(status(&[("a.cpp", bare), ("bits/stdc++.h", "#define OWN_LIBRARY")]), Some(0));
}
