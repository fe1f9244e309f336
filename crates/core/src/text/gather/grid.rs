//! One grid from its rows, without the labels and margins around them.

use alloc::vec::Vec;

use super::split::starts_with_header;
use crate::text::bytes::fields;
use crate::text::format::Format;
use crate::text::item::{Cause, Error};
use crate::text::part::{Found, Part, Parts, Row};
use crate::text::sign::{SPACE, STROKES, Sign, count_of, position_of, spells};
use crate::text::written::Written;

/// The columns that number or letter the rows.
const ROW_LABELS: &[u8] = b"123456789 012345678 987654321 ABCDEFGHI ABCDEFGHJ abcdefghi";
/// The side of the smallest sudoku.
const SMALLEST_SIDE: usize = 4;

impl Row {
    /// The row's blank symbol. An empty field counts only where no other blank is written.
    pub(super) fn blank(&self) -> Option<u8> {
        let blank = |sign: &Sign| if let Sign::Blank(blank) = *sign { Some(blank) } else { None };
        self.signs.iter().filter_map(blank).max()
    }

    /// Whether it just counts from 1 or from 0, as the header above a grid's columns does.
    pub(super) fn is_ruler(&self) -> bool {
        self.is_spaced && (spells(&self.signs, b"123456789") || spells(&self.signs, b"012345678"))
    }

    /// Whether it is all strokes or all empty, and so may be a rule or a margin instead of a row.
    pub(super) fn is_filler(&self) -> bool {
        matches!(self.signs[..], [sign @ Sign::Blank(SPACE | b'-' | b'_' | b'*'), ..]
            if count_of(&self.signs, sign) == self.signs.len())
    }
}

/// The side of the square that most of the rows make, if it is not 9.
pub(super) fn other_size(rows: &[Row]) -> Option<usize> {
    let fitting = rows.iter().filter(|row| row.signs.len() == rows.len()).count();
    Some(rows.len()).filter(|&side| side >= SMALLEST_SIDE && side != 9 && 2 * fitting > side)
}

/// Passes on rows as a grid. A row with no others near it is more likely a line that was cut short.
pub(super) fn give(rows: &[Row], each: Parts) {
    let is_row = |row: &Row| rows.len() > 1 && row.signs.len().abs_diff(9) <= 1;
    if rows.len() >= SMALLEST_SIDE || rows.iter().any(is_row) {
        return each(Part::Grid(&grid_in(rows)));
    }
    for row in rows.iter().filter(|row| !row.is_filler() && !row.is_ruler()) {
        let cells = Cause::CellCount(row.signs.len() as u32);
        let cause = if rows.len() == 1 && row.gap == 0 { Cause::RowCount(10) } else { cells };
        each(Part::Grid(&Found::new(row.line, Err(cause))));
    }
}

/// The grid of two or more rows, or what is wrong with them.
pub(super) fn grid_in(rows: &[Row]) -> Found {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let fault = |cause| Err(Error { line: first.line, cause });
    let position = match (rows.len(), other_size(rows), first.signs.len()) {
        (9, ..) => position_in(rows).and_then(|position| {
            // A header is not a row if it is set apart, or counts from 0 and clashes.
            let clashes = || first.blank().is_some() && position.clues.clash_count() > 0;
            let is_header = starts_with_header(rows) && (rows[1].gap > rows[2].gap || clashes());
            if is_header { fault(Cause::RowCount(8)) } else { Ok(position) }
        }),
        // Lines between the bands can look just like empty rows.
        (11, ..) if [0, 3, 7, 10].map(|at| rows[at].is_filler()) == [false, true, true, false] => {
            position_in(&[&rows[..3], &rows[4..7], &rows[8..]].concat())
        }
        (_, Some(side), _) | (_, _, side @ (16 | 25)) => fault(Cause::Size(side as u32)),
        (count, ..) => fault(Cause::RowCount(count as u32)),
    };
    let format = if first.line == last.line { Format::Line } else { Format::Rows };
    Found { line: first.line, style: format.into(), position, is_export: false, is_answer: false }
}

fn position_in(rows: &[Row]) -> Result<Written, Error> {
    let mut cells: Vec<&[Sign]> = rows.iter().map(|row| &row.signs[..]).collect();
    drop_labels(&mut cells, true);
    drop_labels(&mut cells, false);
    drop_margins(&mut cells);
    let written = |row: &[Sign]| row.len() - count_of(row, Sign::EMPTY);
    // Empty fields are spacers once one row has nine cells besides, or every other column is empty.
    let is_gapped =
        |row: &&[Sign]| (0..row.len()).all(|at| (row[at] == Sign::EMPTY) == (at % 2 == 1));
    let has_spacers =
        cells.iter().any(|row| row.len() > 9 && written(row) == 9) || cells.iter().all(is_gapped);
    let mut signs = Vec::with_capacity(81);
    for (index, row) in cells.iter().enumerate() {
        signs.extend(row.iter().filter(|&&sign| !has_spacers || sign != Sign::EMPTY));
        let (row, cells) = (index as u32 + 1, (signs.len() - 9 * index) as u32);
        if cells != 9 {
            return Err(Error { line: rows[index].line, cause: Cause::RowLength { row, cells } });
        }
    }
    position_of(&signs).map_err(|(at, cause)| Error { line: rows[at / 9].line, cause })
}

/// Drops the column at one side if it numbers, letters or bullets the rows, and most rows have a
/// cell to spare.
fn drop_labels(rows: &mut [&[Sign]], is_left: bool) {
    if rows.iter().any(|it| it.is_empty()) || rows.iter().filter(|it| it.len() > 9).count() <= 9 / 2
    {
        return;
    }
    let column: Vec<Sign> =
        rows.iter().map(|it| it[if is_left { 0 } else { it.len() - 1 }]).collect();
    let is_bullet = is_left && matches!(column[0], Sign::Blank(it) if STROKES.contains(&it));
    let is_bullet =
        is_bullet && rows.iter().all(|it| it[0] == column[0] && count_of(it, it[0]) == 1);
    if is_bullet || fields(ROW_LABELS, b' ').iter().any(|labels| spells(&column, labels)) {
        rows.iter_mut().for_each(|row| *row = &row[is_left.into()..][..row.len() - 1]);
    }
}

/// Drops the empty columns of a spreadsheet, if only one choice of nine columns keeps every cell.
fn drop_margins(rows: &mut [&[Sign]]) {
    let spare = rows[0].len().saturating_sub(9);
    let (mut left, mut right) = (spare, spare);
    for row in &*rows {
        left = left.min(row.iter().take_while(|&&sign| sign == Sign::EMPTY).count());
        right = right.min(row.iter().rev().take_while(|&&sign| sign == Sign::EMPTY).count());
    }
    if left + right == spare && rows.iter().all(|row| row.len() == 9 + spare) {
        rows.iter_mut().for_each(|row| *row = &row[left..left + 9]);
    }
}
