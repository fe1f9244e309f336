//! A block becomes parts. It is offered to each recogniser in turn, and what is left is a title.
//!
//! The two mistakes are not equally bad. A broken row that is taken for a title still leaves its
//! grid short, which is an error. A broken puzzle that is taken for a title would vanish. So short
//! blocks get the benefit of the doubt, and long ones never do.

mod boxed;
mod flat;
mod hodoku;
mod line;
mod list;
mod lost;
mod opensudoku;
mod own;
mod places;
mod row;
mod rule;
pub(super) mod sudokuwiki;
mod table;
mod title;

use alloc::vec::Vec;

use crate::text::block::Block;
use crate::text::part::{Found, Gap, Part, Parts, Reading};
use crate::text::sign::{Sign, count_of};

/// What the earlier blocks tell about the next.
#[derive(Default)]
pub(super) struct Recogniser {
    /// The last line that had a puzzle with dashes for blanks.
    dashed_line: Option<u64>,
    /// Whether any block has had cells.
    has_started: bool,
    /// Whether the last block was a rule or had the bars of a table, and whether it began one.
    is_in_table: bool,
    is_after_header: bool,
    /// Which columns hold answers under the last header, and what parts them.
    answer_columns: Vec<bool>,
    delimiter: u8,
}

impl Recogniser {
    pub(super) fn take(&mut self, block: Option<&Block>, each: Parts) {
        let Some(block) = block else { return each(Part::Gap(Gap::EndOfArray)) };
        if opensudoku::read(block, each) || line::read(self, block, each) {
            return self.note_cells();
        }
        let cells = Cells::of(block);
        let recognisers = [rule::read, flat::read, lost::read, row::read];
        match recognisers.iter().position(|read| read(self, block, &cells, each)) {
            Some(index) => self.has_started |= index > 0,
            None => each(Part::Title(title::of(self, block))),
        }
    }

    /// Notes a puzzle or a row that is no part of a table.
    pub(super) const fn note_cells(&mut self) {
        (self.has_started, self.is_in_table, self.is_after_header) = (true, false, false);
    }
}

/// The cells of a block, as `boxed`, `table` or `list` tells them apart.
struct Cells {
    signs: Vec<Sign>,
    /// How many words or fields they stand in, and how many characters of other text are there.
    groups: usize,
    prose: usize,
    /// How many are blanks, stray characters, and digits or blanks that are neither empty nor drawn.
    blanks: usize,
    strays: usize,
    written: usize,
}

impl Cells {
    fn of(block: &Block) -> Self {
        let found = boxed::cells(block.text).map(|signs| (signs, 9, 0));
        let (signs, groups, prose) =
            found.or_else(|| table::cells(block)).unwrap_or_else(|| list::cells(block));
        let blanks = signs.iter().filter(|sign| matches!(sign, Sign::Blank(_))).count();
        let strays = signs.iter().filter(|sign| matches!(sign, Sign::Stray(_))).count();
        let drawn: usize = block.words.iter().filter(|it| it.is_drawn()).map(|it| it.len).sum();
        let written = signs.len().saturating_sub(strays + count_of(&signs, Sign::EMPTY) + drawn);
        Self { signs, groups, prose, blanks, strays, written }
    }
}

/// Passes on a puzzle that takes up its block.
fn give(block: &Block, reading: Reading, each: Parts) {
    each(Part::Grid(&Found::new(block.line, reading)));
}
