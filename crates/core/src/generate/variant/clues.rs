//! Chooses the clues of a new puzzle, so that it has the rating asked for.

use alloc::vec;
use alloc::vec::Vec;

use super::geometry::shuffled_cells;
use crate::Rng;
use crate::general::{Outcome, Solver, candidates_of};
use crate::generate::Symmetry;
use crate::logic::Rating;
use crate::logic::variant::Rater;
use crate::rules::Rules;

/// Clues that take the engine more steps than this are too hard to be worth rating.
const STEPS: u64 = 400;

pub(super) struct Chooser<'a> {
    rules: &'a Rules,
    rater: Rater,
    solution: &'a [u8],
    /// The groups of cells that the symmetry makes clues or blanks together, in a random order.
    orbits: Vec<Vec<usize>>,
    clues: Vec<u8>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(
        rng: &mut Rng,
        rules: &'a Rules,
        solution: &'a [u8],
        symmetry: Symmetry,
    ) -> Self {
        let mut orbits = Vec::new();
        for first in shuffled_cells(rng, rules.size()) {
            let (mut orbit, mut cell) = (vec![first], symmetry.image(first, rules.size()));
            while cell != first {
                orbit.push(cell);
                cell = symmetry.image(cell, rules.size());
            }
            orbits.extend(orbit.iter().all(|&cell| cell >= first).then_some(orbit));
        }
        Self { rules, rater: Rater::new(rules), solution, orbits, clues: solution.into() }
    }

    /// Thins out the full grid, and returns the clues if they come to have this rating.
    pub(super) fn choose(mut self, aim: Rating) -> Option<Vec<u8>> {
        // A sparse puzzle is slow going even if singles solve it, so an easy one keeps more clues.
        let fewest = if aim == Rating::Easy { self.solution.len() * 2 / 5 } else { 0 };
        // The harder techniques are slow, so the easier ones decide on most of the clues.
        let mut rating = self.thin(aim.min(Rating::Medium), fewest).unwrap_or(Rating::Easy);
        for orbit in 0..self.orbits.len() {
            if aim > rating.max(Rating::Medium)
                && let Some(clues) =
                    self.without(orbit).filter(|clues| is_soon_unique(self.rules, clues))
                && let Ok(sparser) = self.rater.rate(&clues, aim)
            {
                (self.clues, rating) = (clues, sparser);
            }
        }
        (rating == aim).then_some(self.clues)
    }

    /// Few clues with which steps up to `limit` finish the puzzle, and their rating. It starts from
    /// none, and adds one wherever those steps come to a stop.
    pub(super) fn few(mut self, limit: Rating) -> (Vec<u8>, Rating) {
        self.clues.fill(0);
        loop {
            let blanks = match self.rater.rate(&self.clues, limit) {
                Ok(rating) => {
                    let rating = self.thin(limit, 0).unwrap_or(rating);
                    return (self.clues, rating);
                }
                Err(blanks) => blanks,
            };
            let helps = |orbit: &&Vec<usize>| orbit.iter().any(|cell| blanks.contains(cell));
            for &cell in self.orbits.iter().find(helps).expect("each cell is in an orbit") {
                self.clues[cell] = self.solution[cell];
            }
        }
    }

    /// Blanks each orbit that steps up to `limit` can do without. Gives the new rating, if any went.
    fn thin(&mut self, limit: Rating, fewest: usize) -> Option<Rating> {
        let mut rating = None;
        for orbit in 0..self.orbits.len() {
            if let Some(clues) = self.without(orbit).filter(|clues| count(clues) >= fewest)
                && let Ok(sparser) = self.rater.rate(&clues, limit)
            {
                (self.clues, rating) = (clues, Some(sparser));
            }
        }
        rating
    }

    /// The clues without those of one orbit, unless it is blank already.
    fn without(&self, orbit: usize) -> Option<Vec<u8>> {
        let orbit = Some(&self.orbits[orbit]).filter(|orbit| self.clues[orbit[0]] != 0)?;
        let mut clues = self.clues.clone();
        orbit.iter().for_each(|&cell| clues[cell] = 0);
        Some(clues)
    }
}

/// Whether a short search shows that there is one solution, which is far quicker than a rating.
pub(super) fn is_soon_unique(rules: &Rules, clues: &[u8]) -> bool {
    let mut solver = Solver::new(rules, &candidates_of(clues));
    solver.count_up_to(2, STEPS) == Outcome::Finished && solver.found() == 1
}

pub(super) fn count(clues: &[u8]) -> usize {
    clues.iter().filter(|&&clue| clue != 0).count()
}
