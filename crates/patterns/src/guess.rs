//! From cases with their answers to a tested guess.

use casetext::{Argument, Signature};
use itertools::{Itertools, chain};

use crate::evidence::{is_convincing, is_too_uniform};
use crate::features::{Feature, features};
use crate::formula::{Cost, Fit};
use crate::periodic::periodic;
use crate::pool::Pool;
use crate::python::Writer;
use crate::search::Search;
use crate::subset::CAPACITY;

/// Answers that are words can be guessed if there are at most this many different ones.
const MOST_WORDS: usize = 4;

/// Every guess costs less than this.
const TOO_DEAR: Cost = 24;

/// A quick search comes first, and then a wide one: how many terms each tries, and how many times it
/// may begin again with the cases that its last formula got wrong.
const SEARCHES: [(usize, usize); 2] = [(15_000, 8), (400_000, 2)];

/// The wide search is left out if the quick one has found a formula of at most this cost.
const SHORT_ENOUGH: Cost = 10;

/// A sample starts with this many of the smallest cases and this many others, and gains this many at a time.
const SMALLEST: usize = 64;
const OTHERS: usize = 160;
const CORRECTIONS: usize = 24;

/// A case with its answer.
#[derive(Clone, Copy, Debug)]
pub struct Example<'a> {
    /// Its arguments, in the order of the signature.
    pub arguments: &'a [Argument],
    /// Its answer, as the judge writes it.
    pub answer: &'a str,
    /// Its Grundy value, if it has one.
    pub grundy: Option<u32>,
}

/// A formula that gives the answer of every case that was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// An expression in the names of the fields. It may use `math`'s names, `reduce` and `xor`.
    pub python: String,
    /// How many of the cases had no part in finding it, and only tested it.
    pub unseen: usize,
}

/// The shortest formula that is found for the answers of a problem, if there is reason to believe it.
///
/// `small` holds all the smallest cases, in order. Each list of `further` holds other cases, from
/// smaller to larger. The largest of those only test the formula, and it gets no second chance. If there
/// are none, `small` must be all the cases that the problem has.
pub fn guess(
    signature: &Signature,
    small: &[Example<'_>],
    further: &[Vec<Example<'_>>],
) -> Option<Guess> {
    let (mut seen, mut unseen) = (small.iter().collect_vec(), Vec::new());
    for cases in further {
        for (index, case) in cases.iter().enumerate() {
            let is_seen = index % 3 > 0 && 3 * index < 2 * cases.len();
            if is_seen { &mut seen } else { &mut unseen }.push(case);
        }
    }
    let cases = [&seen[..], &unseen].concat();
    let (features, (words, answers)) = (features(signature, &cases), numbered_answers(&cases)?);
    let fitter = Fitter {
        features: &features,
        answers: &answers[..seen.len()],
        are_numbers: words.is_empty(),
    };
    let fit = fitter.shortest(small.len()).filter(|_| !features.is_empty())?;
    let is_right = |case| fit.formula.on(&features, case) == Some(answers[case]);
    // Unless we have seen every case, another answer may be rare enough to have been missed.
    let may_have_missed = !unseen.is_empty() && is_too_uniform(&answers, signature.has_lists());
    if may_have_missed || !(0..cases.len()).all(is_right) {
        return None;
    }
    let python = Writer { features: &features, words: &words }.write(&fit.formula);
    // A field that is called `max` or `xor` would take the place of that function.
    let parts = python.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_');
    let mut functions = parts.filter_map(|part| {
        part.strip_suffix('(').or(part.strip_suffix(',').filter(|it| *it == "xor"))
    });
    let is_usable = functions.all(|name| signature.parameters.iter().all(|it| it.name != name));
    is_usable.then_some(Guess { python, unseen: unseen.len() })
}

/// The different words among the answers, commonest first, and each answer as a number. If all answers
/// are numbers, there are no words.
fn numbered_answers<'a>(cases: &[&Example<'a>]) -> Option<(Vec<&'a str>, Vec<i64>)> {
    let number = |case: &&Example<'_>| {
        case.answer.parse().ok().filter(|it: &i64| it.to_string() == case.answer)
    };
    if let Some(numbers) = cases.iter().map(number).collect() {
        return Some((Vec::new(), numbers));
    }
    let counts = cases.iter().counts_by(|case| case.answer);
    let words = counts
        .keys()
        .copied()
        .sorted_by_key(|word| (usize::MAX - counts[word], *word))
        .collect_vec();
    (words.len() <= MOST_WORDS).then_some(())?;
    let places =
        cases.iter().map(|case| Some(words.iter().position(|&it| it == case.answer)? as i64));
    let places = places.collect::<Option<_>>()?;
    Some((words, places))
}

/// Looks for a formula that gives the answers of the first cases.
struct Fitter<'a> {
    features: &'a [Feature],
    answers: &'a [i64],
    are_numbers: bool,
}

impl Fitter<'_> {
    fn shortest(&self, small: usize) -> Option<Fit> {
        let has_few_answers = self.answers.iter().unique().nth(MOST_WORDS).is_none();
        let mut best =
            has_few_answers.then(|| periodic(self.features, self.answers, small)).flatten();
        let mut sample = self.first_sample();
        for (tries, rounds) in SEARCHES {
            let bound = best.as_ref().map_or(TOO_DEAR, |fit| fit.cost);
            let fit = self.fitted(&mut sample, (tries, rounds), bound);
            best =
                fit.filter(|fit| is_convincing(fit, self.features, self.answers, small)).or(best);
            if best.as_ref().is_some_and(|fit| fit.cost <= SHORT_ENOUGH) {
                break;
            }
        }
        best
    }

    /// The smallest cases, and others that are spread evenly over each of the few commonest answers.
    fn first_sample(&self) -> Vec<usize> {
        let kinds = self.answers.iter().unique().take(MOST_WORDS + 1).collect_vec();
        let later = SMALLEST.min(self.answers.len())..self.answers.len();
        let groups = match kinds.len() {
            ..=MOST_WORDS => kinds
                .iter()
                .map(|&&it| later.clone().filter(|&case| self.answers[case] == it).collect())
                .collect(),
            _ => vec![later.clone().collect_vec()],
        };
        let share = OTHERS / groups.len().max(1);
        let mut sample =
            chain!(0..later.start, groups.iter().flat_map(|group| spread(group, share)))
                .collect_vec();
        // A formula is dropped at its first mistake, so the first cases that it meets should be varied.
        sample.sort_by_key(|&case| (case as u32).wrapping_mul(0x9E37_79B9));
        sample
    }

    /// A formula below `bound` that is right on all the cases. Where one fits only the `sample`, some of
    /// its mistakes join that for the next of the `rounds`.
    fn fitted(
        &self,
        sample: &mut Vec<usize>,
        (tries, rounds): (usize, usize),
        bound: Cost,
    ) -> Option<Fit> {
        for _ in 0..rounds {
            let fit = self.fitted_to_sample(sample, tries, bound)?;
            let is_wrong =
                |&case: &usize| fit.formula.on(self.features, case) != Some(self.answers[case]);
            let wrong = (0..self.answers.len()).filter(is_wrong).collect_vec();
            if wrong.is_empty() {
                return Some(fit);
            }
            sample.splice(..0, spread(&wrong, CORRECTIONS));
            sample.truncate(CAPACITY);
        }
        None
    }

    fn fitted_to_sample(&self, sample: &[usize], tries: usize, bound: Cost) -> Option<Fit> {
        let answers = sample.iter().map(|&case| self.answers[case]).collect_vec();
        let pool = Pool::new(self.features, sample, self.are_numbers.then_some(&answers), tries);
        let sum = pool.sum_for(&answers).filter(|fit| self.are_numbers && fit.cost < bound);
        Search::run(&pool, &answers, sum.as_ref().map_or(bound, |fit| fit.cost + 1)).or(sum)
    }
}

/// At most `count` of `cases`, at even distances.
fn spread(cases: &[usize], count: usize) -> impl Iterator<Item = usize> {
    let count = count.min(cases.len());
    (0..count).map(move |index| cases[index * cases.len() / count])
}
