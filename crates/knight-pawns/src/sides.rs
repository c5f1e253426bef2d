//! A board from its sides, which are checked, as numbers or as text.

use std::str::FromStr;

use crate::board::Board;
use crate::error::Error;

impl Board {
    /// A board with `x` in `0..width` and `y` in `0..height`.
    ///
    /// # Errors
    /// If a side is 0 or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(Error::BoardSize { width, height });
        }
        Ok(Self { width, height })
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or_else(|| Error::BoardSyntax(text.to_owned()))?;
        Self::new(width, height)
    }
}
