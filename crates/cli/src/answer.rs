//! What all the commands that answer puzzles share, and the two simplest of them.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use ringdoku_core::text::{Error, Format, push_number};
use ringdoku_core::{Grid, count};

use crate::args::OutputFormat;
use crate::batch::{Aside, Batch, Place};
use crate::output::{Printed, Status};

/// A command that prints something for each puzzle.
pub(crate) trait Task: Sync {
    /// Answers each puzzle in order, and calls [`Printer::begin`] before each answer.
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer);

    /// Whether an empty line goes between two answers whose grids are in this format.
    fn is_set_apart(&self, format: Format) -> bool {
        format.is_set_apart()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    format: Option<OutputFormat>,
    /// Whether both outputs go to a terminal, which would show every error twice.
    is_one_screen: bool,
}

impl Style {
    pub(crate) fn new(format: Option<OutputFormat>) -> Self {
        Self { format, is_one_screen: io::stdout().is_terminal() && io::stderr().is_terminal() }
    }
}

/// Answers a batch, with its errors and notes in their places.
pub(crate) fn batch(task: &dyn Task, batch: &Batch, style: Style, printed: &mut Printed) {
    printed.puzzles = batch.grids.len() as u64;
    printed.position = batch.position;
    let chosen = style.format.map(OutputFormat::of_grids);
    let is_json = style.format == Some(OutputFormat::Json);
    let mut printer = Printer {
        printed,
        batch,
        begun: 0,
        chosen,
        is_json,
        is_set_apart: !is_json && task.is_set_apart(chosen.unwrap_or(Format::Line)),
        is_continued: batch.is_continued,
    };
    for (at, aside) in &batch.asides {
        if *at > printer.begun {
            task.answer(&batch.grids[printer.begun..*at], &mut printer);
        }
        match aside {
            Aside::Unreadable(error) => printer.unreadable(error, style.is_one_screen),
            Aside::Note(note) => printer.remark(format_args!("note: {note}")),
            Aside::Failure(failure) => {
                put(&mut printer.printed.err, format_args!("error: {failure}\n"));
                printer.raise(Status::Failed);
            }
        }
    }
    task.answer(&batch.grids[printer.begun..], &mut printer);
}

/// Writes the answers of one batch.
pub(crate) struct Printer<'a> {
    printed: &'a mut Printed,
    batch: &'a Batch,
    /// How many answers have been begun.
    begun: usize,
    /// The format that was asked for, if any.
    pub(crate) chosen: Option<Format>,
    pub(crate) is_json: bool,
    is_set_apart: bool,
    is_continued: bool,
}

impl Printer<'_> {
    /// Starts the next puzzle's answer, and returns the format for its grids.
    #[inline]
    pub(crate) fn begin(&mut self) -> Format {
        self.separate();
        self.begun += 1;
        if self.is_json {
            self.printed.out.extend_from_slice(b"{\"puzzle\":");
            self.json_grid(Some(&self.batch.grids[self.begun - 1]));
        }
        self.chosen.unwrap_or_else(|| self.place().format)
    }

    #[inline]
    pub(crate) fn out(&mut self) -> &mut Vec<u8> {
        &mut self.printed.out
    }

    pub(crate) fn line(&mut self, line: impl Display) {
        put(self.out(), format_args!("{line}\n"));
    }

    /// Adds a field to the answer's JSON object. The value must be JSON already.
    pub(crate) fn field(&mut self, name: &str, value: impl Display) {
        put(self.out(), format_args!(",\"{name}\":{value}"));
    }

    pub(crate) fn solution_field(&mut self, solution: Option<&Grid>) {
        self.printed.out.extend_from_slice(b",\"solution\":");
        self.json_grid(solution);
    }

    pub(crate) fn end_object(&mut self) {
        self.printed.out.extend_from_slice(b"}\n");
    }

    pub(crate) fn raise(&mut self, status: Status) {
        self.printed.raise(status);
    }

    /// Says something about the current puzzle on standard error. There may be a million of
    /// these, so it avoids the formatting machinery.
    pub(crate) fn tell(&mut self, kind: &str, message: &str) {
        let line = self.place().line;
        let err = &mut self.printed.err;
        err.extend_from_slice(kind.as_bytes());
        err.extend_from_slice(b": line ");
        push_number(line, err);
        err.extend_from_slice(b": ");
        err.extend_from_slice(message.as_bytes());
        self.end_remark();
    }

    /// Reports the work of the current puzzle's search: as fields in JSON, and else as a remark.
    pub(crate) fn stats(&mut self, counts: &[(&str, u64)], time: std::time::Duration) {
        let milliseconds = format!("{:.3}", time.as_secs_f64() * 1e3);
        if self.is_json {
            counts.iter().for_each(|(name, count)| self.field(name, count));
            self.field("milliseconds", milliseconds);
        } else {
            let counts = counts.iter().map(|(name, count)| format!("{name} {count}, "));
            self.tell("stats", &format!("{}time {milliseconds} ms", counts.collect::<String>()));
        }
    }

    fn place(&self) -> Place {
        self.batch.places[self.begun - 1]
    }

    #[inline]
    fn separate(&mut self) {
        if self.is_set_apart && std::mem::replace(&mut self.is_continued, true) {
            self.printed.out.push(b'\n');
        }
    }

    fn json_grid(&mut self, grid: Option<&Grid>) {
        let out = &mut self.printed.out;
        let Some(grid) = grid else { return out.extend_from_slice(b"null") };
        out.push(b'"');
        out.extend_from_slice(&grid.to_line());
        out.push(b'"');
    }

    fn unreadable(&mut self, error: &Error, is_one_screen: bool) {
        self.separate();
        if self.is_json {
            // A message has no control characters, which leaves two to escape.
            let message = error.message().replace('\\', "\\\\").replace('"', "\\\"");
            let (line, (cause, _)) = (error.line, error.cause.parts());
            self.line(format_args!(r#"{{"error":"{message}","line":{line},"cause":"{cause}"}}"#));
        } else {
            error.write_in_place(self.out());
        }
        if !is_one_screen || self.batch.file.is_some() {
            self.remark(format_args!("error: {error}"));
        }
        self.raise(Status::Failed);
    }

    fn remark(&mut self, remark: fmt::Arguments) {
        put(&mut self.printed.err, remark);
        self.end_remark();
    }

    fn end_remark(&mut self) {
        if let Some(file) = &self.batch.file {
            put(&mut self.printed.err, format_args!(" (in {file})"));
        }
        self.printed.err.push(b'\n');
    }
}

pub(crate) fn put(buffer: &mut Vec<u8>, text: fmt::Arguments) {
    buffer.write_fmt(text).expect("writing to memory cannot fail");
}

/// `ringdoku convert`.
pub(crate) struct Convert;

impl Task for Convert {
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer) {
        for puzzle in puzzles {
            printer.begin();
            if printer.is_json {
                printer.end_object();
            } else {
                printer.chosen.unwrap_or(Format::Line).write(puzzle, printer.out());
            }
        }
    }
}

/// `ringdoku count`.
pub(crate) struct Count {
    pub(crate) limit: u64,
}

impl Task for Count {
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer) {
        for puzzle in puzzles {
            let solutions = count(puzzle, self.limit);
            let is_capped = solutions == self.limit;
            printer.begin();
            if printer.is_json {
                printer.field("count", solutions);
                printer.field("capped", is_capped);
                printer.end_object();
            } else {
                printer.line(format_args!("{solutions}{}", if is_capped { "+" } else { "" }));
            }
        }
    }

    fn is_set_apart(&self, _: Format) -> bool {
        false
    }
}
