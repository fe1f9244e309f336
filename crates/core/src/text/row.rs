//! One row as it was written, and the grid that nine of them make.

use super::cells::{Cells, MARKS, Marked, grid_of};
use super::shape::LONGEST_ROW;
use super::word::{EMPTY, count_of, is_blank, is_stroke};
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
    pub(super) fn new(cells: &Cells, line: u64) -> Self {
        let all = &cells.symbols[..cells.len().min(LONGEST_ROW)];
        let mut symbols = [0; LONGEST_ROW];
        symbols[..all.len()].copy_from_slice(all);
        let written =
            all.iter().find(|&&symbol| symbol != EMPTY && is_blank(symbol) || symbol == MARKS);
        let blank = written.copied().or(all.contains(&EMPTY).then_some(EMPTY));
        let is_filler = blank.is_some_and(|blank| {
            (blank == EMPTY || is_stroke(blank)) && count_of(all, blank) == all.len()
        });
        let len = all.len() as u8;
        let mut row = Self {
            line,
            gap: 0,
            symbols,
            len,
            fault: cells.fault,
            is_ruler: false,
            blank,
            is_filler,
        };
        row.is_ruler =
            cells.groups > 1 && matches!(row.packed().cells(), b"123456789" | b"012345678");
        row
    }

    pub(super) fn cells(&self) -> &[u8] {
        &self.symbols[..self.len.into()]
    }

    /// The row without its empty fields.
    #[inline(never)]
    fn packed(mut self) -> Self {
        let cells = self.symbols;
        let written = cells[..self.len.into()].iter().filter(|&&symbol| symbol != EMPTY);
        self.len = 0;
        for (slot, &symbol) in self.symbols.iter_mut().zip(written) {
            *slot = symbol;
            self.len += 1;
        }
        self
    }
}

/// The grid of nine rows.
pub(super) fn grid_of_rows(rows: &[Row]) -> Result<Marked, Error> {
    let mut cells: [&[u8]; 9] = [&[]; 9];
    cells.iter_mut().zip(rows).for_each(|(cells, row)| *cells = row.cells());
    drop_labels(&mut cells);
    drop_margins(&mut cells);

    // Once one row has nine cells and empty fields as well, those are spacers in every row.
    let has_spacers =
        cells.iter().any(|row| row.len() > 9 && row.len() - count_of(row, EMPTY) == 9);
    let mut symbols = [0; 81];
    for (index, (row, slots)) in cells.iter().zip(symbols.chunks_mut(9)).enumerate() {
        let mut length = 0;
        for &symbol in row.iter().filter(|&&symbol| !has_spacers || symbol != EMPTY) {
            slots[length.min(8)] = symbol;
            length += 1;
        }
        if length != 9 {
            let cause = Cause::RowLength { row: index as u32 + 1, cells: length as u32 };
            return Err(Error { line: rows[index].line, cause });
        }
    }
    // A narrow grid with spaces between its digits can be exactly nine characters wide.
    let is_narrow = |pitch: usize| {
        let is_written = |index: usize| index % 9 % pitch == pitch - 2;
        symbols.iter().enumerate().all(|(index, &symbol)| (symbol != EMPTY) == is_written(index))
    };
    if is_narrow(2) || is_narrow(3) {
        let cause = Cause::RowLength { row: 1, cells: 9 - count_of(cells[0], EMPTY) as u32 };
        return Err(Error { line: rows[0].line, cause });
    }
    grid_of(&symbols).map_err(|misfit| {
        let row = &rows[misfit.index / 9];
        Error { line: row.line, cause: misfit.cause.or(row.fault).unwrap_or(Cause::NoPuzzle) }
    })
}

/// Drops a column at either side that numbers, letters or bullets the rows.
fn drop_labels(rows: &mut [&[u8]; 9]) {
    for is_left in [true, false] {
        let mut column = [0; 9];
        for (label, row) in column.iter_mut().zip(*rows) {
            *label = *if is_left { row.first() } else { row.last() }.unwrap_or(&0);
        }
        column.make_ascii_uppercase();
        let is_bullet = is_left
            && is_stroke(column[0])
            && rows
                .iter()
                .all(|row| row.first() == Some(&column[0]) && count_of(row, column[0]) == 1);
        let is_label = is_bullet
            || matches!(
                &column,
                b"123456789" | b"012345678" | b"987654321" | b"ABCDEFGHI" | b"ABCDEFGHJ"
            );
        if is_label && rows.iter().filter(|row| row.len() > 9).count() > 4 {
            for row in &mut *rows {
                *row = if is_left { &row[1..] } else { &row[..row.len() - 1] };
            }
        }
    }
}

/// Drops the empty columns of a spreadsheet, if only one choice of nine columns keeps every cell.
fn drop_margins(rows: &mut [&[u8]; 9]) {
    let width = rows[0].len();
    if width <= 9 || rows.iter().any(|row| row.len() != width) {
        return;
    }
    let is_empty = |column: &usize| rows.iter().all(|row| row[*column] == EMPTY);
    let left = (0..width).take_while(is_empty).count();
    let right = (0..width).rev().take_while(is_empty).count();
    let start = left.min(width - 9);
    if start + right.min(width - 9) == width - 9 {
        rows.iter_mut().for_each(|row| *row = &row[start..start + 9]);
    }
}
