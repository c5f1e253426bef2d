//! What the product teaches is true: the reasons, the tables, and the moves of large cases.

mod large;
mod reasons;

use contestkit::Entry;

fn problems() -> impl Iterator<Item = &'static Entry> {
    gamesolve::all_games().iter().filter(|game| game.signature().has_judge())
}

fn problem(name: &str) -> &'static Entry {
    problems().find(|game| game.about().is_called(name)).unwrap()
}
