use std::fmt;
use std::str::FromStr;

/// A square of a grid, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Its place along the width.
    pub x: u32,
    /// Its place along the height.
    pub y: u32,
}

impl Square {
    /// The square at `(x, y)`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    pub(super) fn shifted(self, (dx, dy): (i32, i32)) -> Option<Self> {
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }
}

impl From<(u32, u32)> for Square {
    fn from((x, y): (u32, u32)) -> Self {
        Self::new(x, y)
    }
}

impl From<[u32; 2]> for Square {
    fn from([x, y]: [u32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.x, self.y))
    }
}

/// Reads `(3,4)`, as `Display` writes it, and also `[3, 4]`, `3,4` and `3 4`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        let whole = text.trim();
        let within = |(open, close): (char, char)| whole.strip_prefix(open)?.strip_suffix(close);
        let pair = [('(', ')'), ('[', ']')].into_iter().find_map(within).unwrap_or(whole).trim();
        let halves = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace));
        let coordinate = |half: &str| half.trim().parse().ok();
        let square = halves.and_then(|(x, y)| Some(Self::new(coordinate(x)?, coordinate(y)?)));
        square.ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

/// A text that is no [`Square`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0:?} is not a square such as (3,4)")]
pub struct ParseSquareError(String);

#[cfg(test)]
mod tests {
    use super::Square;

    #[test]
    fn a_square_is_read_as_people_write_it() {
        for text in ["(3,14)", " ( 3 , 14 ) ", "[3, 14]", "3,14", "3  14", "(3\t14)\n"] {
            assert_eq!(text.parse(), Ok(Square::new(3, 14)), "{text:?}");
        }
        for text in ["", "3", "(3,14", "(3,14]", "3,1,4", "3 1 4", "-3,14", "3,4294967296"] {
            let message = text.parse::<Square>().unwrap_err().to_string();
            assert_eq!(message, format!("{text:?} is not a square such as (3,4)"));
        }
    }
}
