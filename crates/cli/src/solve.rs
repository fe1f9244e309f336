//! `ringdoku solve`.

use std::time::Instant;

use ringdoku_core::classic::{Stepper, Strategy};
use ringdoku_core::text::Format;
use ringdoku_core::{Grid, Solutions, Verdict, first_solution_each, solve_each};

use crate::answer::{Printer, Task};
use crate::args::Solve;
use crate::output::Status;

impl Task for Solve {
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer) {
        if let Some(strategy) = self.strategy {
            return puzzles.iter().for_each(|puzzle| self.by_textbook(puzzle, strategy, printer));
        }
        let mut puzzles_left = puzzles.iter();
        let mut print = |solution: Option<&Grid>, verdict| {
            let format = printer.begin();
            if self.stats
                && let Some(puzzle) = puzzles_left.next()
            {
                self.report_guesses(puzzle, printer);
            }
            print_solution(solution, verdict, format, printer);
        };
        if self.first {
            first_solution_each(puzzles, |solution| print(solution.as_ref(), None));
        } else {
            solve_each(puzzles, |answer| print(answer.solution.as_ref(), Some(answer.verdict)));
        }
    }
}

impl Solve {
    /// Puzzles in a batch share their time, so this solves one again by itself.
    // Inlined, its large `Solutions` would make every answer probe 100 kB of stack.
    #[inline(never)]
    fn report_guesses(&self, puzzle: &Grid, printer: &mut Printer) {
        let started = Instant::now();
        let mut solutions = Solutions::new(puzzle);
        solutions.skip_up_to(if self.first { 1 } else { 2 });
        printer.stats(&[("guesses", solutions.guesses())], started.elapsed());
    }

    fn by_textbook(&self, puzzle: &Grid, strategy: Strategy, printer: &mut Printer) {
        let started = Instant::now();
        let mut stepper = Stepper::first_solution(puzzle, strategy);
        stepper.run(self.max_steps.unwrap_or(default_steps(strategy)));
        let format = printer.begin();
        if self.stats {
            let counts = [("placements", stepper.placements()), ("retreats", stepper.retreats())];
            printer.stats(&counts, started.elapsed());
        }
        if stepper.is_finished() {
            print_solution(stepper.solution().as_ref(), None, format, printer);
        } else {
            print_stopped(&format!("stopped after {} steps", stepper.steps()), printer);
        }
    }
}

/// Prints a solution. There is no verdict if nothing looked for a second one.
#[inline]
fn print_solution(
    solution: Option<&Grid>,
    mut verdict: Option<Verdict>,
    format: Format,
    printer: &mut Printer,
) {
    if solution.is_none() {
        verdict = Some(Verdict::None);
        printer.raise(Status::NoSolution);
    } else if verdict == Some(Verdict::Multiple) {
        printer.tell("warning", "multiple solutions");
    }
    if printer.is_json {
        match verdict {
            Some(verdict) => printer.field("verdict", format_args!("\"{}\"", verdict.name())),
            None => printer.field("verdict", "null"),
        }
        printer.solution_field(solution);
        printer.end_object();
    } else {
        format.write_solution(solution, printer.out());
    }
}

/// Ends the answer of a search that ran out of steps.
pub(crate) fn print_stopped(account: &str, printer: &mut Printer) {
    if printer.is_json {
        printer.field("stopped", true);
        printer.end_object();
    } else {
        printer.line("stopped");
    }
    printer.tell("warning", &format!("{account}; raise --max-steps to go further"));
    printer.raise(Status::Stopped);
}

/// About a minute's work. A step of `mrv` costs three of the others'.
pub(crate) const fn default_steps(strategy: Strategy) -> u64 {
    if matches!(strategy, Strategy::Mrv) { 1_500_000_000 } else { 5_000_000_000 }
}
