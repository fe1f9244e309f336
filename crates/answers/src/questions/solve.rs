//! What is the solution, and is it the only one?

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::text::{Format, Style};
use ringdoku_core::{Digits, Grid, Position, Verdict, first_solution_each};
use serde::Serialize;

use super::question::{Objection, Question};

/// A verdict, and a solution unless there is none. Of several, it is always the same one.
#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the variants are those of `Verdict`")]
pub enum Solved {
    None { solution: () },
    Unique { solution: Digits },
    Multiple { solution: Digits },
}

impl From<(Verdict, Option<Digits>)> for Solved {
    #[inline]
    fn from(answer: (Verdict, Option<Digits>)) -> Self {
        match answer {
            (_, None) => Self::None { solution: () },
            (Verdict::Unique, Some(solution)) => Self::Unique { solution },
            (_, Some(solution)) => Self::Multiple { solution },
        }
    }
}

impl Solved {
    /// How many solutions there are.
    pub const fn verdict(&self) -> Verdict {
        match self {
            Self::None { .. } => Verdict::None,
            Self::Unique { .. } => Verdict::Unique,
            Self::Multiple { .. } => Verdict::Multiple,
        }
    }

    /// The solution, if there is one.
    pub const fn solution(&self) -> Option<&Digits> {
        match self {
            Self::None { .. } => None,
            Self::Unique { solution } | Self::Multiple { solution } => Some(solution),
        }
    }
}

/// Solves a puzzle, and looks for a second solution.
pub struct Solve;

impl Question for Solve {
    type Record = Solved;

    fn answer(&self, position: &Position) -> Result<Solved, Objection> {
        Ok(engine::solve(&position.puzzle, Budget::NONE).expect("it has no limit").into())
    }

    fn answer_each(&self, puzzles: &[Grid], mut each: impl FnMut(Solved)) {
        ringdoku_core::solve_each(puzzles, |answer| {
            each((answer.verdict, answer.solution.map(Digits::from)).into())
        });
    }

    #[inline]
    fn write(&self, record: &Solved, style: Style, out: &mut Vec<u8>) {
        style.write_solution(record.solution(), out);
    }

    fn is_set_apart(&self, format: Format) -> bool {
        format.is_set_apart()
    }
}

/// The result of a search that may not have looked for a second solution.
#[derive(Serialize)]
pub struct Found {
    /// The verdict, or `None` if nothing looked for a second solution.
    pub verdict: Option<Verdict>,
    /// The solution, if there is one.
    pub solution: Option<Digits>,
}

impl Found {
    /// The result of a search that ended at its first solution.
    #[inline]
    pub fn first(solution: Option<Digits>) -> Self {
        Self { verdict: solution.is_none().then_some(Verdict::None), solution }
    }
}

/// Takes the first solution, without looking for a second.
pub struct SolveFirst;

impl Question for SolveFirst {
    type Record = Found;

    fn answer(&self, position: &Position) -> Result<Found, Objection> {
        Ok(Found::first(
            engine::first_solution(&position.puzzle, Budget::NONE).expect("it has no limit"),
        ))
    }

    fn answer_each(&self, puzzles: &[Grid], mut each: impl FnMut(Found)) {
        first_solution_each(puzzles, |solution| each(Found::first(solution.map(Digits::from))));
    }

    #[inline]
    fn write(&self, record: &Found, style: Style, out: &mut Vec<u8>) {
        style.write_solution(record.solution.as_ref(), out);
    }

    fn is_set_apart(&self, format: Format) -> bool {
        format.is_set_apart()
    }
}
