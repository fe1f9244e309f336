//! The plainest texts, which need none of the reader's stages: only digits, and `.` or `0`.

use alloc::vec::Vec;

use super::bytes::has;
use super::part::Row;
use super::sign::{Sign, plain_grid};
use crate::Grid;

/// The grid of a text that is one plain line or nine plain rows. The reader gives the same.
pub fn read_plain(text: &str) -> Option<Grid> {
    let lines: Vec<&[u8]> = text.trim_matches(['\r', '\n']).lines().map(str::as_bytes).collect();
    let cells: Vec<u8> = match lines[..] {
        [line] => line.into(),
        // A first row that counts upwards may be the numbers of the columns, so it is left to the
        // reader.
        [first, ..]
            if lines.len() == 9
                && !first.starts_with(b"0 1 2 3")
                && !first.starts_with(b"1 2 3 4") =>
        {
            let rows: Option<Vec<_>> = lines.into_iter().map(row_cells).collect();
            rows?.into_iter().flatten().collect()
        }
        _ => return None,
    };
    plain_grid(&cells).map(|(grid, _)| grid)
}

/// A line of just 81 cells, whether it is full, and the bytes after it.
#[inline]
pub(super) fn line(bytes: &[u8]) -> Option<(Grid, bool, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else { return None };
    plain_grid(cells).map(|(grid, is_full)| (grid, is_full, rest))
}

/// A row of just nine cells, with or without a space after each cell.
pub(super) fn row(line: u64, text: &[u8]) -> Option<Row> {
    let signs = row_cells(text)?.map(|cell| Sign::of(cell.into())).collect();
    Some(Row { line, signs, is_spaced: text.len() > 9, gap: 0 })
}

fn row_cells(text: &[u8]) -> Option<impl Iterator<Item = u8>> {
    let step = if text.len() == 9 { 1 } else { matches!(text.len(), 17 | 18).then_some(2)? };
    let is_plain = |it: &[u8]| matches!(it, [b'.' | b'0'..=b'9'] | [b'.' | b'0'..=b'9', b' ']);
    (text.chunks(step).all(is_plain) && !(has(text, b'.') && has(text, b'0')))
        .then(|| text.iter().copied().step_by(step))
}
