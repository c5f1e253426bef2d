//! Impartial games and their sums, by the Sprague–Grundy theorem.
//!
//! A game is *impartial* if both players have the same moves, and whoever cannot move loses. Its
//! position is often a *sum* of heaps: a move changes one heap, and may split it into several.
//!
//! The *Grundy value* of a heap is the smallest number that is not the value of a position one move
//! away. The value of a sum is the xor of its heaps' values, and the player to move wins exactly if
//! that is not 0. So each heap is valued by itself, and the sums never need a search.
//!
//! Write the moves of one heap as an [`Impartial`], and then:
//!
//! | use | for |
//! |---|---|
//! | [`table`] | the values of all numbered heaps up to a size, quickly |
//! | [`Grundy`] | the value of any heap or sum, and a winning move |
//! | [`Sum`] | several heaps as a [`Game`](crate::Game), with `Grundy` as its oracle |
//!
//! ```
//! use gamecore::grundy::{self, Grundy, Impartial, Nimber};
//! use gamecore::Control;
//!
//! /// Knock down one pin of a row, or two neighbours. That leaves two rows, which may be empty.
//! struct Kayles;
//!
//! impl Impartial for Kayles {
//!     type Heap = usize;
//!     /// The pins to the left of the gap, and the pins knocked down.
//!     type Move = (usize, usize);
//!     type Parts = [usize; 2];
//!
//!     fn moves(&self, &pins: &usize) -> impl Iterator<Item = (Self::Move, [usize; 2])> {
//!         (1..=pins.min(2)).flat_map(move |hit| {
//!             (0..=pins - hit).map(move |left| ((left, hit), [left, pins - hit - left]))
//!         })
//!     }
//! }
//!
//! let values = grundy::table(&Kayles, 11, &Control::new())?;
//! assert_eq!(values, [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6].map(Nimber));
//!
//! let mut solver = Grundy::new(&Kayles);
//! assert_eq!(solver.of_sum(&[5, 9])?, Nimber(0));
//! assert_eq!(solver.winning_move(&[1, 2])?.map(|found| found.heap), Some(1));
//! # Ok::<(), gamecore::Stopped>(())
//! ```

mod sum;

use std::hash::Hash;
use std::ops::BitXor;
use std::{fmt, iter};

use crate::control::Control;
use crate::kernel::{Meter, reserved};
use crate::memory::{Budget, StateMap};
use crate::stopped::Stopped;
pub use sum::{HeapMove, Heaps, Sum};

/// The rules of an impartial game, as the moves of one heap. Whoever cannot move loses.
pub trait Impartial {
    /// A part of the position that is played by itself. It is often just a size.
    type Heap: Clone + Ord + Hash;
    /// The name of a move, different for each move of one heap.
    type Move: Clone + PartialEq;
    /// The heaps that a move leaves: `[Heap; 1]` if moves never split a heap, `[Heap; 2]` if they
    /// always do, or else an `Option` or a `Vec`.
    type Parts: IntoIterator<Item = Self::Heap>;

    /// Every legal move of `heap`, with the heaps that take its place.
    fn moves(&self, heap: &Self::Heap) -> impl Iterator<Item = (Self::Move, Self::Parts)>;

    /// The Grundy value of `heap`, if a formula or an earlier solve gives it. [`Grundy`] then does not
    /// look at that heap's moves. By default no value is known.
    fn known_value(&self, _heap: &Self::Heap) -> Option<Nimber> {
        None
    }
}

/// A Grundy value: the size of the Nim heap that plays the same. Summing nimbers takes their xor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u32);

impl Nimber {
    /// Whether the player to move wins a position of this value.
    pub fn mover_wins(self) -> bool {
        self.0 != 0
    }
}

impl BitXor for Nimber {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl iter::Sum for Nimber {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self(0), Self::bitxor)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The Grundy values of the heaps from 0 to `largest`, for rules whose moves leave smaller heaps.
///
/// It fills an array from the smallest heap up, and looks at each move once.
///
/// # Errors
/// If a move leaves a heap that is not smaller, or the solve is cancelled or lacks memory.
pub fn table(
    rules: &impl Impartial<Heap = usize>,
    largest: usize,
    control: &Control,
) -> Result<Vec<Nimber>, Stopped> {
    let len = largest.saturating_add(1);
    let bytes = (len as u64).saturating_mul(size_of::<Nimber>() as u64);
    let meter = Meter::start(control, bytes, len as u64)?;
    let (mut values, mut mex) = (reserved(len)?, Mex::new());
    for heap in 0..=largest {
        let mut all_smaller = true;
        let mut value_of = |part: usize| {
            values.get(part).copied().unwrap_or_else(|| {
                all_smaller = false;
                Nimber(0)
            })
        };
        let options =
            rules.moves(&heap).map(|(_, parts)| parts.into_iter().map(&mut value_of).sum());
        let value = mex.of(options);
        if !all_smaller {
            return Err(Stopped::HeapNotSmaller { heap });
        }
        values.push(value);
        meter.advance(1)?;
    }
    Ok(values)
}

/// Finds the Grundy value of any heap, and remembers it in a hash table.
///
/// It values only the heaps that the question leads to. It is also the [`Oracle`](crate::Oracle)
/// of a [`Sum`] of the same rules.
pub struct Grundy<'a, R: Impartial> {
    rules: &'a R,
    control: Control,
    /// A heap has `None` while its parts are being valued.
    values: StateMap<R::Heap, Option<Nimber>>,
    heaps_valued: u64,
    mex: Mex,
}

impl<'a, R: Impartial> Grundy<'a, R> {
    /// A solver for `rules`.
    pub fn new(rules: &'a R) -> Self {
        let (control, values) = (Control::new(), StateMap::new());
        Self { rules, control, values, heaps_valued: 0, mex: Mex::new() }
    }

    /// Puts the solver under `control`. Progress counts heaps, and has no total.
    #[must_use]
    pub fn with_control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// The Grundy value of one heap.
    ///
    /// # Errors
    /// If the solve is cancelled or lacks memory, or if moves can lead from a heap back to itself.
    pub fn of_heap(&mut self, heap: &R::Heap) -> Result<Nimber, Stopped> {
        if let Some(value) = self.rules.known_value(heap).or_else(|| self.values.get(heap)?) {
            return Ok(value);
        }
        self.search(heap).inspect_err(|_| self.values.retain(|value| value.is_some()))
    }

    /// The Grundy value of several heaps: the xor of their values.
    ///
    /// # Errors
    /// As [`of_heap`](Self::of_heap).
    pub fn of_sum(&mut self, heaps: &[R::Heap]) -> Result<Nimber, Stopped> {
        heaps.iter().map(|heap| self.of_heap(heap)).sum()
    }

    /// The first move that leaves a sum of value 0, or `None` if the player to move loses.
    ///
    /// # Errors
    /// As [`of_heap`](Self::of_heap).
    pub fn winning_move(
        &mut self,
        heaps: &[R::Heap],
    ) -> Result<Option<HeapMove<R::Move>>, Stopped> {
        let total = self.of_sum(heaps)?;
        for (index, heap) in heaps.iter().enumerate() {
            let wanted = total ^ self.of_heap(heap)?;
            for (play, parts) in self.rules.moves(heap) {
                let values = parts.into_iter().map(|part| self.of_heap(&part));
                if values.sum::<Result<Nimber, _>>()? == wanted {
                    return Ok(Some(HeapMove { heap: index, play }));
                }
            }
        }
        Ok(None)
    }

    /// A depth-first search on a stack of our own. A heap comes off the stack twice: first to put
    /// its unknown parts on top of it, and then to be valued from them.
    fn search(&mut self, root: &R::Heap) -> Result<Nimber, Stopped> {
        let mut budget = Budget::new(&self.control, 0);
        let (mut stack, mut value) = (vec![(root.clone(), false)], Nimber(0));
        while let Some((heap, parts_are_known)) = stack.pop() {
            budget.check()?;
            if parts_are_known {
                let value_of = |part| {
                    let value = self.rules.known_value(&part).or_else(|| self.values.get(&part)?);
                    value.unwrap_or_default()
                };
                let moves = self.rules.moves(&heap);
                value = self.mex.of(moves.map(|(_, parts)| parts.into_iter().map(value_of).sum()));
                self.values.insert_within(&mut budget, heap, Some(value))?;
                budget.count(&mut self.heaps_valued)?;
            } else if self.values.get(&heap).is_none() {
                self.values.insert_within(&mut budget, heap.clone(), None)?;
                budget.push(&mut stack, (heap.clone(), true))?;
                for part in self.rules.moves(&heap).flat_map(|(_, parts)| parts) {
                    if let Some(known) = self.rules.known_value(&part) {
                        self.mex.make_room_for(known);
                        continue;
                    }
                    match self.values.get(&part) {
                        Some(Some(_)) => {}
                        Some(None) => return Err(Stopped::Cycle),
                        None => {
                            budget.hold(stack.len(), &part)?;
                            budget.push(&mut stack, (part, false))?;
                        }
                    }
                }
            }
        }
        Ok(value)
    }
}

impl<R: Impartial> fmt::Debug for Grundy<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grundy").field("heaps_valued", &self.heaps_valued).finish_non_exhaustive()
    }
}

/// Finds the *minimum excludant*: the smallest value that is missing from a list.
struct Mex {
    /// For each value, the number of the last list that held it, so that nothing needs clearing.
    /// The length is a power of two above every result so far, and so above every xor of them.
    last_seen: Vec<u64>,
    lists: u64,
}

impl Mex {
    fn new() -> Self {
        Self { last_seen: vec![0], lists: 0 }
    }

    #[inline]
    fn of(&mut self, values: impl Iterator<Item = Nimber>) -> Nimber {
        self.lists += 1;
        let (list, last_seen) = (self.lists, self.last_seen.as_mut_slice());
        values.for_each(|value| last_seen[value.0 as usize] = list);
        let missing = last_seen.iter().take_while(|&&seen| seen == list).count();
        self.make_room_for(Nimber(missing as u32));
        Nimber(missing as u32)
    }

    /// Lets later lists hold `value`.
    #[inline]
    fn make_room_for(&mut self, Nimber(value): Nimber) {
        if value as usize >= self.last_seen.len() {
            self.last_seen.resize((value as usize + 1).next_power_of_two(), 0);
        }
    }
}
