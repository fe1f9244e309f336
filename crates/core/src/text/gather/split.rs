//! Where each grid ends. Rows are split at their widest gaps, again and again, so that a grid with
//! a row too few or too many never borrows from its neighbours. Rows with no gap to go by are grids
//! only if they come in nines.

use alloc::vec::Vec;

use super::grid::{give, other_size};
use crate::text::part::{Gap, Parts, Row};
use crate::text::sign::SPACE;

/// A part with at least this many rows is taken as a grid, even a faulty one. Smaller parts may be
/// the bands of one grid.
const FEWEST_ROWS: usize = 7;

/// Turns each row of strokes or of empty fields into a gap, unless the other rows use that symbol
/// as their blank.
pub(super) fn real_rows(rows: &[Row], are_nines: bool) -> Vec<Row> {
    let sure = rows.iter().filter(|row| !row.is_filler() && !row.is_ruler());
    // The blanks all differ in their low six bits, so a set of them is one number.
    let bit = |row: &Row| row.blank().map_or(0, |blank| 1_u64 << (blank % 64));
    let blanks = sure.fold(0, |blanks, row| blanks | bit(row));
    let (mut real, mut gap) = (Vec::new(), 0);
    for row in rows {
        gap = (gap + row.gap).min(Gap::End as u8);
        if !row.is_filler() || blanks & bit(row) != 0 || blanks == 0 && are_nines {
            real.push(Row { gap: core::mem::take(&mut gap), ..row.clone() });
        } else {
            gap += if row.blank() == Some(SPACE) { Gap::EmptyLine } else { Gap::Rule } as u8;
        }
    }
    real
}

/// Whether there are nine rows, with no wider gap inside a band than the first one.
pub(super) fn is_even(rows: &[Row]) -> bool {
    rows.len() == 9 && (0..9).all(|at| at % 3 == 0 || rows[at].gap == rows[1].gap)
}

/// Whether the first row numbers the columns. Directly above a full row it may be a grid's own.
pub(super) fn starts_with_header(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let is_open = first.blank().or(second.blank()).is_some() || second.signs.len() > 9;
    first.is_ruler() && (is_open || second.gap > 0)
}

pub(super) fn split(rows: &[Row], each: Parts) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let body = &rows[usize::from(rows.len() > 9 && starts_with_header(rows))..];
    if body.len() == 9 {
        return give(body, each);
    } else if rows.len() < 9 || other_size(rows).is_some_and(|side| side > 9 + 2) {
        return give(rows, each);
    } else if let Some(grids) = between_margins(rows).filter(|it| widest == 0 || it.len() == 1) {
        return grids.iter().for_each(|grid| give(grid, each));
    }
    let (mut start, mut at) = (0, 0);
    for part in rows.chunk_by(|_, next| next.gap < widest) {
        if part.len() >= FEWEST_ROWS {
            join(&rows[start..at], widest, each);
            split(part, each);
            start = at + part.len();
        }
        at += part.len();
    }
    join(&rows[start..], widest, each);
}

/// Makes grids of small parts that have `gap` between them: nines, or else bands in threes.
fn join(mut rows: &[Row], gap: u8, each: Parts) {
    let sizes: Vec<usize> = rows.chunk_by(|_, next| next.gap < gap).map(<[Row]>::len).collect();
    if rows.chunks(9).all(is_even) {
        return rows.chunks(9).for_each(|grid| give(grid, each));
    }
    let are_bands = sizes.len().is_multiple_of(3) && sizes.iter().all(|size| size.abs_diff(3) <= 1);
    for sizes in sizes.chunks(if are_bands { 3 } else { sizes.len() }) {
        give(rows.split_off(..sizes.iter().sum()).unwrap_or_default(), each);
    }
}

/// The grids between headers and empty rows, if each begins and ends with clues.
fn between_margins(mut rows: &[Row]) -> Option<Vec<&[Row]>> {
    let mut grids = Vec::new();
    while let [first, rest @ ..] = rows {
        if first.is_filler() || starts_with_header(rows) {
            rows = rest;
        } else {
            grids.push(rows.split_off(..9).filter(|grid| !grid[8].is_filler())?);
        }
    }
    Some(grids).filter(|grids| !grids.is_empty())
}
