//! Grundy values against published ones, and sums against a search of their rules.

use gamecore::grundy::{self, Grundy, Impartial, Nimber, Sum};
use gamecore::{Control, Game, Minimax, Oracle, Stopped};
use itertools::{Itertools, iproduct};

/// Grundy's game: split a heap into two unequal ones.
struct Splitting;

impl Impartial for Splitting {
    type Heap = usize;
    type Move = usize;
    type Parts = [usize; 2];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (usize, [usize; 2])> {
        (1..heap.div_ceil(2)).map(move |smaller| (smaller, [smaller, heap - smaller]))
    }
}

/// Add one of these numbers to a heap, which must stay at 0 or more.
struct Adding(Vec<isize>);

impl Impartial for Adding {
    type Heap = usize;
    type Move = isize;
    type Parts = [usize; 1];

    fn moves(&self, &heap: &usize) -> impl Iterator<Item = (isize, [usize; 1])> {
        self.0.iter().filter_map(move |&play| Some((play, [heap.checked_add_signed(play)?])))
    }
}

#[test]
fn the_last_losing_heap_of_grundys_game_is_1222() {
    let values = grundy::table(&Splitting, 2000, &Control::new()).unwrap();
    let losing = values.iter().positions(|value| !value.mover_wins()).collect_vec();
    assert_eq!(losing[..10], [0, 1, 2, 4, 7, 10, 20, 23, 26, 50]);
    assert_eq!(losing.last(), Some(&1222));
    let mut solver = Grundy::new(&Splitting);
    assert!((0..=300).rev().all(|heap| solver.of_heap(&heap) == Ok(values[heap])));
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    let take_up_to_3 = Adding(vec![-3, -2, -1]);
    assert_eq!(Grundy::new(&take_up_to_3).of_heap(&200_003), Ok(Nimber(3)));
    let values = grundy::table(&Adding((-100..0).collect()), 5000, &Control::new()).unwrap();
    assert!((0..).zip(values).all(|(heap, value)| value == Nimber(heap % 101)));
}

#[test]
fn the_xor_and_the_winning_move_agree_with_a_search_of_the_sum() {
    for heaps in iproduct!(0..9, 3..8, 5..7).map(<[usize; 3]>::from) {
        let sum = Sum::new(Splitting, heaps);
        let (mut solver, mut minimax) = (Grundy::new(sum.rules()), Minimax::new(&sum));
        assert_eq!(solver.value(&sum.start()), minimax.solve());
        let steps = sum.steps(&sum.start());
        assert!(steps.iter().all(|step| solver.value(&step.next) == minimax.value(&step.next)));
        let winning = steps.into_iter().find(|step| minimax.value(&step.next) == Ok(1));
        assert_eq!(solver.winning_move(&heaps), Ok(winning.map(|step| step.play)));
    }
}

#[test]
fn unsuitable_rules_and_huge_heaps_are_refused() {
    let (passing, control) = (Adding(vec![-1, 0]), Control::new().with_memory_limit(1 << 20));
    assert_eq!(grundy::table(&passing, 5, &control), Err(Stopped::HeapNotSmaller { heap: 0 }));
    assert_eq!(Grundy::new(&passing).of_heap(&5), Err(Stopped::Cycle));
    let table = grundy::table(&Splitting, usize::MAX, &control);
    assert!(matches!(table, Err(Stopped::MemoryLimit { .. })));
    let mut solver = Grundy::new(&Splitting).with_control(&control);
    assert!(matches!(solver.of_heap(&1_000_000_000), Err(Stopped::MemoryLimit { .. })));
    assert_eq!(solver.of_heap(&20), Ok(Nimber(0)));
}
