use alloc::vec::Vec;

use super::{Candidate, Rating, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// The candidates of a puzzle in progress, kept both by cell and by digit. A filled cell has none.
///
/// The methods that loop are never inlined, because a copy in each technique would swell the wasm.
#[derive(Clone)]
pub(crate) struct Position {
    blanks: CellSet,
    digits: [DigitSet; 81],
    places: [CellSet; 9],
}

impl Position {
    /// The position in which each blank cell may hold any digit that no peer holds.
    #[inline(never)]
    pub(crate) fn new(grid: &Grid) -> Self {
        let mut position =
            Self { blanks: CellSet::ALL, digits: [DigitSet::ALL; 81], places: [CellSet::ALL; 9] };
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                position.place(Candidate::new(cell, digit));
            }
        }
        position
    }

    /// The rating of what is left to solve, or `Beyond` if that is harder than `limit`.
    ///
    /// The order in which steps are taken does not matter: a step that is put off stays available,
    /// or decays into simpler ones. So the rating belongs to the puzzle, not to this search.
    pub(crate) fn rate(mut self, limit: Rating) -> Rating {
        let rating = self.advance(limit);
        if self.blanks.is_empty() { rating } else { Rating::Beyond }
    }

    /// Takes steps rated up to `limit` until there are none, and returns the hardest one's rating.
    pub(super) fn advance(&mut self, limit: Rating) -> Rating {
        let mut rating = Rating::Easy;
        while let Some(step) = self.simplest_step(limit) {
            rating = rating.max(step.technique.rating());
            self.apply(&step);
        }
        rating
    }

    /// A step by the simplest technique that has one, among those rated up to `limit`.
    pub(super) fn simplest_step(&self, limit: Rating) -> Option<Step> {
        if self.blanks.is_empty() {
            return None;
        }
        let allowed = Technique::ALL.iter().take_while(|technique| technique.rating() <= limit);
        allowed.copied().find_map(|technique| technique.find(self))
    }

    pub(super) fn apply(&mut self, step: &Step) {
        if let Some(placed) = step.placed {
            self.place(placed);
        }
        for &removed in &step.removed {
            self.remove(removed);
        }
    }

    #[inline(never)]
    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.blanks.remove(cell);
        for other in self.digits(cell).iter() {
            self.remove(Candidate::new(cell, other));
        }
        for peer in (self.places(digit) & cell.peers()).iter() {
            self.remove(Candidate::new(peer, digit));
        }
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    pub(super) fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The candidates of `cell`.
    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The cells that have `digit` as a candidate.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells of `unit` that have `digit` as a candidate.
    pub(super) fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// The cells that have exactly `count` candidates.
    #[inline(never)]
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        self.blanks.iter().filter(|&cell| self.digits(cell).len() == count).collect()
    }

    /// The candidates among `digits` in `cells`, in reading order.
    #[inline(never)]
    pub(super) fn list(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut list = Vec::new();
        for cell in cells.iter() {
            for digit in (self.digits(cell) & digits).iter() {
                list.push(Candidate::new(cell, digit));
            }
        }
        list
    }
}
