//! Tells handwriting from print.

use super::style::Style;
use crate::glyph::{self, Glyph};
use crate::statistics::median;
use crate::{cells::Cells, patch::Patch, shape::Shape};

/// What the symmetry of a puzzle adds to the log-odds of a role.
const SYMMETRY: f32 = 4.0;
/// Two copies of a font's digit are at least this alike, and a hand's seldom are.
const SAME_SHAPE: f32 = 0.93;

/// The log-odds that each digit is handwritten. Print is uniform, so the network's opinion of a
/// digit is weighed with how far it is from the page's print in height, weight and contrast.
pub(super) fn odds(
    shape: &Shape,
    glyphs: &[Glyph],
    styles: &[Style],
    patches: &[Patch],
) -> Vec<f32> {
    let filled = glyph::filled(glyphs);
    let mut odds: Vec<_> = glyphs.iter().map(|glyph| glyph.by_hand).collect();
    let printed = filled.those(|cell| odds[cell] < 0.0);
    let written = filled.those(|cell| odds[cell] > 3.0);
    let features = |cell: usize| {
        let style = &styles[cell];
        let light = style.background.iter().sum::<f32>() + 30.0;
        [glyphs[cell].height, style.weight + 0.5, (style.contrast() + 1.0) / light].map(f32::ln)
    };
    let usual = [0, 1, 2].map(|i| {
        let middle = median(printed.iter().map(|cell| features(cell)[i]));
        let spread = median(printed.iter().map(|cell| (features(cell)[i] - middle).abs()));
        (middle, 1.5 * spread + 0.04)
    });
    for cell in filled.iter() {
        let score = |i: usize| ((features(cell)[i] - usual[i].0) / usual[i].1).abs();
        // The edge of a shadow upsets weight and contrast, but not height.
        let unlike = score(0).min(8.0).hypot(score(1).min(4.0)).hypot(score(2).min(4.0));
        // An odd digit on a page with no other handwriting is only odd.
        let most = [-1.0, 0.0, 6.0][written.len().min(2)];
        odds[cell] += (1.6 * (unlike - 3.0)).clamp(-3.0, most);
    }
    if is_one_font(glyphs, patches) {
        return vec![-9.0; glyphs.len()];
    }
    // With no clear handwriting on the page, a digit is at worst an unsure clue.
    if written.is_empty() {
        return odds.into_iter().map(|odds| odds.min(-0.1)).collect();
    }
    favour_symmetry(shape, filled, &mut odds);
    odds
}

/// Whether what looks handwritten is a font, so that nearly all copies of a digit have one shape.
fn is_one_font(glyphs: &[Glyph], patches: &[Patch]) -> bool {
    let filled = glyph::filled(glyphs);
    // Every 1 is a stroke, whoever makes it.
    let suspects = filled.those(|cell| glyphs[cell].by_hand > -1.0 && glyphs[cell].digit != 1);
    let likeness = suspects.iter().filter_map(|cell| {
        let copies =
            filled.those(|other| other != cell && glyphs[other].digit == glyphs[cell].digit);
        let likeness = copies.iter().take(5).map(|other| patches[cell].likeness(&patches[other]));
        (!copies.is_empty()).then(|| median(likeness))
    });
    let (same, other): (Vec<f32>, Vec<f32>) = likeness.partition(|&likeness| likeness > SAME_SHAPE);
    same.len() >= 2 && same.len() >= 3 * other.len()
}

/// Most printed puzzles are symmetric. In one that nearly is, a clue without its opposite is
/// probably neat handwriting, or else the opposite is print.
fn favour_symmetry(shape: &Shape, filled: Cells, by_hand: &mut [f32]) {
    let printed = filled.those(|cell| by_hand[cell] < 0.0);
    let lone = printed - shape.mirrored(printed);
    if 6 * lone.len() > printed.len() {
        return;
    }
    for cell in lone.iter() {
        let other = shape.opposite(cell);
        if filled.contains(other) && by_hand[other] < -by_hand[cell] {
            by_hand[other] -= SYMMETRY;
        } else {
            by_hand[cell] += SYMMETRY;
        }
    }
}
