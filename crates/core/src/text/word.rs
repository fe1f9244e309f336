//! Words: the stretches of cleaned text between separators.

use alloc::vec::Vec;

use super::alphabet::{BLANKS, CELLS, SEPARATORS, STROKES, bytes, count_of, fields, holds};

/// Words at least this long are attempts at a whole puzzle.
const LONG: usize = 60;

/// A line, or a part of one, with its words.
pub(super) struct Piece<'a> {
    pub(super) text: &'a [u8],
    pub(super) words: Vec<Word<'a>>,
}

impl<'a> Piece<'a> {
    #[inline(never)]
    pub(super) fn new(text: &'a [u8]) -> Self {
        let mut words = Vec::with_capacity(12);
        let mut start = 0;
        while let Some(&first) = text.get(start) {
            let length = if SEPARATORS.has(first) { 0 } else { word_length(&text[start..]) };
            // A plus sign alone is where two rules cross.
            if length > usize::from(first == b'+') {
                words.push(Word::new(&text[start..start + length], start));
            }
            start += length.max(1);
        }
        Self { text, words }
    }
}

fn word_length(text: &[u8]) -> usize {
    // Chinese has no spaces, so two or more of its characters together are a word.
    let is_chinese = |at: usize| matches!(text[at..], [0xe3..=0xed, _, _, 0xe3..=0xed, ..]);
    let (is_in_chinese, mut at) = (is_chinese(0), 1);
    while let Some(&byte) = text.get(at) {
        if if is_in_chinese { byte.is_ascii() } else { SEPARATORS.has(byte) || is_chinese(at) } {
            break;
        }
        at += 1;
    }
    at
}

/// A stretch of text with no separator in it.
pub(super) struct Word<'a> {
    pub(super) text: &'a [u8],
    /// Where it starts and ends in its piece.
    pub(super) start: usize,
    pub(super) end: usize,
    /// Its length in characters.
    pub(super) len: usize,
    /// How many of those are not cells.
    pub(super) strays: usize,
    /// The one cell that it stands for in a list of cells, if it can stand for one.
    pub(super) cell: Option<u8>,
    /// Whether it is language, a date or a hash, rather than an attempt at cells.
    pub(super) is_prose: bool,
}

impl<'a> Word<'a> {
    fn new(mut text: &'a [u8], start: usize) -> Self {
        let end = start + text.len();
        // Bold type in Markdown, around one cell or around a puzzle with another blank.
        if let [b'*', b'*', inner @ .., b'*', b'*'] = text
            && matches!(inner.len(), 1 | 81)
            && !holds(inner, b'*')
        {
            text = inner;
        }
        let cells = CELLS.count(text);
        let len = if cells == text.len() { cells } else { characters(text).count() };
        let cell = single_cell(text);
        let is_prose = len > 1 && cell.is_none() && is_prose(text, len, len - cells);
        Self { text, start, end, len, strays: len - cells, cell, is_prose }
    }

    /// The first character that is not a cell.
    #[inline(never)]
    pub(super) fn stray(&self) -> Option<char> {
        self.text[CELLS.span(self.text)..].utf8_chunks().next()?.valid().chars().next()
    }

    /// Whether it is one stroke repeated, as in a heading's underline.
    pub(super) fn is_drawn(&self) -> bool {
        self.len > 3 && STROKES.has(self.text[0]) && count_of(self.text, self.text[0]) == self.len
    }

    /// Whether it is a whole puzzle, or close to one.
    #[inline(never)]
    pub(super) fn is_long(&self) -> bool {
        let could_be_empty_puzzle = self.len == 81 && self.text[0] != b'-';
        self.len >= LONG && !self.is_prose && (could_be_empty_puzzle || !self.is_drawn())
    }

    /// Whether it is what a spreadsheet makes of 81 digits, such as `5.30E+80`.
    pub(super) fn is_rounded_puzzle(&self) -> bool {
        matches!(self.text, [b'0'..=b'9', .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'])
    }

    /// Whether it looks like part of a puzzle, and not like a number.
    #[inline(never)]
    pub(super) fn is_fragment(&self) -> bool {
        self.len >= 12 && self.strays == 0 && {
            let (blanks, zeros) = (BLANKS.count(self.text), count_of(self.text, b'0'));
            blanks < self.len
                && (blanks - zeros >= 4 || self.len >= 20 && zeros >= 8 && zeros == blanks)
        }
    }
}

/// The first byte of each character.
pub(super) fn characters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().copied().filter(|byte| byte & 0xc0 != 0x80)
}

/// The cell that a word stands for, as programs print them.
fn single_cell(text: &[u8]) -> Option<u8> {
    match *text {
        [cell] => CELLS.has(cell).then_some(cell),
        [b'-', b'1'] => Some(b'-'),
        [digit @ b'0'..=b'9', ref fraction @ .., b'e' | b'E', b'+', b'0', b'0'] => {
            (fraction.is_empty() || is_zero_fraction(fraction)).then_some(digit)
        }
        // Nine characters are a row, and a row with two blanks is an error.
        [digit @ b'0'..=b'9', ref fraction @ ..] => {
            (text.len() != 9 && is_zero_fraction(fraction)).then_some(digit)
        }
        [b'n' | b'N', ..] => {
            let mut nulls = fields(b"null NULL None nil nan NaN NA", b' ');
            nulls.any(|null| null == text).then_some(b'0')
        }
        _ => None,
    }
}

fn is_zero_fraction(text: &[u8]) -> bool {
    matches!(text, [b'.', zeros @ ..] if zeros.len() < 26 && count_of(zeros, b'0') == zeros.len())
}

fn is_prose(text: &[u8], len: usize, strays: usize) -> bool {
    if strays == 0 {
        return is_date(text);
    }
    let is_larger_puzzle = matches!(len, 16 | 25 | 256 | 625)
        && 6 * (BLANKS.count(text) - count_of(text, b'0')) > len
        && !text.iter().any(u8::is_ascii_lowercase);
    let is_hash = strays > 1 && len <= 64 && bytes!(b"0123456789abcdefABCDEF-").covers(text);
    let is_name = matches!(text, [b'A'..=b'z', b'0'..=b'9', b'0'..=b'9']);
    // A puzzle with a blank that we do not know has one stray character, many times over.
    let has_odd_blank =
        len >= LONG && strays < len && count_of(text, text[CELLS.span(text)]) == strays;
    !is_larger_puzzle && !has_odd_blank && (is_hash || is_name || 2 * strays >= len)
}

/// A date such as 2026-12-25 or 25.12.2026. None is a row, as it has both a zero and another blank.
fn is_date(text: &[u8]) -> bool {
    let has_year =
        matches!(text, [b'2', b'0', _, _, b'-' | b'.', ..] | [.., b'-' | b'.', b'2', b'0', _, _]);
    has_year && (8..=10).contains(&text.len()) && count_of(text, b'-') + count_of(text, b'.') == 2
}
