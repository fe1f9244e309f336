//! Reading and writing puzzles as text.
//!
//! [`read_one`] reads a text that should hold one puzzle. A [`Reader`] takes a text of any size in
//! pieces. [`Format`] writes grids, and [`SolveAll`] goes from text to text.
//!
//! ```
//! use ringdoku_core::text::{self, Format};
//!
//! let pasted = "Puzzle 1\n4.....8.5\n.3.......\n...7.....\n.2.....6.\n....8.4..\n\
//!               ....1....\n...6.3.7.\n5..2.....\n1.4......\n";
//! let grid = text::read_one(pasted)?.grid;
//! assert!(Format::Spaced.text(&grid).starts_with("4 0 0 0 0 0 8 0 5\n"));
//!
//! let error = text::read_one(&pasted.replace("....8.4..", "....8.4.")).unwrap_err();
//! assert_eq!(error.to_string(), "line 6: row 5 has 8 cells, expected 9");
//! # Ok::<(), text::Error>(())
//! ```

// Text passes through these stages:
//
//   reader   bytes to lines, with a fast path for plain lines of 81 cells
//   clean    one ASCII spelling for each digit, blank and separator
//   parser   lines to pieces, cut at the brackets of arrays
//   shape    a piece is a rule, a title (label), a row or a whole puzzle (alphabet, word, cells)
//   stack    rows to grids (row)
//   sorter   grids to puzzles, leaving out answers and saved states

mod alphabet;
mod cells;
mod clean;
mod encoding;
mod english;
mod format;
mod item;
mod label;
mod parser;
mod reader;
mod row;
mod shape;
mod solve_all;
mod sorter;
mod stack;
mod whole;
mod word;

pub use encoding::Encoding;
pub use format::{Format, push_number};
pub use item::{Cause, Error, Item, Notice, NoticeKind, Puzzle};
pub use reader::{MAX_LINE_BYTES, Reader};
pub use solve_all::SolveAll;
pub use whole::{Single, read_one};
