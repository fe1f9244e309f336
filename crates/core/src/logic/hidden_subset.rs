//! Hidden pairs, triples and quads.
//!
//! Each digit needs a cell of its own in a unit. So if `n` digits have only `n` places between them
//! in a unit, they fill those cells, and no other digit can stand there.

use super::{Position, Step, Technique, confined};
use crate::{CellSet, DigitSet, Unit};

pub(super) fn find(position: &Position, technique: Technique, size: u32) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let mut places_by_digit = [0; 9];
        for (place, cell) in unit.cells().iter().enumerate() {
            for digit in position.digits(cell).iter() {
                places_by_digit[digit.index()] |= 1 << place;
            }
        }
        let group = confined::find(&places_by_digit, size)?;
        let cells: CellSet = confined::chosen(unit.cells().iter(), group.options).collect();
        let digits = DigitSet::from_bits(group.takers);
        let removed = position.list(cells, DigitSet::ALL - digits);
        Some(Step::removing(technique, position.list(cells, digits), removed).within(unit))
    })
}
