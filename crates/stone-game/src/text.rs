//! Reads a case and writes it back.

use std::fmt;
use std::str::FromStr;

use casetext::{Argument, Parameter, ReadError, Signature, read_case, read_cases};

use crate::error::Error;
use crate::problem::Problem;

impl Problem {
    /// How LeetCode calls a solution.
    pub const SIGNATURE: Signature = Signature::method(
        "stoneGameII",
        &[Parameter::list("piles", 1..=Self::JUDGE_PILES, 1..=Self::JUDGE_STONES as i64)],
    )
    .accepting(0..=Self::MAX_PILES, 0..=Self::MAX_STONES as i64);

    /// The problem with these arguments.
    ///
    /// # Errors
    /// If they do not fit the signature, or are not a valid problem.
    pub fn from_arguments(arguments: &[Argument]) -> Result<Self, Error> {
        let [piles] = Argument::exactly(arguments)?;
        Self::new(piles.get::<Vec<u32>>()?)
    }

    /// What the judge hands to a solution.
    pub fn arguments(&self) -> Vec<Argument> {
        vec![self.piles().to_vec().into()]
    }

    /// Reads every case in `text`, in the judge's form or as people paste it.
    ///
    /// # Errors
    /// At the first thing that is invalid or could be read in two ways, or if there is no case.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError<Error>> {
        read_cases(text, &Self::SIGNATURE, Self::from_arguments)
    }
}

/// Reads exactly one case.
impl FromStr for Problem {
    type Err = ReadError<Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_case(text, &Self::SIGNATURE, Self::from_arguments)
    }
}

/// Writes LeetCode's test-case box.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::SIGNATURE.write(Self::SIGNATURE.format(), &self.arguments()))
    }
}
