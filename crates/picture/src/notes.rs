//! Reads the player's notes, if they are printed.

use ringdoku_core::Marks;

use crate::alphabet::Alphabet;
use crate::straight::{CELL, MARGIN};
use crate::view::{Symbols, View};
use crate::{cells::Cells, glyph, ink::Ink, network::NOTES};

/// A note is doubtful if its log-odds are nearer to 0 than this.
const UNSURE: f32 = 1.5;

pub(crate) struct Notes {
    pub(crate) marks: Marks,
    pub(crate) doubtful: Cells,
    /// Whether there are notes that were left out.
    pub(crate) are_unread: bool,
}

/// `sums` are the cells whose corner holds a cage's sum.
pub(crate) fn read(view: &View, symbols: &Symbols, sums: Cells) -> Notes {
    let View { ink, drawn, .. } = view;
    let (nothing, doubtful) = (Marks::none(drawn.len()), Cells::EMPTY);
    let blank = (0..drawn.len()).collect::<Cells>() - glyph::filled(&symbols.glyphs);
    let small = |by_hand: bool| -> Cells {
        let alike = symbols.small.iter().filter(|(_, glyph)| (glyph.by_hand > 0.0) == by_hand);
        alike.map(|&(cell, _)| cell).collect()
    };
    let written = blank.those(|cell| drawn[cell].written_notes > 0.0) | small(true);
    // A note in the corner looks like a sum.
    let odds = |cell: usize| {
        if sums.contains(cell) {
            drawn[cell].printed_notes
        } else {
            drawn[cell].printed_notes.max(drawn[cell].sum)
        }
    };
    let printed = blank.those(|cell| odds(cell) > 0.0) | small(false);
    if printed.len() <= written.len() || symbols.alphabet == Alphabet::Letters {
        return Notes { marks: nothing, doubtful, are_unread: !(written | printed).is_empty() };
    }
    let mut notes = Notes { marks: nothing.clone(), doubtful, are_unread: false };
    for cell in (printed | written | blank.those(|cell| odds(cell) > -3.0)).iter() {
        let digits = digits(ink, cell, symbols.alphabet, sums.contains(cell));
        notes.marks[cell] =
            (0..ink.size).map(|index| u16::from(digits[index] > 0.0) << index).sum();
        let is_missed = notes.marks[cell] == 0 && (printed | written).contains(cell);
        if let Some((_, lone)) = symbols.small.iter().find(|small| is_missed && small.0 == cell) {
            notes.marks[cell] = 1 << (lone.digit - 1);
        }
        if is_missed || digits.iter().any(|odds| odds.abs() < UNSURE) {
            notes.doubtful |= Cells::only(cell);
        }
    }
    // Notes that are mostly guesses would mislead a hint.
    if notes.doubtful.len() > 3 && 2 * notes.doubtful.len() > printed.len() {
        return Notes { marks: nothing, doubtful, are_unread: true };
    }
    notes
}

/// The log-odds that each digit is noted in a cell. `Notes.draw` in training/lessons.py has the
/// same channels.
fn digits(ink: &Ink, cell: usize, alphabet: Alphabet, has_sum: bool) -> Vec<f32> {
    let print = ink.print(cell, MARGIN..MARGIN + CELL, MARGIN + 6..MARGIN + 58);
    let wide = if alphabet == Alphabet::Numbers { 0.5 } else { 0.0 };
    let channels = print.into_iter().enumerate().flat_map(|(index, depth)| {
        let corner = 1.0 - (index / CELL).max(index % CELL) as f32 / 32.0;
        [depth, if has_sum { corner.max(0.0) } else { 0.0 }, wide]
    });
    let odds = NOTES.run(&channels.collect::<Vec<_>>());
    (1..=ink.size).map(|digit| odds[alphabet.class(digit)]).collect()
}
