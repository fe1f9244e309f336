//! A photo or a screenshot, as a batch of one puzzle.

use std::io::{self, Read};

use ringdoku_answers::batch::{Batch, Message};
use ringdoku_answers::questions::Refusal;
use ringdoku_core::rules::Description;
use ringdoku_core::text::{Fields, Format, Located};
use ringdoku_core::{Digits, Grid};
use ringdoku_picture::{Doubts, Error, Reading, Warning, decode, read};
use serde::Serialize;

use crate::additions::Additions;

/// The largest file that is read. An uncompressed picture with the most pixels allowed is smaller.
const MOST_BYTES: u64 = 500_000_000;

/// What was read, in the JSON that the command reads too.
#[derive(Serialize)]
pub(crate) struct Transcript {
    puzzle: Digits,
    rules: Description,
    #[serde(flatten)]
    work: Fields,
    #[serde(flatten)]
    pub(crate) doubts: Doubts,
}

/// Adds the picture's puzzle, or the reason why it has none, and gives whatever was read.
pub(crate) fn add(
    file: impl Read,
    additions: &Additions,
    batch: &mut Batch,
) -> io::Result<Option<Box<Transcript>>> {
    let mut bytes = Vec::new();
    let picture = if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        Err(Error::BadFile(format!("the file is over {} MB", MOST_BYTES / 1_000_000)))
    } else {
        decode(&bytes)
    };
    let refusal = |error: String, code| Message::Refusal(Refusal { error, line: 1, code });
    let reading = match picture.and_then(|picture| read(&picture)) {
        Ok(reading) => reading,
        Err(error) => {
            batch.push_message(refusal(error.to_string(), code(&error)));
            return Ok(None);
        }
    };
    match reading.position() {
        Ok(position) => {
            let grid = position.puzzle.clues.grid().unwrap_or(Grid::EMPTY);
            let whole = (!position.is_plain()).then(|| position.into());
            additions.push(Located { grid, line: 1, style: Format::Line.into(), whole }, batch);
        }
        Err(warning) => {
            let code = if warning == Warning::OtherRules { "other-rules" } else { "broken-rules" };
            batch.push_message(refusal(warning.to_string(), code));
        }
    }
    let work = reading.work();
    let Reading { clues, rules, doubts, .. } = reading;
    Ok(Some(Box::new(Transcript { puzzle: clues, rules, work, doubts })))
}

const fn code(error: &Error) -> &'static str {
    match error {
        Error::NoGrid => "no-grid",
        Error::NotAPuzzle => "not-a-puzzle",
        Error::TooManyPixels { .. } => "too-many-pixels",
        _ => "bad-file",
    }
}

impl Transcript {
    /// What to say beside an answer, a line for each kind of doubt.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let (Doubts { doubtful, doubtful_rules, warnings }, size) = (&self.doubts, self.rules.size);
        let lists = [("cells", doubtful), ("cages, sums or regions", doubtful_rules)];
        let lists =
            lists.into_iter().filter(|(_, cells)| !cells.is_empty()).map(move |(what, cells)| {
                let names =
                    cells.iter().map(|cell| format!("r{}c{}", cell / size + 1, cell % size + 1));
                format!("doubtful {what} in the picture: {}", names.collect::<Vec<_>>().join(", "))
            });
        lists.chain(warnings.iter().map(Warning::to_string))
    }
}
