//! A default stress test passes a right solution of each catalogue problem, and finds two mistakes
//! that people really make. The solutions are in `tests/planted`.

use std::fs;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use tempfile::TempDir;

use crate::{gamesolve, in_tests};

/// Each problem's name and its solution, which depends on the macro `MISTAKE`.
fn solutions() -> Vec<(String, String)> {
    let of_file = |name| {
        let text = fs::read_to_string(in_tests("planted").join(name)).unwrap();
        let mut parts = text.split("\n// == ");
        let shared = parts.next().unwrap();
        let named = parts.map(|part| part.split_once('.').unwrap());
        named
            .map(|(problem, rest)| (problem.to_owned(), format!("{shared}\n//{rest}")))
            .collect_vec()
    };
    ["leetcode.cpp", "programs.cpp"].into_iter().flat_map(of_file).collect()
}

/// What is amiss with the stress test of one solution. Mistake 0 is none, and must pass.
fn fault(problem: &str, source: &str, mistake: u8, seed: u8) -> Option<String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("solution.cpp");
    fs::write(&path, format!("#define MISTAKE {mistake}\n{source}")).unwrap();
    // A busy machine must not make a solution fail by being slow.
    let stress =
        format!("stress {problem} --seed {seed} --time-limit 600 --shrink-limit 1ms --source");
    // A mistake shows early, so there the time goes into compiling.
    let quick = (mistake > 0).then_some("--flags=-O0 -std=gnu++17 -I.");
    let stress = gamesolve(&stress).arg(path).args(quick).current_dir(in_tests("planted"));
    let output = stress.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    (output.status.code() != Some((mistake > 0).into()))
        .then(|| format!("{problem}, mistake {mistake}, seed {seed}: {printed:.500}"))
}

#[test]
fn every_problem_of_the_catalogue_has_a_solution() {
    let judged = gamesolve::all_games().iter().filter(|game| game.signature().has_judge());
    let problems = solutions().into_iter().map(|(problem, _)| problem).unique();
    assert_eq!(problems.count(), judged.count() - gamesolve::GAMES.len());
}

/// Tests each of `solutions` with each of these mistakes and seeds.
fn check(solutions: &[(String, String)], trials: &[(u8, u8)]) {
    let faults: Vec<_> = iproduct!(solutions, trials)
        .par_bridge()
        .filter_map(|((problem, source), &(mistake, seed))| fault(problem, source, mistake, seed))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs g++"]
fn both_mistakes_of_every_third_problem_are_found() {
    check(&solutions().into_iter().step_by(3).collect_vec(), &[(1, 1), (2, 1)]);
}

#[test]
#[ignore = "slow: seven stress tests of each problem, with g++"]
fn right_solutions_pass_and_every_mistake_is_found_on_three_seeds() {
    check(&solutions(), &[(0, 1), (1, 1), (2, 1), (1, 2), (2, 2), (1, 3), (2, 3)]);
}
