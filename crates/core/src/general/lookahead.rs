//! Lookahead: near the root of a large tree, it pays to try many guesses before making one.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::bits::ones;
use super::board::Candidate;
use super::choose::Guess;
use super::model::Model;
use super::path::Path;
use super::propagate::Change;

/// Cells and units with this many choices are always tried, and with more only if these are few.
const NARROW: usize = 3;
const FEW: usize = 10;
/// A guess is worth a lookahead if it takes more nodes than this to search.
const LARGE: u64 = 300;

/// The guess whose branches promise the smallest trees, or one that fails at once. `None` if the
/// board is full.
#[inline(never)]
pub(super) fn best_guess(model: &Model, path: &mut dyn Path, depth: usize) -> Option<Guess> {
    let before = path.candidate_count(depth);
    let mut sizes = vec![[0.0_f32; 16]; model.size * model.size];
    let mut best = (f32::MAX, None);
    let (all, most) = survey(model, &path.candidates(depth));
    for choices in all.iter().filter(|choices| choices.bits.count_ones() <= most) {
        let guess = |candidate| Some(Guess { candidate, choices: choices.bits.count_ones() as u8 });
        let (mut total, mut smallest) = (0.0, (f32::MAX, None));
        for candidate in choices.candidates() {
            let size = &mut sizes[usize::from(candidate.cell)][usize::from(candidate.digit)];
            if *size == 0.0 {
                if !path.settle(model, depth, depth + 1, Change::Place(candidate)) {
                    return guess(candidate);
                }
                *size = relative_size(before - path.candidate_count(depth + 1));
            }
            total += *size;
            if total >= best.0 {
                break;
            } else if *size < smallest.0 {
                smallest = (*size, guess(candidate));
            }
        }
        if total < best.0 {
            best = (total, smallest.1);
        }
    }
    best.1
}

/// A tree shrinks about exponentially with the candidates that are struck from its root: this is
/// close to `exp(-struck / 20)`, in arithmetic that every platform rounds alike.
fn relative_size(struck: u32) -> f32 {
    let root = 1.0 + struck as f32 / (20.0 * 16.0);
    1.0 / (0..4).fold(root, |power, _| power * power)
}

/// The digits of the cell `fixed`, or the places of the digit `fixed` in a unit.
struct Choices<'a> {
    unit: Option<&'a [u8]>,
    fixed: usize,
    bits: u16,
}

impl Choices<'_> {
    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        ones(self.bits).map(|bit| match self.unit {
            Some(unit) => Candidate::new(unit[bit].into(), self.fixed),
            None => Candidate::new(self.fixed, bit),
        })
    }
}

/// Every cell and unit with a choice, and the most choices that are worth trying.
#[inline(never)]
fn survey<'a>(model: &'a Model, cells: &[u16; 256]) -> (Vec<Choices<'a>>, u32) {
    let mut all = Vec::with_capacity(4 * model.size * model.size);
    let mut tally = [0; 17];
    for unit in iter::once(None).chain(model.units().map(Some)) {
        let places = unit.map(|unit| places(unit, cells));
        let masks = places
            .as_ref()
            .map_or(&cells[..model.size * model.size], |places| &places[..model.size]);
        for (fixed, &bits) in masks.iter().enumerate().filter(|(_, bits)| bits.count_ones() > 1) {
            tally[bits.count_ones() as usize] += 1;
            all.push(Choices { unit, fixed, bits });
        }
    }
    let (mut most, mut count) = (1, 0);
    while most < NARROW || count < FEW && most < 16 {
        most += 1;
        count += tally[most];
    }
    (all, most as u32)
}

/// The places of each digit in a unit.
#[inline(never)]
fn places(unit: &[u8], cells: &[u16; 256]) -> [u16; 16] {
    let mut places = [0; 16];
    for (place, &cell) in unit.iter().enumerate() {
        ones(cells[usize::from(cell)]).for_each(|digit| places[digit] |= 1 << place);
    }
    places
}

/// The number of candidates above which a board is worth a lookahead. It adapts to the search so
/// far.
pub(super) struct Threshold(u32);

impl Threshold {
    pub(super) const NEVER: Self = Self(u32::MAX);

    pub(super) fn is_met(&self, candidates: u32) -> bool {
        candidates >= self.0
    }

    /// Takes note that a guess on a board with so many `candidates` took `nodes` to refute.
    pub(super) fn observe(
        &mut self,
        looked_ahead: bool,
        nodes: u64,
        candidates: impl FnOnce() -> u32,
    ) {
        if nodes > LARGE && !looked_ahead {
            self.0 = self.0.saturating_sub(1).min(candidates() + 20);
        } else if (2..=LARGE).contains(&nodes) && looked_ahead {
            self.0 += 1;
        }
    }
}
