//! The reader that follows from a signature, for every kind of argument and layout.

use contestkit::gamecore::{Game, Goal, Step};
use contestkit::generate::{Recipe, Series};
use contestkit::{About, Argument, Contest, Entry, Format, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

const BILLION: i64 = 1_000_000_000;

const SIGNATURES: [Signature; 11] = [
    Signature::method("f", &[Parameter::text("state", 1..=60, "-+")]),
    Signature::method(
        "f",
        &[Parameter::text_rows("grid", 1..=8, 1..=8, ".#CMF"), Parameter::number("jump", 1..=8)],
    ),
    Signature::method("f", &[Parameter::ragged("graph", 1..=9, 0..=4, 0..=8)]),
    Signature::method(
        "f",
        &[
            Parameter::list("a", 0..=9, 1..=100),
            Parameter::list("b", 0..=9, 1..=100).as_long_as("a"),
        ],
    ),
    Signature::method("f", &[Parameter::number("n", -i64::MAX..=i64::MAX)]),
    Signature::program(&[
        Parameter::number("K", 1..=100),
        Parameter::list("moves", 1..=9, 1..=100),
    ])
    .with_header(&["moves", "K"]),
    Signature::program(&[Parameter::list("heaps", 1..=9, 0..=BILLION)]).with_case_count(100),
    Signature::program(&[Parameter::number("n", 1..=1000)]).with_case_count(100),
    Signature::program(&[Parameter::text_rows("grid", 1..=5, 1..=5, "#.01")])
        .with_header(&["grid", "grid[0]"]),
    Signature::program(&[Parameter::text("word", 0..=9, "abc"), Parameter::number("k", -9..=9)])
        .with_header(&["word", "k"]),
    Signature::program(&[Parameter::number("a", 1..=9), Parameter::number("b", 1..=9)])
        .with_header(&["b", "a"]),
];

const FLIP: Entry = Entry::of::<Bare<0>>();
const GRID: Entry = Entry::of::<Bare<1>>();
const GRAPH: Entry = Entry::of::<Bare<2>>();
const PAIRS: Entry = Entry::of::<Bare<3>>();
const NUMBER: Entry = Entry::of::<Bare<4>>();
const STICKS: Entry = Entry::of::<Bare<5>>();
const NIM: Entry = Entry::of::<Bare<6>>();
const HEAP: Entry = Entry::of::<Bare<7>>();
const MAZE: Entry = Entry::of::<Bare<8>>();
const WORD: Entry = Entry::of::<Bare<9>>();
const TWO: Entry = Entry::of::<Bare<10>>();
const ALL: [Entry; 11] = [FLIP, GRID, GRAPH, PAIRS, NUMBER, STICKS, NIM, HEAP, MAZE, WORD, TWO];

/// A game without moves, which only holds the arguments of one of the signatures.
#[derive(Clone)]
struct Bare<const INDEX: usize>(Vec<Argument>);

impl<const INDEX: usize> Game for Bare<INDEX> {
    type State = ();
    type Move = usize;

    fn start(&self) {}

    fn goal(&self, (): &()) -> Goal {
        Goal::Maximise
    }

    fn steps(&self, (): &()) -> Vec<Step<usize, ()>> {
        Vec::new()
    }
}

impl<const INDEX: usize> Contest for Bare<INDEX> {
    const ABOUT: About = About::new("bare", "Bare");
    const SIGNATURE: Signature = SIGNATURES[INDEX];

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self(arguments.to_vec()))
    }

    fn arguments(&self) -> Vec<Argument> {
        self.0.clone()
    }
}

/// Checks what each text holds, with every kind of line end. A case is written as its arguments and
/// then any stated answer after `=>`, and ` | ` separates cases.
#[track_caller]
fn check(game: Entry, expected: &str, texts: &[&str]) {
    for (text, line_end) in texts.iter().cartesian_product(["\n", "\r\n", " \n", "\r"]) {
        let text = text.replace('\n', line_end);
        let input = game.read(&text, &Options::default());
        let input = input.unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
        let mut found = input.cases.iter().map(|it| it.arguments().iter().join(" ")).collect_vec();
        for stated in input.stated {
            found[stated.index] += &format!(" => {}", stated.answer);
        }
        assert_eq!(
            (found.join(" | ").as_str(), input.unlabelled_line),
            (expected, None),
            "{text:?}"
        );
    }
}

#[test]
fn generated_cases_read_back_in_both_formats_alone_and_together() {
    for game in ALL {
        let series = Series::new(&game, Recipe::new(1, 60)).unwrap();
        let cases = (0..60).map(|index| series.case(index).unwrap()).collect_vec();
        let formats = [Format::Leetcode, Format::Plain];
        for (format, batch) in formats.into_iter().cartesian_product([1, 60]) {
            for cases in cases.chunks(batch) {
                let written = cases.iter().map(|case| case.write(format)).collect_vec();
                let text = game.signature().input(format, &written);
                let input = game.read(&text, &Options::default());
                let read = input.unwrap_or_else(|refusal| panic!("{text}\n{refusal}")).cases;
                let same =
                    read.iter().map(|it| it.arguments()).eq(cases.iter().map(|it| it.arguments()));
                assert!(same, "{text}");
            }
        }
    }
}

#[test]
fn a_string_is_read_with_or_without_quotes() {
    check(
        FLIP,
        r#""----" | "++-+""#,
        &[
            "\"----\"\n\"++-+\"",
            "----\n++-+\n",
            "My cases\n====\n'----' // none\n--- The other\n＋＋－＋",
            "state = \"----\"\nstring state = “++-+”;",
            "state =\n----\n{\"state\": \"++-+\"}",
            r#"[{"input": "----"}, {"input": ["++-+"]}]"#,
        ],
    );
    check(
        FLIP,
        r#""----" => false | "++" => true"#,
        &[
            "Example 1:\nInput: state = \"----\"\nOutput: false\nInput: state = \"++\"\nOutput: true",
            "- **Input:** `state = \"----\"`\n- **Output:** `false`\n---\nInput: ++ Output: true",
            "<b>Input:</b> state = &quot;----&quot;<br>Output: false<br>Input: ++<br>Output: true",
            "\"----\"\nfalse\n\n++\ntrue",
            "Testcase: '\"----\"'\nAnswer: true\nExpected Answer: false\nTestcase\n++\nAnswer\ntrue",
            r#"{"state": "----", "output": false} {"state": "++", "expected": true}"#,
        ],
    );
}

#[test]
fn a_wall_is_not_a_comment() {
    let grid = r#####"["####F","#C...","M...."] 1"#####;
    check(
        GRID,
        grid,
        &[
            "[\"####F\",\"#C...\",\"M....\"]\n1",
            "# A comment\n['####F', '#C...', 'M....']  # another\n1",
            "jump = 1, grid = [\n  \"####F\",\n  \"#C...\", // the cat\n  \"M....\",\n]",
            "vector<string> grid = {\"####F\", \"#C...\", \"M....\"};\nint jump = 1;",
            "3\n####F\n#C...\nM....\n1",
            r#####"{"input": [["####F", "#C...", "M...."], 1]}"#####,
        ],
    );
    check(
        GRID,
        &format!("{grid} => true"),
        &[
            "Input: grid = [\"####F\",\"#C...\",\"M....\"], jump = 1 Output: true",
            "### Input\n3\n####F\n#C...\nM....\n1\n### Output\ntrue",
            "Input\ngrid =\n[\"####F\",\"#C...\",\"M....\"]\njump =\n1\nOutput\nfalse\nExpected\ntrue",
            "# Input: grid = [\"####F\",\"#C...\",\"M....\"], jump = 1\n# Output: true\ndef f(x): pass",
        ],
    );
    check(MAZE, r###"["##","01","#."] | ["1"]"###, &["3 2\n##\n01\n#.\n1 1\n1"]);
}

#[test]
fn ragged_rows_shared_lengths_and_long_numbers_are_read() {
    check(GRAPH, "[[2,1],[],[0]]", &["graph = [[2,1],[],[0]]", "3\n2 2 1\n0\n1 0"]);
    check(PAIRS, "[1,3] [2,1]", &["[1,3]\n[2,1]", "b = [2,1], a = [1,3]", "2\n1 3\n2, 1"]);
    check(NUMBER, "-9223372036854775807 | 5000000000", &["-9223372036854775807\nn = 5000000000"]);
}

#[test]
fn an_answer_is_not_taken_for_a_case_of_one_number() {
    check(
        NUMBER,
        "10 => 16 | 1 => 0",
        &[
            "Input: n = 10\nOutput: 16\nExplanation: pay\n7\n\nInput: n = 1\nOutput: 0\nAccepted\n912",
            "Input\nn =\n10\nStdout\n3\nOutput\n9\nExpected\n16\nInput\nn =\n1\nOutput\n0",
            "10\nAnswer\n16\n1\nAnswer\n0",
        ],
    );
}

#[test]
fn the_pages_of_cses_and_atcoder_give_their_samples() {
    let cses = "Nim\nTime limit: 1.00 s\nThere are n heaps.\nInput\nThe first input line has an integer t: \
        the number of tests.\nThe next line has n integers x_1,x_2,\\ldots,x_n.\nOutput\nPrint \"first\" \
        or \"second\".\nConstraints\n\n1 \\le t \\le 2 \\cdot 10^5\n\nExample\nInput:\n2\n2\n5 7\n1\n0\n\n\
        Output:\nfirst\nsecond\nMathematics\n...\nStick Game";
    check(NIM, "[5,7] => first | [0] => second", &[cses, &cses[cses.find("Input:").unwrap()..]]);

    let atcoder = "K - Stones\nScore : 100 points\nConstraints\n1≤N≤100\nInput\nInput is given from \
        Standard Input in the following format:\n\nN K\na\n1\n\u{200B}\n  a\n2\nOutput\nIf Taro will win, print \
        First.\n\nSample Input 1\nCopy\n2 4\n2 3\nSample Output 1\nCopy\nFirst\nHe takes 3.\n\n\
        Sample Input 2 Copy\n1 7\n1\nSample Output 2 Copy\nSecond";
    let japanese = "制約\n1≤N≤100\n入力\n入力は以下の形式で与えられる。\nN K\n出力\n勝者を出力せよ。\n\
        入力例 1\nCopy\n2 4\n2 3\n出力例 1\nCopy\nFirst\n入力例 2\n1 7\n1\n出力例 2\nSecond";
    let companion = r#"{"tests": [{"input": "2 4\n2 3\n", "output": "First\n"},
        {"input": "1 7\n1\n", "output": "Second\n"}]}"#;
    check(STICKS, "4 [2,3] => First | 7 [1] => Second", &[atcoder, japanese, companion]);
}

#[test]
fn one_case_needs_no_count_of_cases() {
    check(NIM, "[5,7]", &["1\n2\n5 7", "2\n5 7", "[5,7]", "heaps = [5, 7]"]);
    check(HEAP, "6", &["1\n6", "6", "n = 6"]);
    check(HEAP, "2 | 1", &["2\n2\n1"]);
}

#[test]
fn a_whole_programs_input_is_read_as_cin_reads_it() {
    check(STICKS, "4 [2,3]", &["2 4\n2 3", "2\n4\n2 3", "2 4 2 3", "2\n4 2\n\n3"]);
    check(HEAP, "7 | 8", &["2 7\n8", "2 7 8"]);
    check(NIM, "[5,7] | [1]", &["2\n2 5 7\n1 1", "2 2 5 7 1 1"]);
}

#[test]
fn what_may_be_an_answer_or_a_case_of_one_number_is_refused() {
    for text in ["n = 10\n16", "10\nMine\n16", "Input: n = 10\nOutput: 16\n\n7", "10,16\n1,0"] {
        let refusal = NUMBER.read(text, &Options::default()).expect_err(text);
        assert!(refusal.to_string().contains("ambiguous: it may be a further case"), "{refusal}");
    }
}

#[test]
fn damaged_input_is_refused_at_its_line() {
    let texts = [
        (FLIP, "++\n+x+", 2, "has 'x'"),
        (FLIP, "++\nx+++\n--", 2, "`x`"),
        (FLIP, "++\n\"++ +\"", 2, "has ' '"),
        (FLIP, "+—+", 1, "has '—'"),
        (FLIP, "state = \"++", 1, "never closed"),
        (FLIP, "++ --", 1, "the end of the case"),
        (FLIP, "Input: state = \"x\"\nOutput: true\nExample 2\nInput: ++", 1, "has 'x'"),
        (GRID, "[\"#C\",\"M\"]\n1", 1, "rows of one length"),
        (GRID, "2\n#X\nMF\n1", 2, "has 'X'"),
        (GRID, "[\"#C\",\"MF\"]", 1, "a number for jump"),
        (MAZE, "2 2\n##\n#", 3, "a row of grid must be 2"),
        (MAZE, "3 2\n##\n#.", 3, "row 3 of grid"),
        (PAIRS, "[1,2]\n[3]", 1, "the length of b must be 2"),
        (PAIRS, "2\n1 2\n3", 3, "expected 2 numbers for b"),
        (NUMBER, "9223372036854775808", 1, "too large"),
        (STICKS, "2 4\n2 3 5", 2, "the end of the case"),
        (STICKS, "2 4\n2 300", 2, "column 3: a number in moves must be from 1 to 100"),
        (GRAPH, "[[1],\n[0,9]]", 2, "column 4: a number in graph"),
        (NIM, "1\n2\n5 -7", 3, "column 3: a number in heaps"),
        (STICKS, "2 400\n2 3", 1, "K must be from 1 to 100"),
        (STICKS, "4000000000 4\n2 3", 1, "length of moves must be from 1 to 9"),
        (NIM, "3\n1\n5\n1\n6", 1, "3, but it holds 2"),
        (NIM, "1\n1\n5\n1\n6", 1, "1, but it holds 2"),
        (HEAP, "6\n7\n8", 1, "6, but it holds 2"),
        (NUMBER, "2,147,483,647", 1, "thousands"),
        (NUMBER, "n = 1,500", 1, "thousands"),
        (HEAP, "2\n1,500", 2, "thousands"),
        (NIM, "3\n5 7 2\n2\n4 1", 1, "starts with its number of cases"),
        (NIM, "1\n3\n5 7", 3, "expected 3 numbers"),
        (NIM, "2\n1\n5\n3", 4, "expected 3 numbers"),
        (HEAP, "2\n0\n5", 2, "n must be from 1"),
    ];
    for (game, text, line, cause) in texts {
        let refusal = game.read(text, &Options::default()).expect_err(text);
        assert!(refusal.to_string().contains(cause) && refusal.line == line, "{text:?}: {refusal}");
    }
}

/// Every way to delete one character of a written case, or to put a mark in its place.
#[test]
fn no_damage_makes_the_reader_panic_or_blame_a_place_outside_the_text() {
    let marks = ["", "\"", "'", "#", "\n", "-", "0", "é", "[", "Input:", "\nOutput\n", "</", "—"];
    for (game, format) in ALL.into_iter().cartesian_product([Format::Leetcode, Format::Plain]) {
        let case = Series::new(&game, Recipe::new(2, 9)).unwrap().case(4).unwrap();
        let written = game.signature().input(format, &[case.write(format)]);
        for (at, mark) in (0..written.len()).cartesian_product(marks) {
            let text = format!("{}{mark}{}", &written[..at], &written[at + 1..]);
            if let Err(refusal) = game.read(&text, &Options::default()) {
                assert!(text.get(refusal.span).is_some(), "{text:?}");
            }
        }
    }
}
