//! A search that can be stopped and taken up again.

use alloc::vec::Vec;

use super::model::Model;
use super::overseer::Overseer;
use super::relaxation::Relaxation;
use super::tree::{Event, Tree};
use crate::rules::Rules;

/// How many nodes may pass with no solution before matching and clause learning begin.
const PATIENCE: u64 = 512;

/// Why a [`Solver`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a search that ran out of steps has not shown that there is no solution"]
pub enum Outcome {
    /// It found the solution, or as many solutions, as it was asked for.
    Found,
    /// There are no more solutions, so [`Solver::found`] is their exact number.
    Finished,
    /// It used its allowance. Another call goes on from here.
    OutOfSteps,
}

/// The search for the solutions of one puzzle, under any rules.
///
/// A step is one node of the search, one conflict of the clause learner, or one decision to bring
/// in a cure. The steps and the solutions are the same on every platform, however the allowances
/// are cut up.
pub struct Solver {
    tree: Tree,
    overseer: Overseer,
    relaxation: Relaxation,
    steps: u64,
    solution: Vec<u8>,
}

impl Solver {
    /// `candidates` has a mask for each cell in reading order, with bit 0 for the digit 1. A clue
    /// is a single bit, and an empty mask leaves no solution. Bits beyond the size are ignored.
    ///
    /// # Panics
    ///
    /// If there is not one mask for each cell.
    pub fn new(rules: &Rules, candidates: &[u16]) -> Self {
        Self::with_patience(rules, candidates, PATIENCE)
    }

    /// As [`Self::new`], but the cure begins after `patience` nodes with no solution. That changes
    /// the speed and the order of the solutions, and never which there are.
    pub fn with_patience(rules: &Rules, candidates: &[u16], patience: u64) -> Self {
        assert!(candidates.len() == rules.cell_count(), "there must be one mask for each cell");
        let tree = Tree::new(Model::new(rules), candidates);
        let relaxation = Relaxation::new(&tree.model, candidates, patience);
        Self { tree, relaxation, overseer: Overseer::new(patience), steps: 0, solution: Vec::new() }
    }

    /// Looks for one more solution, for at most `allowance` steps. After [`Outcome::Found`], it is
    /// [`Self::solution`].
    pub fn next_solution(&mut self, allowance: u64) -> Outcome {
        self.run(self.found().saturating_add(1), allowance, false)
    }

    /// Goes on until `limit` solutions have been found in all, for at most `allowance` steps.
    ///
    /// Solutions that differ only by swapping digits are counted together, so [`Self::found`] may
    /// pass `limit`. [`Self::next_solution`] does not come back to any that were counted.
    pub fn count_up_to(&mut self, limit: u64, allowance: u64) -> Outcome {
        self.run(limit, allowance, true)
    }

    #[inline(never)]
    fn run(&mut self, limit: u64, allowance: u64, is_counting: bool) -> Outcome {
        let last_step = self.steps.saturating_add(allowance);
        while self.tree.found < limit {
            if self.tree.is_finished() {
                return Outcome::Finished;
            } else if self.steps == last_step {
                return Outcome::OutOfSteps;
            }
            self.steps += 1;
            if self.relaxation.step(self.steps, &mut self.tree)
                || self.overseer.step(&mut self.tree)
            {
                continue;
            }
            let event = self.tree.step(is_counting);
            if event != Event::Nothing {
                self.overseer.reset();
            }
            if event == Event::Solution && (!is_counting || self.solution.is_empty()) {
                let cells = self.tree.candidates(self.tree.depth());
                let digits = cells.iter().map(|digits| digits.trailing_zeros() as u8 + 1);
                self.solution.clear();
                self.solution.extend(digits.take(self.tree.model.rules.cell_count()));
            }
        }
        Outcome::Found
    }

    /// The digits, from 1 and in reading order, of the solution that [`Self::next_solution`] found
    /// last. If there has only been counting, it is the first solution.
    pub fn solution(&self) -> Option<&[u8]> {
        (!self.solution.is_empty()).then_some(&self.solution)
    }

    /// The number of solutions so far. It stops at `u64::MAX`.
    pub fn found(&self) -> u64 {
        self.tree.found
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Roughly how much of the whole search is done, from 0 to 1. A restart can take it back a little.
    pub fn progress(&self) -> f64 {
        self.tree.searched(0)
    }
}

/// The candidates for a grid of digits, in which 0 is a blank. A number above 16 leaves none.
pub fn candidates_of(digits: &[u8]) -> Vec<u16> {
    let mask =
        |digit: u8| digit.checked_sub(1).map_or(u16::MAX, |bit| 1_u16.unbounded_shl(bit.into()));
    digits.iter().copied().map(mask).collect()
}
