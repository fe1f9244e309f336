//! The puzzle of a square of cells, if they are one.

use ringdoku_core::Position;
use ringdoku_core::engine::{self, Budget};
use ringdoku_core::rules::box_shape;
use ringdoku_core::text::Symbols;

use super::cells::Cell;
use crate::draft::Draft;

/// Whether a size has boxes, and is not the core's to read.
pub(super) fn is_size(size: usize) -> bool {
    size != 9 && (4..=16).contains(&size) && box_shape(size).is_some()
}

/// The position and its symbols, if every cell is a digit of that size or the one kind of blank.
pub(super) fn read(cells: &[Cell]) -> Option<(Position, Symbols)> {
    let size = Some(cells.len().isqrt()).filter(|&it| it * it == cells.len() && is_size(it))?;
    let mut blanks = cells.iter().filter(|cell| matches!(cell, Cell::Blank(_)));
    let blank = blanks.next();
    blanks.all(|other| Some(other) == blank).then_some(())?;
    let symbols = symbols_of(cells, size, blank.is_some())?;
    let number = |cell: &Cell| match (*cell, symbols) {
        (Cell::Blank(_), _) => Some(0),
        (Cell::Symbol(b'0'), Symbols::Characters { first: b'A' | b'a', .. }) => Some(0),
        (Cell::Symbol(it), Symbols::Characters { first: first @ (b'A' | b'a'), .. }) => {
            Some(it.checked_sub(first)? + 1)
        }
        (Cell::Symbol(it), _) => Some(char::from(it).to_digit(36)? as u8 + shift(symbols)),
        (Cell::Number(it), _) => Some(it + shift(symbols)),
    };
    let mut draft = Draft::new(size).ok()?;
    draft.clues =
        draft.grid(cells.iter().map(|it| number(it).map_or(usize::MAX, usize::from))).ok()?;
    Some((draft.finish().ok()?, symbols))
}

/// What to add to a written number to get its digit.
fn shift(symbols: Symbols) -> u8 {
    matches!(symbols, Symbols::Numbers { first: 0 } | Symbols::Characters { first: b'0', .. })
        .into()
}

fn symbols_of(cells: &[Cell], size: usize, has_blank: bool) -> Option<Symbols> {
    let has = |is: fn(&Cell) -> bool| cells.iter().any(is);
    let zeros = cells.iter().filter(|&&cell| cell == Cell::Symbol(b'0')).count();
    let has_numerals = has(|it| matches!(it, Cell::Symbol(b'1'..=b'9')));
    let is_lower = has(|it| matches!(it, Cell::Symbol(b'a'..)));
    let is_upper = has(|it| matches!(it, Cell::Symbol(b'A'..=b'Z')));
    // 0 is a digit beside another blank, or in a full grid, which has it once in each row.
    let is_from_zero =
        zeros > 0 && (has_blank || zeros == size && !cells.iter().any(|it| is_last(*it, size)));
    match (has(|it| matches!(it, Cell::Number(_))), is_lower || is_upper) {
        // Without a digit above 9, this is more likely a classic grid with margins or labels.
        (false, false) if size > 9 && has_numerals => None,
        (false, false) => (zeros == 0 || !has_blank).then_some(Symbols::Usual),
        (true, false) => Some(Symbols::Numbers { first: (!is_from_zero).into() }),
        (false, true) if size > 9 && is_lower != is_upper => {
            let letter = if is_lower { b'a' } else { b'A' };
            let first = if !has_numerals { letter } else { b'1' - u8::from(is_from_zero) };
            Some(Symbols::Characters { first, is_lower })
        }
        _ => None,
    }
}

/// Whether a cell has the number `size`, which shows that the digits count from 1.
fn is_last(cell: Cell, size: usize) -> bool {
    match cell {
        Cell::Number(number) => usize::from(number) == size,
        Cell::Symbol(symbol) => char::from(symbol).to_digit(36) == Some(size as u32),
        Cell::Blank(_) => false,
    }
}

pub(crate) fn is_unique(position: &Position) -> bool {
    engine::count(&position.puzzle, 2, Budget::NONE) == Ok(1)
}
