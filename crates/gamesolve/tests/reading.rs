//! The containers and the stated answers, through the library.
//!
//! A container must give the cases that the judge's own form gives.

use contestkit::Entry;
use contestkit::reading::{Input, Refusal};
use gamesolve::{GAMES, Options};

const STONES: &str = "stone-game";
const KNIGHT: &str = "knight-pawns";
const CHESS: &str = "chessboard-game";

/// Two cases of each game: in the judge's form, as a statement names them, and an answer to state.
const SAMPLES: [(&str, [[&str; 3]; 2]); 3] = [
    (STONES, [["[2,7,9]", "piles = [2,7,9]", "9"], ["[1,1]", "piles = [1,1]", "2"]]),
    (
        KNIGHT,
        [
            ["1\n1\n[[0,0]]", "kx = 1, ky = 1, positions = [[0,0]]", "4"],
            ["0\n0\n[[1,2],[2,4]]", "kx = 0, ky = 0, positions = [[1,2],[2,4]]", "3"],
        ],
    ),
    (CHESS, [["2\nW.\n.B\n5 0\n0 8", "2\nW.\n.B\n5 0\n0 8", "3"], ["1\nW\n7", "1\nW\n7", "7"]]),
];

fn game(name: &str) -> &'static Entry {
    GAMES.iter().find(|game| game.about().name == name).unwrap()
}

fn read(name: &str, text: &str) -> Result<Input, Refusal> {
    game(name).read(text, &Options::default())
}

/// The cases in the judge's form, each with the answer stated for it or an empty one.
#[track_caller]
fn found(name: &str, text: &str) -> Vec<[String; 2]> {
    let input = read(name, text).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
    assert_eq!(input.unlabelled_line, None, "{text}");
    let mut found: Vec<_> = input.cases.iter().map(|it| [it.to_string(), String::new()]).collect();
    for stated in input.stated {
        found[stated.index][1] = stated.answer;
    }
    found
}

/// Checks a layout for every game and line end. `each` is repeated for every case, in the place of
/// `CASES` in `whole`.
#[track_caller]
fn check_layout(whole: &str, each: &str, between: &str) {
    for (name, cases) in SAMPLES {
        let filled = cases.map(|[judge, named, answer]| {
            each.replace("JUDGE", judge)
                .replace("NAMED", named)
                .replace("ESCAPED", &judge.replace('\n', "\\n"))
                .replace("BROKEN", &judge.replace('\n', "<br>"))
                .replace("ANSWER", answer)
        });
        let text = whole.replace("CASES", &filled.join(between));
        let stated = |answer| if each.contains("ANSWER") { answer } else { "" };
        let expected = cases.map(|[judge, _, answer]| [judge, stated(answer)]);
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(found(name, &text.replace('\n', line_end)), expected, "{text}");
        }
    }
}

#[test]
fn html_is_opened() {
    let readme = "<h2>1. Game</h2><p>Take <code>1 &lt;= X[i]</code>.</p>\nCASES\
                  <p><b>Constraints:</b></p><ul><li>n &lt;= 10<sup>4</sup></li></ul>";
    let examples = [
        "<pre>\n<strong>Input:</strong>&nbsp;NAMED\n<strong>Output:</strong> ANSWER\n</pre>",
        "<div><p><b>输入：</b><span class=\"io\">NAMED</span></p><p><b>输出：</b>ANSWER</p></div>",
        "<P><B>Input</B>&#58;<BR>BROKEN<BR><B>Output</B>&#x3a; <i>ANSWER</i>",
        "<script>a = '<p>Input: [5]</p>'</script><pre>Input: NAMED</pre><pre>Output: ANSWER</pre>",
    ];
    for example in examples {
        check_layout(readme, example, "\n<p>&nbsp;</p>");
    }
}

#[test]
fn json_is_opened() {
    let test = r#"{"id": 7, "input": "ESCAPED\n", "output": "ANSWER\n"}"#;
    let companion = r#"{"name": "G [1]", "input": {"type": "stdin"}, "tests": [CASES]}"#;
    check_layout(companion, test, ",\n");
    check_layout(&format!("# Tests\n\n```json\n// saved\n{companion}\n```\n"), test, ",\n");
    check_layout("[\nCASES, {\"input\": \"\", \"output\": \"\"}]", test, ", ");
    check_layout("CASES", r#"{"output": -1, "expected": ANSWER, "input": "ESCAPED"}"#, "\n");

    let beside = r#"[{"$schema": "s", "ky": 1, "name": "Input: 0,0,[] Output: 0", "KX": 2,
        "positions": [[0,0]], "output": 1}, {"input": {"kx": 3, "ky": 4, "positions": []}}]"#;
    assert_eq!(found(KNIGHT, beside), [["2\n1\n[[0,0]]", "1"], ["3\n4\n[]", ""]]);
    assert_eq!(found(STONES, r#"{"input": [1, 2], "expected": 3}"#), [["[1,2]", "3"]]);
    assert_eq!(found(STONES, r#"{"input": [[1, 2]], "want": 3}"#), [["[1,2]", "3"]]);
    assert_eq!(found(KNIGHT, r#"{"input": [1, 1, [[0,0]]]}"#), [["1\n1\n[[0,0]]", ""]]);
    let both = r#"{"tests": [{"input": "[1]\n[2]", "output": "1\n2"}]}"#;
    assert_eq!(found(STONES, both), [["[1]", "1"], ["[2]", "2"]]);
    assert_eq!(found(STONES, r#"{"piles": [1, 2,],} // sloppy"#), [["[1,2]", ""]]);
}

#[test]
fn an_editors_blocks_are_opened() {
    for mark in ["#", "//", " *", "--"] {
        let block = format!("{mark} @lcpr case=start\n{mark} ESCAPED\\n\n{mark} @lcpr case=end\n");
        check_layout("// @lcpr-template-start\nint memo[2] = {0, 0};\nCASES", &block, "\n");
    }
    let with_statement = "# Input: piles = [1,2]\n# Output: 3\nclass Solution: pass\n\
        # @lcpr case=start\n# [5]\\n\n# @lcpr case=end\n# @lcpr case=start\n# [1,2]\\n\n# @lcpr case=end";
    assert_eq!(found(STONES, with_statement), [["[5]", ""], ["[1,2]", "3"]]);
}

#[test]
fn a_judges_page_is_opened() {
    let codeforces = "G. Game\ntime limit per test\n3 seconds\ninput\nstandard input\noutput\n\
        standard output\nPlay [well].\nInput\nThe first line has n (1 ≤ n ≤ 12), as in the example below.\n\
        Output\nPrint 1 number.\nExamples\nCASES\nNote\nFirst pay 3.";
    check_layout(codeforces, "Input\nCopy\nJUDGE\nOutput\nCopy\nANSWER", "\n");
    check_layout(codeforces, "inputCopy\nJUDGE\noutputCopy\nANSWER", "\n");
    let sample = "Sample Input\nJUDGE\n \n\nSample Output\nANSWER\n \n";
    check_layout(
        "Input\nThere are 2 parts, a[1] first.\nOutput\nA number.\nCASES\nSource\n642",
        sample,
        "",
    );
    check_layout(
        "输入\n第一行 1 个整数。\n输出\n答案。\nCASES",
        "样例输入\nJUDGE\n样例输出\nANSWER",
        "\n",
    );
    let html = "<div>Input</div><p>First comes <i>n</i> &le; 12.</p><div>Example</div>CASES";
    check_layout(html, "<div>Input</div><pre>BROKEN</pre><div>Output</div><pre>ANSWER</pre>", "");
}

#[test]
fn a_result_pane_is_opened() {
    let panes = [
        "Testcase\nJUDGE\nAnswer\n1\nExpected Answer\nANSWER\nStdout\n[1, 2] 3",
        "### Your Input\n```\nJUDGE\n```\n### Output (4 ms)\n```\n1\n```\n### Expected Answer\n```\nANSWER\n```",
        "  ✘ Testcase: 'ESCAPED'\n  ✘ Answer: 1\n  ✘ Expected Answer: ANSWER\n  ✘ Stdout:",
        "Input\nNAMED\nStdout\n1 2 3\nOutput\n1\nExpected\nANSWER",
        "Input: NAMED\nOutput: 1\nExpected Output: ANSWER",
        "输入\nNAMED\n输出\n1\n预期结果\nANSWER",
        "测试用例:JUDGE\n测试结果:1\n期望结果:ANSWER\nstdout:",
    ];
    for pane in panes {
        check_layout("Wrong Answer\n45/92 cases passed (N/A)\nCASES", pane, "\n");
    }
}

#[test]
fn what_stands_under_another_heading_is_never_a_case() {
    let printed = [
        "Stdout\nJUDGE",
        "Stderr\nJUDGE",
        "Std Output:\nJUDGE",
        "### Stdout\n```\nNAMED\n```",
        "Stdout\ninput: JUDGE\n\noutput: 1\nDone",
        "标准输出\nJUDGE",
    ];
    for printed in printed {
        check_layout(
            "CASES",
            &format!("Input\nNAMED\n{printed}\nOutput\n1\nExpected\nANSWER"),
            "\n",
        );
    }
    check_layout("CASES", "JUDGE\nAnswer\nANSWER", "\n");

    // What stands under a heading that no judge is known to use gets a warning.
    let input = read(STONES, "Input\n[2,7]\nConsole log\n[9,7]\nOutput\n1\nExpected\n9").unwrap();
    assert_eq!((input.cases.len(), input.unlabelled_line), (1, Some(4)));
    for heading in ["Answer", "Expected Answer", "Stdout", "Output"] {
        assert!(read(STONES, &format!("[2,7]\n{heading}\n[9,7]")).is_err(), "{heading}");
    }
}

#[test]
fn the_examples_in_any_kind_of_comment_are_read() {
    let comments = [
        ("", "// ", ""),
        ("", "//", ""),
        ("", "/// ", ""),
        ("", "//! ", ""),
        ("", "    # ", ""),
        ("", "-- ", ""),
        ("/**\n", " * ", "\n */"),
        ("/* ", "", " */"),
        ("\"\"\"\n", "    ", "\n\"\"\""),
    ];
    let code = "[[nodiscard]] int f(vector<int>& input) {\n  // input: the row\n  \
                for (int i=0;i<n;i++) cout << \"Input: \" << i; // </b>\n}";
    for (name, cases) in SAMPLES {
        for (open, mark, close) in comments {
            let [[judge, _, answer], [other, named, _]] = cases;
            let quoted =
                format!("Input:\n{judge}\nOutput:\n{answer}\n\nExample 2:\nInput: {named}");
            let comment =
                format!("{open}{mark}{}{close}", quoted.replace('\n', &format!("\n{mark}")));
            for text in [format!("{comment}\n{code}"), format!("{code}\n{comment}\n")] {
                assert_eq!(found(name, &text), [[judge, answer], [other, ""]], "{text}");
            }
        }
    }
}

#[test]
fn code_beside_tags_hides_no_example() {
    let code = "Take turns.<br>\n```\nfor (i=0;i<n;i++) if (a<b && c) f();\n```\nCASES\nSo a > b.";
    check_layout(code, "Input: NAMED\nOutput: ANSWER", "\n");
}

#[test]
fn an_answer_may_follow_each_case() {
    check_layout("CASES", "JUDGE\nANSWER", "\n");
    check_layout("My cases\n\nCASES\n\n# more to come\n", "JUDGE\nANSWER", "\n\n");
    check_layout("CASES\n", "NAMED\nANSWER // by hand", "\n\n");
}

#[test]
fn an_answer_belongs_to_its_own_case_or_to_none() {
    let texts: [(&str, &[&str]); 14] = [
        ("Input: [1] Output: 5 Example 2: Input: [2] Output: -6.", &["5", "-6"]),
        ("Input: [1]\n**Output:** `5` (she takes 2)\nExplanation: Output: 7, expected: 8", &["5"]),
        ("input:\n[1]\noutput:\n\ninput:\n[2]\noutput:\n6", &["", "6"]),
        ("Sample Input\n[1]\n[2]\nSample Output\n5\n6", &["5", "6"]),
        ("Sample Input\n[1]\n[2]\nSample Output\n5", &["", ""]),
        ("Input\n[1]\nOutput\n5\n6", &[""]),
        ("[1]\n[2] # expected: 6\n[3]", &["", "6", ""]),
        ("/*\n * Input: [1]\n * Output: 5\n */\nint f(int x);", &["5"]),
        ("Input: [1]\n# Input: [2]\n# Output: 6", &[""]),
        ("输入：[1]\n输出：１０", &["10"]),
        ("Input: [1]\nOutput: 1,000", &[""]),
        ("Input: [1]\nOutput: 2 + 4", &[""]),
        ("Input: [1]\nOutput: 1e4", &[""]),
        ("<p>Input: [1]</p><p>Output: 10<sup>4</sup></p>", &[""]),
    ];
    for (text, expected) in texts {
        let input = read(STONES, text).unwrap();
        let stated =
            |index| input.stated.iter().find(|it| it.index == index).map_or("", |it| &it.answer);
        assert_eq!((0..input.cases.len()).map(stated).collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_stated_answer_has_its_line_and_is_always_compared() {
    let stated = |text| read(STONES, text).unwrap().stated.remove(0);
    let number = stated("{\"piles\": [1],\r\n\r\n\"output\": \"010\"}");
    assert_eq!(number.line, 3);
    assert_eq!(["10", "9", "true"].map(|it| number.is(it)), [true, false, false]);
    assert!(!stated("Input: [1]\nOutput: unknown").is("1"));
    assert!(stated("Input: [1]\nOutput: \"Alice\"").is("Alice"));
    assert!(stated("Input: [1]\nOutput: Alice").is("\"Alice\""));
    assert!(!stated("Input: [1]\nOutput: 101").is("0101"));
    let word = stated("<p>Input: [1]</p>\n<p>Output: True</p>");
    assert_eq!(word.line, 2);
    assert_eq!(["true", "false", "1"].map(|it| word.is(it)), [true, false, false]);
}

/// Each text has its fault between `«` and `»`.
#[test]
fn a_refusal_names_the_real_cause_at_the_users_own_place() {
    let texts = [
        (
            STONES,
            "<p>é &lt;</p>\r\n<pre><b>Input:</b>&nbsp;\r\n&#91;1,&nbsp;«2.5»]</pre>",
            1,
            "whole number",
        ),
        (STONES, "<p>Input: [10«<»sup>4</sup>]</p>", 1, "`^`"),
        (KNIGHT, r#"«{"$schema": "s", "kx": 1, "ky": 1, "positions": [[50,3]]}»"#, 1, "off the"),
        (KNIGHT, r#"«{"$schema": "s", "kx": 1,"positions": []»}"#, 1, "ky is missing"),
        (STONES, r#"{"name": "a", "piles": [1], "«piles»": [2]}"#, 1, "given twice"),
        (STONES, r#"«{"$schema": "s", "stones": [1]}»"#, 1, "none of the keys piles"),
        (
            STONES,
            "{\"$schema\": \"s\",\n\"piles\": [1],«}»",
            1,
            "a comma stands before this closing bracket",
        ),
        (STONES, r#"{"piles": [1,«,»2]}"#, 1, "gap"),
        (STONES, r#"«{"tests": [{"input": ""}]}»"#, 1, "empty"),
        (STONES, r#"{"name": "Input: [1] Output: 1", "piles": [«-1»]}"#, 1, "must be from 0"),
        (CHESS, r#"{"tests": [{"input": "1\nW\n5"}, {"input": "\u0031\r\n«X»\n5"}]}"#, 2, "X"),
        (
            STONES,
            "f()\n# @lcpr case=start\n# [1]\\n3«»\\n\n# @lcpr case=end",
            2,
            "expected 3 numbers",
        ),
        (STONES, "f()\n# «@lcpr case=start»\n# [1]\\n", 1, "no `@lcpr case=end`"),
        (CHESS, "Input\nFirst comes n = 2.\nSample Input\n1\n«X»\n5", 1, "X"),
        (STONES, "Input\n[1,«x»]\nOutput\n1\nExample 2\nInput\n[2]", 1, "`x`"),
        (STONES, "Input: let piles = [1,«x»];\nExample 2\nInput: [2]", 1, "`x`"),
        (STONES, "Testcase\n[1,«-2»]\nAnswer\n1\nExpected Answer\n3", 1, "must be from 0"),
        (KNIGHT, "1\n1\n[[0,0]]\n4\n\n«0\n0\n[[0,0]]»\n3", 2, "knight"),
        (STONES, "[1]\n1\n«[2]»\n[3]\n3", 2, "no answer follows"),
        (STONES, "[1]\n1\n«[2]»", 2, "no answer follows"),
        (STONES, "«2 7 9»\n4", 1, "ambiguous"),
        (STONES, "«1»\n5\n7", 1, "ambiguous"),
        (STONES, "Input: [1,2]\n3«»", 2, "expected 3 numbers"),
        (CHESS, "1\nW\n5\n«4000000000»\nW\n1", 2, "from 0 to 1024"),
        (STONES, "«assert» Solution().stoneGameII([2,7]) == 9", 1, "keep only the case"),
        (
            STONES,
            "«class» Solution {\n int f(vector<int>& piles) { return 0; }\n};",
            1,
            "keep only the case",
        ),
    ];
    for (name, marked, case, cause) in texts {
        let text = marked.replace(['«', '»'], "");
        let refusal = read(name, &text).expect_err(&text);
        let (before, _) = marked.split_once('«').unwrap();
        let span = before.len()..marked.find('»').unwrap() - '«'.len_utf8();
        assert!(refusal.to_string().contains(cause), "{text}\n{refusal}");
        let line = before.split('\n').count();
        assert_eq!((refusal.case, refusal.line, refusal.span), (case, line, span), "{text}");
    }
}

#[test]
fn a_long_file_keeps_its_order_and_its_places() {
    let rows: Vec<_> = (1..=10_001).map(|last| format!("[{}{last}]", "1000,".repeat(99))).collect();
    let text = rows.join("\n");
    let input = read(STONES, &text).unwrap();
    assert!(input.cases.iter().map(ToString::to_string).eq(rows));
    let refusal = read(STONES, &text.replace(",9000]", ",x]")).unwrap_err();
    assert_eq!((refusal.case, refusal.line), (9000, 9000));
}

#[test]
fn too_many_cases_are_refused_before_the_rest_is_read() {
    let text = "[1,1]\n".repeat(1_200_000) + "[x]";
    let refusal = read(STONES, &text).unwrap_err();
    assert_eq!(refusal.line, 1_000_001);
    assert!(refusal.to_string().contains("at most 1000000 cases"), "{refusal}");
}

#[test]
fn a_case_without_a_label_is_refused_or_pointed_to() {
    let line = |text| read(STONES, text).map(|it| it.unlabelled_line).map_err(|it| it.line);
    assert_eq!(line("Input: [1]\nOutput: 1\nExplanation: Alice takes [1] at once."), Ok(None));
    assert_eq!(line("Input: [1]\nOutput: 1\nExplanation: that leaves\n[2]"), Ok(Some(4)));
    assert_eq!(line("[5]\nInput: [1]"), Err(1));
    assert_eq!(line("Input: [1]\r\nOutput: 1\r\nExample 2:\r\npiles = [2]"), Err(4));
    assert_eq!(line("<pre>Input: [1]</pre>\n<p>Output: 1</p>\n<p>[2]</p>"), Err(3));
}
