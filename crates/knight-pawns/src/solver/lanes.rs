//! The 64 sets of the six low pawns, as the lanes of two vectors.
//!
//! Alice is to move in half of these sets and Bob in the other half, so each gets a vector, and a
//! vector is all maxima or all minima. A lane's number spells which of the first five pawns are
//! left; whose vector it is then tells whether the sixth is. Every capture leads to the other
//! player's vector:
//!
//! ```text
//! capturing an outer pawn or the sixth    stays in lane i
//! capturing low pawn j < 5                goes from lane i to lane i − 2ʲ, which is a shift
//! ```
//!
//! Lanes thus depend on each other, but only on sets with one low pawn less. Each round of
//! [`settle`] therefore finishes the sets of one size, and five rounds finish all.

use fearless_simd::{i16x32, prelude::*, u32x16};
use gamecore::{Player, Value};

pub(super) const LOW_PAWNS: usize = 6;
const LANES: usize = 32;

/// Larger than any value, with room for two distances on top.
const NEVER: i16 = 30_000;

/// A number of knight moves, held twice over: 32 bits fill a vector straight from memory, where 16
/// need a shuffle.
#[derive(Clone, Copy)]
pub(super) struct Distance(u32);

impl Distance {
    pub(super) fn new(moves: u16) -> Self {
        Self(u32::from(moves) * 0x1_0001)
    }

    #[inline(always)]
    fn plus<S: Simd>(self, rest: i16x32<S>) -> i16x32<S> {
        rest + u32x16::splat(rest.simd, self.0).bitcast::<i16x32<S>>()
    }
}

type LowDistances = [[Distance; LOW_PAWNS]; LOW_PAWNS];

pub(super) fn low_distances(rows: &[[Distance; 64]]) -> LowDistances {
    std::array::from_fn(|from| std::array::from_fn(|to| rows[from][to]))
}

/// [`Values`] in memory, on cache lines of their own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Stored([[i16; LANES]; 2]);

impl Stored {
    pub(super) const ZERO: Self = Self([[0; LANES]; 2]);
}

/// V(S, p) for one square p, one set of outer pawns and every set of low pawns.
#[derive(Clone, Copy)]
pub(super) struct Values<S: Simd> {
    alice: i16x32<S>,
    bob: i16x32<S>,
}

impl<S: Simd> Values<S> {
    /// The values before any capture has been considered.
    #[inline(always)]
    pub(super) fn unplayed(simd: S) -> Self {
        Self { alice: i16x32::splat(simd, 0), bob: i16x32::splat(simd, NEVER) }
    }

    /// Gives the set without pawns, in which `mover` is to move, its value of 0.
    #[inline(always)]
    pub(super) fn end_game(&mut self, mover: Player) {
        if mover == Player::Bob {
            self.bob = self.bob.shift_elements_right::<1>(0);
        }
    }

    /// Lets the mover of every set choose a capture at `distance` that leads to `rest`.
    #[inline(always)]
    pub(super) fn consider(&mut self, distance: Distance, rest: Self) {
        self.alice = self.alice.max(distance.plus(rest.bob));
        self.bob = self.bob.min(distance.plus(rest.alice));
    }

    /// Of the rests of a capture, the one for when all `pawns` were left and `mover` made it.
    pub(super) fn after_first(&self, pawns: usize, mover: Player) -> Value {
        let lane = (1 << pawns.min(LOW_PAWNS - 1)) - 1;
        self.of(mover.opponent())[lane].into()
    }

    #[inline(always)]
    pub(super) fn load(simd: S, Stored([alice, bob]): &Stored) -> Self {
        Self { alice: i16x32::load_array_ref(simd, alice), bob: i16x32::load_array_ref(simd, bob) }
    }

    #[inline(always)]
    pub(super) fn store(self, Stored([alice, bob]): &mut Stored) {
        self.alice.store_array(alice);
        self.bob.store_array(bob);
    }

    #[inline(always)]
    fn of(&self, player: Player) -> i16x32<S> {
        match player {
            Player::Alice => self.alice,
            Player::Bob => self.bob,
        }
    }
}

/// One vector for each low pawn.
type ByPawn<S> = [i16x32<S>; LOW_PAWNS];

/// For each low pawn j, the rest of the game after its capture, in the lanes of the sets with j.
///
/// `at_low` holds the values on each low pawn's square if only outer pawns could be captured, and
/// `even` is who moves with an even number of low pawns left.
#[inline(always)]
pub(super) fn settle<S: Simd>(
    at_low: &[Values<S>; LOW_PAWNS],
    distances: &LowDistances,
    even: Player,
) -> [Values<S>; LOW_PAWNS] {
    // Each arm is compiled for its own player, so that the rounds have no branches.
    let (alice, bob) = match even {
        Player::Alice => rounds(at_low, distances, Player::Alice),
        Player::Bob => {
            let (bob, alice) = rounds(at_low, distances, Player::Bob);
            (alice, bob)
        }
    };
    let mut rests = *at_low;
    for (pawn, rest) in rests.iter_mut().enumerate() {
        *rest = Values { alice: alice[pawn], bob: bob[pawn] };
    }
    rests
}

/// The rests in which an even number of low pawns is left, and those with an odd number.
#[inline(always)]
fn rounds<S: Simd>(
    at_low: &[Values<S>; LOW_PAWNS],
    distances: &LowDistances,
    even: Player,
) -> (ByPawn<S>, ByPawn<S>) {
    let odd = even.opponent();
    let mut none_left = [at_low[0].alice; LOW_PAWNS];
    for (values, start) in none_left.iter_mut().zip(at_low) {
        *values = start.of(even);
    }
    let mut even_rests = as_rests(none_left, even, true);
    for _ in 0..2 {
        let odd_rests = as_rests(round(at_low, distances, &even_rests, odd), odd, false);
        even_rests = as_rests(round(at_low, distances, &odd_rests, even), even, true);
    }
    (even_rests, as_rests(round(at_low, distances, &even_rests, odd), odd, false))
}

/// The values of `mover`'s sets on each low pawn's square, given the opponent's `rests`.
#[inline(always)]
fn round<S: Simd>(
    at_low: &[Values<S>; LOW_PAWNS],
    distances: &LowDistances,
    rests: &ByPawn<S>,
    mover: Player,
) -> ByPawn<S> {
    let mut values = *rests;
    for (from, best) in values.iter_mut().enumerate() {
        *best = at_low[from].of(mover);
        for (to, &rest) in rests.iter().enumerate() {
            if to != from {
                let total = distances[from][to].plus(rest);
                *best = if mover == Player::Alice { best.max(total) } else { best.min(total) };
            }
        }
    }
    values
}

/// Moves each V(S, j) of `owner` to the lane of S + j, where the opponent's capture of j reads it.
/// Lanes of sets without j get a value that the opponent never picks.
#[inline(always)]
fn as_rests<S: Simd>(values: ByPawn<S>, owner: Player, is_even: bool) -> ByPawn<S> {
    let simd = values[0].simd;
    let mut rests = [
        values[0].shift_elements_right::<1>(0),
        values[1].shift_elements_right::<2>(0),
        values[2].shift_elements_right::<4>(0),
        values[3].shift_elements_right::<8>(0),
        values[4].shift_elements_right::<16>(0),
        values[5],
    ];
    let never = i16x32::splat(simd, if owner == Player::Alice { NEVER } else { -NEVER });
    let holders = if is_even { &const { holders(1) } } else { &const { holders(0) } };
    for (rest, holders) in rests.iter_mut().zip(holders) {
        let holders = i16x32::load_array_ref(simd, holders);
        *rest = (*rest & holders) | (never & !holders);
    }
    rests
}

/// For each low pawn, all ones in the lanes that have it, of the sets whose size has this `parity`.
const fn holders(parity: usize) -> [[i16; LANES]; LOW_PAWNS] {
    let mut masks = [[0; LANES]; LOW_PAWNS];
    let mut index = 0;
    while index < LOW_PAWNS * LANES {
        let (pawn, lane) = (index / LANES, index % LANES);
        let set = lane + LANES * ((lane.count_ones() as usize + parity) % 2);
        masks[pawn][lane] = -((set >> pawn & 1) as i16);
        index += 1;
    }
    masks
}
