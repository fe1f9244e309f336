//! Grouping rows into grids.
//!
//! Rows are held until something other than a row or a gap follows them, because only then is it
//! known where each grid ends. They are then split at their widest gaps, again and again, so that
//! a grid with a row too few or too many never borrows from its neighbours. Rows with no gap to go
//! by are grids only if they come in nines.

use alloc::vec::Vec;

use super::alphabet::EMPTY;
use super::row::{Row, grid_of_rows};
use super::sorter::Found;
use super::{Cause, Error, Format};

/// How many rows are held at most: those of 10,000 grids.
const MAX_ROWS: usize = 90_000;

/// What can stand between two rows, by how strongly it parts them. Gaps in a row add up.
#[derive(Clone, Copy)]
pub(super) enum Gap {
    Rule = 1,
    EmptyLine = 4,
    EndOfArray = 16,
}

/// Beyond this all gaps are alike, which bounds the depth of the splitting.
const WIDEST_GAP: u8 = 32;

type Each<'a> = &'a mut dyn FnMut(Found);

#[derive(Default)]
pub(super) struct Stack {
    rows: Vec<Row>,
    /// The gap since the last row.
    gap: u8,
    /// How many rows there are since the last empty line, and how many of those are surely rows.
    block: (usize, usize),
}

impl Stack {
    pub(super) const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the rows just above are a grid that is not yet complete.
    pub(super) const fn is_mid_grid(&self) -> bool {
        !self.block.0.is_multiple_of(9) && !self.block.1.is_multiple_of(9)
    }

    pub(super) fn push(&mut self, mut row: Row, each: Each) {
        if self.rows.len() == MAX_ROWS {
            // Let go of about half, up to the likeliest end of a grid.
            let likelihood = |at: &usize| (self.rows[*at].gap, at.is_multiple_of(9));
            let cut = (MAX_ROWS / 2..MAX_ROWS).max_by_key(likelihood).unwrap_or(0);
            let kept = self.rows.split_off(cut);
            settle(&mut core::mem::replace(&mut self.rows, kept), each);
        }
        // Column numbers after a complete grid are not part of it.
        if row.is_ruler && self.block.1 > 0 && self.block.1.is_multiple_of(9) {
            (self.gap, self.block) = (Gap::EndOfArray as u8, (0, 0));
        }
        row.gap = core::mem::take(&mut self.gap);
        self.block.0 += 1;
        self.block.1 += usize::from(!row.is_filler && (!row.is_ruler || self.block.1 > 0));
        self.rows.push(row);
    }

    pub(super) fn gap(&mut self, gap: Gap, each: Each) {
        if !matches!(gap, Gap::Rule) {
            if self.rows.len() == 9 && self.block == (9, 9) {
                self.flush(each);
            }
            self.block = (0, 0);
        }
        self.gap = (self.gap + gap as u8).min(WIDEST_GAP);
    }

    /// Drops the row above the rule of a Markdown table, if it is the first, and says if it was.
    pub(super) fn drop_header(&mut self, line: u64, is_ambiguous: bool) -> bool {
        let is_header = self.block.0 == 1
            && self.rows.last().is_some_and(|row| {
                let has_border = !row.gap.is_multiple_of(Gap::EmptyLine as u8);
                let is_blank = row.is_ruler || row.is_filler && row.blank == Some(EMPTY);
                row.line + 1 == line && !has_border && (is_blank || !is_ambiguous)
            });
        if is_header {
            self.gap = self.rows.pop().map_or(0, |row| row.gap);
            self.block = (0, 0);
        }
        is_header
    }

    /// Passes on the rows if they end with a complete grid.
    pub(super) fn pause(&mut self, each: Each) {
        let blanks = blanks_in_use(&self.rows);
        let is_row = |row: &&Row| !row.is_filler || blanks & blank_bit(row) != 0;
        let start = self.rows.len().saturating_sub(self.block.0);
        let in_block = self.rows[start..].iter().filter(is_row).count();
        let in_all = self.rows.iter().filter(is_row).count();
        // Eight rows, an empty line and one more row are the start of a second grid.
        let is_even = in_block != 1 || self.rows.iter().rev().take(2).all(|row| row.gap > 0);
        if in_block > 0 && in_block % 9 == 0 || in_all > 0 && in_all % 9 == 0 && is_even {
            self.flush(each);
        }
    }

    /// Passes on all the rows, as grids or as errors.
    pub(super) fn flush(&mut self, each: Each) {
        settle(&mut self.rows, each);
        self.rows.clear();
        (self.gap, self.block) = (0, (0, 0));
    }
}

/// The row's blank as a member of a set. The blanks all differ in their low six bits.
fn blank_bit(row: &Row) -> u64 {
    row.blank.map_or(0, |blank| 1 << (blank % 64))
}

fn blanks_in_use(rows: &[Row]) -> u64 {
    let sure = rows.iter().filter(|row| !row.is_filler && !row.is_ruler);
    sure.fold(0, |blanks, row| blanks | blank_bit(row))
}

/// Turns the fillers that are not in the grids' own blank into gaps, and then groups the rest.
#[inline(never)]
fn settle(rows: &mut Vec<Row>, each: Each) {
    let blanks = blanks_in_use(rows);
    if blanks != 0 || !rows.len().is_multiple_of(9) {
        let mut gap = 0;
        rows.retain_mut(|row| {
            gap = (gap + row.gap).min(WIDEST_GAP);
            let is_row = !row.is_filler || blanks & blank_bit(row) != 0;
            if is_row {
                row.gap = core::mem::take(&mut gap);
            } else {
                gap += if row.blank == Some(EMPTY) { Gap::EmptyLine } else { Gap::Rule } as u8;
            }
            is_row
        });
    }
    split(rows, each);
}

fn split(rows: &[Row], each: Each) {
    let inner = without_frame(rows);
    if inner.len() == 9 {
        return one_grid(inner, each);
    } else if rows.len() < 9 || other_size(rows).is_some() {
        return one_grid(rows, each);
    }
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    if widest == 0 {
        return split_without_gaps(rows, each);
    }
    // A part of seven rows or more stands alone. Smaller ones may be the bands of a grid.
    let (mut bands, mut at) = (0, 0);
    for part in parts(rows, widest) {
        if part.len() >= 7 {
            join(&rows[bands..at], widest, each);
            split(part, each);
            bands = at + part.len();
        }
        at += part.len();
    }
    join(&rows[bands..], widest, each);
}

fn parts(rows: &[Row], gap: u8) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(move |_, next| next.gap < gap)
}

/// Makes grids of small parts that have `gap` between them.
fn join(rows: &[Row], gap: u8, each: Each) {
    let sizes: Vec<usize> = parts(rows, gap).map(<[Row]>::len).collect();
    let mut start = 0;
    let fit_in_nines = sizes.iter().enumerate().all(|(index, &size)| {
        // Where grids have gaps between their bands only, the last and the first band touch.
        let fits = start % 9 + size <= 9 || start % 9 == 6 && size == 6 && sizes[index - 1] == 3;
        start += size;
        fits
    });
    if fit_in_nines && rows.len().is_multiple_of(9) {
        return rows.chunks(9).for_each(|grid| one_grid(grid, each));
    }
    let parts_a_grid =
        if sizes.iter().all(|size| (2..=4).contains(size)) && sizes.len().is_multiple_of(3) {
            3
        } else if sizes.iter().all(|&size| size >= 4) {
            1
        } else {
            sizes.len()
        };
    let mut rest = rows;
    for sizes in sizes.chunks(parts_a_grid) {
        let (grid, after) = rest.split_at(sizes.iter().sum());
        one_grid(grid, each);
        rest = after;
    }
}

fn split_without_gaps(rows: &[Row], each: Each) {
    // Headers and empty rows may stand between grids, if each grid begins and ends with clues.
    let mut starts = Vec::new();
    let mut at = 0;
    while at < rows.len() {
        if rows[at].is_filler || is_header(&rows[at..]) {
            at += 1;
        } else if rows.get(at + 8).is_some_and(|last| !last.is_filler) {
            starts.push(at);
            at += 9;
        } else {
            break;
        }
    }
    if rows.len().is_multiple_of(9) && (at < rows.len() || starts.is_empty()) {
        rows.chunks(9).for_each(|grid| one_grid(grid, each));
    } else if at == rows.len() {
        starts.into_iter().for_each(|start| one_grid(&rows[start..start + 9], each));
    } else {
        one_grid(rows, each);
    }
}

/// Whether the first row numbers the columns. Above a full row it may be a full grid's own.
fn is_header(rows: &[Row]) -> bool {
    matches!(rows, [first, second, ..] if first.is_ruler
        && (second.gap > 0 || first.blank.or(second.blank).is_some() || second.cells().len() > 9))
}

/// The rows without column numbers and margins, as far as there are more than nine.
fn without_frame(mut rows: &[Row]) -> &[Row] {
    if rows.len() > 9 && is_header(rows) {
        rows = &rows[1..];
    }
    if rows.len() > 9 {
        let start = rows.iter().take_while(|row| row.is_filler).count();
        let end = rows.iter().rposition(|row| !row.is_filler).map_or(0, |last| last + 1);
        if end == start + 9 {
            return &rows[start..end];
        }
    }
    rows
}

/// The side of the square that the rows make, if it is not 9.
fn other_size(rows: &[Row]) -> Option<u32> {
    let side = rows.len();
    let fitting = rows.iter().filter(|row| row.cells().len() == side).count();
    (side >= 4 && side != 9 && 2 * fitting > side).then_some(side as u32)
}

/// Passes on rows that can be at most one grid.
#[inline(never)]
fn one_grid(rows: &[Row], each: Each) {
    let [first, .., last] = rows else { return rows.iter().for_each(|row| lone_row(row, each)) };
    if rows.len() < 4 && rows.iter().all(|row| !(8..=10).contains(&row.cells().len())) {
        return rows.iter().for_each(|row| lone_row(row, each));
    }
    let fault = |cause| Err(Error { line: first.line, cause });
    let grid = match rows {
        // Column numbers that are set apart from the rows are not one of them.
        [_, second, third, ..] if rows.len() == 9 && first.is_ruler && second.gap > third.gap => {
            fault(Cause::RowCount(8))
        }
        _ if rows.len() == 9 => match grid_of_rows(rows) {
            // Nor are numbers from 0 that clash with the rows.
            Ok((grid, _))
                if first.is_ruler && first.blank.is_some() && grid.clashes().next().is_some() =>
            {
                fault(Cause::RowCount(8))
            }
            grid => grid,
        },
        // Lines between the bands can look just like empty rows.
        _ if rows.len() == 11
            && rows[3].is_filler
            && rows[7].is_filler
            && !first.is_filler
            && !last.is_filler =>
        {
            grid_of_rows(&[&rows[..3], &rows[4..7], &rows[8..]].concat())
        }
        _ => fault(match (other_size(rows), first.cells().len()) {
            (Some(side), _) => Cause::Size(side),
            (None, side @ (16 | 25)) => Cause::Size(side as u32),
            _ => Cause::RowCount(rows.len() as u32),
        }),
    };
    let format = if first.line == last.line { Format::Line } else { Format::Rows };
    each(Found { line: first.line, format, grid });
}

/// Passes on a row with no others near it, which is more likely a puzzle that was cut short.
fn lone_row(row: &Row, each: Each) {
    if !row.is_filler && !row.is_ruler {
        each(Found::on_line(row.line, Err(Cause::CellCount(row.cells().len() as u32))));
    }
}
