//! A failure shows its cause.

use super::{FEW_HEADERS, assert_has, changed, kept, passes, script, source, stones, with_files};
use crate::{failure, gamesolve, in_tests, refused};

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
    passes(kept("cpp23.cpp").env_remove(FEW_HEADERS).env("CXX", "clang++-19 -stdlib=libc++"));
}

#[test]
#[ignore = "needs gcc"]
fn undefined_behaviour_in_c_fails_even_with_the_right_answer() {
    let faults = [
        ("volatile int most = INT_MAX + piles[0];", "signed integer overflow"),
        ("volatile int past = piles[pilesSize];", "heap-buffer-overflow"),
    ];
    for (fault, finding) in faults {
        let text = changed("c", "memset(", &format!("{fault} memset("));
        let report = with_files(&[("a.c", &text)], failure);
        assert_has(&report, &["Crash", finding, &format!("a.c:12: {fault}")]);
    }
}

#[test]
#[ignore = "needs g++, and clang++-19 with its sanitizer"]
fn an_index_past_a_member_array_fails_with_either_compiler() {
    // This stays inside the object, where AddressSanitizer does not look.
    let text =
        changed("cpp", "int n =", "volatile int past = best[100][101 + piles.size()]; int n =");
    let text = text.replace("best[101][102];", "best[101][102], spare[200];");
    for compiler in ["g++", "clang++-19"] {
        let report = with_files(&[("a.cpp", &text)], |stress| failure(stress.env("CXX", compiler)));
        assert_has(
            &report,
            &["index 102 out of bounds for type 'int", "a.cpp:6: volatile int past"],
        );
    }
}

/// The solution prints many lines, and then crashes deep in a recursion. Those lines name errors too.
fn shows_the_error(extension: &str, [before, after]: [&str; 2], error: &str, line: usize) {
    let name = format!("a.{extension}");
    let report = with_files(&[(&name, &changed(extension, before, after))], |stress| {
        failure(stress.arg("--shrink-limit=1ms"))
    });
    assert_has(&report, &[error, &format!("{name}:{line}: ")]);
    assert!(report.lines().count() < 50, "{report}");
}

#[test]
#[ignore = "needs Go"]
fn a_go_panic_is_shown_after_much_output() {
    let crash = r#"for i := 0; i < 40; i++ { fmt.Println("no Error in", i) }
        var down func(int) int
        down = func(depth int) int { if depth == 0 { return piles[999] }; return down(depth-1) + 1 }
        return down(30)"#;
    shows_the_error("go", ["return best(0, 1)", crash], "index out of range [999]", 23);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_exception_is_shown_after_much_output() {
    let crash = r#"for (int i = 0; i < 40; i++) System.out.println("no Error in " + i);
        return down(30); }
        int down(int depth) { return depth == 0 ? new ArrayList<Integer>().get(999) : down(depth - 1);"#;
    shows_the_error("java", ["return best(rest, 0, 1);", crash], "Index 999 out of bounds", 19);
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_exception_is_shown_after_much_output() {
    let crash = r#"for (int i = 0; i < 40; i++) cout << "no Error in " << i << endl;
        return piles.at(999);"#;
    shows_the_error("cpp", ["return best[0][1];", crash], "(which is 999)", 14);
}

/// The solution reads all of standard input, which must be empty.
fn finds_no_input(extension: &str, before: &str, after: &str) {
    let text = changed(extension, before, &format!("{after} {before}"));
    with_files(&[(&format!("a.{extension}"), &text)], passes);
}

#[test]
fn a_bare_rust_solution_finds_standard_input_empty() {
    finds_no_input("rs", "let n", "assert_eq!(std::io::stdin().lines().count(), 0);");
}

#[test]
#[ignore = "needs g++, gcc and Go"]
fn other_compiled_solutions_find_it_empty_even_while_they_start() {
    let fast_input =
        "int fast = [] { ios::sync_with_stdio(false); int n; assert(!(cin >> n)); return 0; }();";
    finds_no_input("cpp", "class Solution", fast_input);
    finds_no_input("c", "memset(", "assert(getchar() == EOF);");
    finds_no_input("go", "func stoneGameII", "var all, _ = io.ReadAll(os.Stdin);");
}

#[test]
fn a_program_that_wants_another_layout_is_told_so() {
    let hint = |options: &str, reads: &str| {
        let solution = format!(r#"{reads}; read row; echo "[$row]" | tr ' ' , | "$0" solve 1140"#);
        let report = failure(script(&format!("--shrink-limit=1ms{options}"), &solution));
        report.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap_or("none").to_owned()
    };
    let plain = hint("", "read count");
    assert!(plain.ends_with("so add --format plain."), "{plain}");
    let counted = hint(" --format plain", "read cases; read count");
    assert!(counted.starts_with("it expects a number of cases first"), "{counted}");
    assert_has(&hint("", "read cases; read count"), &["--format plain", "a number of cases first"]);
    assert_eq!(hint("", "echo 7"), "none");
}
