use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::{Deref, DerefMut};

use crate::grid::Grid;
use crate::rules::symbol_of;

/// A digit for each cell of a grid of any size, in reading order and with 0 for a blank.
///
/// `Display` writes them as one line of `1` to `9`, `A` to `G` and `.`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Digits(Storage);

/// A classic grid is stored inline, so that solving a million of them allocates nothing for the
/// answers.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Storage {
    Classic(Grid),
    Other(Vec<u8>),
}

impl Digits {
    /// This many blank cells.
    pub fn blank(cells: usize) -> Self {
        [0; 256][..cells].into()
    }

    /// Whether no cell has a digit.
    pub fn is_blank(&self) -> bool {
        self.iter().all(|&digit| digit == 0)
    }

    /// The same as a classic grid, if it has that size.
    #[inline]
    pub const fn grid(&self) -> Option<Grid> {
        if let Storage::Classic(grid) = self.0 { Some(grid) } else { None }
    }
}

impl From<Grid> for Digits {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self(Storage::Classic(grid))
    }
}

impl From<&[u8]> for Digits {
    fn from(digits: &[u8]) -> Self {
        Grid::from_values(digits).map_or_else(|| Self(Storage::Other(digits.to_vec())), Self::from)
    }
}

impl Deref for Digits {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.0 {
            Storage::Classic(grid) => &grid.0,
            Storage::Other(digits) => digits,
        }
    }
}

impl DerefMut for Digits {
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Storage::Classic(grid) => &mut grid.0,
            Storage::Other(digits) => digits,
        }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|&digit| f.write_char(symbol_of(digit)))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
