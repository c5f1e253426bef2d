//! `--memory-limit` holds for the whole process, and not only for the tables that are in use.
//!
//! Tables that the allocator keeps after they are freed would add up. That is worst where cases of
//! several sizes follow one another, on many threads.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, iter, thread};

use crate::{PROGRAM, confined, gamesolve, printed, refused};

/// What the program, the cases and the stacks of its threads may take beside the tables.
const OWN_MEBIBYTES: u64 = 40;

#[test]
#[ignore = "slow: solves dozens of large cases"]
fn the_limit_holds_for_many_pawns() {
    assert_within(250, "knight-pawns", &[26]);
    assert_within(60, "knight-pawns", &[21, 22, 23, 24, 25]);
}

#[test]
#[ignore = "slow: solves dozens of large cases"]
fn the_limit_holds_for_many_piles() {
    assert_within(60, "stone-game", &[6_000, 8_000, 11_000, 14_000, 17_000, 20_000]);
}

#[test]
#[ignore = "slow: solves dozens of large cases"]
fn the_limit_holds_for_large_chessboards() {
    assert_within(150, "chessboard-game", &[15]);
    assert_within(80, "chessboard-game", &[13, 14, 15]);
}

#[test]
fn cases_and_answers_do_not_pile_up() {
    let inputs = [("292", "7\n".repeat(1_000_000)), ("1729", "300000 1\n1\n".repeat(200))];
    for (game, input) in inputs {
        let mut solve = Command::new(PROGRAM);
        solve.args(["solve", game, "--threads=2", "--memory-limit=16MiB"]);
        let peak = peak_mebibytes(solve, &input);
        assert!(peak <= 16 + OWN_MEBIBYTES, "{game}: {peak} MiB");
    }
}

#[test]
fn a_position_out_of_reach_is_refused_before_any_other_is_set_up() {
    let solve = confined(2 << 20, "solve tic-tac-toe --board 8x4 --threads 2");
    refused(solve.stdin("a1\n".repeat(1_000_000)), "case 1: this case is too large");
}

/// The second position takes minutes.
#[test]
fn an_answer_is_printed_while_the_next_case_is_solved() {
    let mut solve = Command::new(PROGRAM);
    solve.args(["solve", "connect-four"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"1212121\nstart").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!((first.as_str(), child.try_wait().unwrap()), ("Alice wins", None));
    child.kill().and_then(|()| child.wait()).unwrap();
}

/// Giving a table back takes more addresses than the table has. Here there are too few for that.
#[test]
fn a_limit_on_addresses_does_not_stop_cases_that_fit() {
    let cases = printed(gamesolve("gen 6737 --family random --size 14 --count 2"));
    let answers = printed(gamesolve("solve 6737").stdin(&cases));
    let solve = confined(100_000, "solve 6737 --threads 1 --memory-limit 20MiB");
    assert_eq!(printed(solve.env("MALLOC_ARENA_MAX", "1").stdin(&cases)), answers);
}

/// Solves eight cases of each of the `sizes` under a `limit` in MiB. The largest size must need over
/// half of the limit, which shows that the peak is really measured.
#[track_caller]
fn assert_within(limit: u64, game: &str, sizes: &[usize]) {
    let draw =
        |size| printed(gamesolve(&format!("gen {game} --family random --size {size} --count 8")));
    let cases: String = sizes.iter().map(draw).collect();
    let mut solve = Command::new(PROGRAM);
    solve.args(["solve", game, "--threads=64", &format!("--memory-limit={limit}MiB")]);
    // Each thread gets a heap of its own, as it does on a machine with many cores.
    solve.env("MALLOC_ARENA_MAX", "64");
    let peak = peak_mebibytes(solve, &cases);
    assert!(limit / 2 < peak && peak <= limit + OWN_MEBIBYTES, "{peak} MiB under {limit} MiB");
}

/// The most resident memory of a `command`, which must succeed on this `input`.
fn peak_mebibytes(mut command: Command, input: &str) -> u64 {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let status = format!("/proc/{}/status", child.id());
    let kibibytes_so_far = || {
        thread::sleep(Duration::from_millis(2));
        let status = fs::read_to_string(&status).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let peak = iter::from_fn(kibibytes_so_far).max().unwrap();
    assert!(child.wait().unwrap().success());
    peak / 1024
}
