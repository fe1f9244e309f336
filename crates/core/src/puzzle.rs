use alloc::vec::Vec;
use core::{error, fmt};

use crate::digits::Digits;
use crate::grid::Grid;
use crate::marks::Marks;
use crate::rules::Rules;

/// What is to be solved: the rules, the clues, and any candidates that define it, as in a sukaku.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The rules, which also give the number of cells.
    pub rules: Rules,
    /// The digits that it gives. They may clash.
    pub clues: Digits,
    /// The digits that each blank cell may hold. In most puzzles that is all of them.
    pub candidates: Marks,
}

impl Puzzle {
    /// The clues, if it is a classic puzzle with nothing else to it.
    pub fn plain(&self) -> Option<Grid> {
        self.clues.grid().filter(|_| self.rules.is_classic() && self.candidates.is_all())
    }

    /// The clues, if the rules are classic.
    ///
    /// # Errors
    ///
    /// If they are not.
    pub fn classic_clues(&self) -> Result<Grid, NotClassic> {
        let clues = self.clues.grid().filter(|_| self.rules.is_classic());
        clues.ok_or_else(|| NotClassic(self.rules.clone()))
    }

    /// The digits that each cell may hold, which for a clue is just that one.
    pub(crate) fn masks(&self) -> Vec<u16> {
        let mask = |(&clue, &mask): (&u8, &u16)| if clue == 0 { mask } else { 1 << (clue - 1) };
        self.clues.iter().zip(self.candidates.iter()).map(mask).collect()
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self { rules: Rules::CLASSIC, clues: clues.into(), candidates: Marks::all(81) }
    }
}

/// The refusal of something that knows only classic sudoku. `Display` names the other rules, as in
/// `size 6 and diagonals`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotClassic(Rules);

impl fmt::Display for NotClassic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, name) in self.0.beyond_classic().enumerate() {
            write!(f, "{}", if index == 0 { "" } else { " and " })?;
            match name {
                "size" => write!(f, "size {}", self.0.size())?,
                "knight" | "king" => write!(f, "the {name} rule")?,
                _ => write!(f, "{name}")?,
            }
        }
        Ok(())
    }
}

impl error::Error for NotClassic {}
