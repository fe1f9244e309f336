use ringdoku_core::engine::Unanswered;
use ringdoku_core::text::{Error, Format, Style};
use ringdoku_core::{Grid, NotClassic, Position};
use serde::Serialize;

/// Something to ask about a position, with its options.
pub trait Question {
    /// The answer.
    type Record: Serialize;

    /// Answers one position. Most questions are about its puzzle alone.
    ///
    /// # Errors
    ///
    /// If the question cannot keep to all of the puzzle.
    fn answer(&self, position: &Position) -> Result<Self::Record, Objection>;

    /// Answers a classic puzzle that has only clues. Every question accepts those.
    fn answer_plain(&self, clues: Grid) -> Self::Record {
        self.answer(&clues.into()).expect("every question takes classic clues")
    }

    /// Answers each of some plain puzzles in order. Some questions are much faster this way.
    fn answer_each(&self, puzzles: &[Grid], each: impl FnMut(Self::Record)) {
        puzzles.iter().map(|&puzzle| self.answer_plain(puzzle)).for_each(each);
    }

    /// Appends a record as whole lines of text, with any grid in `format`.
    fn write(&self, record: &Self::Record, style: Style, out: &mut Vec<u8>);

    /// Whether an empty line goes between two answers whose grids are in this format.
    fn is_set_apart(&self, _format: Format) -> bool {
        false
    }
}

/// Why a question cannot be asked of a puzzle, in English. It names the part that it cannot keep to.
#[derive(Debug)]
pub struct Objection(pub(super) String);

impl From<NotClassic> for Objection {
    fn from(rules: NotClassic) -> Self {
        Self(Unanswered::from(rules).to_string())
    }
}

/// What stands in the place of an answer.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Refusal {
    /// The reason in English, such as `line 3: 80 cells, expected 81`.
    pub error: String,
    /// The line at fault, from 1.
    pub line: u64,
    /// The kind of fault, such as `cell-count`. Unlike the wording, it never changes.
    pub code: &'static str,
}

impl Refusal {
    /// Makes the refusal for a question that objects to the puzzle on `line`.
    pub fn unsupported(Objection(objection): Objection, line: u64) -> Self {
        Self { error: format!("line {line}: {objection}"), line, code: "unsupported" }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error: error.to_string(), line: error.line, code: error.cause.code() }
    }
}
