//! `ringdoku score`.

use std::time::Instant;

use ringdoku_core::Grid;
use ringdoku_core::classic::{Stepper, Strategy};
use ringdoku_core::target::{self, Goal, Outcome};
use ringdoku_core::text::Format;

use crate::answer::{Printer, Task};
use crate::args::Score;
use crate::solve::{default_steps, print_stopped};

/// How a search ended, whichever kind it was.
struct Ending {
    /// The best grid found, if any.
    best: Option<Grid>,
    /// If it was stopped, after how many steps.
    stopped_after: Option<u64>,
    counts: Vec<(&'static str, u64)>,
}

impl Task for Score {
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer) {
        let goal = if self.min { Goal::Min } else { Goal::Max };
        for puzzle in puzzles {
            let started = Instant::now();
            let ending = match self.strategy {
                Some(strategy) => self.by_textbook(puzzle, strategy, goal),
                None => self.by_bounds(puzzle, goal),
            };
            let format = printer.begin();
            if self.stats {
                printer.stats(&ending.counts, started.elapsed());
            }
            let best = ending.best.as_ref();
            match ending.stopped_after {
                None => self.print(best, format, printer),
                Some(steps) => {
                    let so_far = best.map(|grid| format!(", with {} so far", target::score(grid)));
                    let so_far = so_far.unwrap_or_default();
                    print_stopped(&format!("stopped after {steps} steps{so_far}"), printer);
                }
            }
        }
    }

    fn is_set_apart(&self, format: Format) -> bool {
        self.grid && format.is_set_apart()
    }
}

impl Score {
    fn by_bounds(&self, puzzle: &Grid, goal: Goal) -> Ending {
        let search = target::search(puzzle, goal, self.max_steps.unwrap_or(u64::MAX));
        let (best, stopped_after) = match search.outcome {
            Outcome::NoSolution => (None, None),
            Outcome::Proven(best) => (Some(best.solution), None),
            Outcome::Stopped { best, .. } => (Some(best.solution), Some(search.nodes)),
        };
        Ending { best, stopped_after, counts: vec![("nodes", search.nodes)] }
    }

    fn by_textbook(&self, puzzle: &Grid, strategy: Strategy, goal: Goal) -> Ending {
        let mut stepper = Stepper::best_score(puzzle, strategy, goal);
        stepper.run(self.max_steps.unwrap_or(default_steps(strategy)));
        Ending {
            best: stepper.solution(),
            stopped_after: (!stepper.is_finished()).then(|| stepper.steps()),
            counts: vec![
                ("placements", stepper.placements()),
                ("retreats", stepper.retreats()),
                ("solutions", stepper.solutions()),
            ],
        }
    }

    fn print(&self, best: Option<&Grid>, format: Format, printer: &mut Printer) {
        if printer.is_json {
            printer.field("score", judged_score(best));
            printer.solution_field(best);
            printer.end_object();
        } else {
            printer.line(judged_score(best));
            if let Some(grid) = best.filter(|_| self.grid) {
                format.write(grid, printer.out());
            }
        }
    }
}

/// The score as a judge wants it, with -1 for no solution.
pub(crate) fn judged_score(best: Option<&Grid>) -> i64 {
    best.map_or(-1, |grid| target::score(grid).into())
}
