//! Finds good prices, by Sinkhorn scaling (iterative proportional fitting) with annealing.
//!
//! Let each cell share itself among its candidates, a share halving for every *temperature* that
//! the candidate loses against the best. A digit whose shares in a unit add up to more than one is
//! in too much demand there, and scaling them back to one is the same as raising its price. Done
//! in turn for cells, rows, columns and boxes while the temperature falls, this closes in on the
//! lowest bound that any prices give, which is that of the linear programme.
//!
//! Only the four basic operations are used, so every platform computes the same bits.

use super::per_digit::{Floats, Ints, PerDigit};
use super::prices::{Bound, Prices};
use crate::{CellSet, Digit, Rng};

/// The bits of the float 1. Adding `n << 23` to them gives 2ⁿ, and within 6% of it for a
/// fractional `n`, which is all the exponential that is needed here.
const ONE: i32 = 127 << 23;
/// No share starts below 2^-FLOOR, which keeps well clear of slow denormal numbers.
const FLOOR: i32 = 40;
/// Logarithms are fixed-point numbers with this many bits of fraction.
const LOG_BITS: u32 = 15;

/// A solution in fractions: how much of each cell goes to each digit.
pub(super) struct Shares([Floats; 81]);

impl Shares {
    pub(super) const UNKNOWN: Self = Self([PerDigit([0.0; 12]); 81]);

    pub(super) fn of(&self, cells: CellSet, digit: Digit) -> f32 {
        cells.iter().map(|cell| self.0[cell.index()].0[digit.index()]).sum()
    }

    /// These shares, each divided by a random number up to about 1,000, and then scaled back into
    /// balance. Those that can move for nothing end up elsewhere.
    pub(super) fn shaken(&self, rng: &mut Rng) -> Self {
        let mut shaken = Self(self.0);
        for shares in &mut shaken.0 {
            let random = rng.next_u64();
            for (digit, share) in shares.0[..9].iter_mut().enumerate() {
                let halvings = 10 * (random >> (7 * digit) & 127) as i32;
                *share *= f32::from_bits((ONE - (halvings << 16)) as u32);
            }
        }
        shaken.scale(10);
        shaken
    }

    /// Starts from the losses in `bound`, scales `rounds` times, and moves `prices` to match.
    /// The temperature counts as prices do, and is at most one point.
    pub(super) fn balance(
        &mut self,
        bound: &Bound,
        prices: &mut Prices,
        temperature: i32,
        rounds: u32,
    ) {
        let highest_loss = Ints::all(FLOOR * temperature);
        let exponent_per_loss = Ints::all((1 << 23) / temperature);
        for (shares, losses) in self.0.iter_mut().zip(&bound.losses) {
            *shares = (Ints::all(ONE) - losses.min(highest_loss) * exponent_per_loss).as_floats();
        }
        let divisors = self.scale(rounds);
        // Shifted in two steps to stay within 32 bits.
        prices.adjust(|unit| {
            ((log2(divisors[unit]) >> 7) * Ints::all(temperature)) >> (LOG_BITS - 7)
        });
    }

    /// Scales the cells, rows, columns and boxes in turn. Returns, for each unit and digit, all
    /// that its shares were divided by.
    ///
    /// Columns and boxes are both made of column segments. So they are scaled on the 27 segments'
    /// sums, and each cell gets its segment's factor when the next round comes by.
    fn scale(&mut self, rounds: u32) -> [Floats; 27] {
        let mut divisors = [Floats::all(1.0); 27];
        let mut factors = [[Floats::all(1.0); 9]; 3];
        for _ in 0..rounds {
            let mut sums = [[Floats::all(0.0); 9]; 3];
            for (row, cells) in self.0.as_chunks_mut::<9>().0.iter_mut().enumerate() {
                let mut demand = Floats::all(0.0);
                for (cell, &factor) in cells.iter_mut().zip(&factors[row / 3]) {
                    let shares = *cell * factor;
                    *cell = shares * Floats::all(1.0 / shares.total());
                    demand = demand + *cell;
                }
                let factor = meet(demand, &mut divisors[row]);
                for (cell, sum) in cells.iter_mut().zip(&mut sums[row / 3]) {
                    *cell = *cell * factor;
                    *sum = *sum + *cell;
                }
            }
            for column in 0..9 {
                let demand = sums[0][column] + sums[1][column] + sums[2][column];
                let factor = meet(demand, &mut divisors[9 + column]);
                for band in 0..3 {
                    factors[band][column] = factor;
                    sums[band][column] = sums[band][column] * factor;
                }
            }
            let boxes = factors.as_flattened_mut().as_chunks_mut::<3>().0;
            for (box_, &[a, b, c]) in sums.as_flattened().as_chunks().0.iter().enumerate() {
                let factor = meet(a + b + c, &mut divisors[18 + box_]);
                for segment in &mut boxes[box_] {
                    *segment = *segment * factor;
                }
            }
        }
        for (cell, shares) in self.0.iter_mut().enumerate() {
            *shares = *shares * factors[cell / 27][cell % 9];
        }
        divisors
    }
}

/// The factor that brings each digit's `demand` in a unit to one. The demand joins `divisor`.
#[inline(always)]
fn meet(demand: Floats, divisor: &mut Floats) -> Floats {
    // Scaling by zero keeps the padding out of the cells' sums.
    const WANTED: Floats = PerDigit([1., 1., 1., 1., 1., 1., 1., 1., 1., 0., 0., 0.]);
    const TINY: f32 = 1e-18;
    const LEAST: Floats =
        PerDigit([TINY, TINY, TINY, TINY, TINY, TINY, TINY, TINY, TINY, 1., 1., 1.]);
    let demand = demand + LEAST;
    *divisor = *divisor * demand;
    WANTED / demand
}

/// The exponent of a float, plus a parabola through its mantissa that is within 0.01 of the rest.
#[inline(always)]
fn log2(values: Floats) -> Ints {
    let straight = (values.bits() - Ints::all(ONE)) >> (23 - LOG_BITS);
    let fraction = straight & Ints::all((1 << LOG_BITS) - 1);
    let bulge = (fraction * (Ints::all(1 << LOG_BITS) - fraction)) >> LOG_BITS;
    straight + ((bulge * Ints::all(355)) >> 10)
}
