//! One node of the search: the candidates of every cell.

use super::vector::{Baseline, LANES, Vector};
use crate::{Cell, CellSet, Grid};

/// All nine digits.
pub(crate) const ALL: u16 = 0x1ff;

/// The candidates of the 81 cells in reading order. Bit `d - 1` stands for digit `d`:
///
/// ```text
/// bit    15 … 9   8 7 6 5 4 3 2 1 0
/// digit   zero    9 8 7 6 5 4 3 2 1
/// ```
pub(crate) type Cells = [u16; 81];

/// A clue is its cell's only candidate, and a blank cell has all nine.
#[inline(always)]
pub(crate) fn from_grid(grid: &Grid) -> Cells {
    grid.values().map(from_value)
}

/// The candidates of a cell whose value in a [`Grid`] is `value`.
#[inline(always)]
pub(super) fn from_value(value: u8) -> u16 {
    const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    CANDIDATES[usize::from(value & 15)]
}

/// The digit of a cell that has one candidate, as a value in a [`Grid`].
#[inline(always)]
pub(crate) fn to_value(candidates: u16) -> u8 {
    (u32::from(candidates) << 1).trailing_zeros() as u8
}

/// The cell to guess in: of those with the fewest candidates above one, the one with the most
/// unsolved peers, where a guess has the most consequences. Some cell must be unsolved.
#[inline(always)]
pub(super) fn choose(cells: &Cells) -> usize {
    let unsolved = with_more_than(cells, 1);
    let mut fewest = unsolved - with_more_than(cells, 2);
    let mut size = 2;
    while fewest.is_empty() && size < 9 {
        size += 1;
        fewest = unsolved - with_more_than(cells, size);
    }
    let rank = |cell: Cell| (cell.peers() & unsolved).len() << 8 | (255 - cell.index());
    255 - fewest.iter().map(rank).fold(0, usize::max) % 256
}

/// The cells with more than `size` candidates.
#[inline(always)]
fn with_more_than(cells: &Cells, size: usize) -> CellSet {
    // The last cell does not fill a vector.
    let (vectors, _) = cells[..80].as_chunks::<LANES>();
    let mut within = u128::from(cells[80].count_ones() as usize <= size) << 80;
    for (index, lanes) in vectors.iter().enumerate() {
        let rest = (0..size).fold(Baseline::load(lanes), |rest, _| rest.drop_lowest());
        within |= u128::from(rest.is_zero().bits()) << (index * LANES);
    }
    CellSet::from_bits(!within)
}
