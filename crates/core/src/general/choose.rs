//! Failure-weighted guessing: of the cells and units with few choices, the one that has failed most.

use super::bits::ones;
use super::board::{Board, Candidate};
use super::layout::Layout;
use super::propagate::Conflict;
use super::sums::Sum;
use crate::vector::{Kernel, Lanes, Wide};

/// A candidate to try, from a cell or a unit that has so many choices.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Guess {
    pub(super) candidate: Candidate,
    pub(super) choices: u8,
}

/// How often each constraint has failed lately. A unit's weight carries its digit, so that the
/// greatest in a lane tells which digit it came from:
///
/// ```text
/// bit   15 ... 4    3 ... 0
///       failures    digit
/// ```
pub(super) struct Weights<const D: usize, const L: usize> {
    cells: [u16; 256],
    units: [Lanes<L>; D],
    since_halving: u16,
}

const ONE: u16 = 1 << 4;
const DIGIT: u16 = ONE - 1;
const FAILURE: u16 = 2 * ONE;
/// The failures between halvings. A weight stays below twice this many, which fits its bits.
const HALF_LIFE: u16 = 1000;

impl<const D: usize, const L: usize> Weights<D, L> {
    pub(super) fn new() -> Self {
        let mut units = [Lanes::ZERO; D];
        (ONE..).zip(&mut units).for_each(|(weight, lanes)| fill(&mut lanes.0, weight));
        Self { cells: [ONE; 256], units, since_halving: 0 }
    }

    pub(super) fn blame(&mut self, conflict: Conflict, sums: &[Sum]) {
        match conflict {
            Conflict::Cell(cell) => self.cells[usize::from(cell)] += FAILURE,
            Conflict::Unit { lane, digit } => {
                self.units[usize::from(digit)].0[usize::from(lane)] += FAILURE
            }
            // The cells that are filled share the blame, since they led to it.
            Conflict::Sum(sum) => {
                for &cell in sums[usize::from(sum)].cells() {
                    self.cells[usize::from(cell)] += FAILURE;
                }
            }
        }
        self.since_halving += 1;
        if self.since_halving == HALF_LIFE {
            self.since_halving = 0;
            halve(&mut self.cells);
            self.units.iter_mut().for_each(|weights| halve(&mut weights.0));
        }
    }

    pub(super) fn best_cell(&self, cells: &[u16]) -> Option<Guess> {
        best_cell(&self.cells, cells)
    }
}

#[inline(never)]
fn fill(weights: &mut [u16], weight: u16) {
    weights.fill(weight);
}

#[inline(never)]
fn halve(weights: &mut [u16]) {
    for weight in weights {
        *weight = (*weight / 2 + ONE) & !DIGIT | *weight & DIGIT;
    }
}

/// The open cell with the most weight for the square of its number of candidates.
#[inline(never)]
fn best_cell(weights: &[u16; 256], cells: &[u16]) -> Option<Guess> {
    const SHARE: [u32; 17] = {
        let (mut share, mut count) = ([0; 17], 2);
        while count <= 16 {
            share[count] = 1024 / (count * count) as u32;
            count += 1;
        }
        share
    };
    // The low byte breaks ties for the earlier cell.
    let mut best = 0;
    for (cell, (digits, &weight)) in cells.iter().zip(weights).enumerate() {
        let score = u32::from(weight / ONE) * SHARE[digits.count_ones() as usize];
        best = best.max(score << 8 | !(cell as u8) as u32);
    }
    let cell = usize::from(!(best as u8));
    let digits = *cells.get(cell).filter(|_| best >> 8 != 0)?;
    let candidate = Candidate::new(cell, digits.trailing_zeros() as usize);
    Some(Guess { candidate, choices: digits.count_ones() as u8 })
}

/// Finds the heaviest cell with two candidates, or digit with two places in a unit.
pub(super) struct BestPair<'a, const D: usize, const L: usize> {
    pub(super) weights: &'a Weights<D, L>,
    pub(super) layout: &'a Layout<L>,
    pub(super) board: &'a Board<D, L>,
}

impl<const D: usize, const L: usize> Kernel<L> for BestPair<'_, D, L> {
    type Output = Option<Guess>;

    #[inline(always)]
    fn run<V: Wide<L>>(self, proof: V::Proof) -> Option<Guess> {
        let Self { weights, layout, board } = self;
        let zero = V::splat(proof, 0);
        let (mut once, mut twice, mut thrice, mut heaviest) = (zero, zero, zero, zero);
        for (places, weights) in board.places.iter().zip(&weights.units) {
            let places = V::load(proof, &places.0);
            thrice = thrice.or(twice.and(places));
            twice = twice.or(once.and(places));
            once = once.or(places);
            let is_pair = places.drop_lowest().drop_lowest().is_zero().without(places.is_zero());
            let weight = V::load(proof, &weights.0).and(is_pair);
            heaviest = heaviest.wrapping_add(weight.saturating_sub(heaviest));
        }
        let unit_weight = heaviest.store().into_iter().fold(0, u16::max);

        // The low byte is the row and the column.
        let (pairs, mut best) = (Lanes(twice.without(thrice).store()), 0);
        for word in 0..D.div_ceil(4) {
            for bit in ones(pairs.word(word) & layout.rows[word]) {
                let cell = layout.cells[4 * word + bit / 16][bit % 16];
                best = best.max(
                    u32::from(weights.cells[usize::from(cell)]) << 8 | (64 * word + bit) as u32,
                );
            }
        }

        // Propagation often reports a cell's failure as that of a unit, so a cell's weight counts
        // threefold.
        let candidate = if 3 * (best >> 8) > u32::from(unit_weight) {
            let (row, column) = (best as usize / 16 % 16, best as usize % 16);
            let digit = board.digits_at(row, column).trailing_zeros() as usize;
            Candidate::new(layout.cells[row][column].into(), digit)
        } else if unit_weight != 0 {
            let lanes = heaviest.xor(V::splat(proof, unit_weight)).zero_lanes();
            let (lane, digit) =
                (lanes.trailing_zeros() as usize % L, usize::from(unit_weight & DIGIT));
            Candidate::new(layout.first_cell(lane, board.places[digit].0[lane]), digit)
        } else {
            return None;
        };
        Some(Guess { candidate, choices: 2 })
    }
}
