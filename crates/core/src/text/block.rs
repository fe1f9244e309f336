//! A block: a line or a part of one, with its words.

use alloc::vec::Vec;

use super::bytes::{ByteSet, count, find, has, number, only, span, starts_like, trim};
use super::sign::{BLANKS, CELLS, NULL, STROKES, Sign, signs_in};

/// A word of this many characters or more is an attempt at a whole puzzle.
pub(super) const LONG_WORD: usize = 60;
/// More cells than this are not a row of any size of sudoku, even with a label at each end.
pub(super) const LONGEST_ROW: usize = 27;
/// The length of a SHA-256 in hexadecimal.
const LONGEST_HASH: usize = 64;
/// A word with letters may be a puzzle of another size if at least one in this many characters is a
/// blank.
const CELLS_A_BLANK: usize = 6;
const SEPARATORS: &ByteSet = &ByteSet::of(b"[{()}] \t!\"#&',/:;<=>`|");

pub(super) struct Block<'a> {
    pub(super) text: &'a [u8],
    pub(super) words: Vec<Word<'a>>,
    pub(super) line: u64,
    pub(super) is_whole_line: bool,
}

impl<'a> Block<'a> {
    pub(super) fn new(text: &'a [u8], line: u64) -> Self {
        let (mut words, mut start) = (Vec::<Word>::with_capacity(12), 0);
        while let Some(&first) = text.get(start) {
            let end = start + if SEPARATORS.has(first) { 0 } else { word_length(&text[start..]) };
            // A plus sign alone is where two rules cross.
            if end - start > usize::from(first == b'+') {
                let mut word = Word::new(&text[start..end], start);
                // The number of `Row 1:` or `Input #1` belongs to the label.
                word.is_prose |= (word.len < 8 && words.last().is_some_and(|last| last.is_prose))
                    && (text[start - 1] == b'#' || starts_like(trim(&text[end..]), b": ="));
                words.push(word);
            }
            start = end.max(start + 1);
        }
        Self { text, words, line, is_whole_line: false }
    }
}

/// Where a web address starts, give or take its scheme.
pub(super) fn link_start(text: &[u8]) -> Option<usize> {
    find(text, b"/").and_then(|_| find(text, b"://").or_else(|| find(text, b"www.")))
}

fn word_length(text: &[u8]) -> usize {
    // Chinese has no spaces, so two or more of its characters together are a word.
    let is_chinese = |at: usize| matches!(text[at..], [0xe3..=0xed, _, _, 0xe3..=0xed, ..]);
    let is_in_chinese = is_chinese(0);
    let is_end = |&at: &usize| match text[at] {
        byte if byte.is_ascii() => is_in_chinese || SEPARATORS.has(byte),
        _ => !is_in_chinese && is_chinese(at),
    };
    let end = (1..text.len()).find(is_end).unwrap_or(text.len());
    // A time of day is one word, with its fraction of a second and its zone.
    let next = &text[end - 1..text.len().min(end + LONG_WORD)];
    let is_time = matches!(next, [_, b':', ..]) && starts_like(next, b"#:##:##");
    let rest = if is_time { span(&next[1..], b"0123456789:.+-Z") } else { 0 };
    end + if rest < LONG_WORD { rest } else { 0 }
}

/// A stretch of text with no separator in it.
pub(super) struct Word<'a> {
    pub(super) text: &'a [u8],
    /// Where it starts and ends in its block.
    pub(super) start: usize,
    pub(super) end: usize,
    /// Its length in characters, and how many of those are neither digits nor blanks.
    pub(super) len: usize,
    pub(super) strays: usize,
    /// The digit or the blank that it spells, as `4`, `4.0` and `null` do.
    pub(super) cell: Option<Sign>,
    /// Whether it is language, a date or a hash, rather than an attempt at cells.
    pub(super) is_prose: bool,
}

impl<'a> Word<'a> {
    fn new(whole: &'a [u8], start: usize) -> Self {
        // Bold type in Markdown, around one cell or around a puzzle with another blank.
        let is_bold = matches!(whole, [b'*', b'*', it @ .., b'*', b'*']
            if matches!(it.len(), 1 | 81) && !has(it, b'*'));
        let text = if is_bold { &whole[2..whole.len() - 2] } else { whole };
        let (cells, cell) = (CELLS.count(text), spelled_cell(text));
        let len = if cells == text.len() { cells } else { signs_in(text).len() };
        let is_prose = len > 1 && cell.is_none() && is_prose(text, len, len - cells);
        Self { text, start, end: start + whole.len(), len, strays: len - cells, cell, is_prose }
    }

    /// The word as the content of one cell, if it can be that.
    pub(super) fn sign(&self) -> Option<Sign> {
        self.cell.or_else(|| match self.len {
            1 => signs_in(self.text).pop(),
            ..=9 if self.text[0] != b'0' => number(self.text, 10).map(Sign::Number),
            _ => None,
        })
    }

    /// Whether it is one stroke repeated, as in a heading's underline.
    pub(super) fn is_drawn(&self) -> bool {
        self.len > 3 && STROKES.contains(&self.text[0]) && only(self.text, &self.text[..1])
    }

    /// Whether it looks like part of a puzzle, with more length and more blanks than a number has.
    pub(super) fn is_fragment(&self) -> bool {
        let has = |length, least, blanks| self.len >= length && count(self.text, blanks) >= least;
        self.strays == 0
            && !self.is_prose
            && (has(12, 4, b".?*_-xX\x01") || has(20, 8, b"0"))
            && BLANKS.count(self.text) < self.len
    }
}

pub(super) fn length_of(words: &[Word]) -> usize {
    words.iter().map(|word| word.len).sum()
}

/// The cell that a word stands for, as programs print them.
fn spelled_cell(text: &[u8]) -> Option<Sign> {
    let is_zero = |fraction: &[u8]| matches!(fraction, [b'.', zeros @ ..] if only(zeros, b"0"));
    let is_cell = match text {
        [cell] => CELLS.has(*cell),
        b"-1" => true,
        [b'u', digit @ b'1'..=b'9'] => return Some(Sign::Entry(digit - b'0')),
        b"null" | b"NULL" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => {
            return Some(Sign::Blank(NULL));
        }
        [b'0'..=b'9', it @ .., b'e' | b'E', b'+', b'0', b'0'] => it.is_empty() || is_zero(it),
        // Nine characters are a row, and a row with two blanks is an error.
        [b'0'..=b'9', rest @ ..] => text.len() != 9 && text.len() < LONG_WORD && is_zero(rest),
        _ => false,
    };
    is_cell.then(|| Sign::of(text[0].into()))
}

fn is_prose(text: &[u8], len: usize, strays: usize) -> bool {
    let Some(stray) = text.iter().find(|&&byte| !CELLS.has(byte)) else {
        // A date is never a row, as it has both a zero and another blank.
        let has_year =
            || starts_like(text, b"20##- 20##.") || starts_like(&text[len - 5..], b"-20 .20");
        let is_stamp = len <= 26
            && starts_like(text, b"20##-##-##_## 20##-##-##-## 20##_##_##_## 20######_######");
        return is_stamp || (8..=10).contains(&len) && count(text, b"-.") == 2 && has_year();
    };
    let is_time = has(text, b':') || starts_like(text, b"####-##-##T ########T####");
    let is_hash = strays > 1 && len <= LONGEST_HASH && only(text, b"0123456789abcdefABCDEF-");
    let is_name = matches!(text, [b'A'..=b'z', b'0'..=b'9', b'0'..=b'9']);
    let is_larger_puzzle = [16, 25, 16 * 16, 25 * 25].contains(&len)
        && CELLS_A_BLANK * (BLANKS.count(text) - count(text, b"0")) > len
        && !text.iter().any(u8::is_ascii_lowercase);
    // A puzzle with a blank that we do not know has one stray character, many times over.
    let has_odd_blank = len >= LONG_WORD && strays < len && count(text, &[*stray]) == strays;
    is_time || !is_larger_puzzle && !has_odd_blank && (is_hash || is_name || 2 * strays >= len)
}
