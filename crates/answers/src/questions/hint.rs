//! What should a player do next?

use ringdoku_core::logic::variant::cell_name;
use ringdoku_core::text::{Style, Symbols};
use ringdoku_core::{Position, Verdict};
use serde::Serialize;

use super::explain::{ExplainedStep, refusal};
use super::question::{Objection, Question};
use super::walk::Walk;

/// The help for a position.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Hinted {
    /// The easiest step, which is a `reveal` where logic has run out.
    Step(ExplainedStep),
    /// No step from this position could be trusted.
    Mistakes {
        /// Where it departs from the solution.
        mistakes: WrongCells,
    },
    /// Every cell is filled, and rightly.
    Solved,
    /// The puzzle does not have exactly one solution.
    Unplayable {
        /// `none` or `multiple`.
        verdict: Verdict,
    },
}

/// A player's mistakes. Each is a cell, such as `r1c1`, so that no digit is given away.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WrongCells {
    /// The cells with a wrong entry.
    pub entries: Vec<String>,
    /// The cells whose right digit has been ruled out.
    pub removals: Vec<String>,
    /// The numbers of all those cells, for drawing them.
    #[serde(skip)]
    pub(crate) indices: Vec<usize>,
}

/// Finds the player's mistakes if there are any, and otherwise the easiest step.
pub struct NextStep;

impl Question for NextStep {
    type Record = Hinted;

    fn answer(&self, position: &Position) -> Result<Hinted, Objection> {
        let size = position.puzzle.rules.size();
        let names = |cells: Vec<usize>| cells.iter().map(|&cell| cell_name(cell, size)).collect();
        Ok(match Walk::start(position) {
            Ok(Ok(mut walk)) => walk.next().map_or(Hinted::Solved, Hinted::Step),
            Ok(Err(wrong)) => Hinted::Mistakes {
                mistakes: WrongCells {
                    indices: [&wrong.entries[..], &wrong.removals].concat(),
                    entries: names(wrong.entries),
                    removals: names(wrong.removals),
                },
            },
            Err(verdict) => Hinted::Unplayable { verdict },
        })
    }

    fn write(&self, record: &Hinted, style: Style, out: &mut Vec<u8>) {
        out.extend(record.line(style.symbols).bytes().chain([b'\n']));
    }
}

impl Hinted {
    /// The help as one line of English.
    pub(crate) fn line(&self, symbols: Symbols) -> String {
        match self {
            Self::Step(step) => step.graded_line(symbols),
            Self::Mistakes { mistakes: WrongCells { entries, removals, .. } } => {
                let entries = entries.iter().map(|cell| format!("{cell} is wrong"));
                let removals = removals.iter().map(|cell| format!("{cell} lacks its right mark"));
                format!("mistakes: {}", entries.chain(removals).collect::<Vec<_>>().join(", "))
            }
            Self::Solved => "solved".into(),
            Self::Unplayable { verdict } => refusal(*verdict),
        }
    }
}
