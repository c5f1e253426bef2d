//! A file as people keep it is tested, or its author is told what to change.

use super::{assert_has, changed, error_output, in_folder, passes, stones, with_files};
use crate::{failure, refused};

fn marked(comment: &str, [before, text, after]: [&str; 3]) -> String {
    format!("{before}\n{comment} @lc code=start\n{text}\n{comment} @lc code=end\n{after}")
}

#[test]
fn only_what_stands_between_an_editors_marks_is_built() {
    let text = marked("//", ["use my_harness::check;", &stones("rs"), "check!(Solution);"]);
    with_files(&[("a.rs", &text)], passes);

    let text =
        text.replace("@lc code=start", "leetcode submit region begin(Prohibit modification)");
    let text = text.replace("@lc code=end", "leetcode submit region end(Prohibit modification)");
    let text =
        text.replace("use my", "use std::cmp::min;\nuse my").replace("(2 * m).min(", "min(2 * m, ");
    let message = with_files(&[("a.rs", &text)], |stress| error_output(stress, 2));
    assert_has(&message, &["a.rs:12:", "between its marks", "line 1: use std::cmp::min;"]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn an_include_or_import_outside_the_marks_is_named() {
    let text = marked("//", ["#include \"zero.h\"", &changed("c", "{0}", "{ZERO}"), ""]);
    let files = [("a.c", &*text), ("zero.h", "#define ZERO 0")];
    with_files(&files, |stress| refused(stress, "line 1: #include \"zero.h\""));

    let text = changed("py", "initial=0", "initial=Fraction(0).numerator");
    let text = marked("#", ["import os\nfrom fractions import Fraction", &text, ""]);
    let report = with_files(&[("a.py", &text)], failure);
    assert_has(&report, &["NameError", "move it in:\nline 2: from fractions import Fraction\n"]);
}

/// With `before` changed to `after`, the solution ends with this `status` and is told `wanted`.
#[track_caller]
fn is_told(extension: &str, [before, after]: [&str; 2], status: i32, wanted: &str) {
    let (name, text) = (format!("a.{extension}"), changed(extension, before, after));
    let message = with_files(&[(&name, &text)], |stress| error_output(stress, status));
    let line_with = |words| message.lines().find(|line| line.contains(words)).expect(&message);
    assert_has(line_with("The judge wants:"), &[wanted]);
    assert_has(line_with(" has: "), &[after.trim().lines().last().unwrap().trim()]);
}

#[test]
fn a_rust_method_is_shown_beside_the_one_that_the_judge_wants() {
    let wanted = "impl Solution { pub fn stone_game_ii(piles: Vec<i32>) -> i32 }";
    is_told("rs", ["piles: Vec<i32>", "piles: &[i32]"], 2, wanted);
    let slice = changed("rs", "Vec<i32>", "&[i32]");
    with_files(&[("a.rs", &slice)], |stress| refused(stress, "says: mismatched types"));
    // These two can be tested all the same, so they get only a warning.
    is_told("rs", ["fn stone_game_ii", "fn stoneGameII"], 0, wanted);
    let free = stones("rs").replace("impl Solution {", "");
    let free = free.trim_end().strip_suffix('}').unwrap();
    assert_has(&with_files(&[("a.rs", free)], |stress| error_output(stress, 0)), &[wanted]);
}

#[test]
#[ignore = "needs g++"]
fn a_misnamed_cpp_method_or_class_is_told_what_the_judge_wants() {
    let wanted = "class Solution { public: int stoneGameII(vector<int>& piles) };";
    let fast_input = "class Solution { public: int StoneGameII(vector<int>&) { cin.tie(0); } };";
    with_files(&[("a.cpp", fast_input)], |stress| refused(stress, wanted));
    let misspelt =
        changed("cpp", "class Solution {", "struct Base {};\nclass Solutoin:public Base {");
    assert_has(&with_files(&[("a.cpp", &misspelt)], |stress| error_output(stress, 0)), &[wanted]);
}

#[test]
#[ignore = "needs node"]
fn an_undefined_value_is_not_blamed_on_the_marks() {
    let text = marked(
        "//",
        ["const fs = require('fs');", "var stoneGameII = (piles) => piles[-1].x;", ""],
    );
    let report = with_files(&[("a.js", &text)], failure);
    assert!(report.contains("of undefined") && !report.contains("between its marks"), "{report}");
}

#[test]
#[ignore = "needs every language's toolchain"]
fn so_is_a_method_in_any_other_language() {
    let renamed = ["stoneGameII", "stone_game_ii"];
    is_told("c", renamed, 2, "int stoneGameII(int* piles, int pilesSize)");
    is_told("c", ["int pilesSize)", "int pilesSize, int more)"], 2, "int pilesSize)");
    let wanted = "class Solution { public: int stoneGameII(vector<int>& piles) };";
    is_told(
        "cpp",
        ["stoneGameII(vector<int>& piles)", "stoneGameII(deque<int>& piles)"],
        2,
        wanted,
    );
    let free = "int stoneGameII(vector<int>& piles) { return 0; }";
    with_files(&[("a.cpp", free)], |stress| refused(stress, wanted));
    let wanted = "def stoneGameII(self, piles: List[int]) -> int";
    is_told("py", renamed, 2, wanted);
    is_told(
        "py",
        ["class Solution:\n    def stoneGameII(self, ", "if 1:\n    def stoneGameII("],
        2,
        wanted,
    );
    is_told("py", ["stoneGameII(self, ", "stoneGameII("], 2, wanted);
    is_told("java", renamed, 2, "public int stoneGameII(int[] piles)");
    is_told("java", ["int[] piles)", "int[] piles, int more)"], 2, "(int[] piles)");
    is_told("js", renamed, 2, "var stoneGameII = function(piles)");
    is_told("ts", renamed, 2, "function stoneGameII(piles: number[]): number");
    is_told("go", ["piles []int", "piles []int, more int"], 2, "func stoneGameII(piles []int) int");
    is_told("go", ["stoneGameII", "StoneGameII"], 0, "func stoneGameII(piles []int) int");
}

#[test]
#[ignore = "needs gcc"]
fn a_brace_that_is_never_closed_is_not_taken_for_a_wrong_declaration() {
    let text = changed("c", "return memo[i][m];\n}", "return memo[i][m];");
    with_files(&[("a.c", &text)], |stress| refused(stress, "does not build"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_takes_any_name_in_any_locale_and_a_relative_class_path() {
    let text = changed("java", "class Solution", "public class 石子");
    let text = text.replace("rest, 0, 1", "rest, 零.VALUE, 1");
    let files = [("题/石子.java", &*text), ("题/零.java", "class 零 { static int VALUE; }")];
    with_files(&files, |stress| passes(stress.env("LC_ALL", "C")));

    let text = changed("java", "rest, 0, 1", "rest, Zero.value(), 1");
    let library = tempfile::TempDir::new().unwrap();
    let source = library.path().join("Zero.java");
    std::fs::write(&source, "class Zero { static int value() { return 0; } }").unwrap();
    snapbox::cmd::Command::new("javac").arg(source).assert().success();
    let flags = format!("--flags=-cp ../{}", library.path().file_name().unwrap().display());
    with_files(&[("a.java", &text)], |stress| passes(stress.arg(flags)));
}

const QUEUES: [(&str, &str); 2] = [
    (
        "node_modules/@datastructures-js/priority-queue/index.js",
        "exports.MinPriorityQueue = Array;",
    ),
    ("elsewhere/one/index.js", "exports.one = 1;"),
];

#[test]
#[ignore = "needs Node.js and tsc"]
fn typescript_may_use_generic_queues_and_the_names_of_node() {
    let text = changed(
        "ts",
        "return best(0, 1);",
        "const queue: MinPriorityQueue<[number, number]> = new MinPriorityQueue<[number, number]>();
        const timer: NodeJS.Immediate = setImmediate(() => global.gc), lines: Interface = null;
        clearImmediate(timer);
        return best(queue.length, new TextEncoder().encode('1').length);",
    );
    let text = format!("import {{ Interface }} from 'readline';\n{text}");
    with_files(&[("a.ts", &text), QUEUES[0]], passes);
    let mistyped = text.replace("queue.length", "'0'");
    with_files(&[("a.ts", &mistyped)], |stress| refused(stress, "a.ts(17,"));
}

#[test]
#[ignore = "needs Node.js"]
fn an_es_module_finds_installed_packages_and_a_flag_finds_its_file() {
    let text = changed("js", "best(0, 1)", "best(new MinPriorityQueue().length + zero, one)");
    let text = format!(
        "import {{ MinPriorityQueue }} from '@datastructures-js/priority-queue';
        import {{ one }} from 'one';\n{text}"
    );
    with_files(
        &[("a.mjs", &text), QUEUES[0], QUEUES[1], ("zero.cjs", "global.zero = 0;")],
        |stress| {
            passes(stress.env("NODE_PATH", "elsewhere").arg("--flags=--require ./zero.cjs"));
        },
    );
}

#[test]
#[ignore = "needs Go"]
fn go_gets_any_standard_package() {
    let uses = "debug.SetGCPercent(400); fmt.Fprint(io.Discard, utf8.UTFMax, rand.Intn(2)); return best(0, 1)";
    with_files(&[("a.go", &changed("go", "return best(0, 1)", uses))], passes);
}

#[test]
#[ignore = "needs gcc"]
fn a_whole_program_may_use_the_64_bit_names_of_codeforces() {
    let text = r#"#include <stdio.h>
        int main() { unsigned __int64 large = 1ULL << 40; printf("%I64u", large); }"#;
    assert_has(&in_folder("6737", &[("a.c", text)], failure), &["Your answer:  1099511627776\n"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_relative_path_in_the_flags_starts_from_the_users_folder() {
    let text = format!("#include <zero.h>\n{}", changed("c", "{0}", "{ZERO}"));
    let files = [("a.c", &*text), ("library/zero.h", "#define ZERO 0")];
    with_files(&files, |stress| passes(stress.arg("--flags=-Ilibrary")));
}
