//! Each stage, seen through a small game whose case is a list of integers called `coins`.

use casetext::{MAX_CASES, Parameter, ReadError, Signature, SyntaxError, read_cases};

const COINS: Signature =
    Signature::method("f", &[Parameter::list("coins", 0..=5, i64::MIN..=i64::MAX)]);

fn read(text: &str) -> Result<Vec<Vec<i64>>, ReadError> {
    read_cases(text, &COINS, |arguments| arguments[0].get())
}

#[track_caller]
fn all_give_2_and_7(texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text), Ok(vec![vec![2, 7]]), "{text:?}");
    }
}

#[track_caller]
fn all_are_refused(texts_and_causes: &[(&str, &str)]) {
    for (text, cause) in texts_and_causes {
        let message = read(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn a_comment_may_stand_anywhere_in_a_list() {
    all_give_2_and_7(&[
        "[2, # 1st coin\n 7]",
        "[2, // 1\n 7 // 2nd coin\n]",
        "[ # 2 coins\n2 # 1\n, 7]",
        "coins = # 2 of them\n[2, /* 3, */ 7]",
        "[2,\n# 1. the other\n7] // 9",
    ]);
    all_are_refused(&[("[2, 14 // 2\n]", "`/`"), ("[2, 7 /* 3]", "`/`")]);
}

#[test]
fn a_label_in_a_comment_is_no_label() {
    all_give_2_and_7(&[
        "[2,7] # input: [1]",
        "[2,7] // Input: [1]",
        "[2,7] /* Input: [1] */",
        "# input: [1]\n[2,7]",
        "[2,7]\n/*\nInput:\n[1]\n*/",
        "[2, # expected: more\n7]",
        "Mine # input: [1]\n[2,7]",
        "Input: [2,7] # input: [1]",
        "Input: [2,7]\nOutput: 7\n// Input: [1]\n// Output: 1",
    ]);
}

#[test]
fn a_comment_never_stands_in_for_a_faulty_case() {
    all_are_refused(&[
        ("[2,x] # input: [1]", "`x`"),
        ("[2,x]\n# input: [1]", "`x`"),
        ("coins = [2,x]\n# input: [1]", "`x`"),
        ("Input: [2,x]\n# Input: [1]", "`x`"),
    ]);
}

#[test]
fn headings_and_quoted_examples_keep_their_labels() {
    all_give_2_and_7(&[
        "## Input\n[2,7]\n## Output\n[9]",
        "### Input: [2,7]\n### Output: 9",
        "// Input:\n[2,7]\n// Output:\n[9]",
        "# Input: coins = [2,7]\n# Output: 9\ndef best(coins):\n    return [0]",
        "/*\n * Input: [2,7]\n * Output: 9\n */\nint best(int[] coins) {}",
        "Input: [2,7] // Output: 9\nThat is f(2, 7).",
        "Example #1: Input: [2,7] Output: 9",
        "In C# at https://example.com/a Input: [2,7]",
    ]);
}

#[test]
fn type_words_count_only_where_code_could_have_them() {
    all_give_2_and_7(&[
        "let mut coins: Vec<i64> = Vec::from([2, 7]);",
        "static final int[] coins = new int[] {2, 7};",
        "var coins = new int[]\n{\n  2, 7\n};",
        "var coins []int = []int{2, 7}",
        "const std::vector<long long> coins{2, 7};",
        "np.array([2, 7])",
    ]);
    all_are_refused(&[
        ("[2 new 7 from 9]", "`new`"),
        ("[2, int 7]", "`int`"),
        ("[2, 7, long]", "`long`"),
        ("[int]", "`int`"),
        ("[2, 7] from\n[1]", "`from`"),
        ("[2 list\n7]", "`list`"),
    ]);
}

#[test]
fn a_title_may_have_words_in_brackets() {
    all_give_2_and_7(&[
        "My test(s)\n[2,7]",
        "Coins [hard]\n[2,7]",
        "[Easy] A game (part 2)\n[2,7]",
        "## A game [LeetCode 877]\n[2,7]",
        "Mine  # was [1, 2]\n[2,7]",
    ]);
}

#[test]
fn values_and_code_are_no_title() {
    all_are_refused(&[
        ("Mine [1]\n[2,7]", "`Mine`"),
        ("Mine [a 1 2]\n[2,7]", "`Mine`"),
        ("[2,7]\n[x]", "`x`"),
        ("coins = [2,7]\nsort(coins)", "`sort`"),
        ("coins = [2,7]\nrow.push(x)", "`row`"),
        ("coins = [2,7]\nshuffle(row);", "`shuffle`"),
        ("assert best([2,7]) == 7", "`assert`"),
    ]);
}

#[test]
fn integers_reach_both_ends_of_their_type() {
    let cases = read("[-9223372036854775808, −1, -0, 1_000, 9223372036854775807]").unwrap();
    assert_eq!(cases, [[i64::MIN, -1, 0, 1000, i64::MAX]]);
    assert_eq!(read("[1,-2,300]").unwrap(), [[1, -2, 300]]);
    all_are_refused(&[
        ("[9223372036854775808]", "too large"),
        ("[-9223372036854775809]", "too large"),
        ("[-1,500, 2]", "thousands"),
        ("[-07]", "leading zero"),
        ("[-1.5]", "whole number"),
        ("[- 1]", "`-`"),
        ("[9-2]", "a separator"),
        ("[1,2,3,4,5,6]", "at most 5"),
    ]);
}

/// A list with no space in it is read by a short cut, and the same list with spaces by the tokeniser.
#[test]
fn numbers_of_every_length_read_alike_with_and_without_spaces() {
    let lengths = (0..19).map(|zeros| 10_i64.pow(zeros));
    for number in lengths.flat_map(|power| [power - 1, power, 1_234_567_890_123_456_789 / power]) {
        for text in [format!("[{number},5,{number}]"), format!("[ {number}, 5, {number} ]")] {
            assert_eq!(read(&text).unwrap(), [[number, 5, number]], "{text}");
        }
    }
    all_are_refused(&[("[1,05]", "zero")]);
}

#[test]
fn places_count_lines_and_characters_from_one() {
    let text = "[1]\r\n[2]\r［３，é］";
    let error = read(text).unwrap_err();
    assert_eq!((error.case, error.line, error.column, &text[error.span]), (3, 3, 4, "é"));
}

#[test]
fn an_input_holds_a_million_cases_and_no_more() {
    let text = "[1]\n".repeat(MAX_CASES + 1);
    let error = read(&text).unwrap_err();
    assert_eq!((error.case, error.cause), (MAX_CASES + 1, SyntaxError::TooManyCases));
}

/// Long lists are read in blocks, so each odd item is tried at each place of one.
#[test]
fn an_odd_item_anywhere_in_a_long_list_is_read_or_refused() {
    const LONG: Signature = Signature::method("f", &[Parameter::list("a", 0..=200, -9..=i64::MAX)]);
    let odd = [
        ("0", Some(0)),
        ("-7", Some(-7)),
        ("12345678", Some(12_345_678)),
        ("123456789", Some(123_456_789)),
        ("07", None),
        ("", None),
        ("1é", None),
        ("1.5", None),
    ];
    for place in 1..99 {
        for (item, value) in odd {
            let mut numbers: Vec<i64> = (1..=100).map(|it| it * it).collect();
            let mut items: Vec<_> = numbers.iter().map(i64::to_string).collect();
            (items[place], numbers[place]) = (item.to_owned(), value.unwrap_or(0));
            let read =
                casetext::read_case(&format!("[{}]", items.join(",")), &LONG, |it| it[0].get());
            assert_eq!(read.ok(), value.map(|_| numbers), "{item:?} at {place}");
        }
    }
}
