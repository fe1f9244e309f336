//! The reader must not panic on any bytes, and what it says of them must hang together.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ringdoku_core::text::{Cause, Error, Item};
use ringdoku_formats::{Reader, read_one, to_line};

fn read(bytes: &[u8], piece_size: usize, pauses: bool) -> Vec<Item> {
    let mut items = Vec::new();
    let mut reader = Reader::new();
    for piece in bytes.chunks(piece_size) {
        reader.feed(piece, |item| items.push(item));
        if pauses {
            reader.pause(|item| items.push(item));
        }
    }
    reader.finish(|item| items.push(item));
    items
}

fuzz_target!(|bytes: &[u8]| {
    let items = read(bytes, usize::MAX, false);

    // Small pieces never take the fast path for plain lines, so this also compares the two paths.
    let piece_size = 1 + bytes.len() % 61;
    assert_eq!(read(bytes, piece_size, false), items);
    // A pause changes nothing, unless it parts a jigsaw from the map below it.
    let paused = read(bytes, piece_size, true);
    let is_map = |item: &Item| matches!(item, Item::Error(Error { cause: Cause::LoneMap(_), .. }));
    assert!(paused == items || paused.iter().any(is_map), "{paused:?} is not {items:?}");

    let mut last_line = 0;
    for item in &items {
        let line = match item {
            Item::Puzzle(puzzle) => {
                let position = puzzle.clone().position();
                assert_eq!(read_one([to_line(&position)]), Ok(position));
                puzzle.line
            }
            Item::Error(error) => {
                let message = error.to_string();
                assert!(message.starts_with("line ") && !message.contains(char::is_control));
                error.line
            }
            Item::Notice(_) => continue,
        };
        assert!(line >= last_line.max(1), "out of order: {items:?}");
        last_line = line;
    }
    assert!(last_line > 0, "neither a puzzle nor an error");
});
