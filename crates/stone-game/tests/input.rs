//! Every form that people paste is read. Invalid text, problems, positions and moves are refused
//! with their cause.

use gamecore::{Game, Player, ReviewError, Stopped};
use stone_game::{Control, Error, Foul, Problem, Puzzle, Solver, Take, answer, textbook};

fn piles(text: &str) -> Vec<Vec<u32>> {
    let cases = Problem::read_all(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    cases.iter().map(|problem| problem.piles().to_vec()).collect()
}

#[test]
fn limits_are_checked() {
    assert_eq!(answer(&[]), Ok(0));
    assert_eq!(answer(&[1, u32::MAX]), Err(Error::TooManyStones { pile: 2, stones: u32::MAX }));
    assert_eq!(answer(&vec![0; 1_000_001]), Err(Error::TooManyPiles(1_000_001)));

    let judge = |piles: &[u32]| Problem::SIGNATURE.check(&[piles.to_vec().into()]).is_ok();
    assert_eq!(
        [&[10_000; 100][..], &[1; 101], &[1, 0], &[10_001]].map(judge),
        [true, false, false, false]
    );
}

#[test]
fn an_illegal_move_names_its_rule() {
    let problem = Problem::new([2, 7, 9, 4, 4]).unwrap();
    let lines: [(&[_], _); 4] = [
        (&[Take(0)], Foul::NothingTaken),
        (&[Take(2), Take(5)], Foul::BeyondReach { m: 2, taken: 5 }),
        (&[Take(2), Take(4)], Foul::TooFewLeft { left: 3, taken: 4 }),
        (&[Take(2), Take(3), Take(1)], Foul::GameOver),
    ];
    for (moves, rule) in lines {
        let illegal = ReviewError::IllegalMove { number: moves.len(), rule };
        assert_eq!(problem.review(moves, &Control::new()), Err(illegal));
    }
}

#[test]
fn a_move_is_read_as_people_write_it() {
    for text in [&Take(12).to_string(), " Take  12\n", "TAKE12", "12"] {
        assert_eq!(text.parse(), Ok(Take(12)), "{text:?}");
    }
    for text in ["", "take", "take -1", "take 1 2", "give 2", "take 99999999999999999999"] {
        assert_eq!(text.parse::<Take>(), Err(Error::MoveSyntax(text.into())));
    }
}

#[test]
fn a_position_is_the_same_whether_built_or_played() {
    let problem = Problem::new([2, 7, 9, 4, 4]).unwrap();
    assert_eq!(problem.state(0, 1, Player::Alice), Ok(problem.start()));
    let played = problem.play(&problem.start(), Take(2)).unwrap();
    assert_eq!(problem.state(2, 2, Player::Bob), Ok(played));
    assert_eq!(problem.rules().steps(&problem.start())[1].next, played);

    assert_eq!(problem.state(6, 1, Player::Bob), Err(Error::TooManyTaken { taken: 6, piles: 5 }));
    for m in [0, 3, usize::MAX] {
        assert_eq!(
            problem.state(3, m, Player::Bob),
            Err(Error::MOutOfReach { m, taken: 3, most: 2 })
        );
    }
}

#[test]
fn a_position_of_another_problem_causes_no_panic() {
    let long = Problem::new([1; 40]).unwrap();
    let states = itertools::iproduct!(0..=40, 1..=21)
        .flat_map(|(taken, m)| long.state(taken, m, Player::Bob));
    for (state, piles) in itertools::iproduct!(states, [0, 1, 7, 30]) {
        let problem = Problem::new(vec![1; piles]).unwrap();
        assert!(Solver::new(&problem, &Control::new()).unwrap().value(&state).is_ok());
        assert_eq!(problem.play(&state, Take(1)).is_ok(), state.taken() < piles);
    }
}

#[test]
fn the_textbook_refuses_a_table_that_is_too_large() {
    for piles in [33_000, Problem::MAX_PILES] {
        let refusal = textbook::answer(&Problem::new(vec![1; piles]).unwrap());
        assert!(matches!(refusal, Err(Stopped::MemoryLimit { .. })));
    }
}

/// These tables have more entries than a 32-bit `usize` can count.
#[cfg(target_pointer_width = "32")]
#[test]
fn a_table_past_the_address_space_is_refused() {
    let control = Control::new().with_memory_limit(u64::MAX);
    let problem = Problem::new(vec![1; 400_000]).unwrap();
    let refusals = [problem.solve_with(&control).err(), problem.explain_with(&control).err()];
    for refusal in refusals {
        assert!(matches!(refusal, Some(Stopped::OutOfMemory { bytes }) if bytes > 1 << 34));
    }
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
        "stones = [2,70,900]",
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
        ("1\nW\n5", "`W`"),
        ("[1, 2 3]", "comma missing"),
        ("[2 new 7 from 9]", "`new`"),
        ("[1e4]", "whole number"),
        ("[+1]", "whole number"),
        ("[1-2]", "a separator"),
        ("[10**4]", "`*`"),
        ("[1] * 100", "`*`"),
        ("vec![1; 100]", "`;`"),
        ("[1, 2, ..., 9]", "`.`"),
        ("[[1,2],[3]]", "`[`"),
        ("[1,2)", "matching bracket"),
        ("[1000000001]", "from 0 to 1000000000"),
        ("[99999999999999999999]", "too large"),
        ("7", "ambiguous"),
        ("2\n7\n9", "ambiguous"),
        ("1\n5\n1\n7", "ambiguous"),
        ("1 2\n3 4", "ambiguous"),
        ("3\n1 2", "expected 3 numbers"),
        ("4000000000\n1 2", "from 0 to 1000000"),
        ("piles = [1]\nstones = [1]", "not an argument"),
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
