//! `ringdoku judge`: runs a program on cases, and makes the first that it fails small.

mod folder;
mod program;
mod report;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use ringdoku_answers::judge::{MIX_SIZE, mixed_case, shrink};
use ringdoku_answers::questions::Seed;
use ringdoku_core::Digits;
use signal_hook::consts::TERM_SIGNALS;

pub(crate) use self::folder::FileName;
use self::program::{Ending, OUTPUT_LIMIT, Program, Run};
use self::report::{CaseResult, Failure, Outcome, Report, Table, excerpt};
use crate::args::{Args, Judge, OutputFormat};
use crate::cases::{self, TEXTS, cannot};
use crate::generate::new_seed;
use crate::interrupt::Interrupts;
use crate::output::{Extent, Output, Printed, Status, put, put_json, warn};
use crate::source::as_utf8;

const LARGEST_CASE: u64 = 16 << 20;
/// Shrinking stops after this long, or when the program has run out of time this often.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
const SHRINKING_TIMEOUTS: u32 = 3;

/// A case, and what to call it.
type Named = (String, Vec<Digits>);

/// One run of the program, judged.
struct Trial {
    outcome: Outcome,
    reason: String,
    run: Run,
}

impl Judge {
    pub(crate) fn run(&self, args: &Args) -> Result<Status, String> {
        let signals = [
            TERM_SIGNALS,
            &[
                #[cfg(unix)]
                signal_hook::consts::SIGHUP,
            ],
        ]
        .concat();
        let interrupts = Interrupts::new(&signals).map_err(|error| error.to_string())?;
        let program = Program {
            command: folder::anchored(&self.program, &self.file)
                .map_err(|error| cannot_run(self.program[0].as_ref(), &error))?,
            file: &self.file,
            time_limit: self.time_limit,
            interrupts: &interrupts,
        };
        // A folder that cannot be written should show now, and not after a long run.
        self.out.as_deref().map(|folder| cases::prepare(folder, TEXTS)).transpose()?;
        let report = if let Some(folder) = &self.cases {
            let cases = self.read_folder(folder)?;
            self.judge(&program, cases.len() as u64, None, cases.into_iter())?
        } else {
            let (seed, count) =
                (self.seed.unwrap_or_else(new_seed), self.count.unwrap_or(MIX_SIZE));
            let cases = (1..=count).zip(Seed::series(seed)).map(|(number, seed)| {
                let (kind, case) = mixed_case(self.task, number, seed);
                (kind.description().into(), case)
            });
            self.judge(&program, count, Some(seed), cases)?
        };

        let mut printed = Printed::default();
        match args.format {
            Some(OutputFormat::Json) => put_json(&mut printed.out, &report),
            _ => put(&mut printed.out, format_args!("{report}")),
        }
        printed.raise(if report.failure.is_some() { Status::REJECTED } else { Status::Answered });
        let kept = match (&self.out, &report.failure) {
            (Some(folder), Some(failure)) => interrupts.put_off(|| keep(failure, folder)).map(Some),
            _ => Ok(None),
        };
        let mut output = Output::new(Extent::Typed);
        output.print(&mut printed);
        kept?.inspect(|note| warn(note));
        Ok(output.finish())
    }

    /// Reads every case before the first is run, so that a bad file is never taken for a verdict.
    fn read_folder(&self, folder: &Path) -> Result<Vec<Named>, String> {
        let mut paths = cases::inputs(folder)?;
        if paths.is_empty() {
            return Err(format!("{} has no .in file", folder.display()));
        }
        paths.truncate(self.count.map_or(usize::MAX, |count| count as usize));
        let read = |path: &Path| {
            let mut text = Vec::new();
            let read = File::open(path)
                .and_then(|it| as_utf8(it).take(LARGEST_CASE + 1).read_to_end(&mut text));
            let name = path.display().to_string();
            if read.map_err(|error| cannot("read", path, &error))? as u64 > LARGEST_CASE {
                return Err(format!("{name} is larger than {} MB", LARGEST_CASE >> 20));
            }
            let case = self.task.read(&text).map_err(|error| format!("{error} (in {name})"))?;
            Ok((name, case))
        };
        paths.iter().map(|path| read(path)).collect()
    }

    fn judge(
        &self,
        program: &Program,
        count: u64,
        seed: Option<u64>,
        cases: impl Iterator<Item = Named>,
    ) -> Result<Report, String> {
        // It shows only on a terminal, and clears itself when dropped.
        let progress = ProgressBar::new(count);
        let cannot_run = |error| cannot_run(self.program[0].as_ref(), &error);
        let (mut results, mut first_failure) = (Vec::new(), None);
        for (number, (name, case)) in (1..).zip(cases) {
            let trial = self.try_case(program, &case).map_err(cannot_run)?;
            results.push(CaseResult::new(name.clone(), trial.outcome, trial.run.time, count));
            if trial.outcome != Outcome::Passed {
                first_failure.get_or_insert((number, (name, case), trial));
                if !self.keep_going {
                    break;
                }
            }
            progress.inc(1);
        }
        let verdict = first_failure.as_ref().map_or(Outcome::Passed, |(.., trial)| trial.outcome);
        let shrunk = |(number, case, trial)| self.shrunk(program, number, case, trial);
        let passes = results.iter().filter(|result| result.verdict == Outcome::Passed);
        let passed = passes.clone().count() as u64;
        Ok(Report {
            verdict,
            short: verdict.short(),
            cases: count,
            passed,
            seed: seed.map(|seed| seed.to_string()),
            milliseconds: passes.map(|result| result.milliseconds).max().unwrap_or(0),
            table: self.keep_going.then(|| Table::new(results, passed)),
            failure: first_failure.map(shrunk).transpose().map_err(cannot_run)?,
        })
    }

    fn try_case(&self, program: &Program, case: &[Digits]) -> io::Result<Trial> {
        let run = program.run(&self.task.input(case))?;
        let (outcome, reason) = match run.ending {
            Ending::OutOfTime => {
                let seconds = self.time_limit.as_secs_f64();
                (Outcome::TimeLimit, format!("it was still running after {seconds} s"))
            }
            Ending::TooMuchOutput => {
                (Outcome::TooMuchOutput, format!("it printed more than {} MB", OUTPUT_LIMIT >> 20))
            }
            Ending::Exited(status) if !status.success() => {
                (Outcome::Crash, format!("it ended with {status}"))
            }
            Ending::Exited(_) => match self.task.check(case, run.answer()) {
                Ok(()) => (Outcome::Passed, String::new()),
                Err(reason) => (Outcome::WrongAnswer, reason),
            },
        };
        Ok(Trial { outcome, reason, run })
    }

    /// The smallest case found on which the program fails in the same way.
    fn shrunk(
        &self,
        program: &Program,
        number: u64,
        (name, mut case): Named,
        mut last: Trial,
    ) -> io::Result<Failure> {
        let blanks = |case: &[Digits]| {
            case.iter().flat_map(|it| it.iter()).filter(|&&digit| digit == 0).count()
        };
        let (before, started, mut timeouts) = (blanks(&case), Instant::now(), 0);
        // The error is `None` when time is up.
        let ended = shrink(self.task, &mut case, |smaller| {
            if timeouts >= SHRINKING_TIMEOUTS || started.elapsed() > SHRINKING_TIME {
                return Err(None);
            }
            let trial = self.try_case(program, smaller).map_err(Some)?;
            timeouts += u32::from(trial.outcome == Outcome::TimeLimit);
            let still_fails = trial.outcome == last.outcome;
            if still_fails {
                last = trial;
            }
            Ok(still_fails)
        });
        if let Err(Some(error)) = ended {
            return Err(error);
        }
        let expected = self.task.expected(&case);
        Ok(Failure {
            number,
            case: name,
            note: self.note(&last.run),
            reason: last.reason,
            blanks: [before, blanks(&case)],
            stopped: ended.is_err(),
            input: self.task.input(&case),
            actual: excerpt(last.run.answer(), expected.lines().count()),
            stderr: excerpt(&last.run.err, 0),
            expected,
        })
    }

    /// A note for a failure that the program's use of files may explain.
    fn note(&self, run: &Run) -> Option<String> {
        let output = self.file.output();
        match (&run.written, &run.stray) {
            (Some(_), _) if run.out.is_empty() => None,
            (Some(_), _) => {
                Some(format!("the answer is what it wrote to {output}, and not what it printed"))
            }
            (None, Some(stray)) => {
                let stray = stray.escape_debug();
                Some(format!("it wrote {stray}.out and not {output}; try --file {stray}"))
            }
            (None, None) => None,
        }
    }
}

fn cannot_run(program: &Path, error: &io::Error) -> String {
    let problem = cannot("run", program, error);
    // A bare name is looked for on PATH alone.
    if error.kind() == io::ErrorKind::NotFound && program.iter().count() == 1 && program.is_file() {
        return format!("{problem}; try ./{}", program.display());
    }
    problem
}

/// Adds the failing case to a folder, after any that it has, and gives a note that says where.
fn keep(failure: &Failure, folder: &Path) -> Result<String, String> {
    let last = cases::prepare(folder, TEXTS)?.into_iter().map(|(number, _)| number).max();
    let paths = cases::paths(folder, last.unwrap_or(0).saturating_add(1), TEXTS);
    cases::write(&paths, [failure.input.as_bytes(), failure.expected.as_bytes()], false)?;
    Ok(format!("note: the case is in {} and {}", paths[0].display(), paths[1].display()))
}
