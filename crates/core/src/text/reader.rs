//! The stages of reading put together, and the fast path around them.

use alloc::vec::Vec;

use super::cut::Cutter;
use super::format::Format;
use super::gather::Gatherer;
use super::item::{Cause, Item, Located};
use super::lines::Lines;
use super::part::{Found, Gap, Part, Parts};
use super::recognise::Recogniser;
use super::relate::{Items, Relater};
use super::sieve::{ClassicOnly, Next, Sieve, Sifted};
use super::{clean, plain};
use crate::Grid;

/// Reads a text of any size, piece by piece, in bounded memory.
///
/// ```
/// use ringdoku_core::text::{Item, Reader};
///
/// let mut items = Vec::new();
/// let mut reader = Reader::new();
/// reader.feed(b"4.....8.5.3..........7......2.....6.....8.4", |item| items.push(item));
/// reader.feed(b"......1.......6.3.7.5..2.....1.4......\n4.....8.5.3...", |item| items.push(item));
/// reader.finish(|item| items.push(item));
/// assert!(matches!(items[..], [Item::Puzzle(_), Item::Error(_)]));
/// ```
#[derive(Default)]
pub struct Reader<S = ClassicOnly> {
    lines: Lines,
    sieve: S,
    stages: Stages,
}

#[derive(Default)]
struct Stages {
    cleaned: Vec<u8>,
    cutter: Cutter,
    recogniser: Recogniser,
    gatherer: Gatherer,
    relater: Relater,
}

impl Reader {
    /// A reader of classic puzzles, at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<S: Sieve> Reader<S> {
    /// A reader that also gives what `sieve` reads.
    ///
    /// An interactive one passes a grid on at its ninth row. So a tenth row is an error of its own,
    /// and entries and marks that follow in further grids are skipped.
    pub fn with(sieve: S, is_interactive: bool) -> Self {
        let mut stages = Stages::default();
        (stages.gatherer.is_eager, stages.relater.is_eager) = (is_interactive, is_interactive);
        Self { lines: Lines::default(), sieve, stages }
    }

    /// Reads the next piece of UTF-8 text, and passes on what it completes. A piece may end
    /// anywhere, even inside a character; the items do not depend on where.
    #[inline]
    pub fn feed(&mut self, mut bytes: &[u8], mut each: impl FnMut(Item)) {
        while !bytes.is_empty() && !self.has_given_up() {
            if self.is_between_puzzles() {
                let mut was_full = self.stages.relater.was_full();
                let mut last = None;
                // A full grid under a puzzle may be its answer, which the stages must decide.
                while let Some((grid, is_full, rest)) = plain::line(bytes)
                    && (was_full || !is_full)
                {
                    self.lines.count += 1;
                    let (line, style) = (self.lines.count, Format::Line.into());
                    each(Item::Puzzle(Located { grid, line, style, whole: None }));
                    (last, was_full, bytes) = (bytes.get(..81), is_full, rest);
                }
                if let Some(last) = last.and_then(Grid::from_line) {
                    self.stages.recogniser.note_cells();
                    self.stages.relater.note_plain(self.lines.count, last);
                }
            }
            let Self { lines, sieve, stages } = self;
            bytes = lines.take(bytes, &mut |line, text| stages.read(sieve, line, text, &mut each));
        }
    }

    /// Says that no more text is coming for now, and passes on the grids that later text cannot
    /// change: nine rows with exactly one solution. This decides when items come, never which.
    pub fn pause(&mut self, mut each: impl FnMut(Item)) {
        let Stages { gatherer, relater, .. } = &mut self.stages;
        gatherer.release(&mut |part| relater.take(part, &mut each));
    }

    /// Accounts for a stretch of text that the caller reads itself, instead of passing it to
    /// [`feed`](Self::feed). `read` gets the line on which that text starts, and reports what it
    /// holds.
    pub fn interject(
        &mut self,
        line_breaks: u64,
        read: impl FnOnce(u64, Next),
        mut each: impl FnMut(Item),
    ) {
        let (Self { lines, sieve, stages }, each): (_, Items) = (self, &mut each);
        lines.break_here(&mut |line, text| stages.read(sieve, line, text, each));
        let next: Next = &mut |line, sifted| stages.take(line, sifted, each);
        sieve.flush(next);
        read(lines.count + 1, next);
        lines.count += line_breaks;
        stages.relater.note_end(lines.count + 1);
    }

    /// Ends the text, and passes on what is left. A text with no puzzle gives one error.
    pub fn finish(mut self, mut each: impl FnMut(Item)) {
        let (Self { lines, sieve, stages }, each): (_, Items) = (&mut self, &mut each);
        lines.finish(&mut |line, text| stages.read(sieve, line, text, each));
        sieve.flush(&mut |line, sifted| stages.take(line, sifted, each));
        stages.flush(None, each);
        stages.relater.finish(each);
    }

    /// Whether the reader has reported [`Cause::NoLineBreak`] or [`Cause::NotText`], after which it
    /// ignores all text.
    pub const fn has_given_up(&self) -> bool {
        self.lines.has_given_up
    }

    /// Whether it has read rows whose grid has not been passed on yet.
    pub fn holds_rows(&self) -> bool {
        !self.stages.gatherer.is_idle() || !self.sieve.is_idle()
    }

    /// Whether a plain line would be the next puzzle, with nothing to pass on before it.
    fn is_between_puzzles(&self) -> bool {
        let Stages { cutter, gatherer, relater, .. } = &self.stages;
        let are_stages_idle = cutter.is_idle() && gatherer.is_idle() && relater.is_idle();
        self.lines.is_idle() && self.sieve.is_idle() && are_stages_idle
    }
}

impl Stages {
    fn read(&mut self, sieve: &mut dyn Sieve, line: u64, text: Result<&[u8], Cause>, each: Items) {
        match text {
            Ok(text)
                if sieve.is_idle()
                    && self.cutter.is_idle()
                    && let Some(row) = plain::row(line, text) =>
            {
                self.recogniser.note_cells();
                self.gatherer.take(Part::Row(row), &mut |part| self.relater.take(part, each));
            }
            Ok(text) => sieve.take(line, text, &mut |line, sifted| self.take(line, sifted, each)),
            Err(cause) => {
                sieve.flush(&mut |line, sifted| self.take(line, sifted, each));
                self.take(line, Sifted::Fault(cause), each);
            }
        }
    }

    fn take(&mut self, line: u64, sifted: Sifted, each: Items) {
        let found = match sifted {
            Sifted::Text(text) => return self.read_text(line, text, each),
            Sifted::Puzzle(position, style) => {
                Found { style, is_export: true, ..Found::new(line, Ok(position.into())) }
            }
            Sifted::Fault(cause) => {
                if cause == Cause::UnreadRules {
                    // The earlier fields of this object are dropped, or they would be read as a
                    // classic puzzle.
                    self.cutter.drop_list();
                }
                Found::new(line, Err(cause))
            }
        };
        self.flush(Some(&found), each);
    }

    fn read_text(&mut self, line: u64, text: &[u8], each: Items) {
        let Self { cleaned, cutter, recogniser, gatherer, relater } = self;
        let gather: Parts = &mut |part| gatherer.take(part, &mut |part| relater.take(part, each));
        clean::clean(text, cleaned);
        cutter.cut(line, cleaned, &mut |block| recogniser.take(block, gather));
        if cutter.is_idle() && gatherer.is_idle() {
            relater.end_line(line, cleaned);
        }
    }

    /// Ends any list and any grid that is under way, and then passes on `next`.
    fn flush(&mut self, next: Option<&Found>, each: Items) {
        let Self { cutter, recogniser, gatherer, relater, .. } = self;
        let gather: Parts = &mut |part| gatherer.take(part, &mut |part| relater.take(part, each));
        cutter.end_list(&mut |block| recogniser.take(block, gather));
        gather(next.map_or(Part::Gap(Gap::End), Part::Grid));
    }
}
