//! Brings the sums, which work on the candidates of cells, to a board that keeps the places of digits.

use super::state::{Conflict, Propagation};
use crate::general::bits::ones;
use crate::general::sums::{Narrowed, Yield};
use crate::vector::{Lanes, Wide};

/// Brings up to date each open cell that has lost a place.
#[inline(always)]
pub(super) fn update_cells<V: Wide<L>, const D: usize, const L: usize>(
    on: &mut Propagation<D, L>,
    proof: V::Proof,
) {
    let mut lost = V::splat(proof, 0);
    for (before, places) in on.memory.passed_on.iter_mut().zip(&on.board.places) {
        let places = V::load(proof, &places.0);
        lost = lost.or(V::load(proof, &before.0).without(places));
        before.0 = places.store();
    }
    let lost = Lanes(lost.and(V::load(proof, &on.board.open.0)).store());
    for word in 0..D.div_ceil(4) {
        for bit in ones(lost.word(word) & on.layout.rows[word]) {
            let (row, column) = (4 * word + bit / 16, bit % 16);
            let (cell, digits) =
                (usize::from(on.layout.cells[row][column]), on.board.digits_at(row, column));
            let known = &mut on.board.cells.as_flattened_mut()[cell];
            if *known != digits {
                *known = digits;
                on.memory.agenda.note_cell(cell);
            }
        }
    }
}

/// Looks once at each sum that is due. Returns whether that struck any candidate.
#[inline(always)]
pub(super) fn narrow<V: Wide<L>, const D: usize, const L: usize>(
    on: &mut Propagation<D, L>,
    proof: V::Proof,
) -> Result<bool, Conflict> {
    let (mut struck, mut any_changed) = (V::splat(proof, 0), 0);
    let due = on.memory.agenda.due();
    for word in 0..4 {
        for index in ones(due.word(word)).map(|bit| 64 * word + bit) {
            // A board stores the required digits of only so many sums. The others start from none
            // each time.
            let mut spare = 0;
            let known = on.board.required.as_flattened_mut().get_mut(index).unwrap_or(&mut spare);
            if !on.sums[index].narrow(
                on.board.cells.as_flattened(),
                *known,
                &mut on.memory.narrowed,
            ) {
                on.memory.agenda.looked_at(index, Yield::Conflict);
                return Err(Conflict::Sum(index as u8));
            }
            let Narrowed { len, changed, required, .. } = on.memory.narrowed;
            *known |= required;
            for place in ones(changed) {
                let Narrowed { cells, kept, .. } = &on.memory.narrowed;
                let cell = usize::from(cells[place % 16]);
                on.strike::<V>(
                    proof,
                    cell,
                    on.board.cells.as_flattened()[cell] & !kept[place % 16],
                );
            }
            any_changed |= changed;
            on.memory
                .agenda
                .looked_at(index, if changed != 0 { Yield::Strike } else { Yield::Nothing });

            // A digit that the cells must hold is locked into those that can.
            let Narrowed { cells, kept, .. } = &on.memory.narrowed;
            for digit in ones(required) {
                let mut common = V::splat(proof, u16::MAX);
                for (&cell, &digits) in cells.iter().zip(kept).take(len) {
                    let cannot = V::splat(proof, (digits >> digit & 1).wrapping_sub(1));
                    let peers = V::load(proof, &on.layout.sites[usize::from(cell)].peers.0);
                    common = common.and(peers.or(cannot));
                }
                struck = struck.or(on.board.places[digit].remove(common));
            }
        }
    }
    Ok(any_changed != 0 || !struck.zero_lanes() & on.layout.used != 0)
}
