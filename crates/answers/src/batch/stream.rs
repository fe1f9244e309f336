use std::mem;

use ringdoku_core::text::{Format, Item};
use ringdoku_formats::Reader;

use super::printer::Printer;
use super::run::{Batch, Entry, Message};
use crate::questions::Question;

/// Answers a text that comes in pieces, on one thread and in little memory.
pub struct Stream {
    reader: Reader,
    batch: Batch,
    printer: Printer,
    /// The answers so far, as text. The caller empties it.
    pub text: Vec<u8>,
}

impl Stream {
    /// Makes a stream for a new text. Without a `format`, each answer has the format of its puzzle.
    pub fn new(format: Option<Format>) -> Self {
        let printer = Printer { format, is_continued: false };
        Self { reader: Reader::new(), batch: Batch::default(), printer, text: Vec::new() }
    }

    /// Reads the next piece of UTF-8 text, which may end anywhere, and answers the puzzles that it
    /// completes. `each` sees them too.
    pub fn feed<Q: Question>(
        &mut self,
        question: &Q,
        bytes: &[u8],
        is_last: bool,
        mut each: impl FnMut(Entry<Q::Record>),
    ) {
        self.read(bytes, is_last);
        self.batch.answer(question, |entry| {
            self.printer.print(question, &entry, &mut self.text);
            each(entry);
        });
    }

    fn read(&mut self, bytes: &[u8], is_last: bool) {
        self.batch.clear();
        let mut add = |item| match item {
            Item::Puzzle(puzzle) => self.batch.push(puzzle),
            Item::Error(error) => self.batch.push_message(Message::Refusal(error.into())),
            Item::Notice(_) => {}
        };
        self.reader.feed(bytes, &mut add);
        if is_last {
            mem::take(&mut self.reader).finish(add);
        }
    }
}
