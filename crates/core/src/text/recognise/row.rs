//! A row such as `Row 1: 4 0 0 0 0 0 8 0 5`, good or bad, as opposed to a number, date or name.

use alloc::vec::Vec;

use super::{Cells, Recogniser, lost, title};
use crate::text::block::{Block, LONGEST_ROW, Word};
use crate::text::bytes::{NUMERALS, count, fields, has, only, starts_like, trim};
use crate::text::part::{Part, Parts, Row};
use crate::text::sign::{Sign, count_of, signs_in, spells};

/// The digits of a score or a year, and of a decimal or the count that may start a file.
const LONGEST_NUMBER: usize = 5;
const LONGEST_COUNT: usize = 7;

pub(super) fn read(state: &mut Recogniser, block: &Block, cells: &Cells, each: Parts) -> bool {
    let Cells { groups, prose, written, .. } = *cells;
    let row = |signs: &[Sign]| {
        let signs = signs[..signs.len().min(LONGEST_ROW)].to_vec();
        Row { line: block.line, signs, is_spaced: groups > 1, gap: 0 }
    };
    let is_doubtful = written > prose.max(4) || groups > if prose > 0 { 3 } else { 1 };
    let is_heading = written == 0 && cells.signs.first() != Some(&Sign::EMPTY);
    if lost::is_link(block.text) {
        return false;
    } else if prose > 0 && is_clear(cells) || prose == 0 && is_bare(block, cells, state) {
        each(Part::Row(row(&cells.signs)));
    } else if let Some(signs) = with_unknown_blank(block.text) {
        each(Part::Row(row(&signs)));
    } else if is_doubtful && !is_heading || prose == 0 && block.text.len() >= 8 {
        each(Part::RowOrTitle(row(&cells.signs), title::of(state, block)));
    } else {
        return false;
    }
    true
}

/// Cells with no text beside them are a row unless they are a comment, numbers or a name.
fn is_bare(Block { text, words, .. }: &Block, cells: &Cells, state: &Recogniser) -> bool {
    let (text, len) = (trim(text), cells.signs.len());
    let is_number = |word: &Word| {
        let number = word.text.strip_prefix(b"-").unwrap_or(word.text);
        starts_like(number, b"#") && only(number, b"0123456789.") && count(number, b".") <= 1
    };
    let longest =
        if state.has_started && !has(text, b'.') { LONGEST_NUMBER } else { LONGEST_COUNT };
    // A count, a score, a rating, a date or a time.
    let is_short = match cells.groups {
        1 => text.starts_with(b"0.") || len <= longest,
        2 if len <= LONGEST_NUMBER => true,
        ..=6 => count(text, b"/:") > 0 && words.iter().any(|word| word.len % 2 == 0),
        _ => false,
    };
    match cells.strays {
        _ if text.starts_with(b"#") && len != 9 && len < 12 => false,
        0 => len > 3 && !(is_short && words.iter().all(is_number)) || (len, cells.blanks) == (3, 2),
        1 if len.abs_diff(9) <= 1 && !has(text, b'#') => cells.written > 0 || len > 9,
        // Larger puzzles have letters for digits.
        _ if matches!(len, 12 | 16 | 25) && count(text, b".-_*?") >= 3 => cells.written > 3,
        _ => cells.groups >= 8 && cells.written > 3,
    }
}

/// Cells beside text are a row if they stand apart, or are nine that are clearly not a number:
/// they have one blank twice or more, or each digit once and not in order.
fn is_clear(Cells { signs, groups, strays, blanks, written, .. }: &Cells) -> bool {
    // One digit among empty fields may be part of a title.
    let (len, has_enough) = (signs.len(), *written > usize::from(signs.len() - strays == 8));
    let has_each = || (1..=9).all(|digit| count_of(signs, Sign::Digit(digit)) == 1);
    match signs.iter().find(|sign| matches!(sign, Sign::Blank(_))) {
        _ if *groups >= 8 => (8..=11).contains(&len) && *strays <= 1 && has_enough,
        _ if len != 9 || *written == 0 => false,
        Some(&blank) => count_of(signs, blank) == *blanks.max(&2),
        None => has_each() && !spells(signs, b"123456789"),
    }
}

/// A row whose blank is a character that we do not know, such as `4oooo8o5o` or `4 # # …`.
/// Taken as words it would be a title, and its whole grid would vanish.
fn with_unknown_blank(text: &[u8]) -> Option<Vec<Sign>> {
    let mut groups = fields(text, b' ');
    groups.retain(|group| !matches!(group, [] | [b'|']));
    let signs = matches!(groups.len(), 1 | 9).then(|| signs_in(&groups.concat()))?;
    let blank = *signs.iter().find(|sign| matches!(sign, Sign::Stray(_)))?;
    let digits = count(text, &NUMERALS[1..]);
    // With no digit, anything but a letter is more likely a rule.
    let is_row = (1..=6).contains(&digits) || digits == 0 && text[0].is_ascii_alphabetic();
    let is_nine = signs.len() == 9 && digits + count_of(&signs, blank) == 9;
    (is_row && is_nine && count(text, b",;\t") == 0).then_some(signs)
}
