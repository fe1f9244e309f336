//! W-Wing.
//!
//! Two *twins* each have just the candidates XY. Some unit has only two places for Y, the *bridge*,
//! and each twin sees one end of it. If both twins were Y, that unit would have no place for Y. So
//! one twin is X, and no cell that sees both twins can be.

use super::{Candidate, Position, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, Unit};

pub(super) fn find(position: &Position) -> Option<Step> {
    let pairs = position.cells_with(2);
    for first in pairs.iter() {
        let xy = position.digits(first);
        // Twins that see each other are a naked pair.
        let others = pairs - first.peers() - CellSet::only(first);
        for second in others.iter().filter(|&cell| position.digits(cell) == xy) {
            if let Some(step) = xy.iter().find_map(|x| wing(position, first, second, x)) {
                return Some(step);
            }
        }
    }
    None
}

fn wing(position: &Position, first: Cell, second: Cell, x: Digit) -> Option<Step> {
    let y = (position.digits(first) - DigitSet::only(x)).first()?;
    let removed = position.list(first.peers() & second.peers(), DigitSet::only(x));
    if removed.is_empty() {
        return None;
    }
    let (unit, near, far) = Unit::all().find_map(|unit| {
        let bridge = position.places_in(unit, y);
        let near = (bridge & first.peers()).first()?;
        let far = ((bridge - CellSet::only(near)) & second.peers()).first()?;
        (bridge.len() == 2).then_some((unit, near, far))
    })?;
    let chain = [(first, x), (first, y), (near, y), (far, y), (second, y), (second, x)];
    let chain = chain.map(|(cell, digit)| Candidate::new(cell, digit));
    Some(Step::removing(Technique::WWing, chain.to_vec(), removed).within(unit))
}
