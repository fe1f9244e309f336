//! What the network makes of a cell's large symbol. A digit is from 1 to the size, and a blank is 0.

use std::sync::LazyLock;

use crate::alphabet::{Alphabet, CLASSES, OTHER};
use crate::cells::Cells;
use crate::network::SYMBOLS;
use crate::patch::{Patch, SIDE};
use crate::statistics::{best, log_sum, median};

/// What is taken off the logit of a symbol from another alphabet, such as a B that may be an 8.
const UNEXPECTED: f32 = 3.0;

/// The network's outputs for a cell, before the alphabet is known.
pub(crate) struct Sighting(Vec<f32>);

impl Sighting {
    pub(crate) fn of(patch: &Patch) -> Self {
        // Many cells are empty, and the network need not see that more than once.
        static EMPTY: LazyLock<Vec<f32>> = LazyLock::new(|| SYMBOLS.run(&[0.0; SIDE * SIDE]));
        Self(if patch.is_empty() { EMPTY.clone() } else { SYMBOLS.run(patch.0.as_flattened()) })
    }

    /// The likeliest class.
    pub(crate) fn class(&self) -> usize {
        best(0..CLASSES, |&class| self.0[class]).unwrap_or(OTHER)
    }

    pub(crate) fn glyph(&self, alphabet: Alphabet, size: usize) -> Glyph {
        let mut others = self.0[..CLASSES].to_vec();
        let mut logits: Vec<_> = (0..=size)
            .map(|digit| std::mem::replace(&mut others[alphabet.class(digit)], -99.0))
            .collect();
        // A digit that is too high for a small grid is no look-alike, but a sign of the wrong size.
        let unlikely = if size < 9 { OTHER + 1 } else { 0 }..CLASSES;
        unlikely.filter(|&class| class != OTHER).for_each(|class| others[class] -= UNEXPECTED);
        logits.push(log_sum(&others));
        Glyph::new(logits, self.0[CLASSES], self.0[CLASSES + 1].exp())
    }
}

/// The alphabet in which these cells read best, and the sum of their doubts in it.
pub(crate) fn alphabet(sightings: &[Sighting], size: usize) -> (Alphabet, f32) {
    let doubt =
        |alphabet| sightings.iter().map(|it| it.glyph(alphabet, size).doubt().min(4.0)).sum();
    let choices = Alphabet::all(size).iter().map(|&alphabet| (alphabet, doubt(alphabet)));
    // Few clues may fit several alphabets, so a rarer one must read clearly better than the usual one.
    let rarity = |alphabet| if alphabet == Alphabet::Mixed { 0.0 } else { 1.0 };
    best(choices, |&(alphabet, doubt): &(_, f32)| -doubt - rarity(alphabet))
        .unwrap_or((Alphabet::Mixed, 0.0))
}

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    /// The negative log of the probability of a blank, of each digit, and lastly of anything else.
    costs: Vec<f32>,
    /// The likeliest digit or blank.
    pub(crate) digit: u8,
    /// The log-odds that it is handwritten.
    pub(crate) by_hand: f32,
    /// Its share of the cell's height.
    pub(crate) height: f32,
}

impl Glyph {
    pub(crate) fn new(logits: Vec<f32>, by_hand: f32, height: f32) -> Self {
        let digit = best(0..logits.len() - 1, |&digit| logits[digit]).unwrap_or(0) as u8;
        let total = log_sum(&logits);
        Self {
            costs: logits.into_iter().map(|logit| total - logit).collect(),
            digit,
            by_hand,
            height,
        }
    }

    /// Each thing that the cell can hold, after its regret.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (f32, u8)> {
        (0..self.costs.len() as u8 - 1).map(|digit| (self.regret(digit), digit))
    }

    /// The negative log of the probability that the cell holds this.
    pub(crate) fn cost(&self, digit: u8) -> f32 {
        self.costs[usize::from(digit)]
    }

    /// How much more it costs to read this than the likeliest.
    pub(crate) fn regret(&self, digit: u8) -> f32 {
        self.cost(digit) - self.doubt()
    }

    /// The cost of the likeliest reading, which is near 0 for a clear digit or a clear blank.
    pub(crate) fn doubt(&self) -> f32 {
        self.cost(self.digit)
    }

    pub(crate) fn is_foreign(&self) -> bool {
        self.costs[self.costs.len() - 1] < self.doubt()
    }
}

/// The likeliest digit of each cell.
pub(crate) fn digits(glyphs: &[Glyph]) -> Vec<u8> {
    glyphs.iter().map(|glyph| glyph.digit).collect()
}

pub(crate) fn filled(glyphs: &[Glyph]) -> Cells {
    Cells::of(glyphs, |glyph| glyph.digit != 0)
}

/// The median height of the digits.
pub(crate) fn usual_height(glyphs: &[Glyph]) -> f32 {
    median(filled(glyphs).iter().map(|cell| glyphs[cell].height))
}

/// Makes a blank of each symbol that is much smaller than the others, since that is a note. The
/// others are taken to be at least `least` of a cell tall.
pub(crate) fn discount_notes(glyphs: &mut [Glyph], least: f32) {
    let mut heights = Vec::new();
    for by_hand in [false, true] {
        if heights.len() < 10 {
            let alike = glyphs.iter().filter(|it| it.digit != 0 && (it.by_hand > 0.0) == by_hand);
            heights.extend(alike.map(|glyph| glyph.height));
        }
    }
    // Lone notes may outnumber the digits, which then stand well above them.
    let tall: Vec<_> = heights.iter().copied().filter(|&height| height > 0.34).collect();
    let usual = median(if 4 * tall.len() > heights.len() { tall } else { heights }).max(least);
    // A 5 is no note if it is as tall as other digits are.
    let others =
        glyphs.iter().filter(|it| it.digit != 0 && it.digit != 5 && it.height > 0.68 * usual);
    let others: Vec<_> = others.map(|glyph| glyph.height).collect();
    let has_peers = |height: f32| others.iter().filter(|&other| other / height < 1.12).count() > 1;
    for glyph in glyphs.iter_mut().filter(|glyph| glyph.digit != 0 || glyph.is_foreign()) {
        let mut logits: Vec<_> = glyph.costs.iter().map(|cost| -cost).collect();
        // The share of the usual height at which the odds are even. Hands vary more than print, a
        // printed note fits in a third of the cell, and 5 is the note that apps put in the middle.
        let limit = match glyph.digit {
            _ if glyph.by_hand > 0.0 || glyph.height > 0.33 => 0.45,
            5 if !has_peers(glyph.height) => 0.85,
            10.. => 0.62,
            _ => 0.68,
        };
        logits[0] = logits[0].max(80.0 * (limit - glyph.height / usual));
        *glyph = Glyph::new(logits, glyph.by_hand, glyph.height);
    }
}
