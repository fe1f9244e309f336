use std::mem;

use ringdoku_core::text::{Format, Style};

use super::run::{Asked, Entry, Message};
use crate::questions::Question;

/// Writes answers as text: what the command prints, the package returns and the page copies.
#[derive(Clone, Copy, Default)]
pub struct Printer {
    /// The format for every grid. Without one, each answer follows its puzzle.
    pub format: Option<Format>,
    /// Whether something has been written already.
    pub is_continued: bool,
}

impl Printer {
    /// Appends an answer, or the refusal that stands in place of one. Other messages have no text.
    #[inline]
    pub fn print<Q: Question>(
        &mut self,
        question: &Q,
        entry: &Entry<Q::Record>,
        out: &mut Vec<u8>,
    ) {
        let mut separate = |is_large: bool, out: &mut Vec<u8>| {
            // A judge's file has an empty line between 16×16 grids, so grids of other sizes get
            // one.
            let format =
                self.format.unwrap_or(if is_large { Format::Spaced } else { Format::Line });
            if question.is_set_apart(format) && mem::replace(&mut self.is_continued, true) {
                out.push(b'\n');
            }
        };
        match entry {
            Entry::Answer(asked, place, record) => {
                let rules = match asked {
                    Asked::Plain(_) => None,
                    Asked::Position(position) => Some(position.puzzle.rules.description()),
                };
                let is_rows = place.style.format != Format::Line;
                separate(is_rows && rules.is_some_and(|it| it.size != 9), out);
                let format = match self.format.unwrap_or(place.style.format) {
                    // A jigsaw has no boxes to draw, so it is written as plain rows.
                    Format::Pretty if rules.is_some_and(|it| it.regions.is_some()) => Format::Rows,
                    format => format,
                };
                question.write(record, Style { format, ..place.style }, out);
            }
            Entry::Message(Message::Refusal(refusal)) => {
                separate(false, out);
                out.extend(["error: ", &refusal.error, "\n"].into_iter().flat_map(str::bytes));
            }
            Entry::Message(_) => {}
        }
    }
}
