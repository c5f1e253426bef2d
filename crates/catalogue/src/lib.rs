#![doc = include_str!("../README.md")]

mod boards;
mod common;
mod graphs;
mod impartial;
mod points;
mod totals;

use contestkit::Entry;
use contestkit::contest::HeapGame;

/// Every game of the catalogue, grouped by topic.
pub static GAMES: &[Entry] = &[
    Entry::of::<points::ends::Ends>(),
    points::ends::STONE_GAME.entry(),
    points::ends::REMOVAL_GAME.entry(),
    points::ends::DEQUE.entry(),
    Entry::of::<points::score_the_rest::ScoreTheRest>(),
    Entry::of::<points::keep_the_lighter::KeepTheLighter>(),
    Entry::of::<points::guess_the_number::GuessTheNumber>(),
    Entry::of::<points::take_up_to_three::TakeUpToThree>(),
    Entry::of::<points::merge_from_left::MergeFromLeft>(),
    Entry::of::<points::valued_differently::ValuedDifferently>(),
    Entry::of::<HeapGame<impartial::subtraction::Subtraction>>(),
    impartial::subtraction::SQUARES.entry(),
    impartial::subtraction::STICK_GAME.entry(),
    impartial::subtraction::STONES.entry(),
    Entry::of::<HeapGame<impartial::divisors::Divisors>>(),
    Entry::of::<impartial::one_from_each::OneFromEach>(),
    Entry::of::<HeapGame<impartial::nim::Nim>>(),
    impartial::subtraction::SEVERAL_HEAPS.entry(),
    Entry::of::<impartial::staircase::Staircase>(),
    Entry::of::<HeapGame<impartial::unequal_split::UnequalSplit>>(),
    Entry::of::<impartial::flip::Flip>(),
    Entry::of::<totals::reach_the_total::ReachTheTotal>(),
    Entry::of::<totals::avoid_threes::AvoidThrees>(),
    Entry::of::<graphs::sliding_puzzle::SlidingPuzzle>(),
    Entry::of::<graphs::cat_and_mouse::CatAndMouse>(),
    Entry::of::<graphs::race_for_food::RaceForFood>(),
    Entry::of::<boards::connect_four::ConnectFour>(),
    Entry::of::<boards::kalah::Kalah>(),
    Entry::of::<boards::tic_tac_toe::TicTacToe>(),
];
