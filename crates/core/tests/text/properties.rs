//! What must hold for any grid and any text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ringdoku_core::Grid;
use ringdoku_core::text::{Encoding, Format};

use super::forms::FORMS;
use super::*;

/// Grids from empty to full, with clashes.
fn grids() -> impl Strategy<Value = Grid> {
    (0..=100_u8, prop::collection::vec((0..100_u8, 1..=9_u8), 81)).prop_map(|(share, cells)| {
        let values: Vec<u8> =
            cells.iter().map(|&(roll, d)| if roll < share { d } else { 0 }).collect();
        Grid::from_values(&values).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn every_format_reads_back(grids in prop::collection::vec(grids(), 1..4)) {
        for format in [Format::Line, Format::Rows, Format::Spaced, Format::Pretty] {
            let text: String = grids.iter().map(|grid| format.text(grid)).collect();
            prop_assert_eq!(read(&text), grids.iter().map(Grid::to_string).collect::<Vec<_>>());
        }
    }

    #[test]
    fn no_form_gives_a_different_puzzle(grid in grids(), form in prop::sample::select(FORMS)) {
        let text = form.write(&grid.to_string());
        for item in items(&text) {
            if let Item::Puzzle(puzzle) = item {
                prop_assert_eq!(puzzle.grid, grid, "{}", text);
            }
        }
    }

    #[test]
    fn items_do_not_depend_on_where_pieces_end(
        form in prop::sample::select(FORMS),
        noise in "[0-9.,|\\[\\] \r\n解a-]{0,120}",
        size in 1..200_usize,
    ) {
        let text = format!("{A}\r\n{B}\n{noise}{}{A}\r{B}\r\n{noise}", form.write(A));
        let mut found = Vec::new();
        let mut reader = Reader::new();
        for piece in text.as_bytes().chunks(size) {
            reader.feed(piece, |item| found.push(item));
        }
        reader.finish(|item| found.push(item));
        prop_assert_eq!(found, items(&text));
    }
}

#[test]
fn encodings_are_told_apart() {
    let cases: [(&[u8], Encoding); 8] = [
        (b"\xff\xfe4\0", Encoding::Utf16Le),
        (b"4\0 \0.\0", Encoding::Utf16Le),
        (b"\x004\0 \0.", Encoding::Utf16Be),
        ("输入 #1".as_bytes(), Encoding::Utf8),
        (&"4 输入".as_bytes()[..6], Encoding::Utf8),
        (b"\xa3\xb4\xa1\xa1\xa3\xb0\r\n", Encoding::Gbk),
        (b"4\xa00\xa00\xa0\xa08", Encoding::Windows1252),
        (b"R\xe4tsel 1", Encoding::Windows1252),
    ];
    for (bytes, encoding) in cases {
        assert_eq!(Encoding::guess(bytes, true), Some(encoding), "{}", bytes.escape_ascii());
    }
    assert_eq!(Encoding::guess(&[0; 64], true), None);
}
