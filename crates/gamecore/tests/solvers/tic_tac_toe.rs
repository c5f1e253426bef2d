//! Tic-tac-toe: its published counts, symmetry, and the quickest win.

use gamecore::{
    AlphaBeta, Game, Goal, Minimax, Oracle, Player, Quickest, Retrograde, Step, Value, review,
};
use itertools::Itertools;

/// The cells are numbered row by row, from 0.
type Board = [Option<Player>; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct TicTacToe {
    knows_symmetry: bool,
}

fn mover(board: &Board) -> Player {
    Player::after(board.iter().flatten().count())
}

impl Game for TicTacToe {
    type State = Board;
    type Move = usize;

    fn start(&self) -> Board {
        [None; 9]
    }

    fn goal(&self, board: &Board) -> Goal {
        mover(board).goal()
    }

    fn steps(&self, board: &Board) -> Vec<Step<usize, Board>> {
        let mark = |play: usize| {
            let mut next = *board;
            next[play] = Some(mover(board));
            Step { play, points: 0, next }
        };
        let open = board.iter().positions(|cell| cell.is_none() && self.end_value(board) == 0);
        open.map(mark).collect()
    }

    fn end_value(&self, board: &Board) -> Value {
        let has_won = |who| LINES.iter().any(|line| line.map(|at| board[at]) == [Some(who); 3]);
        Value::from(has_won(Player::Alice)) - Value::from(has_won(Player::Bob))
    }

    fn canonical(&self, board: Board) -> Board {
        let turned = |board: &Board| Some([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| board[at]));
        let mirrored = |board: Board| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|at| board[at]);
        let turns = std::iter::successors(Some(board), turned).take(4);
        let images = turns.flat_map(|board| [board, mirrored(board)]);
        images.min().filter(|_| self.knows_symmetry).unwrap_or(board)
    }
}

#[test]
fn it_is_a_draw_with_5478_positions_or_765_up_to_symmetry() {
    for (knows_symmetry, positions) in [(false, 5478), (true, 765)] {
        let game = TicTacToe { knows_symmetry };
        let (mut minimax, mut retrograde) = (Minimax::new(&game), Retrograde::new(&game));
        assert_eq!(
            [minimax.solve(), retrograde.solve(), AlphaBeta::new(&game).solve()],
            [Ok(0); 3]
        );
        let listed = minimax.memo().iter().count() as u64;
        assert_eq!([minimax.states_valued(), retrograde.states_valued(), listed], [positions; 3]);
    }
}

#[test]
fn the_138_ends_up_to_symmetry_are_listed_with_their_values() {
    let game = TicTacToe { knows_symmetry: true };
    let mut minimax = Minimax::new(&game);
    minimax.solve().unwrap();
    let ends = minimax.memo().iter().filter(|(board, _)| game.steps(board).is_empty());
    let ends = ends.counts_by(|(_, value)| value);
    assert_eq!([ends[&1], ends[&-1], ends[&0]], [91, 44, 3]);
}

/// Alice has 0 and 4, and Bob 1 and 2. She wins at once on 8, and in three moves on 3.
#[test]
fn a_win_in_one_is_taken_on_the_real_board_when_asked_for() {
    let game = TicTacToe { knows_symmetry: true };
    let rest = |oracle: &mut dyn Oracle<TicTacToe>| {
        let analysis = review(&game, oracle, &[0, 1, 4, 2]).unwrap();
        assert_eq!((analysis.value, analysis.result), (0, 1));
        analysis.line[4..].iter().map(|turn| turn.played.play).collect_vec()
    };
    assert_eq!(rest(&mut Minimax::new(&game))[0], 3);
    assert_eq!(rest(&mut Quickest::new(&game, &mut Minimax::new(&game))), [8]);
    assert_eq!(rest(&mut Quickest::new(&game, &mut AlphaBeta::new(&game))), [8]);
    assert_eq!(rest(&mut Retrograde::new(&game)), [8]);
}
