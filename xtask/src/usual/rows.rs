//! Games on a row of numbers.

use std::iter::zip;

use gamecore::kernel::vectorised;

use super::Io;

impl Io<'_> {
    /// Solves the problem with this `number`, and says whether it is one of these.
    pub(super) fn games_on_rows(&mut self, number: &str) -> bool {
        match number {
            "486" => self.each_truth(|io| lead_from_ends(&io.list()) >= 0),
            "877" => self.each_truth(|io| !io.list().is_empty()),
            "1097" => self.each(|io| {
                let row = io.counted();
                (row.iter().sum::<i64>() + lead_from_ends(&row)) / 2
            }),
            "dp_l" => self.each(|io| lead_from_ends(&io.counted())),
            "1690" => self.each(|io| lead_from_the_rest(&io.list())),
            "1563" => self.each(|io| best_of_cuts(&io.list())),
            "375" => self.each(|io| price_of_guessing(io.size())),
            "1406" => self.each(|io| winner_of_up_to_three(&io.list())),
            "1872" => self.each(|io| {
                let sums = sums_of(&io.list());
                let later_first = sums[2..].iter().copied().rev();
                later_first.reduce(|lead, sum| lead.max(sum - lead)).unwrap_or(0)
            }),
            "1686" => self.each(|io| lead_by_sums(&io.list(), &io.list()).signum()),
            "2029" => self.each_truth(|io| {
                let mut counts = [0_i32; 3];
                io.list().iter().for_each(|&stone| counts[stone as usize % 3] += 1);
                let [passes, ones, twos] = counts;
                if passes % 2 == 1 { (ones - twos).abs() > 2 } else { ones.min(twos) > 0 }
            }),
            _ => return false,
        }
        true
    }
}

fn sums_of(row: &[i64]) -> Vec<i32> {
    let mut sums = vec![0; row.len() + 1];
    for (at, &number) in row.iter().enumerate() {
        sums[at + 1] = sums[at] + number as i32;
    }
    sums
}

fn lead_from_ends(row: &[i64]) -> i64 {
    let mut leads = row.to_vec();
    vectorised(
        #[inline(always)]
        || {
            for gap in 1..row.len() {
                let rights = &row[gap..];
                let (lefts, leads) = (&row[..rights.len()], &mut leads[..=rights.len()]);
                for at in 0..rights.len() {
                    leads[at] = (lefts[at] - leads[at + 1]).max(rights[at] - leads[at]);
                }
            }
        },
    );
    leads[0]
}

fn lead_from_the_rest(row: &[i64]) -> i32 {
    let (sums, mut leads) = (sums_of(row), vec![0; row.len()]);
    vectorised(
        #[inline(always)]
        || {
            for gap in 1..row.len() {
                let highs = &sums[gap..];
                let (lows, leads) = (&sums[..highs.len()], &mut leads[..highs.len()]);
                for at in 0..highs.len() - 1 {
                    let worth = |at: usize| highs[at] - lows[at] - leads[at];
                    leads[at] = worth(at).max(worth(at + 1));
                }
            }
        },
    );
    leads[0]
}

/// Quadratic, with the best start and the best end of every interval in two tables.
fn best_of_cuts(row: &[i64]) -> i32 {
    let (sums, len) = (sums_of(row), row.len());
    let (mut starts, mut ends, mut score) = (vec![0; len * len], vec![0; len * len], 0);
    for low in (0..len).rev() {
        (starts[low * len + low], ends[low * len + low]) = (row[low] as i32, row[low] as i32);
        // The first stone that brings the left part to half of the sum or more.
        let mut middle = low;
        for high in low + 1..len {
            let total = sums[high + 1] - sums[low];
            while 2 * (sums[middle + 1] - sums[low]) < total {
                middle += 1;
            }
            let left_len = middle - low + usize::from(2 * (sums[middle + 1] - sums[low]) == total);
            let left = if left_len > 0 { starts[low * len + low + left_len - 1] } else { 0 };
            score = left.max(if middle < high { ends[(middle + 1) * len + high] } else { 0 });
            starts[low * len + high] = starts[low * len + high - 1].max(score + total);
            ends[low * len + high] = ends[(low + 1) * len + high].max(score + total);
        }
    }
    score
}

/// The best guess is never in the lower half. The table is kept by rows and by columns, so that the
/// guesses read both in order.
fn price_of_guessing(largest: usize) -> i32 {
    let side = largest + 2;
    let (mut by_low, mut by_high) = (vec![0; side * side], vec![0; side * side]);
    vectorised(
        #[inline(always)]
        || {
            for low in (1..largest).rev() {
                for high in low + 1..=largest {
                    let first = (low + high) / 2;
                    let belows = &by_low[low * side..][first - 1..high - 1];
                    let aboves = &by_high[high * side..][first + 1..=high];
                    let mut price = i32::MAX;
                    for (step, (&below, &above)) in zip(belows, aboves).enumerate() {
                        price = price.min((first + step) as i32 + i32::max(below, above));
                    }
                    (by_low[low * side + high], by_high[high * side + low]) = (price, price);
                }
            }
        },
    );
    by_low[side + largest]
}

fn winner_of_up_to_three(row: &[i64]) -> &'static str {
    let (mut totals, mut sum) = ([0; 3], 0);
    for stone in row.iter().rev() {
        sum += stone;
        totals = [sum - totals[0].min(totals[1]).min(totals[2]), totals[0], totals[1]];
    }
    ["Bob", "Tie", "Alice"][((2 * totals[0] - sum).signum() + 1) as usize]
}

fn lead_by_sums(alice: &[i64], bob: &[i64]) -> i64 {
    let mut counts = [0; 201];
    zip(alice, bob).for_each(|(hers, his)| counts[(hers + his) as usize] += 1);
    let (mut lead, mut taken) = (-bob.iter().sum::<i64>(), 0);
    for sum in (0..=200).rev() {
        let hers_before = (taken + 1) / 2;
        taken += counts[sum];
        lead += sum as i64 * ((taken + 1) / 2 - hers_before);
    }
    lead
}
