//! A slow search that cannot be trapped.
//!
//! A few clues can rule out every solution, say by leaving three digits two cells between them,
//! while the rest of the grid is wide open. The fast search then tries every way to fill the open
//! part, and fails on each. This one sees such a knot at once, or learns where it is: it checks
//! that every unit can still match its cells to digits, guesses where failures have been frequent,
//! and starts again with a growing budget.

use super::cells::{ALL, Cells};
use super::matching;
use super::sweep::Lanes;
use super::vector::Scalar;
use crate::{Cell, DigitSet, Unit};

/// The cells of each unit, in the order of [`Unit::all`].
const UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        units[cell.row()][cell.column()] = index as u8;
        units[9 + cell.column()][cell.row()] = index as u8;
        units[18 + cell.box_index()][cell.row() % 3 * 3 + cell.column() % 3] = index as u8;
        index += 1;
    }
    units
};

/// Any solution within these candidates.
#[cold]
pub(super) fn complete(cells: &Cells) -> Option<Cells> {
    let mut search = Careful { failures: [1; 81], budget: 0 };
    let mut budget = 128_u64;
    loop {
        search.budget = budget;
        match search.walk(*cells) {
            Ok(solution) => return solution,
            Err(OutOfBudget) => budget += budget / 2,
        }
    }
}

struct OutOfBudget;

struct Careful {
    /// For each cell, the failures that it had a part in. They outlive a restart.
    failures: [u64; 81],
    /// The nodes left before a restart.
    budget: u64,
}

impl Careful {
    fn walk(&mut self, mut cells: Cells) -> Result<Option<Cells>, OutOfBudget> {
        loop {
            self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
            if let Err(unit) = tighten(&mut cells) {
                for cell in unit.iter().flat_map(|unit| unit.cells().iter()) {
                    self.failures[cell.index()] += 1;
                }
                return Ok(None);
            }
            let Some(cell) = self.choose(&cells) else { return Ok(Some(cells)) };
            let mut guess = cells;
            guess[cell] &= guess[cell].wrapping_neg();
            cells[cell] ^= guess[cell];
            if let Some(solution) = self.walk(guess)? {
                return Ok(Some(solution));
            }
            self.failures[cell] += 2;
        }
    }

    /// The unsolved cell with the most failures for its number of candidates.
    fn choose(&self, cells: &Cells) -> Option<usize> {
        let size = |cell: usize| u64::from(cells[cell].count_ones());
        (0..81)
            .filter(|&cell| size(cell) > 1)
            .max_by_key(|&cell| self.failures[cell] * 2520 / size(cell))
    }
}

/// Strikes out all that the sweep and matching can. On a contradiction, gives the
/// unit that showed it, if one did.
pub(crate) fn tighten(cells: &mut Cells) -> Result<(), Option<Unit>> {
    // Matching again finds nothing new in a unit that has not changed.
    let mut matched = [[ALL; 9]; 27];
    loop {
        sweep_until_stalled(cells).ok_or(None)?;
        let before = *cells;
        for unit in Unit::all() {
            let places = UNITS[unit.index()].map(usize::from);
            let mut candidates = places.map(|cell| cells[cell]);
            if candidates == matched[unit.index()] {
                continue;
            }
            matching::prune(&mut candidates).ok_or(Some(unit))?;
            matched[unit.index()] = candidates;
            for (cell, kept) in places.into_iter().zip(candidates) {
                cells[cell] = kept;
            }
        }
        if *cells == before {
            return Ok(());
        }
    }
}

/// Strikes out each candidate that the sweep refutes once it is placed.
pub(crate) fn probe(cells: &mut Cells) {
    for cell in 0..81 {
        for digit in DigitSet::from_bits(cells[cell]).iter() {
            let mut trial = *cells;
            trial[cell] = DigitSet::only(digit).bits();
            if sweep_until_stalled(&mut trial).is_none() {
                cells[cell] &= !DigitSet::only(digit).bits();
            }
        }
    }
}

/// The fast search's propagation for one grid. `None` on a contradiction.
fn sweep_until_stalled(cells: &mut Cells) -> Option<()> {
    let mut lane = Lanes::<1>::EMPTY;
    lane.replace(0, *cells);
    loop {
        let events = lane.sweep::<Scalar>();
        if events.failed & 1 != 0 {
            return None;
        }
        if events.solved | events.stalled != 0 {
            *cells = lane.cells(0);
            return Some(());
        }
    }
}
