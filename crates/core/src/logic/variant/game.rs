use alloc::vec::Vec;

use super::candidates::Candidates;
use super::fillings::Fillings;
use super::techniques::cage_combinations::{blanks_of, listed};
use super::walk::Walk;
use crate::engine::{self, Budget};
use crate::logic::Mistakes;
use crate::logic::board::{Board, Cells};
use crate::{Digits, Position, Puzzle, Verdict};

/// A puzzle of any size and rules with a unique solution, to be played or explained.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    solution: Digits,
}

impl Game {
    /// The game of `puzzle`.
    ///
    /// # Errors
    ///
    /// The verdict, if it has no solution or several.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Verdict> {
        match engine::solve(puzzle, Budget::NONE).expect("it has no limit") {
            (Verdict::Unique, Some(solution)) => Ok(Self { puzzle: puzzle.clone(), solution }),
            (verdict, _) => Err(verdict),
        }
    }

    /// The game of a puzzle whose one solution has been found already.
    pub const fn solved(puzzle: Puzzle, solution: Digits) -> Self {
        Self { puzzle, solution }
    }

    /// The walk from the puzzle's start.
    pub fn walk(&self) -> Walk {
        Walk::new(Candidates::of_position(&self.puzzle.clone().into()), self.solution.clone())
    }

    /// The walk from a position of this puzzle.
    ///
    /// # Errors
    ///
    /// The player's mistakes, after which no step could be trusted.
    pub fn walk_from(&self, position: &Position) -> Result<Walk, Mistakes> {
        Mistakes::check(position, &self.solution)?;
        Ok(Walk::new(Candidates::of_position(position), self.solution.clone()))
    }
}

/// The sets of digits that can still fill a cage, with those that are in it already.
///
/// They keep to the player's entries and removals, right or wrong, and so give nothing away. A cage
/// that the rules do not have has none.
pub fn combinations(position: &Position, cage: usize) -> Vec<Vec<u8>> {
    let board = Candidates::of_position(position);
    let Some(&cells) = board.layout.cages.get(cage) else { return Vec::new() };
    let (held, (blanks, rest)) = (board.held(cells), blanks_of(&board, cage));
    let repeats_a_digit = held.count_ones() as usize + blanks.len() < cells.count();
    if repeats_a_digit || cells.count() > board.size() {
        return Vec::new();
    }
    listed(&Fillings::of_cage(&board, &blanks, rest).combinations, held)
}
