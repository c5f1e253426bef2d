//! knight-pawns as a contest problem: its signature, its moves in words, and its smaller cases.

mod cases;
mod picture;

use std::iter;
use std::sync::OnceLock;

use contestkit::contest::{
    About, Argument, Caption, Contest, Detail, Format, GameOption, Invalid, Options, Parameter,
    Signature, StepOf, Table, TurnOf, fewer, lower,
};
use contestkit::picture::Picture;
use gamecore::text::{Cases, ReadError};
use gamecore::{Game, Goal, Oracle, Stopped, Value};
use itertools::{Itertools, chain};
use knight_pawns::{Board, Problem, Rules, Square, State};

use super::tuned::{Tuned, puzzle_methods};

/// The largest coordinate on the judge's board.
const LAST: i64 = Board::JUDGE.width() as i64 - 1;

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
    const ABOUT: About =
        About::new("knight-pawns", "LeetCode 3283, Maximum Number of Moves to Kill All Pawns")
            .set_by("LeetCode", "3283")
            .with_aliases(&["3283"])
            .with_topic("bitmask DP")
            .with_link("https://leetcode.com/problems/maximum-number-of-moves-to-kill-all-pawns/")
            .with_examples(&["1\n1\n[[0,0]]", "0\n2\n[[1,1],[2,2],[3,3]]", "0\n0\n[[1,2],[2,4]]"])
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
            .with_moves("[[2,4],[1,2]] of the pawns' [x,y]");

    const SIGNATURE: Signature = Signature::method(
        "maxMoves",
        &[
            Parameter::number("kx", 0..=LAST),
            Parameter::number("ky", 0..=LAST),
            Parameter::rows("positions", 1..=Problem::JUDGE_PAWNS, 2..=2, 0..=LAST),
        ],
    );
    const MAX_SIZE: Option<usize> = Some(Problem::MAX_PAWNS);
    const OPTIONS: &[GameOption] =
        &[GameOption::new::<Board>("board", "WxH", "The knight's board [default: 50x50]")];

    puzzle_methods!(knight_pawns::Solver, cases::families);

    fn new(arguments: &[Argument], options: &Options) -> Result<Self, Invalid> {
        let square = |coordinates: &[i64]| match *coordinates {
            [x, y] => Ok::<_, Invalid>(Square::new(x.try_into()?, y.try_into()?)),
            _ => Err(knight_pawns::Error::Coordinates(coordinates.len()).into()),
        };
        let knight = square(&[arguments[0].number(), arguments[1].number()])?;
        let pawns: Vec<_> = arguments[2].rows().iter().map(|row| square(row)).try_collect()?;
        Ok(Problem::on_board(board(options), knight, pawns)?.into())
    }

    fn edge_cases(options: &Options) -> Vec<Self> {
        cases::edge_cases(board(options)).into_iter().map_into().collect()
    }

    fn arguments(&self) -> Vec<Argument> {
        let Square { x, y } = self.problem.knight();
        vec![Argument::Number(x.into()), Argument::Number(y.into()), pairs(self.problem.pawns())]
    }

    fn read_all(
        text: &str,
        options: &Options,
    ) -> Result<Cases<impl Into<Self>>, ReadError<impl Into<Invalid>>> {
        Problem::read_all_on(board(options), text)
    }

    /// The plain form has both of the knight's coordinates on one line.
    fn write(&self, format: Format) -> String {
        let text = format.write(&Self::SIGNATURE, &self.arguments());
        if format == Format::Plain { text.replacen('\n', " ", 1) } else { text }
    }

    fn smaller(&self, _: &Options) -> Vec<Self> {
        smaller(&self.problem).into_iter().map_into().collect()
    }

    fn notation(square: &Square) -> Option<Argument> {
        Some(Argument::list_of([square.x, square.y]))
    }

    fn parse_move(&self, text: &str) -> Option<Square> {
        let in_json = serde_json::from_str::<[u32; 2]>(text).ok().map(Square::from);
        let in_brackets = || text.parse().or_else(|_| format!("({text})").parse()).ok();
        in_json.or_else(in_brackets).or_else(|| picture::pawn_called(&self.problem, text))
    }

    fn scored(&self, _: &State, step: &StepOf<Self>) -> Value {
        step.points
    }

    fn details(&self, state: &State, step: &StepOf<Self>) -> Vec<Detail> {
        let route = self.problem.route(state.knight(), step.play).unwrap_or_default();
        vec![Detail::new("Route", route.iter().join(" ")).with_field("route", pairs(&route))]
    }

    fn caption(&self, _: &State, step: &StepOf<Self>) -> Caption {
        let index = picture::index_of(&self.problem, step.play);
        Caption::new(format!("pawn {} on {}", picture::letter(index), step.play))
            .with_spots([index])
    }

    fn position(&self, state: &State) -> Option<String> {
        let letter = |pawn| picture::letter(picture::index_of(&self.problem, pawn));
        let left = self.problem.pawns_left(state).map(letter).join(", ");
        let left = if left.is_empty() { "none" } else { &left };
        Some(format!("The knight is on {}. Pawns left: {left}.", state.knight()))
    }

    fn picture(&self, line: &[TurnOf<Self>]) -> Option<Picture> {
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
    Argument::rows_of(squares.iter().map(|square| [square.x, square.y]))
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
