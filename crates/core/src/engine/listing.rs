use alloc::boxed::Box;

use super::budget::{Budget, Unanswered};
use crate::general::{Outcome, Solver};
use crate::{Digits, Puzzle, Solutions};

/// Every solution of any puzzle, each once, found as it is asked for.
pub struct Listing {
    engine: Engine,
    budget: Budget,
    steps: u64,
}

enum Engine {
    Classic(Box<Solutions>),
    General(Box<Solver>),
}

impl Listing {
    /// Starts a listing. No search is done until a solution is asked for.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Self {
        let engine = match puzzle.plain() {
            Some(clues) => Engine::Classic(Box::new(Solutions::new(clues))),
            None => Engine::General(Box::new(puzzle.solver())),
        };
        Self { engine, budget, steps: 0 }
    }

    /// The measure of work that suits the engine, and how much there has been so far.
    pub fn work(&self) -> (&'static str, u64) {
        match &self.engine {
            Engine::Classic(solutions) => ("guesses", solutions.guesses()),
            Engine::General(solver) => ("steps", solver.steps()),
        }
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub(super) fn count_up_to(mut self, limit: u64) -> Result<u64, Unanswered> {
        let mut found = 0;
        self.until(|engine, slice| match engine {
            Engine::Classic(solutions) => {
                found += solutions.skip_up_to(limit - found);
                (found == limit || solutions.is_finished()).then_some(found)
            }
            Engine::General(solver) => (solver.count_up_to(limit, slice) != Outcome::OutOfSteps)
                .then(|| solver.found().min(limit)),
        })
    }

    /// Gives `work` one slice of steps after another, until it has a result.
    fn until<T>(
        &mut self,
        mut work: impl FnMut(&mut Engine, u64) -> Option<T>,
    ) -> Result<T, Unanswered> {
        let mut share = 0.0;
        loop {
            let slice = self.budget.slice(self.steps, share)?;
            if let Engine::Classic(solutions) = &mut self.engine {
                solutions.allow_sweeps(slice);
            }
            let result = work(&mut self.engine, slice);
            self.steps = match &self.engine {
                Engine::Classic(solutions) => self.steps + slice - solutions.sweeps_left(),
                Engine::General(solver) => solver.steps(),
            };
            match (result, &self.engine) {
                (Some(result), _) => return Ok(result),
                (None, Engine::General(solver)) => share = solver.progress(),
                (None, Engine::Classic(_)) => {}
            }
        }
    }
}

impl Iterator for Listing {
    type Item = Result<Digits, Unanswered>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.until(|engine, slice| match engine {
            Engine::Classic(solutions) => {
                let next = solutions.next().map(Digits::from);
                (next.is_some() || solutions.is_finished()).then_some(next)
            }
            Engine::General(solver) => match solver.next_solution(slice) {
                Outcome::Found => Some(solver.solution().map(Digits::from)),
                Outcome::Finished => Some(None),
                Outcome::OutOfSteps => None,
            },
        });
        next.transpose()
    }
}
