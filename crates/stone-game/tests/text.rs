//! The forms that people paste, and those that must be refused.

use stone_game::{Problem, Puzzle};

fn piles(text: &str) -> Vec<Vec<u32>> {
    let cases = Problem::read_all(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    cases.problems().iter().map(|problem| problem.piles().to_vec()).collect()
}

#[test]
fn every_form_gives_the_same_piles() {
    let forms = [
        "[2,70,900]",
        " [ 2 , 70 , 900 , ] \r\n\r\n",
        "[\r2,\r70,\r900\r]",
        "[2 70 900]",
        "(2, 70, 900)",
        "PILES = [2,70,900]",
        "piles =\n[2,70,900]",
        "piles: 2, 70, 900",
        "{\n  \"piles\": [\n    2,\n    70,\n    900\n  ]\n}",
        "**Input:** piles = \\[2,70,900\\]\n**Output:** 72",
        "```\nInput: `piles = [2,70,900]`\n```\nExplanation: take 1, then 2 [sic]",
        "输入：piles\u{a0}= [２，70，900]\n输出：72",
        "Sample Input\n3\n2 70 900\nSample Output\n72",
        "> [2,70,900]",
        "let piles: Vec<i32> = vec![2, 70, 900];",
        "std::vector<int> piles{2, 70, 900};",
        "int piles[] = {2, 70, 900}; // the third example",
        "piles := []int{2, 70, 900}",
        "int[] piles = new int[]{2, 70, 900};",
        "List.of(2, 70, 900)",
        "piles: List[int] = [2, 70, 900]  # small",
        "3\n2 70 900",
        "3,,\n2,70,900",
        "2\t70\t900",
        "sep=;\n2;70;900",
        "B\n[2,70,900]",
        "My test(s)\n[2, # 1st pile\n70, 900] # input: [1]",
        "2 70 900\t# three piles",
        "1140. Stone Game II\n[2,70,900]",
        "Example 1: piles = [2,70,900]; // 72",
        "- [2, /* the largest: */ 70, 900] # 72",
        "pile 1,pile 2,pile 3\n2,70,900",
        "Wrong Answer\n45 / 92 testcases passed\nLast Executed Input\nUse Testcase\npiles =\n[2,70,900]",
        "Input: piles = [2,70,900]\nConstraints:\n1 <= piles.length <= 100",
        "Input: [2,70,900]\nExplanation: that leaves the input: [70,900]",
        "\"2\",\"70\",\"900\"",
        "\u{feff}My piles\n========\n\n2 70 900\n",
    ];
    for text in forms {
        assert_eq!(piles(text), [[2, 70, 900]], "{text:?}");
    }
}

#[test]
fn a_file_holds_many_cases() {
    let forms = [
        "[1,2]\n[3]",
        "Case 1:\n[1,2]\n\nCase 2:\n[3]",
        "{\"piles\":[1,2]}\n{\"piles\":[3]}",
        "[{\"piles\":[1,2]}, {\"piles\":[3]}]",
        "2\n1 2\n1\n3",
        "[1,2]\nLarge input:\n[3]\n# a bigger input: [5]",
        "### Example 1: [1,2]\n#2: [3]",
        "1. [1,2]\n2. [3]",
        "Example 1: Input: [1,2] Output: 3 Example 2: Input: [3] Output: 3",
        "input:\n[1,2]\noutput:\n3\n\ninput:\n[3]\noutput:\n3",
    ];
    for text in forms {
        assert_eq!(piles(text), [vec![1, 2], vec![3]], "{text:?}");
    }
}

#[test]
fn a_comma_always_separates() {
    assert_eq!(piles("[10,100]"), [[10, 100]]);
    assert_eq!(piles("[1,500,\n2]"), [[1, 500, 2]]);
}

#[test]
fn what_could_be_misread_is_refused() {
    let refused = [
        ("[1,500, 2]", "thousands"),
        ("1,500 2", "separated"),
        ("\"1,500\",2", "whole number"),
        ("[10,000]", "leading zero"),
        ("[1,,2]", "gap"),
        (",7,9", "gap"),
        ("2\t\t9\t4", "gap"),
        ("1 500\t2 300", "separated"),
        ("id,p1,p2\n1,2,7", "headings"),
        ("[2,7]\nOutput\n[9]", "`Output`"),
        ("- 3 4", "`-`"),
        ("1. 5", "`.`"),
        ("1\nW\n5", "ambiguous"),
        ("[1, 2 3]", "comma missing"),
        ("[2 new 7 from 9]", "`new`"),
        ("[1e4]", "whole number"),
        ("[+1]", "whole number"),
        ("[1-2]", "negative"),
        ("[10**4]", "`*`"),
        ("[1] * 100", "`*`"),
        ("vec![1; 100]", "`;`"),
        ("[1, 2, ..., 9]", "`.`"),
        ("[[1,2],[3]]", "`[`"),
        ("[1,2)", "matching bracket"),
        ("[1000000001]", "at most 1000000000"),
        ("[99999999999]", "too large"),
        ("7", "ambiguous"),
        ("2\n7\n9", "ambiguous"),
        ("1\n5\n1\n7", "ambiguous"),
        ("1 2\n3 4", "ambiguous"),
        ("3\n1 2", "announces 3"),
        ("4000000000\n1 2", "at most 1000000"),
        ("stones = [1]", "not an argument"),
        ("[1]\n[2]\n[x]", "case 3, line 3, column 2"),
        ("Input:\nOutput: 3", "no case follows"),
        ("\0\0[1]", "not text"),
    ];
    for (text, cause) in refused {
        let message = Problem::read_all(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
    assert!("[1]\n[2]".parse::<Problem>().unwrap_err().to_string().contains("a second"));
}

#[test]
fn a_case_left_out_for_want_of_a_label_is_pointed_to() {
    let line = |text| Problem::read_all(text).unwrap().unlabelled_line();
    assert_eq!(line("Input: [1]\nOutput: 1\nExplanation: Alice takes [1] at once."), None);
    assert_eq!(line("[5]\nInput: [1]"), Some(1));
    assert_eq!(line("Input: [1]\r\nOutput: 1\r\nExample 2:\r\npiles = [2]"), Some(4));
    assert_eq!(line("Input: [1]\nOutput: 1\nInput (large): [2]"), Some(3));
}
