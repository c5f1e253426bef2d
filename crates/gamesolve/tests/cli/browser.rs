//! The replay pages in headless Chromium, at the judges' limits and a phone's width.

use std::path::Path;
use std::{env, fs};

use itertools::Itertools;
use serde_json::{Value, json};
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{GAMES, gamesolve, printed, workspace};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --dump-dom";

/// What `browser.js` saw in `page`. The variable `CHROMIUM` may name the browser.
fn step_through(page: &Path) -> Value {
    let script = format!("<script>{}</script></body>", include_str!("browser.js"));
    fs::write(page, fs::read_to_string(page).unwrap().replace("</body>", &script)).unwrap();
    let profile = TempDir::new().unwrap();
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let browser = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args(FLAGS.split(' ').chain(is_root.then_some("--no-sandbox")))
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(page);
    let dom = String::from_utf8(browser.assert().success().get_output().stdout.clone()).unwrap();
    let title = dom.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    serde_json::from_str(title.unwrap().0).expect("the script ran to its end")
}

#[test]
#[ignore = "needs chromium"]
fn every_step_shows_its_own_turn() {
    let folder = TempDir::new().unwrap();
    for game in GAMES {
        let (case, page) =
            (workspace().join("testdata").join(game), folder.path().join("page.html"));
        let explain = gamesolve("explain --json --html").arg(&page).arg(game);
        let report: Value =
            serde_json::from_str(&printed(explain.arg(case.join("limit-random.in")))).unwrap();
        let (line, seen) = (report["line"].as_array().unwrap(), step_through(&page));
        let (steps, end) = (seen["steps"].as_array().unwrap(), line.len());
        assert_eq!(steps.len(), end + 1);

        for (number, turn, shown) in itertools::izip!(1.., line, steps) {
            let [heading] = &shown["headings"].as_array().unwrap()[..] else { panic!("{shown}") };
            assert!(heading.as_str().unwrap().starts_with(&format!("Turn {number}. ")));
            let values = turn["options"].as_array().unwrap().iter().map(|option| &option["value"]);
            assert_eq!(shown["values"], json!(values.collect_vec()));
            let pieces = turn["move"].as_array().filter(|_| game == "chessboard-game");
            assert_eq!([&shown["played"], &shown["marks"]], [1, pieces.map_or(1, Vec::len)]);
        }
        assert_eq!(steps[end]["headings"], json!(["The game is over"]));
        assert!(steps.iter().all(|shown| shown["fits"] == true), "{game} is too wide");
        assert_eq!(seen["jumps"], json!([end, end - 1, end - 2, 0, end].map(|step| &steps[step])));
        assert_eq!(seen["fetched"], 0);
    }
}
