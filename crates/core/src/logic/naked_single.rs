//! Naked single: every cell holds a digit, so a cell with one candidate left holds that one.

use super::{Candidate, Position, Step, Technique};

pub(super) fn find(position: &Position) -> Option<Step> {
    let cell = position.cells_with(1).first()?;
    let digit = position.digits(cell).first()?;
    Some(Step::placing(Technique::NakedSingle, Candidate::new(cell, digit)))
}
