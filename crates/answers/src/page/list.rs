//! What does a text hold, for the page's list of many puzzles?
//!
//! A list can have a million rows, so the record does not have an object for each.

use std::mem;

use ringdoku_core::Grid;
use ringdoku_core::text::{Cause, Item, NoticeKind, Symbols};
use ringdoku_formats::Reader;
use serde::Serialize;

use super::position::Position;

/// What one piece of a text held.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Listed {
    /// 81 characters for each row of the list. They mean nothing for a fault or a whole position.
    grids: String,
    faults: Vec<Fault>,
    whole: Vec<Whole>,
    /// How many grids were skipped as answers, and the first of them.
    skipped: u32,
    answer: Option<Grid>,
    /// How many puzzles were pencil marks alone, whose single digits were taken as the clues.
    marked: u32,
    /// How many were such marks that define the puzzle.
    sukakus: u32,
    /// How many have letters for all their digits, or count from 0, which the page does not.
    respelled: u32,
    /// How many lines of text between puzzles were passed over.
    headings: u32,
    /// Whether the reader wants no more text.
    ended: bool,
}

/// A row that is more than its clues.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Whole {
    /// The row among those of its piece, from 0.
    row: usize,
    position: Position,
}

/// A row that could not be read.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    /// The row among those of its piece, from 0.
    row: usize,
    line: u64,
    cause: Cause,
}

/// Reads the next piece of UTF-8 text, and ends the text if it `is_last`.
pub fn read(reader: &mut Reader, bytes: &[u8], is_last: bool) -> Listed {
    let (mut listed, mut grids) = (Listed::default(), Vec::new());
    let mut add = |item| match item {
        Item::Puzzle(puzzle) => {
            let row = grids.len() / 81;
            listed.respelled += u32::from(match puzzle.style.symbols {
                Symbols::Usual => false,
                Symbols::Characters { first, .. } => first != b'1',
                Symbols::Numbers { first } => first != 1,
            });
            listed.whole.extend(puzzle.whole.map(|whole| Whole { row, position: (*whole).into() }));
            grids.extend_from_slice(&puzzle.grid.to_line());
        }
        Item::Error(error) => {
            listed.faults.push(Fault {
                row: grids.len() / 81,
                line: error.line,
                cause: error.cause,
            });
            grids.extend_from_slice(&Grid::EMPTY.to_line());
        }
        Item::Notice(notice) if notice.kind == NoticeKind::PencilMarks => listed.marked += 1,
        Item::Notice(notice) if notice.kind == NoticeKind::Candidates => listed.sukakus += 1,
        Item::Notice(notice) if notice.kind == NoticeKind::Heading => listed.headings += 1,
        Item::Notice(notice) => {
            listed.answer = listed.answer.or(notice.grid);
            listed.skipped += 1;
        }
    };
    reader.feed(bytes, &mut add);
    let ended = is_last || reader.has_given_up();
    if ended {
        mem::take(reader).finish(add);
    }
    Listed { grids: String::from_utf8(grids).unwrap_or_default(), ended, ..listed }
}
