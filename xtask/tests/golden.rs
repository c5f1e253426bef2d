//! The golden cases pass, and `verify` fails wherever it should.

use std::fs;

use contestkit::Entry;
use gamesolve::{GAMES, all_games};
use tempfile::TempDir;
use xtask::golden::verify;
use xtask::workspace;

#[test]
fn golden_cases_pass() {
    let report = verify(&workspace().join("testdata")).unwrap();
    assert!(report.faults.is_empty(), "{report}");
    let tally = |game: &Entry| report.tallies.iter().find(|it| it.game == game.about().name);
    for game in all_games().iter().filter(|game| game.signature().has_judge()) {
        assert!(tally(game).is_some_and(|it| it.cases > 0 && it.passed == it.cases), "{game:?}");
    }
    assert!(GAMES.iter().flat_map(tally).all(|tally| tally.by_minimax > 0));
}

fn faults(files: &[(&str, &str)]) -> String {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    verify(folder.path()).unwrap().faults.join("\n")
}

#[test]
fn a_mismatch_shows_both_values_for_each_solver() {
    let faults = faults(&[("stone-game/a.in", "[1]\n[1,1]"), ("stone-game/a.out", "1\n1")]);
    assert!(faults.contains("a.in, case 2: expected 1, and the fast solver gives 2"), "{faults}");
    assert!(faults.contains("a.in, case 2: expected 1, and the minimax gives 2"), "{faults}");
}

#[test]
fn nothing_goes_unchecked_in_silence() {
    let good = [("stone-game/good.in", "[1]"), ("stone-game/good.out", "\u{feff}1\r\n")];
    assert_eq!(faults(&good), "");
    assert!(faults(&[]).contains("no case was found"));
    let cases: [(&[_], _); 5] = [
        (&[("stone-game/a.in", "[1]")], "a.out"),
        (&[("stone-game/a.out", "1")], "a.in"),
        (&[("stone-game/a.in", "[1]"), ("stone-game/a.out", "1 1")], "answers in its .out 2"),
        (&[("stone-game/a.in", "[-1]"), ("stone-game/a.out", "1")], "and is -1"),
        (&[("pebbles/a.in", "[1]"), ("pebbles/a.out", "1")], "no game has this name"),
    ];
    for (files, cause) in cases {
        let faults = faults(&[&good, files].concat());
        assert!(faults.contains(cause), "{faults}");
    }
}
