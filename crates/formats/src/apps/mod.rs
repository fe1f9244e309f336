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

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use ringdoku_core::Position;
use ringdoku_core::text::Cause;

use crate::draft::{Fault, Reading};

/// The most that a link may unpack to.
const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// Reads a word, unless it is not in this format.
type ReadCode = fn(&str) -> Option<Reading>;

/// Formats that are one word, which may have punctuation around it. Links come percent-decoded.
///
/// Every word in a format has one of the signs beside its name, if it lists any. Looking for those
/// is quicker than trying to read the word.
const CODES: [(&str, &[u8], ReadCode); 14] = [
    ("ringdoku link", b"=", own::link),
    ("sudoku.coach code", b"_", coach::code),
    ("Sudoku Exchange link", b"=", exchange::link),
    ("f-puzzles link", b"N", fpuzzles::link),
    ("ISS link", b"=", iss::link),
    ("puzz.link link", b"?", pzpr::link),
    ("SudokuWiki link", b"=", sudokuwiki::link),
    ("SumoCue code", b"=", sumocue::code),
    ("JSudoku code", b":", jsudoku::code),
    ("Solo game ID", b":#", solo::game_id),
    ("GNOME Sudoku code", b"#", gnome::code),
    ("killer", b"<^", arrows::code),
    ("jigsaw", b"", map::code),
    ("SudokuPad link", b"/=", sites::sudokupad),
];

pub(crate) use map::line as puzzle_with_map;
pub use own::to_link;
pub(crate) use sites::is_only_id;

/// Reads a word, unless it is in none of the formats of [`CODES`].
pub(crate) fn code(word: &str) -> Option<Result<Position, Cause>> {
    let is_link = word.contains('%') && (word.contains("://") || word.starts_with("www."));
    let word = if is_link { percent_decode_str(word).decode_utf8_lossy() } else { Cow::from(word) };
    let mut has = [false; 256];
    word.bytes().for_each(|byte| has[usize::from(byte)] = true);
    let has = |&sign: &u8| has[usize::from(sign)];
    let mut likely = CODES.iter().filter(|(_, signs, _)| signs.is_empty() || signs.iter().any(has));
    likely.find_map(|(name, _, read)| Some(reported(name, read(&word)?)))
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

pub(crate) const DOCUMENTS: [Document; 5] =
    [solo::SAVE, pzpr::FILE, ksudoku::SAVE, iss::TEXT, map::LETTERS];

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
        Fault::Map(map) => Cause::LoneMap(map),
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
