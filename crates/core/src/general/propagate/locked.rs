//! Locked candidates, for any rules: a cell that is a peer of all of a digit's places in a unit
//! cannot hold the digit. That covers pointing and claiming, and their like with regions,
//! diagonals and chess moves.

use super::state::Propagation;
use crate::general::bits::ones;
use crate::vector::Wide;

/// Looks at each unit that has changed and is down to two or three places for a digit. There must
/// be no singles. Returns whether it struck any candidate.
#[inline(always)]
pub(super) fn sweep<V: Wide<L>, const D: usize, const L: usize>(
    on: &mut Propagation<D, L>,
    proof: V::Proof,
) -> bool {
    let (mut changed, mut digits) = ([0; D], 0_u32);
    for (digit, changed) in changed.iter_mut().enumerate() {
        let (places, seen) =
            (V::load(proof, &on.board.places[digit].0), &mut on.memory.seen[digit].0);
        let beyond_three = places.drop_lowest().drop_lowest().drop_lowest();
        let passed_over = beyond_three.or(places.equals(V::load(proof, seen)));
        *seen = places.store();
        *changed = passed_over.zero_lanes() & on.board.lacking[digit];
        digits |= u32::from(*changed != 0) << digit;
    }
    let mut struck = V::splat(proof, 0);
    for digit in ones(digits) {
        let mut barred = V::splat(proof, 0);
        for lane in ones(changed[digit]) {
            let first = on.board.places[digit].0[lane % L];
            let second = first & first.wrapping_sub(1);
            let third = second & second.wrapping_sub(1);
            let mut common = V::splat(proof, u16::MAX);
            for from in [first, second, if third == 0 { second } else { third }] {
                let site = &on.layout.sites[on.layout.first_cell(lane, from)];
                common = common.and(V::load(proof, &site.peers.0));
            }
            barred = barred.or(common);
            if !on.sums.is_empty() {
                tell_cage(on, lane, first, digit);
            }
        }
        struck = struck.or(on.board.places[digit].remove(barred));
    }
    !struck.zero_lanes() & on.layout.used != 0
}

/// If a unit's `places` for a digit are all in one cage, that cage needs the digit.
#[inline(always)]
fn tell_cage<const D: usize, const L: usize>(
    on: &mut Propagation<D, L>,
    lane: usize,
    places: u16,
    digit: usize,
) {
    let (sum, inside) = on.layout.cages[lane % L][places.trailing_zeros() as usize % 16];
    let required = &mut on.board.required.as_flattened_mut()[usize::from(sum)];
    if (places & !inside) | (*required & 1 << digit) == 0 {
        *required |= 1 << digit;
        on.memory.agenda.note_sum(sum.into());
    }
}
