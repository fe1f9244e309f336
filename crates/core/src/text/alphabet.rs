//! The kinds of byte in cleaned text, and ways to count and find them.
//!
//! The reader asks many small questions of every line. Each loop is here once and is never inlined,
//! since a vectorised copy at every call would double the reader's size in wasm.

use alloc::vec::Vec;

/// The blank that is written as a space or as an empty field.
pub(super) const EMPTY: u8 = 1;
/// What parts the fields of a table.
pub(super) const DELIMITERS: &[u8] = b",;\t|";

/// A set of bytes.
pub(super) struct Bytes([bool; 256]);

/// The set of the bytes of some byte strings.
macro_rules! bytes {
    ($($part:expr),+) => {
        const { &$crate::text::alphabet::Bytes::of(&[$($part),+]) }
    };
}
pub(super) use bytes;

const BLANK_BYTES: &[u8] = b".0?*_-xX\x01";
pub(super) const BLANKS: &Bytes = bytes!(BLANK_BYTES);
pub(super) const CELLS: &Bytes = bytes!(BLANK_BYTES, b"123456789");
pub(super) const NUMERALS: &Bytes = bytes!(b"0123456789");
pub(super) const DIGITS_AND_SPACE: &Bytes = bytes!(b" 123456789");
/// The blanks that people also draw lines with.
pub(super) const STROKES: &Bytes = bytes!(b"-_*");
pub(super) const OPENING: &Bytes = bytes!(b"[{(");
pub(super) const BRACKETS: &Bytes = bytes!(b"[{()}]");
pub(super) const SEPARATORS: &Bytes = bytes!(b"[{()}] \t!\"#&',/:;<=>`|");

impl Bytes {
    pub(super) const fn of(mut parts: &[&[u8]]) -> Self {
        let mut set = [false; 256];
        while let [part, later @ ..] = parts {
            let mut rest = *part;
            while let [byte, after @ ..] = rest {
                set[*byte as usize] = true;
                rest = after;
            }
            parts = later;
        }
        Self(set)
    }

    pub(super) const fn has(&self, byte: u8) -> bool {
        self.0[byte as usize]
    }

    /// How many bytes of `text` are in the set.
    #[inline(never)]
    pub(super) fn count(&self, text: &[u8]) -> usize {
        text.iter().filter(|&&byte| self.has(byte)).count()
    }

    /// How many bytes at the start of `text` are in the set.
    #[inline(never)]
    pub(super) fn span(&self, text: &[u8]) -> usize {
        text.iter().take_while(|&&byte| self.has(byte)).count()
    }

    /// Whether all of `text` is in the set.
    pub(super) fn covers(&self, text: &[u8]) -> bool {
        self.span(text) == text.len()
    }
}

#[inline(never)]
pub(super) fn count_of(text: &[u8], wanted: u8) -> usize {
    // A narrow sum vectorises well, and no line is long enough to overflow it.
    text.iter().map(|&byte| u32::from(byte == wanted)).sum::<u32>() as usize
}

pub(super) fn holds(text: &[u8], wanted: u8) -> bool {
    count_of(text, wanted) > 0
}

#[inline(never)]
pub(super) fn find(text: &[u8], wanted: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| text[at] == wanted[0] && text[at..].starts_with(wanted))
}

#[inline(never)]
pub(super) fn trim(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}

#[inline(never)]
pub(super) fn drop_empty(symbols: &mut Vec<u8>) {
    symbols.retain(|&symbol| symbol != EMPTY);
}

/// The parts of a text between the bytes of one value.
pub(super) struct Fields<'a> {
    rest: Option<&'a [u8]>,
    separator: u8,
}

pub(super) const fn fields(text: &[u8], separator: u8) -> Fields<'_> {
    Fields { rest: Some(text), separator }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a [u8];

    #[inline(never)]
    fn next(&mut self) -> Option<&'a [u8]> {
        let rest = self.rest?;
        let end = rest.iter().position(|&byte| byte == self.separator).unwrap_or(rest.len());
        self.rest = rest.get(end + 1..);
        rest.get(..end)
    }
}
