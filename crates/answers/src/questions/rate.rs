//! How hard is a puzzle?

use ringdoku_core::logic::{Grade, Rating, Technique};
use ringdoku_core::text::Style;
use ringdoku_core::{Position, Puzzle, Verdict};
use serde::Serialize;

use super::question::{Objection, Question};
use super::walk::Walk;

/// A puzzle's difficulty.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rated {
    // Only the text shows it. The command adds the puzzle to every JSON record itself.
    #[serde(skip)]
    puzzle: Puzzle,
    /// Unless it is `unique`, the rest are `null`.
    pub verdict: Verdict,
    /// The band that the grade falls in. Under other rules, that of the hardest step.
    pub rating: Option<Rating>,
    /// The grade of the hardest step, on an approximation of Sudoku Explainer's scale. It is `null`
    /// if logic cannot finish the puzzle or its rules are not classic, and 0 for a full grid.
    pub grade: Option<Grade>,
    /// The technique of that step, which is `reveal` if logic cannot finish the puzzle.
    pub hardest: Option<Technique>,
}

impl Rated {
    /// Rates a puzzle. `take` is first given the walk, and may take steps from it.
    pub(super) fn new(puzzle: &Puzzle, take: impl FnOnce(&mut Walk)) -> Self {
        let start = Position::from(puzzle.clone());
        let (walk, puzzle) = (Walk::start(&start), start.puzzle);
        let mut walk = match walk {
            Ok(walk) => walk.expect("a puzzle's start has no mistakes"),
            Err(verdict) => {
                return Self { puzzle, verdict, rating: None, grade: None, hardest: None };
            }
        };
        take(&mut walk);
        let (rating, grade, hardest) = walk.settle();
        Self { puzzle, verdict: Verdict::Unique, rating: Some(rating), grade, hardest }
    }
}

/// Rates and grades a puzzle. Its text has four columns, with `-` where there is no value.
pub struct Rate;

impl Question for Rate {
    type Record = Rated;

    fn answer(&self, position: &Position) -> Result<Rated, Objection> {
        Ok(Rated::new(&position.puzzle, |_| {}))
    }

    fn write(&self, record: &Rated, _: Style, out: &mut Vec<u8>) {
        let puzzle = ringdoku_formats::to_line(&record.puzzle.clone().into());
        let rating =
            record.rating.map_or_else(|| record.verdict.to_string(), |one| one.name().into());
        let grade = record.grade.map_or_else(|| "-".into(), |grade| grade.to_string());
        let hardest = record.hardest.map_or("-", Technique::name);
        out.extend(format!("{puzzle}\t{rating}\t{grade}\t{hardest}\n").bytes());
    }
}
