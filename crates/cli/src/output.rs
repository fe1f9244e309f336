//! Standard output, standard error, the progress bar and the exit status.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::progress::{BARS, QUIET_TIME};

/// The exit status. The highest that applies is the one returned.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Answered = 0,
    NoSolution = 1,
    Failed = 2,
    Stopped = 3,
}

impl Status {
    /// The judged program failed a case.
    pub(crate) const REJECTED: Self = Self::NoSolution;
}

/// The output of one batch, which waits here for its turn to be printed.
#[derive(Default)]
pub(crate) struct Printed {
    pub(crate) out: Vec<u8>,
    pub(crate) err: Vec<u8>,
    pub(crate) status: Status,
    pub(crate) puzzles: u64,
    /// How far the job has come, out of its [`Extent`].
    pub(crate) position: u64,
}

impl Printed {
    pub(crate) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Makes an empty one whose buffers have room for as much text.
    pub(crate) fn blank_copy(&self) -> Self {
        let (out, err) = (Vec::with_capacity(self.out.len()), Vec::with_capacity(self.err.len()));
        Self { out, err, ..Self::default() }
    }
}

/// The size of a job, in any unit.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Known(u64),
    Unknown,
    /// Someone is typing, and a progress bar would be in the way.
    Typed,
}

pub(crate) struct Output {
    status: Status,
    puzzles: u64,
    started: Instant,
    /// `Typed` wherever no progress is to be shown.
    extent: Extent,
    bar: Option<ProgressBar>,
}

impl Output {
    pub(crate) fn new(extent: Extent) -> Self {
        let extent = if io::stderr().is_terminal() { extent } else { Extent::Typed };
        Self { status: Status::Answered, puzzles: 0, started: Instant::now(), extent, bar: None }
    }

    /// Prints a batch and empties it. Ends the program if nothing more can be printed.
    pub(crate) fn print(&mut self, printed: &mut Printed) {
        self.status = self.status.max(printed.status);
        self.puzzles += printed.puzzles;
        let write = || {
            io::stdout().write_all(&printed.out)?;
            // The answers matter even when nobody reads the warnings.
            let _ = io::stderr().write_all(&printed.err);
            io::Result::Ok(())
        };
        let is_seen = !printed.err.is_empty() || io::stdout().is_terminal();
        let written = if is_seen { BARS.suspend(write) } else { write() };
        if let Err(error) = written {
            self.exit(&error);
        }
        self.show_progress(printed.position);
        printed.out.clear();
        printed.err.clear();
        printed.puzzles = 0;
    }

    pub(crate) fn finish(&self) -> Status {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        self.status
    }

    /// Exits at once, as other threads may be deep in a search or waiting for input.
    fn exit(&self, error: &io::Error) -> ! {
        let mut status = self.finish();
        // A closed pipe is no error: a reader such as `head` has all that it wants.
        if error.kind() != io::ErrorKind::BrokenPipe {
            warn(&format!("error: cannot write the answers: {error}"));
            status = status.max(Status::Failed);
        }
        std::process::exit(status as i32)
    }

    fn show_progress(&mut self, position: u64) {
        let (length, template) = match self.extent {
            Extent::Known(length) => (length, "{bar:30} {percent:>3}%  {msg}, {eta} left"),
            Extent::Unknown => (0, "{spinner} {msg} in {elapsed}"),
            Extent::Typed => return,
        };
        if self.started.elapsed() >= QUIET_TIME {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template(template).expect("the template is valid");
                BARS.add(ProgressBar::new(length).with_style(style).with_position(position))
            });
            bar.set_position(position);
            bar.set_message(format!("{} puzzles", HumanCount(self.puzzles)));
        }
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Several pictures in one file are no SVG document, so the user is told how to part them.
pub(crate) fn note_pictures(count: u64) {
    if count > 1 {
        warn(&format!("note: {count} pictures, one a line; give each line a file of its own"));
    }
}

pub(crate) fn put(buffer: &mut Vec<u8>, text: fmt::Arguments) {
    buffer.write_fmt(text).expect("writing to memory cannot fail");
}

/// Appends a record as one line of JSON.
pub(crate) fn put_json(buffer: &mut Vec<u8>, record: &impl Serialize) {
    serde_json::to_writer(&mut *buffer, record).expect("every record has a JSON form");
    buffer.push(b'\n');
}
