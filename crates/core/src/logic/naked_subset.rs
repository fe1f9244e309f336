//! Naked pairs, triples and quads.
//!
//! Cells of one unit hold different digits. So if `n` of them have only `n` candidates between
//! them, each of those digits stands in one of these cells, and nowhere else in the unit.

use super::{Position, Step, Technique, confined};
use crate::{CellSet, DigitSet, Unit};

pub(super) fn find(position: &Position, technique: Technique, size: u32) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let mut digits_by_cell = [0; 9];
        for (digits, cell) in digits_by_cell.iter_mut().zip(unit.cells().iter()) {
            *digits = position.digits(cell).bits();
        }
        let group = confined::find(&digits_by_cell, size)?;
        let cells: CellSet = confined::chosen(unit.cells().iter(), group.takers).collect();
        let digits = DigitSet::from_bits(group.options);
        let removed = position.list(unit.cells() - cells, digits);
        Some(Step::removing(technique, position.list(cells, digits), removed).within(unit))
    })
}
