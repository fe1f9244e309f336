//! What the reader finds, as plain data.

use alloc::boxed::Box;
use alloc::string::String;

use super::file_kind::FileKind;
use super::format::Style;
use crate::{Grid, Position};

/// One thing that the reader found. Items come in the order of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A puzzle.
    Puzzle(Located),
    /// Something that is nearly a puzzle. It takes a puzzle's place in the order.
    Error(Error),
    /// A remark for the user. It takes no place in the order.
    Notice(Notice),
}

/// A puzzle, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located {
    /// The clues, which may clash. It is empty if the puzzle has another size.
    pub grid: Grid,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// How to answer it: in its own symbols, and as a `Line` if it stood on one.
    pub style: Style,
    /// The whole position, if there is more to it than the clues.
    pub whole: Option<Box<Position>>,
}

impl Located {
    /// The clues, with all else that the text gave.
    pub fn position(self) -> Position {
        self.whole.map_or_else(|| self.grid.into(), |whole| *whole)
    }
}

/// Why some text is not a puzzle. `Display` words it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The line at fault, from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with some text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", content = "detail", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Cause {
    /// The text holds no puzzle.
    NoPuzzle,
    /// A second puzzle starts here, and only one was asked for.
    ManyPuzzles,
    /// A line has this many cells instead of 81.
    CellCount(u32),
    /// A grid has this many rows instead of 9.
    RowCount(u32),
    /// A row does not have 9 cells.
    RowLength {
        /// The row, from 1.
        row: u32,
        /// How many cells it has.
        cells: u32,
    },
    /// A cell holds this character, which is neither a digit nor a blank.
    Symbol(char),
    /// A cell holds this number, which is above 9.
    Value(u32),
    /// One puzzle uses both of these for a blank. A space also stands for an empty field.
    MixedBlanks(char, char),
    /// A grid has about this many cells a side, but is no puzzle of that size.
    Size(u32),
    /// A link carries something, but not 81 cells.
    Link,
    /// A link names a puzzle that only its site has.
    OnlyId,
    /// A line between one-line puzzles has neither a puzzle nor words.
    StrayLine,
    /// A full grid under a puzzle is a map of its regions. These are its cells.
    LoneMap(String),
    /// These cells may be a puzzle of this size, or what is left of a classic one.
    UnsureSize(u32),
    /// A line is longer than 1 MB.
    LineTooLong,
    /// A line is so long that the reader gave up, and left the rest of the text unread.
    NoLineBreak,
    /// The bytes are not text, so the reader gave up.
    NotText(FileKind),
    /// A mark such as `NA` or `#REF!` stands in place of a puzzle, or of a cell among other blanks.
    MissingValue,
    /// 81 digits stand in threes and clash all over, as a list of rows, columns and digits does.
    NotAGrid,
    /// The puzzle comes with rules, in a form that this reader does not take.
    UnreadRules,
    /// A puzzle with rules makes no sense, for this reason in English.
    Rules(String),
    /// The puzzle has a rule that Ringdoku lacks, by the name that its format has for it.
    UnknownRule(String),
    /// The text is in a known format, but breaks it.
    Damaged {
        /// The format, such as `f-puzzles link`.
        format: String,
        /// The reason in English.
        why: String,
    },
}

impl Cause {
    /// A name for programs, which unlike the wording never changes.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoPuzzle => "no-puzzle",
            Self::ManyPuzzles => "many-puzzles",
            Self::CellCount(..) => "cell-count",
            Self::RowCount(..) => "row-count",
            Self::RowLength { .. } => "row-length",
            Self::Symbol(..) => "symbol",
            Self::Value(..) => "value",
            Self::MixedBlanks(..) => "mixed-blanks",
            Self::Size(..) => "size",
            Self::Link | Self::OnlyId => "link",
            Self::StrayLine => "stray-line",
            Self::UnsureSize(_) => "unsure-size",
            Self::LineTooLong => "line-too-long",
            Self::NoLineBreak => "no-line-break",
            Self::NotText(_) => "not-text",
            Self::MissingValue => "missing-value",
            Self::UnreadRules => "unread-rules",
            Self::Rules(_) | Self::LoneMap(_) => "rules",
            Self::UnknownRule(_) => "unknown-rule",
            Self::Damaged { .. } => "damaged",
            Self::NotAGrid => "not-a-grid",
        }
    }
}

/// Something that the reader did and the user should know. `Display` words it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The line on which the grid or the text starts, from 1.
    pub line: u64,
    /// What the reader did.
    pub kind: NoticeKind,
    /// The grid in question, if it was readable.
    pub grid: Option<Grid>,
}

/// What a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// A grid was skipped, because it is an answer or a saved state.
    Skipped,
    /// The next puzzle is a grid of pencil marks, whose single digits were taken as the clues.
    PencilMarks,
    /// The next puzzle has several solutions by its clues alone, so its candidates are part of it.
    Candidates,
    /// A line of text between one-line puzzles was taken for a heading.
    Heading,
}
