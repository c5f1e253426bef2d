//! The short cut through plain numbers, which are nearly all of a large input.
//!
//! Eight bytes are looked at together, as one 64-bit *word*, so that no digit needs a branch.

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// The bytes whose separators are found at once.
const BLOCK: usize = 64;

/// Adds the numbers from byte `at` on, for as long as one and the same plain separator stands between
/// them and there are fewer than `most`. Returns where the last one ends.
///
/// A large input takes longer to tokenise than to solve. If the caller finds anything unusual after
/// these numbers, it reads them again as tokens.
pub(super) fn plain_numbers(
    bytes: &[u8],
    at: usize,
    numbers: &mut Vec<i64>,
    most: usize,
) -> Option<usize> {
    let (first, mut end) = plain_number(bytes, at).filter(|_| numbers.len() < most)?;
    numbers.push(first);
    let (separator, has_space) = match bytes[end..] {
        [b',', b' ', ..] => (b',', true),
        [separator @ (b',' | b' '), ..] => (separator, false),
        _ => return Some(end),
    };
    if !has_space {
        end = short_numbers(bytes, end, separator, numbers, most);
    }
    while numbers.len() < most
        && bytes.get(end) == Some(&separator)
        && (!has_space || bytes.get(end + 1) == Some(&b' '))
        && let Some((number, next_end)) = plain_number(bytes, end + 1 + usize::from(has_space))
    {
        numbers.push(number);
        end = next_end;
    }
    Some(end)
}

/// Goes on from the `separator` at byte `end` through numbers of up to eight digits, and returns where
/// the last one ends.
///
/// Read one by one, each number must wait for the length of the one before. Here the ends of all
/// numbers in a block are found first, so the processor can work on several at once.
fn short_numbers(
    bytes: &[u8],
    mut end: usize,
    separator: u8,
    numbers: &mut Vec<i64>,
    most: usize,
) -> usize {
    while let Some(block) = bytes[end + 1..].first_chunk::<{ BLOCK + 8 }>()
        && numbers.len() + BLOCK / 2 <= most
    {
        let word =
            |at: usize| digit_values(*block[at % BLOCK..].first_chunk().expect("it has 8 more"));
        // Multiplying gathers the top bit of each of a word's bytes into one byte.
        let marks =
            |at: usize| (not_digits(word(at)) >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56 << at;
        let (mut ends, mut from) = ((0..BLOCK).step_by(8).map(marks).sum::<u64>(), 0);
        while ends != 0 {
            let to = ends.trailing_zeros() as usize;
            let digits = to - from;
            if !(1..=8).contains(&digits) || block[from] == b'0' && digits > 1 {
                return end + from;
            }
            numbers.push(joined(word(from), digits));
            (ends, from) = (ends & (ends - 1), to + 1);
            if block[to] != separator {
                return end + from;
            }
        }
        if from == 0 {
            break;
        }
        end += from;
    }
    end
}

/// A word in which each digit has become its value.
#[inline(always)]
fn digit_values(bytes: [u8; 8]) -> u64 {
    u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'))
}

/// The top bit of each byte that is no digit's value. Adding 118 carries a byte above 9 into that bit.
#[inline(always)]
fn not_digits(values: u64) -> u64 {
    (values | values.wrapping_add(ONES * 118)) & (ONES * 128)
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
    let mut digits = not_digits(values).trailing_zeros() as usize / 8;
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
