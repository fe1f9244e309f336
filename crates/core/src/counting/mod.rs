//! How many solutions a puzzle has, where there are too many to list.
//!
//! [`Exact`] counts by bands, in the manner of Felgenhauer and Jarvis, at a cost that does not
//! depend on the number of solutions. [`estimate`] takes random walks, and copes with any grid.
//! Each takes a [`ClassicPuzzle`], and counts the solutions that fit its clues and its candidates.
//!
//! ```
//! use ringdoku_core::counting::Exact;
//! use ringdoku_core::{Grid, ClassicPuzzle};
//!
//! let line = format!("{:.<81}", "123456789456789123789123456");
//! let top_band = Grid::from_line(line.as_bytes()).unwrap();
//! assert_eq!(Exact::new(&ClassicPuzzle::from(top_band))?.finish(), 7_802_998_272);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod estimate;
mod partitions;
mod plan;
mod products;

use core::{error, fmt};

use bands::Bands;
pub use estimate::{Estimate, estimate};
use plan::Plan;

use crate::solver::cells::Cells;
use crate::solver::{Prover, feasibility};
use crate::{ClassicPuzzle, DigitSet, Grid, Solutions};

/// The most memory that one exact count takes for its tables, in bytes.
const MEMORY_LIMIT: usize = 120_000_000;

/// Up to this many solutions are listed sooner than any tables are built.
pub(crate) const FEW: u64 = 4096;
/// A grid whose tables are too large may still have few solutions, so this many are listed first.
const MOST_LISTED: u64 = 100_000;
/// Work is reckoned in nanoseconds of a desktop processor. This is that of listing one solution.
const LISTING_WORK: u64 = 200;
/// With fewer solved cells than this, the tables are seldom small enough to be worth planning.
const DENSE: usize = 16;

/// Why a grid cannot be counted exactly: its tables would pass the limit of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot count this grid exactly in {} MB", MEMORY_LIMIT / 1_000_000)
    }
}

impl error::Error for TooLarge {}

/// An exact count that is made a slice at a time.
pub struct Exact {
    /// Absent if the solutions were few enough to list.
    bands: Option<Bands>,
    listed: u64,
}

impl Exact {
    /// Plans the count, which takes some tens of milliseconds at most and builds no table yet.
    ///
    /// # Errors
    ///
    /// If the grid is too open.
    pub fn new(puzzle: &ClassicPuzzle) -> Result<Self, TooLarge> {
        let cells = puzzle.cells();
        let mut solutions = Solutions::new(*puzzle);
        let mut listed = solutions.skip_up_to(FEW);
        if listed < FEW {
            return Ok(Self { bands: None, listed });
        }
        let plan = Plan::new(&cells);
        // Listing gets a small share of the tables' time, in case that is enough.
        let share = plan.as_ref().map_or(u64::MAX, |plan| plan.work / (8 * LISTING_WORK));
        let more = share.min(MOST_LISTED);
        listed += solutions.skip_up_to(more);
        let bands = if listed < FEW + more { None } else { Some(Bands::new(plan?)) };
        Ok(Self { bands, listed })
    }

    /// Roughly how long the whole count takes on a desktop processor.
    pub fn milliseconds(&self) -> u64 {
        self.bands.as_ref().map_or(0, |bands| bands.work() / 1_000_000)
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.bands.as_ref().map_or(1.0, Bands::progress)
    }

    /// Works for roughly this long, and gives the count once it is whole.
    pub fn advance(&mut self, milliseconds: u64) -> Option<u64> {
        let Some(bands) = &mut self.bands else { return Some(self.listed) };
        bands.advance(milliseconds.saturating_mul(1_000_000)).then(|| bands.found())
    }

    /// The count, however long it takes.
    pub fn finish(mut self) -> u64 {
        self.advance(u64::MAX).unwrap_or_default()
    }
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// ```
/// use ringdoku_core::{Grid, count};
///
/// let line = b"8.........95.......67..........2.485...4.3192......736...651947...732518...894263";
/// let puzzle = Grid::from_line(line).unwrap();
/// assert_eq!((count(&puzzle, 1000), count(&puzzle, 100)), (125, 100));
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    up_to(&(*puzzle).into(), limit)
}

/// The same within a puzzle's candidates.
pub fn up_to(puzzle: &ClassicPuzzle, limit: u64) -> u64 {
    within(&puzzle.cells(), puzzle.prover, limit)
}

/// A grid that is too open for cheap tables is split on a cell, until its parts are not. Usually
/// the first part then has `limit` solutions by itself.
fn within(cells: &Cells, prover: Prover, limit: u64) -> u64 {
    let most = if limit <= 8 * FEW { limit } else { FEW };
    let listed = list(cells, prover, most);
    let mut cells = *cells;
    if listed < most || listed == limit || feasibility::tighten(&mut cells).is_none() {
        return listed;
    }
    let is_dense = cells.iter().filter(|cell| cell.is_power_of_two()).count() >= DENSE;
    // The sum ends early if the limit is reached, but the tables are always built whole.
    let listing = limit.saturating_mul(LISTING_WORK);
    let is_cheap = |plan: &Plan| plan.table_work < listing / 16 && plan.work / 4 < listing;
    if is_dense && let Some(plan) = Plan::new(&cells).ok().filter(is_cheap) {
        let mut bands = Bands::new(plan);
        while !bands.advance(FEW * LISTING_WORK) && bands.found() < limit {}
        return bands.found().min(limit);
    }
    // The most open cell is far from the clues, and so spreads them.
    let cell = (0..81).max_by_key(|&cell| cells[cell].count_ones()).unwrap_or_default();
    let mut found = 0;
    for digit in DigitSet::from_bits(cells[cell]).iter() {
        cells[cell] = DigitSet::only(digit).bits();
        found += within(&cells, prover, limit - found);
    }
    found
}

// This is never inlined, or its large `Solutions` would be on the stack at every depth of `within`.
#[inline(never)]
fn list(cells: &Cells, prover: Prover, limit: u64) -> u64 {
    Solutions::within(cells, prover).skip_up_to(limit)
}
