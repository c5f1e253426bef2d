use std::collections::HashSet;
use std::fs;

use tempfile::TempDir;

use crate::{GAMES, gamesolve, inputs, printed, refused};

#[test]
fn both_formats_are_the_same_cases_within_the_judges_limits() {
    for game in GAMES {
        let answers = ["leetcode", "plain"].map(|format| {
            let cases = printed(gamesolve(&format!("gen {game} --count 60 --format {format}")));
            printed(gamesolve(&format!("solve {game} --strict")).stdin(cases))
        });
        assert_eq!((answers[0].lines().count(), &answers[0]), (60, &answers[1]));
    }
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}

#[test]
fn hard_cases_come_only_when_asked_for_and_are_within_the_judges_limits() {
    for game in GAMES {
        let has_hard = |option: &str| {
            let folder = TempDir::new().unwrap();
            printed(
                gamesolve(&format!("gen {game} --count 40 --size 4 {option}")).arg(folder.path()),
            );
            inputs(folder.path()).iter().any(|name| name.to_string_lossy().contains("top-answer"))
        };
        assert_eq!([has_hard("--out"), has_hard("--hard --out")], [false, true]);
        let cases = printed(gamesolve(&format!("gen {game} --count 40 --hard")));
        assert_eq!(
            printed(gamesolve(&format!("solve {game} --strict")).stdin(cases)).lines().count(),
            40
        );
    }
}

/// One capture takes at most 34 moves, so past 255 + 34 even what follows the first needs two bytes.
#[test]
fn the_knights_top_answers_outgrow_a_byte_after_the_first_turn() {
    let cases = printed(gamesolve("gen 3283 --family top-answer --size 15 --count 3"));
    let answers = printed(gamesolve("solve 3283").stdin(cases));
    assert!(numbers(&answers).min() > Some(255 + 34), "{answers}");
}

#[test]
fn no_number_passes_the_largest_that_is_wanted() {
    for (game, size) in GAMES.iter().flat_map(|game| [1, 2, 3, 5].map(|size| (game, size))) {
        let command = format!("gen {game} --hard --count 26 --size {size} --max-value 5");
        assert_eq!(numbers(&printed(gamesolve(&command))).max(), Some(5), "{command}");
    }
    refused(gamesolve("gen 3283 --size 4 --max-value 1"), "2x2 squares have no room");
}

#[test]
fn the_knights_cases_fill_the_board_that_is_given() {
    for (board, last) in [("3x3", 2), ("4x5", 4), ("8x8", 7), ("3x120", 119)] {
        let cases = printed(gamesolve(&format!("gen 3283 --hard --count 36 --board {board}")));
        assert_eq!(numbers(&cases).max(), Some(last));
        let answers = printed(gamesolve(&format!("solve 3283 --board {board}")).stdin(cases));
        assert_eq!(answers.lines().count(), 36);
    }
}

#[test]
fn a_size_holds_for_every_case() {
    for size in [1, 2, 3, 4, 150] {
        let cases =
            printed(gamesolve(&format!("gen 1140 --count 20 --format plain --size {size}")));
        assert!(cases.lines().step_by(3).all(|count| count == size.to_string()));
        assert_eq!(printed(gamesolve("solve 1140").stdin(cases)).lines().count(), 20);
    }
    for size in [1, 7, 8, 36] {
        let cases = printed(gamesolve(&format!("gen 3283 --count 16 --size {size}")));
        assert!(
            cases.lines().skip(2).step_by(3).all(|pawns| pawns.matches('[').count() == size + 1)
        );
    }
    refused(gamesolve("gen 1140 --family few --size 4"), "no case of size 4");
    refused(gamesolve("gen 1140 --family corners"), "random, few, equal");
    refused(gamesolve("gen 3283 --size 0"), "1 to 36");
}

#[test]
fn neighbouring_seeds_share_no_case() {
    let cases = (1..=3).map(|seed| {
        printed(gamesolve(&format!("gen 1140 --size 9 --family random --seed {seed}")))
    });
    assert_eq!(cases.collect::<String>().lines().collect::<HashSet<_>>().len(), 30);
}

#[test]
fn a_folder_gets_pairs_and_keeps_what_it_has() {
    let folder = TempDir::new().unwrap();
    let generate = || gamesolve("gen stone-game --count 7 --out").arg(folder.path());
    assert_eq!(printed(generate()), "");
    let written = inputs(folder.path());
    assert_eq!(written.len(), 7);
    for input in &written {
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(printed(gamesolve("solve stone-game").arg(input)), answer);
    }

    fs::remove_file(&written[0]).unwrap();
    fs::remove_file(written[0].with_extension("out")).unwrap();
    fs::write(&written[6], "mine").unwrap();
    refused(generate(), "--force");
    assert!(!written[0].exists() && fs::read_to_string(&written[6]).unwrap() == "mine");
    printed(generate().arg("--force"));
    assert_ne!(fs::read_to_string(&written[6]).unwrap(), "mine");
}
