//! Reading for the page, and answers for its list of many puzzles.
//!
//! A list can hold a million puzzles, so they cross as one string of *places*. A place is 82
//! characters: a grid, then `L` for a puzzle on one line, `R` for one in rows, or `E` for a fault.

use ringdoku_core::target::{Goal, best};
use ringdoku_core::text::{Encoding, Error, Format, Item, NoticeKind, Reader, push_number};
use ringdoku_core::{Grid, Verdict, solve_each};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{line, now, typed};

const PLACE: usize = 82;

/// The name of the encoding of these bytes, or nothing if they are plain ASCII.
#[wasm_bindgen]
pub fn batch_encoding(bytes: &[u8], is_start: bool) -> Option<String> {
    Encoding::guess(bytes, is_start).map(|encoding| encoding.label().into())
}

#[derive(Serialize, Tsify)]
pub struct BatchFault {
    line: f64,
    #[tsify(
        type = r#""no-puzzle" | "many-puzzles" | "cell-count" | "row-count" | "row-length" | "symbol" | "value" | "mixed-blanks" | "size" | "link" | "line-too-long" | "no-line-break""#
    )]
    cause: &'static str,
    /// The cause's fields in order, with a character as its code point.
    first: u32,
    second: u32,
    /// What the command prints in its place.
    printed: String,
}

/// What one piece of text held.
#[derive(Default, Serialize, Tsify)]
pub struct BatchPiece {
    places: String,
    /// One for each place that is marked `E`.
    faults: Vec<BatchFault>,
    /// How many grids were skipped as answers, and the first of them.
    skipped: u32,
    answer: Option<String>,
    /// How many puzzles had pencil marks.
    marked: u32,
    /// Whether the reader wants no more text.
    ended: bool,
}

impl BatchPiece {
    fn add(&mut self, item: Item, places: &mut Vec<u8>) {
        let (grid, mark) = match item {
            Item::Puzzle(puzzle) if puzzle.format == Format::Line => (puzzle.grid, b'L'),
            Item::Puzzle(puzzle) => (puzzle.grid, b'R'),
            Item::Error(error) => {
                self.faults.push(fault(&error));
                (Grid::EMPTY, b'E')
            }
            Item::Notice(notice) if notice.kind == NoticeKind::PencilMarks => {
                return self.marked += 1;
            }
            Item::Notice(notice) => {
                if self.answer.is_none() {
                    self.answer = notice.grid.as_ref().map(line);
                }
                return self.skipped += 1;
            }
        };
        places.extend_from_slice(&grid.to_line());
        places.push(mark);
    }
}

fn fault(error: &Error) -> BatchFault {
    let (cause, [first, second]) = error.cause.parts();
    let mut printed = Vec::new();
    error.write_in_place(&mut printed);
    BatchFault { line: error.line as f64, cause, first, second, printed: text(printed) }
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_default()
}

/// Reads one text, a piece at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct BatchReader(Reader);

#[wasm_bindgen]
impl BatchReader {
    /// A reader at the start of a text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece of UTF-8 text, and ends the text if it `is_last`.
    pub fn read(&mut self, bytes: &[u8], is_last: bool) -> Ts<BatchPiece> {
        let (mut piece, mut places) = (BatchPiece::default(), Vec::new());
        let add: &mut dyn FnMut(Item) = &mut |item| piece.add(item, &mut places);
        self.0.feed(bytes, &mut *add);
        let ended = is_last || self.0.has_given_up();
        if ended {
            core::mem::take(&mut self.0).finish(add);
        }
        typed(&BatchPiece { places: text(places), ended, ..piece })
    }
}

/// Answers the first places for about `milliseconds`, and returns what the command would print,
/// with the line `E` for a fault. Each place answered gets its result in `results`: 1, 2 or 3 for
/// no solution, one or many, 4 for a fault, or else its highest score.
#[wasm_bindgen]
pub fn batch_answers(
    places: &str,
    is_target: bool,
    milliseconds: f64,
    results: &mut [u16],
) -> String {
    let deadline = now() + milliseconds;
    // The solver is fastest on many puzzles at once, while one score can take milliseconds.
    let step = if is_target { 1 } else { 256 };
    let mut out = Vec::new();
    for (places, results) in places.as_bytes().chunks(step * PLACE).zip(results.chunks_mut(step)) {
        let grid = |place: &[u8]| place.get(..81).and_then(Grid::from_line).unwrap_or(Grid::EMPTY);
        let grids: Vec<Grid> = places.chunks(PLACE).map(grid).collect();
        let mut slots = places.chunks(PLACE).map(<[u8]>::last).zip(results);
        let mut give = |result: &dyn Fn(Format, &mut Vec<u8>) -> u16| match slots.next() {
            Some((Some(b'L'), slot)) => *slot = result(Format::Line, &mut out),
            Some((Some(b'R'), slot)) => *slot = result(Format::Rows, &mut out),
            Some((_, slot)) => {
                out.extend_from_slice(b"E\n");
                *slot = 4;
            }
            None => {}
        };
        if is_target {
            give(&|_, out| write_score(&grids[0], out));
        } else {
            solve_each(&grids, |answer| {
                give(&|format, out| {
                    format.write_solution(answer.solution.as_ref(), out);
                    match answer.verdict {
                        Verdict::None => 1,
                        Verdict::Unique => 2,
                        Verdict::Multiple => 3,
                    }
                });
            });
        }
        if now() > deadline {
            break;
        }
    }
    text(out)
}

fn write_score(puzzle: &Grid, out: &mut Vec<u8>) -> u16 {
    let Some(best) = best(puzzle, Goal::Max) else {
        out.extend_from_slice(b"-1\n");
        return 1;
    };
    push_number(best.score.into(), out);
    out.push(b'\n');
    best.score as u16
}
