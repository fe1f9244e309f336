//! One node of the search: the candidates of every cell.

use crate::vector::{Baseline, LANES, Vector};
use crate::{Cell, Grid};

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
pub(super) fn to_value(candidates: u16) -> u8 {
    // A table is used. The compiler would try to vectorise a count of zeros, which wasm has no
    // instruction for.
    static VALUES: [u8; 512] = {
        let mut values = [0; 512];
        let mut digit = 0;
        while digit < 9 {
            values[1 << digit] = digit + 1;
            digit += 1;
        }
        values
    };
    VALUES[usize::from(candidates & ALL)]
}

/// A set of cells as two words, which costs less than a `u128` on 32-bit wasm: cells 0 to 63,
/// then 64 to 80.
type Halves = [u64; 2];

static PEERS: [Halves; 128] = {
    let mut peers = [[0; 2]; 128];
    let mut index = 0;
    while index < 81 {
        let bits = Cell::from_index(index).peers().bits();
        peers[index] = [bits as u64, (bits >> 64) as u64];
        index += 1;
    }
    peers
};

/// The cell to guess in: of those with the fewest candidates above one, the one with the most
/// unsolved peers, where a guess has the most consequences. Some cell must be unsolved.
#[inline(always)]
pub(super) fn choose(cells: &Cells) -> usize {
    let solved = with_at_most(cells, 1);
    let mut fewest = with_at_most(cells, 2);
    if fewest == solved {
        fewest = with_fewest(cells, solved);
    }
    let mut best = usize::MAX;
    for half in 0..2 {
        let mut open = fewest[half] & !solved[half];
        while open != 0 {
            let cell = 64 * half + open.trailing_zeros() as usize;
            let [low, high] = PEERS[cell];
            let solved_peers = (low & solved[0]).count_ones() + (high & solved[1]).count_ones();
            best = best.min((solved_peers as usize) << 7 | cell);
            open &= open - 1;
        }
    }
    best % 128
}

/// The first cell with two candidates, the last cell apart. This takes a fraction of the time of
/// [`choose`].
#[inline(always)]
pub(super) fn first_pair(cells: &Cells) -> Option<usize> {
    let [low, high] = where_zero(cells, 0, |lanes| lanes.drop_lowest().if_single());
    let cell = if low == u64::MAX { 64 + high.trailing_ones() } else { low.trailing_ones() };
    (cell < 80).then_some(cell as usize)
}

/// The solved cells and those with the fewest candidates, where no cell has just two.
fn with_fewest(cells: &Cells, solved: Halves) -> Halves {
    (3..=9).map(|size| with_at_most(cells, size)).find(|&found| found != solved).unwrap_or(solved)
}

/// The cells with at most `size` candidates.
#[inline(always)]
fn with_at_most(cells: &Cells, size: u32) -> Halves {
    let last = u64::from(cells[80].count_ones() <= size);
    where_zero(cells, last, |lanes| (0..size).fold(lanes, |rest, _| rest.drop_lowest()))
}

/// The cells whose candidates `test` turns to zero. The last cell does not fill a vector, so its
/// bit is given.
#[inline(always)]
fn where_zero(cells: &Cells, last: u64, test: impl Fn(Baseline) -> Baseline) -> Halves {
    let (vectors, _) = cells[..80].as_chunks::<LANES>();
    let mut found = [0, last << 16];
    for (index, lanes) in vectors.iter().enumerate() {
        let zeros = test(Baseline::load((), lanes)).is_zero().bits();
        found[index * LANES / 64] |= u64::from(zeros) << (index * LANES % 64);
    }
    found
}
