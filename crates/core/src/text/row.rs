//! One row as it was written, and the grid that nine of them make.

use alloc::vec::Vec;

use super::alphabet::{BLANKS, EMPTY, STROKES, count_of, drop_empty, find};
use super::cells::{Cells, MARKS, Marked, grid_of};
use super::shape::LONGEST_ROW;
use super::{Cause, Error};

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u64,
    /// How strongly it is set apart from the row before: 0 when nothing stands between them.
    pub(super) gap: u8,
    symbols: [u8; LONGEST_ROW],
    len: u8,
    fault: Option<Cause>,
    /// Whether it just counts from 1 or from 0, as the header above a grid's columns does.
    pub(super) is_ruler: bool,
    /// Its blank, if it has any. An empty field counts only where no other blank is written.
    pub(super) blank: Option<u8>,
    /// Whether it is all strokes or all empty, and so may be a rule or a margin instead of a row.
    pub(super) is_filler: bool,
}

impl Row {
    #[inline(never)]
    pub(super) fn new(cells: &Cells, line: u64) -> Self {
        let all = &cells.symbols[..cells.len().min(LONGEST_ROW)];
        let mut symbols = [0; LONGEST_ROW];
        symbols[..all.len()].copy_from_slice(all);
        let written =
            all.iter().find(|&&symbol| symbol != EMPTY && BLANKS.has(symbol) || symbol == MARKS);
        let blank = written.copied().or(all.contains(&EMPTY).then_some(EMPTY));
        let is_filler = blank.is_some_and(|blank| {
            (blank == EMPTY || STROKES.has(blank)) && count_of(all, blank) == all.len()
        });
        let is_ruler = cells.groups > 1 && find(all, b"23").is_some() && {
            let mut numbers = all.to_vec();
            drop_empty(&mut numbers);
            numbers == b"123456789" || numbers == b"012345678"
        };
        let len = all.len() as u8;
        Self { line, gap: 0, symbols, len, fault: cells.fault, is_ruler, blank, is_filler }
    }

    pub(super) fn cells(&self) -> &[u8] {
        &self.symbols[..self.len.into()]
    }
}

/// The grid of nine rows.
pub(super) fn grid_of_rows(rows: &[Row]) -> Result<Marked, Error> {
    let mut cells: Vec<&[u8]> = rows.iter().map(Row::cells).collect();
    drop_labels(&mut cells, true);
    drop_labels(&mut cells, false);
    drop_margins(&mut cells);

    // Once one row has nine cells and empty fields as well, those are spacers in every row.
    let has_spacers = cells.iter().any(|row| row.len() > 9 && written(row) == 9);
    // A narrow grid with spaces between its digits can be exactly nine characters wide.
    let is_narrow = cells.iter().all(|row| {
        matches!(row, [_, EMPTY, _, EMPTY, _, EMPTY, _, EMPTY, _]) && written(row) == 5
            || matches!(row, [EMPTY, _, EMPTY, EMPTY, _, EMPTY, EMPTY, _, EMPTY])
                && written(row) == 3
    });
    let mut symbols = Vec::with_capacity(81);
    for ((row, cells), number) in rows.iter().zip(cells).zip(1..) {
        let length = if has_spacers || is_narrow { written(cells) } else { cells.len() };
        if length != 9 {
            let cause = Cause::RowLength { row: number, cells: length as u32 };
            return Err(Error { line: row.line, cause });
        }
        symbols.extend_from_slice(cells);
    }
    if has_spacers {
        drop_empty(&mut symbols);
    }
    grid_of(&symbols).map_err(|misfit| {
        let row = &rows[misfit.index / 9];
        Error { line: row.line, cause: misfit.cause.or(row.fault).unwrap_or(Cause::NoPuzzle) }
    })
}

fn written(row: &[u8]) -> usize {
    row.len() - count_of(row, EMPTY)
}

/// Drops the column at one side if it numbers, letters or bullets the rows.
#[inline(never)]
fn drop_labels(rows: &mut [&[u8]], is_left: bool) {
    const LABELS: &[u8] = b"123456789 012345678 987654321 ABCDEFGHI ABCDEFGHJ abcdefghi";
    let (mut column, mut wide, mut is_bullet) = (Vec::new(), 0, is_left);
    for row in &*rows {
        let label = *if is_left { row.first() } else { row.last() }.unwrap_or(&0);
        column.push(label);
        wide += usize::from(row.len() > 9);
        is_bullet = is_bullet && STROKES.has(label) && count_of(row, label) == 1;
    }
    if wide > 4 && (is_bullet || find(LABELS, &column).is_some_and(|at| at % 10 == 0)) {
        for row in rows {
            *row = if is_left { &row[1..] } else { &row[..row.len() - 1] };
        }
    }
}

/// Drops the empty columns of a spreadsheet, if only one choice of nine columns keeps every cell.
#[inline(never)]
fn drop_margins(rows: &mut [&[u8]]) {
    let spare = rows[0].len().saturating_sub(9);
    let (mut left, mut right) = (spare, spare);
    for row in &*rows {
        if row.len() != 9 + spare {
            return;
        }
        left = left.min(row.iter().take_while(|&&symbol| symbol == EMPTY).count());
        right = right.min(row.iter().rev().take_while(|&&symbol| symbol == EMPTY).count());
    }
    if left + right == spare {
        rows.iter_mut().for_each(|row| *row = &row[left..left + 9]);
    }
}
