//! The middle stage of reading: lines are cut into pieces, which go where their shapes say.

use alloc::vec::Vec;

use super::alphabet::{BLANKS, BRACKETS, CELLS, OPENING, count_of, fields, holds, trim};
use super::cells::Cells;
use super::clean::{clean, link_start};
use super::label::{Columns, Label, is_caption};
use super::row::Row;
use super::shape::{Shape, is_table_rule, is_wide_rule};
use super::sorter::{Each, Found, Sorter};
use super::stack::{Gap, Stack};
use super::word::{Piece, Word};
use super::{Cause, Error};
use crate::Grid;

/// The most text of one wrapped list that is joined. 81 cells never take this much.
const MAX_LIST_BYTES: usize = 8192;

#[derive(Default)]
pub(super) struct Parser {
    stack: Stack,
    sorter: Sorter,
    columns: Columns,
    /// The cleaned line, kept for its allocation.
    buffer: Vec<u8>,
    /// The number of the line being read.
    line: u64,
    /// Whether any piece has been more than punctuation.
    has_started: bool,
    /// The last line that was a title with the bars of a table.
    header_line: u64,
    /// Whether the last one-line puzzle had dashes for blanks.
    had_dashes: bool,
    /// How many pieces the innermost bracket has held, or `None` once it has closed.
    pieces_in_bracket: Option<usize>,
    /// The cells of a bracketed list that runs over several lines, and the line where it starts.
    list: (Vec<u8>, u64),
}

impl Parser {
    /// Whether a plain line of 81 cells would be a puzzle, with nothing to pass on before it.
    pub(super) fn is_between_puzzles(&self) -> bool {
        self.stack.is_empty() && self.list.0.is_empty() && self.sorter.is_idle()
    }

    /// Notes the last of some plain lines that were passed on without the parser.
    #[inline(never)]
    pub(super) fn note_plain_line(&mut self, line: u64, cells: &[u8]) {
        self.sorter.note(line, Grid::from_line(cells));
        (self.has_started, self.had_dashes, self.pieces_in_bracket) = (true, false, None);
    }

    pub(super) fn line(&mut self, line: u64, raw: &[u8], each: Each) {
        let mut text = core::mem::take(&mut self.buffer);
        clean(raw, &mut text);
        self.line = line;
        if !self.cut_at_brackets(&mut text, each) {
            self.piece_in_bracket(&text, true, each);
        }
        self.buffer = text;
    }

    /// Reports a line that could not even be looked at.
    pub(super) fn refuse(&mut self, line: u64, cause: Cause, each: Each) {
        self.end_list(each);
        self.flush(each);
        self.sorter.refuse(Error { line, cause }, each);
    }

    pub(super) fn pause(&mut self, each: Each) {
        self.stack.pause(&mut |found| self.sorter.take(found, each));
        self.sorter.release(false, each);
    }

    pub(super) fn finish(&mut self, each: Each) {
        self.end_list(each);
        self.flush(each);
        self.sorter.release(false, each);
        if self.sorter.last_line() == 0 {
            self.sorter.refuse(Error { line: 1, cause: Cause::NoPuzzle }, each);
        }
    }

    /// Reads the text between brackets piece by piece, if they are those of an array.
    fn cut_at_brackets(&mut self, text: &mut [u8], each: Each) -> bool {
        let is_bracket = |byte: &u8| BRACKETS.has(*byte);
        let brackets = BRACKETS.count(text);
        if brackets == 0 {
            return false;
        }
        let opening = OPENING.count(text);
        let is_data = |piece: &[u8]| CELLS.count(piece) + count_of(piece, b',') >= 8;
        if 2 * opening == brackets && !text.split(is_bracket).any(is_data) {
            bars_for_brackets(text, opening);
            return false;
        }
        let mut start = 0;
        for (at, &byte) in text.iter().enumerate().filter(|(_, byte)| is_bracket(byte)) {
            self.piece_in_bracket(&text[start..at], false, each);
            self.end_list(each);
            // A bracket that closed more than one row has closed a grid.
            if !OPENING.has(byte) && self.pieces_in_bracket.is_none_or(|pieces| pieces > 1) {
                self.gap(Gap::EndOfArray, each);
            }
            self.pieces_in_bracket = OPENING.has(byte).then_some(0);
            start = at + 1;
        }
        self.piece_in_bracket(&text[start..], false, each);
        true
    }

    /// Reads a piece, or keeps it if it is part of a list that was wrapped without regard to rows.
    #[inline(never)]
    fn piece_in_bracket(&mut self, text: &[u8], is_line: bool, each: Each) {
        let piece = Piece::new(text);
        if let Some(pieces) = self.pieces_in_bracket {
            let items = piece.words.len().max(count_of(text, b','));
            if items == 0 && !holds(text, b'"') && (!is_line || !self.list.0.is_empty()) {
                return;
            }
            let is_list = piece
                .words
                .iter()
                .all(|word| word.len <= 2 && word.strays <= 1 || word.cell.is_some())
                && self.list.0.len() + text.len() < MAX_LIST_BYTES;
            if is_list && !self.list.0.is_empty() {
                self.list.0.push(b' ');
                return self.list.0.extend_from_slice(trim(text));
            }
            self.end_list(each);
            self.pieces_in_bracket = Some(pieces + usize::from(items > 0));
            if is_list && pieces == 0 && items > 0 && !(7..=11).contains(&items) {
                self.list.1 = self.line;
                return self.list.0.extend_from_slice(text);
            }
        }
        self.piece(&piece, is_line, each);
    }

    #[inline(never)]
    fn end_list(&mut self, each: Each) {
        if !self.list.0.is_empty() {
            let (list, first_line) = core::mem::take(&mut self.list);
            let line = core::mem::replace(&mut self.line, first_line);
            self.piece(&Piece::new(&list), false, each);
            self.line = line;
        }
    }

    /// Reads a piece, which `is_line` says is a whole line.
    fn piece(&mut self, piece: &Piece, is_line: bool, each: Each) {
        let text = piece.text;
        // A line of dashes is the empty puzzle only among puzzles with that blank.
        let is_empty_puzzle = self.had_dashes && text.len() == 81 && count_of(text, b'-') == 81;
        if is_empty_puzzle {
            self.flush(each);
            return self.sorter.take(Found::on_line(self.line, Ok((Grid::EMPTY, false))), each);
        }
        if piece.words.iter().any(Word::is_long) && !is_wide_rule(text) {
            return self.long_words(piece, each);
        }
        let shape = Shape::of(piece, !self.has_started);
        self.has_started |= !matches!(shape, Shape::Nothing | Shape::Title);
        if is_table_rule(text)
            && (self.header_line + 1 == self.line && self.line > 1
                || self.stack.drop_header(self.line, matches!(shape, Shape::Row(_))))
        {
            return self.gap(Gap::Rule, each);
        }
        match shape {
            Shape::Nothing if is_line => self.gap(Gap::EmptyLine, each),
            Shape::Nothing => {}
            Shape::Rule => self.gap(Gap::Rule, each),
            Shape::Row(cells) => self.row(&cells, each),
            Shape::RowOrTitle(cells) if self.stack.is_mid_grid() => self.row(&cells, each),
            Shape::RowOrTitle(_) | Shape::Title => self.title(text, is_line, each),
            Shape::Whole(grid) => {
                self.flush(each);
                self.label_inline(before_cells(piece), each);
                self.sorter.take(Found::on_line(self.line, grid), each);
            }
            Shape::Rows(separator) => {
                self.flush(each);
                self.label_inline(before_cells(piece), each);
                fields(text, separator).for_each(|part| self.piece(&Piece::new(part), false, each));
                self.flush(each);
            }
        }
    }

    /// Reads a piece in which puzzles are single words, among columns of other things.
    fn long_words(&mut self, Piece { text, words }: &Piece, each: Each) {
        self.flush(each);
        self.has_started = true;

        let has_columns = holds(text, self.columns.delimiter);
        let (mut at, mut column, mut is_quoted) = (0, 0, false);
        let mut has_answer_column = false;
        for word in words.iter().filter(|word| word.is_long() || word.is_fragment()) {
            let before = &text[at..word.start];
            at = word.end;
            for &byte in before {
                is_quoted ^= byte == b'"';
                column += usize::from(byte == self.columns.delimiter && !is_quoted);
            }
            self.beside(before, each);
            let mut cells = Cells::default();
            cells.push_each(word);
            let grid = cells.whole().map_err(|cause| match cause {
                Cause::Symbol(_)
                    if word.len != 81 && link_start(&text[..word.start.min(200)]).is_some() =>
                {
                    Cause::Link
                }
                _ => cause,
            });
            let found = Found::on_line(self.line, grid);
            // A delimiter typed into a puzzle pushes the rest of it into the next column.
            let is_spilled = grid.is_err() && BLANKS.count(word.text) > 0;
            if has_columns && self.columns.is_answer(column) && !is_spilled {
                has_answer_column = true;
                self.sorter.skip(&found, each);
            } else {
                self.had_dashes = holds(word.text, b'-');
                self.label_inline(last_field(before), each);
                self.sorter.take(found, each);
            }
        }
        self.beside(&text[at..], each);
        if has_answer_column && self.sorter.last_line() != self.line {
            self.sorter.refuse(Error { line: self.line, cause: Cause::CellCount(0) }, each);
        }
    }

    /// Reads the text beside a long word if it is a puzzle too, written in another way.
    #[inline(never)]
    fn beside(&mut self, text: &[u8], each: Each) {
        if CELLS.count(text) >= 72 {
            let piece = Piece::new(text);
            let groups = piece.words.iter().filter(|word| matches!(word.len, 1 | 3 | 9)).count();
            if groups >= 8 && 10 * groups >= 8 * piece.words.len() {
                self.piece(&piece, false, each);
                self.flush(each);
            }
        }
    }

    /// Applies the label that a puzzle has on its own line, as in `Solution: 417…`.
    #[inline(never)]
    fn label_inline(&mut self, label: &[u8], each: Each) {
        // A quote here opens the grid. It does not close a value of the label's own.
        let label = label.strip_suffix(b"\"").unwrap_or(label);
        if label.iter().any(|&byte| byte >= b'A') {
            self.sorter.release(false, each);
            self.sorter.label(Label::of_last_key(label));
        }
    }

    fn title(&mut self, title: &[u8], is_line: bool, each: Each) {
        let label = Label::of_last_key(title);
        let is_comment = matches!(trim(title), [b'#', ..] | [b'/', b'/' | b'*', ..]);
        // Code has remarks and names between the rows of one grid.
        let is_inside =
            if is_line { is_comment && self.stack.is_mid_grid() } else { !self.stack.is_empty() };
        if is_inside && label == Label::Other {
            if is_line {
                self.gap(Gap::Rule, each);
            }
            return;
        }
        self.flush(each);
        self.sorter.release(is_caption(title), each);
        let columns = Columns::of(title).filter(|_| is_line && label != Label::Answer);
        self.sorter.label(if columns.is_some() { Label::Input } else { label });
        if is_line && !is_comment {
            self.columns = columns.unwrap_or_default();
        }
        if count_of(title, b'|') >= 8 {
            self.header_line = self.line;
        }
    }

    #[inline(never)]
    fn row(&mut self, cells: &Cells, each: Each) {
        self.stack.push(Row::new(cells, self.line), &mut |found| self.sorter.take(found, each));
    }

    #[inline(never)]
    fn gap(&mut self, gap: Gap, each: Each) {
        self.stack.gap(gap, &mut |found| self.sorter.take(found, each));
    }

    #[inline(never)]
    fn flush(&mut self, each: Each) {
        self.stack.flush(&mut |found| self.sorter.take(found, each));
    }
}

/// The text before the first five cells that stand together.
#[inline(never)]
fn before_cells<'a>(piece: &Piece<'a>) -> &'a [u8] {
    let (mut start, mut cells) = (0, 0);
    for word in &piece.words {
        if cells == 0 {
            start = word.start;
        }
        cells = if word.is_prose { 0 } else { cells + word.len };
        if cells >= 5 {
            break;
        }
    }
    &piece.text[..start]
}

/// The text after the last delimiter of a table. An earlier column is not a label.
fn last_field(text: &[u8]) -> &[u8] {
    text.rsplit(|byte| b",;|".contains(byte)).next().unwrap_or(text)
}

/// Turns `[4][ ][ ]…`, with brackets around each cell or each box, into a row with bars.
fn bars_for_brackets(text: &mut [u8], pairs: usize) {
    if matches!(pairs, 3 | 8..=10) && matches!(trim(text), [b'[', .., b']']) {
        let mut is_first = true;
        for byte in text {
            if *byte == b']' || *byte == b'[' && core::mem::take(&mut is_first) {
                *byte = b'|';
            }
        }
    }
}
