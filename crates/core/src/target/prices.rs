//! An upper bound on the score, in integers: a Lagrangian relaxation, whose multipliers are
//! called prices here.
//!
//! Put any price on each pair of a unit and a digit. A solution has each pair exactly once, so if
//! every cell pays the prices of its digit in its row, column and box, they pay the sum of all
//! prices, whatever the solution. Hence
//!
//! ```text
//! score = BASE + Σ prices + Σ over cells of (reduced weight × digit - the three prices)
//! ```
//!
//! Letting each cell take its most profitable candidate gives a bound. It holds for any prices at
//! all, so the floating point in [`super::scaling`] that chooses them can cost time but no point.

use super::per_digit::{Ints, PerDigit};
use super::score::{BASE, reduced_weight};
use crate::Cell;
use crate::solver::cells::Cells;

/// Prices and profits count in this fraction of a point.
pub(super) const POINT: i32 = 1 << 12;
/// No price goes beyond this. A bound adds up fewer than 1,000 of them, so it fits 32 bits.
const HIGHEST_PRICE: i32 = 200 * POINT;
/// The worth of a digit that is no candidate: too low for any prices to make it a cell's best.
const STRUCK_OUT: i32 = -8 * HIGHEST_PRICE;

/// The indices of each cell's row, column and box.
const UNITS_OF: [[u8; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, box_] = Cell::from_index(index).units();
        units[index] = [row.index() as u8, column.index() as u8, box_.index() as u8];
        index += 1;
    }
    units
};

/// The price of each digit in each unit.
#[derive(Clone, Copy)]
pub(super) struct Prices([Ints; 27]);

impl Prices {
    pub(super) const ZERO: Self = Self([PerDigit([0; 12]); 27]);

    /// Adds `change(unit)[digit]` to every price.
    #[inline(always)]
    pub(super) fn adjust(&mut self, change: impl Fn(usize) -> Ints) {
        const NO_PADDING: Ints = PerDigit([-1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0]);
        let (lowest, highest) = (Ints::all(-HIGHEST_PRICE), Ints::all(HIGHEST_PRICE));
        for (unit, prices) in self.0.iter_mut().enumerate() {
            *prices = (*prices + change(unit)).max(lowest).min(highest) & NO_PADDING;
        }
    }

    /// Moves on in the direction that the prices have taken since `warmer`. They change about
    /// linearly with the temperature, so this is a good guess at those of the next one.
    pub(super) fn extrapolate(&mut self, warmer: &Self) {
        let now = *self;
        self.adjust(|unit| ((now.0[unit] - warmer.0[unit]) * Ints::all(3)) >> 2);
    }
}

/// What each candidate adds to the score before it pays anything.
pub(super) struct Worths([Ints; 81]);

impl Worths {
    pub(super) fn of(cells: &Cells) -> Self {
        const DIGITS: Ints = PerDigit([1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0]);
        const BITS: Ints = PerDigit([1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0]);
        let mut worths = [Ints::all(0); 81];
        for (cell, worths) in Cell::all().zip(&mut worths) {
            let is_candidate = (Ints::all(cells[cell.index()].into()) & BITS).min(Ints::all(1));
            let worth = DIGITS * Ints::all(reduced_weight(cell) * POINT);
            *worths = Ints::all(STRUCK_OUT) + is_candidate * (worth - Ints::all(STRUCK_OUT));
        }
        Self(worths)
    }
}

/// The bound at some prices, and how much each candidate would lower it.
pub(super) struct Bound {
    /// The bound before rounding, counted as prices are.
    pub(super) total: i32,
    /// How much less each digit earns than its cell's best candidate.
    pub(super) losses: [Ints; 81],
}

impl Bound {
    pub(super) const UNKNOWN: Self = Self { total: i32::MAX, losses: [PerDigit([0; 12]); 81] };

    pub(super) fn evaluate(&mut self, worths: &Worths, Prices(prices): &Prices) {
        self.total = BASE as i32 * POINT + prices.iter().map(|unit| unit.total()).sum::<i32>();
        let price = |unit: u8| prices[usize::from(unit)];
        for (cell, [row, column, box_]) in UNITS_OF.iter().enumerate() {
            let profits = worths.0[cell] - price(*row) - price(*column) - price(*box_);
            let best = profits.highest();
            self.losses[cell] = Ints::all(best) - profits;
            self.total += best;
        }
    }

    /// No solution scores more.
    pub(super) fn score(&self) -> u32 {
        (self.total / POINT).max(0) as u32
    }

    /// Strikes out the candidates that lose too much for a score of `needed`.
    pub(super) fn strike_out(&self, cells: &mut Cells, needed: u32) {
        let slack = self.total - needed as i32 * POINT;
        for (candidates, losses) in cells.iter_mut().zip(&self.losses) {
            *candidates &=
                (0..9).fold(0, |kept, digit| kept | u16::from(losses.0[digit] <= slack) << digit);
        }
    }
}
