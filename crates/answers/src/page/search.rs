//! The solutions of a puzzle under any rules, found a few steps at a time so that the page can stop.

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::general::{Outcome, Solver};
use ringdoku_core::generate::variant::Rule;
use ringdoku_core::rules::Rules;
use ringdoku_core::{Digits, Puzzle, Verdict};

/// A rule is not offered if it takes longer than this to try, which is some tens of milliseconds.
const TRIAL: Budget = Budget { max_steps: Some(5000), ..Budget::NONE };

/// The solutions so far, and the search for more.
pub struct Search {
    solver: Solver,
    /// In the order in which they were found.
    pub solutions: Vec<Digits>,
}

impl Search {
    /// Stands before the first solution.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { solver: puzzle.solver(), solutions: Vec::new() }
    }

    /// Looks for one more solution for up to `steps`, unless it has `wanted` already. Says whether it
    /// has that many by now, or else all that there are.
    pub fn advance(&mut self, wanted: usize, steps: u64) -> bool {
        if self.solutions.len() < wanted {
            match self.solver.next_solution(steps) {
                Outcome::Found => self.solutions.extend(self.solver.solution().map(Digits::from)),
                Outcome::Finished => return true,
                Outcome::OutOfSteps => {}
            }
        }
        self.solutions.len() >= wanted
    }
}

/// The rules that give a puzzle exactly one solution if that rule alone is switched on, or off.
pub fn deciding_rules(puzzle: &Puzzle) -> Vec<Rule> {
    let decides = |rule: &Rule| {
        let mut rules = puzzle.rules.description().clone();
        *match rule {
            Rule::Diagonals => &mut rules.diagonals,
            Rule::Windows => &mut rules.windows,
            Rule::Knight => &mut rules.knight,
            Rule::King => &mut rules.king,
            Rule::Jigsaw | Rule::Killer => return false,
        } ^= true;
        Rules::new(rules).is_ok_and(|rules| {
            let solved = engine::solve(&Puzzle { rules, ..puzzle.clone() }, TRIAL);
            matches!(solved, Ok((Verdict::Unique, _)))
        })
    };
    Rule::ALL.iter().copied().filter(decides).collect()
}
