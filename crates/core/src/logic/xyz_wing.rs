//! XYZ-Wing.
//!
//! A *pivot* with the candidates XYZ sees two *pincers*, one with XZ and one with YZ. If the pivot
//! is X, the first pincer is Z; if it is Y, the second is; otherwise the pivot is Z itself. One of
//! the three is Z, so no cell that sees all three can be.

use alloc::vec::Vec;

use super::{Position, Step, Technique, pincers};
use crate::{Cell, CellSet, DigitSet};

pub(super) fn find(position: &Position) -> Option<Step> {
    pincers::find(position, 3, wing)
}

fn wing(position: &Position, first: Cell, pivot: Cell, second: Cell) -> Option<Step> {
    let (xz, yz) = (position.digits(first), position.digits(second));
    if xz | yz != position.digits(pivot) {
        return None;
    }
    let removed = position.list(first.peers() & pivot.peers() & second.peers(), xz & yz);
    if removed.is_empty() {
        return None;
    }
    let mut pattern = Vec::new();
    for cell in [first, pivot, second] {
        pattern.append(&mut position.list(CellSet::only(cell), DigitSet::ALL));
    }
    Some(Step::removing(Technique::XyzWing, pattern, removed))
}
