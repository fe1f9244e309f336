//! Tells clues from entries by how they look, whatever solutions that leaves the clues with.
//!
//! Handwriting is an entry, and printed digits are split by their style.

mod handwriting;
mod split;
mod style;

use crate::colour::saturation;
use crate::glyph::{self, Glyph};
use crate::statistics::median;
use crate::{cells::Cells, shape::Shape, view::View};
pub(crate) use split::Expected;
use split::Print;
use style::Style;

/// A digit's role is unsure if the log-odds that it is handwritten are nearer to 0 than this.
const UNSURE: f32 = 1.5;
/// An ink is a colour if its distance from grey is more than this share of its contrast.
const COLOURFUL: f32 = 0.28;
/// An ink is pale if it has less than this share of the contrast of the picture's strong ink.
const PALE: f32 = 0.72;

pub(crate) struct Roles {
    pub(crate) entries: Cells,
    /// The cells whose role is a guess.
    pub(crate) unsure: Cells,
    /// Whether the roles of all the digits are one guess.
    pub(crate) is_guess: bool,
}

pub(crate) fn read(view: &View, shape: &Shape, glyphs: &[Glyph], expected: Expected) -> Roles {
    let (digits, filled) = (glyph::digits(glyphs), glyph::filled(glyphs));
    let height = if filled.is_empty() { 0.5 } else { glyph::usual_height(glyphs) };
    let styles: Vec<_> =
        shape.all().iter().map(|cell| Style::of(&view.straight, cell, height)).collect();
    let by_hand = handwriting::odds(shape, glyphs, &styles, &view.patches);
    let mut printed = filled.those(|cell| by_hand[cell] < 0.0);
    let mut unsure = filled.those(|cell| by_hand[cell].abs() < UNSURE);
    // The puzzle was copied out by hand.
    let mut is_guess = printed.len() < expected.fewest;
    if is_guess {
        (printed, unsure) = (filled, Cells::EMPTY);
    }
    let split = Print::new(shape, &digits, printed, &styles, expected).split();
    // A hidden cell is taken for a clue unless that breaks the symmetry.
    let possible = printed - split.entries;
    let lone = possible - shape.mirrored(possible);
    let is_symmetric = (lone - split.hidden).is_empty() && possible.len() >= 10;
    let mut clues = if is_symmetric { possible - lone } else { possible };
    // A killer needs no clues, so coloured or pale digits are more likely the player's.
    if expected.fewest == 0 && !clues.is_empty() {
        let contrast = median(clues.iter().map(|cell| styles[cell].contrast()));
        let is_pale = clues == filled && contrast < PALE * view.ink.full;
        let is_coloured =
            median(clues.iter().map(|cell| saturation(styles[cell].ink))) > COLOURFUL * contrast;
        if is_pale || is_coloured {
            (clues, is_guess) = (Cells::EMPTY, true);
        }
    }
    Roles { entries: filled - clues, unsure: unsure | split.hidden | split.unsure, is_guess }
}
