//! The knight's routes, on a board cropped to them, and the dynamic programme's tables.

use std::ops::RangeInclusive;

use contestkit::contest::Table;
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle, When};
use gamecore::combinations::subsets;
use gamecore::grid::{Grid, MoveSet};
use gamecore::{Game, Player, Stopped, Turn, Value};
use itertools::{Itertools, chain};
use knight_pawns::{Problem, Rules, Square, State};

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

/// The room for the coordinates at the top and on the left, and for markers on the other sides.
const MARGIN: f32 = 36.0;
const RIM: f32 = 14.0;

/// Two markers that are this far apart along either axis do not touch, and nor do their values.
const GAP: f32 = 28.0;

const LARGEST_CELL: f32 = 46.0;

/// Plain squares shrink by this factor at a time, and at most so often, until the board fits.
const SHRINKING: f32 = 0.9;
const SHRINK_STEPS: i32 = 10;

/// The columns, or the rows, of the part of the board that is shown.
struct Axis {
    lines: RangeInclusive<u32>,
    /// Where each line starts, and where the last one ends.
    edges: Vec<f32>,
}

/// Where the squares of the board lie in the picture.
///
/// On a large board a square is far smaller than a pawn's marker. Markers that would overlap are
/// not moved off their squares. Instead the rows and columns between them are drawn wider, and all
/// others narrower, as under a magnifying glass.
struct Layout {
    across: Axis,
    down: Axis,
}

impl Layout {
    /// Shows these columns and rows, with room for a marker on each of `stops`.
    fn new(xs: RangeInclusive<u32>, ys: RangeInclusive<u32>, stops: &[Square]) -> Self {
        let longest = xs.clone().count().max(ys.clone().count());
        let even = ((Picture::WIDTH - MARGIN - RIM) / longest as f32).min(LARGEST_CELL);
        let with_cell = |cell| Self {
            across: Axis::new(xs.clone(), cell, stops, |square| square.x),
            down: Axis::new(ys.clone(), cell, stops, |square| square.y),
        };
        let cell = |step| even * SHRINKING.powi(step);
        let fits = |layout: &Self| layout.width() <= Picture::WIDTH + 0.5;
        let fitting = (0..SHRINK_STEPS).map(cell).map(with_cell).find(fits);
        fitting.unwrap_or_else(|| with_cell(cell(SHRINK_STEPS)))
    }

    fn width(&self) -> f32 {
        self.across.edge(self.across.lines.end() + 1) + RIM
    }

    fn height(&self) -> f32 {
        self.down.edge(self.down.lines.end() + 1) + RIM
    }

    fn corner(&self, x: u32, y: u32) -> Point {
        Point::new(self.across.edge(x), self.down.edge(y))
    }

    fn centre(&self, square: Square) -> Point {
        Point::new(self.across.middle(square.x), self.down.middle(square.y))
    }
}

impl Axis {
    /// Lines are `cell` wide, but for those between two stops that would be too close.
    fn new(
        lines: RangeInclusive<u32>,
        cell: f32,
        stops: &[Square],
        line_of: fn(&Square) -> u32,
    ) -> Self {
        let mut widths = vec![cell; lines.clone().count()];
        for (index, one) in stops.iter().enumerate() {
            for other in &stops[..index] {
                let apart = one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
                let [from, to] = [one, other].map(|it| (line_of(it) - lines.start()) as usize);
                for width in &mut widths[from.min(to)..=from.max(to)] {
                    *width = width.max(GAP / apart as f32);
                }
            }
        }
        let ends = widths.iter().scan(MARGIN, |edge, width| {
            *edge += width;
            Some(*edge)
        });
        Self { lines, edges: [MARGIN].into_iter().chain(ends).collect() }
    }

    /// Where `line` starts.
    fn edge(&self, line: u32) -> f32 {
        self.edges[(line - self.lines.start()) as usize]
    }

    fn middle(&self, line: u32) -> f32 {
        self.edge(line).midpoint(self.edge(line + 1))
    }

    /// Those of `wanted` that are at least `room` apart. Earlier ones take precedence.
    fn spaced(&self, wanted: impl Iterator<Item = u32>, room: f32) -> Vec<u32> {
        let mut kept: Vec<u32> = Vec::new();
        for line in wanted.filter(|line| self.lines.contains(line)).unique() {
            if kept.iter().all(|&other| (self.middle(other) - self.middle(line)).abs() >= room) {
                kept.push(line);
            }
        }
        kept
    }
}

const DISTANCES: &str = "Distances";
const DISTANCES_NOTE: &str = "The fewest jumps from the square of a row to the pawn of a column.";

const VALUES: &str = "Values by the pawns left";
const VALUES_NOTE: &str = "The jumps still to come under perfect play, with the knight at its \
    start or on the square of the pawn that it has just captured.";
const MOST_PAWNS_FOR_VALUES: usize = 6;

pub(super) fn distances(problem: &Problem) -> Table {
    let pawns = problem.pawns();
    if pawns.len() > Problem::JUDGE_PAWNS {
        return Table::too_large(DISTANCES, format!("{} pawns", Problem::JUDGE_PAWNS));
    }
    let letters = (0..pawns.len()).map(|index| letter(index).to_string());
    let mut table = Table::new(DISTANCES, DISTANCES_NOTE, chain!(["From".to_owned()], letters));
    let (rules, start) = (Rules::new(problem), problem.start());
    let captures = rules.steps(&start).into_iter();
    let stops = captures.map(|step| (letter(index_of(problem, step.play)).to_string(), step.next));
    for (name, state) in chain!([("start".to_owned(), start)], stops) {
        let steps = rules.steps(&state);
        let jumps = |&pawn| steps.iter().find(|step| step.play == pawn).map_or(0, |it| it.points);
        let entries = pawns.iter().map(|pawn| jumps(pawn).to_string());
        table.rows.push(chain!([format!("{name} {}", state.knight())], entries).collect());
    }
    table
}

/// `value` gives the jumps that are still to come in a state.
pub(super) fn values(
    problem: &Problem,
    mut value: impl FnMut(&State) -> Result<Value, Stopped>,
) -> Result<Table, Stopped> {
    let (pawns, count) = (problem.pawns(), problem.pawns().len());
    if count > MOST_PAWNS_FOR_VALUES {
        return Ok(Table::too_large(VALUES, format!("{MOST_PAWNS_FOR_VALUES} pawns")));
    }
    let stops = (0..count).map(|index| format!("on {}", letter(index)));
    let headings = chain!(["Pawns left", "Mover", "at start"].map(String::from), stops);
    let mut table = Table::new(VALUES, VALUES_NOTE, headings);
    for left in (1..=count).rev().flat_map(|size| subsets(count, size)) {
        let mover = gamecore::Player::after(count - left.len());
        let mut row = vec![left.members().map(letter).join(" "), mover.to_string()];
        for stop in chain!([None], (0..count).map(Some)) {
            let can_arise = stop.map_or(left.len() == count, |pawn| !left.contains(pawn));
            let knight = stop.map_or(problem.knight(), |pawn| pawns[pawn]);
            let state = problem.state(knight, left.members().map(|pawn| pawns[pawn])).ok();
            row.push(match state.filter(|_| can_arise) {
                Some(state) => value(&state)?.to_string(),
                None => String::new(),
            });
        }
        table.rows.push(row);
    }
    Ok(table)
}

/// A to Z in the order of the input, and then small letters.
pub(super) fn letter(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('?')
}

/// The place of `pawn` in the input.
pub(super) fn index_of(problem: &Problem, pawn: Square) -> usize {
    problem.pawns().iter().position(|&other| other == pawn).unwrap_or(usize::MAX)
}

/// The pawn with this letter. A small letter that no pawn has stands for its capital.
pub(super) fn pawn_called(problem: &Problem, name: &str) -> Option<Square> {
    let typed: char = name.parse().ok()?;
    let find = |wanted| (0..problem.pawns().len()).find(|&index| letter(index) == wanted);
    Some(problem.pawns()[find(typed).or_else(|| find(typed.to_ascii_uppercase()))?])
}
