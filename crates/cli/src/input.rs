//! All the files in turn, as batches of puzzles.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ringdoku_answers::batch::{Batch, Message};
use ringdoku_core::text::{Cause, Item, NoticeKind};
use ringdoku_formats::{Reader, read_one};

use crate::additions::Additions;
use crate::args::{Args, Files};
use crate::batch::FileBatch;
use crate::output::{Extent, warn};
use crate::picture::{self, Transcript};
use crate::source::{self, Opened, Source};

pub(crate) struct Input {
    paths: VecDeque<PathBuf>,
    has_many_files: bool,
    /// Whether entries and marks matter, so that a game must wait for its later grids.
    wants_work: bool,
    additions: Additions,
    open: Option<Open>,
    /// What has been read, and how many of its puzzles and messages have been taken.
    ready: Batch,
    taken: (usize, usize),
    /// The name of the file that `ready` is from, if there are several.
    file: Option<Arc<str>>,
    /// What was read, if `ready` is from a picture.
    transcript: Option<Box<Transcript>>,
    is_continued: bool,
    /// How many bytes came before `ready`, and how many it was read from.
    bytes: (u64, u64),
}

/// The file that is being read.
struct Open {
    name: Arc<str>,
    source: Box<Source>,
    reader: Reader,
    notices: Notices,
}

impl Input {
    pub(crate) fn new(Files { paths, rules }: &Files, args: &Args) -> Self {
        Self {
            paths: if paths.is_empty() { ["-".into()].into() } else { paths.to_vec().into() },
            has_many_files: paths.len() > 1,
            wants_work: args.wants_work(),
            additions: Additions::new(rules, args.keeps_to_marks()),
            open: None,
            ready: Batch::default(),
            taken: (0, 0),
            file: None,
            transcript: None,
            is_continued: false,
            bytes: (0, 0),
        }
    }

    /// How many bytes there are to read.
    pub(crate) fn extent(&self) -> Extent {
        if self.paths.iter().any(|path| path == Path::new("-")) && io::stdin().is_terminal() {
            return Extent::Typed;
        }
        let sizes = self.paths.iter().map(|path| source::size_at(path));
        sizes.sum::<Option<u64>>().map_or(Extent::Unknown, Extent::Known)
    }

    /// Fills `next` with at most `size` puzzles, or returns false at the end. It waits for more
    /// input only when it has nothing to give, so that a line is answered as soon as it arrives.
    pub(crate) fn take(&mut self, size: usize, next: &mut FileBatch) -> bool {
        while self.taken == (self.ready.grids.len(), self.ready.messages.len()) {
            self.ready.clear();
            self.taken = (0, 0);
            self.bytes = (self.bytes.0 + self.bytes.1, 0);
            if !self.read() {
                return false;
            }
        }
        let (puzzles, messages) = self.taken;
        let all = self.ready.grids.len();
        // The solver is slow on a handful of puzzles, so do not leave one for the next batch.
        let end = if all - puzzles <= size + size / 2 { all } else { puzzles + size };
        self.taken = (end, self.ready.messages.partition_point(|&(at, _)| at <= end));
        next.batch.copy_from(&self.ready, puzzles..end, messages..self.taken.1);
        next.file.clone_from(&self.file);
        next.transcript = self.transcript.take();
        next.position = self.bytes.0 + self.bytes.1 * end as u64 / all.max(1) as u64;
        next.is_continued = self.is_continued;
        self.is_continued |= end > puzzles
            || next.batch.messages.iter().any(|(_, it)| matches!(it, Message::Refusal(_)));
        true
    }

    /// Takes one step of reading, which may add nothing to `ready`, or returns false at the end.
    fn read(&mut self) -> bool {
        let Some(open) = &mut self.open else {
            return self.paths.pop_front().map(|path| self.start(&path)).is_some();
        };
        let ready = &mut self.ready;
        let mut add = |item| add(item, &self.additions, &mut open.notices, ready);
        match open.source.read() {
            Ok(piece) => {
                let is_last = piece.is_empty();
                open.reader.feed(piece, &mut add);
                self.bytes.1 = piece.len() as u64;
                if !is_last && !open.reader.has_given_up() {
                    // The writer may be waiting for an answer before it sends more.
                    if open.source.size.is_none() {
                        open.reader.pause(add);
                    }
                    return true;
                }
                std::mem::take(&mut open.reader).finish(add);
            }
            Err(error) => {
                open.reader.pause(add);
                ready.push_message(failure(&open.name, &error));
            }
        }
        open.notices.summaries().for_each(|summary| ready.push_message(Message::Note(summary)));
        self.open = None;
        true
    }

    fn start(&mut self, path: &Path) {
        let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        let name: Arc<str> = name.into();
        self.file = self.has_many_files.then(|| name.clone());
        match self.unless_picture(path) {
            Ok(None) => {}
            Ok(Some(source)) => {
                if source.is_terminal {
                    warn("Type or paste puzzles, and then `end`.");
                }
                let is_typed = source.is_terminal && !self.wants_work;
                let reader = if is_typed { Reader::interactive() } else { Reader::new() };
                self.open = Some(Open { name, source, reader, notices: Notices::default() });
            }
            Err(_) if !path.exists() && is_puzzle(&name) => {
                let (mut reader, mut notices) = (Reader::new(), Notices::default());
                let mut add = |item| add(item, &self.additions, &mut notices, &mut self.ready);
                reader.feed(name.as_bytes(), &mut add);
                reader.finish(add);
            }
            Err(error) => self.ready.push_message(failure(&name, &error)),
        }
    }

    /// Opens a file. A picture is read at once into `ready`, and a text is returned to be read in
    /// pieces.
    fn unless_picture(&mut self, path: &Path) -> io::Result<Option<Box<Source>>> {
        match source::open(path)? {
            Opened::Text(source) => return Ok(Some(source)),
            Opened::Picture(file) => {
                self.transcript = picture::add(file, &self.additions, &mut self.ready)?
            }
        }
        self.bytes.1 = source::size_at(path).unwrap_or(0);
        Ok(None)
    }
}

/// Adds something that the reader found to a batch.
#[inline(always)]
fn add(item: Item, additions: &Additions, notices: &mut Notices, batch: &mut Batch) {
    match item {
        Item::Puzzle(puzzle) => additions.push(puzzle, batch),
        Item::Error(error) => batch.push_message(Message::Refusal(error.into())),
        Item::Notice(notice) if notices.count(notice.kind) == 1 => {
            batch.push_message(Message::Note(notice.to_string()));
        }
        Item::Notice(_) => {}
    }
}

/// Whether an argument is a puzzle, or more than half of one.
fn is_puzzle(argument: &str) -> bool {
    read_one([argument]).err().is_none_or(|error| matches!(error.cause, Cause::CellCount(41..)))
}

fn failure(name: &str, error: &io::Error) -> Message {
    Message::Failure(format!("cannot read {name}: {error}"))
}

/// A file may have a million notices, so the first of each kind is shown and the rest are counted.
#[derive(Default)]
struct Notices([u64; 4]);

impl Notices {
    /// Counts one more, and returns how many of its kind there are.
    fn count(&mut self, kind: NoticeKind) -> u64 {
        self.0[kind as usize] += 1;
        self.0[kind as usize]
    }

    fn summaries(&self) -> impl Iterator<Item = String> {
        let kinds = [
            "grids in all were skipped",
            "grids in all had pencil marks",
            "grids in all were defined by their candidates",
            "lines in all were passed over",
        ];
        let repeated = self.0.into_iter().zip(kinds).filter(|&(count, _)| count > 1);
        repeated.map(|(count, what)| format!("{count} {what}"))
    }
}
