//! Reads and writes puzzles of any size and under any rules.
//!
//! The core reads classic puzzles in the forms that need no parser. The [`Reader`] here takes all
//! else out of the text first: `objects` the JSON that it knows, and `sieve` the lines of other
//! programs' formats and of other sizes. `apps` has the tables of formats. After the core, `maps` joins
//! a jigsaw to the regions below it.

mod apps;
mod draft;
mod json;
mod maps;
mod objects;
mod reader;
mod sieve;
mod sizes;

pub use apps::to_link;
pub use json::{SWITCHES, to_line, with_switches};
pub use reader::{Reader, read_one};
