//! Naked and hidden singles, found in every unit at once.

use super::state::{Conflict, Propagation};
use crate::general::bits::ones;
use crate::vector::Wide;

/// Places the singles that there are now. Returns whether there were any.
#[inline(always)]
pub(super) fn sweep<V: Wide<L>, const D: usize, const L: usize>(
    on: &mut Propagation<D, L>,
    proof: V::Proof,
) -> Result<bool, Conflict> {
    let open = V::load(proof, &on.board.open.0);
    let (mut once, mut twice) = (V::splat(proof, 0), V::splat(proof, 0));
    for places in &mut on.board.places {
        let left = V::load(proof, &places.0).and(open);
        places.0 = left.store();
        twice = twice.or(once.and(left));
        once = once.or(left);
    }
    let bare = open.without(once);
    if let Some(lane) = ones(!bare.zero_lanes() & on.layout.used).next() {
        return Err(Conflict::Cell(on.layout.first_cell(lane, bare.store()[lane % L]) as u8));
    }

    // A lane is forced if it has fewer than two places, or a place that no other digit can take.
    let naked = once.without(twice);
    let (mut forced, mut digits) = ([0; D], 0_u32);
    for (digit, forced) in forced.iter_mut().enumerate() {
        let places = V::load(proof, &on.board.places[digit].0);
        let unforced = places.drop_lowest().and(places.and(naked).is_zero());
        *forced = unforced.zero_lanes() & on.board.lacking[digit];
        digits |= u32::from(*forced != 0) << digit;
    }
    let naked = naked.store();
    for digit in ones(digits) {
        let mut lanes = forced[digit];
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % L;
            let places = on.board.places[digit].0[lane] & on.board.open.0[lane];
            let place = if places & naked[lane] != 0 { places & naked[lane] } else { places };
            // Either two cells need the digit, or the place that was forced has gone.
            if !place.is_power_of_two() {
                return Err(Conflict::Unit { lane: lane as u8, digit: digit as u8 });
            }
            on.place::<V>(proof, on.layout.first_cell(lane, place), digit);
            lanes &= on.board.lacking[digit];
        }
    }
    Ok(digits != 0)
}
