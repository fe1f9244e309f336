//! Fullest row first. A full row leaves few choices, so mistakes show early, while they are cheap.

use super::masks::Masks;
use super::{CellByCell, blanks_by_rows};
use crate::{Cell, Digit, Grid};

#[derive(Clone, Debug)]
pub(super) struct Rows {
    order: [Cell; 81],
    masks: Masks,
}

impl Rows {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let blanks = |row| (0..9).filter(|&c| puzzle.get(Cell::at(row, c)).is_none()).count();
        // This must stay an exchange sort. Any other sort would order equal rows differently, and
        // so change every count.
        let mut rows = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        for i in 0..9 {
            for j in i + 1..9 {
                if blanks(rows[i]) > blanks(rows[j]) {
                    rows.swap(i, j);
                }
            }
        }
        Self { order: blanks_by_rows(puzzle, rows), masks: Masks::new(puzzle) }
    }
}

impl CellByCell for Rows {
    fn choose(&self, depth: usize) -> Cell {
        self.order[depth]
    }

    fn next_digit(&self, cell: Cell, tried: Option<Digit>) -> Option<Digit> {
        self.masks.next_digit(cell, tried)
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.masks.place(cell, digit);
    }

    fn take_back(&mut self, cell: Cell, digit: Digit) {
        self.masks.take_back(cell, digit);
    }
}
