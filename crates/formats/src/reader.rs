use ringdoku_core::Position;
use ringdoku_core::text::{self, Cause, Error, Item, Next, Sifted, only_one};

use crate::apps::{OBJECTS, reported};
use crate::json;
use crate::maps::Maps;
use crate::objects::{Objects, Stretch};
use crate::sieve::{Sieve, sifted};

/// Reads a text of any size, piece by piece, in bounded memory. Its methods are as the core's.
#[derive(Default)]
pub struct Reader {
    objects: Objects,
    lines: text::Reader<Sieve>,
    maps: Maps,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader for a person who types.
    pub fn interactive() -> Self {
        Self { lines: text::Reader::with(Sieve::interactive(), true), ..Self::default() }
    }

    /// Reads the next piece of UTF-8 text, which may end anywhere, and passes on what it completes.
    #[inline]
    pub fn feed(&mut self, bytes: &[u8], mut each: impl FnMut(Item)) {
        let mut each = |item| self.maps.take(item, &mut each);
        self.objects.feed(bytes, &mut |stretch| read(&mut self.lines, stretch, &mut each));
    }

    /// Says that no more text is coming for now, and passes on the puzzles that are complete.
    ///
    /// If a jigsaw's map has not begun by now, it will be an error after the puzzle.
    pub fn pause(&mut self, mut each: impl FnMut(Item)) {
        self.lines.pause(|item| self.maps.take(item, &mut each));
        if !(self.lines.holds_rows() && self.maps.may_hold_jigsaw()) {
            self.maps.release(&mut each);
        }
    }

    /// Ends the text, and passes on what is left. A text with no puzzle gives one error.
    pub fn finish(mut self, mut each: impl FnMut(Item)) {
        let mut take = |item| self.maps.take(item, &mut each);
        self.objects.release(&mut |stretch| read(&mut self.lines, stretch, &mut take));
        self.lines.finish(take);
        self.maps.release(&mut each);
    }

    /// Whether the reader ignores all further text.
    pub const fn has_given_up(&self) -> bool {
        self.lines.has_given_up()
    }
}

#[inline]
fn read(lines: &mut text::Reader<Sieve>, stretch: Stretch, each: &mut impl FnMut(Item)) {
    let (key, object) = match stretch {
        Stretch::Known(key, object) if !lines.has_given_up() => (key, object),
        Stretch::Known(_, text) | Stretch::Other(text) => return lines.feed(text, each),
    };
    let found = match OBJECTS.iter().find(|format| format.1 == key) {
        Some((name, _, read)) => {
            read(object).into_iter().map(|it| (0, sifted(reported(name, it)))).collect()
        }
        None => match json::read(object) {
            Ok(None) => return lines.feed(object, each),
            Ok(Some(position)) => vec![(0, sifted(Ok(position)))],
            Err((lines_in, reason)) => vec![(lines_in, Sifted::Fault(Cause::Rules(reason)))],
        },
    };
    let give =
        |line, next: Next| found.into_iter().for_each(|(lines_in, it)| next(line + lines_in, it));
    lines.interject(memchr::memchr_iter(b'\n', object).count() as u64, give, each);
}

/// Reads a text that should hold exactly one puzzle, from pieces of UTF-8 that may end anywhere.
///
/// # Errors
///
/// The first fault in the text, or that it has a second puzzle.
pub fn read_one(pieces: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Position, Error> {
    let single = only_one(|mut each| {
        let mut reader = Reader::new();
        pieces.into_iter().for_each(|piece| reader.feed(piece.as_ref(), &mut each));
        reader.finish(each);
    });
    Ok(single?.position)
}
