use super::grade::Grade;
use super::mistakes::Mistakes;
use super::walk::Walk;
use crate::engine::{self, Budget};
use crate::{Cell, ClassicPuzzle, Digit, DigitSet, Grid, NotClassic, Position, Puzzle, Verdict};

/// A classic puzzle with a unique solution, to be played or explained.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: ClassicPuzzle,
    solution: Grid,
}

/// Why a puzzle cannot be played as a classic game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// It has no solution, or several.
    Verdict(Verdict),
    /// It has other rules, so it needs [`variant`](super::variant).
    NotClassic(NotClassic),
}

impl Game {
    /// The game of `puzzle`.
    ///
    /// # Errors
    ///
    /// If it cannot be played.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Unplayable> {
        let classic = puzzle.classic().map_err(Unplayable::NotClassic)?;
        let (verdict, solution) = engine::solve(puzzle, Budget::NONE).expect("it has no limit");
        match solution.and_then(|digits| digits.grid()) {
            Some(solution) if verdict == Verdict::Unique => Ok(Self { puzzle: classic, solution }),
            _ => Err(Unplayable::Verdict(verdict)),
        }
    }

    /// The walk from the puzzle's start.
    pub fn walk(&self) -> Walk {
        Walk::new(&self.puzzle, Some(self.solution), Grade::HIGHEST)
    }

    /// The walk from a position of this puzzle.
    ///
    /// # Errors
    ///
    /// The player's mistakes, after which no step could be trusted.
    pub fn walk_from(&self, position: &Position) -> Result<Walk, Mistakes> {
        Mistakes::check(position, self.solution.values())?;
        let mut start = self.puzzle;
        for cell in Cell::all() {
            let index = cell.index();
            start.clues.set(cell, Digit::new(position.digit(index)));
            start.candidates[index] -= DigitSet::from_bits(position.ruled_out[index]);
        }
        Ok(Walk::new(&start, Some(self.solution), Grade::HIGHEST))
    }
}
