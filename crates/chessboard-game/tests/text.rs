//! The forms that people paste, and those that must be refused.

use chessboard_game::{Problem, Puzzle};

#[test]
fn every_form_gives_the_same_problem() {
    let expected = Problem::from_rows(&["WB", "B."], &[[5, 700], [7, 0]]).unwrap();
    let forms = [
        "2\nWB\nB.\n5 700\n7 0",
        "n = 2\nwb\nb.\n5 700\n7 0",
        "  2\r\n  W B\r\n  B .\r\n\r\n  5  700\r\n  7    0\r\n",
        "2,\nW,B\nB,.\n5,700\n7,0",
        "2\t\rW\tB\rB\t.\r5\t700\r7\t0",
        "\"2\"\n\"W\";\"B\"\n\"B\";\".\"\n\"5\";\"700\"\n\"7\";\"0\"",
        "2 # the size\n// colours\nWB # 1st row\nB.\n# weights\n5 700 # 1st row\n7 0",
        "Board 1\n-------\n2\nWB\nB.\n5 700\n7 0",
        "Sample Input\n2\nWB\nB.\n5 700\n7 0\nSample Output\n712",
        "inputCopy\n2\nWB\nB.\n5 700\n7 0\noutputCopy\n712",
        "输入 #1复制\n2\nWB\nB.\n5 700\n7 0\n输出 #1复制\n712",
        "standard input\n2\nWB\nB.\n5 700\n7 0\nstandard output\n712",
        "```text\n2\nWB\nB.\n5 700\n7 0\n```",
        "２\nＷＢ\nＢ．\n5\u{3000}700\n7\u{a0}0",
    ];
    for text in forms {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text:?}");
        let twice =
            Problem::read_all(&format!("{text}\n{text}")).map(|cases| cases.into_problems());
        assert_eq!(twice, Ok(vec![expected.clone(); 2]), "{text:?} twice");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    let refused = [
        ("2\nWB\n5 7\n7 0", "they end after 1"),
        ("2\nWBB\nB.\n5 7\n7 0", "row 1 has 3"),
        ("2\nWB\nB.\nWW\n5 7\n7 0", "expected a weight"),
        ("2\nWB\nB.\n5 7 1\n7 0", "weights of row 1 number 3"),
        ("2\nWB\nB.\n5 7\n7 0\n1 1", "size alone on its line"),
        ("2\nWB\nB.\n5,,7\n7,0", "gap"),
        ("1\nW\n1,000", "leading zero"),
        ("1\nW\n1000001", "at most 1000000"),
        ("1\nW\n5\nB", "the board's size"),
        ("WB\nB.\n5 7\n7 0", "the board's size"),
        ("4000000000\nW\n1", "at most 1024"),
    ];
    for (text, cause) in refused {
        let message = Problem::read_all(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}
