//! What a record adds to standard error and to the exit status.

use std::fmt;

use ringdoku_answers::questions::{
    Converted, Counted, Ending, Explanation, Found, Hinted, Rated, Reasoned, Scored, Solved,
    Stopped, Studied,
};
use ringdoku_core::Verdict;
use ringdoku_core::counting::Estimate;
use ringdoku_core::engine::Unanswered;
use ringdoku_core::text::push_number;

use crate::output::{Printed, Status, put};

/// A record that the command prints.
pub(crate) trait Remark {
    /// Says what the user should know besides the answer to the puzzle on `line`.
    fn remark(&self, _line: u64, _remarks: &mut Remarks) {}
}

impl Remark for Converted {}
impl Remark for Counted {}
impl Remark for Explanation {}
impl Remark for Hinted {}
impl Remark for Rated {}
impl<R> Remark for Reasoned<R> {}
impl Remark for Scored {}
impl Remark for Estimate {}

impl<R: Remark> Remark for Ending<R> {
    fn remark(&self, line: u64, remarks: &mut Remarks) {
        let Stopped { why, best, .. } = match self {
            Self::Finished(record) => return record.remark(line, remarks),
            Self::Stopped(stopped) => stopped,
        };
        let best = best.map(|score| format!(", with {score} so far")).unwrap_or_default();
        let advice = if *why == Unanswered::TooLarge {
            "try --estimate"
        } else {
            "raise --max-steps to go further"
        };
        remarks.tell("warning", line, &format!("{why}{best}; {advice}"));
        remarks.printed.raise(Status::Stopped);
    }
}

impl Remark for Verdict {
    #[inline]
    fn remark(&self, line: u64, remarks: &mut Remarks) {
        match self {
            Self::None => remarks.printed.raise(Status::NoSolution),
            Self::Unique => {}
            Self::Multiple => remarks.tell("warning", line, "multiple solutions"),
        }
    }
}

impl Remark for Solved {
    #[inline]
    fn remark(&self, line: u64, remarks: &mut Remarks) {
        self.verdict().remark(line, remarks);
    }
}

impl Remark for Found {
    #[inline]
    fn remark(&self, line: u64, remarks: &mut Remarks) {
        self.verdict.inspect(|verdict| verdict.remark(line, remarks));
    }
}

impl<R: Remark> Remark for Studied<R> {
    fn remark(&self, line: u64, remarks: &mut Remarks) {
        if let Some(stats) = self.stats.as_ref().filter(|_| !remarks.is_json) {
            remarks.tell("stats", line, &stats.to_string());
        }
        self.ending.remark(line, remarks);
    }
}

/// Writes to standard error about one file.
pub(crate) struct Remarks<'a> {
    pub(crate) printed: &'a mut Printed,
    pub(crate) file: Option<&'a str>,
    /// Whether the output is JSON. That has the statistics in its own fields, so they are not
    /// repeated here.
    pub(crate) is_json: bool,
}

impl Remarks<'_> {
    pub(crate) fn say(&mut self, remark: fmt::Arguments) {
        put(&mut self.printed.err, remark);
        self.end();
    }

    /// There may be a million of these, so it avoids the formatting machinery.
    fn tell(&mut self, kind: &str, line: u64, message: &str) {
        let err = &mut self.printed.err;
        err.extend_from_slice(kind.as_bytes());
        err.extend_from_slice(b": line ");
        push_number(line, err);
        err.extend_from_slice(b": ");
        err.extend_from_slice(message.as_bytes());
        self.end();
    }

    fn end(&mut self) {
        if let Some(file) = self.file {
            put(&mut self.printed.err, format_args!(" (in {file})"));
        }
        self.printed.err.push(b'\n');
    }
}
