//! The piles as bars, in rows that are read like lines of text, and the dynamic programme's table.

use std::ops::Range;

use contestkit::contest::Table;
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle, When};
use gamecore::{Player, Stopped, Turn, Value};
use itertools::{Itertools, chain};
use stone_game::{Problem, State, Take};

const LEGEND: &str = "Each bar is a pile, with its stones above it. The dashed frame holds the 2M \
    piles in the mover's reach. A3 marks what Alice takes on turn 3, and B4 what Bob takes on turn 4.";
const FINAL_LEGEND: &str = "Each bar is a pile, with its stones above it. A3 marks what Alice \
    takes on turn 3, and B4 what Bob takes on turn 4.";

/// So many piles leave room for six characters each.
const PER_ROW: usize = 8;
const MARGIN: f32 = 4.0;

/// The room in a row for the label above the bar and the one under it.
const LABELS: f32 = 40.0;

struct Rows {
    /// The width that one pile has.
    slot: f32,
    tallest_bar: f32,
    largest_pile: u32,
}

pub(super) fn draw(problem: &Problem, line: &[Turn<Take, State>]) -> Picture {
    let piles = problem.piles();
    let count = piles.len().div_ceil(PER_ROW).max(1) as f32;
    let rows = Rows {
        slot: (Picture::WIDTH - 2.0 * MARGIN) / piles.len().clamp(PER_ROW / 2, PER_ROW) as f32,
        tallest_bar: (110.0 / count).max(20.0),
        largest_pile: piles.iter().copied().max().unwrap_or(0).max(1),
    };
    let height = 2.0 * MARGIN + count * rows.pitch();
    let mut picture = Picture::new(Picture::WIDTH, height, LEGEND, FINAL_LEGEND);

    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let reach = state.taken()..piles.len().min(state.taken() + 2 * state.m());
        for frame in rows.frames(reach, 0.0) {
            picture.add(Figure::Rectangle(frame), Look::CHOICE, When::during(turn));
        }
        let taken = state.taken()..state.taken() + played.play.0;
        for pile in taken.clone() {
            rows.draw_pile(&mut picture, pile, piles[pile], Look::owned_by(state.player()), turn);
        }
        for frame in rows.frames(taken, 3.0) {
            let foot = frame.corner.moved(frame.width / 2.0, frame.height - 8.0);
            let label = Figure::text(foot, format!("{:.1}{}", state.player(), turn + 1));
            picture.add(label, Look::STRONG_TEXT, When::since(turn));
            let marked = When::since(turn).and(When::through(turn));
            picture.add(Figure::Rectangle(frame), Look::CHOSEN, marked);
        }
    }
    picture
}

impl Rows {
    fn pitch(&self) -> f32 {
        self.tallest_bar + LABELS + 6.0
    }

    /// The room of `count` piles of one row, from `first` on.
    fn room(&self, first: usize, count: usize) -> Rectangle {
        let (row, column) = ((first / PER_ROW) as f32, (first % PER_ROW) as f32);
        let corner = Point::new(MARGIN + column * self.slot, MARGIN + row * self.pitch());
        Rectangle { corner, width: count as f32 * self.slot, height: self.tallest_bar + LABELS }
    }

    /// A frame around `piles` in each row that they are in, `inset` from its top and bottom.
    fn frames(&self, piles: Range<usize>, inset: f32) -> Vec<Rectangle> {
        let rows = piles.dedup_by_with_count(|one, other| one / PER_ROW == other / PER_ROW);
        let frame = |(count, first)| {
            let Rectangle { corner, width, height } = self.room(first, count);
            Rectangle { corner: corner.moved(0.0, inset), width, height: height - 2.0 * inset }
        };
        rows.map(frame).collect()
    }

    /// A pile gets the look of its `owner` on the `turn` that takes it.
    fn draw_pile(&self, picture: &mut Picture, pile: usize, stones: u32, owner: Look, turn: usize) {
        let room = self.room(pile, 1);
        let foot = room.corner.moved(self.slot / 2.0, self.tallest_bar + LABELS / 2.0);
        let height = (self.tallest_bar * stones as f32 / self.largest_pile as f32).max(1.0);
        let corner = foot.moved(-0.32 * self.slot, -height);
        let bar = Figure::Rectangle(Rectangle { corner, width: 0.64 * self.slot, height });
        picture.add(bar.clone(), Look::NEUTRAL, When::before(turn));
        picture.add(bar, owner, When::since(turn));
        let label = Figure::text(foot.moved(0.0, -height - 8.0), abridged(stones));
        picture.add(label, Look::TEXT, When::ALWAYS);
        picture.add_spot(pile, room, foot.moved(0.0, 10.0));
    }
}

/// A number in at most five characters. Every pile that the judge sets is shown in full.
fn abridged(number: u32) -> String {
    match number {
        ..100_000 => number.to_string(),
        100_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..100_000_000 => format!("{}.{}M", number / 1_000_000, number / 100_000 % 10),
        _ => format!("{}M", number / 1_000_000),
    }
}

const TITLE: &str = "V(i, M)";
const NOTE: &str = "The most stones that the mover gets once the first i piles are gone. The \
    answer is V(0, 1). With a larger M than is shown, the mover takes all that is left.";
const MOST_PILES: usize = 24;

/// `value` gives the stones that Alice still gets in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let piles = problem.piles();
    if piles.len() > MOST_PILES {
        return Ok(Table::too_large(TITLE, format!("{MOST_PILES} piles")));
    }
    let ms = 1..=piles.len().div_ceil(2);
    let headings = chain!(["i", "Pile"].map(String::from), ms.clone().map(|m| format!("M={m}")));
    let mut table = Table::new(TITLE, NOTE, headings);
    for (taken, pile) in piles.iter().enumerate() {
        let mut row = vec![taken.to_string(), pile.to_string()];
        for m in ms.clone() {
            let state = problem.state(taken, m, Player::Alice).ok();
            row.push(state.map_or(Ok(String::new()), |it| value(&it).map(|it| it.to_string()))?);
        }
        table.rows.push(row);
    }
    Ok(table)
}
