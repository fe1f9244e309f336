//! XY-Wing.
//!
//! A *pivot* with the candidates XY sees two *pincers*, one with XZ and one with YZ. If the pivot is
//! X, the first pincer is Z; if it is Y, the second is. Either way a pincer is Z, so no cell that
//! sees both pincers can be.

use super::{Candidate, Position, Step, Technique, pincers};
use crate::Cell;

pub(super) fn find(position: &Position) -> Option<Step> {
    pincers::find(position, 2, wing)
}

fn wing(position: &Position, first: Cell, pivot: Cell, second: Cell) -> Option<Step> {
    let (xz, xy, yz) = (position.digits(first), position.digits(pivot), position.digits(second));
    if yz != (xy | xz) - (xy & xz) {
        return None;
    }
    let (x, y, z) = ((xy & xz).first()?, (xy & yz).first()?, (xz & yz).first()?);
    let removed = position.list(first.peers() & second.peers(), xz & yz);
    let chain = [(first, z), (first, x), (pivot, x), (pivot, y), (second, y), (second, z)];
    let chain = chain.map(|(cell, digit)| Candidate::new(cell, digit));
    (!removed.is_empty()).then(|| Step::removing(Technique::XyWing, chain.to_vec(), removed))
}
