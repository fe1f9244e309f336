//! Answers for any [`Puzzle`]. This is the one place that picks the engine.
//!
//! A plain classic puzzle goes to the classic solver, and all others to the general one. Where a
//! classic puzzle with candidates turns out to have many solutions, the counting and the target
//! search take over, and call on the general engine if they are trapped.

mod budget;
mod listing;

use alloc::vec::Vec;
use core::array;

pub use budget::{Budget, Unanswered};
pub use listing::Listing;

use crate::counting::{self, Estimate, Exact};
use crate::general::{self, Outcome, Solver};
use crate::rules::Rules;
use crate::solver::cells::Cells;
use crate::target::{self, Best, Goal, Report};
use crate::{ClassicPuzzle, DigitSet, Digits, Marks, NotClassic, Puzzle, Verdict};

/// The general engine lists this many solutions before a method for many solutions takes over.
const FEW: u64 = 64;
/// The steps that the general engine may take to show that a branch of a classic search is dead.
const PROOF_STEPS: u64 = 100_000;
/// A count by bands reckons its work in milliseconds, in which about this many steps could be taken.
const STEPS_A_MILLISECOND: u64 = 5000;

impl Puzzle {
    /// The general engine's search, which can be run a few steps at a time.
    pub fn solver(&self) -> Solver {
        Solver::new(&self.rules, &self.masks())
    }

    /// The form that the classic engines take.
    ///
    /// # Errors
    ///
    /// If the rules are not classic.
    pub fn classic(&self) -> Result<ClassicPuzzle, NotClassic> {
        let candidates = |cell| DigitSet::from_bits(self.candidates[cell]);
        let prover = |cells: &Cells| {
            Solver::new(&Rules::CLASSIC, cells).next_solution(PROOF_STEPS) != Outcome::Finished
        };
        Ok(ClassicPuzzle {
            clues: self.classic_clues()?,
            candidates: array::from_fn(candidates),
            prover,
        })
    }
}

/// The verdict, and a solution unless there is none. Of several, it is always the same one.
///
/// # Errors
///
/// If the budget runs out, as for each function here.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Result<(Verdict, Option<Digits>), Unanswered> {
    let mut found = (Verdict::None, None);
    if puzzle.plain().is_none() || budget.max_steps.is_some() {
        let mut listing = Listing::new(puzzle, budget);
        if let Some(first) = listing.next().transpose()? {
            let is_unique = listing.next().transpose()?.is_none();
            found = (if is_unique { Verdict::Unique } else { Verdict::Multiple }, Some(first));
        }
    }
    let answer = puzzle.plain().map(|clues| crate::solve(&clues));
    Ok(answer.map_or(found, |answer| (answer.verdict, answer.solution.map(Digits::from))))
}

/// The solution that [`solve`] gives, without looking for a second.
pub fn first_solution(puzzle: &Puzzle, budget: Budget) -> Result<Option<Digits>, Unanswered> {
    let listed = || Listing::new(puzzle, budget).next().transpose();
    let Some(clues) = puzzle.plain() else { return listed() };
    if budget.max_steps.is_some() {
        listed()?;
    }
    Ok(crate::first_solution(&clues).map(Digits::from))
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(puzzle: &Puzzle, limit: u64, budget: Budget) -> Result<u64, Unanswered> {
    match puzzle.classic() {
        Ok(classic) if budget.max_steps.is_none() => Ok(if_few(puzzle, budget)?
            .map_or_else(|| counting::up_to(&classic, limit), |few| few.min(limit))),
        _ => Listing::new(puzzle, budget).count_up_to(limit),
    }
}

/// The number of solutions, however many there are. Under other rules they can only be listed.
pub fn count_exactly(puzzle: &Puzzle, budget: Budget) -> Result<u64, Unanswered> {
    let Ok(classic) = puzzle.classic() else {
        return Listing::new(puzzle, budget).count_up_to(u64::MAX);
    };
    if let Some(few) = if_few(puzzle, budget)? {
        return Ok(few);
    }
    let mut exact = Exact::new(&classic).map_err(|_| Unanswered::TooLarge)?;
    let mut steps = 0;
    loop {
        let slice = budget.slice(steps, exact.progress())?;
        if let Some(count) = exact.advance(slice.div_ceil(STEPS_A_MILLISECOND)) {
            return Ok(count);
        }
        steps += slice;
    }
}

/// An estimate from about this many random walks. Under other rules there is none, unless the
/// solutions are few enough to list.
pub fn estimate(puzzle: &Puzzle, walks: usize, budget: Budget) -> Result<Estimate, Unanswered> {
    let classic = puzzle.classic();
    let most = if classic.is_ok() { FEW } else { counting::FEW };
    let listed = Listing::new(puzzle, budget).count_up_to(most)?;
    if listed < most {
        return Ok(Estimate { estimate: listed as f64, standard_error: 0.0 });
    }
    Ok(counting::estimate(&classic?, walks))
}

/// The highest or the lowest target score. A step of its search is a node.
pub fn score(puzzle: &Puzzle, goal: Goal, budget: Budget) -> Result<Report, Unanswered> {
    let classic = puzzle.classic()?;
    if puzzle.plain().is_none() {
        let few: Vec<Digits> =
            Listing::new(puzzle, budget).take(FEW as usize).collect::<Result<_, _>>()?;
        if few.len() < FEW as usize {
            let grids = few.iter().filter_map(Digits::grid);
            let scored = grids.map(|solution| Best { score: target::score(&solution), solution });
            let best =
                scored.max_by_key(|best| if goal == Goal::Max { best.score } else { !best.score });
            let outcome = best.map_or(target::Outcome::NoSolution, target::Outcome::Proven);
            return Ok(Report { outcome, nodes: 1 });
        }
    }
    Ok(target::search(&classic, goal, budget.max_steps.unwrap_or(u64::MAX)))
}

/// Why a puzzle that is not plain has no solution or several, within about this many steps.
pub fn diagnose(puzzle: &Puzzle, steps: u64) -> general::Diagnosis {
    general::diagnose(&puzzle.rules, &puzzle.masks(), steps)
}

/// For each cell, the digits that it holds in at least one solution. Its searches share the budget.
pub fn possible_digits(puzzle: &Puzzle, mut budget: Budget) -> Result<Marks, Unanswered> {
    let (mut possible, mut trial) = (Marks::none(puzzle.clues.len()), puzzle.clone());
    // Each solution shows a possible digit in every cell, which spares most of the searches.
    let mut vouch = |possible: &mut Marks, trial: &Puzzle| -> Result<bool, Unanswered> {
        let mut listing = Listing::new(trial, budget);
        let solution = listing.next().transpose()?;
        budget.max_steps = budget.max_steps.map(|left| left.saturating_sub(listing.work().1));
        let digits = solution.iter().flat_map(|digits| digits.iter());
        possible.iter_mut().zip(digits).for_each(|(mask, digit)| *mask |= 1 << (digit - 1));
        Ok(solution.is_some())
    };
    if !vouch(&mut possible, puzzle)? {
        return Ok(possible);
    }
    for (cell, mask) in puzzle.masks().into_iter().enumerate() {
        for digit in 0..puzzle.rules.size() {
            if (mask & !possible[cell]) >> digit & 1 == 1 {
                trial.clues[cell] = digit as u8 + 1;
                vouch(&mut possible, &trial)?;
            }
        }
        trial.clues[cell] = puzzle.clues[cell];
    }
    Ok(possible)
}

/// The number of solutions, if the puzzle is not plain and has only a few.
fn if_few(puzzle: &Puzzle, budget: Budget) -> Result<Option<u64>, Unanswered> {
    if puzzle.plain().is_some() {
        return Ok(None);
    }
    Ok(Some(Listing::new(puzzle, budget).count_up_to(FEW)?).filter(|&found| found < FEW))
}
