use super::candidates::Candidates;
use super::deduction::{Candidate, Deduction};
use super::grade::{Grade, Rating};
use super::hardest::{Hardest, Tally};
use super::step::Step;
use super::technique::Technique;
use crate::{Cell, ClassicPuzzle, DigitSet, Grid};

/// The steps from some position to the solution, always taking one with the lowest grade.
///
/// A hint is its first step, a walk-through is all of them, and a grade is that of its hardest.
#[derive(Clone)]
pub struct Walk {
    grid: Grid,
    board: Candidates,
    /// Where logic runs out, a digit of this is revealed. Without it, the walk ends there.
    solution: Option<Grid>,
    limit: Grade,
    tally: Tally,
}

impl Walk {
    /// Starts a walk. The clues of `start` are the digits placed so far, and its candidates are
    /// those not ruled out.
    pub(crate) fn new(start: &ClassicPuzzle, solution: Option<Grid>, limit: Grade) -> Self {
        let board = Candidates::new(start);
        Self { grid: start.clues, board, solution, limit, tally: Tally::EMPTY }
    }

    /// The digits that are placed by now.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates that a cell has by now.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.board.digits(cell)
    }

    /// The hardest of the steps so far.
    pub const fn hardest(&self) -> Option<Hardest> {
        self.tally.hardest
    }

    /// The grade of the steps so far: 0 before the first, and none after a reveal.
    pub fn grade(&self) -> Option<Grade> {
        self.hardest().map_or(Some(Grade::from_tenths(0)), |hardest| hardest.grade)
    }

    /// The band of that grade.
    pub fn rating(&self) -> Rating {
        self.tally.rating()
    }

    /// Walks on until no later step could change the grade.
    pub fn settle(&mut self) {
        while self.grade().is_some() && self.next().is_some() {}
    }

    /// The step with the lowest grade, unless that is above the limit.
    fn easiest_step(&self) -> Option<Step> {
        let mut easiest: Option<Step> = None;
        let is_easier = |grade, than: &Option<Step>| {
            grade <= Some(self.limit) && than.as_ref().is_none_or(|step| grade < step.grade)
        };
        for technique in Technique::ALL {
            if !is_easier(technique.lowest_grade(), &easiest) {
                break;
            }
            let found = technique.find(&self.board).filter(|step| is_easier(step.grade, &easiest));
            easiest = found.or(easiest);
        }
        easiest
    }

    /// Reveals the cell that helps most: the one after which singles fill the most others.
    fn reveal(&self) -> Option<Step> {
        let singles = [Technique::HiddenSingle, Technique::NakedSingle];
        let blanks_after = |&revealed: &Candidate| {
            let mut board = self.board.clone();
            board.place(revealed);
            while let Some(step) = singles.iter().find_map(|single| single.find(&board)) {
                board.apply(&step);
            }
            board.blanks().len()
        };
        let truth = |cell| Some(Candidate::new(cell, self.solution?.get(cell)?));
        let Candidate { cell, digit } =
            self.board.blanks().iter().filter_map(truth).min_by_key(blanks_after)?;
        Some(Step::placing(Technique::Reveal, Deduction::Reveal { cell, digit }, cell, digit))
    }
}

impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.board.blanks().first()?;
        let step = self.easiest_step().or_else(|| self.reveal())?;
        let Step { technique, grade, placed, .. } = step;
        self.tally.add(technique, Rating::of(grade), grade);
        if let Some(Candidate { cell, digit }) = placed {
            self.grid.set(cell, Some(digit));
        }
        self.board.apply(&step);
        Some(step)
    }
}
