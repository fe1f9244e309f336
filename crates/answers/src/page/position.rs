//! A position as the page holds it.

use ringdoku_core::Digits;
use ringdoku_core::rules::Description;
use serde::Serialize;

/// The core's position, with a mask of digits for each cell in place of each set of marks.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    /// Those of classic sudoku have no key.
    rules: Description,
    /// The digits that the puzzle gives.
    clues: Digits,
    /// The digits that the puzzle allows in each blank cell. That is all of them, but in a sukaku.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly number[]"))]
    candidates: Vec<u16>,
    /// The player's own digits.
    entries: Digits,
    /// The digits that are pencilled in.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly number[]"))]
    notes: Vec<u16>,
    /// The candidates that the player, or a hint, has ruled out.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly number[]"))]
    ruled_out: Vec<u16>,
}

impl From<ringdoku_core::Position> for Position {
    fn from(position: ringdoku_core::Position) -> Self {
        let ringdoku_core::Position { puzzle, entries, notes, ruled_out } = position;
        let [candidates, notes, ruled_out] =
            [puzzle.candidates, notes, ruled_out].map(|it| it.to_vec());
        let is_classic = puzzle.rules.is_classic();
        let rules =
            if is_classic { Description::CLASSIC } else { puzzle.rules.description().clone() };
        Self { rules, clues: puzzle.clues, candidates, entries, notes, ruled_out }
    }
}
