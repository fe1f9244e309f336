//! A jigsaw as its cells, and a map with a character for each cell's region.

use super::Document;
use crate::draft::{Draft, Fault, Reading};

/// A map of nine regions in the letters A to I, on lines of its own. The core would pass it over as
/// a title. It is reported as the core reports one in digits, and so joins the puzzle above it.
pub(super) const LETTERS: Document = Document {
    name: "map of regions",
    // No word has so many doubled letters.
    starts: |line| {
        digits_of(line)
            .is_some_and(|map| map.as_bytes().chunk_by(u8::eq).count() * 3 <= map.len() * 2)
    },
    continues: |lines, line| lines.len() < 9 && lines[0].len() < 81 && digits_of(line).is_some(),
    read: |lines| {
        let map: String = lines.iter().filter_map(|line| digits_of(line)).collect();
        Err(if map.len() == 81 { Fault::Map(map) } else { "it does not have 81 cells".into() })
    },
};

/// One row of such a map, or all of it, with 1 to 9 for its letters.
fn digits_of(line: &str) -> Option<String> {
    let digit =
        |letter: u8| matches!(letter, b'A'..=b'I').then(|| char::from(letter - b'A' + b'1'));
    let digits = line.bytes().filter(|&byte| byte != b' ').map(digit).collect::<Option<String>>();
    digits.filter(|digits| matches!(digits.len(), 9 | 81))
}

/// Reads a word that is the cells and then the map, with nothing between them.
pub(super) fn code(word: &str) -> Option<Reading> {
    let (cells, map) =
        word.split_at_checked(word.len() / 2).filter(|it| it.0.len() == it.1.len())?;
    pair(cells, map)
}

/// Reads the cells and the map from neighbouring words or columns, in either order.
pub(crate) fn line(line: &str) -> Option<Reading> {
    (line.len() > 32).then_some(())?;
    let words = line
        .as_bytes()
        .split(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'"' | b'\''));
    let words: Vec<&str> = words
        .filter(|word| word.len() >= 16)
        .filter_map(|word| str::from_utf8(word).ok())
        .take(4)
        .collect();
    words.windows(2).find_map(|two| pair(two[0], two[1]).or_else(|| pair(two[1], two[0])))
}

fn pair(cells: &str, map: &str) -> Option<Reading> {
    let (size, labels) = (cells.len().isqrt(), map.as_bytes());
    // A map that has lost or gained some characters is still a map, and so an error.
    let fits = (16..cells.len() + size).contains(&map.len());
    ((4..=25).contains(&size) && size * size == cells.len() && fits).then_some(())?;
    // In a map, neighbouring cells often have the same label. In a solution they never do. In a
    // puzzle only the blanks do, and there are more blanks than a region has cells.
    let equal = |step: usize| {
        labels.iter().zip(labels.get(step..).unwrap_or_default()).filter(|(a, b)| a == b).count()
    };
    let is_label = |&label: &u8| {
        label.is_ascii_alphanumeric() && memchr::memchr_iter(label, labels).count() <= size + 2
    };
    let is_map = 3 * (equal(1) + equal(size)) > 2 * labels.len() && labels.iter().all(is_label);
    is_map.then(|| read(cells, labels, size))
}

fn read(cells: &str, map: &[u8], size: usize) -> Reading {
    let mut draft = Draft::new(size)?;
    draft.clues = draft.grid_of_text(cells)?;
    draft.set_regions(map.iter().map(|&label| label.into()))?;
    draft.finish()
}
