//! The knight's routes, on a board cropped to them, and the dynamic programme's tables.

use std::ops::RangeInclusive;

use contestkit::contest::Table;
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle, When};
use gamecore::combinations::{Subset, subsets};
use gamecore::grid::{Grid, MoveSet};
use gamecore::{Game, Player, Stopped, Turn, Value};
use itertools::{Itertools, chain, iproduct};
use knight_pawns::{Problem, Rules, Square, State};

const LEGEND: &str = "Letters are the pawns left, and numbers the turns that captured the others. \
    Alice's routes are solid, and Bob's dashed. x runs across and y down.";
const FINAL_LEGEND: &str = "The knight stands on its start, and numbers are turns. Alice's routes \
    are solid and her captures round; Bob's are dashed and square. x runs across and y down.";

/// The radius of a pawn's marker.
const MARKER: f32 = 15.0;

/// Lines of the grid are left out where they would be closer than this.
const GRID_ROOM: f32 = 4.0;

pub(super) fn draw(problem: &Problem, line: &[Turn<Square, State>]) -> Picture {
    let stops = chain!(problem.pawns().iter().copied(), [problem.knight()]).collect_vec();
    let routes = routes(problem, &stops);
    // The crop holds every route that any line could take, so that it stays put during play.
    let visited = chain!(routes.iter().flatten().flatten(), &stops).collect_vec();
    let xs = span(visited.iter().map(|square| square.x));
    let ys = span(visited.iter().map(|square| square.y));
    let layout = Layout::new(xs, ys, &stops);
    let width = layout.width();
    let mut picture = Picture::new(width, layout.height(), LEGEND, FINAL_LEGEND)
        .with_instruction("Pick a pawn for the knight to capture.");
    if layout.is_even {
        draw_squares(&mut picture, &layout);
    } else {
        picture.add_headline("Crowded rows and columns are drawn wider.", When::ALWAYS);
        draw_grid(&mut picture, &layout, problem);
    }
    draw_coordinates(&mut picture, &layout, &stops);

    let mut from = stops.len() - 1;
    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let to = index_of(problem, played.play);
        let route = routes[from][to].iter().map(|&square| layout.centre(square)).collect();
        draw_route(&mut picture, route, state.player(), turn);
        from = to;
    }
    for (turn, Turn { state, played, .. }) in line.iter().enumerate() {
        let (centre, pawn) = (layout.centre(played.play), index_of(problem, played.play));
        draw_pawn(&mut picture, centre, pawn, state.player(), turn, turn + 1 == line.len());
    }
    for (turn, Turn { state, .. }) in line.iter().enumerate() {
        draw_knight(&mut picture, layout.centre(state.knight()), When::during(turn));
    }
    let last = line.last().map_or(problem.knight(), |turn| turn.played.play);
    let (end, summary) = (When::during(line.len()), When::since(line.len()));
    draw_knight(&mut picture, layout.centre(last), end.and(When::before(line.len())));
    draw_knight(&mut picture, layout.centre(problem.knight()), summary);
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

/// The lines from the lowest to the highest.
fn span(lines: impl Iterator<Item = u32>) -> RangeInclusive<u32> {
    let (low, high) = lines.minmax().into_option().unwrap_or((0, 0));
    low..=high
}

/// A small board is chequered.
fn draw_squares(picture: &mut Picture, layout: &Layout) {
    for (x, y) in iproduct!(layout.across.lines.clone(), layout.down.lines.clone()) {
        let look = if (x + y) % 2 == 0 { Look::LIGHT_SQUARE } else { Look::DARK_SQUARE };
        picture.add(Figure::square(layout.centre(Square::new(x, y)), GAP), look, When::ALWAYS);
    }
}

/// A large board is a grid of lines. The board's own edges are drawn heavy.
fn draw_grid(picture: &mut Picture, layout: &Layout, problem: &Problem) {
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
}

fn draw_coordinates(picture: &mut Picture, layout: &Layout, stops: &[Square]) {
    let (across, down) = (&layout.across, &layout.down);
    let digits = (across.lines.end() + 1).ilog10() as f32 + 1.0;
    let xs = chain!(stops.iter().map(|stop| stop.x), round_first(across));
    for x in across.spaced(xs, 7.5 * digits + 4.0) {
        let label = Figure::text(Point::new(across.middle(x), 9.0), x);
        picture.add(label, Look::FAINT_TEXT, When::ALWAYS);
    }
    for y in down.spaced(chain!(stops.iter().map(|stop| stop.y), round_first(down)), 16.0) {
        let label = Figure::text(Point::new(layout.label_width / 2.0, down.middle(y)), y);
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

/// A pawn has its letter until `turn` has captured it. It gets that turn's number once the knight
/// has left its square.
fn draw_pawn(
    picture: &mut Picture,
    centre: Point,
    pawn: usize,
    player: Player,
    turn: usize,
    is_last: bool,
) {
    let captured = match player {
        Player::Alice => Figure::Disc(centre, MARKER),
        Player::Bob => Figure::square(centre, 1.9 * MARKER),
    };
    let text = |text: String| Figure::text_within(centre.moved(0.0, -1.0), text, 24.0, 14.0);
    let name = text(letter(pawn).to_string());
    picture.add(Figure::Disc(centre, MARKER), Look::WHITE, When::before(turn));
    picture.add(name.clone(), Look::TEXT_ON_WHITE, When::before(turn));
    picture.add(captured, Look::owned_by(player), When::since(turn));
    picture.add(name, Look::text_on(player), When::since(turn).and(When::through(turn)));
    let is_left = if is_last { When::since(turn + 1) } else { When::after(turn + 1) };
    picture.add(text((turn + 1).to_string()), Look::text_on(player), is_left);
    let badge = centre.moved(0.0, (GAP - Picture::BADGE) / 2.0);
    picture.add_spot(pawn, Rectangle::square(centre, GAP), badge);
}

fn draw_knight(picture: &mut Picture, centre: Point, when: When) {
    picture.add_to_piece(0, Figure::Disc(centre, MARKER + 4.0), Look::BLACK, when);
    picture.add_to_piece(
        0,
        Figure::text_within(centre, "♞", 28.0, 28.0),
        Look::SIGN_ON_BLACK,
        when,
    );
}

/// Two markers that are this far apart along either axis do not touch, and nor do their badges.
const GAP: f32 = Picture::TARGET + 1.0;

/// The room for the coordinates at the top.
const TOP: f32 = 18.0;

/// A board of at most this many lines has squares of one size.
const MOST_EVEN_LINES: usize = 12;

/// Plain squares shrink by this factor at a time, and at most this often, until the board fits.
const SHRINKING: f32 = 0.9;
const SHRINK_STEPS: i32 = 6;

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
    is_even: bool,
    /// The room for the coordinates on the left.
    label_width: f32,
    /// The room around the board for the markers on its outermost squares.
    rim: f32,
}

impl Layout {
    /// Shows these columns and rows, with room for a marker on each of `stops`.
    fn new(xs: RangeInclusive<u32>, ys: RangeInclusive<u32>, stops: &[Square]) -> Self {
        let longest = xs.clone().count().max(ys.clone().count());
        let is_even = longest <= MOST_EVEN_LINES;
        let label_width = 7.5 * (ys.end().max(&1).ilog10() + 1) as f32 + 8.0;
        let rim = if is_even { 2.0 } else { GAP / 2.0 };
        let with_cell = |cell| Self {
            across: Axis::new(xs.clone(), label_width + rim, cell, stops, |square| square.x),
            down: Axis::new(ys.clone(), TOP + rim, cell, stops, |square| square.y),
            is_even,
            label_width,
            rim,
        };
        if is_even {
            return with_cell(GAP);
        }
        let widest = (Picture::WIDTH - label_width - 2.0 * rim) / longest as f32;
        let cell = |step| widest * SHRINKING.powi(step);
        let fits = |layout: &Self| layout.width() <= Picture::WIDTH + 0.5;
        let fitting = (0..SHRINK_STEPS).map(cell).map(with_cell).find(fits);
        fitting.unwrap_or_else(|| with_cell(cell(SHRINK_STEPS)))
    }

    fn width(&self) -> f32 {
        self.across.edge(self.across.lines.end() + 1) + self.rim
    }

    fn height(&self) -> f32 {
        self.down.edge(self.down.lines.end() + 1) + self.rim
    }

    fn corner(&self, x: u32, y: u32) -> Point {
        Point::new(self.across.edge(x), self.down.edge(y))
    }

    fn centre(&self, square: Square) -> Point {
        Point::new(self.across.middle(square.x), self.down.middle(square.y))
    }
}

impl Axis {
    /// Lines begin at `start`, and are `cell` wide except between two stops that would be too close.
    fn new(
        lines: RangeInclusive<u32>,
        start: f32,
        cell: f32,
        stops: &[Square],
        line_of: fn(&Square) -> u32,
    ) -> Self {
        let mut widths = vec![cell; lines.clone().count()];
        for (index, one) in stops.iter().enumerate() {
            for other in &stops[..index] {
                let apart = one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
                let [from, to] = [one, other].map(|it| (line_of(it) - lines.start()) as usize);
                if from.abs_diff(to) < apart as usize {
                    continue; // The other axis keeps these two apart.
                }
                for width in &mut widths[from.min(to)..=from.max(to)] {
                    *width = width.max(GAP / apart as f32);
                }
            }
        }
        let ends = widths.iter().scan(start, |edge, width| {
            *edge += width;
            Some(*edge)
        });
        Self { lines, edges: [start].into_iter().chain(ends).collect() }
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
    start or on a pawn's square. An entry is the mover's best, over the pawns left, of the jumps to \
    that pawn plus the entry without it. Play never reaches the entries in brackets, so it does no harm if \
    yours differ there.";
const MOST_PAWNS_FOR_VALUES: usize = 8;

/// The column of the values with the knight at its start. Those of the pawns follow.
const FIRST_STOP: usize = 2;

/// The fewest jumps to each pawn: from the start, and then from each pawn.
fn jumps(problem: &Problem) -> Vec<Vec<Value>> {
    let (rules, start) = (Rules::new(problem), problem.start());
    let first = rules.steps(&start).into_iter().sorted_by_key(|step| index_of(problem, step.play));
    let row = |state: State| {
        let steps = rules.steps(&state);
        let to = |&pawn| steps.iter().find(|step| step.play == pawn).map_or(0, |step| step.points);
        problem.pawns().iter().map(to).collect()
    };
    chain!([start], first.map(|step| step.next)).map(row).collect()
}

pub(super) fn distances(problem: &Problem) -> Table {
    let pawns = problem.pawns();
    if pawns.len() > Problem::JUDGE_PAWNS {
        return Table::too_large(DISTANCES, format!("{} pawns", Problem::JUDGE_PAWNS));
    }
    let letters = (0..pawns.len()).map(|index| letter(index).to_string());
    let mut table = Table::new(DISTANCES, DISTANCES_NOTE, chain!(["From".to_owned()], letters));
    let stops = pawns.iter().enumerate().map(|(index, pawn)| format!("{} {pawn}", letter(index)));
    for (name, row) in chain!([format!("start {}", problem.knight())], stops).zip(jumps(problem)) {
        table.rows.push(chain!([name], row.iter().map(Value::to_string)).collect());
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
    let (mut table, jumps) = (Table::new(VALUES, VALUES_NOTE, headings), jumps(problem));
    let sets = (1..=count).rev().flat_map(|size| subsets(count, size)).collect_vec();
    for (line, &left) in sets.iter().enumerate() {
        let source = |pawn| {
            let is_rest = |set: &Subset| set.members().eq(left.members().filter(|&it| it != pawn));
            Some([sets.iter().position(is_rest)?, FIRST_STOP + 1 + pawn])
        };
        let sources = left.members().filter_map(source).collect_vec();
        table.sources.extend((0..=count).map(|stop| ([line, FIRST_STOP + stop], sources.clone())));
        let mover = Player::after(count - left.len());
        let after_capture = |pawn: usize| {
            let others = left.members().filter(|&other| other != pawn).map(|other| pawns[other]);
            value(&problem.state(pawns[pawn], others).expect("any capture is legal"))
        };
        let rests: Vec<Value> = left.members().map(after_capture).try_collect()?;
        let mut row = vec![left.members().map(letter).join(" "), mover.to_string()];
        for (stop, jumps) in chain!([None], (0..count).map(Some)).zip(&jumps) {
            let totals = left.members().zip(&rests).map(|(pawn, rest)| jumps[pawn] + rest);
            let best = totals.reduce(|one, other| mover.goal().better(one, other)).unwrap_or(0);
            let is_reached = stop.map_or(left.len() == count, |pawn| !left.contains(pawn));
            row.push(if is_reached { best.to_string() } else { format!("({best})") });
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
