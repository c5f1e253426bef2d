//! The Python process ends when gamesolve does.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::Folder;
use crate::PROGRAM;

/// It says where it runs, and then stays in one call that no other thread of Python can interrupt.
const BUSY: &str = "import os
INPUT = 'n: 1..9'
def answer(n):
    open('id.part', 'w').write(str(os.getpid()))
    os.rename('id.part', 'id')
    return sum(range(10**15))";

fn wait_until(is_so: impl Fn() -> bool) {
    let has_happened = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        is_so()
    });
    assert!(has_happened);
}

#[test]
fn python_does_not_outlive_a_signal() {
    for (signal, status) in [("-INT", Some(130)), ("-KILL", None)] {
        let folder = Folder::with(BUSY).and("case", "1");
        let mut solve = Command::new(PROGRAM);
        solve.args(["solve", "game.py", "case"]).current_dir(folder.0.path());
        let solve = solve.env("TMPDIR", folder.0.path()).stderr(Stdio::piped()).spawn().unwrap();
        wait_until(|| folder.path("id").exists());
        let python = fs::read_to_string(folder.path("id")).unwrap();
        let is_running = || {
            fs::read_to_string(format!("/proc/{python}/stat")).is_ok_and(|it| !it.contains(") Z"))
        };
        assert!(is_running());
        Command::new("sh").args(["-c", &format!("kill {signal} {}", solve.id())]).status().unwrap();
        wait_until(|| !is_running());
        let ended = solve.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (status, &[][..]));
    }
}
