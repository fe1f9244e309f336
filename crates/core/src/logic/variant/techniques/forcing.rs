//! Forcing.
//!
//! Suppose that a candidate is true, and take the steps that follow. If they leave a cell with no
//! candidate, a digit with no place in a unit, or a cage with no combination, it was false.

use crate::logic::Technique;
use crate::logic::board::{Board, Cells, bit};
use crate::logic::variant::candidates::Candidates;
use crate::logic::variant::trail::{Ending, Reach, Trail};
use crate::logic::variant::{VariantCandidate, VariantDeduction, VariantStep};

/// Trails with patterns are slow, so the search takes the shortest of this many contradictions.
const ENOUGH: usize = 3;

/// Which candidates to suppose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic::variant) enum Among {
    /// Those whose removal leaves a single. Most others can go without bringing the end any nearer.
    Decisive,
    All,
}

/// The contradiction with the fewest steps, if that is at most `most`.
pub(in crate::logic::variant) fn find(
    board: &Candidates,
    among: Among,
    reach: Reach,
    mut most: usize,
) -> Option<VariantStep> {
    let (mut trail, mut best, mut found) = (Trail::new(board), None, 0);
    // If a candidate leads to no contradiction, nor does any digit that follows from it, so those
    // are skipped.
    let mut harmless = [0; 256];
    // A removal does the most good where few candidates are left, so those cells come first.
    for count in 2..=board.size() as u32 {
        let has_count = |&cell: &usize| board.mask(cell).count_ones() == count;
        let cells = Cells::of(board.blank_cells().members().filter(has_count));
        for supposed in board.list(cells, u16::MAX) {
            if harmless[supposed.cell] & bit(supposed.digit) != 0
                || (among == Among::Decisive && !is_decisive(board, supposed))
            {
                continue;
            }
            trail.suppose(board, supposed);
            match trail.follow(reach, most) {
                Ending::Cut => {}
                Ending::Standstill => {
                    for cell in (board.blank_cells() - trail.board.blank_cells()).members() {
                        harmless[cell] |= bit(trail.board.grid()[cell]);
                    }
                }
                Ending::Impasse(impasse) => {
                    let steps = trail.proof(board, impasse);
                    let length = steps.len();
                    if length <= most {
                        let deduction = VariantDeduction::Forcing { supposed, steps, impasse };
                        best = Some(VariantStep::removing(
                            Technique::Forcing,
                            deduction,
                            [supposed].into(),
                        ));
                        most = length.saturating_sub(1);
                    }
                    found += 1;
                    if length == 0 || (reach == Reach::Patterns && found == ENOUGH) {
                        return best;
                    }
                }
            }
        }
    }
    best
}

fn is_decisive(board: &Candidates, VariantCandidate { cell, digit }: VariantCandidate) -> bool {
    let has_two_places = |unit| (board.cells_for(digit) & board.unit(unit)).count() == 2;
    board.mask(cell).count_ones() == 2 || board.units_of(cell).any(has_two_places)
}
