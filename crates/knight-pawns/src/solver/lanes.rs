//! The sets of low pawns, as the lanes of two vectors.
//!
//! Alice is to move in half of these sets and Bob in the other half. Each gets a vector, so that a
//! vector takes only maxima or only minima. A lane's number spells which low pawns are left, but
//! for the last one. Whether that one is left follows from whose vector it is, since it changes
//! whose turn it is.

use fearless_simd::{prelude::*, u8x64, u32x16};
use gamecore::Player;
use gamecore::combinations::Subset;

use super::width::Lane;

/// A number of moves, repeated to fill 32 bits. Those spread over a vector straight from memory,
/// where a single lane would need a shuffle as well.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance(pub(super) u32);

/// The distances from one pawn to all. With 64 entries, no member of a [`Subset`] needs a check.
pub(super) type Row = [Distance; 64];

/// The low pawns that `lane` stands for, in the vector of the sets with an odd or an even number.
pub(super) const fn set_in<L: Lane>(lane: usize, is_odd: bool) -> Subset {
    let set = Subset::from_bits(lane as u64);
    if (set.len() % 2 == 1) == is_odd { set } else { set.with(L::LOW_PAWNS - 1) }
}

/// The better of two vectors for `mover`, lane by lane, where the second is `distance` plus `rest`.
#[inline(always)]
pub(super) fn better<S: Simd, L: Lane>(
    mover: Player,
    best: L::Vector<S>,
    Distance(moves): Distance,
    rest: L::Vector<S>,
) -> L::Vector<S> {
    let total = rest + L::Vector::from_bytes(u32x16::splat(rest.token(), moves).to_bytes());
    if mover == Player::Alice { best.max(total) } else { best.min(total) }
}

/// [`Values`] in a queue, on cache lines of their own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Stored([[u8; 64]; 2]);

impl Stored {
    pub(super) const ZERO: Self = Self([[0; 64]; 2]);
}

/// One number for every set of low pawns, in the vector of the player who moves in that set.
#[derive(Clone, Copy)]
pub(super) struct Values<S: Simd, L: Lane> {
    pub(super) alice: L::Vector<S>,
    pub(super) bob: L::Vector<S>,
}

impl<S: Simd, L: Lane> Values<S, L> {
    /// What the rest that is subtracted from all becomes: 3D, the middle of their range.
    pub(super) const MIDDLE: u32 = 3 * L::REACH as u32;

    /// The values before any capture has been considered.
    #[inline(always)]
    pub(super) fn unplayed(simd: S) -> Self {
        Self::splat(simd, 0, u32::MAX)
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
    pub(super) fn load_as_rests(simd: S, Stored([alice, bob]): &Stored) -> Self {
        let (alice, bob) = (u8x64::load_array_ref(simd, alice), u8x64::load_array_ref(simd, bob));
        Self { alice: L::Vector::from_bytes(bob), bob: L::Vector::from_bytes(alice) }
    }

    #[inline(always)]
    pub(super) fn store(self, Stored([alice, bob]): &mut Stored) {
        self.alice.to_bytes().store_array(alice);
        self.bob.to_bytes().store_array(bob);
    }

    #[inline(always)]
    fn splat(simd: S, alice: u32, bob: u32) -> Self {
        let (alice, bob) = (L::wrapped(alice), L::wrapped(bob));
        Self { alice: L::Vector::splat(simd, alice), bob: L::Vector::splat(simd, bob) }
    }
}
