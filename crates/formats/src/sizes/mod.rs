//! Plain puzzles of other sizes than 9, as rows, tables, arrays or one line.
//!
//! Lines that may be their rows are held until the run of such lines ends. If they are not exactly
//! whole grids, the core gets them after all. So a damaged 9×9 puzzle gets the core's error.

mod cells;
mod grid;
mod line;
mod run;

use ringdoku_core::text::{Cause, Format, Next, Sifted, Style};

use self::cells::Cell;
pub(crate) use self::grid::is_unique;
use self::line::Line;
pub(crate) use self::line::is_classic;
use self::run::Row;

/// A run is ended after this many lines, at the end of a grid if there is one.
const MOST_LINES: usize = 100_000;

#[derive(Default)]
pub(crate) struct Rows {
    /// Whether a grid is passed on at its last row.
    is_eager: bool,
    /// The lines of the run as they came, and its rows.
    lines: Vec<(u64, Vec<u8>)>,
    rows: Vec<Row>,
    /// The row so far, of an array that has a line for each cell.
    unfinished: Option<Row>,
    sizes: Sizes,
}

impl Rows {
    pub(crate) fn eager() -> Self {
        Self { is_eager: true, ..Self::default() }
    }

    pub(crate) const fn is_idle(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn take(&mut self, number: u64, text: &[u8], next: Next) {
        let line = Line::of(text);
        if line.label.is_some() || !self.fits(&line) {
            self.flush(next);
        }
        let is_open =
            !self.is_idle() || self.fits(&line) && (!line.rows.is_empty() || line.opens_array);
        if !is_open {
            return next(number, Sifted::Text(text));
        }
        self.lines.push((number, text.into()));
        for cells in line.rows {
            let row = Row { line: number, cells, label: line.label.clone() };
            match &mut self.unfinished {
                Some(unfinished) => unfinished.cells.extend(row.cells),
                None if row.cells.len() == 1 => self.unfinished = Some(row),
                None => self.rows.push(row),
            }
        }
        self.rows.extend(self.unfinished.take_if(|_| line.closes_array));
        let width = self.rows.last().map_or(0, |row| row.cells.len());
        let (count, is_long) = (self.rows.len(), self.lines.len() >= MOST_LINES);
        let is_last_row =
            (self.is_eager || is_long) && count.is_multiple_of(width.max(1)) && count > 0;
        // An empty line may also stand between two bands.
        let is_gap = line.is_empty && (count >= width || width > 16);
        if is_last_row || is_gap || width == 9 || width > 17 || self.lines.len() > MOST_LINES + 64 {
            self.flush(next);
        }
    }

    /// Whether a line can be a part of the run so far.
    fn fits(&self, line: &Line) -> bool {
        let is_in_array =
            self.lines.first().is_some_and(|(_, text)| text.iter().any(|it| b"[{".contains(it)));
        let is_large = self.rows.first().is_some_and(|row| row.cells.len() > 11);
        let fits = |cells: &Vec<Cell>| match cells.len() {
            1 => is_in_array,
            9 => is_large,
            4..=17 => true,
            count => {
                self.rows.is_empty()
                    && count.isqrt().pow(2) == count
                    && grid::is_size(count.isqrt())
                    || is_large && count < 32
            }
        };
        !line.is_text && line.rows.iter().all(fits)
    }

    pub(crate) fn flush(&mut self, next: Next) {
        self.rows.extend(self.unfinished.take());
        match run::read(&self.rows, &mut self.sizes) {
            Some(found) => {
                if let Some((line, label)) =
                    self.rows.first().and_then(|row| Some((row.line, row.label.as_ref()?)))
                {
                    next(line, Sifted::Text(label));
                }
                found.into_iter().for_each(|(line, it)| next(line, it));
            }
            None => self.lines.iter().for_each(|(line, text)| next(*line, Sifted::Text(text))),
        }
        self.lines.clear();
        self.rows.clear();
    }

    /// The puzzles that stand in a word, each as a run of characters.
    pub(crate) fn in_word(&mut self, word: &str) -> Vec<Sifted<'static>> {
        if word.len() < 16 {
            return Vec::new();
        }
        let parts = word.split(|it: char| !it.is_ascii_alphanumeric() && !".-_*?".contains(it));
        // Sixteen characters may be a row, unless they are a whole puzzle in quotes or columns.
        let is_smallest = |part: &str| {
            let found = cells::characters(part.as_bytes()).and_then(|cells| grid::read(&cells));
            word.len() > 16 && found.is_some_and(|it| grid::is_unique(&it.0))
        };
        let long: Vec<&str> =
            parts.filter(|it| it.len() > 17 || it.len() == 16 && is_smallest(it)).collect();
        // If any part is not a puzzle of another size, the whole word is left to the core.
        let read = |part: &&str| self.sizes.on_one_line(&cells::characters(part.as_bytes())?);
        long.iter().map(read).collect::<Option<_>>().unwrap_or_default()
    }
}

/// The size of the last puzzle that was read here.
#[derive(Default)]
struct Sizes(usize);

impl Sizes {
    fn on_one_line(&mut self, cells: &[Cell]) -> Option<Sifted<'static>> {
        // A line of strokes alone is a horizontal rule, unless it is as long as an empty 16×16
        // puzzle.
        (!run::is_strokes(cells) || cells.len() == 256).then_some(())?;
        self.read(cells, Format::Line, cells.len() < 81)
    }

    /// Reads a grid. If the cells could be what is left of a classic puzzle, they are accepted only
    /// if they have one solution, or follow a puzzle of their size.
    fn read(
        &mut self,
        cells: &[Cell],
        format: Format,
        may_be_classic: bool,
    ) -> Option<Sifted<'static>> {
        let (position, symbols) = grid::read(cells)?;
        let size = position.puzzle.rules.size();
        if may_be_classic && size != self.0 && !grid::is_unique(&position) {
            return Some(Sifted::Fault(Cause::UnsureSize(size as u32)));
        }
        self.0 = size;
        Some(Sifted::Puzzle(position, Style { format, symbols }))
    }
}
