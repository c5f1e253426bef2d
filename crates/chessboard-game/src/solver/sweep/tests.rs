//! The solver keeps the sweep for large boards. These tests hold it to small ones, at every cut.

use chacha20::ChaCha8Rng;
use gamecore::kernel::Meter;
use gamecore::{Control, Value};
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};

use super::board::{Board, Contour};
use super::plan::{ContourSavings, Plan};
use super::shape::{Keep, Shape};
use crate::problem::{Colour, Piece, Problem};
use crate::textbook;

fn table(problem: &Problem, inner_steps: usize, keep: Keep) -> ContourSavings {
    let (board, control) = (Board::new(problem.pieces()), Control::new());
    let shape = Shape::cut(&board, inner_steps);
    Plan::with_shape(board, shape, keep).fill(&Meter::start(&control, 0, 0).unwrap()).unwrap()
}

#[test]
fn the_worked_example_in_the_docs_is_right() {
    let problem = Problem::from_rows(&["WW.", "..B", "..."], &[[2, 6, 0], [0, 0, 5], [0; 3]]);
    let table = table(&problem.unwrap(), 3, Keep::AllLayers);
    let path = |steps: &str| {
        Contour::from_bits(steps.chars().positions(|step| step == 'D').map(|step| 1 << step).sum())
    };
    assert_eq!(table.board.first_contour(), path("DRRDR"));
    let layers: [(_, &[_]); 3] = [
        ("DR", &[("DRR", 5), ("RDR", 5), ("RRD", 0)]),
        ("RD", &[("DRR", 0), ("RDR", 0), ("RRD", 0)]),
        ("DD", &[("RRR", 0)]),
    ];
    for (layer, (outer, row)) in (1..).zip(layers) {
        assert_eq!(Shape::layer(path(outer)), layer);
        assert!(row.is_sorted_by_key(|(inner, _)| table.shape.place(path(inner))));
        for &(inner, saving) in row {
            assert_eq!(table.saving_at(path(&format!("{inner}{outer}"))), saving, "{inner}{outer}");
        }
    }
}

#[test]
fn every_cut_gives_the_textbooks_answer() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (height, width, heaviest) in iproduct!(1..=7, 1..=7, [3, Problem::MAX_WEIGHT]) {
        let pieces = iproduct!(1..=height, 1..=width).filter_map(|cell| {
            let colour = if random.random() { Colour::White } else { Colour::Black };
            let piece = Piece::new(cell, colour, random.random_range(0..=heaviest));
            (cell == (1, 1) || random.random_bool(0.8)).then_some(piece)
        });
        let problem = Problem::new(7, pieces).unwrap();
        let total: Value = problem.pieces().iter().map(|piece| Value::from(piece.weight)).sum();
        let (board, expected) = (Board::new(problem.pieces()), textbook::answer(&problem).unwrap());
        for cut in 1..=board.height() + board.width() {
            let saving = table(&problem, cut, Keep::ThreeLayers).first_saving();
            assert_eq!(total - 2 * Value::from(saving), expected, "cut at {cut} of\n{problem}");
        }
    }
}
