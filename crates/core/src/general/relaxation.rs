//! Asks whether the units and pairs allow any grid at all.
//!
//! On an empty grid all digits are interchangeable, so a layout that cannot be filled is refuted
//! once for every order of them. A few marks or sums hide that symmetry, and can make the same
//! proof a thousand times as long. So a search that is slow to find its first solution takes
//! turns with one on the empty grid, until that one ends. If it finds a grid, renaming that grid's
//! digits may well solve the puzzle.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::bits::ones;
use super::cure::perfect_matching;
use super::model::Model;
use super::overseer::Overseer;
use super::tree::Tree;
use crate::rules::{Description, Rules, UnitKind};

/// The second search starts after this many times the patience.
const DELAY: u64 = 8;

pub(super) struct Relaxation {
    /// The number of the next step that it takes.
    next_step: u64,
    patience: u64,
    search: Option<Box<(Tree, Overseer)>>,
}

impl Relaxation {
    pub(super) fn new(model: &Model, candidates: &[u16], patience: u64) -> Self {
        let rules = &model.rules;
        // Ordinary boxes can always be filled, and an empty grid is its own relaxation.
        let is_ordinary =
            rules.pairs().is_empty() && rules.unit_kinds().last() == Some(&UnitKind::Box);
        let is_empty = || {
            rules.cages().is_empty()
                && candidates.iter().all(|digits| !digits & model.all_digits() == 0)
        };
        let next_step =
            if is_ordinary || is_empty() { u64::MAX } else { patience.saturating_mul(DELAY) };
        Self { next_step, patience, search: None }
    }

    /// Takes the step with this number in place of `tree`, if it is time to. Returns whether it
    /// did.
    #[inline]
    pub(super) fn step(&mut self, number: u64, tree: &mut Tree) -> bool {
        number >= self.next_step && {
            self.next_step = if self.advance(tree) { number + 2 } else { u64::MAX };
            true
        }
    }

    /// Takes one step of the search on the empty grid. Returns whether there is more to do.
    #[cold]
    fn advance(&mut self, tree: &mut Tree) -> bool {
        if tree.found > 0 {
            return false;
        }
        let (empty, overseer) = &mut **self.search.get_or_insert_with(|| {
            let without_cages =
                Description { cages: Vec::new(), ..tree.model.rules.description().clone() };
            let Ok(rules) = Rules::new(without_cages) else {
                unreachable!("they were checked with the cages")
            };
            Box::new((
                Tree::new(Model::new(&rules), &[u16::MAX; 256]),
                Overseer::new(self.patience),
            ))
        });
        if !overseer.step(empty) {
            empty.step(false);
        }
        if empty.found == 0 && empty.is_finished() {
            tree.drop_branch(0);
        } else if empty.found > 0 && tree.depth() > 0 && tree.model.cages.is_empty() {
            let grid = empty.candidates(empty.depth());
            if let Some(solution) = renamed(&grid, &tree.candidates(0), tree.model.size) {
                tree.restart(Some(solution));
            }
        }
        empty.found == 0
    }
}

/// The digits of a full `grid`, counting from 0, after a renaming that fits `candidates`.
fn renamed(grid: &[u16; 256], candidates: &[u16; 256], size: usize) -> Option<Box<[u8]>> {
    let digits = || grid[..size * size].iter().map(|digit| digit.trailing_zeros() as usize);
    // For each new name, the digits of the grid that can take it.
    let mut takers = [u16::MAX >> (16 - size); 16];
    for (digit, allowed) in digits().zip(candidates) {
        ones(!allowed).for_each(|name| takers[name] &= !(1 << digit));
    }
    let names = perfect_matching(&takers[..size])?;
    Some(digits().map(|digit| names[digit] as u8).collect())
}
