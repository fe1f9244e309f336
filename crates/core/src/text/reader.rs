//! The first stage of reading: bytes become lines.

use alloc::vec::Vec;

use super::cells::plain_grid;
use super::parser::Parser;
use super::{Cause, Format, Item, Puzzle};
use crate::Grid;

/// The longest line that is read, in bytes of UTF-8.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// How much of a longer line is passed over in the hope of more puzzles after it.
const MAX_SKIPPED_BYTES: usize = 16 * MAX_LINE_BYTES;

/// Reads a text of any size, piece by piece, in bounded memory.
///
/// ```
/// use ringdoku_core::text::{Item, Reader};
///
/// let mut items = Vec::new();
/// let mut reader = Reader::new();
/// reader.feed(b"4.....8.5.3..........7......2.....6.....8.4", |item| items.push(item));
/// reader.feed(b"......1.......6.3.7.5..2.....1.4......\n4.....8.5.3...", |item| items.push(item));
/// reader.finish(|item| items.push(item));
/// assert!(matches!(items[..], [Item::Puzzle(_), Item::Error(_)]));
/// ```
#[derive(Default)]
pub struct Reader {
    parser: Parser,
    /// How many lines have ended.
    lines: u64,
    /// The start of the current line, when it came in an earlier piece.
    partial: Vec<u8>,
    /// The length of the current line so far, which may be more than `partial` keeps.
    length: usize,
    /// Whether the last byte was a carriage return, which a line feed may complete.
    after_return: bool,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece of UTF-8 text, and passes on what it completes. A piece may end
    /// anywhere, even inside a character; the items do not depend on where.
    #[inline]
    pub fn feed(&mut self, mut bytes: &[u8], mut each: impl FnMut(Item)) {
        while !bytes.is_empty() && !self.has_given_up() {
            if self.length == 0 && !self.after_return && self.parser.is_between_puzzles() {
                let mut last = None;
                while let Some((grid, rest)) = plain_line(bytes) {
                    self.lines += 1;
                    last = bytes.get(..81);
                    each(Item::Puzzle(Puzzle { grid, line: self.lines, format: Format::Line }));
                    bytes = rest;
                }
                if let Some(last) = last {
                    self.parser.note_plain_line(self.lines, last);
                }
            }
            bytes = self.feed_line(bytes, &mut each);
        }
    }

    /// Says that no more text is coming for now, as when a person is typing. The reader normally
    /// holds a grid until it has seen that no tenth row follows; this passes it on at once.
    pub fn pause(&mut self, mut each: impl FnMut(Item)) {
        self.parser.pause(&mut each);
    }

    /// Ends the text, and passes on what is left. A text with no puzzle gives one error.
    pub fn finish(mut self, mut each: impl FnMut(Item)) {
        if self.length > 0 && !self.has_given_up() {
            self.end_line(&[], &mut each);
        }
        self.parser.finish(&mut each);
    }

    /// Whether the reader has reported [`Cause::NoLineBreak`], after which it ignores all text.
    pub const fn has_given_up(&self) -> bool {
        self.length > MAX_SKIPPED_BYTES
    }

    /// Takes bytes up to the next line break, and returns those after it.
    #[inline(never)]
    fn feed_line<'a>(&mut self, bytes: &'a [u8], each: &mut dyn FnMut(Item)) -> &'a [u8] {
        if core::mem::take(&mut self.after_return)
            && let [b'\n', rest @ ..] = bytes
        {
            return rest;
        }
        let end = bytes.iter().position(|byte| matches!(byte, b'\n'..=b'\r'));
        let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        self.length = self.length.saturating_add(text.len());
        if self.has_given_up() {
            self.parser.refuse(self.lines + 1, Cause::NoLineBreak, each);
        } else if let [line_break, rest @ ..] = rest {
            self.after_return = *line_break == b'\r';
            self.end_line(text, each);
            return rest;
        } else if self.length <= MAX_LINE_BYTES {
            self.partial.extend_from_slice(text);
        }
        &[]
    }

    #[inline(never)]
    fn end_line(&mut self, tail: &[u8], each: &mut dyn FnMut(Item)) {
        self.lines += 1;
        if self.length > MAX_LINE_BYTES {
            self.parser.refuse(self.lines, Cause::LineTooLong, each);
        } else {
            self.partial.extend_from_slice(tail);
            // Unicode has three line breaks of its own, which are too rare to slow the search for.
            let mut rest = &self.partial[..];
            while let Some((line, after)) = split_at_unicode_break(rest) {
                self.parser.line(self.lines, line, each);
                self.lines += 1;
                rest = after;
            }
            self.parser.line(self.lines, rest, each);
        }
        self.partial.clear();
        self.length = 0;
    }
}

fn split_at_unicode_break(text: &[u8]) -> Option<(&[u8], &[u8])> {
    if text.is_ascii() {
        return None;
    }
    (0..text.len()).find_map(|at| match &text[at..] {
        [0xc2, 0x85, after @ ..] | [0xe2, 0x80, 0xa8 | 0xa9, after @ ..] => {
            Some((&text[..at], after))
        }
        _ => None,
    })
}

/// The fast path: a line of just 81 cells with `.` or `0` for blanks, and the bytes after it.
#[inline]
fn plain_line(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else { return None };
    Some((plain_grid(cells)?, rest))
}
