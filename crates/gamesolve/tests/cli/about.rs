use std::fs;

use crate::{gamesolve, inputs, printed, refused, workspace};

#[test]
fn every_game_has_three_steps_and_the_first_two_spoil_nothing() {
    for about in gamesolve::all_games().iter().map(|game| game.about()) {
        let method = about.method.expect(about.name);
        let shown = ["", " --hint", " --method"].map(|flag| {
            let text = printed(gamesolve(&format!("about {}{flag}", about.name)));
            [about.rules, "Input:", method.hint, method.insight, method.why]
                .map(|it| text.contains(it))
        });
        let expected = [
            [true, true, false, false, false],
            [true, true, true, false, false],
            [true, true, false, true, true],
        ];
        assert_eq!(shown, expected, "{}", about.name);
    }
}

/// The golden files hold the statements' own answers.
#[test]
fn the_example_has_the_answer_of_the_solver_and_of_the_statement() {
    for game in gamesolve::all_games().iter().filter(|game| game.signature().has_judge()) {
        let name = game.about().name;
        let text = printed(gamesolve("about").arg(name));
        let between = |from, to| {
            let part = text.split_once(from).unwrap().1.split_once(to).unwrap().0;
            part.trim().replace("\n    ", "\n") + "\n"
        };
        let (example, answer) =
            (between("Example:", "Its answer:"), between("Its answer:", "Limits:"));
        assert_eq!(printed(gamesolve("solve").arg(name).stdin(&example)), answer);
        let files = inputs(&workspace().join("testdata").join(name));
        let first =
            files.iter().find(|it| it.file_name().unwrap().to_string_lossy().contains("ample"));
        assert!(
            fs::read_to_string(first.unwrap().with_extension("out")).unwrap().starts_with(&answer),
            "{name}"
        );
    }
}

#[test]
fn the_limits_are_the_judges_and_a_rules_file_has_no_method() {
    assert!(printed(gamesolve("about dp_l")).contains("Limits: 2 s and 1024 MB"));
    let file = workspace().join("crates/rulesfile/examples/halves.py");
    assert!(printed(gamesolve("about").arg(&file)).contains("Input: n: 1..1e18"));
    refused(gamesolve("about --method").arg(file), "states no method");
}
