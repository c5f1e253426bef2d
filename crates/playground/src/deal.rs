//! Picks a small case that is worth playing.

use std::ops::RangeInclusive;

use contestkit::explain::Outcome;
use contestkit::gamecore::Control;
use contestkit::play::{Match, Side};
use contestkit::{Case, Entry, Options, page};

use crate::protocol::Refusal;

/// The best of this many random cases is dealt.
const TRIES: u64 = 16;

/// A case with more numbers in a list would take the page itself too long to draw.
pub(crate) const LARGEST_SIZE: usize = 2000;

/// A game of this many turns is long enough.
const GOOD_LENGTH: usize = 6;

/// The widest board that a phone of 360 pixels shows whole.
const PHONE: f32 = 348.0;

/// What makes a case worth playing, with what matters most first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// An early move decides something.
    has_choice: bool,
    is_not_lost: bool,
    fits_a_phone: bool,
    length: usize,
}

impl Merit {
    const FULL: Self =
        Self { has_choice: true, is_not_lost: true, fits_a_phone: true, length: GOOD_LENGTH };

    fn of(case: &Case, side: Side, control: &Control) -> Option<Self> {
        let mut game = Match::new(case.explainer(control).ok()?, side).ok()?;
        let fits_a_phone = page::thumbnail(&mut game, 0).is_none_or(|(_, width)| width <= PHONE);
        let (turn, length) = (game.turn()?, game.report().turns.len().min(GOOD_LENGTH));
        let best = turn.best().outcome;
        let has_choice = match best {
            Some(_) => turn.options.iter().any(|option| option.outcome != best),
            None => {
                game.report().turns.iter().take(3).any(|it| it.options.iter().any(|it| it.loss > 0))
            }
        };
        Some(Self { has_choice, is_not_lost: best != Some(Outcome::Loss), fits_a_phone, length })
    }
}

/// The options with which a browser solves `game` at once.
pub(crate) fn quick_options(game: &Entry) -> impl Iterator<Item = (&'static str, &'static str)> {
    game.about().quick_options.iter().copied()
}

/// A small case in which the user on `side` has something to think about. A game without a judge
/// begins at its start.
pub(crate) fn deal(
    game: &Entry,
    options: &Options,
    seed: u64,
    side: Side,
    control: &Control,
) -> Result<Case, Refusal> {
    if !game.signature().has_judge() {
        return Ok(game.read("", options)?.cases.swap_remove(0));
    }
    // A case of numbers alone is much the same at one size, so its size varies.
    let (largest, _) = game.about().small_case;
    let varies = !game.signature().has_lists();
    let draw = |attempt| {
        let smaller = ((seed + attempt) % (largest as u64 / 3 + 1)) as usize;
        let size = Some(largest - smaller).filter(|size| varies && game.sizes().contains(size));
        game.random_case(seed * TRIES + attempt, size, options)
    };
    let first = draw(0)?;
    let mut best = (Merit::of(&first, side, control), first);
    for case in (1..TRIES).flat_map(draw) {
        if best.0 == Some(Merit::FULL) {
            break;
        }
        let merit = Merit::of(&case, side, control);
        if merit > best.0 {
            best = (merit, case);
        }
    }
    Ok(best.1)
}

/// A random case of this `size`, if the judge sets such and one can be played. The last tries have fixed
/// seeds, so a size that works for the seed 0 works for all.
pub(crate) fn of_size(game: &Entry, options: &Options, seed: u64, size: usize) -> Option<Case> {
    let is_offered = game.signature().sizes().contains(&size) && size <= LARGEST_SIZE;
    let seeds = (seed * TRIES..).take(TRIES as usize).chain(0..TRIES).filter(|_| is_offered);
    seeds.flat_map(|seed| game.random_case(seed, Some(size), options)).find(Case::is_playable)
}

/// The sizes for which [`of_size`] has a case.
pub(crate) fn playable_sizes(game: &Entry, options: &Options) -> RangeInclusive<usize> {
    let (least, most) = game.signature().sizes().into_inner();
    let works = |&size: &usize| of_size(game, options, 0, size).is_some();
    least..=(least..=most).take_while(works).last().unwrap_or(least)
}
