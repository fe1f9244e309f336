//! What a line of text adds to a run of rows.

use ringdoku_core::text::fold;

use super::cells::{self, Cell};

/// No puzzle takes a longer line.
const LONGEST: usize = 4096;

#[derive(Default)]
pub(super) struct Line {
    /// The text before the first row, such as `board =` or `Output:`.
    pub(super) label: Option<Vec<u8>>,
    pub(super) rows: Vec<Vec<Cell>>,
    /// Whether it is something else than rows, brackets or a rule.
    pub(super) is_text: bool,
    pub(super) is_empty: bool,
    pub(super) opens_array: bool,
    pub(super) closes_array: bool,
}

impl Line {
    pub(super) fn of(bytes: &[u8]) -> Self {
        let text = Self { is_text: true, ..Self::default() };
        let mut folded = Vec::with_capacity(bytes.len());
        fold(if bytes.len() <= LONGEST { bytes } else { return text }, &mut folded);
        Self::of_folded(&folded).unwrap_or(text)
    }

    fn of_folded(text: &[u8]) -> Option<Self> {
        let comment = text.windows(2).position(|two| matches!(two, b" #" | b"//"));
        let text = &text[..comment.unwrap_or(text.len())];
        if is_rule(text) {
            return Some(Self { is_empty: text.trim_ascii().is_empty(), ..Self::default() });
        }
        // In a classic row whose blank is the space, the digits alone could pass for a shorter row.
        let is_spaced_out = text.windows(2).any(|two| two == b"  ") || text.starts_with(b" ");
        if matches!(text.len(), 9 | 17 | 18)
            && is_spaced_out
            && text.iter().all(|it| b" 123456789".contains(it))
        {
            return None;
        }
        let (label, rest) = split_label(text);
        let is_bracket = |byte: &u8| b"[]{}()".contains(byte);
        let mut line = Self {
            opens_array: rest.trim_ascii_end().last().is_some_and(|it| b"[{".contains(it)),
            closes_array: rest.iter().any(|it| b"]}".contains(it)),
            ..Self::default()
        };
        let has_brackets = rest.iter().any(is_bracket);
        let mut parts = rest
            .split(is_bracket)
            .filter(|it| !it.iter().all(|it| b" \t,;".contains(it)) || !has_brackets)
            .peekable();
        while let Some(part) = parts.next() {
            let part = if has_brackets {
                part.trim_ascii().strip_suffix(b",").unwrap_or(part)
            } else {
                part
            };
            let single = || {
                Cell::of(part.trim_ascii().strip_suffix(b",").unwrap_or(part.trim_ascii()))
                    .map(|it| vec![it])
            };
            match cells::of_row(part).filter(|cells| cells.len() >= 4).or_else(single) {
                Some(cells) => line.rows.push(cells),
                // What follows an array, such as `dtype=int`, is no part of it.
                None if parts.peek().is_none() && line.closes_array && !line.rows.is_empty() => {}
                None => return None,
            }
        }
        // `Row 2:` belongs to its row, and does not start a new grid.
        let is_title = |label: &&[u8]| {
            has_brackets || line.rows.iter().all(|row| row.len() > 15 && label.len() > 8)
        };
        line.label = Some(label)
            .filter(|it| it.iter().any(u8::is_ascii_alphabetic))
            .filter(is_title)
            .map(Vec::from);
        Some(line)
    }
}

/// Whether a line is plainly a part of a classic puzzle: it has a word of 81 numerals and dots, or is
/// nine digits and dots between spaces and bars.
pub(crate) fn is_classic(text: &[u8]) -> bool {
    if text.len() < 81 {
        let others = || text.iter().filter(|byte| !b" |".contains(byte));
        return others().count() == 9 && others().all(|byte| matches!(byte, b'.' | b'1'..=b'9'));
    }
    let mut words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'.');
    words.any(|word| word.len() == 81 && !word.iter().any(u8::is_ascii_alphabetic))
}

/// Whether a line is empty, or drawn with joints. Dashes alone may be a row of blanks.
fn is_rule(text: &[u8]) -> bool {
    let is_drawn = text.iter().all(|it| b"-=+|:*.'` ".contains(it));
    let has = |part: &[u8]| text.windows(part.len()).any(|it| it == part);
    text.iter().all(|&it| it == b' ')
        || is_drawn
            && (has(b"=") || has(b"+") || has(b"---") && text.iter().any(|it| b"|:*.".contains(it)))
}

/// The text up to the last `=` or `:` before any cells, or up to a call's bracket, and the rest.
fn split_label(text: &[u8]) -> (&[u8], &[u8]) {
    let rows = text.windows(2).position(|two| matches!(two, b"[[" | b"{{")).unwrap_or(text.len());
    let is_end = |at: &usize| {
        b"=:".contains(&text[*at])
            || text[*at] == b'(' && *at > 0 && text[at - 1].is_ascii_lowercase()
    };
    text.split_at((0..rows).rfind(is_end).map_or(0, |at| at + 1))
}
