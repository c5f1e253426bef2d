//! The sets of low pawns, as the lanes of two vectors.
//!
//! Alice is to move in half of these sets and Bob in the other half. Each gets a vector, so that a
//! vector takes only maxima or only minima. A lane's number spells which low pawns are left, but
//! for the last one. Whether that one is left follows from whose vector it is, since it changes
//! whose turn it is.

use fearless_simd::prelude::*;
use fearless_simd::{SimdIntElement, u8x32, u16x32, u32x8, u32x16};
use gamecore::Player;
use gamecore::combinations::Subset;

use crate::rules::Rules;

/// The lanes of a vector. More would call for more low pawns, whose lanes are idle half the time:
/// with 64 lanes, a sweep on AVX2 is some percent slower.
pub(super) const LANES: usize = 32;

/// The number in one lane: a byte where the distances allow it, and two bytes otherwise. Sums
/// and differences of vectors wrap around.
pub(super) trait Lane: SimdIntElement + Into<u32> + Send + Sync {
    const MAX: u32;

    /// The D of the [solver's page](super): the longest distance of which seven fit in a lane.
    const REACH: u32 = Self::MAX / 7;

    type Vector<S: Simd>: SimdInt<S, Element = Self, Array = [Self; LANES]>;

    /// As many of the lowest bits of `value` as fit.
    fn wrapped(value: u32) -> Self;

    /// A vector that is these 32 `bits` over and over.
    fn repeated<S: Simd>(simd: S, bits: u32) -> Self::Vector<S>;
}

macro_rules! impl_lane {
    ($lane:ty, $vector:ident, $words:ident) => {
        impl Lane for $lane {
            const MAX: u32 = <$lane>::MAX as u32;
            type Vector<S: Simd> = $vector<S>;

            #[inline(always)]
            fn wrapped(value: u32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn repeated<S: Simd>(simd: S, bits: u32) -> $vector<S> {
                $words::splat(simd, bits).bitcast()
            }
        }
    };
}
impl_lane!(u8, u8x32, u32x8);
impl_lane!(u16, u16x32, u32x16);

const _: () = assert!(Rules::MAX_DISTANCE <= u16::REACH);

/// Whether bytes are exact when no two pawns are more than `longest` moves apart.
pub(super) fn fits_bytes(longest: u16) -> bool {
    u32::from(longest) <= u8::REACH
}

/// Each set of this many pawns has a lane in one of two vectors.
pub(super) const LOW_PAWNS: usize = (2 * LANES).ilog2() as usize;

/// A number of moves, repeated to fill 32 bits. Those spread over a vector straight from memory,
/// where a single lane would need a shuffle as well.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance(u32);

impl Distance {
    pub(super) fn new<L: Lane>(moves: u16) -> Self {
        assert!(u32::from(moves) <= L::REACH, "{moves} moves are too many for these lanes");
        let one_in_each_lane = u32::MAX / L::MAX;
        Self(u32::from(moves) * one_in_each_lane)
    }
}

/// The distances from one pawn to all. With 64 entries, no member of a [`Subset`] needs a check.
pub(super) type Row = [Distance; 64];

/// The low pawns that `lane` stands for, in the vector of the sets with an odd or an even number.
pub(super) const fn set_in(lane: usize, is_odd: bool) -> Subset {
    let set = Subset::from_bits(lane as u64);
    if (set.len() % 2 == 1) == is_odd { set } else { set.with(LOW_PAWNS - 1) }
}

/// In each lane, what `mover` prefers of the `best` so far and a capture with this `rest`.
#[inline(always)]
pub(super) fn better<S: Simd, L: Lane>(
    mover: Player,
    best: L::Vector<S>,
    Distance(moves): Distance,
    rest: L::Vector<S>,
) -> L::Vector<S> {
    let total = rest + L::repeated(rest.token(), moves);
    if mover == Player::Alice { best.max(total) } else { best.min(total) }
}

/// [`Values`] in a queue, on cache lines of their own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Stored<L>([[L; LANES]; 2]);

impl<L: Lane> Stored<L> {
    pub(super) fn zero() -> Self {
        Self([[L::default(); LANES]; 2])
    }
}

/// One number for every set of low pawns, in the vector of the player who moves in that set.
#[derive(Clone, Copy)]
pub(super) struct Values<S: Simd, L: Lane> {
    pub(super) alice: L::Vector<S>,
    pub(super) bob: L::Vector<S>,
}

impl<S: Simd, L: Lane> Values<S, L> {
    /// What the rest that is subtracted from all becomes: 3D, the middle of their range.
    pub(super) const MIDDLE: u32 = 3 * L::REACH;

    /// The values before any capture has been considered.
    #[inline(always)]
    pub(super) fn unplayed(simd: S) -> Self {
        Self::splat(simd, 0, L::MAX)
    }

    /// The rest of a pawn that is not there. It is at the mover's bad end of the range, so the
    /// capture whose rest is [`MIDDLE`](Self::MIDDLE) beats it by at least 2D.
    #[inline(always)]
    pub(super) fn never(simd: S) -> Self {
        Self::splat(simd, 0, 2 * Self::MIDDLE)
    }

    /// What to subtract from all rests of a set, so that this one becomes the middle.
    #[inline(always)]
    pub(super) fn origin(self) -> Self {
        self.minus(Self::splat(self.alice.token(), Self::MIDDLE, Self::MIDDLE))
    }

    /// Lets the mover of every set choose a capture at `distance` that leads to `rest`.
    #[inline(always)]
    pub(super) fn consider(&mut self, distance: Distance, rest: Self) {
        self.alice = better::<S, L>(Player::Alice, self.alice, distance, rest.alice);
        self.bob = better::<S, L>(Player::Bob, self.bob, distance, rest.bob);
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { alice: self.alice + other.alice, bob: self.bob + other.bob }
    }

    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        Self { alice: self.alice - other.alice, bob: self.bob - other.bob }
    }

    #[inline(always)]
    pub(super) fn of(&self, player: Player) -> L::Vector<S> {
        if player == Player::Alice { self.alice } else { self.bob }
    }

    /// The values in which `player` has `own`, and the opponent has `other`.
    #[inline(always)]
    pub(super) fn with(player: Player, own: L::Vector<S>, other: L::Vector<S>) -> Self {
        let (alice, bob) = if player == Player::Alice { (own, other) } else { (other, own) };
        Self { alice, bob }
    }

    /// Reads values as the rests of an outer pawn. The reader's sets have that pawn as well, so the
    /// lanes stay, and the two vectors change hands.
    #[inline(always)]
    pub(super) fn load_as_rests(simd: S, Stored([alice, bob]): &Stored<L>) -> Self {
        Self {
            alice: L::Vector::load_array_ref(simd, bob),
            bob: L::Vector::load_array_ref(simd, alice),
        }
    }

    #[inline(always)]
    pub(super) fn store(self, Stored([alice, bob]): &mut Stored<L>) {
        self.alice.store_array(alice);
        self.bob.store_array(bob);
    }

    #[inline(always)]
    fn splat(simd: S, alice: u32, bob: u32) -> Self {
        let (alice, bob) = (L::wrapped(alice), L::wrapped(bob));
        Self { alice: L::Vector::splat(simd, alice), bob: L::Vector::splat(simd, bob) }
    }
}
