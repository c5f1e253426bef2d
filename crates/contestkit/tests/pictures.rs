//! A game's own board, drawn through the public API and read back from its pages.

use contestkit::contest::{StepOf, TurnOf};
use contestkit::gamecore::{Control, Game, Goal, Player, Step};
use contestkit::picture::{Caption, Figure, Look, Picture, Point, Row, When};
use contestkit::play::{Match, Side};
use contestkit::{About, Argument, Case, Contest, Invalid, Options, page};

/// Each player in turn takes the first tile of three.
#[derive(Clone)]
struct Tiles;

impl Game for Tiles {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn goal(&self, &taken: &usize) -> Goal {
        Player::after(taken).goal()
    }

    fn steps(&self, &taken: &usize) -> Vec<StepOf<Self>> {
        Vec::from_iter((taken < 3).then_some(Step { play: taken, points: 1, next: taken + 1 }))
    }
}

impl Contest for Tiles {
    const ABOUT: About = About::new("tiles", "Tiles");

    fn new(_: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self)
    }

    fn caption(&self, _: &usize, step: &StepOf<Self>) -> Caption {
        Caption::new(step.play).with_spots([step.play])
    }

    fn board(&self, &taken: &usize, _: &[TurnOf<Self>]) -> Option<Picture> {
        let row = Row::new(["<b>", "second", "third"]).keeping(|index| index >= taken);
        Some(row.draw().with_headline(format!("{taken} gone")))
    }
}

/// The same game, with a picture of the whole line.
#[derive(Clone)]
struct Trail;

impl Game for Trail {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn goal(&self, taken: &usize) -> Goal {
        Tiles.goal(taken)
    }

    fn steps(&self, taken: &usize) -> Vec<StepOf<Self>> {
        Tiles.steps(taken)
    }
}

impl Contest for Trail {
    const ABOUT: About = About::new("trail", "Trail");

    fn new(_: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self)
    }

    fn board(&self, _: &usize, line: &[TurnOf<Self>]) -> Option<Picture> {
        let (mut picture, centre) =
            (Picture::new(100.0, 100.0, "", "All turns"), Point::new(50.0, 50.0));
        picture.add(Figure::square(centre, 40.0), Look::GRID, When::ALWAYS);
        for turn in 0..line.len() {
            picture.add(
                Figure::text(centre, format!("only{turn}")),
                Look::TEXT,
                When::during(turn),
            );
            picture.add(Figure::text(centre, format!("past{turn}")), Look::TEXT, When::after(turn));
        }
        Some(picture)
    }
}

/// The board that the playground shows after some `moves`.
fn board_after(game: impl Contest, moves: &[&str]) -> String {
    let case = Case::new(game);
    let mut game = Match::new(case.explainer(&Control::new()).unwrap(), Side::Both).unwrap();
    for text in moves {
        game.play(text).unwrap();
    }
    page::Frame::since(&mut game, usize::MAX).1.board
}

#[test]
fn a_board_shows_its_position_and_who_took_what() {
    let board = board_after(Tiles, &["0", "1"]);
    let count = |part: &str| board.matches(part).count();
    assert_eq!(
        [r#""taken alice""#, r#""taken bob""#, r#""tile""#, r#""spot""#].map(count),
        [1, 1, 1, 3]
    );
    assert_eq!(["2 gone", " gone", "<b>"].map(count), [1, 1, 0]);
}

#[test]
fn a_picture_of_the_line_shows_each_figure_in_its_own_turns() {
    let board = board_after(Trail, &["0"]);
    let words = ["only0", "only1", "only2", "past0", "past1"];
    assert_eq!(words.map(|word| board.contains(word)), [false, true, false, true, false]);
}

/// SVG fills a rectangle with black unless it is told otherwise.
#[test]
fn a_square_in_the_look_of_a_grid_is_an_outline() {
    let case = Case::new(Trail);
    let still = page::still(&mut case.explainer(&Control::new()).unwrap(), &[]).unwrap();
    assert!(still.contains(r#"<rect class="grid""#));
    assert!(still.lines().any(|rule| rule.contains(".grid") && rule.contains("fill: none")));
}
