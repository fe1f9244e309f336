//! Locked candidates: pointing and claiming.
//!
//! Suppose that all of one unit's places for a digit also lie in a second unit. The first unit must
//! hold the digit, so it stands where the two overlap. The second unit holds the digit only once,
//! so the rest of that unit cannot. From a box to a line this is called pointing, and from a line to
//! a box, claiming.

use super::{Position, Step, Technique};
use crate::{Digit, DigitSet, Unit};

pub(super) fn pointing(position: &Position) -> Option<Step> {
    Unit::all().skip(18).find_map(|box_| find(position, Technique::Pointing, box_))
}

pub(super) fn claiming(position: &Position) -> Option<Step> {
    Unit::all().take(18).find_map(|line| find(position, Technique::Claiming, line))
}

fn find(position: &Position, technique: Technique, unit: Unit) -> Option<Step> {
    for digit in Digit::all() {
        let places = position.places_in(unit, digit);
        if places.len() < 2 {
            continue;
        }
        for cover in places.first()?.units() {
            let rest = position.places_in(cover, digit) - places;
            if (places - cover.cells()).is_empty() && !rest.is_empty() {
                let list = |cells| position.list(cells, DigitSet::only(digit));
                let mut step = Step::removing(technique, list(places), list(rest)).within(unit);
                step.cover.push(cover);
                return Some(step);
            }
        }
    }
    None
}
