//! Every driver serves any signature: wide and negative numbers, ragged rows and a truth value.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gamecore::{Game, Goal, Step, Value};

use super::{Build, Judge, Limits, Outcome, Solution, Source};
use crate::case::Case;
use crate::contest::{About, Argument, Contest, Format, Invalid, Options, Parameter, Signature};

/// No game at all: is the sum of the rows' numbers and of their squared lengths the target?
#[derive(Clone)]
struct IsSum(Vec<Argument>);

impl Game for IsSum {
    type State = ();
    type Move = u8;

    fn start(&self) {}

    fn goal(&self, (): &()) -> Goal {
        Goal::Minimise
    }

    fn steps(&self, (): &()) -> Vec<Step<u8, ()>> {
        Vec::new()
    }

    fn end_value(&self, (): &()) -> Value {
        let rows =
            self.0[0].rows().iter().map(|row| row.iter().sum::<i64>() + row.len().pow(2) as i64);
        rows.sum::<i64>() - self.0[1].number()
    }
}

impl Contest for IsSum {
    const ABOUT: About = About::new("is-sum", "Is it the sum?");
    const SIGNATURE: Signature = Signature::method(
        "isSum",
        &[
            Parameter::rows("rows", 0..=9, 0..=9, -9..=9),
            Parameter::number("target", i64::MIN..=i64::MAX),
        ],
    );

    fn new(arguments: &[Argument], _: &Options) -> Result<Self, Invalid> {
        Ok(Self(arguments.to_vec()))
    }

    fn arguments(&self) -> Vec<Argument> {
        self.0.clone()
    }

    fn answer(&self, value: Option<Value>) -> String {
        (value == Some(0)).to_string()
    }
}

const SOLUTIONS: [(&str, &str); 8] = [
    (
        "a.c",
        "bool isSum(int** rows, int n, int* lens, long long t) { while (n--) for (int i = 0; i < lens[n]; i++) t -= rows[n][i] + lens[n]; return !t; }",
    ),
    (
        "a.cpp",
        "struct Solution { bool isSum(vector<vector<int>>& rows, long long t) { for (auto& r : rows) for (int x : r) t -= x + (int)r.size(); return !t; } };",
    ),
    (
        "a.py",
        "class Solution:\n def isSum(self, rows, t): return sum(sum(r) + len(r) ** 2 for r in rows) == t",
    ),
    (
        "a.java",
        "class Solution { boolean isSum(List<List<Integer>> rows, long t) { for (var r : rows) for (int x : r) t -= x + r.size(); return t == 0; } }",
    ),
    (
        "a.js",
        "const isSum = (rows, t) => rows.flatMap((r) => r.map((x) => x + r.length)).reduce((a, b) => a + b, 0) === t;",
    ),
    (
        "a.ts",
        "function isSum(rows: number[][], t: number): boolean { for (const r of rows) for (const x of r) t -= x + r.length; return t === 0; }",
    ),
    (
        "a.go",
        "func isSum(rows [][]int, t int64) bool { for _, r := range rows { for _, x := range r { t -= int64(x + len(r)) } }; return t == 0 }",
    ),
    (
        "a.rs",
        "impl Solution { fn is_sum(rows: Vec<Vec<i32>>, t: i64) -> bool { rows.iter().map(|r| r.iter().sum::<i32>() as i64 + r.len().pow(2) as i64).sum::<i64>() == t } }",
    ),
];

#[test]
#[ignore = "needs every language's toolchain"]
fn every_driver_passes_any_arguments_and_answers() {
    let ragged = vec![vec![-9, 2, -4], vec![], vec![-3]];
    let cases = [(ragged.clone(), -4), (ragged, -4 + (1 << 32)), (Vec::new(), 0)];
    let cases =
        cases.map(|(rows, it)| Case::new(IsSum(vec![Argument::Rows(rows), Argument::Number(it)])));
    let answers = Case::solve_all(cases.to_vec(), &gamecore::Control::new()).unwrap();
    assert_eq!(answers, ["true", "false", "true"]);

    let (interrupt, memory) = (&AtomicBool::new(false), 1 << 30);
    for (name, text) in SOLUTIONS {
        let source = Source::new(Path::new(name), text).unwrap();
        let solution =
            Solution::build(source, &IsSum::SIGNATURE, Build { flags: &[], memory, interrupt });
        let limits = Limits { time: Duration::from_secs(600), memory, interrupt };
        let judge = Judge { solution: &solution.unwrap(), format: Format::Leetcode, limits };
        let mut session = judge.session();
        for case in &cases {
            if let Outcome::Failed(failure) = judge.test(&mut session, case).unwrap() {
                panic!("{name} on {case}: {} {}", failure.attempt.answer, failure.attempt.printed);
            }
        }
    }
}
