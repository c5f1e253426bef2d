//! A right solution passes. Where we cannot run it as its judge would, it is told so in one line.

use std::fs;

use snapbox::cmd::Command;

use super::{assert_has, changed, error_output, in_folder, kept, passes, stones, with_files};
use super::{at_full_size, with_files_at_full_size};
use crate::{failure, in_tests, printed, refused};

/// The solution of LeetCode 1872 recurses once for each of 100,000 stones. Its twin never stops.
fn recurses_deeply(extension: &str) {
    let file = in_tests(&format!("solutions/deep/lead.{extension}"));
    let report = printed(at_full_size("1872 --runs 1 --family random --time-limit 600", &file));
    assert_has(&report, &["at size 100000"]);

    let endless = fs::read_to_string(file).unwrap().replace("at + 1", "at");
    let name = format!("a.{extension}");
    let small =
        |stress: Command| failure(stress.args(["--memory-limit=200MiB", "--shrink-limit=1ms"]));
    let report = in_folder("1872", &[(&name, &endless)], small);
    assert!(report.starts_with("Endless or too deep recursion on example 1"), "{report}");
    assert!(report.contains(&name) || extension == "rs", "{report}");
    assert!(report.lines().count() < 60, "{report}");
}

#[test]
fn rust_recurses_deeply() {
    recurses_deeply("rs");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_recurse_deeply() {
    ["c", "cpp"].into_iter().for_each(recurses_deeply);
}

#[test]
#[ignore = "needs python3, a JDK, Node.js, tsc and Go"]
fn the_other_languages_recurse_deeply() {
    ["py", "java", "js", "ts", "go"].into_iter().for_each(recurses_deeply);
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_recursion_that_the_optimiser_makes_a_loop_is_named_too() {
    let text = "int down(volatile int* at) { return *at ? down(at) : 0; }
        int main() { static int one = 1; return down(&one); }";
    let stress = "dp_k --time-limit 300ms --memory-limit 100MiB --shrink-limit 1ms";
    let report = with_files_at_full_size(stress, &[("a.c", text)], failure);
    assert!(report.starts_with("Endless or too deep recursion"), "{report}");
}

#[test]
fn memory_that_only_builds_up_over_our_many_cases_is_forgiven() {
    let text = changed("rs", "let n", "std::hint::black_box(vec![1_u8; 9 << 20].leak()); let n");
    let stress = "1140 --runs 30 --family few --time-limit 600 --memory-limit 100MiB";
    assert_has(&with_files_at_full_size(stress, &[("a.rs", &text)], printed), &["builds up"]);
}

#[test]
#[ignore = "needs every language's toolchain"]
fn a_former_name_passes_with_a_warning() {
    // With one or two numbers, the first player never loses.
    let solutions = [
        ("a.c", "bool NAME(int* nums, int size) { return true; }"),
        ("a.cpp", "struct Solution { bool NAME(vector<int>&) { return true; } };"),
        ("a.py", "class Solution:\n  def NAME(self, nums): return True  # predictTheWinner"),
        ("a.java", "class Solution { public boolean NAME(int[] nums) { return true; } }"),
        ("a.js", "var NAME = (nums) => true;"),
        ("a.ts", "function NAME(nums: number[]): boolean { return true; }"),
        ("a.go", "func NAME(nums []int) bool { return true }"),
        ("a.rs", "impl Solution { pub fn NAME(_: Vec<i32>) -> bool { true } }"),
    ];
    for (name, text) in solutions {
        let files = [(name, &*text.replace("NAME", "PredictTheWinner"))];
        let stress = "486 --runs 2 --max-size 2 --time-limit 600";
        let warning = with_files_at_full_size(stress, &files, |it| error_output(it, 0));
        assert_has(&warning, &["former name: the judge now calls predictTheWinner"]);
    }
}

#[test]
#[ignore = "needs python3 and gcc"]
fn a_word_in_a_comment_changes_nothing() {
    let whole = "# Once def stoneGameII(piles):\n'''stoneGameII'''\nprint(sum(eval(input())))";
    assert_has(&with_files(&[("a.py", whole)], failure), &["[1,1,1]\n\nRight answer: 2"]);
    let other_game = "class Solution:\n    def stoneGame(self, piles):  # The input is never empty.\n        pass";
    with_files(&[("a.py", other_game)], |stress| refused(stress, "is it for another game?"));

    let unused = format!("/*\n#include \"old.h\"\n*/\n{}", stones("c"));
    with_files(&[("a.c", &unused), ("old.c", "broken")], passes);
    let silent = "// freopen(\"input.txt\", \"r\", stdin);\nint main() {}";
    assert!(!in_folder("dp_k", &[("a.c", silent)], failure).contains("input.txt"));
}

#[track_caller]
fn is_refused_in_one_line(stress: Command, parts: &[&str]) {
    let message = error_output(stress, 2);
    assert_has(&message, parts);
    assert_eq!(message.lines().count(), 1, "{message}");
}

#[test]
fn atcoders_crates_are_named() {
    let text = "fn main() { proconio::input! { count: usize } }";
    let parts = ["proconio", "AtCoder's crates are missing"];
    in_folder("dp_k", &[("a.rs", text)], |stress| is_refused_in_one_line(stress, &parts));
    in_folder("cses-1730", &[("a.rs", text)], |stress| refused(stress, "does not build"));
    let typo = "fn main() { mem::swap(&mut 1, &mut 2) } // proconio";
    in_folder("dp_k", &[("a.rs", typo)], |stress| refused(stress, "does not build"));
}

#[test]
#[ignore = "needs g++ before version 14, and python3"]
fn an_old_compiler_and_atcoders_library_are_named() {
    let old = kept("cpp23.cpp").env("CXX", "g++");
    is_refused_in_one_line(old, &["g++ is too old", "CXX=clang++-19"]);
    let no_lambda = "struct A { A& a() { return *this; } }; const int N = M; int main() {}";
    in_folder("dp_k", &[("a.cpp", no_lambda)], |stress| refused(stress, "does not build"));
    for (name, text) in [("a.cpp", "#include <atcoder/all>"), ("a.py", "import atcoder")] {
        let parts = ["AtCoder", "missing here"];
        in_folder("dp_k", &[(name, text)], |stress| is_refused_in_one_line(stress, &parts));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_time_out_in_cpython_mentions_pypy_only_where_the_judge_has_it() {
    let report = |game| {
        let stress = format!("{game} --time-limit 200ms --shrink-limit 1ms");
        with_files_at_full_size(&stress, &[("a.py", "input()\nwhile True: pass")], failure)
    };
    assert_has(&report("dp_k"), &["AtCoder also offers PyPy"]);
    assert!(!report("292").contains("PyPy"));
}

#[test]
#[ignore = "needs Node.js and tsc"]
fn typescript_is_as_strict_as_at_the_judge() {
    let loose = [
        "best.call(null, '0', 1);",
        "const wide: (it: number | string) => void = (it: number) => {};",
    ];
    for line in loose {
        let text = changed("ts", "return best(0, 1);", &format!("{line} return best(0, 1);"));
        with_files(&[("a.ts", &text)], |stress| refused(stress, "does not build"));
    }
}
