use super::cells::{self, Cells};
use super::feasibility;
use super::guard::Prover;
use crate::{DigitSet, Grid};

/// A puzzle under the classic rules, as the classic engines take it.
#[derive(Clone, Copy, Debug)]
pub struct ClassicPuzzle {
    /// The digits that it gives.
    pub clues: Grid,
    /// The digits that each blank cell may hold.
    pub candidates: [DigitSet; 81],
    /// The search that gets the fast one out of a trap. It is a field so that a program which
    /// solves only clues does not link the general engine.
    pub(crate) prover: Prover,
}

impl ClassicPuzzle {
    /// A clue is its cell's only candidate.
    pub(crate) fn cells(&self) -> Cells {
        let mut cells = cells::from_grid(&self.clues);
        for (cell, candidates) in cells.iter_mut().zip(self.candidates) {
            if *cell == cells::ALL {
                *cell = candidates.bits();
            }
        }
        cells
    }
}

impl From<Grid> for ClassicPuzzle {
    fn from(clues: Grid) -> Self {
        Self { clues, candidates: [DigitSet::ALL; 81], prover: feasibility::has_solution }
    }
}
