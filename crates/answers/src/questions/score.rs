//! What is the highest or the lowest target score?

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::target::{self, Goal, Outcome};
use ringdoku_core::text::{Format, Style, push_number};
use ringdoku_core::{Grid, Position};
use serde::Serialize;

use super::question::{Objection, Question};

/// A proven score.
#[derive(Serialize)]
pub struct Scored {
    /// The score, or -1 for no solution, as a judge expects.
    pub score: i32,
    /// A solution that reaches the score.
    pub solution: Option<Grid>,
}

impl From<Option<Grid>> for Scored {
    fn from(solution: Option<Grid>) -> Self {
        Self { score: solution.map_or(-1, |grid| target::score(&grid) as i32), solution }
    }
}

/// Finds the best score that any solution reaches, however long the proof takes.
#[derive(Clone, Copy)]
pub struct Score {
    /// Which end of the range of scores.
    pub goal: Goal,
    /// Whether the text has the solution after the score.
    pub with_grid: bool,
}

impl Question for Score {
    type Record = Scored;

    fn answer(&self, position: &Position) -> Result<Scored, Objection> {
        position.puzzle.classic_clues()?;
        match engine::score(&position.puzzle, self.goal, Budget::NONE).map(|report| report.outcome)
        {
            Ok(Outcome::Proven(best)) => Ok(Some(best.solution).into()),
            Ok(Outcome::NoSolution) => Ok(None.into()),
            _ => unreachable!("a search with no limit is never stopped"),
        }
    }

    fn write(&self, record: &Scored, style: Style, out: &mut Vec<u8>) {
        out.extend((record.score < 0).then_some(b'-'));
        push_number(record.score.unsigned_abs().into(), out);
        out.push(b'\n');
        if let Some(grid) = record.solution.as_ref().filter(|_| self.with_grid) {
            style.write(&(*grid).into(), out);
        }
    }

    fn is_set_apart(&self, format: Format) -> bool {
        self.with_grid && format.is_set_apart()
    }
}
