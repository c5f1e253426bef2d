//! Mistakes that people really make, planted in right solutions.
//!
//! The settings are the defaults but for the two limits on time, which a busy machine could reach.

use std::fs;
use std::path::Path;
use std::time::Duration;

use clap::Parser;
use gamecore::CancelToken;
use tempfile::TempDir;

use super::judge::Verdict;
use super::shrink::shrink;
use crate::cli::{Cli, Command};
use crate::games::Supported;
use crate::generate::series::Series;

type Knight = knight_pawns::Problem;
type Stones = stone_game::Problem;
type Chess = chessboard_game::Problem;

/// Stresses `file` with `right` replaced by `wrong`, and checks that no step shrinks the result.
fn plant<P: Supported>(file: &str, right: &str, wrong: &str) -> Option<(P, Verdict)> {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let (source, folder) =
        (fs::read_to_string(solutions.join(file)).unwrap(), TempDir::new().unwrap());
    assert!(source.contains(right));
    let path = folder.path().join(file);
    fs::write(&path, source.replacen(right, wrong, 1)).unwrap();

    // A busy machine must not turn a wrong answer into a time-out.
    let words = ["gamesolve", "stress", P::NAME, "--time-limit=600", "--source", path.to_str()?];
    let Command::Stress(stress) = Cli::parse_from(words).command else { panic!("not stress") };
    let interrupt = CancelToken::new();
    let judge = stress.judge::<P>(&interrupt).unwrap();
    let series = Series::<P>::new(stress.seed, stress.runs, None, None).unwrap();
    let (_, found) = stress.first_failure(&judge, &series).unwrap()?;

    let shrunk = shrink(found, Duration::MAX, |problem| judge.failure(problem)).unwrap().failure;
    assert!(shrunk.problem.check_judge_limits().is_ok());
    for smaller in shrunk.problem.smaller() {
        assert!(judge.failure(smaller).unwrap().is_none_or(|it| it.verdict != shrunk.verdict));
    }
    Some((shrunk.problem, shrunk.verdict))
}

#[test]
fn right_solutions_pass() {
    assert!(plant::<Knight>("knight.rs", "", "").is_none());
    assert!(plant::<Stones>("stones.rs", "", "").is_none());
}

#[test]
#[ignore = "slow: the textbook method takes a third of a second on each large board"]
fn a_right_chessboard_solution_passes() {
    assert!(plant::<Chess>("chess.rs", "", "").is_none());
}

#[test]
fn a_board_one_too_wide_shows_in_the_far_corner() {
    let (case, _) = plant::<Knight>("knight.rs", "< 50", "<= 50").unwrap();
    let squares = [case.knight(), case.pawns()[0]];
    assert!(case.pawns().len() == 1 && squares.iter().any(|at| at.x.max(at.y) == 49), "{case}");
}

#[test]
fn turns_counted_from_the_end_show_with_two_pawns() {
    let (case, _) = plant::<Knight>("knight.rs", "(n - left", "(1 + left").unwrap();
    assert_eq!(case.pawns().len(), 2);
}

#[test]
fn totals_kept_in_a_byte_show_only_with_many_pawns() {
    let (case, _) =
        plant::<Knight>("knight.rs", "total.unwrap()", "total.unwrap() as i8 as i32").unwrap();
    assert!(case.pawns().len() >= 4, "{case}");
}

#[test]
fn a_table_too_small_crashes_on_one_pile() {
    let found = plant::<Stones>("stones.rs", "vec![0; n + 2]", "vec![0; n]").unwrap();
    assert!(found == (Stones::new([1]).unwrap(), Verdict::Crash));
}

#[test]
fn an_m_that_can_fall_is_caught() {
    let (case, verdict) = plant::<Stones>("stones.rs", "m.max(x)", "x").unwrap();
    assert!(verdict == Verdict::WrongAnswer && case.piles().len() < 20, "{case}");
}

#[test]
fn a_cap_on_the_take_shows_only_on_long_rows() {
    let (case, _) = plant::<Stones>("stones.rs", ".min(n - i)", ".min(n - i).min(12)").unwrap();
    assert!(case.piles().len() > 12, "{case}");
}

#[test]
fn pairs_of_one_colour_show_with_two_pieces() {
    let (case, _) = plant::<Chess>("chess.rs", "(b'W', b'B') | (b'B', b'W')", "(_, _)").unwrap();
    assert_eq!(case.pieces().iter().map(|piece| piece.weight).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_difference_without_its_absolute_value_is_caught() {
    let (case, _) = plant::<Chess>("chess.rs", "abs_diff", "saturating_sub").unwrap();
    assert_eq!(case.to_string().rsplit(['\n', ' ']).take(4).collect::<String>(), "1002");
}

#[test]
fn a_table_for_small_boards_crashes_only_on_a_large_one() {
    let (case, verdict) = plant::<Chess>("chess.rs", "1 << (2 * n)]", "1 << 16]").unwrap();
    assert!(verdict == Verdict::Crash && (case.size(), case.pieces().len()) == (9, 1), "{case}");
}
