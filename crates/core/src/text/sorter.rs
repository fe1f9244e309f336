//! The last stage of reading: telling puzzles from the answers and saved states beside them.

use super::cells::Marked;
use super::label::Label;
use super::{Cause, Error, Format, Item, Notice, NoticeKind, Puzzle};
use crate::Grid;

/// A grid in the text, or a failed attempt at one.
pub(super) struct Found {
    pub(super) line: u64,
    pub(super) format: Format,
    pub(super) grid: Result<Marked, Error>,
}

impl Found {
    pub(super) fn on_line(line: u64, grid: Result<Marked, Cause>) -> Self {
        Self { line, format: Format::Line, grid: grid.map_err(|cause| Error { line, cause }) }
    }
}

/// Which grids the labels so far have marked as answers. Each ends at the next puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Answers {
    #[default]
    None,
    /// A full grid that completes the last puzzle.
    Completion,
    /// Every full grid.
    Full,
    /// The next grid whatever it holds, and then every full grid.
    Next,
}

pub(super) type Each<'a> = &'a mut dyn FnMut(Item);

#[derive(Default)]
pub(super) struct Sorter {
    answers: Answers,
    /// The line of the last puzzle or error, or 0.
    last_line: u64,
    /// The last puzzle, unless an error followed it.
    last: Option<Grid>,
    /// The cells in the errors of a wrong count that end that line so far.
    stray_cells: u32,
    /// Whether the last puzzle was a grid of clues with no title after it.
    may_be_marked_up: bool,
    /// A completion of the last puzzle, kept back in case a caption below calls it the solution.
    held: Option<Puzzle>,
}

impl Sorter {
    /// Whether any grid that comes now is a puzzle, and may be passed on without more ado.
    pub(super) fn is_idle(&self) -> bool {
        self.answers == Answers::None && self.held.is_none()
    }

    pub(super) const fn last_line(&self) -> u64 {
        self.last_line
    }

    /// Notes a puzzle or an error that was passed on.
    pub(super) const fn note(&mut self, line: u64, puzzle: Option<Grid>) {
        (self.last_line, self.last, self.may_be_marked_up) = (line, puzzle, false);
        self.stray_cells = 0;
    }

    pub(super) fn label(&mut self, label: Label) {
        self.may_be_marked_up = false;
        self.answers = match (label, self.answers) {
            (Label::Answer, _) => Answers::Next,
            (Label::Input, _) | (Label::Score | Label::Other, Answers::None) => Answers::None,
            (Label::Score, _) | (Label::Mention, Answers::None) => Answers::Completion,
            (_, Answers::Next) => Answers::Full,
            (_, answers) => answers,
        };
    }

    #[inline(never)]
    pub(super) fn take(&mut self, found: Found, each: Each) {
        self.release(false, each);
        let Found { line, format, grid } = found;
        let (grid, has_marks) = match grid {
            Ok(marked) => marked,
            Err(_) if self.answers == Answers::Next => return self.skip(&found, each),
            Err(error) => return self.refuse(error, each),
        };
        let is_full = !grid.0.contains(&0);
        let extends_last = self.last.is_some_and(|last| {
            last.0.iter().zip(&grid.0).all(|(&clue, &value)| clue == 0 || clue == value)
        });
        let is_beside_last = line == self.last_line && (extends_last || self.last.is_none());
        let is_answer = match self.answers {
            Answers::Next => true,
            Answers::Full => is_full,
            Answers::Completion => is_full && extends_last,
            Answers::None => false,
        };
        if is_answer
            || is_full && is_beside_last
            || has_marks && extends_last && self.may_be_marked_up
        {
            return self.skip(&found, each);
        }
        if has_marks {
            each(Item::Notice(Notice { line, kind: NoticeKind::PencilMarks, grid: Some(grid) }));
        }
        let puzzle = Puzzle { grid, line, format };
        if is_full && extends_last && format == Format::Rows {
            self.held = Some(puzzle);
        } else {
            each(Item::Puzzle(puzzle));
        }
        self.answers = Answers::None;
        self.note(line, Some(grid));
        self.may_be_marked_up = !has_marks && format == Format::Rows;
    }

    /// Passes on the notice for a grid that is known to be an answer.
    pub(super) fn skip(&mut self, found: &Found, each: Each) {
        self.release(false, each);
        let grid = found.grid.ok().map(|(grid, _)| grid);
        each(Item::Notice(Notice { line: found.line, kind: NoticeKind::Skipped, grid }));
        self.label(Label::Other);
    }

    pub(super) fn refuse(&mut self, error: Error, each: Each) {
        self.release(false, each);
        let before = if error.line == self.last_line { self.stray_cells } else { 0 };
        self.note(error.line, None);
        self.stray_cells = match error.cause {
            Cause::CellCount(cells) => before.saturating_add(cells),
            _ => 0,
        };
        // A separator typed into a puzzle makes two short ones, but only one error.
        if before == 0 || !(1..90).contains(&self.stray_cells) {
            each(Item::Error(error));
        }
    }

    /// Passes on the grid that was kept back, if any.
    #[inline(never)]
    pub(super) fn release(&mut self, is_solution: bool, each: Each) {
        match self.held.take() {
            Some(Puzzle { grid, line, .. }) if is_solution => {
                each(Item::Notice(Notice { line, kind: NoticeKind::Skipped, grid: Some(grid) }));
            }
            Some(puzzle) => each(Item::Puzzle(puzzle)),
            None => {}
        }
    }
}
