//! A run of puzzles from one file, which one thread answers.

use std::ops::Range;
use std::sync::Arc;

use ringdoku_core::Grid;
use ringdoku_core::text::{Error, Format, Puzzle};

#[derive(Default)]
pub(crate) struct Batch {
    /// Apart from their places, because the solver takes them as one slice.
    pub(crate) grids: Vec<Grid>,
    pub(crate) places: Vec<Place>,
    /// Each with the number of puzzles that come before it.
    pub(crate) asides: Vec<(usize, Aside)>,
    /// The file's name, if there is more than one file to tell apart.
    pub(crate) file: Option<Arc<str>>,
    /// Whether an answer or an error was printed before this batch.
    pub(crate) is_continued: bool,
    /// How many bytes of all the input lie before the batch's end, roughly.
    pub(crate) position: u64,
}

/// Where and how a puzzle was written.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) format: Format,
}

/// What stands between the puzzles.
#[derive(Clone)]
pub(crate) enum Aside {
    Unreadable(Error),
    Note(String),
    /// A file that could not be opened or read.
    Failure(String),
}

impl Batch {
    #[inline]
    pub(crate) fn push(&mut self, puzzle: Puzzle) {
        self.grids.push(puzzle.grid);
        self.places.push(Place { line: puzzle.line, format: puzzle.format });
    }

    pub(crate) fn push_aside(&mut self, aside: Aside) {
        self.asides.push((self.grids.len(), aside));
    }

    pub(crate) fn clear(&mut self) {
        self.grids.clear();
        self.places.clear();
        self.asides.clear();
    }

    /// Becomes a copy of some of another batch's puzzles and asides.
    pub(crate) fn copy_from(&mut self, other: &Self, puzzles: Range<usize>, asides: Range<usize>) {
        self.clear();
        let moved =
            other.asides[asides].iter().map(|(at, aside)| (at - puzzles.start, aside.clone()));
        self.asides.extend(moved);
        self.grids.extend_from_slice(&other.grids[puzzles.clone()]);
        self.places.extend_from_slice(&other.places[puzzles]);
    }
}
