//! The piles as bars, in rows that are read like lines of text.

use std::ops::Range;

use itertools::Itertools;
use stone_game::Problem;

use crate::explain::TurnOf;
use crate::explain::picture::{ALWAYS, Figure, Picture, Point, WIDTH, class_of, from_step, short};

const LEGENDS: [&str; 2] = [
    "The dashed frame is the mover's reach of 2M piles, and the solid frame is what they take. \
     A3 is a pile that Alice takes on turn 3, and B4 one that Bob takes on turn 4.",
    "A3 is a pile that Alice takes on turn 3, and B4 one that Bob takes on turn 4.",
];

const PER_ROW: usize = 10;
const MARGIN: f32 = 5.0;

/// The room in a row for the label above the bar and the one under it.
const LABELS: f32 = 38.0;

struct Rows {
    slot: f32,
    tallest_bar: f32,
}

pub(super) fn draw(problem: &Problem, line: &[TurnOf<Problem>]) -> Picture {
    let piles = problem.piles();
    let count = piles.len().div_ceil(PER_ROW).max(1) as f32;
    let slot = (WIDTH - 2.0 * MARGIN) / piles.len().clamp(PER_ROW / 2, PER_ROW) as f32;
    let rows = Rows { slot, tallest_bar: (130.0 / count).max(22.0) };
    let mut picture = Picture::new(WIDTH, 2.0 * MARGIN + count * rows.pitch(), LEGENDS);

    let largest = piles.iter().copied().max().unwrap_or(0).max(1);
    for (step, turn) in line.iter().enumerate() {
        let reach = turn.state.taken()..piles.len().min(turn.state.taken() + 2 * turn.state.m());
        rows.frame(&mut picture, reach, 0.0, "reach", step);
    }
    for (step, turn) in line.iter().enumerate() {
        let owner = class_of(turn.state.player());
        let label = format!("{:.1}{}", turn.state.player(), step + 1);
        for index in super::taken(turn) {
            let height = rows.tallest_bar * piles[index] as f32 / largest as f32;
            let foot = rows.corner(index).moved(slot / 2.0, rows.tallest_bar + LABELS / 2.0);
            let corner = foot.moved(-0.35 * slot, -height);
            let bar = || Figure::Box { corner, width: 0.7 * slot, height: height.max(0.5) };
            picture.add(bar(), "unowned", 0..step);
            picture.add(bar(), format!("owned {owner}"), from_step(step));
            let stones = Figure::text(foot.moved(0.0, -height - 8.0), short(piles[index]));
            picture.add(stones, "axis", ALWAYS);
            picture.add(
                Figure::text(foot.moved(0.0, 9.0), &label),
                "small strong",
                from_step(step),
            );
        }
        rows.frame(&mut picture, super::taken(turn), 1.5, "taking", step);
    }
    picture
}

impl Rows {
    fn pitch(&self) -> f32 {
        self.tallest_bar + LABELS + 4.0
    }

    fn corner(&self, pile: usize) -> Point {
        let (row, column) = ((pile / PER_ROW) as f32, (pile % PER_ROW) as f32);
        Point::new(MARGIN + column * self.slot, MARGIN + row * self.pitch())
    }

    /// Draws a box around `piles` in each row that they are in.
    fn frame(
        &self,
        picture: &mut Picture,
        piles: Range<usize>,
        inset: f32,
        class: &str,
        step: usize,
    ) {
        for (_, row) in &piles.chunk_by(|pile| pile / PER_ROW) {
            let row = row.collect_vec();
            let corner = self.corner(row[0]).moved(inset, 0.0);
            let (width, height) = (row.len() as f32 * self.slot, self.tallest_bar + LABELS);
            picture.add(
                Figure::Box { corner, width: width - 2.0 * inset, height },
                class,
                step..step + 1,
            );
        }
    }
}
