//! Cleaning a line: every way of writing a digit, a blank or a separator becomes its ASCII one.

use alloc::vec::Vec;
use core::ops::Range;

use super::alphabet::{CELLS, DIGITS_AND_SPACE, EMPTY, bytes, find, holds, trim};
use super::word::Piece;

/// Stands for a control character, so that none is taken for [`EMPTY`].
const CONTROL: u8 = 0x7f;

/// Replaces `out` with the cleaned `line`, which is valid UTF-8 even if `line` is not.
#[inline(never)]
pub(super) fn clean(line: &[u8], out: &mut Vec<u8>) {
    out.clear();
    // No early exit, so that the loop compiles to vector instructions.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'[' | b']'..=b'~' | b'\t');
    if line.iter().fold(true, |all, &byte| all & is_plain(byte)) {
        out.extend_from_slice(line);
    } else {
        fold(line, out);
    }
    if let Some(start) = link_start(out) {
        open_link(start, out);
    }
    if holds(out, b' ') {
        mark_space_blanks(out);
    }
    if holds(out, b'#') || holds(out, b'/') {
        out.truncate(comment_start(out));
    }
}

fn fold(line: &[u8], out: &mut Vec<u8>) {
    let mut escaped = false;
    for chunk in line.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            let symbol = match (core::mem::take(&mut escaped), symbol) {
                // The escapes of strings and of Markdown. An escaped line break ends a row.
                (false, '\\') => {
                    escaped = true;
                    continue;
                }
                (true, 'n') => ';',
                (true, 't') => '\t',
                (true, 'r') => continue,
                // Word processors turn three dots into one character.
                (_, '…') => {
                    out.extend_from_slice(b"..");
                    '.'
                }
                (_, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
                | (_, '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{20e3}' | '\u{feff}') => continue,
                _ => plain(symbol),
            };
            out.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
        }
        if !chunk.invalid().is_empty() {
            out.extend_from_slice("\u{fffd}".as_bytes());
        }
    }
}

fn plain(symbol: char) -> char {
    match symbol {
        '\t' => '\t',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\0'..='\u{1f}' => CONTROL.into(),
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '。' | '｡' | '·' | '•' | '∙' | '⋅' | '・' | '･' | '□' | '口' | '⬜' | '☐' | '○' => {
            '.'
        }
        '〇' => '0',
        '×' => 'x',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '、' => ',',
        '‘' | '’' | '“' | '”' => '"',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '¦' | '‖' | '∣' | '丨' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => {
            '|'
        }
        // All other box drawing belongs to horizontal rules.
        '\u{2500}'..='\u{257f}' => '=',
        _ => symbol,
    }
}

/// Where a web address starts, give or take its scheme.
pub(super) fn link_start(text: &[u8]) -> Option<usize> {
    if holds(text, b'/') { find(text, b"://").or_else(|| find(text, b"www.")) } else { None }
}

/// Undoes a link's percent escapes, and keeps the `?` that opens its query from being a blank.
fn open_link(start: usize, text: &mut Vec<u8>) {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let (mut from, mut to, mut in_query) = (start, start, false);
    while let Some(&byte) = text.get(from) {
        text[to] = byte;
        if byte == b'?' && !in_query {
            text[to] = b'&';
        } else if byte == b'+' && in_query {
            text[to] = b' ';
        } else if let [b'%', high, low, ..] = text[from..]
            && let (Some(high @ ..8), Some(low)) = (hex(high), hex(low))
        {
            text[to] = if high < 2 { b';' } else { (16 * high + low) as u8 };
            from += 2;
        }
        in_query |= matches!(byte, b'?' | b'#');
        (from, to) = (from + 1, to + 1);
    }
    text.truncate(to);
}

/// Finds the fields in which a space is the blank, and writes [`EMPTY`] for their spaces.
///
/// Such a field holds nothing but digits from 1 to 9 and spaces, so it has no other blank. It is
/// about 81 characters long, or 9 between quotes.
fn mark_space_blanks(text: &mut [u8]) {
    let mut next = 0;
    while let Some(&first) = text.get(next) {
        let start = next;
        next += if DIGITS_AND_SPACE.has(first) { DIGITS_AND_SPACE.span(&text[start..]) } else { 1 };
        let (before, after) = (text.get(start.wrapping_sub(1)), text.get(next));
        let field = match next - start {
            9 if before == after && matches!(after, Some(b'"' | b'\'')) => 0..9,
            60..120 => puzzle_in(&text[start..next], before, after),
            _ => continue,
        };
        for byte in text[start..][field].iter_mut().filter(|byte| **byte == b' ') {
            *byte = EMPTY;
        }
    }
}

/// The part of a run of digits and spaces that is a puzzle, good or bad. Empty if there is none.
#[inline(never)]
fn puzzle_in(run: &[u8], before: Option<&u8>, after: Option<&u8>) -> Range<usize> {
    // A hash or a rating is one space away, or two, and its own digits are not cells.
    let is_text = |byte: Option<&u8>| byte.is_some_and(|&byte| !bytes!(b",;\t\"'=&`").has(byte));
    let (mut start, mut end) = (0, run.len());
    if is_text(before) {
        start = find(run, b" ").map_or(0, |space| space + 1);
    }
    if is_text(after) {
        end = run.iter().rposition(|&byte| byte == b' ').unwrap_or(0).max(start);
        end -= usize::from(end - start == 82 && run[end - 1] == b' ');
    }

    // The spaces may also be padding, or stand between cells, rows or lists of candidates.
    let inner = trim(&run[start..end]);
    let words = Piece::new(inner).words;
    let (mut is_spaced, mut is_sorted, mut longest) = (find(inner, b"  ").is_none(), true, 0);
    for word in &words {
        is_spaced &= word.len == 1 || (8..=10).contains(&word.len);
        is_sorted &= word.text.is_sorted();
        longest = longest.max(word.len);
    }
    let is_padded = inner.len() < 28 || words.len() < 2;
    let is_pencil_marks = words.len() == 9 && is_sorted && longest > 2;
    let is_near = end - start == 81 || words.len() > 11 && find(inner, b"   ").is_some();
    if is_near && !is_padded && !is_spaced && !is_pencil_marks { start..end } else { 0..0 }
}

/// Where a comment after some cells starts, or the line's length.
fn comment_start(text: &[u8]) -> usize {
    let mut cells = 0;
    for (at, &byte) in text.iter().enumerate() {
        if cells >= 8
            && matches!(text[at..], [b'#', ..] | [b'/', b'/' | b'*', ..])
            && b" \t,;])}".contains(&text[at - 1])
        {
            // What follows a long number may be the puzzle itself.
            let is_comment = cells >= 81 || CELLS.count(&text[at..]) < 60;
            return if is_comment { at } else { text.len() };
        }
        cells += usize::from(CELLS.has(byte) || matches!(byte, b',' | b'|' | b'\t'));
    }
    text.len()
}
