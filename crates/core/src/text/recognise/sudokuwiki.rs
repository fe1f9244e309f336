//! SudokuWiki's positions, alone or in a link, with two characters for each cell:
//!
//! ```text
//! S9B040a0g7r8o…    base 36: 1 to 9 is a clue, 10 to 18 an entry, more is 18 + the marks' bits
//! bd=h104402o15…    base 32, the older form: the digits' bits, doubled, plus 1 for a clue
//! ```

use alloc::string::String;

use super::own;
use crate::text::block::{Block, Word};
use crate::text::bytes::number;
use crate::text::item::Cause;
use crate::text::part::Reading;
use crate::text::written::Written;
use crate::{DigitSet, Grid, Position};

/// What is added to an entry, and to the bits of the marks.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;

/// Whether a word has the header, and a row of cells or more.
pub(super) fn has_header(word: &Word) -> bool {
    word.len > 2 * 9 && matches!(word.text, [b'S' | b's', b'9', b'B' | b'b', ..])
}

pub(super) fn read(Block { text, words, .. }: &Block, index: usize) -> Option<(Reading, usize)> {
    let word = &words[index];
    let is_old = word.len == 2 * 81 && word.strays > 0 && text[..word.start].ends_with(b"bd=");
    let codes = if has_header(word) { &word.text[3..] } else { is_old.then_some(word.text)? };
    // A sentence may end right after a link.
    let written = position(codes.strip_suffix(b".").unwrap_or(codes), is_old);
    // Our own copies add the fields of a link, for the marks that this form cannot express.
    match (
        written,
        own::values(&words[index + 1..], [b"c", b"m"], text[word.end..].starts_with(b"&")),
    ) {
        (Ok(written), ([c, m], Some(end))) => Some((own::with_link_marks(&written, c, m), end)),
        (written, _) => Some((written, word.end)),
    }
}

/// The clues, the entries and the marks that can be seen.
pub(in crate::text) fn write(position: &Position) -> String {
    let mut line = String::from("S9B");
    for (cell, &marks) in position.marks().iter().enumerate() {
        let code = match (position.puzzle.clues[cell], position.entries[cell], marks) {
            (0, 0, 1..) => MARKS_OFFSET + u32::from(marks),
            (0, entry @ 1.., _) => ENTRY_OFFSET + u32::from(entry),
            (clue, ..) => clue.into(),
        };
        line.extend([code / 36, code % 36].into_iter().filter_map(|it| char::from_digit(it, 36)));
    }
    line
}

fn position(codes: &[u8], is_old: bool) -> Reading {
    if codes.len() != 2 * 81 {
        return Err(Cause::CellCount(codes.len() as u32 / 2));
    }
    let mut position = Written::from(Grid::EMPTY);
    for (at, code) in codes.chunks(2).enumerate() {
        let value = match (is_old, number(code, if is_old { 32 } else { 36 }).ok_or(Cause::Link)?) {
            (true, old) if (old >> 1).is_power_of_two() => {
                (old >> 1).ilog2() + 1 + if old & 1 == 1 { 0 } else { ENTRY_OFFSET }
            }
            (true, 0 | 1) => 0,
            (true, old) => MARKS_OFFSET + (old >> 1),
            (false, value) => value,
        };
        match value {
            ..=ENTRY_OFFSET => position.clues.0[at] = value as u8,
            _ if value <= MARKS_OFFSET => position.entries.0[at] = (value - ENTRY_OFFSET) as u8,
            _ if value - MARKS_OFFSET > DigitSet::ALL.bits().into() => return Err(Cause::Link),
            _ => position.marks[at] = DigitSet::from_bits((value - MARKS_OFFSET) as u16),
        }
    }
    Ok(position)
}
