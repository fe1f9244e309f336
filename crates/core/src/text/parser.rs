//! The second stage of reading: lines become puzzles.

use alloc::vec::Vec;

use super::{Cause, Error, Format, Item, Puzzle};
use crate::Grid;

#[derive(Default)]
pub(super) struct Parser {
    cells: Vec<u8>,
    first_line: u64,
    found: bool,
}

impl Parser {
    pub(super) fn is_between_puzzles(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn note_plain_line(&mut self) {
        self.found = true;
    }

    pub(super) fn line(&mut self, line: u64, text: &[u8], each: &mut dyn FnMut(Item)) {
        let cells = text.iter().filter(|byte| !byte.is_ascii_whitespace());
        let cells: Vec<u8> = cells.map(|&byte| if byte == b'?' { b'.' } else { byte }).collect();
        if cells.len() < 5 {
            return;
        }
        if self.cells.is_empty() {
            self.first_line = line;
        }
        let (row, count) = (self.cells.len() as u32 / 9 + 1, cells.len() as u32);
        match count {
            9 | 81 => self.cells.extend(cells),
            ..20 => self.refuse(line, Cause::RowLength { row, cells: count }, each),
            _ => self.refuse(line, Cause::CellCount(count), each),
        }
        if let Some(grid) = Grid::from_line(&self.cells) {
            let format = if count == 81 { Format::Line } else { Format::Rows };
            each(Item::Puzzle(Puzzle { grid, line: self.first_line, format }));
            self.cells.clear();
            self.found = true;
        }
    }

    pub(super) fn refuse(&mut self, line: u64, cause: Cause, each: &mut dyn FnMut(Item)) {
        self.cells.clear();
        self.found = true;
        each(Item::Error(Error { line, cause }));
    }

    pub(super) fn pause(&mut self, _: &mut dyn FnMut(Item)) {}

    pub(super) fn finish(&mut self, each: &mut dyn FnMut(Item)) {
        if !self.cells.is_empty() {
            self.refuse(self.first_line, Cause::RowCount(self.cells.len() as u32 / 9), each);
        } else if !self.found {
            self.refuse(1, Cause::NoPuzzle, each);
        }
    }
}
