//! A position as a text gives it, and what its pencil marks mean.

use alloc::boxed::Box;

use crate::{DigitSet, Digits, Grid, Marks, Position, Puzzle, Verdict, solve};

/// A grid as it is written, before its marks are given a meaning.
#[derive(Clone)]
pub(super) struct Written {
    pub(super) clues: Grid,
    pub(super) entries: Grid,
    pub(super) marks: [DigitSet; 81],
    pub(super) kind: MarkKind,
}

/// What a format says about its marks.
#[derive(Clone)]
pub(super) enum MarkKind {
    /// The format does not say. Marks in every blank cell are the candidates that are left, and
    /// otherwise they are notes.
    Unstated,
    /// They are the candidates that are left, so a blank cell without any has none.
    Candidates,
    /// The whole position is known already.
    Exact(Box<Position>),
}

impl Written {
    pub(super) fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// The clues, of any size.
    pub(super) fn digits(&self) -> Digits {
        match &self.kind {
            MarkKind::Exact(position) => position.puzzle.clues.clone(),
            _ => self.clues.into(),
        }
    }

    /// The position, unless there are only clues.
    pub(super) fn position(&self) -> Option<Position> {
        let is_complete = match &self.kind {
            MarkKind::Exact(position) => {
                return Some(*position.clone()).filter(|it| !it.is_plain());
            }
            _ if self.entries == Grid::EMPTY && !self.has_marks() => return None,
            kind => matches!(kind, MarkKind::Candidates),
        };
        let played = Position { entries: self.entries.into(), ..self.clues.into() };
        let marks = self.marks.iter().map(|marks| marks.bits()).collect();
        Some(with_marks(played, marks, is_complete, has_open_clues)).filter(|it| !it.is_plain())
    }
}

impl From<Grid> for Written {
    fn from(clues: Grid) -> Self {
        let marks = [DigitSet::EMPTY; 81];
        Self { clues, entries: Grid::EMPTY, marks, kind: MarkKind::Unstated }
    }
}

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        let clues = position.puzzle.clues.grid().unwrap_or(Grid::EMPTY);
        Self { kind: MarkKind::Exact(Box::new(position.tidied())), ..clues.into() }
    }
}

/// Whether classic clues have several solutions. Unlike the engine, this links only the classic solver.
pub(super) fn has_open_clues(puzzle: &Puzzle) -> bool {
    puzzle.clues.grid().is_some_and(|clues| solve(&clues).verdict == Verdict::Multiple)
}

/// Adds marks to a position that has none. This is where their meaning is decided.
///
/// Marks that leave a blank cell unmarked are notes, unless the format says that they are complete.
/// Complete marks rule out the candidates that they lack. But where nothing has been entered, and
/// the clues alone have several solutions, they are the puzzle.
pub(super) fn with_marks(
    mut position: Position,
    marks: Marks,
    is_complete: bool,
    is_open: fn(&Puzzle) -> bool,
) -> Position {
    let cells = 0..marks.len();
    let is_blank = |position: &Position, cell| position.digit(cell) == 0;
    position.notes =
        cells.clone().map(|cell| if is_blank(&position, cell) { marks[cell] } else { 0 }).collect();
    if is_complete || cells.clone().all(|cell| marks[cell] != 0 || !is_blank(&position, cell)) {
        if position.puzzle.candidates.is_all()
            && position.entries.is_blank()
            && is_open(&position.puzzle)
        {
            position.puzzle.candidates = position.notes.clone();
            position.notes.fill(0);
        } else {
            position.ruled_out = cells.map(|cell| position.allowed(cell) & !marks[cell]).collect();
        }
    }
    position.tidied()
}
