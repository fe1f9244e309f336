//! The judge's verdict, as a record and as text.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::Serialize;

/// How much of a program's output is shown.
const SHOWN_LINES: usize = 20;
const SHOWN_WIDTH: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Outcome {
    Passed,
    WrongAnswer,
    TimeLimit,
    Crash,
    TooMuchOutput,
}

impl Outcome {
    /// What online judges call it.
    pub(super) const fn short(self) -> &'static str {
        match self {
            Self::Passed => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::Crash => "RE",
            Self::TooMuchOutput => "OLE",
        }
    }
}

#[derive(Serialize)]
pub(super) struct Report {
    /// The verdict of the first case that failed, if any did.
    pub(super) verdict: Outcome,
    pub(super) short: &'static str,
    pub(super) cases: u64,
    pub(super) passed: u64,
    /// `None` for a folder of cases. It is text, since a JSON reader may round a large number.
    pub(super) seed: Option<String>,
    /// The time of the slowest case that passed.
    pub(super) milliseconds: u128,
    #[serde(flatten)]
    pub(super) table: Option<Table>,
    #[serde(flatten)]
    pub(super) failure: Option<Failure>,
}

/// Every case, and the points out of 100.
#[derive(Serialize)]
pub(super) struct Table {
    points: f64,
    results: Vec<CaseResult>,
}

#[derive(Serialize)]
pub(super) struct CaseResult {
    case: String,
    pub(super) verdict: Outcome,
    short: &'static str,
    pub(super) milliseconds: u128,
    points: f64,
}

impl Table {
    pub(super) fn new(results: Vec<CaseResult>, passed: u64) -> Self {
        Self { points: points(passed, results.len() as u64), results }
    }
}

impl CaseResult {
    pub(super) fn new(case: String, verdict: Outcome, time: Duration, cases: u64) -> Self {
        let points = points(u64::from(verdict == Outcome::Passed), cases);
        Self { case, verdict, short: verdict.short(), milliseconds: time.as_millis(), points }
    }
}

/// The cases share 100 points equally. This rounds down to a hundredth, so that only a program
/// which passes them all has 100.
fn points(passed: u64, cases: u64) -> f64 {
    (10_000 * passed / cases) as f64 / 100.0
}

#[derive(Serialize)]
pub(super) struct Failure {
    /// The case's place, from 1.
    pub(super) number: u64,
    /// The case's kind, or its file.
    pub(super) case: String,
    pub(super) reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) note: Option<String>,
    /// The blanks of the case that failed first, and of `input`.
    pub(super) blanks: [usize; 2],
    /// Whether shrinking ran out of time.
    pub(super) stopped: bool,
    pub(super) input: String,
    pub(super) expected: String,
    pub(super) actual: String,
    pub(super) stderr: String,
}

/// The start of an output, in a form that is safe to print on a terminal.
pub(super) fn excerpt(output: &[u8], least_lines: usize) -> String {
    let (output, most_lines) = (String::from_utf8_lossy(output), SHOWN_LINES + least_lines);
    let mut shown = String::new();
    for line in output.lines().take(most_lines) {
        for character in line.chars().take(SHOWN_WIDTH) {
            match character {
                '\t' => shown.push(character),
                _ if character.is_control() || character == '\u{feff}' => {
                    shown.extend(character.escape_default());
                }
                _ => shown.push(character),
            }
        }
        shown += if line.chars().nth(SHOWN_WIDTH).is_some() { "…\n" } else { "\n" };
    }
    match output.lines().count().saturating_sub(most_lines) {
        0 => shown,
        more => format!("{shown}… and {more} more\n"),
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "   #  verdict      time  points  case")?;
        for (number, result) in (1..).zip(&self.results) {
            let CaseResult { case, short, milliseconds, points, .. } = result;
            writeln!(f, "{number:>4}  {short:<7} {milliseconds:>6} ms  {points:>6}  {case}")?;
        }
        writeln!(f, "{} of 100 points", self.points)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { short, cases, passed, milliseconds, .. } = self;
        if let Some(table) = &self.table {
            writeln!(f, "{table}")?;
        }
        let seed = self.seed.as_ref().map(|seed| format!(", seed {seed}")).unwrap_or_default();
        let verdict = match self.verdict {
            Outcome::Passed => "passed",
            Outcome::WrongAnswer => "wrong answer",
            Outcome::TimeLimit => "time limit",
            Outcome::Crash => "crash",
            Outcome::TooMuchOutput => "too much output",
        };
        let Some(failure) = &self.failure else {
            return writeln!(
                f,
                "{verdict} {passed} of {cases}{seed}; the slowest took {milliseconds} ms ({short})"
            );
        };
        let Failure { number, case, reason, blanks: [before, after], .. } = failure;
        writeln!(f, "{verdict} on case {number} of {cases} ({case}){seed}")?;
        if after < before {
            writeln!(f, "it still fails with {after} of its {before} blanks")?;
        }
        if failure.stopped {
            writeln!(f, "shrinking was stopped for time, so a smaller case may fail too")?;
        }
        writeln!(f, "{short}: {reason}")?;
        if let Some(note) = &failure.note {
            writeln!(f, "note: {note}")?;
        }
        write!(f, "\ninput:\n{}\nexpected:\n{}", failure.input, failure.expected)?;
        match failure.actual.as_str() {
            "" => write!(f, "\nactual: nothing\n")?,
            actual => write!(f, "\nactual:\n{actual}")?,
        }
        match failure.stderr.as_str() {
            "" => Ok(()),
            stderr => write!(f, "\nstandard error:\n{stderr}"),
        }
    }
}
