//! The sliding puzzle on two rows of three: LeetCode 773.

use std::ops::RangeInclusive;

use contestkit::contest::{Family, Method, Solver, StepOf, TurnOf};
use contestkit::gamecore::{Control, Game, Goal, Step, Stopped, Value, collect_steps};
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
    cost: "At most 360 boards, with up to three slides each. The count of pairs spares the search of a \
           board that cannot be solved. Trying first the boards whose tiles are nearest to their \
           places, which is called A*, spares most of the rest.",
};

const WIDTH: usize = 3;
const GAP: Tile = 0;
const SOLVED: Tiles = [1, 2, 3, 4, 5, GAP];

type Tile = u8;

/// The tiles row by row.
type Tiles = [Tile; 6];

/// For each place, the places beside it.
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

#[derive(Clone)]
pub(crate) struct SlidingPuzzle {
    tiles: Tiles,
}

impl Game for SlidingPuzzle {
    type State = Tiles;
    /// The tile that slides into the gap.
    type Move = Tile;

    fn start(&self) -> Tiles {
        self.tiles
    }

    fn goal(&self, _: &Tiles) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, tiles: &Tiles) -> Vec<StepOf<Self>> {
        collect_steps(self, tiles)
    }

    fn for_each_step(&self, tiles: &Tiles, mut visit: impl FnMut(StepOf<Self>)) {
        if *tiles == SOLVED {
            return;
        }
        let gap = tiles.iter().take_while(|&&tile| tile != GAP).count();
        for &at in NEIGHBOURS[gap] {
            let mut next = *tiles;
            next.swap(at, gap);
            visit(Step { play: tiles[at], points: 1, next });
        }
    }

    /// A slide brings one tile one step nearer to its place, at best. So the solver can try the most
    /// promising boards first, and stop at the solved one.
    fn bounds(&self, tiles: &Tiles) -> RangeInclusive<Value> {
        let steps_home = |(at, &tile): (usize, &Tile)| {
            let Some(home) = usize::from(tile).checked_sub(1) else { return 0 };
            (at / WIDTH).abs_diff(home / WIDTH) + (at % WIDTH).abs_diff(home % WIDTH)
        };
        tiles.iter().enumerate().map(steps_home).sum::<usize>() as Value..=Value::MAX
    }
}

/// How many pairs of tiles are out of order.
fn inversions(tiles: &Tiles) -> usize {
    let smaller_after =
        |at: usize| tiles[at..].iter().filter(|&&it| it != GAP && it < tiles[at]).count();
    (0..tiles.len()).map(smaller_after).sum()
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
        let tiles = rows.iter().flatten().flat_map(|&tile| Tile::try_from(tile)).collect_array();
        let tiles = tiles.filter(|tiles: &Tiles| SOLVED.iter().all(|tile| tiles.contains(tile)));
        Ok(Self { tiles: tiles.ok_or("the board must hold each of 0 to 5 once")? })
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![self.tiles.map(usize::from).chunks(WIDTH).map(<[usize]>::to_vec).collect_vec().into()]
    }

    fn value(&self, control: &Control) -> Result<Option<Value>, Stopped> {
        if inversions(&self.tiles) % 2 == 1 {
            return Ok(None);
        }
        self.oracle(control)?.outcome(&self.tiles)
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
                picture.draw_piece(
                    tile.into(),
                    Figure::square(centre, cells.side - 6.0),
                    Look::TILE,
                );
                picture.draw_piece(tile.into(), number, Look::TEXT_ON_TILE);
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
