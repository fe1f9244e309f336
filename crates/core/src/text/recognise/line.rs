//! A puzzle as one word: alone, among other columns, or in a link.
//!
//! ```text
//! 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......
//! 17,"400000805030…",417369825632…,2.6
//! https://example.org/play?bd=400000805030…
//! ```

use super::{Recogniser, give, hodoku, own, places, sudokuwiki, title};
use crate::text::block::{Block, LONG_WORD, Word, link_start};
use crate::text::bytes::{count, has, only};
use crate::text::item::Cause;
use crate::text::part::{Found, Part, Parts, Reading};
use crate::text::sign::{BLANKS, CELLS, plain_grid, signs_in, whole};
use crate::text::written::Written;
use crate::{Verdict, solve};

/// Tries to read the word at an index as one program's export. Returns the reading, and where in
/// the block it ends.
type Export = fn(&Block, usize) -> Option<(Reading, usize)>;
const EXPORTS: [Export; 3] = [own::read, hodoku::read, sudokuwiki::read];

pub(super) fn read(state: &mut Recogniser, block: &Block, each: Parts) -> bool {
    let Block { text, words, line, .. } = block;
    // A line of dashes is the empty puzzle only below a puzzle with that blank.
    let is_empty_puzzle = state.dashed_line == Some(line - 1) && **text == [b'-'; 81];
    let is_rule = || only(text, b"-~+.*:'|/ \t") && 2 * count(text, b"-") >= text.len();
    if !words.iter().any(is_attempt) || is_rule() && !is_empty_puzzle {
        return false;
    }
    let has_columns = !state.answer_columns.is_empty() && has(text, state.delimiter);
    let (mut at, mut column, mut is_quoted, mut has_puzzle) = (0, 0, false, false);
    for (index, word) in words.iter().enumerate() {
        let is_new = word.start >= at && (word.len >= LONG_WORD || is_attempt(word));
        let export = EXPORTS.iter().filter(|_| is_new).find_map(|read| read(block, index));
        if export.is_none() && (word.start < at || !is_attempt(word) && !word.is_fragment()) {
            continue;
        }
        let before = &text[at..word.start];
        for &byte in before.iter().filter(|_| has_columns) {
            is_quoted ^= byte == b'"';
            column += usize::from(byte == state.delimiter && !is_quoted);
        }
        has_puzzle |= beside(state, before, *line, each);
        let (is_export, is_typo) = (export.is_some(), export.is_none() && word.len == 81);
        let (mut reading, end) = export.unwrap_or_else(|| (cells(words, index), word.end));
        if reading.is_err() && !is_typo && link_start(before).is_some() {
            reading = Err(Cause::Link);
        }
        // A delimiter typed into a puzzle pushes the rest of it into the next column.
        let is_spilled = reading.is_err() && BLANKS.count(word.text) > 0;
        let is_answer =
            has_columns && state.answer_columns.get(column) == Some(&true) && !is_spilled;
        if !is_answer {
            (has_puzzle, state.dashed_line) = (true, has(word.text, b'-').then_some(*line));
            // An earlier column is not a label, nor is an export's own key.
            let label = before.rsplit(|it| b",;|".contains(it)).next().filter(|_| !is_export);
            title::inline(label.unwrap_or_default(), each);
        }
        each(Part::Grid(&Found { is_export, is_answer, ..Found::new(*line, reading) }));
        at = end;
    }
    if !beside(state, &text[at..], *line, each) && !has_puzzle {
        give(block, Err(Cause::CellCount(0)), each);
    }
    true
}

/// Whether a word is a whole puzzle, or close to one.
fn is_attempt(word: &Word) -> bool {
    word.len >= LONG_WORD && !word.is_prose && (word.len == 81 || !word.is_drawn())
        || sudokuwiki::has_header(word)
}

fn cells(words: &[Word], index: usize) -> Reading {
    let word = &words[index];
    let plain = plain_grid(word.text).map(|(grid, _)| Ok(grid.into()));
    let is_in_sentence = || index >= 3 && words[index - 3..index].iter().any(|it| it.is_prose);
    plain
        .or_else(|| before_full_stop(word.text, is_in_sentence()).map(Ok))
        .unwrap_or_else(|| places::or_cells(&signs_in(word.text)))
}

/// The puzzle of 81 cells and a `.` or a `?` that ends their sentence.
fn before_full_stop(word: &[u8], is_in_sentence: bool) -> Option<Written> {
    let [cells @ .., stop @ (b'.' | b'?')] = word else { return None };
    let written = whole(&signs_in(cells)).ok().filter(|it| !it.clues.is_full())?;
    // If that mark is also the blank, it could be an 82nd cell, so more evidence is needed.
    let is_sure = || is_in_sentence && solve(&written.clues).verdict == Verdict::Unique;
    (!has(cells, *stop) || is_sure()).then_some(written)
}

/// Reads the text beside a long word if it is a puzzle too: nearly all cells, threes or rows.
fn beside(state: &mut Recogniser, text: &[u8], line: u64, each: Parts) -> bool {
    let block = Block::new(if CELLS.count(text) >= 81 - 9 { text } else { return false }, line);
    let groups = block.words.iter().filter(|word| matches!(word.len, 1 | 3 | 9)).count();
    let is_puzzle = groups >= 8 && groups >= 4 * (block.words.len() - groups);
    if is_puzzle {
        state.take(Some(&block), each);
    }
    is_puzzle
}
