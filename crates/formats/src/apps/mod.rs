//! The formats of other programs. Each is a file here, and a line in one of the three tables.

mod arrows;
mod coach;
mod exchange;
mod fpuzzles;
mod gnome;
mod iss;
mod jsudoku;
mod ksudoku;
mod libresudoku;
mod map;
mod own;
mod pzpr;
mod sites;
mod solo;
mod sudokuwiki;
mod sumocue;

use ringdoku_core::Position;
use ringdoku_core::text::Cause;

use crate::draft::{Fault, Reading};

/// The most that a link may unpack to.
const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// Reads a word, unless it is not in this format.
type ReadCode = fn(&str) -> Option<Reading>;

/// Formats that are one word, which may have punctuation around it. Links come percent-decoded.
pub(crate) const CODES: [(&str, ReadCode); 14] = [
    ("ringdoku link", own::link),
    ("sudoku.coach code", coach::code),
    ("Sudoku Exchange link", exchange::link),
    ("f-puzzles link", fpuzzles::link),
    ("ISS link", iss::link),
    ("puzz.link link", pzpr::link),
    ("SudokuWiki link", sudokuwiki::link),
    ("SumoCue code", sumocue::code),
    ("JSudoku code", jsudoku::code),
    ("Solo game ID", solo::game_id),
    ("GNOME Sudoku code", gnome::code),
    ("killer", arrows::code),
    ("jigsaw", map::code),
    ("SudokuPad link", sites::sudokupad),
];

pub(crate) use map::line as puzzle_with_map;
pub use own::to_link;
pub(crate) use sites::is_only_id;

/// A quick test that spares most words the table. Every code has one of these signs, or a map.
pub(crate) fn may_be_code(word: &str) -> bool {
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, word.as_bytes()).is_some();
    has(*b":=#")
        || has(*b"/_<")
        || word.starts_with("fpuz")
        || 2 * (word.len() / 2).isqrt().pow(2) == word.len()
}

/// A format that takes several lines.
pub(crate) struct Document {
    pub(crate) name: &'static str,
    /// Whether a line is the first, and whether one belongs with those before it.
    pub(crate) starts: fn(&str) -> bool,
    pub(crate) continues: fn(&[String], &str) -> bool,
    /// It gets the lines trimmed, and none that is empty.
    pub(crate) read: fn(&[String]) -> Reading,
}

pub(crate) const DOCUMENTS: [Document; 4] = [solo::SAVE, pzpr::FILE, ksudoku::SAVE, iss::TEXT];

/// Reads the positions of a JSON object.
type ReadObject = fn(&[u8]) -> Vec<Reading>;

/// Formats that are a JSON object, each with a key that tells it.
pub(crate) const OBJECTS: [(&str, &str, ReadObject); 3] = [
    ("GNOME Sudoku save", "difficulty_category", |object| vec![gnome::save(object)]),
    ("LibreSudoku backup", "savedGames", libresudoku::backup),
    ("sudoku.coach puzzle", "givenDigits", |object| vec![coach::puzzle(object)]),
];

/// A reading, with its fault as the reader reports it.
pub(crate) fn reported(format: &str, reading: Reading) -> Result<Position, Cause> {
    // Some of the text comes from the file, and may be of any length.
    let short = |text: String| text.chars().take(200).collect();
    reading.map_err(|fault| match fault {
        Fault::Damaged(why) => Cause::Damaged { format: format.into(), why: short(why) },
        Fault::UnknownRule(name) => Cause::UnknownRule(short(name)),
        Fault::Rules(why) => Cause::Rules(why),
        Fault::OnlyId => Cause::OnlyId,
    })
}

/// What follows `marker` in a word, for as long as it is ASCII letters, numerals or one of `others`.
fn after<'a>(word: &'a str, marker: &str, others: &str) -> Option<&'a str> {
    let rest = word.split_once(marker)?.1;
    rest.split(|it: char| !it.is_ascii_alphanumeric() && !others.contains(it)).next()
}

/// The same for the value of a link's parameter.
fn parameter<'a>(link: &'a str, name: &str, others: &str) -> Option<&'a str> {
    ["?", "&", ";"].iter().find_map(|before| after(link, &format!("{before}{name}="), others))
}

/// A word without the quotes that a spreadsheet puts around it.
fn unquoted(word: &str) -> String {
    let inner = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.map_or_else(|| word.into(), |inner| inner.replace("\"\"", "\""))
}
