//! The forms that people paste, and those that must be refused.

use knight_pawns::{Problem, Puzzle};

#[test]
fn every_form_gives_the_same_problem() {
    let expected = Problem::new((0, 2), [(1, 1), (3, 40)]).unwrap();
    let forms = [
        "0\n2\n[[1,1],[3,40]]",
        "0, 2, [[1, 1], [3, 40]]",
        "kx,ky,positions\n0,2,\"[[1,1],[3,40]]\"",
        "kx = 0, ky = 2, positions = [[1,1],[3,40]]",
        "kx =\n0\nky =\n2\npositions =\n[[1,1],[3,40]]",
        "Positions=[(1, 1), (3, 40),]\r\nKY=2\r\nKX=0",
        "{\"kx\": 0, \"ky\": 2,\n \"positions\": [[1, 1],\n [3, 40]]}",
        "Example 1:\n\n**Input:** kx = 0, ky = 2, positions = \\[\\[1,1\\],\\[3,40\\]\\]\n\n**Output:** 4",
        "输入：kx = 0，ky = 2，positions = [[1，1]，[3，40]]\n输出：4",
        "let kx = 0;\nlet ky = 2;\nlet positions = vec![vec![1, 1], vec![3, 40]];",
        "int kx = 0, ky = 2;\nvector<vector<int>> positions = {{1, 1}, {3, 40}};",
        "kx := 0\nky := 2\npositions := [][]int{{1, 1}, {3, 40}}",
        "int kx = 0; int ky = 2; int[][] positions = new int[][]{{1, 1}, {3, 40}};",
        "0 # kx\n2 # ky\n[[1,1], # 1st pawn\n [3,40]] # input: 1, 1, []",
        "0 2\n2\n1 1\n3 40",
        "My knight\r\n\r\n0,2\r\n2,\r\n1,1\r\n3,40\r\n",
        "  0\t2\r  2\r  1\t1\r  3\t40",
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
        ("kx = 0, positions = [[1,1]]", "ky is missing"),
        ("kx = 0, kx = 1, ky = 2, positions = []", "kx is given twice"),
        ("kx = 0, ky = 2, pawns = [[1,1]]", "not an argument"),
        ("ky,kx,positions\n5,0,[[0,7]]", "expected `=`"),
        ("0\n2\n[1,1]", "a pawn's square"),
        ("0\n2\n[[1]]", "this has 1"),
        ("0\n2\n[[1,-1]]", "negative"),
        ("0\n50\n[[1,1]]", "knight at (0,50) is off"),
        ("0\n2", "the list of pawns"),
        ("0 2\n2\n1 1", "announces 2"),
        ("0 2\n1\n1 1\n3 3", "announces 1"),
        ("0 2\n1 1\n3 3", "ambiguous"),
        ("0 2 1 1 1", "ambiguous"),
        ("0 2\n4000000000\n1 1", "at most 36"),
    ];
    for (text, cause) in refused {
        let message = Problem::read_all(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}
