//! XYZ-Wing.
//!
//! A *pivot* with the candidates XYZ sees two *pincers*, one with XZ and one with YZ. If the pivot
//! is X, the first pincer is Z; if it is Y, the second is; otherwise the pivot is Z itself. One of
//! the three is Z, so no cell that sees all three can be.

use super::{Position, Step, Technique};
use crate::{Cell, CellSet, DigitSet};

pub(super) fn find(position: &Position) -> Option<Step> {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(3).iter() {
        let pincers = pairs & pivot.peers();
        for first in pincers.iter() {
            if let Some(step) =
                pincers.iter().find_map(|second| wing(position, first, pivot, second))
            {
                return Some(step);
            }
        }
    }
    None
}

fn wing(position: &Position, first: Cell, pivot: Cell, second: Cell) -> Option<Step> {
    let (xz, yz) = (position.digits(first), position.digits(second));
    if xz | yz != position.digits(pivot) {
        return None;
    }
    let removed = position.list(first.peers() & pivot.peers() & second.peers(), xz & yz);
    let candidates = |cell| position.list(CellSet::only(cell), DigitSet::ALL);
    let pattern = || [first, pivot, second].into_iter().flat_map(candidates).collect();
    (!removed.is_empty()).then(|| Step::removing(Technique::XyzWing, pattern(), removed))
}
