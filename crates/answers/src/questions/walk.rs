//! The one place that picks the techniques from the rules.

use ringdoku_core::logic::{self, Grade, Mistakes, Rating, Technique, Unplayable, variant};
use ringdoku_core::rules::Rules;
use ringdoku_core::{Digits, Position, Verdict};

use super::explain::ExplainedStep;

/// The steps from a position of any puzzle to its solution.
pub enum Walk {
    /// With every classic technique, and with grades.
    Classic(Box<logic::Walk>),
    /// With the techniques that are sound under these rules.
    Variant(Box<variant::Walk>, Rules),
}

impl Walk {
    /// Starts a walk. The outer error is the verdict of a puzzle without a unique solution, and the
    /// inner one is the player's mistakes.
    pub(crate) fn start(position: &Position) -> Result<Result<Self, Mistakes>, Verdict> {
        Self::knowing(position, None)
    }

    /// The same, but a puzzle with other rules is not solved again if its one `solution` is given.
    pub fn knowing(
        position: &Position,
        solution: Option<Digits>,
    ) -> Result<Result<Self, Mistakes>, Verdict> {
        let puzzle = &position.puzzle;
        match logic::Game::new(puzzle) {
            Ok(game) => Ok(game.walk_from(position).map(|walk| Self::Classic(walk.into()))),
            Err(Unplayable::Verdict(verdict)) => Err(verdict),
            Err(Unplayable::NotClassic(_)) => {
                let game = match solution {
                    Some(solution) => variant::Game::solved(puzzle.clone(), solution),
                    None => variant::Game::new(puzzle)?,
                };
                let walk = game.walk_from(position);
                Ok(walk.map(|walk| Self::Variant(walk.into(), puzzle.rules.clone())))
            }
        }
    }

    /// Walks on until the rating is certain, and gives it with any grade and the hardest technique.
    pub(super) fn settle(&mut self) -> (Rating, Option<Grade>, Option<Technique>) {
        match self {
            Self::Classic(walk) => {
                walk.settle();
                (walk.rating(), walk.grade(), walk.hardest().map(|step| step.technique))
            }
            Self::Variant(walk, _) => {
                walk.settle();
                (walk.rating(), None, walk.hardest().map(|step| step.technique))
            }
        }
    }
}

impl Iterator for Walk {
    type Item = ExplainedStep;

    fn next(&mut self) -> Option<ExplainedStep> {
        match self {
            Self::Classic(walk) => walk.next().map(ExplainedStep::from),
            Self::Variant(walk, rules) => Some(ExplainedStep::of_variant(walk.next()?, rules)),
        }
    }
}
