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
