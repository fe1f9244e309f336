//! Finding the hardest step of a walk, under any rules.

use super::grade::{Grade, Rating};
use super::technique::Technique;

/// The first of the hardest steps of a walk. A reveal is harder than any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hardest {
    /// How many steps come before it.
    pub index: usize,
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// A reveal has none, and nor has a step under other rules than the classic ones.
    pub grade: Option<Grade>,
}

/// Counts the steps of a walk, and keeps the hardest.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    steps: usize,
    pub(super) hardest: Option<Hardest>,
}

impl Tally {
    pub(super) const EMPTY: Self = Self { steps: 0, hardest: None };

    pub(super) fn add(&mut self, technique: Technique, rating: Rating, grade: Option<Grade>) {
        if self.hardest.is_none_or(|so_far| (rating, grade) > (so_far.rating, so_far.grade)) {
            self.hardest = Some(Hardest { index: self.steps, technique, rating, grade });
        }
        self.steps += 1;
    }

    /// The rating of the hardest step, or easy before the first.
    pub(super) fn rating(&self) -> Rating {
        self.hardest.map_or(Rating::Easy, |hardest| hardest.rating)
    }
}
