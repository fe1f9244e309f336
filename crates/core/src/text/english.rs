//! The English wording that the command and the npm package share.

use alloc::string::String;
use core::{error, fmt};

use super::file_kind::FileKind;
use super::item::{Cause, Error, Notice, NoticeKind};

/// The cause in English, such as `80 cells, expected 81`.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let s = |count: u32| if count == 1 { "" } else { "s" };
        // A control character from a file must not reach a terminal.
        let shown = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
        let quoted = |text: &str| text.chars().map(shown).collect::<String>();
        match *self {
            Self::NoPuzzle => write!(f, "no puzzle found"),
            Self::ManyPuzzles => write!(f, "a second puzzle starts here, expected only one"),
            Self::CellCount(cells) => write!(f, "{cells} cell{}, expected 81", s(cells)),
            Self::RowCount(rows) => write!(f, "{rows} row{}, expected 9", s(rows)),
            Self::RowLength { row, cells } => {
                write!(f, "row {row} has {cells} cell{}, expected 9", s(cells))
            }
            Self::Symbol('\u{fffd}') => {
                write!(f, "a character here is not UTF-8; save the file as UTF-8")
            }
            Self::Symbol(symbol) => write!(f, "'{}' is not a digit or a blank", shown(symbol)),
            Self::Value(value) => write!(f, "{value} is not a digit from 1 to 9"),
            Self::MixedBlanks(one, other) => {
                let (one, other) = (shown(one), shown(other));
                write!(
                    f,
                    "blanks are written both as '{one}' and as '{other}', expected one symbol"
                )
            }
            Self::Size(side @ 17..) => {
                write!(f, "this looks like a {side}×{side} puzzle, and sizes go up to 16")
            }
            Self::Size(side) => {
                write!(
                    f,
                    "this grid is about {side}×{side}, but is no puzzle of that size or of 9×9"
                )
            }
            Self::UnsureSize(side) => write!(
                f,
                "this may be a part of a 9×9 puzzle, or a {side}×{side} one without a unique \
                 solution; for that, write {{\"puzzle\":\"…\",\"rules\":{{\"size\":{side}}}}}"
            ),
            Self::OnlyId => write!(
                f,
                "this link holds no puzzle, at most its ID; open it, and give a screenshot instead"
            ),
            Self::StrayLine => write!(f, "this line stands between puzzles, but is not one"),
            Self::LoneMap(_) => write!(
                f,
                "this is a map of regions, so the puzzle above is a jigsaw; put both on one line"
            ),
            Self::Link => write!(f, "this link does not carry 81 cells"),
            Self::LineTooLong => write!(f, "the line is longer than 1 MB"),
            Self::NoLineBreak => {
                write!(f, "the line is far longer than 1 MB, so the rest was not read")
            }
            Self::NotText(kind) => kind.fmt(f),
            Self::MissingValue => {
                write!(f, "a value is missing here, and marked as NA, #REF! or the like")
            }
            Self::UnreadRules => {
                write!(f, "this puzzle has rules, which are read only from valid JSON")
            }
            Self::Rules(ref reason) => write!(f, "{}", quoted(reason)),
            Self::UnknownRule(ref name) => {
                write!(f, "this puzzle has a rule that ringdoku lacks: {}", quoted(name))
            }
            Self::Damaged { ref format, ref why } => {
                write!(f, "this {format} cannot be read: {}", quoted(why))
            }
            Self::NotAGrid => {
                write!(f, "this looks like a list of rows, columns and digits, not a grid")
            }
        }
    }
}

/// What the file is, and what to do instead.
impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CONVERT: &str = "save it as PNG or JPEG, or open it in the page";
        let (what, advice) = match self {
            Self::Pdf => ("a PDF", "give a screenshot of the puzzle"),
            Self::OldSpreadsheet => {
                ("an Excel spreadsheet or a Word document", "save it as CSV or text")
            }
            Self::Zip => ("a spreadsheet or another zip file", "save it as CSV, or unpack it"),
            Self::Heic => ("a HEIC picture", "save it as JPEG"),
            Self::Avif => ("an AVIF picture", CONVERT),
            Self::Gif => ("a GIF picture", CONVERT),
            Self::Bmp => ("a BMP picture", CONVERT),
            Self::UnmarkedText => ("UTF-16 with no byte order mark", "save it as UTF-8"),
            Self::Unknown => ("not text", "if it is a compressed file, unpack it first"),
        };
        write!(f, "this is {what}; {advice}")
    }
}

/// The line and the cause, such as `line 3: 80 cells, expected 81`.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl error::Error for Error {}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.kind {
            NoticeKind::Skipped => "skipped a grid that is a solution or a saved state",
            NoticeKind::PencilMarks => "this grid has pencil marks; single digits are the clues",
            NoticeKind::Heading => "passed over a line of text between puzzles",
            NoticeKind::Candidates => {
                "the clues alone have several solutions, so the candidates are the puzzle"
            }
        };
        write!(f, "line {}: {what}", self.line)
    }
}
