//! Games that are won or lost on heaps and totals.

use std::ops::Range;

use super::Io;

impl Io<'_> {
    /// Solves the problem with this `number`, and says whether it is one of these.
    pub(super) fn games_on_heaps(&mut self, number: &str) -> bool {
        match number {
            "292" => self.each_truth(|io| io.number() % 4 != 0),
            "1025" => self.each_truth(|io| io.number() % 2 == 0),
            "1510" => self.each_truth(|io| {
                let heap = io.size();
                let squares = (1..=heap.isqrt()).map(|root| root * root);
                letters(heap, squares.collect())[heap] == b'W'
            }),
            "dp_k" => self.each_word(["First", "Second"], |io| {
                let (count, heap) = (io.size(), io.size());
                letters(heap, (0..count).map(|_| io.size()).collect())[heap] == b'W'
            }),
            "1729" => self.each(|io| {
                let (heap, count) = (io.size(), io.size());
                let letters = letters(heap, (0..count).map(|_| io.size()).collect());
                String::from_utf8_lossy(&letters[1..]).into_owned()
            }),
            "1730" => self.many_heaps(|all, _, heap| all ^ heap),
            "1098" => self.many_heaps(|all, _, heap| all ^ (heap & 3)),
            "1099" => self.many_heaps(|all, index, heap| all ^ (heap * (index & 1))),
            "2208" => self.many_heaps(|all, _, heap| all | (heap & 1)),
            "2207" => {
                let values = split_values(1222, |heap| (1..heap.div_ceil(2), heap));
                self.number();
                self.each_word(["first", "second"], |io| values.get(io.size()) != Some(&0));
            }
            "294" => {
                let values = split_values(60, |run| (0..run / 2, run.saturating_sub(2)));
                self.each_truth(|io| {
                    let runs = io.string().split(|&sign| sign == b'-');
                    runs.fold(0, |xor, run| xor ^ values[run.len()]) != 0
                });
            }
            "464" => self.each_truth(|io| {
                let (largest, target) = (io.size(), io.size());
                largest * (largest + 1) / 2 >= target
                    && reaches(largest, 0, target, &mut vec![0; 1 << largest])
            }),
            _ => return false,
        }
        true
    }

    /// The first player wins unless folding the heaps, each with its index, gives 0.
    fn many_heaps(&mut self, fold: impl Fn(i64, i64, i64) -> i64) {
        self.number();
        self.each_word(["first", "second"], |io| {
            (0..io.number()).fold(0, |all, index| fold(all, index, io.number())) != 0
        });
    }
}

/// W or L for each heap up to `largest`.
fn letters(largest: usize, mut moves: Vec<usize>) -> Vec<u8> {
    moves.sort_unstable();
    let mut letters = vec![b'L'; largest + 1];
    for heap in 0..largest {
        if letters[heap] == b'L' {
            for count in moves.iter().take_while(|&count| heap + count <= largest) {
                letters[heap + count] = b'W';
            }
        }
    }
    letters
}

/// The Grundy values where a move leaves two heaps. `splits` gives the sizes that the smaller may have,
/// and the sum of both.
fn split_values(largest: usize, splits: impl Fn(usize) -> (Range<usize>, usize)) -> Vec<usize> {
    let (mut values, mut reached_from) = (vec![0; largest + 1], [usize::MAX; 256]);
    for heap in 0..=largest {
        let (smaller, sum) = splits(heap);
        smaller.for_each(|part| reached_from[values[part] ^ values[sum - part]] = heap);
        values[heap] = reached_from.iter().take_while(|&&from| from == heap).count();
    }
    values
}

/// Whether the mover wins when `needed` is left. `known` holds 1 for a won set and 2 for a lost one.
fn reaches(largest: usize, used: usize, needed: usize, known: &mut [u8]) -> bool {
    if known[used] == 0 {
        let mut unused = (1..=largest).rev().filter(|number| used >> (number - 1) & 1 == 0);
        let wins = unused.any(|number| {
            number >= needed || !reaches(largest, used | 1 << (number - 1), needed - number, known)
        });
        known[used] = if wins { 1 } else { 2 };
    }
    known[used] == 1
}
