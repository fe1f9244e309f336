//! Takes the lines of other programs' formats, and of other sizes, out of a text.

use ringdoku_core::Position;
use ringdoku_core::text::{self, Cause, ClassicOnly, Format, Next, Sifted};

use crate::apps::{self, DOCUMENTS, Document, reported};
use crate::sizes::{self, Rows};

/// The most text of one document that is read.
pub(crate) const LONGEST_DOCUMENT: usize = 4 << 20;
/// No code is shorter than a game ID of size 4.
const SHORTEST_CODE: usize = 5;

#[derive(Default)]
pub(crate) struct Sieve {
    document: Option<Open>,
    rows: Rows,
}

/// A document that has not ended yet.
struct Open {
    format: &'static Document,
    line: u64,
    lines: Vec<String>,
    bytes: usize,
}

impl Sieve {
    pub(crate) fn interactive() -> Self {
        Self { document: None, rows: Rows::eager() }
    }

    /// Reads the words of a line that are puzzles, and passes on the text around them. It returns
    /// false, and does nothing, if there are none. A classic line is searched only for codes.
    fn take_words(&mut self, line: u64, text: &str, is_classic: bool, next: Next) -> bool {
        let mut start = 0;
        let words = text.split_ascii_whitespace().filter(|word| word.len() >= SHORTEST_CODE);
        // A list of strings need not have spaces.
        for word in words.flat_map(|word| word.split("\",\"")) {
            let found = match apps::code(word) {
                Some(found) => vec![sifted(found)],
                None if is_classic => continue,
                None => self.rows.in_word(word),
            };
            if !found.is_empty() {
                let at = word.as_ptr() as usize - text.as_ptr() as usize;
                self.rows.flush(next);
                pass_on(line, &text[start..at], next);
                found.into_iter().for_each(|it| next(line, it));
                start = at + word.len();
            }
        }
        if start > 0 {
            pass_on(line, &text[start..], next);
        }
        start > 0
    }
}

impl text::Sieve for Sieve {
    fn is_idle(&self) -> bool {
        self.document.is_none() && self.rows.is_idle()
    }

    fn take(&mut self, line: u64, bytes: &[u8], next: Next) {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        match &mut self.document {
            Some(open) if (open.format.continues)(&open.lines, text) => {
                open.bytes += text.len();
                open.lines.extend(
                    (!text.is_empty() && open.bytes <= LONGEST_DOCUMENT).then(|| text.into()),
                );
                return;
            }
            Some(_) => self.flush(next),
            None => {}
        }
        if let Some(format) = DOCUMENTS.iter().find(|format| (format.starts)(text)) {
            self.rows.flush(next);
            self.document = Some(Open { format, line, lines: vec![text.into()], bytes: 0 });
        } else if let Some(found) = whole_line(text) {
            self.rows.flush(next);
            next(line, sifted(found));
        } else {
            // Most lines of a large file are classic, and are spared the search for other sizes.
            let is_classic = self.rows.is_idle() && sizes::is_classic(bytes);
            match self.take_words(line, text, is_classic, next) {
                true => {}
                false if is_classic => next(line, Sifted::Text(bytes)),
                false => self.rows.take(line, bytes, next),
            }
        }
    }

    fn flush(&mut self, next: Next) {
        self.rows.flush(next);
        if let Some(Open { format, line, lines, bytes }) = self.document.take() {
            let is_whole = bytes <= LONGEST_DOCUMENT;
            let reading =
                if is_whole { (format.read)(&lines) } else { Err("it is longer than 4 MB".into()) };
            next(line, sifted(reported(format.name, reading)));
        }
    }
}

fn whole_line(text: &str) -> Option<Result<Position, Cause>> {
    if apps::is_only_id(text) && apps::code(text).is_none() {
        Some(Err(Cause::OnlyId))
    } else if ClassicOnly::has_rules(text.as_bytes()) {
        Some(Err(Cause::UnreadRules))
    } else {
        apps::puzzle_with_map(text).map(|reading| reported("jigsaw", reading))
    }
}

pub(crate) fn sifted(found: Result<Position, Cause>) -> Sifted<'static> {
    found.map_or_else(Sifted::Fault, |position| Sifted::Puzzle(position, Format::Line.into()))
}

fn pass_on(line: u64, text: &str, next: Next) {
    if text.contains(char::is_alphanumeric) {
        next(line, Sifted::Text(text.as_bytes()));
    }
}
