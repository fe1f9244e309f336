//! A sum as sets of cells, before it is laid out for propagation.

use super::combinations::Combinations;
use super::linear::Linear;
use super::sum::{Sum, Terms};
use crate::general::bits::BitSet;

/// The digits in `added`, less those in `subtracted`, come to `total`.
#[derive(PartialEq)]
pub(super) struct Equation {
    total: i32,
    added: BitSet,
    subtracted: BitSet,
}

impl Equation {
    /// Makes an equation. It can be written with either sign, and this picks the one that adds its
    /// first cell.
    #[inline(never)]
    pub(super) fn new(added: BitSet, subtracted: BitSet, total: i32) -> Self {
        if (added | subtracted).first() == added.first() {
            Self { total, added, subtracted }
        } else {
            Self { total: -total, added: subtracted, subtracted: added }
        }
    }

    pub(super) fn len(&self) -> usize {
        (self.added | self.subtracted).len()
    }

    /// Whether it only adds cells, and they must all differ.
    pub(super) fn is_distinct(&self, peers: &[BitSet]) -> bool {
        let Self { added, subtracted, .. } = *self;
        subtracted.is_empty()
            && !added.is_empty()
            && added.iter().all(|cell| (added - peers[cell]).is_empty())
    }

    /// How far the total is from the least or the most that any digits could come to.
    pub(super) fn slack(&self, size: usize) -> i32 {
        let (added, subtracted) = (self.added.len() as i32, self.subtracted.len() as i32);
        let (least, most) = (added - subtracted * size as i32, added * size as i32 - subtracted);
        (self.total - least).min(most - self.total)
    }

    /// A cage of more than 16 cells keeps only 16, and has no combinations.
    pub(super) fn to_distinct(&self, size: usize) -> Sum {
        let (mut cells, len) = ([0; 16], self.len());
        cells.iter_mut().zip(self.added.iter()).for_each(|(slot, cell)| *slot = cell as u8);
        Sum { cells, len, terms: Terms::Distinct(Combinations::new(size, len, self.total)) }
    }

    /// Groups the cells greedily. Each group starts from the unit that has most of the cells left,
    /// among those of the first.
    #[inline(never)]
    pub(super) fn to_linear(&self, units: &[BitSet], peers: &[BitSet]) -> Sum {
        let (mut cells, mut len, mut groups) = ([0; 16], 0, 0);
        for mut left in [self.added, self.subtracted] {
            while let Some(first) = left.first() {
                let around = units.iter().filter(|unit| unit.contains(first));
                let mut core = around
                    .map(|&unit| unit & left)
                    .max_by_key(|core| core.len())
                    .unwrap_or_default();
                let mut allowed = left;
                groups |= 1 << len;
                while let Some(cell) = core.first().or(allowed.first()) {
                    (cells[len], len) = (cell as u8, len + 1);
                    left.remove(cell);
                    core.remove(cell);
                    allowed = allowed & peers[cell] & left;
                }
            }
        }
        Sum {
            cells,
            len,
            terms: Terms::Linear(Linear { added: self.added.len(), total: self.total, groups }),
        }
    }
}
