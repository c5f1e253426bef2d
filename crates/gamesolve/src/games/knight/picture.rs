//! The knight's routes, on a board cropped to them.

use std::ops::RangeInclusive;

use gamecore::grid::{Grid, MoveSet};
use gamecore::{Player, Turn};
use itertools::{Itertools, chain};
use knight_pawns::{Problem, Square, State};

use super::labels::{index_of, letter};
use super::layout::{Axis, Layout};
use contestkit::contest::picture::{Figure, Look, Picture, Point, Rectangle, When};

const LEGEND: &str = "Letters are the pawns left, and numbers the turns that captured the others. \
    Alice's routes are solid and her captures round; Bob's are dashed and square. x runs across \
    and y down, and crowded rows and columns are drawn wider.";
const FINAL_LEGEND: &str = "The knight stands on its start, and numbers are turns. Alice's routes \
    are solid and her captures round; Bob's are dashed and square. x runs across and y down, and \
    crowded rows and columns are drawn wider.";

/// The radius of a pawn's marker.
const MARKER: f32 = 10.0;

/// Lines of the grid are left out where they would be closer than this.
const GRID_ROOM: f32 = 4.0;

pub(super) fn draw(problem: &Problem, line: &[Turn<Square, State>]) -> Picture {
    let stops = chain!(problem.pawns().iter().copied(), [problem.knight()]).collect_vec();
    let routes = routes(problem, &stops);
    // The crop holds every route that any line could take, so that it stays put during play.
    let visited = chain!(routes.iter().flatten().flatten(), &stops).collect_vec();
    let xs = span(visited.iter().map(|square| square.x), problem.board().width());
    let ys = span(visited.iter().map(|square| square.y), problem.board().height());
    let layout = Layout::new(xs, ys, &stops);
    let width = layout.width().max(Picture::WIDTH);
    let mut picture = Picture::new(width, layout.height(), LEGEND, FINAL_LEGEND);
    draw_board(&mut picture, &layout, problem, &stops);

    let mut from = stops.len() - 1;
    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let to = index_of(problem, played.play);
        let route = routes[from][to].iter().map(|&square| layout.centre(square)).collect();
        draw_route(&mut picture, route, state.player(), turn);
        from = to;
    }
    let centres = stops.iter().map(|&stop| layout.centre(stop)).collect_vec();
    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        draw_pawn(&mut picture, &centres, index_of(problem, played.play), state.player(), turn);
    }
    for (turn, Turn { state, .. }) in line.iter().enumerate() {
        draw_knight(&mut picture, layout.centre(state.knight()), When::during(turn));
    }
    draw_knight(&mut picture, layout.centre(problem.knight()), When::since(line.len()));
    picture
}

/// The route from each stop to each pawn.
fn routes(problem: &Problem, stops: &[Square]) -> Vec<Vec<Vec<Square>>> {
    let grid = Grid::new(problem.board().width(), problem.board().height());
    let grid = grid.expect("every board is a valid grid");
    let from = |&stop| {
        let distances = grid.distances(&MoveSet::knight(), stop);
        problem.pawns().iter().map(|&pawn| distances.route_to(pawn).unwrap_or_default()).collect()
    };
    stops.iter().map(from).collect()
}

/// The lines from the lowest to the highest, with one more on each side where the board has it.
fn span(lines: impl Iterator<Item = u32>, side: u32) -> RangeInclusive<u32> {
    let (low, high) = lines.minmax().into_option().unwrap_or((0, 0));
    low.saturating_sub(1)..=(high + 1).min(side - 1)
}

/// The grid with its coordinates. The board's own edges are drawn heavy.
fn draw_board(picture: &mut Picture, layout: &Layout, problem: &Problem, stops: &[Square]) {
    let (across, down) = (&layout.across, &layout.down);
    let (left, right) = (*across.lines.start(), across.lines.end() + 1);
    let (top, bottom) = (*down.lines.start(), down.lines.end() + 1);
    let (corner, far) = (layout.corner(left, top), layout.corner(right, bottom));
    let ground = Rectangle { corner, width: far.x - corner.x, height: far.y - corner.y };
    picture.add(Figure::Rectangle(ground), Look::GROUND, When::ALWAYS);

    let columns = borders(across, problem.board().width());
    let columns = columns.map(|(x, look)| (look, [(x, top), (x, bottom)]));
    let rows = borders(down, problem.board().height());
    for (look, ends) in columns.chain(rows.map(|(y, look)| (look, [(left, y), (right, y)]))) {
        let line = Figure::Line(ends.map(|(x, y)| layout.corner(x, y)).into());
        picture.add(line, look, When::ALWAYS);
    }

    let digits = right.ilog10() as f32 + 1.0;
    let xs = chain!(stops.iter().map(|stop| stop.x), round_first(across));
    for x in across.spaced(xs, 7.0 * digits + 3.0) {
        let label = Figure::text(Point::new(across.middle(x), corner.y - 20.0), x);
        picture.add(label, Look::FAINT_TEXT, When::ALWAYS);
    }
    for y in down.spaced(chain!(stops.iter().map(|stop| stop.y), round_first(down)), 16.0) {
        let label = Figure::text(Point::new(corner.x - 22.0, down.middle(y)), y);
        picture.add(label, Look::FAINT_TEXT, When::ALWAYS);
    }
}

/// The lines of `axis` that are worth a label or a border, the roundest numbers first.
fn round_first(axis: &Axis) -> impl Iterator<Item = u32> {
    let multiples = move |step| axis.lines.clone().filter(move |line| line % step == 0);
    let is_short = axis.lines.clone().count() <= 16;
    chain!([100, 50, 10], is_short.then_some(1)).flat_map(multiples)
}

/// The borders to draw, each named by the line that follows it, on a board of `side` lines.
fn borders(axis: &Axis, side: u32) -> impl Iterator<Item = (u32, Look)> {
    let has_room = |line: u32| axis.edge(line + 1) - axis.edge(line) >= GRID_ROOM;
    let roomy = axis.lines.clone().filter(move |&line| has_room(line));
    let round = axis.spaced(round_first(axis), 2.0 * GRID_ROOM);
    let ends = [*axis.lines.start(), axis.lines.end() + 1];
    let lines = chain!(roomy.flat_map(|line| [line, line + 1]), round, ends).unique();
    lines.map(move |line| (line, if line == 0 || line == side { Look::EDGE } else { Look::GRID }))
}

fn draw_route(picture: &mut Picture, route: Vec<Point>, player: Player, turn: usize) {
    picture.add(Figure::Line(route.clone()), Look::trail_of(player), When::since(turn));
    picture.add(Figure::Line(route.clone()), Look::path_of(player), When::latest(turn));
    for hop in route {
        picture.add(Figure::Disc(hop, 2.5), Look::owned_by(player), When::latest(turn));
    }
}

/// A pawn has its letter until `turn` has captured it, and then that turn's number.
fn draw_pawn(picture: &mut Picture, centres: &[Point], pawn: usize, player: Player, turn: usize) {
    let centre = centres[pawn];
    let captured = match player {
        Player::Alice => Figure::Disc(centre, MARKER),
        Player::Bob => Figure::square(centre, 1.9 * MARKER),
    };
    let name = Figure::text(centre, letter(pawn));
    picture.add(Figure::Disc(centre, MARKER), Look::NEUTRAL, When::before(turn));
    picture.add(name.clone(), Look::STRONG_TEXT, When::before(turn));
    picture.add(captured, Look::owned_by(player), When::since(turn));
    picture.add(name, Look::text_on(player), When::since(turn).and(When::through(turn)));
    picture.add(Figure::text(centre, turn + 1), Look::text_on(player), When::after(turn));

    // A move's value goes under its pawn, or on it if another marker is in the way.
    let under = centre.moved(0.0, 1.7 * MARKER);
    let hides = |other: &Point| {
        *other != centre && (other.x - under.x).abs() < 24.0 && (other.y - under.y).abs() < 18.0
    };
    let badge = if centres.iter().any(hides) { centre } else { under };
    picture.add_spot(pawn, Rectangle::square(centre, 2.3 * MARKER), badge);
}

fn draw_knight(picture: &mut Picture, centre: Point, when: When) {
    picture.add(Figure::Disc(centre, MARKER + 1.5), Look::BLACK, when);
    picture.add(Figure::text(centre, "♞"), Look::SIGN_ON_BLACK, when);
}
