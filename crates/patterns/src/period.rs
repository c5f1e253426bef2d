//! The period of a sequence.

/// A period must show this many times, and only one item in `TAIL` may come before it starts.
const REPEATS: usize = 3;
const TAIL: usize = 5;

/// How a sequence repeats up to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The distance between equal items.
    pub length: usize,
    /// The index of the first item that repeats.
    pub from: usize,
}

/// The shortest period of `items` that holds for at least their last four fifths, and shows three times.
///
/// Many sequences look periodic for a while, between two powers of two for example. A shorter stretch
/// is therefore not called a period.
pub fn period<T: PartialEq>(items: &[T]) -> Option<Period> {
    (1..=items.len() / REPEATS).find_map(|length| {
        let last_break = (0..items.len() - length).rfind(|&at| items[at] != items[at + length]);
        let from = last_break.map_or(0, |at| at + 1);
        let is_sure = from <= items.len() / TAIL && from + REPEATS * length <= items.len();
        is_sure.then_some(Period { length, from })
    })
}
