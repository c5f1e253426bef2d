//! The knight's routes, on a board cropped to them.

use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, iproduct};
use knight_pawns::{Player, Problem, Square};

use crate::explain::TurnOf;
use crate::explain::picture::{ALWAYS, Figure, Picture, Point, WIDTH, class_of, from_step};

const LEGENDS: [&str; 2] = [
    "N is the knight, and grey discs are the pawns left. Alice's routes are solid and her captures \
     round, Bob's dashed and square. Numbers are turns; x runs across and y down.",
    "N is the knight's start. Alice's routes are solid and her captures round, Bob's dashed and \
     square. Numbers are turns; x runs across and y down.",
];

const MARGIN: f32 = 34.0;
const LARGEST_CELL: f32 = 56.0;

/// The radius of a pawn's marker, which stays readable however small the squares are.
const MARKER: f32 = 11.0;

/// The part of the board that is shown.
struct Crop {
    xs: RangeInclusive<u32>,
    ys: RangeInclusive<u32>,
    cell: f32,
}

pub(super) fn draw(problem: &Problem, line: &[TurnOf<Problem>]) -> Picture {
    let routes = line.iter().map(|turn| super::route(problem, turn)).collect_vec();
    let crop = Crop::around(problem, &[routes.concat(), vec![problem.knight()]].concat());
    let far = crop.corner(crop.xs.end() + 1, crop.ys.end() + 1);
    let mut picture = Picture::new(WIDTH, far.y + MARGIN / 2.0, LEGENDS);
    crop.draw_board(problem, &mut picture);

    let end = line.len();
    for (step, (turn, route)) in line.iter().zip(&routes).enumerate() {
        let (owner, points) = (class_of(turn.state.player()), crop.centres(route));
        let looks = [("past", step + 1..end), ("whole", from_step(end)), ("now", step..step + 1)];
        for (look, steps) in looks {
            picture.add(Figure::Line(points.clone()), format!("route {look} {owner}"), steps);
        }
        for centre in points {
            picture.add(
                Figure::Disc { centre, radius: 3.0 },
                format!("hop {owner}"),
                step..step + 1,
            );
        }
    }

    let stops = [problem.knight()].into_iter().chain(line.iter().map(|turn| turn.played.play));
    let markers = spread(&crop.centres(&stops.collect_vec()), &mut picture);
    for (step, (turn, (&from, &to))) in line.iter().zip(markers.iter().tuple_windows()).enumerate()
    {
        picture.add(Figure::Disc { centre: to, radius: MARKER - 2.0 }, "unowned", 0..step);
        draw_capture(&mut picture, to, turn.state.player(), step);
        draw_knight(&mut picture, from, step..step + 1);
    }
    draw_knight(&mut picture, markers[0], from_step(end));
    picture
}

fn draw_capture(picture: &mut Picture, centre: Point, player: Player, step: usize) {
    let marker = match player {
        Player::Alice => Figure::Disc { centre, radius: MARKER },
        Player::Bob => Figure::square(centre, 1.8 * MARKER),
    };
    let owner = class_of(player);
    picture.add(marker, format!("owned {owner}"), from_step(step));
    picture.add(
        Figure::text(centre, step + 1),
        format!("on-owned strong {owner}"),
        from_step(step),
    );
}

fn draw_knight(picture: &mut Picture, centre: Point, steps: Range<usize>) {
    picture.add(Figure::Disc { centre, radius: MARKER + 2.0 }, "knight", steps.clone());
    picture.add(Figure::text(centre, "N"), "strong inverse", steps);
}

/// Where each square's marker goes. One that would hide another moves aside, on a thread.
fn spread(squares: &[Point], picture: &mut Picture) -> Vec<Point> {
    let (width, height) = picture.size();
    let mut markers: Vec<Point> = Vec::new();
    for &square in squares {
        let around = iproduct!(2..8_u8, 0..12_u8).map(|(reach, hour)| {
            let (sine, cosine) = (f32::from(hour) * 30.0).to_radians().sin_cos();
            let reach = f32::from(reach) * MARKER;
            square.moved(reach * cosine, reach * sine)
        });
        let is_clear = |at: &Point| markers.iter().all(|other| other.distance(*at) >= 2.0 * MARKER);
        let is_inside = |at: &Point| {
            (MARGIN..width - MARKER).contains(&at.x) && (MARGIN..height - MARKER).contains(&at.y)
        };
        let hides_none =
            |at: &Point| squares.iter().all(|other| other.distance(*at) > 1.3 * MARKER);
        let mut aside = around.filter(is_inside).filter(hides_none);
        let moved = if is_clear(&square) { None } else { aside.find(is_clear) };
        if let Some(marker) = moved {
            picture.add(Figure::Line(vec![square, marker]), "leader", ALWAYS);
            picture.add(Figure::Disc { centre: square, radius: 2.5 }, "spot", ALWAYS);
        }
        markers.push(moved.unwrap_or(square));
    }
    markers
}

impl Crop {
    /// `squares` with one more on each side, where the board has it.
    fn around(problem: &Problem, squares: &[Square]) -> Self {
        let span = |coordinate: fn(&Square) -> u32, side: u32| {
            let (low, high) =
                squares.iter().map(coordinate).minmax().into_option().unwrap_or((0, 0));
            low.saturating_sub(1)..=(high + 1).min(side - 1)
        };
        let xs = span(|square| square.x, problem.board().width());
        let ys = span(|square| square.y, problem.board().height());
        let longest = xs.clone().count().max(ys.clone().count());
        Self { xs, ys, cell: ((WIDTH - 1.5 * MARGIN) / longest as f32).min(LARGEST_CELL) }
    }

    fn corner(&self, x: u32, y: u32) -> Point {
        let along = |at: u32, start: &u32| MARGIN + (at - start) as f32 * self.cell;
        Point::new(along(x, self.xs.start()), along(y, self.ys.start()))
    }

    fn centre(&self, x: u32, y: u32) -> Point {
        self.corner(x, y).moved(self.cell / 2.0, self.cell / 2.0)
    }

    fn centres(&self, squares: &[Square]) -> Vec<Point> {
        squares.iter().map(|square| self.centre(square.x, square.y)).collect()
    }

    /// The grid with its coordinates. The board's own edges are drawn heavy.
    fn draw_board(&self, problem: &Problem, picture: &mut Picture) {
        let (left, right) = (*self.xs.start(), self.xs.end() + 1);
        let (top, bottom) = (*self.ys.start(), self.ys.end() + 1);
        let every =
            |room: f32| [1, 2, 5, 10, 20, 50].into_iter().find(|&n| n as f32 * self.cell >= room);
        let (line_every, label_every) = (every(6.0).unwrap_or(100), every(28.0).unwrap_or(100));
        let class = |at: u32, side| match at {
            _ if at == 0 || at == side => Some("edge"),
            _ => at.is_multiple_of(line_every).then_some("grid"),
        };
        let board = problem.board();
        let columns = (left..=right).map(|x| (class(x, board.width()), [(x, top), (x, bottom)]));
        let rows = (top..=bottom).map(|y| (class(y, board.height()), [(left, y), (right, y)]));
        for (class, ends) in columns.chain(rows).filter_map(|(class, ends)| Some((class?, ends))) {
            picture.add(Figure::Line(ends.map(|(x, y)| self.corner(x, y)).into()), class, ALWAYS);
        }
        for x in (left..right).filter(|x| x.is_multiple_of(label_every)) {
            picture.add(Figure::text(Point::new(self.centre(x, top).x, 14.0), x), "axis", ALWAYS);
        }
        for y in (top..bottom).filter(|y| y.is_multiple_of(label_every)) {
            picture.add(Figure::text(Point::new(15.0, self.centre(left, y).y), y), "axis", ALWAYS);
        }
    }
}
