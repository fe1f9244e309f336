//! Notices when the fast search is trapped, and gets it out.
//!
//! A few clues or guesses can rule out every solution, say by leaving three digits two cells
//! between them, while the rest of the grid is wide open. The fast search would try every way to
//! fill the open part, and fail on each. So after a run of failures, branches are put to
//! [`feasibility`] first, and then to a [`Prover`]. Only dead ones are dropped, so a lane finds the same solutions in the same
//! order as it would have in the end.

use super::cells::Cells;
use super::feasibility;

/// How much failure is allowed before branches are checked. A failure costs the square of its
/// depth: hard puzzles fail often but near the root, and trapped searches fail under dozens of idle
/// guesses.
const PATIENCE: usize = 8000;
/// How many branches may pass on propagation alone before they must show a solution.
const REPRIEVES: usize = 10;

/// A slow search that is hard to trap. It gives `false` only for candidates that hold no solution.
pub(crate) type Prover = fn(&Cells) -> bool;

/// The work on one tree since its last solution.
#[derive(Clone, Copy)]
pub(super) struct Guard {
    wasted: usize,
    reprieves: usize,
}

impl Guard {
    pub(super) const CALM: Self = Self { wasted: 0, reprieves: 0 };

    #[inline(always)]
    pub(super) fn note_failure(&mut self, depth: usize) {
        self.wasted += 1 + depth * depth;
    }

    /// Whether no guess has failed since the start, or the last solution.
    #[inline(always)]
    pub(super) fn is_calm(&self) -> bool {
        self.wasted == 0
    }

    #[inline(always)]
    pub(super) fn is_wary(&self) -> bool {
        self.wasted > PATIENCE
    }

    /// `false` only for a branch that holds no solution.
    #[inline(always)]
    pub(super) fn admits(&mut self, branch: &Cells, prover: Prover) -> bool {
        !self.is_wary() || self.examine(branch, prover)
    }

    #[cold]
    fn examine(&mut self, branch: &Cells, prover: Prover) -> bool {
        let passes = if self.reprieves < REPRIEVES {
            feasibility::tighten(&mut { *branch }).is_some()
        } else {
            prover(branch)
        };
        if passes {
            *self = Self { wasted: PATIENCE / 2, reprieves: self.reprieves + 1 };
        }
        passes
    }
}
