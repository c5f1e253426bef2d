//! What the product teaches is true: the reasons, the tables, and the moves of large cases.

mod large;
mod reasons;
mod searched;

use contestkit::gamecore::Control;
use contestkit::generate::{Recipe, Series};
use contestkit::{Case, Entry};

fn problems() -> impl Iterator<Item = &'static Entry> {
    gamesolve::all_games().iter().filter(|game| game.signature().has_judge())
}

fn problem(name: &str) -> &'static Entry {
    problems().find(|game| game.about().is_called(name)).unwrap()
}

fn largest_case(name: &str, seed: u64) -> Case {
    let (game, mut recipe) = (problem(name), Recipe::new(seed, 1));
    recipe.size = Some(*game.signature().sizes().end());
    Series::new(game, recipe).unwrap().case(0).unwrap()
}

/// The name of the first move, and the numbers in it.
fn first_move(case: &Case) -> (String, Vec<usize>) {
    let name = match case.is_playable() {
        true => {
            case.explainer(&Control::new())
                .unwrap()
                .report(&[])
                .unwrap()
                .turns
                .swap_remove(0)
                .played
                .name
        }
        false => case.sketch(&Control::new()).unwrap().unwrap().turns.swap_remove(0).play,
    };
    let numbers = name.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
    (name, numbers)
}
