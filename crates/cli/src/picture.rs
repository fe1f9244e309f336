//! A photo or a screenshot, as a batch of one puzzle.

use std::io::{self, Read};

use ringdoku_answers::batch::{Batch, Message};
use ringdoku_answers::questions::Refusal;
use ringdoku_core::text::{Format, Located};
use ringdoku_core::{CellSet, Grid};
use ringdoku_picture::{Error, decode, read};

use crate::additions::Additions;

/// The largest file that is read. An uncompressed picture with the most pixels allowed is smaller.
const MOST_BYTES: u64 = 500_000_000;

/// Adds the picture's puzzle and gives its doubtful cells, or adds the reason why it has none.
pub(crate) fn add(
    file: impl Read,
    additions: &Additions,
    batch: &mut Batch,
) -> io::Result<Option<CellSet>> {
    let mut bytes = Vec::new();
    let picture = if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        Err(Error::BadFile(format!("the file is over {} MB", MOST_BYTES / 1_000_000)))
    } else {
        decode(&bytes)
    };
    Ok(match picture.and_then(|picture| read(&picture)) {
        Ok(reading) => {
            let grid = reading.position.puzzle.clues.grid().unwrap_or(Grid::EMPTY);
            let whole = reading.position.is_played().then(|| reading.position.into());
            additions.push(Located { grid, line: 1, style: Format::Line.into(), whole }, batch);
            Some(reading.doubtful)
        }
        Err(error) => {
            batch.push_message(Message::Refusal(Refusal {
                error: error.to_string(),
                line: 1,
                code: code(&error),
            }));
            None
        }
    })
}

const fn code(error: &Error) -> &'static str {
    match error {
        Error::NoGrid => "no-grid",
        Error::NotAPuzzle => "not-a-puzzle",
        Error::TooManyPixels { .. } => "too-many-pixels",
        _ => "bad-file",
    }
}

/// What to say of a reading, if anything is doubtful.
pub(crate) fn warning(doubtful: CellSet) -> Option<String> {
    let cells: Vec<_> = doubtful.iter().map(|cell| cell.to_string()).collect();
    (!cells.is_empty()).then(|| format!("doubtful cells in the picture: {}", cells.join(", ")))
}
