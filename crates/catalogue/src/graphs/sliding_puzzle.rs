//! The sliding puzzle on two rows of three: LeetCode 773.

use contestkit::contest::{Family, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{Game, Goal, Step, Value};
use contestkit::picture::{Caption, Figure, Look, Picture, Squares};
use contestkit::{About, Argument, Contest, Invalid, Options, Parameter, Signature};
use itertools::Itertools;

const METHOD: Method = Method {
    hint: "Count how many different boards there can be.",
    insight: "There are only 720 ways to place the tiles. See each as a node of a graph, with an \
              edge for each slide, and search it breadth first.",
    formula: "moves[solved] = 0\n\
              moves[board] = 1 + the least moves[next] over its slides\n\
              answer = −1 if the search never gets there",
    why: "Every slide costs the same, so the search meets the boards in the order of their \
          distance. Read the tiles row by row, and count the pairs that are out of order. A slide \
          changes that count by 0 or 2, so half of the boards cannot be solved.",
    cost: "At most 360 boards, with up to three slides each.",
};

const WIDTH: usize = 3;
const GAP: usize = 0;
const SOLVED: Tiles = [1, 2, 3, 4, 5, GAP];

/// The tiles row by row.
type Tiles = [usize; 6];

#[derive(Clone)]
pub(crate) struct SlidingPuzzle {
    tiles: Tiles,
}

impl Game for SlidingPuzzle {
    type State = Tiles;
    /// The tile that slides into the gap.
    type Move = usize;

    fn start(&self) -> Tiles {
        self.tiles
    }

    fn goal(&self, _: &Tiles) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, tiles: &Tiles) -> Vec<StepOf<Self>> {
        let gap = tiles.iter().take_while(|&&tile| tile != GAP).count();
        let distance =
            |at: usize| (at / WIDTH).abs_diff(gap / WIDTH) + (at % WIDTH).abs_diff(gap % WIDTH);
        let slide = |at: usize| {
            let mut next = *tiles;
            next.swap(at, gap);
            Step { play: tiles[at], points: 1, next }
        };
        (0..tiles.len()).filter(|&at| *tiles != SOLVED && distance(at) == 1).map(slide).collect()
    }
}

impl Contest for SlidingPuzzle {
    const ABOUT: About = About::new("sliding-puzzle", "Sliding Puzzle")
        .set_by("LeetCode", "773")
        .with_link("https://leetcode.com/problems/sliding-puzzle/")
        .with_examples(&["[[1,2,3],[4,0,5]]", "[[1,2,3],[5,4,0]]", "[[4,1,2],[5,0,3]]"])
        .with_topic("shortest path")
        .with_method(&METHOD)
        .with_rules(
            "A move slides a tile into the gap, which is written as 0. Reach 1 2 3 above 4 5 0 in the \
             fewest moves. If that cannot be done, the answer is -1.",
        )
        .with_why_impossible(
            "read row by row, an odd number of pairs of tiles are out of order, and no slide can make \
             that number even",
        )
        .with_meaning("the fewest moves")
        .with_headings("Cost", "Moves")
        .for_one_player();

    const SIGNATURE: Signature = Signature::method(
        "slidingPuzzle",
        &[Parameter::rows("board", 2..=2, WIDTH..=WIDTH, 0..=5).distinct()],
    );

    const SOLVER: Solver = Solver::ShortestPath;

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        let rows: Vec<Vec<usize>> = arguments[0].get()?;
        let tiles = rows.into_iter().flatten().unique().collect_array();
        Ok(Self { tiles: tiles.ok_or("the board must hold each of 0 to 5 once")? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.tiles.chunks(WIDTH).map(<[usize]>::to_vec).collect_vec().into()]
    }

    fn answer(&self, moves: Option<Value>) -> String {
        moves.unwrap_or(-1).to_string()
    }

    fn families() -> Vec<Family<Self>> {
        let random = Family::new("random", |draw| {
            let mut tiles = SOLVED;
            draw.shuffle(&mut tiles);
            Ok(Self { tiles })
        });
        vec![random]
    }

    fn reason(&self, _: &Tiles, step: &StepOf<Self>, rest: Value) -> Option<String> {
        let board = step.next.chunks(WIDTH).map(|row| row.iter().join("")).join("/");
        Some(format!("The slides from here are 1 + moves[{board}] = 1 + {rest} = {}.", rest + 1))
    }

    fn position(&self, tiles: &Tiles) -> Option<String> {
        Some(tiles.chunks(WIDTH).map(|row| row.iter().join(" ")).join("\n"))
    }

    fn board(&self, tiles: &Tiles, _: &[TurnOf<Self>]) -> Option<Picture> {
        let cells = Squares::new(WIDTH, 2, 104.0);
        let mut picture = cells.board(Look::FRAME, 0.0, "Pick a tile next to the gap to slide it.");
        for (cell, ((_, _, centre), &tile)) in cells.all().zip(tiles).enumerate() {
            if tile != GAP {
                let number = Figure::text_within(centre, tile, 0.8 * cells.side, 0.3 * cells.side);
                picture.draw_piece(tile, Figure::square(centre, cells.side - 6.0), Look::TILE);
                picture.draw_piece(tile, number, Look::TEXT_ON_TILE);
            }
            picture.add_square_spot(cell, centre, cells.side);
        }
        Some(picture.with_headline("Reach 1 2 3 above 4 5."))
    }

    fn caption(&self, tiles: &Tiles, step: &StepOf<Self>) -> Caption {
        let place = tiles.iter().position(|&tile| tile == step.play);
        Caption::new(format!("tile {}", step.play)).with_spots(place)
    }
}
