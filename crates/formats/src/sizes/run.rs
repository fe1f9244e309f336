//! The grids in a run of rows.

use ringdoku_core::text::{Cause, Format, Sifted};

use super::Sizes;
use super::cells::Cell;
use super::grid::is_size;

pub(super) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<Cell>,
    /// A title at the start of its line.
    pub(super) label: Option<Vec<u8>>,
}

type Found = Vec<(u64, Sifted<'static>)>;

/// Each grid with its line, or nothing if the rows are not of another size.
pub(super) fn read(rows: &[Row], sizes: &mut Sizes) -> Option<Found> {
    let rows = without_rules(rows);
    let first = rows.first()?;
    let is_small = |row: &&Row| {
        row.cells.iter().all(|it| matches!(it, Cell::Blank(_) | Cell::Symbol(..=b'4')))
    };
    // Lines of sixteen cells with no digit above 4 are whole puzzles, and not rows.
    let has_digit =
        || rows.iter().flat_map(|row| &row.cells).any(|it| matches!(it, Cell::Symbol(b'1'..)));
    if first.cells.len() > 17
        || rows.iter().all(|it| it.cells.len() == 16 && is_small(it))
            && (rows.len() != 16 || has_digit())
    {
        return rows.iter().map(|row| Some((row.line, sizes.on_one_line(&row.cells)?))).collect();
    }
    let body = &rows[usize::from(is_header(first) && rows.len() > 1)..];
    grids(&rows, 0, sizes)
        .or_else(|| grids(body, 0, sizes))
        .or_else(|| grids(&rows, 1, sizes))
        .or_else(|| grids(body, 1, sizes))
        .or_else(|| grids(&without_margins(&rows)?.iter().collect::<Vec<_>>(), 0, sizes))
        .or_else(|| fault(&rows).map(|found| vec![found]))
}

pub(super) fn is_strokes(cells: &[Cell]) -> bool {
    matches!(cells, [first @ Cell::Blank(b'-' | b'_' | b'*'), ..] if cells.iter().all(|it| it == first))
}

/// Drops the horizontal rules. A line of strokes is kept as a row only where that stroke is the
/// blank.
fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let others = || rows.iter().filter(|row| !is_strokes(&row.cells));
    let width = others().next().map(|row| row.cells.len());
    let blanks = [b'-', b'_', b'*']
        .map(Cell::Blank)
        .map(|it| others().any(|row| row.cells.contains(&it)).then_some(it));
    let is_row = |cells: &[Cell]| {
        width.map_or(rows.len() == 16, |it| it == cells.len() && blanks.contains(&Some(cells[0])))
    };
    rows.iter().filter(|row| !is_strokes(&row.cells) || is_row(&row.cells)).collect()
}

/// The grids of rows that each start with this many labels.
fn grids(rows: &[&Row], labels: usize, sizes: &mut Sizes) -> Option<Found> {
    let size = rows.first()?.cells.len() - labels;
    let is_even = rows.len().is_multiple_of(size.max(1))
        && rows.iter().all(|it| it.cells.len() == size + labels);
    (is_size(size) && is_even).then_some(())?;
    let grid = |rows: &[&Row]| {
        (labels == 0 || counts(rows.iter().map(|row| row.cells[0]))).then_some(())?;
        let cells: Vec<Cell> = rows.iter().flat_map(|row| &row.cells[labels..]).copied().collect();
        let format = if rows[0].line == rows[size - 1].line { Format::Line } else { Format::Rows };
        // Eight rows of eight may be a classic grid that has lost a row and a column.
        Some((rows[0].line, sizes.read(&cells, format, size == 8)?))
    };
    rows.chunks(size).map(grid).collect()
}

/// One grid without a spreadsheet's empty columns, if only one choice of columns keeps every cell.
fn without_margins(rows: &[&Row]) -> Option<Vec<Row>> {
    let spare = rows[0].cells.len().checked_sub(rows.len())?;
    let is_empty = |cell: &&Cell| **cell == Cell::Blank(b' ');
    let left = rows.iter().map(|row| row.cells.iter().take_while(is_empty).count()).min()?;
    let right = rows.iter().map(|row| row.cells.iter().rev().take_while(is_empty).count()).min()?;
    let left = left.min(spare);
    let is_even = rows.iter().all(|row| row.cells.len() == rows.len() + spare);
    let inner = |row: &&Row| Row {
        line: row.line,
        cells: row.cells[left..][..rows.len()].into(),
        label: None,
    };
    (is_even && left + right.min(spare) == spare).then(|| rows.iter().map(inner).collect())
}

/// Whether a row is empty, or numbers or letters the columns.
fn is_header(row: &Row) -> bool {
    counts(row.cells.iter().copied().filter(|&cell| cell != Cell::Blank(b' ')))
}

/// Whether cells go up one by one, from 0, 1 or A.
fn counts(cells: impl Iterator<Item = Cell>) -> bool {
    let number = |cell| match cell {
        Cell::Symbol(symbol) => char::from(symbol).to_digit(36),
        Cell::Number(number) => Some(number.into()),
        Cell::Blank(_) => None,
    };
    let numbers: Vec<Option<u32>> = cells.map(number).collect();
    [0, 1, 10]
        .into_iter()
        .any(|first| numbers.iter().zip(first..).all(|(it, due)| *it == Some(due)))
}

/// What is wrong with rows that are nearly a grid of another size.
fn fault(rows: &[&Row]) -> Option<(u64, Sifted<'static>)> {
    let widths = |size: &usize| rows.iter().filter(|row| row.cells.len() == *size).count();
    let size = (4..=16).filter(|&it| is_size(it)).max_by_key(widths)?;
    // A classic grid has large digits only as labels, and a part of one seldom has only small ones.
    let has_large = |row: &&&Row| row.cells.iter().skip(1).rev().skip(1).any(|it| it.is_large());
    let is_small = |cell: &Cell| {
        !cell.is_large() && !matches!(*cell, Cell::Symbol(it) if it > b'0' + size as u8)
    };
    let is_of_size = match size {
        10.. => rows.iter().filter(has_large).count() >= 4,
        _ => rows.len() + 1 >= size && rows.iter().flat_map(|row| &row.cells).all(is_small),
    };
    is_of_size.then_some(())?;
    let (short, fitting) = (
        rows.iter().position(|it| it.cells.len() != size),
        rows.iter().filter(|it| it.cells.len() == size),
    );
    (2 * fitting.count() > rows.len()).then_some(())?;
    let why = match short {
        Some(at) => {
            format!("row {} has {} cells, expected {size}", at % size + 1, rows[at].cells.len())
        }
        None if !rows.len().is_multiple_of(size) => format!("{} rows, expected {size}", rows.len()),
        None => "its symbols are not one set of digits and one blank".into(),
    };
    let cause = Cause::Damaged { format: format!("{size}×{size} puzzle"), why };
    Some((rows[short.unwrap_or(0)].line, Sifted::Fault(cause)))
}
