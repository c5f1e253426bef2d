//! The captures of low pawns, which lead from one lane of a step to another.
//!
//! With three low pawns a, b and c, and Alice to move when none of them is left, the lanes would be:
//!
//! ```text
//!   lane     0      1      2      3
//!   Alice    none   a c    b c    a b       the even sets
//!   Bob      c      a      b      a b c     the odd sets
//! ```
//!
//! Every capture leads to the other vector. Capturing a goes one lane down and capturing b two, so
//! one shift of a whole vector lines up a pawn's rests with the sets that read them. Capturing the
//! last low pawn, c, stays in its lane.
//!
//! At first only the set "none" has its final values, because it has no low pawn to capture. Round 1
//! computes Bob's vector from Alice's, after which the sets with one pawn are final. Round 2
//! computes Alice's from Bob's, which finishes the sets with two. Each round works on all lanes, and
//! what it writes for larger sets is nonsense that a later round replaces. The set of all low pawns
//! needs no round, as the knight cannot stand on a low pawn's square while all of them are left.

use fearless_simd::prelude::*;
use gamecore::Player;

use super::lanes::{LANES, LOW_PAWNS, Lane, Row, Values, better, set_in};

/// Something for each low pawn.
pub(super) type ByPawn<T> = [T; LOW_PAWNS];

/// What the rounds of one step start from. All values are counted from `origin`.
pub(super) struct Rounds<'a, S: Simd, L: Lane> {
    /// The values on each low pawn's square if only outer pawns could be captured.
    pub(super) outer_only: &'a ByPawn<Values<S, L>>,
    pub(super) distances: &'a ByPawn<Row>,
    pub(super) origin: Values<S, L>,
}

impl<S: Simd, L: Lane> Rounds<'_, S, L> {
    /// The rests of each low pawn. `even` is who moves when an even number of low pawns is left.
    #[inline(always)]
    pub(super) fn rests(&self, even: Player) -> ByPawn<Values<S, L>> {
        // Each arm is compiled for its own player, so that the rounds have no branches.
        match even {
            Player::Alice => self.alternate(Player::Alice),
            Player::Bob => self.alternate(Player::Bob),
        }
    }

    /// Plays the five rounds, for the two players in turn.
    #[inline(always)]
    fn alternate(&self, even: Player) -> ByPawn<Values<S, L>> {
        let odd = even.opponent();
        // These are the rests of the sets with an odd number of low pawns, and with an even number.
        let mut of_odd = self.hand_over(self.start(even), odd, true);
        for _ in 0..(LOW_PAWNS - 1) / 2 {
            let of_even = self.hand_over(self.round(odd, &of_odd), even, false);
            of_odd = self.hand_over(self.round(even, &of_even), odd, true);
        }
        let of_even = self.hand_over(self.round(odd, &of_odd), even, false);

        let mut rests = *self.outer_only;
        for pawn in 0..LOW_PAWNS {
            rests[pawn] = Values::with(even, of_even[pawn], of_odd[pawn]);
        }
        rests
    }

    /// The values of `mover`'s sets on each low pawn's square, before any round.
    #[inline(always)]
    fn start(&self, mover: Player) -> ByPawn<L::Vector<S>> {
        let mut values = [self.origin.alice; LOW_PAWNS];
        for (value, outer_only) in values.iter_mut().zip(self.outer_only) {
            *value = outer_only.of(mover);
        }
        values
    }

    /// The values of `mover`'s sets on each low pawn's square, given the `rests` of those sets.
    #[inline(always)]
    fn round(&self, mover: Player, rests: &ByPawn<L::Vector<S>>) -> ByPawn<L::Vector<S>> {
        let mut values = self.start(mover);
        for (from, best) in values.iter_mut().enumerate() {
            for (to, &rest) in rests.iter().enumerate() {
                if to != from {
                    *best = better::<S, L>(mover, *best, self.distances[from][to], rest);
                }
            }
        }
        values
    }

    /// Turns each V(S, j) into the rest of j in the set S + j, where `reader` moves.
    ///
    /// The two sets count from different origins. Sets without j get a rest that is never picked.
    #[inline(always)]
    fn hand_over(
        &self,
        mut values: ByPawn<L::Vector<S>>,
        reader: Player,
        reader_is_odd: bool,
    ) -> ByPawn<L::Vector<S>> {
        let simd = self.origin.alice.token();
        let never = Values::<S, L>::never(simd).of(reader);
        let holders =
            if reader_is_odd { const { holders(true) } } else { const { holders(false) } };
        for (pawn, value) in values.iter_mut().enumerate() {
            let shifted = lanes_up::<S, L>(*value + self.origin.of(reader.opponent()), pawn);
            let has_pawn = <L::Vector<S> as SimdBase<S>>::Mask::from_bitmask(simd, holders[pawn]);
            *value = has_pawn.select(shifted - self.origin.of(reader), never);
        }
        values
    }
}

/// Moves the number of each set without `pawn` to the lane of the same set with it.
#[inline(always)]
fn lanes_up<S: Simd, L: Lane>(vector: L::Vector<S>, pawn: usize) -> L::Vector<S> {
    match pawn {
        0 => vector.rotate_elements_right::<1>(),
        1 => vector.rotate_elements_right::<2>(),
        2 => vector.rotate_elements_right::<4>(),
        3 => vector.rotate_elements_right::<8>(),
        4 => vector.rotate_elements_right::<16>(),
        _ => vector,
    }
}

/// For each low pawn, a bit for each lane whose set has it, among the odd or the even sets.
const fn holders(is_odd: bool) -> ByPawn<u64> {
    let mut masks = [0; LOW_PAWNS];
    let mut index = 0;
    while index < LANES * LOW_PAWNS {
        let (lane, pawn) = (index / LOW_PAWNS, index % LOW_PAWNS);
        masks[pawn] |= (set_in(lane, is_odd).contains(pawn) as u64) << lane;
        index += 1;
    }
    masks
}
