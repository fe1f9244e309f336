//! A whole puzzle on one line, as rows or as separate cells:
//! `4.....8.5/.3......./…` or `4, 0, 0, 0, 0, 0, 8, 0, 5, 0, 3, …`.

use alloc::vec::Vec;

use super::{Cells, Recogniser, give, lost, places, title};
use crate::text::block::{Block, LONGEST_ROW, Word, length_of};
use crate::text::bytes::fields;
use crate::text::item::Cause;
use crate::text::part::{Gap, Part, Parts, Reading};
use crate::text::sign::Sign;

/// A block is cut into rows if this many of its parts would be rows.
const FEWEST_ROWS: usize = 6;
/// Typing mistakes do not make more clashes than this.
const MOST_CLASHES: usize = 9;

pub(super) fn read(state: &mut Recogniser, block: &Block, cells: &Cells, each: Parts) -> bool {
    let (words, rows) = (&block.words, rows_in(block));
    let is_long = cells.signs.len() > LONGEST_ROW && cells.written > cells.prose.min(LONGEST_ROW);
    let is_cut_short = cells.prose > 0 && words.iter().any(Word::is_fragment);
    // A spreadsheet turns a puzzle of 81 digits into a number such as `5.30E+80`.
    let is_rounded = words.iter().any(|word| {
        matches!(word.text, [b'0'..=b'9', .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9'])
    });
    if rows.is_none() && !is_long && !is_cut_short && !is_rounded {
        return false;
    }
    let first = words.split(|word| word.is_prose).find(|run| 2 * length_of(run) > 9);
    title::inline(&block.text[..first.map_or(0, |run| run[0].start)], each);
    if rows.is_none() {
        give(block, if is_rounded { Err(Cause::Symbol('E')) } else { puzzle(block, cells) }, each);
    }
    rows.iter().flatten().for_each(|row| state.take(Some(&Block::new(row, block.line)), each));
    each(Part::Gap(Gap::End));
    true
}

/// The parts of a block, if one kind of separator parts it into rows.
fn rows_in<'a>(Block { text, words, .. }: &Block<'a>) -> Option<Vec<&'a [u8]>> {
    // Nine lists of candidates or nine decimals are one row, although each is as long as a row.
    let is_cell = |it: &&Word| it.cell.is_some() || it.text.is_sorted() && it.text[0] > b'0';
    let is_one_row = || words.len() <= 9 + 2 && words.iter().filter(is_cell).count() >= 8;
    (text.len() >= 9 * FEWEST_ROWS && !is_one_row()).then_some(())?;
    let length = |part: &[u8]| Cells::of(&Block::new(part, 0)).signs.len();
    let is_row = |part: &&&[u8]| part.len() >= 8 && matches!(length(part), 9 | 10);
    let mut ways = b";/|,\t ".iter().map(|&separator| fields(text, separator));
    ways.find(|it| it.len() >= FEWEST_ROWS && it.iter().filter(is_row).count() >= FEWEST_ROWS)
}

fn puzzle(Block { text, words, .. }: &Block, cells: &Cells) -> Reading {
    let mut signs = cells.signs.clone();
    signs.retain(|&sign| sign != Sign::EMPTY || cells.written + cells.strays != 81);
    let as_link = |cause| if lost::is_link(text) { Cause::Link } else { cause };
    let position = places::or_cells(&signs).map_err(as_link)?;
    // 27 clues as row, column and digit stand in threes, and hardly any third one is a blank.
    let gap = |at: usize| words.get(at..at + 2).map(|two| &text[two[0].end..two[1].start]);
    let is_list = (cells.groups == 81 / 3 || gap(9) != gap(9 + 1) || gap(9) != gap(9 + 2))
        && position.clues.0.chunks(3).filter(|clue| clue[2] == 0).count() <= 2
        && position.clues.clash_count() > MOST_CLASHES;
    if is_list { Err(Cause::NotAGrid) } else { Ok(position) }
}
