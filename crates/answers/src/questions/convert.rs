//! Which puzzles does a text hold?

use ringdoku_core::rules::Description;
use ringdoku_core::text::{Fields, Format, Item, Style};
use ringdoku_core::{Digits, Grid, Position};
use ringdoku_formats::to_line;
use serde::Serialize;

use super::question::{Objection, Question, Refusal};

/// Gives each puzzle back as it was read.
pub struct Convert;

/// A puzzle as it was read. Its JSON leaves out the clues, which the command adds to every record.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Converted {
    /// There are only clues.
    Plain {
        /// The clues.
        #[serde(skip)]
        clues: Digits,
    },
    /// There are other rules, candidates or a player's work too.
    Whole {
        /// The puzzle, without the player's work.
        #[serde(skip)]
        start: Box<Position>,
        /// The player's work.
        #[serde(flatten)]
        work: Box<Fields>,
    },
}

impl Question for Convert {
    type Record = Converted;

    fn answer(&self, position: &Position) -> Result<Converted, Objection> {
        let work = Box::new(Fields { candidates: None, ..Fields::of(position) });
        Ok(Converted::Whole { start: Box::new(position.puzzle.clone().into()), work })
    }

    fn answer_each(&self, puzzles: &[Grid], each: impl FnMut(Converted)) {
        puzzles.iter().map(|&clues| Converted::Plain { clues: clues.into() }).for_each(each);
    }

    /// If the format cannot hold all of the puzzle, this writes the one-line form that can.
    #[inline]
    fn write(&self, record: &Converted, style: Style, out: &mut Vec<u8>) {
        match record {
            Converted::Plain { clues } => style.write(clues, out),
            Converted::Whole { start, .. } if fits(start, style.format) => {
                style.write(&start.puzzle.clues, out)
            }
            Converted::Whole { start, .. } => out.extend((to_line(start) + "\n").bytes()),
        }
    }

    fn is_set_apart(&self, format: Format) -> bool {
        format.is_set_apart()
    }
}

/// Whether a grid in this format says all that there is to a puzzle. Rows also show their size.
fn fits(start: &Position, format: Format) -> bool {
    let is_told = |rule| rule == "size" && format != Format::Line;
    start.puzzle.candidates.is_all() && start.puzzle.rules.beyond_classic().all(is_told)
}

/// A position as it was read, or what stood in its place.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[expect(clippy::large_enum_variant, reason = "each is serialised as soon as it is made")]
pub enum Parsed {
    /// A position.
    Readable {
        /// The clues.
        puzzle: Digits,
        /// A classic puzzle has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<Description>,
        /// The candidates and the player's work.
        #[serde(flatten)]
        fields: Fields,
    },
    /// Text that looks like a puzzle but cannot be read.
    Unreadable(Refusal),
}

impl From<Position> for Parsed {
    fn from(position: Position) -> Self {
        let rules = &position.puzzle.rules;
        let rules = (!rules.is_classic()).then(|| rules.description().clone());
        Self::Readable { rules, fields: Fields::of(&position), puzzle: position.puzzle.clues }
    }
}

/// The record of something that the reader found, unless it is only a notice.
pub fn parsed(item: Item) -> Option<Parsed> {
    match item {
        Item::Puzzle(puzzle) => Some(puzzle.position().into()),
        Item::Error(error) => Some(Parsed::Unreadable(error.into())),
        Item::Notice(_) => None,
    }
}
