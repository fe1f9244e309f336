use super::candidates::Candidates;
use super::deduction::{VariantCandidate, VariantDeduction};
use super::ladder;
use super::step::VariantStep;
use super::trail::{Reach, Trail};
use crate::Digits;
use crate::logic::board::{Board, Cells};
use crate::logic::hardest::{Hardest, Tally};
use crate::logic::{Rating, Technique};

/// The steps from some position to the solution, always taking the easiest.
#[derive(Clone)]
pub struct Walk {
    board: Candidates,
    /// Where logic runs out, a digit of this is revealed.
    solution: Digits,
    tally: Tally,
}

impl Walk {
    pub(super) const fn new(board: Candidates, solution: Digits) -> Self {
        Self { board, solution, tally: Tally::EMPTY }
    }

    /// The digits that are placed by now.
    pub fn grid(&self) -> Digits {
        self.board.grid().into()
    }

    /// The mask of the candidates that a cell has by now.
    pub fn candidates(&self, cell: usize) -> u16 {
        self.board.mask(cell)
    }

    /// The hardest of the steps so far.
    pub const fn hardest(&self) -> Option<Hardest> {
        self.tally.hardest
    }

    /// The highest rating of the steps so far.
    pub fn rating(&self) -> Rating {
        self.tally.rating()
    }

    /// Walks on until no later step could change the rating.
    pub fn settle(&mut self) {
        while self.rating() != Rating::Beyond && self.next().is_some() {}
    }

    /// Reveals the cell that helps most: the one after which plain steps fill the most others.
    fn reveal(&self) -> Option<VariantStep> {
        let mut trail = Trail::new(&self.board);
        let cell = self.board.blank_cells().members().min_by_key(|&cell| {
            trail.suppose(&self.board, VariantCandidate { cell, digit: self.solution[cell] });
            trail.follow(Reach::Plain, usize::MAX);
            trail.board.blank_cells().count()
        })?;
        let digit = self.solution[cell];
        Some(VariantStep::placing(
            Technique::Reveal,
            VariantDeduction::Reveal { cell, digit },
            cell,
            digit,
        ))
    }
}

impl Iterator for Walk {
    type Item = VariantStep;

    fn next(&mut self) -> Option<VariantStep> {
        self.board.blank_cells().lowest()?;
        let step = ladder::easiest_step(&mut self.board, Rating::Expert)
            .or_else(|| ladder::last_resort(&self.board))
            .or_else(|| self.reveal())?;
        self.tally.add(step.technique, step.rating, None);
        self.board.apply(&step);
        Some(step)
    }
}
