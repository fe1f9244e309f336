use core::fmt;

use crate::{CellSet, Unit};

/// One of the 81 cells. Indices, rows and columns count from 0; people see `r1c1` to `r9c9`.
///
/// ```
/// use ringdoku_core::Cell;
///
/// let cell = Cell::new(40).unwrap();
/// assert_eq!((cell.row(), cell.column()), (4, 4));
/// assert_eq!(cell.to_string(), "r5c5");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, box_] = Cell(index as u8).units();
        let seen = row.cells().bits() | column.cells().bits() | box_.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell at `index` in reading order, if that is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell at an index that the caller knows to be below 81.
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell in a row and a column that the caller knows to be below 9.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(9 * row + column)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The box, 0 to 8 in reading order.
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell's row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::column(self.column()), Unit::box_(self.box_index())]
    }

    /// The 20 other cells that share a unit with this one.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
