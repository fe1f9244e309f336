//! Finding the cells of one piece of a line, and making a grid of 81 of them.
//!
//! Cells are told apart in one of three ways: by a delimiter when fields may be empty, by position
//! when a space is the blank, and otherwise as words.

use alloc::vec::Vec;

use super::Cause;
use super::alphabet::{
    BLANKS, DELIMITERS, EMPTY, NUMERALS, count_of, drop_empty, fields, holds, trim,
};
use super::word::{Piece, Word, characters};
use crate::Grid;

/// A cell that lists its candidates. It is a kind of blank.
pub(super) const MARKS: u8 = 2;
/// A cell that [`Cells::fault`] explains.
const FAULTY: u8 = 3;

/// The cells of a piece.
#[derive(Default)]
pub(super) struct Cells {
    /// One byte a cell: its character, or one of the constants above.
    pub(super) symbols: Vec<u8>,
    /// What is wrong with the first cell that is not one ASCII character.
    pub(super) fault: Option<Cause>,
    /// How many words or fields the cells were written in.
    pub(super) groups: usize,
    /// How many of the cells are letters or other stray characters.
    pub(super) strays: usize,
    /// How many characters of other text stand before or after the cells.
    pub(super) prose: usize,
}

impl Cells {
    #[inline(never)]
    pub(super) fn of(piece: &Piece) -> Self {
        Self::by_delimiter(piece)
            .or_else(|| Self::by_position(piece.text))
            .unwrap_or_else(|| Self::by_words(piece))
    }

    /// A row whose blank is a character that we do not know, such as `4oooo8o5o` or `4 # # …`.
    /// Taken as words it would be a title, and its whole grid would vanish.
    pub(super) fn with_unknown_blank(text: &[u8]) -> Option<Self> {
        let groups = fields(text, b' ').filter(|group| !matches!(group, [] | [b'|']));
        let mut cells = Self::default();
        let mut blank = None;
        for group in groups {
            cells.groups += 1;
            for symbol in str::from_utf8(group).ok()?.chars() {
                let is_digit = matches!(symbol, '1'..='9');
                if cells.len() == 9 || !is_digit && *blank.get_or_insert(symbol) != symbol {
                    return None;
                }
                cells.strays += usize::from(!is_digit);
                cells.symbols.push(if is_digit { symbol as u8 } else { FAULTY });
            }
            if !matches!(characters(group).count(), 1 | 9) {
                return None;
            }
        }
        let blank = blank.filter(|&blank| !blank.is_ascii() || !BLANKS.has(blank as u8))?;
        cells.fault = Some(Cause::Symbol(blank));
        // With no digit, anything but a letter is more likely a rule.
        let is_row =
            (3..9).contains(&cells.strays) || cells.strays == 9 && blank.is_ascii_alphabetic();
        let is_delimiter = u8::try_from(blank).is_ok_and(|byte| DELIMITERS.contains(&byte));
        (is_row && cells.len() == 9 && !is_delimiter).then_some(cells)
    }

    pub(super) const fn len(&self) -> usize {
        self.symbols.len()
    }

    /// How many cells are digits, or blanks that can be seen.
    pub(super) fn written(&self) -> usize {
        self.len().saturating_sub(count_of(&self.symbols, EMPTY) + self.strays)
    }

    /// `4,,,,,,8,,5`, and the like with tabs, semicolons or bars.
    fn by_delimiter(Piece { text: piece, words }: &Piece) -> Option<Self> {
        let (delimiters, delimiter) =
            DELIMITERS.iter().map(|&byte| (count_of(piece, byte), byte)).max()?;
        if delimiters < 8 {
            return None;
        }
        let mut inner = *piece;
        if delimiter == b'|' {
            let trimmed = trim(piece);
            // Eight bars part nine cells, unless they include both borders.
            if delimiters > 8 || matches!(trimmed, [b'|', .., b'|']) {
                inner = trimmed.strip_prefix(b"|").unwrap_or(trimmed);
                inner = inner.strip_suffix(b"|").unwrap_or(inner);
            }
        }
        let has_double_bars = delimiter == b'|' && delimiters > 10 && holds(inner, b' ');
        let mut cells = Self::default();
        // The first word after some cells, and their number. After nine it is only a remark.
        let mut remark: Option<(&Word, usize)> = None;
        let mut words = words.iter().peekable();
        for field in fields(inner, delimiter).filter(|field| !has_double_bars || !field.is_empty())
        {
            let end = field.as_ptr_range().end;
            let mut next = || words.next_if(|word| word.text.as_ptr() < end);
            let (first, second) = (next(), next());
            while next().is_some() {}
            match (first, second) {
                (None, _) => cells.symbols.push(EMPTY),
                (Some(word), next) if word.is_prose || next.is_some() && word.strays > 0 => {
                    remark = remark.or((cells.len() > 0).then_some((word, cells.len())));
                    cells.prose += word.len;
                }
                (Some(word), None) if cells.push_single(word) => {}
                _ => return None,
            }
        }
        match remark {
            Some((word, at)) if at < 9 && cells.len() >= 8 => {
                cells.symbols.insert(at, FAULTY);
                cells.fault = word.stray().map(Cause::Symbol);
                (cells.strays, cells.prose) = (cells.strays + 1, cells.prose - word.len);
            }
            Some((_, at)) if count_of(&cells.symbols[at..], EMPTY) == cells.len() - at => {
                cells.symbols.truncate(at)
            }
            Some(_) => return None,
            None => {}
        }
        cells.groups = cells.len();
        let is_written = |&symbol: &u8| symbol != EMPTY;
        let first = cells.symbols.iter().position(is_written).unwrap_or(0);
        let last = cells.symbols.iter().rposition(is_written).unwrap_or(0);
        // Where blanks are written out, an empty field at either end is just a spare delimiter.
        let written = cells.symbols.get(first..=last)?;
        if !holds(written, EMPTY) && BLANKS.count(written) > 0 {
            cells.symbols = written.to_vec();
        }
        Some(cells)
    }

    /// `| 4     |       | 8   5 |`, or the same without bars.
    fn by_position(piece: &[u8]) -> Option<Self> {
        let bars = count_of(piece, b'|');
        let mut parts = fields(piece, b'|');
        let mut cells = Self { groups: 9, ..Self::default() };
        if bars == 0 {
            // A space at one end never makes up for a missing digit.
            let is_padded = count_of(piece, b' ') == 1 && trim(piece).len() == 8
                || piece.len() - count_of(piece, b' ') == 8 && trim(piece).len() == 15;
            let width = piece.len();
            let fits = matches!(width, 9 | 17 | 18) && !is_padded;
            return (fits && cells.push_slots(piece, 0, width, 9)).then_some(cells);
        }
        if bars == 4 {
            match trim(parts.next()?) {
                [] => {}
                &[label] if label.is_ascii() => cells.symbols.push(label),
                _ => return None,
            }
        } else if bars != 2 {
            return None;
        }
        let (left, middle, right) = (parts.next()?, parts.next()?, parts.next()?);
        let width = middle.len();
        // Without borders, the outer boxes may lack the margin that the middle one has.
        let margin = usize::from(bars == 2 && width == 7 && left.len() == 6);
        let fits = matches!(width, 3 | 5..=7 | 9)
            && left.len() + margin == width
            && cells.push_slots(left, margin, width, 3)
            && cells.push_slots(middle, 0, width, 3)
            // An editor may have cut the spaces off the end of a line that has no border there.
            && (right.len() == width || bars == 2 && holds(&cells.symbols, EMPTY))
            && cells.push_slots(right.trim_ascii_end(), 0, width, 3);
        if let Some(&[label]) = parts.next().map(trim) {
            cells.symbols.push(label);
        }
        fits.then_some(cells)
    }

    /// Adds `slots` cells that share `width` characters, of which `text` lacks the first `margin`.
    #[inline(never)]
    fn push_slots(&mut self, text: &[u8], margin: usize, width: usize, slots: usize) -> bool {
        let first = self.len();
        self.symbols.resize(first + slots, EMPTY);
        let pitch = (width + 1) / slots;
        let mut phase = None;
        text.iter().zip(margin..).filter(|(byte, _)| **byte != b' ').all(|(&byte, at)| {
            let aligned = *phase.get_or_insert(at % pitch) == at % pitch;
            let slot = self.symbols.get_mut(first + at / pitch);
            aligned && matches!(byte, b'1'..=b'9') && slot.map(|slot| *slot = byte).is_some()
        })
    }

    /// `4 . . | . . . | 8 . 5` or `4.. ... 8.5`, with any text before and after.
    fn by_words(piece: &Piece) -> Self {
        let (run, rival, prose) = longest_run(piece);
        let mut cells = Self { prose, groups: run.len(), ..Self::default() };
        // Among many words each is a cell. A few words are groups of cells.
        let is_list = cells.groups >= 6
            && (cells.groups <= 25
                || 2 * run.iter().filter(|word| word.len == 3).count() < cells.groups);
        let (mut is_regular, mut longest) = (true, 0);
        for (index, word) in run.iter().enumerate() {
            // A rating may follow a puzzle, and the contest printed its answer beside row 1.
            let is_rating = index > 80 && word.len > 2 && holds(word.text, b'.');
            let is_score = index == 9
                && matches!(word.text, [b'2', b'6'..=b'9', _, _])
                && cells.fault.is_none();
            if index + 1 == cells.groups && word.cell.is_none() && (is_rating || is_score) {
                break;
            }
            if is_list && cells.push_single(word) {
                continue;
            }

            let is_label = word.len == 1 && (index == 0 || index + 1 == cells.groups);
            is_regular &= is_label || word.len % 3 == 0;
            longest = longest.max(word.len);
            cells.push_each(word);
        }
        if 2 * rival > cells.len() {
            // A second run of cells must not be lost as if it were a remark.
            cells.symbols.resize(cells.len() + rival, b'.');
        } else if matches!(cells.len(), 9 | 81) && cells.groups > 1 && cells.groups != cells.len() {
            // Nor may a number beside a short row make up the count.
            let has_label = run.iter().any(|word| word.len == 1) && !is_list;
            if !is_regular || has_label && longest > 3 {
                cells.symbols.truncate(if is_list { cells.groups } else { longest });
            }
        }
        cells
    }

    /// Adds a word as one cell, if it can be taken as one.
    #[inline(never)]
    fn push_single(&mut self, word: &Word) -> bool {
        if let Some(cell) = word.cell {
            self.symbols.push(cell);
        } else if word.len == 1 {
            self.push_each(word);
        } else if word.len <= 9 && word.text[0] != b'0' && NUMERALS.covers(word.text) {
            let (mut value, mut seen) = (0, 0_u32);
            for digit in word.text.iter().map(|byte| byte - b'0') {
                value = 10 * value + u32::from(digit);
                seen |= 1 << digit;
            }
            let is_marks = (seen >> 1).count_ones() as usize == word.len;
            self.symbols.push(if is_marks { MARKS } else { FAULTY });
            if self.fault.is_none() || !is_marks {
                self.fault = Some(Cause::Value(value));
            }
        } else {
            return false;
        }
        true
    }

    /// Adds a cell for each character of a word.
    #[inline(never)]
    pub(super) fn push_each(&mut self, word: &Word) {
        if word.strays == 0 {
            return self.symbols.extend_from_slice(word.text);
        }
        for byte in characters(word.text) {
            self.symbols.push(if byte.is_ascii() { byte } else { FAULTY });
        }
        self.strays += word.strays;
        self.fault = self.fault.or(word.stray().map(Cause::Symbol));
    }
}

/// The longest stretch of a piece without prose, then the size of the second longest if that could
/// be a row, and the number of characters outside the longest.
fn longest_run<'a>(Piece { text, words }: &'a Piece) -> (&'a [Word<'a>], usize, usize) {
    let (mut best, mut best_size, mut rival, mut total) = (0..0, 0, 0, 0);
    let (mut start, mut size) = (0, 0);
    for (index, word) in words.iter().enumerate() {
        // The number of `Row 1:` or `Input #1` belongs to the label.
        let is_label = size == 0
            && total > 0
            && word.len < 8
            && (matches!(text[word.end..].trim_ascii_start(), [b':' | b'=', ..])
                || text[..word.start].ends_with(b"#"));
        total += word.len;
        if word.is_prose || is_label {
            size = 0;
            continue;
        }
        if size == 0 {
            start = index;
        }
        size += word.len;
        if size <= best_size {
            rival = rival.max(size);
            continue;
        }
        if best.start != start {
            rival = best_size;
        }
        (best, best_size) = (start..index + 1, size);
    }
    (&words[best], if rival < 8 { 0 } else { rival }, total - best_size)
}

/// A grid, and whether it had pencil marks.
pub(super) type Marked = (Grid, bool);

/// Why 81 symbols are not a grid.
pub(super) struct Misfit {
    /// The cell at fault.
    pub(super) index: usize,
    /// The cause, unless it is the one that [`Cells::fault`] holds.
    pub(super) cause: Option<Cause>,
}

/// The grid of 81 cells whose blank is `.` or `0`, at the speed of a few vector instructions.
#[inline]
pub(super) fn plain_grid(cells: &[u8]) -> Option<Grid> {
    let cells: &[u8; 81] = cells.try_into().ok()?;
    // No early exit, so that the loop compiles to vector instructions.
    let (mut dots, mut zeros) = (false, false);
    for &cell in cells {
        dots |= cell == b'.';
        zeros |= cell == b'0';
    }
    if dots && zeros { None } else { Grid::from_line(cells) }
}

/// The grid of 81 symbols, which must all be digits apart from one kind of blank.
#[inline(never)]
pub(super) fn grid_of(symbols: &[u8]) -> Result<Marked, Misfit> {
    if let Some(grid) = plain_grid(symbols) {
        return Ok((grid, false));
    }
    let mut grid = Grid::EMPTY;
    let mut blank: Option<(usize, u8)> = None;
    for (index, (value, &symbol)) in grid.0.iter_mut().zip(symbols).enumerate() {
        if matches!(symbol, b'1'..=b'9') {
            *value = symbol - b'0';
            continue;
        }
        if !BLANKS.has(symbol) && symbol != MARKS {
            let cause = (symbol != FAULTY).then_some(Cause::Symbol(symbol.into()));
            return Err(Misfit { index, cause });
        }
        let (first_index, first) = *blank.get_or_insert((index, symbol));
        if !first.eq_ignore_ascii_case(&symbol) {
            let shown = |symbol: u8| if symbol == EMPTY { ' ' } else { symbol.into() };
            let has_marks = first == MARKS || symbol == MARKS;
            // Blame the number among the blanks, or else the rarer blank.
            let blames_first = first == MARKS
                || !has_marks && count_of(symbols, first) < count_of(symbols, symbol);
            return Err(Misfit {
                index: if blames_first { first_index } else { index },
                cause: (!has_marks).then_some(Cause::MixedBlanks(shown(first), shown(symbol))),
            });
        }
    }
    Ok((grid, matches!(blank, Some((_, MARKS)))))
}

impl Cells {
    /// The cells as a whole puzzle.
    #[inline(never)]
    pub(super) fn whole(mut self) -> Result<Marked, Cause> {
        if self.len() > 81 && self.len() - count_of(&self.symbols, EMPTY) == 81 {
            drop_empty(&mut self.symbols);
        }
        if self.len() == 729 && self.strays == 0 {
            self.symbols = self.symbols.chunks(9).map(marks_cell).collect();
            self.fault = Some(Cause::CellCount(729));
        }
        let count = Cause::CellCount(self.len() as u32);
        match self.len() {
            81 => grid_of(&self.symbols)
                .map_err(|misfit| misfit.cause.or(self.fault).unwrap_or(count)),
            144 => Err(Cause::Size(12)),
            256 => Err(Cause::Size(16)),
            625 => Err(Cause::Size(25)),
            _ if self.strays > 0 => Err(self.fault.unwrap_or(count)),
            _ => Err(count),
        }
    }
}

/// The cell of nine characters that each show a candidate in its own place, or a blank.
fn marks_cell(marks: &[u8]) -> u8 {
    let mut cell = FAULTY;
    for (&mark, digit) in marks.iter().zip(b'1'..).filter(|(mark, _)| !BLANKS.has(**mark)) {
        if mark != digit {
            return FAULTY;
        }
        cell = if cell == FAULTY { digit } else { MARKS };
    }
    cell
}
