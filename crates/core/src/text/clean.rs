//! Every way of writing a digit, a blank or a separator becomes its ASCII one, and comments go.

use alloc::string::String;
use alloc::vec::Vec;

use super::block::{LONG_WORD, LONGEST_ROW, link_start};
use super::bytes::{ByteSet, fields, find, has, trim};
use super::sign::{CELLS, SPACE};

/// Nine lists of candidates never take more than this.
const LONGEST_MARKED_ROW: usize = 160;

/// Replaces `text` with the cleaned `line`, which is valid UTF-8 even if `line` is not.
pub(super) fn clean(line: &[u8], text: &mut Vec<u8>) {
    text.clear();
    fold(line, text);
    if let Some(start) = link_start(text) {
        let mut link = text.split_off(start);
        // The `?` that opens a query is no blank, and a `+` after it is a space.
        let at = link.iter().position(|byte| b"?#".contains(byte)).unwrap_or(link.len() - 1);
        link[at] = if link[at] == b'?' { b'&' } else { link[at] };
        link[at..].iter_mut().filter(|byte| **byte == b'+').for_each(|byte| *byte = b' ');
        fold(&percent_encoding::percent_decode(&link).collect::<Vec<u8>>(), text);
    }
    drop_tags(text);
    mark_space_blanks(text);
    if has(text, b'#') || has(text, b'/') {
        text.truncate(comment_start(text));
    }
}

/// Appends a line with the ASCII spelling of each full-width digit, look-alike blank, space and bar.
pub fn fold(line: &[u8], out: &mut Vec<u8>) {
    // No early exit, so that the loop compiles to vector instructions.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'[' | b']'..=b'~' | b'\t');
    if line.iter().fold(true, |all, &byte| all & is_plain(byte)) {
        return out.extend_from_slice(line);
    }
    let mut is_escaped = false;
    for symbol in String::from_utf8_lossy(line).chars() {
        out.extend_from_slice(plain(symbol, is_escaped, &mut [0; 4]).as_bytes());
        is_escaped = symbol == '\\' && !is_escaped;
    }
}

#[rustfmt::skip]
fn plain(symbol: char, is_escaped: bool, buffer: &mut [u8]) -> &str {
    match symbol {
        // The escapes of strings and of Markdown. A line break in a string or a link ends a row.
        '\\' if !is_escaped => "",
        'n' | 'r' | 't' if is_escaped => match symbol { 'n' => ";", 't' => "\t", _ => "" },
        '\n' => ";",
        '\r' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => "",
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{20e3}' | '\u{feff}' => "",
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => " ",
        // No control character may be taken for `SPACE`.
        '\0'..='\u{1f}' if symbol != '\t' => "\x7f",
        '！'..='～' => char::from(b'!' + (symbol as u32 - '！' as u32) as u8).encode_utf8(buffer),
        '。' | '｡' | '·' | '•' | '∙' | '⋅' | '・' | '･' | '□' | '口' | '⬜' | '☐' | '○' => ".",
        '…' => "...",
        '〇' => "0",
        '×' => "x",
        '\u{2010}'..='\u{2015}' | '−' => "-",
        '、' => ",",
        '‘' | '’' | '“' | '”' => "\"",
        '【' | '「' => "[",
        '】' | '」' => "]",
        '¦' | '‖' | '∣' | '丨' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => "|",
        // All other box drawing belongs to horizontal rules.
        '\u{2500}'..='\u{257f}' => "=",
        _ => symbol.encode_utf8(buffer),
    }
}

/// Drops the tags with which forum posts point at candidates, as in `| *67  #579  1-58 |`.
fn drop_tags(text: &mut Vec<u8>) {
    const TAGS: &ByteSet = &ByteSet::of(b"*#@^+-%$&~!abcdefghABCDEFGH");
    let is_digit = |byte: &&u8| matches!(byte, b'1'..=b'9');
    if text.len() > LONGEST_MARKED_ROW || TAGS.count(text) == 0 {
        return;
    }
    let (mut cells, mut lists) = (0, 0);
    for word in text.split(|byte| b" \t|:".contains(byte)).filter(|word| !word.is_empty()) {
        let digits = word.iter().filter(is_digit).count();
        let is_rising = word.iter().filter(is_digit).is_sorted_by(|one, next| one < next);
        if digits == 0 || !is_rising || digits + TAGS.count(word) < word.len() {
            return;
        }
        (cells, lists) = (cells + 1, lists + usize::from(digits > 1));
    }
    if cells == 9 && lists >= 2 {
        text.retain(|&byte| !TAGS.has(byte));
    }
}

/// Writes [`SPACE`] for the spaces that are blanks. They stand among nothing but digits from 1 to
/// 9, in a line of about 81 or in a row between quotes.
fn mark_space_blanks(text: &mut [u8]) {
    let has_room = text.len() >= LONG_WORD || has(text, b'"') || has(text, b'\'');
    if !has_room || !has(text, b' ') {
        return;
    }
    let (mut next, is_in_run) = (0, |byte| matches!(byte, b' ' | b'1'..=b'9'));
    while next < text.len() {
        let start = next;
        next += text[next..].iter().take_while(|it| is_in_run(**it)).count().max(1);
        let (before, after) = (text.get(start.wrapping_sub(1)), text.get(next));
        let field = match next - start {
            9 if before == after && matches!(after, Some(b'"' | b'\'')) => 0..9,
            LONG_WORD.. => puzzle_in(&text[start..next], [before, after]),
            _ => continue,
        };
        text[start..][field].iter_mut().filter(|it| **it == b' ').for_each(|it| *it = SPACE);
    }
}

/// The part of a run of digits and spaces that is a puzzle, good or bad. Empty if there is none.
fn puzzle_in(run: &[u8], neighbours: [Option<&u8>; 2]) -> core::ops::Range<usize> {
    // A hash or a rating is one space away, or two, and its own digits are not cells.
    let [before, after] = neighbours.map(|it| it.is_some_and(|it| !b",;\t\"'=&`".contains(it)));
    let (start, mut end) = (find(run, b" ").filter(|_| before).map_or(0, |at| at + 1), run.len());
    if after {
        end = run.iter().rposition(|&byte| byte == b' ').unwrap_or(0).max(start);
        end -= usize::from(end - start == 81 + 1 && run[end - 1] == b' ');
    }
    // The spaces may also stand between cells, rows or lists of candidates.
    let inner = trim(&run[start..end]);
    let mut words = fields(inner, b' ');
    let is_spaced = words.iter().all(|word| word.len() == 1 || word.len().abs_diff(9) <= 1);
    let is_spaced = is_spaced || words.iter().rev().skip(1).all(|word| word.len() == 3);
    words.retain(|word| !word.is_empty());
    let is_marks = words.len() == 9 && words.iter().all(|word| word.is_sorted());
    let is_row = inner.len() <= LONGEST_ROW || is_marks && words.iter().any(|word| word.len() > 2);
    let is_ragged = words.len() > 9 + 2 && find(inner, b"   ").is_some();
    let is_near = end - start == 81 && words.len() > 1 || is_ragged && run.len() < 2 * LONG_WORD;
    if is_near && !is_row && !is_spaced { start..end } else { 0..0 }
}

/// Where a comment after a row or a puzzle starts, or the line's length.
fn comment_start(text: &[u8]) -> usize {
    let (mut cells, mut is_quoted) = (0, false);
    for (at, &byte) in text.iter().enumerate() {
        let is_opening = !is_quoted && matches!(text[at..], [b'#', ..] | [b'/', b'/' | b'*', ..]);
        if is_opening && cells >= 8 && b" \t,;])}".contains(&text[at - 1]) {
            // What follows a long number may be the puzzle itself.
            let is_comment = cells >= 81 || CELLS.count(&text[at..]) < LONG_WORD;
            return if is_comment { at } else { text.len() };
        }
        is_quoted ^= byte == b'"';
        cells += usize::from(CELLS.has(byte) || matches!(byte, b',' | b'|' | b'\t'));
    }
    text.len()
}
