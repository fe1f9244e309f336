//! Asks one question of every puzzle in the files, and prints the records as text, JSON or SVG.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};

use ringdoku_answers::batch::{Asked, Entry, Message, Printer};
use ringdoku_answers::drawing::Illustrate;
use ringdoku_answers::questions::{Question, Refusal};
use ringdoku_core::rules::Rules;
use ringdoku_core::{Marks, Position};
use ringdoku_picture::Doubts;
use serde::Serialize;

use crate::args::{Args, Files, OutputFormat};
use crate::batch::FileBatch;
use crate::input::Input;
use crate::output::{Output, Printed, Status, note_pictures, put, put_json};
use crate::remarks::{Remark, Remarks};
use crate::{picture::Transcript, pipeline};

/// Answers the files as text or JSON, with errors and notes in their places.
pub(crate) fn files<Q>(question: Q, files: &Files, args: &Args) -> Status
where
    Q: Question<Record: Remark> + Sync,
{
    let is_json = args.format == Some(OutputFormat::Json);
    // A terminal that shows both outputs would show every error twice.
    let shows_errors = io::stdout().is_terminal() && io::stderr().is_terminal();
    run(files, args, |batch, printed| {
        let format = args.format.map(OutputFormat::of_grids);
        let mut printer = Printer { format, is_continued: batch.is_continued };
        answer(&question, batch, is_json, shows_errors, printed, |entry, out| {
            if is_json {
                print_json(entry, batch.transcript.as_deref(), out);
            } else {
                printer.print(&question, entry, out);
            }
        });
    })
}

/// The same for a question whose answers may also be pictures. Errors then go to standard error alone.
pub(crate) fn drawable_files<Q>(question: Q, paths: &Files, args: &Args) -> Status
where
    Q: Illustrate<Record: Remark> + Sync,
{
    if args.format != Some(OutputFormat::Svg) {
        return files(question, paths, args);
    }
    let pictures = AtomicU64::new(0);
    let status = run(paths, args, |batch, printed| {
        answer(&question, batch, false, false, printed, |entry, out| {
            let picture = match *entry {
                Entry::Answer(Asked::Plain(&clues), _, record) => {
                    question.illustrate(&clues.into(), record)
                }
                Entry::Answer(Asked::Position(asked), _, record) => {
                    question.illustrate(asked, record)
                }
                Entry::Message(_) => return,
            };
            put(out, format_args!("{picture}\n"));
            pictures.fetch_add(1, Ordering::Relaxed);
        });
    });
    note_pictures(pictures.into_inner());
    status
}

fn run(files: &Files, args: &Args, answer: impl Fn(&FileBatch, &mut Printed) + Sync) -> Status {
    let mut input = Input::new(files, args);
    let output = Output::new(input.extent());
    pipeline::run(args.threads(), |size, batch| input.take(size, batch), answer, output)
}

/// Answers a batch. `print` writes each entry for standard output, and `shows_errors` says that the
/// user already sees the errors there.
fn answer<Q: Question<Record: Remark>>(
    question: &Q,
    FileBatch { batch, file, transcript, position, .. }: &FileBatch,
    is_json: bool,
    shows_errors: bool,
    printed: &mut Printed,
    mut print: impl FnMut(&Entry<Q::Record>, &mut Vec<u8>),
) {
    (printed.puzzles, printed.position) = (batch.grids.len() as u64, *position);
    batch.answer(question, |entry| {
        print(&entry, &mut printed.out);
        let mut remarks = Remarks { printed, file: file.as_deref(), is_json };
        match entry {
            Entry::Answer(_, place, record) => {
                for warning in transcript.iter().flat_map(|it| it.warnings()) {
                    remarks.say(format_args!("warning: {warning}"));
                }
                record.remark(place.line, &mut remarks);
            }
            Entry::Message(Message::Note(note)) => remarks.say(format_args!("note: {note}")),
            Entry::Message(Message::Refusal(Refusal { error, .. })) => {
                if !shows_errors || file.is_some() {
                    remarks.say(format_args!("error: {error}"));
                }
                printed.raise(Status::Failed);
            }
            Entry::Message(Message::Failure(failure)) => {
                put(&mut printed.err, format_args!("error: {failure}\n"));
                printed.raise(Status::Failed);
            }
        }
    });
}

fn print_json<R: Serialize>(entry: &Entry<R>, transcript: Option<&Transcript>, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Answered<'a, P, R> {
        puzzle: &'a P,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<&'a Rules>,
        #[serde(skip_serializing_if = "Option::is_none")]
        candidates: Option<&'a Marks>,
        #[serde(flatten)]
        record: &'a R,
        #[serde(flatten)]
        doubts: Option<&'a Doubts>,
    }
    /// A [`Refusal`], with its code under the name that the command documents.
    #[derive(Serialize)]
    struct Refused<'a> {
        error: &'a str,
        line: u64,
        cause: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        read: Option<&'a Transcript>,
    }
    let doubts = transcript.map(|it| &it.doubts);
    match *entry {
        Entry::Answer(Asked::Plain(puzzle), _, record) => {
            put_json(out, &Answered { puzzle, rules: None, candidates: None, record, doubts });
        }
        Entry::Answer(Asked::Position(Position { puzzle, .. }), _, record) => {
            let rules = Some(&puzzle.rules).filter(|it| !it.is_classic());
            let candidates = Some(&puzzle.candidates).filter(|it| !it.is_all());
            put_json(out, &Answered { puzzle: &puzzle.clues, rules, candidates, record, doubts });
        }
        Entry::Message(&Message::Refusal(Refusal { ref error, line, code })) => {
            put_json(out, &Refused { error, line, cause: code, read: transcript });
        }
        Entry::Message(_) => {}
    }
}
