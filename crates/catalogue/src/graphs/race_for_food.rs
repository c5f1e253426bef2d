//! A cat and a mouse race for food on a grid: LeetCode 1728.

use std::fmt;
use std::ops::RangeInclusive;

use contestkit::contest::{Draw, Endless, Family, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{Game, Goal, Step, Value, collect_steps};
use contestkit::picture::{Caption, Grid, Picture};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Returns, Signature};
use itertools::{Itertools, iproduct};

use super::{CAT, Chase, MOUSE, bounds, long_wins};
use crate::common::so_the_opponent;

const METHOD: Method = Method {
    hint: "Leave the number of the turn out of the position, and start from the ends.",
    insight: "A position is the two cells and whose turn it is, so there are at most 8,192. They \
              form cycles, so work backwards from the ends, which is called retrograde analysis.",
    formula: "an end is settled by the rules\n\
              a position is won if one move leads to the mover's win\n\
              it is lost once all its moves lead to the opponent's win\n\
              answer = whether the start is settled as Mouse's win",
    why: "A winner can always move to a position that was settled earlier, and so gets to the end. \
          In a position that is never settled, Cat can keep the chase going, and wins after 1,000 \
          turns. That limit only serves to end such a chase, because no known win on a grid of 8 \
          by 8 comes near its length. On a larger grid one might, so the method does not cover \
          those.",
    cost: "Each move is visited once, and a position has at most 15.",
};

/// A row and a column.
type Cell = (usize, usize);

const DIRECTIONS: [(&str, isize, isize); 4] =
    [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

#[derive(Clone)]
pub(crate) struct RaceForFood {
    grid: Vec<String>,
    cat_jump: usize,
    mouse_jump: usize,
    start: Chase<Cell>,
    food: Cell,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Jump {
    Stay,
    Go(&'static str, usize),
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stay => f.write_str("stay"),
            Self::Go(direction, cells) => write!(f, "{direction} {cells}"),
        }
    }
}

impl Game for RaceForFood {
    type State = Chase<Cell>;
    type Move = Jump;

    fn start(&self) -> Chase<Cell> {
        self.start
    }

    fn goal(&self, chase: &Chase<Cell>) -> Goal {
        chase.mover.goal()
    }

    fn steps(&self, chase: &Chase<Cell>) -> Vec<StepOf<Self>> {
        collect_steps(self, chase)
    }

    fn for_each_step(&self, chase: &Chase<Cell>, mut visit: impl FnMut(StepOf<Self>)) {
        if self.end_value(chase) != 0 {
            return;
        }
        let longest = if chase.mover == MOUSE { self.mouse_jump } else { self.cat_jump };
        let mut add = |play, to| visit(Step { play, points: 0, next: chase.after(to) });
        add(Jump::Stay, chase.place_of_mover());
        for (direction, down, right) in DIRECTIONS {
            let mut cell = chase.place_of_mover();
            for cells in 1..=longest {
                let Some(next) = self.open_neighbour(cell, down, right) else { break };
                add(Jump::Go(direction, cells), next);
                cell = next;
            }
        }
    }

    fn bounds(&self, chase: &Chase<Cell>) -> RangeInclusive<Value> {
        bounds(self.end_value(chase))
    }

    fn end_value(&self, chase: &Chase<Cell>) -> Value {
        if chase.cat == chase.mouse || chase.cat == self.food {
            CAT.sign()
        } else if chase.mouse == self.food {
            MOUSE.sign()
        } else {
            0
        }
    }
}

impl RaceForFood {
    /// The place of a cell when the rows are joined into one.
    fn number_of(&self, (row, column): Cell) -> usize {
        row * self.grid[0].len() + column
    }

    fn checked(grid: Vec<String>, cat_jump: usize, mouse_jump: usize) -> Result<Self, Invalid> {
        let find = |letter: char| {
            let rows = grid.iter().enumerate();
            let cells =
                rows.flat_map(|(row, text)| text.match_indices(letter).map(move |it| (row, it.0)));
            cells.exactly_one().map_err(|_| format!("the grid must have exactly one {letter}"))
        };
        let (start, food) =
            (Chase { mouse: find('M')?, cat: find('C')?, mover: MOUSE }, find('F')?);
        Ok(Self { grid, cat_jump, mouse_jump, start, food })
    }

    fn open_neighbour(&self, (row, column): Cell, down: isize, right: isize) -> Option<Cell> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (*self.grid.get(row)?.as_bytes().get(column)? != b'#').then_some((row, column))
    }

    /// A grid with about this `percent` of walls, and jumps of up to `longest`.
    fn random(draw: &mut Draw<'_>, percent: i64, longest: i64) -> Result<Self, Invalid> {
        let (height, width) =
            (draw.size(), draw.number(draw.size().max(3) as i64 - 2..=8) as usize);
        let floor =
            (3..height * width).map(|_| if draw.number(1..=100) <= percent { '#' } else { '.' });
        let mut cells = "CMF".chars().chain(floor).collect_vec();
        draw.shuffle(&mut cells);
        let grid = cells.chunks_exact(width).take(height).map(String::from_iter).collect();
        let [cat_jump, mouse_jump] =
            [(); 2].map(|()| draw.number(draw.allowed(1..=longest)) as usize);
        Self::checked(grid, cat_jump, mouse_jump)
    }
}

impl Contest for RaceForFood {
    const ABOUT: About = About::new("cat-and-mouse-ii", "Cat and Mouse II")
        .set_by("LeetCode", "1728")
        .with_link("https://leetcode.com/problems/cat-and-mouse-ii/")
        .with_examples(&[
            "[\"####F\",\"#C...\",\"M....\"]\n1\n2",
            "[\"M.C...F\"]\n1\n4",
            "[\"M.C...F\"]\n1\n3",
        ])
        .with_small_case(5, 2)
        .with_topic("retrograde analysis")
        .with_method(&METHOD)
        .with_rules(
            "Mouse moves first. An animal stays, or jumps in a straight line up to its own limit, \
             but not through a wall. Mouse may jump over Cat.\n\
             Mouse wins by reaching the food first. Cat wins by reaching it first, or by sharing a \
             cell with Mouse. Cat also wins if Mouse has no food after 1,000 moves.",
        )
        .with_players("Mouse", "Cat")
        .with_endless(Endless::MoveLimit { moves: 1000, winner: CAT })
        .won_at_end();

    const SIGNATURE: Signature = Signature::method(
        "canMouseWin",
        &[
            Parameter::text_rows("grid", 1..=8, 1..=8, ".#CMF"),
            Parameter::number("catJump", 1..=8),
            Parameter::number("mouseJump", 1..=8),
        ],
    )
    .returning(Returns::Boolean)
    .accepting(1..=8, 0..=1_000_000);

    const SOLVER: Solver = Solver::Retrograde;

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Self::checked(arguments[0].get()?, arguments[1].get()?, arguments[2].get()?)
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.grid.clone().into(), self.cat_jump.into(), self.mouse_jump.into()]
    }

    fn families() -> Vec<Family<Self>> {
        let family = |name, walls, longest| {
            Family::new(name, move |draw| Self::random(draw, walls, longest))
        };
        vec![
            family("random", 20, 8),
            family("short-jumps", 20, 2),
            family("open", 0, 4),
            family("maze", 35, 3),
        ]
    }

    /// Cat is walled in and can only stay, while the food is out of reach, near, or at the end of a
    /// long corridor. In the last case Mouse must jump over Cat. The longest wins follow.
    fn edge_cases(options: &Options) -> Vec<Self> {
        let corridor = "M....... #######. ........ .####### ........ #######. .#F..... C#######";
        let case = |(rows, mouse_jump): (&str, _)| {
            Self::checked(rows.split(' ').map(String::from).collect(), 1, mouse_jump)
        };
        let cases = [("C#M#F", 2), ("C#M.F", 1), (corridor, 1), ("M.C...F", 4)];
        let found = long_wins(include_str!("long_wins_1728.txt"), options);
        cases.into_iter().flat_map(case).chain(found).collect()
    }

    fn reason(&self, chase: &Chase<Cell>, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let cause = "Mouse cannot force its way to the food before the moves run out";
        let too_late = || so_the_opponent(chase.mover == MOUSE, cause);
        Some(chase.reason(self.end_value(&step.next) != 0, rest).unwrap_or_else(too_late))
    }

    fn position(&self, chase: &Chase<Cell>) -> Option<String> {
        let letter = |cell: Cell| match self.grid[cell.0].as_bytes()[cell.1] {
            _ if cell == chase.cat => 'C',
            _ if cell == chase.mouse => 'M',
            b'C' | b'M' => '.',
            fixed => char::from(fixed),
        };
        let row = |row| iproduct!([row], 0..self.grid[0].len()).map(letter).collect::<String>();
        Some((0..self.grid.len()).map(row).join("\n"))
    }

    fn board(&self, chase: &Chase<Cell>, _: &[TurnOf<Self>]) -> Option<Picture> {
        let grid = Grid::new(self.grid[0].len(), self.grid.len())
            .with_walls(self.grid.concat().bytes().positions(|cell| cell == b'#'))
            .with_piece(self.number_of(self.food), "Food", None)
            .with_piece(self.number_of(chase.mouse), "Mouse", Some(MOUSE))
            .with_piece(self.number_of(chase.cat), "Cat", Some(CAT));
        let jumps = format!("Mouse jumps up to {}, and Cat {}.", self.mouse_jump, self.cat_jump);
        Some(grid.draw().with_headline(jumps))
    }

    fn caption(&self, chase: &Chase<Cell>, step: &StepOf<Self>) -> Caption {
        let cell = if chase.mover == MOUSE { step.next.mouse } else { step.next.cat };
        Caption::new(step.play).with_spots([self.number_of(cell)])
    }
}
