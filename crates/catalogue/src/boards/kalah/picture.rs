//! The board of Kalah. Alice sits below.

use std::f32::consts::TAU;

use contestkit::gamecore::Player;
use contestkit::picture::{Figure, Look, Picture, Point, Rectangle};

/// The width of a store, and the height of the board with the numbers and badges around it.
const STORE: f32 = 36.0;
const HEIGHT: f32 = 226.0;

/// The board with these `pits` in the order of sowing, and the `path` of the last move through them. The
/// keys of Alice's holes count from 0, and Bob's follow.
pub(super) fn draw(pits: &[u8], path: Option<Vec<usize>>) -> Picture {
    let count = pits.len() / 2 - 1;
    let side = ((Picture::WIDTH - 2.0 * STORE) / count as f32).clamp(Picture::TARGET, 62.0);
    let width = count as f32 * side + 2.0 * STORE;
    let mut picture =
        Picture::of_position(width, HEIGHT, "Pick one of your holes to sow its seeds.");
    let middle = Point::new(width.max(Picture::WIDTH) / 2.0, HEIGHT / 2.0);
    picture.draw(Figure::Rectangle(Rectangle::around(middle, width, 156.0)), Look::FRAME);
    // Where a path touches each pit: on its inner edge.
    let mut edges = Vec::new();
    for (seat, (player, down)) in
        [(Player::Alice, 1.0), (Player::Bob, -1.0)].into_iter().enumerate()
    {
        let (own, pit) = (&pits[seat * (count + 1)..], Look::pit_of(player));
        for (hole, &seeds) in own[..count].iter().enumerate() {
            let across = down * (hole as f32 - (count - 1) as f32 / 2.0) * side;
            let outwards = |distance: f32| middle.moved(across, down * distance);
            picture
                .draw(Figure::Rectangle(Rectangle::around(outwards(36.0), side - 6.0, 62.0)), pit);
            draw_seeds(&mut picture, outwards(36.0), seeds);
            picture.draw(Figure::text(outwards(87.0), hole + 1), Look::FAINT_TEXT);
            let area = Rectangle::around(outwards(36.0), side, 68.0);
            picture.add_spot(seat * count + hole, area, outwards(104.5));
            edges.push(outwards(2.5));
        }
        let store = middle.moved(down * (width - STORE - 2.0) / 2.0, 0.0);
        picture.draw(Figure::Rectangle(Rectangle::around(store, STORE - 8.0, 136.0)), pit);
        picture.draw(Figure::text_within(store, own[count], STORE - 10.0, 18.0), Look::STRONG_TEXT);
        picture.draw(Figure::text(store.moved(0.0, down * 87.0), player), Look::TEXT);
        edges.push(store.moved(-down * (STORE / 2.0 - 3.0), 0.0));
    }
    if let Some(path) = path {
        let points: Vec<Point> = path.iter().map(|&pit| edges[pit]).collect();
        picture.draw(Figure::Line(points.clone()), Look::LAST_MOVE);
        points[1..].iter().for_each(|&point| picture.draw(Figure::Disc(point, 3.6), Look::STONE));
    }
    picture
}

/// The number of a hole's seeds, and above it as many of them as there is room for.
fn draw_seeds(picture: &mut Picture, centre: Point, seeds: u8) {
    let shown = seeds.min(9);
    let radius = if shown == 1 { 0.0 } else { 4.0 + 0.8 * f32::from(shown) };
    for seed in 0..shown {
        let (sine, cosine) = (TAU * f32::from(seed) / f32::from(shown)).sin_cos();
        let place = centre.moved(radius * sine, -11.0 - radius * cosine);
        picture.draw(Figure::Disc(place, 3.6), Look::STONE);
    }
    picture
        .draw(Figure::text_within(centre.moved(0.0, 18.0), seeds, 32.0, 15.0), Look::STRONG_TEXT);
}
