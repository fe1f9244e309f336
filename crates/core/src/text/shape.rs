//! Deciding what a piece of a line is: a rule, a title, a row or a whole puzzle.
//!
//! The two mistakes are not equally bad. A broken row that is taken for a title still leaves its
//! grid short, which is an error. A broken puzzle that is taken for a title would vanish. So short
//! pieces get the benefit of the doubt, and long ones never do.

use super::Cause;
use super::alphabet::{BLANKS, NUMERALS, STROKES, bytes, count_of, fields, holds, trim};
use super::cells::{Cells, Marked};
use super::clean::link_start;
use super::word::{Piece, Word};

/// More cells than this are not a row of any size of sudoku.
pub(super) const LONGEST_ROW: usize = 27;

pub(super) enum Shape {
    /// Punctuation and spaces.
    Nothing,
    /// A horizontal line.
    Rule,
    /// Text, or a number such as a count or a score.
    Title,
    /// A row of a grid, good or bad.
    Row(Cells),
    /// A bad row if it stands inside a grid, and otherwise a title.
    RowOrTitle(Cells),
    /// A puzzle, good or bad, in separate cells.
    Whole(Result<Marked, Cause>),
    /// Rows with this byte between them.
    Rows(u8),
}

impl Shape {
    /// The shape of a piece that has no [long](Word::is_long) word.
    pub(super) fn of(piece: &Piece, is_first: bool) -> Self {
        let cells = Cells::of(piece);
        // The common case: nine separate cells, a digit among them, and nothing else.
        if (cells.len(), cells.groups, cells.prose, cells.fault) == (9, 9, 0, None)
            && BLANKS.count(&cells.symbols) < 9
        {
            return Self::Row(cells);
        }
        if let Some(cells) = Cells::with_unknown_blank(piece.text) {
            return Self::Row(cells);
        }
        if piece.words.iter().any(Word::is_rounded_puzzle) {
            return Self::Whole(Err(Cause::Symbol('E')));
        }
        let shape = Self::of_cells(piece, cells, is_first);
        let link = trim(piece.text);
        if holds(link, b' ') || link_start(link).is_none() {
            return shape;
        }
        // An address alone may be where the puzzle below came from, unless it holds some data.
        let mut values = fields(link, b'=').skip(1).filter_map(|rest| fields(rest, b'&').next());
        match shape {
            Self::Whole(_) | Self::Rows(_) => shape,
            _ if link[0].is_ascii_lowercase() && values.any(|value| value.len() >= 20) => {
                Self::Whole(Err(Cause::Link))
            }
            _ => Self::Title,
        }
    }

    fn of_cells(piece: &Piece, cells: Cells, is_first: bool) -> Self {
        let (len, written) = (cells.len(), cells.written());
        if is_rule(piece.text, len) {
            return Self::Rule;
        }
        if written + cells.strays + cells.prose == 0 {
            return if (9..=LONGEST_ROW).contains(&len) { Self::Row(cells) } else { Self::Nothing };
        }
        if let Some(separator) = row_separator(piece) {
            return Self::Rows(separator);
        }
        let drawn: usize =
            piece.words.iter().filter(|word| word.is_drawn()).map(|word| word.len).sum();
        let undrawn = written.saturating_sub(drawn);
        if len > LONGEST_ROW && undrawn > cells.prose.min(LONGEST_ROW) {
            Self::Whole(cells.whole())
        } else if cells.prose > 0 {
            Self::beside_prose(piece, cells, undrawn)
        } else {
            Self::without_prose(piece, cells, is_first)
        }
    }

    /// Cells beside text are a row only if they are clearly not a number.
    fn beside_prose(piece: &Piece, cells: Cells, undrawn: usize) -> Self {
        let (len, symbols) = (cells.len(), &cells.symbols);
        let is_spaced =
            (8..=11).contains(&len) && cells.groups >= 8 && undrawn > usize::from(len == 8);
        let looks_like_row = len == 9
            && match symbols.iter().find(|&&symbol| BLANKS.has(symbol)) {
                Some(&blank) => count_of(symbols, blank) == BLANKS.count(symbols).max(2),
                None => (b'1'..=b'9').all(|digit| holds(symbols, digit)) && !symbols.is_sorted(),
            };
        if is_spaced || looks_like_row && undrawn > 0 {
            Self::Row(cells)
        } else if piece.words.iter().any(Word::is_fragment) {
            Self::Whole(cells.whole())
        } else if cells.written() > cells.prose.max(4) || cells.groups >= 4 {
            Self::RowOrTitle(cells)
        } else {
            Self::Title
        }
    }

    fn without_prose(piece: &Piece, cells: Cells, is_first: bool) -> Self {
        let (len, written) = (cells.len(), cells.written());
        let is_comment = trim(piece.text).starts_with(b"#") && len != 9 && len < 12;
        let is_row = match cells.strays {
            _ if is_comment => false,
            0 => {
                !is_numbers(piece, &cells, is_first)
                    && (len >= 4 || len == 3 && BLANKS.count(&cells.symbols) == 2)
            }
            1 if (8..=10).contains(&len) && !holds(piece.text, b'#') => written > 0,
            // Larger puzzles have letters for digits.
            _ => {
                written >= 4
                    && (cells.groups >= 8
                        || matches!(len, 12 | 16 | 25) && bytes!(b".-_*?").count(piece.text) >= 3)
            }
        };
        if is_row {
            Self::Row(cells)
        } else if len >= 5 && written > cells.strays || cells.groups > 1 || piece.text.len() >= 8 {
            Self::RowOrTitle(cells)
        } else if BLANKS.count(&cells.symbols) == len {
            Self::Nothing
        } else {
            Self::Title
        }
    }
}

/// Whether a piece is drawn with the characters of rules, and is not just as well nine blanks.
fn is_rule(text: &[u8], cells: usize) -> bool {
    bytes!(b"-_*.=~+:'`|!#/ \t").covers(text) && {
        let (strokes, dots) = (STROKES.count(text), count_of(text, b'.'));
        let (lines, joints) = (bytes!(b"=~").count(text), bytes!(b"+:").count(text));
        let is_dotted = dots > 11 && joints > 1;
        let is_row = cells == 9 && strokes == 9 && dots + lines + joints == 0;
        (is_dotted || strokes + lines > dots.max(2)) && !is_row
    }
}

/// Whether a piece is a long rule with corners, which as a word would pass for a broken puzzle.
pub(super) fn is_wide_rule(text: &[u8]) -> bool {
    bytes!(b"-~+.*:'|/ \t").covers(text) && 2 * count_of(text, b'-') >= text.len()
}

/// Whether a piece is the rule under the header of a Markdown table that is wide enough for a grid.
pub(super) fn is_table_rule(text: &[u8]) -> bool {
    bytes!(b"|-: \t").covers(text) && count_of(text, b'|') >= 8 && count_of(text, b'-') >= 9
}

/// Whether a piece is a count, a score, a rating, a date or a time.
fn is_numbers(Piece { text, words }: &Piece, cells: &Cells, is_first: bool) -> bool {
    let is_number = |word: &Word| {
        let number = word.text.strip_prefix(b"-").unwrap_or(word.text);
        match &number[NUMERALS.span(number)..] {
            rest if rest.len() == number.len() => false,
            [b'.', fraction @ ..] => NUMERALS.covers(fraction),
            rest => rest.is_empty(),
        }
    };
    let fits = match cells.groups {
        1 if trim(text).starts_with(b"0.") => true,
        // Of whole numbers, only the count of a file runs to seven digits.
        1 => cells.len() <= if is_first || holds(text, b'.') { 7 } else { 5 },
        2 if cells.len() <= 5 => true,
        _ => bytes!(b"/:").count(text) > 0 && words.iter().any(|word| word.len % 2 == 0),
    };
    fits && cells.groups <= 6 && words.iter().all(is_number)
}

/// The byte that parts a piece into rows, if one does.
fn row_separator(Piece { text, words }: &Piece) -> Option<u8> {
    // Nine lists of candidates or nine decimals are one row, although each is as long as a row.
    let is_cell =
        |word: &&Word| word.cell.is_some() || word.text.is_sorted() && word.text[0] > b'0';
    if text.len() < 54 || words.len() <= 11 && words.iter().filter(is_cell).count() >= 8 {
        return None;
    }
    let is_row =
        |part: &&[u8]| part.len() >= 8 && (9..=10).contains(&Cells::of(&Piece::new(part)).len());
    b";/|,\t ".iter().copied().find(|&separator| {
        count_of(text, separator) >= 5 && fields(text, separator).filter(is_row).count() >= 6
    })
}
