//! knight-pawns as a contest problem: its moves in words, and its smaller cases.

mod cases;
mod picture;

use std::iter;
use std::sync::OnceLock;

use contestkit::contest::{Detail, GameOption, Method, StepOf, Table, TurnOf, fewer, lower};
use contestkit::picture::{Caption, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Signature};
use gamecore::{Game, Goal, Oracle, Stopped, Value};
use itertools::{Itertools, chain};
use knight_pawns::{Board, Problem, Rules, Square, State};

use super::tuned::{Tuned, puzzle_methods};

const METHOD: Method = Method {
    hint: "The rest of the game depends only on which pawns are left, and where the knight stands.",
    insight: "After a capture the knight stands on a pawn's square. So first find the jumps \
              between all those squares, by a breadth-first search from each. Then keep \
              value[left][at]: the jumps still to come, with this set of pawns left and the knight \
              at that square.",
    formula: "value[{}][at] = 0\n\
              value[left][at] = the best over p in left of jumps(at, p) + value[left without p][p]\n\
              the best is the largest for Alice, and the smallest for Bob",
    why: "Pawns do not block the knight, so the distances never change. The number of pawns left \
          tells whose turn it is, and the order of the earlier captures makes no difference.",
    cost: "O(n²·2ⁿ) time and O(n·2ⁿ) memory, with a bit for each pawn, after n searches of the \
           board.",
};

/// The rules hold every distance, so they are built once, and only if a command needs them.
pub(super) type KnightPawns = Tuned<Problem, OnceLock<Rules>>;

impl Game for KnightPawns {
    type State = State;
    type Move = Square;

    fn start(&self) -> State {
        self.problem.start()
    }

    fn goal(&self, state: &State) -> Goal {
        state.player().goal()
    }

    fn steps(&self, state: &State) -> Vec<StepOf<Self>> {
        self.cache.get_or_init(|| Rules::new(&self.problem)).steps(state)
    }
}

impl Contest for KnightPawns {
    const ABOUT: About = About::new("knight-pawns", "Maximum Number of Moves to Kill All Pawns")
        .set_by("LeetCode", "3283")
        .with_topic("bitmask DP")
        .with_link("https://leetcode.com/problems/maximum-number-of-moves-to-kill-all-pawns/")
        .with_examples(&["1\n1\n[[0,0]]", "0\n2\n[[1,1],[2,2],[3,3]]", "0\n0\n[[1,2],[2,4]]"])
        .with_method(&METHOD)
        .with_rules(
            "A chess knight and some pawns stand on a board. A square is written (x,y), where \
                 x counts across and y down, both from 0.\n\
                 Alice and Bob take turns, Alice first. A turn picks any pawn, and the knight \
                 captures it in the fewest jumps. Pawns that it passes on the way stay. Alice \
                 wants the total of all jumps to be large, and Bob wants it to be small.",
        )
        .with_meaning("the knight's total moves, which Alice maximises and Bob minimises")
        .with_small_case(5, 5)
        .with_headings("Jumps", "Total")
        .with_moves("[[2,4],[1,2]] of the pawns' [x,y]")
        .with_largest_size(Problem::MAX_PAWNS);

    const SIGNATURE: Signature = Problem::SIGNATURE;
    const OPTIONS: &[GameOption] =
        &[GameOption::new::<Board>("board", "WxH", "The knight's board [default: 50x50]")];

    puzzle_methods!(knight_pawns::Solver, cases::families);

    fn new(arguments: &[Argument], options: &Options) -> Result<Self, Invalid> {
        Ok(Problem::from_arguments(board(options), arguments)?.into())
    }

    fn check_judge_limits(&self) -> Result<(), Invalid> {
        match self.problem.board() {
            Board::JUDGE => Ok(()),
            other => Err(format!("the judge's board is {}, not {other}", Board::JUDGE).into()),
        }
    }

    fn edge_cases(options: &Options) -> Vec<Self> {
        cases::edge_cases(board(options)).into_iter().map_into().collect()
    }

    fn smaller(&self, _: &Options) -> Vec<Self> {
        smaller(&self.problem).into_iter().map_into().collect()
    }

    fn parse_move(&self, state: &State, text: &str) -> Option<Result<Square, Invalid>> {
        let in_json = serde_json::from_str::<[u32; 2]>(text).ok().map(Square::from);
        let in_brackets = || text.parse().or_else(|_| format!("({text})").parse()).ok();
        let pawn =
            in_json.or_else(in_brackets).or_else(|| picture::pawn_called(&self.problem, text))?;
        Some(self.problem.play(state, pawn).map(|_| pawn).map_err(Into::into))
    }

    fn scored(&self, _: &State, step: &StepOf<Self>) -> Value {
        step.points
    }

    fn reason(&self, _: &State, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let letter = |pawn| picture::letter(picture::index_of(&self.problem, pawn));
        let (left, jumps) =
            (self.problem.pawns_left(&step.next).map(letter).join(","), step.points);
        let entry = format!("value[{{{left}}}][{}]", letter(step.play));
        Some(format!(
            "The jumps from here are {jumps} + {entry} = {jumps} + {rest} = {}.",
            jumps + rest
        ))
    }

    fn details(&self, state: &State, step: &StepOf<Self>) -> Vec<Detail> {
        let route = self.problem.route(state.knight(), step.play).unwrap_or_default();
        vec![Detail::new("Route", route.iter().join(" ")).with_field("route", pairs(&route))]
    }

    fn caption(&self, _: &State, step: &StepOf<Self>) -> Caption {
        let index = picture::index_of(&self.problem, step.play);
        Caption::new(format!("pawn {} on {}", picture::letter(index), step.play))
            .with_notation(vec![step.play.x, step.play.y])
            .with_spots([index])
    }

    fn position(&self, state: &State) -> Option<String> {
        let letter = |pawn| picture::letter(picture::index_of(&self.problem, pawn));
        let left = self.problem.pawns_left(state).map(letter).join(", ");
        let left = if left.is_empty() { "none" } else { &left };
        Some(format!("The knight is on {}. Pawns left: {left}.", state.knight()))
    }

    fn board(&self, _: &State, line: &[TurnOf<Self>]) -> Option<Picture> {
        Some(picture::draw(&self.problem, line))
    }

    fn tables(&self, oracle: &mut dyn Oracle<Self>) -> Result<Vec<Table>, Stopped> {
        let values = picture::values(&self.problem, |state| oracle.value(state))?;
        Ok(vec![picture::distances(&self.problem), values])
    }
}

fn board(options: &Options) -> Board {
    options.get("board").unwrap_or_default()
}

fn pairs(squares: &[Square]) -> Argument {
    squares.iter().map(|square| vec![square.x, square.y]).collect_vec().into()
}

/// The cases that are one step simpler than `problem`.
fn smaller(problem: &Problem) -> Vec<Problem> {
    let (knight, pawns) = (problem.knight(), problem.pawns());
    let squares = chain!([knight], pawns.iter().copied()).collect_vec();
    let (xs, ys): (Vec<i64>, Vec<i64>) =
        squares.iter().map(|square| (i64::from(square.x), i64::from(square.y))).unzip();
    let join = |xs: &[i64], ys: &[i64]| {
        iter::zip(xs, ys).map(|(&x, &y)| Square::new(x as u32, y as u32)).collect()
    };
    // The knight may also start where a pawn stood, as if that had been captured.
    let captured = (0..pawns.len()).map(|index| {
        let mut squares = pawns.to_vec();
        squares[..=index].rotate_right(1);
        squares
    });
    let steps = chain!(
        fewer(pawns).map(|pawns| [vec![knight], pawns].concat()),
        captured.filter(|squares| squares.len() > 1),
        lower(&xs, 0).map(|xs| join(&xs, &ys)),
        lower(&ys, 0).map(|ys| join(&xs, &ys)),
    );
    steps.flat_map(|it| Problem::on_board(problem.board(), it[0], it[1..].to_vec())).collect()
}
