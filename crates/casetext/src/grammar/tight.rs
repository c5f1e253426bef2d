//! A short cut for lists exactly as a judge writes them: `[2,7,9]`.
//!
//! A file of many small cases takes longer to tokenise than to solve. Here a number's digits are
//! read as one 64-bit word, without a branch for each. Anything unusual is left to the tokeniser.

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// So many numbers are gathered on the stack at a time. Most lists then get one allocation, of just
/// their size.
const BATCH: usize = 128;

/// The numbers of the list that starts `bytes`, and its length in bytes.
pub(crate) fn list(bytes: &[u8], limit: usize) -> Option<(Vec<u32>, usize)> {
    bytes.starts_with(b"[").then_some(())?;
    let (mut numbers, mut batch, mut at) = (Vec::new(), [0; BATCH], 1);
    while numbers.len() < limit {
        for index in 0..BATCH {
            let (number, digits) = number(word(&bytes[at..]))?;
            batch[index] = number;
            at += digits + 1;
            match bytes.get(at - 1)? {
                b',' => {}
                b']' if numbers.len() + index < limit => {
                    numbers.extend_from_slice(&batch[..=index]);
                    return Some((numbers, at));
                }
                _ => return None,
            }
        }
        numbers.extend_from_slice(&batch);
    }
    None
}

/// The first eight of `bytes`, with zeros past their end.
fn word(bytes: &[u8]) -> [u8; 8] {
    let padded = || std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
    bytes.first_chunk().copied().unwrap_or_else(padded)
}

/// The number of one to seven digits that starts `bytes`, and how many digits it has.
fn number(bytes: [u8; 8]) -> Option<(u32, usize)> {
    let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
    // Adding 118 carries a byte above 9 into its top bit.
    let not_digits = (values | values.wrapping_add(ONES * 118)) & (ONES * 128);
    let digits = not_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&digits) || (bytes[0] == b'0' && digits > 1) {
        return None;
    }
    // Right-align the digits, and join neighbours: pairs, then fours, then all eight.
    let aligned = values << (64 - 8 * digits);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, digits))
}
