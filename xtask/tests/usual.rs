//! The catalogue's methods and the benchmark's baselines were written apart, so each checks the other.

use contestkit::gamecore::Control;
use contestkit::generate::{Recipe, Series};
use itertools::Itertools;
use xtask::usual;

#[test]
fn the_catalogue_and_its_baselines_agree() {
    for game in usual::problems() {
        let (signature, about) = (game.signature(), game.about());
        let mut recipe = Recipe::new(3, 40);
        // Can I Win takes twice as long for each further number.
        recipe.max_size =
            Some(if about.number == "464" { 12 } else { 120.min(*signature.sizes().end()) });
        recipe.max_value = (about.number == "1729").then_some(5000);
        let series = Series::new(game, recipe).unwrap();
        let cases = (0..40).map(|index| series.case(index).unwrap()).collect_vec();
        let input = signature
            .input(signature.format(), &cases.iter().map(ToString::to_string).collect_vec());
        let ours = cases.iter().map(|case| case.solve(&Control::new()).unwrap()).collect_vec();
        let theirs = usual::answers(about.number, input.as_bytes()).unwrap();
        assert_eq!(theirs.lines().collect_vec(), ours, "{}", about.name);
    }
}
