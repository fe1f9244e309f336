//! Finds good prices, by iterative scaling.
//!
//! Let each cell share itself among its candidates, a share halving for every *temperature* that
//! the candidate loses against the best. A digit whose shares in a unit add up to more than one is
//! in too much demand there, and scaling them back to one is the same as raising its price. Done
//! in turn for cells, rows, columns and boxes while the temperature falls, this closes in on the
//! lowest bound that any prices give, which is that of the linear programme.
//!
//! Only the four basic operations are used, so every platform computes the same bits.

use core::array::from_fn;

use super::prices::{Bound, PerDigit, Prices};
use crate::{Cell, Digit};

/// The bits of the float 1. Adding `n << 23` to them gives 2ⁿ, and within 6% of it for a
/// fractional `n`, which is all the exponential that is needed here.
const ONE: i32 = 127 << 23;
/// No share starts below 2 to the minus this, well clear of slow denormal numbers.
const FLOOR: i32 = 40;
/// Logarithms count in 2 to the minus this.
const LOG_BITS: i32 = 15;

/// A solution in fractions: how much of each cell goes to each digit.
pub(super) struct Shares([PerDigit<f32>; 81]);

impl Shares {
    pub(super) const UNKNOWN: Self = Self([[0.0; 12]; 81]);

    pub(super) fn of(&self, cell: Cell, digit: Digit) -> f32 {
        self.0[cell.index()][digit.index()]
    }

    /// Starts from the losses in `bound`, scales `rounds` times, and moves `prices` to match.
    /// The temperature counts as prices do, and is at most one point.
    #[inline(never)]
    pub(super) fn balance(
        &mut self,
        bound: &Bound,
        prices: &mut Prices,
        temperature: i32,
        rounds: u32,
    ) {
        let exponent_per_loss = (1 << 23) / temperature;
        for (share, &loss) in self.0.as_flattened_mut().iter_mut().zip(bound.losses.as_flattened())
        {
            *share =
                f32::from_bits((ONE - loss.min(FLOOR * temperature) * exponent_per_loss) as u32);
        }
        // For each unit and digit, the logarithm of all that its shares have been divided by.
        let mut logs = [[0; 12]; 27];
        for _ in 0..rounds {
            self.scale_cells();
            self.scale_units(&mut logs[..9], |row| 9 * row, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
            self.scale_units(&mut logs[9..18], |column| column, [0, 9, 18, 27, 36, 45, 54, 63, 72]);
            self.scale_units(
                &mut logs[18..],
                |box_| box_ / 3 * 27 + box_ % 3 * 3,
                [0, 1, 2, 9, 10, 11, 18, 19, 20],
            );
        }
        // Shifted in two steps to stay within 32 bits.
        prices.adjust(|unit| logs[unit].map(|log| ((log >> 7) * temperature) >> (LOG_BITS - 7)));
    }

    /// Makes each cell's shares add up to one.
    #[inline(always)]
    fn scale_cells(&mut self) {
        for shares in &mut self.0 {
            let sums: [f32; 4] = from_fn(|lane| shares[lane] + shares[4 + lane] + shares[8 + lane]);
            let scale = 1.0 / ((sums[0] + sums[2]) + (sums[1] + sums[3]));
            *shares = shares.map(|share| share * scale);
        }
    }

    /// Makes each digit's shares add up to one in nine units of the same shape.
    #[inline(always)]
    fn scale_units(
        &mut self,
        logs: &mut [PerDigit<i32>],
        first_cell: fn(usize) -> usize,
        offsets: [usize; 9],
    ) {
        // Scaling by zero keeps the padding out of the cells' sums.
        const WANTED: PerDigit<f32> = [1., 1., 1., 1., 1., 1., 1., 1., 1., 0., 0., 0.];
        for (unit, logs) in logs.iter_mut().enumerate() {
            let cells = &mut self.0[first_cell(unit)..][..=offsets[8]];
            let mut demand = [1e-18; 12];
            for offset in offsets {
                demand = from_fn(|digit| demand[digit] + cells[offset][digit]);
            }
            let scale: PerDigit<f32> = from_fn(|digit| WANTED[digit] / demand[digit]);
            for offset in offsets {
                cells[offset] = from_fn(|digit| cells[offset][digit] * scale[digit]);
            }
            *logs = from_fn(|digit| logs[digit] + log2(demand[digit]));
        }
    }
}

/// The exponent of a float, plus a parabola through its mantissa that is within 0.01 of the rest.
#[inline(always)]
fn log2(value: f32) -> i32 {
    let straight = (value.to_bits() as i32).wrapping_sub(ONE) >> (23 - LOG_BITS);
    let fraction = straight & ((1 << LOG_BITS) - 1);
    let bulge = (fraction * ((1 << LOG_BITS) - fraction)) >> LOG_BITS;
    straight + ((bulge * 355) >> 10)
}
