//! The short cut through plain numbers, which are nearly all of a large input.
//!
//! Eight bytes are looked at together, as one 64-bit *word*, so that no digit needs a branch.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// The bytes whose separators are found at once.
const BLOCK: usize = 64;

/// Adds the numbers from byte `at` on, for as long as one and the same plain separator stands between
/// them and there are fewer than `most`. Returns where the last one ends.
///
/// A large input takes longer to tokenise than to solve. If the caller finds anything unusual after
/// these numbers, it reads them again as tokens.
#[inline(always)]
pub(super) fn plain_numbers(
    bytes: &[u8],
    at: usize,
    numbers: &mut Vec<i64>,
    most: usize,
) -> Option<usize> {
    let (first, end) = plain_number(bytes, at).filter(|_| numbers.len() < most)?;
    numbers.push(first);
    Some(if numbers.len() < most { further_numbers(bytes, end, numbers, most) } else { end })
}

/// Goes on from a number that ends at byte `end`.
fn further_numbers(bytes: &[u8], mut end: usize, numbers: &mut Vec<i64>, most: usize) -> usize {
    let (separator, has_space) = match bytes[end..] {
        [b',', b' ', ..] => (b',', true),
        [separator @ (b',' | b' '), ..] => (separator, false),
        _ => return end,
    };
    if !has_space && numbers.len() + BLOCK / 2 <= most {
        end = dispatch!(Level::new(), simd => block_by_block(simd, bytes, end, separator, numbers, most));
    }
    while numbers.len() < most
        && bytes.get(end) == Some(&separator)
        && (!has_space || bytes.get(end + 1) == Some(&b' '))
        && let Some((number, next_end)) = plain_number(bytes, end + 1 + usize::from(has_space))
    {
        numbers.push(number);
        end = next_end;
    }
    end
}

/// Goes on from the `separator` at byte `end` through numbers of up to 16 digits, and returns where the
/// last one ends.
///
/// Read one by one, each number must wait for the length of the one before. Here a whole block is
/// checked first, and the ends of its numbers are found, so the processor can work on several at once.
#[inline(always)]
fn block_by_block(
    simd: impl Simd,
    bytes: &[u8],
    mut end: usize,
    separator: u8,
    numbers: &mut Vec<i64>,
    most: usize,
) -> usize {
    while let Some(block) = bytes[end + 1..].first_chunk()
        && numbers.len() + BLOCK / 2 <= most
        && let mut ends @ 1.. = ends_of_numbers(simd, block, separator)
    {
        let mut from = 0;
        numbers.extend((0..ends.count_ones()).map(
            #[inline(always)]
            |_| {
                let to = ends.trailing_zeros() as usize;
                let number = number_between(block, from, to);
                (ends, from) = (ends & (ends - 1), to + 1);
                number
            },
        ));
        end += from;
    }
    end
}

/// A block, with room for the word that starts at its last byte.
type Block = [u8; BLOCK + 8];

/// A bit for each `separator` of the block that has only plain numbers before it.
#[inline(always)]
fn ends_of_numbers(simd: impl Simd, block: &Block, separator: u8) -> u64 {
    let bytes = u8x64::from_slice(simd, &block[..BLOCK]);
    let (ends, signs) = (bytes.simd_eq(separator).to_bitmask(), bytes.simd_eq(b'-').to_bitmask());
    let (digits, zeros) =
        ((bytes - b'0').simd_lt(10).to_bitmask(), bytes.simd_eq(b'0').to_bitmask());
    let starts = ends << 1 | 1;
    let first_digits = starts & !signs | (starts & signs) << 1;
    // Each step keeps the digits that start a longer run: one of 2, then 4, 8, 16 and 17.
    let too_long = [1, 2, 4, 8, 1].into_iter().fold(digits, |runs, step| runs & runs >> step);
    let faults = !(ends | digits | starts & signs)
        | first_digits & !digits
        | first_digits & zeros & digits >> 1
        | too_long;
    let before_any_fault = !faults & faults.wrapping_sub(1);
    ends & before_any_fault
}

/// The plain number that the bytes `from..to` are.
#[inline(always)]
fn number_between(block: &Block, from: usize, to: usize) -> i64 {
    let word = |at: usize| digit_values(*block[at % BLOCK..].first_chunk().expect("it has 8 more"));
    let is_negative = block[from % BLOCK] == b'-';
    let start = from + usize::from(is_negative);
    let number = match to - start {
        digits @ ..=8 => joined(word(start), digits),
        digits => joined(word(start), digits - 8) * 100_000_000 + joined(word(to - 8), 8),
    };
    if is_negative { -number } else { number }
}

/// A word in which each digit has become its value.
#[inline(always)]
fn digit_values(bytes: [u8; 8]) -> u64 {
    u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'))
}

/// How many of `values` are those of digits, from the first on.
#[inline(always)]
fn leading_digits(values: u64) -> usize {
    // Adding 118 carries a byte above 9 into its top bit.
    ((values | values.wrapping_add(ONES * 118)) & (ONES * 128)).trailing_zeros() as usize / 8
}

/// The number that the first `digits` of `values` spell.
#[inline(always)]
fn joined(values: u64, digits: usize) -> i64 {
    // Right-align the digits, and join neighbours: pairs, then fours, then all eight.
    let aligned = values << (64 - 8 * digits);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

/// The number of up to 18 digits at byte `at`, if it has no leading zero, and where it ends.
#[inline(always)]
pub(super) fn plain_number(bytes: &[u8], at: usize) -> Option<(i64, usize)> {
    let is_negative = *bytes.get(at)? == b'-';
    let start = at + usize::from(is_negative);
    let rest = &bytes[start..];
    let padded = || std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0));
    let values = digit_values(rest.first_chunk().copied().unwrap_or_else(padded));
    let mut digits = leading_digits(values);
    if digits == 0 || rest[0] == b'0' && digits > 1 {
        return None;
    }
    let mut number = joined(values, digits);
    while (8..18).contains(&digits)
        && let Some(digit @ b'0'..=b'9') = rest.get(digits)
    {
        (number, digits) = (10 * number + i64::from(digit - b'0'), digits + 1);
    }
    Some((if is_negative { -number } else { number }, start + digits))
}
