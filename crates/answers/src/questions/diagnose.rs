//! What is wrong with a puzzle, and what would mend it?

use ringdoku_core::diagnose::{added_clues, conflict, repairs};
use ringdoku_core::{Cell, CellSet, Digit, Digits, Grid, Puzzle, Verdict, engine, general, solve};
use serde::Serialize;

/// The budget of a diagnosis, which lasts some seconds.
const STEPS: u64 = 3_000_000;

/// A verdict, with the way to a unique solution. `stopped` says that the search for that way ran
/// out of steps: all that is here is true, but there may be a smaller conflict or further repairs.
#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the type's comment explains `stopped`")]
pub enum Diagnosis {
    /// There is no solution.
    None {
        /// The clues that break a rule between them.
        clashes: Vec<Clash>,
        /// Clues that, with the `cages`, have no solution together, though they have one without
        /// any one of them. A cell with some of its candidates counts as a clue.
        conflict: Vec<usize>,
        /// The cages of the conflict, as indices into the rules' list.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cages: Vec<usize>,
        /// Each change to one clue that gives a solution, the likeliest typos first.
        repairs: Vec<Repair>,
        /// The same for the cages' sums.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        sums: Vec<SumRepair>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        stopped: bool,
    },
    /// Nothing is wrong.
    Unique,
    /// There are several solutions.
    Multiple {
        /// Further clues that leave only one.
        added: Digits,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        stopped: bool,
    },
    /// The steps ran out before the verdict was known.
    Unknown { stopped: bool },
}

/// A digit that stands more than once where it may not.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Clash {
    /// A row, a column, a box or region, or a further unit of the rules. It is absent where the
    /// cells share only a cage, or a knight's or a king's move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<usize>,
    /// The digit.
    pub digit: u8,
    /// The cells that hold it.
    pub cells: Vec<usize>,
}

/// A change to one clue that gives a solution.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Repair {
    /// The clue's cell.
    pub cell: usize,
    /// Its new digit, or `null` to remove it.
    pub digit: Option<u8>,
    /// The verdict afterwards.
    pub verdict: Verdict,
}

/// A change to one cage's sum that gives a solution.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SumRepair {
    /// The cage's place in the rules.
    pub cage: usize,
    /// Its new sum, or `null` for none.
    pub sum: Option<u32>,
    /// The verdict afterwards.
    pub verdict: Verdict,
}

/// Every digit that stands more than once in a unit of a classic grid.
pub fn clashes(grid: &Grid) -> Vec<Clash> {
    let record = |it: ringdoku_core::Clash| Clash {
        unit: Some(it.unit.index()),
        digit: it.digit.get(),
        cells: indices(it.cells),
    };
    grid.clashes().map(record).collect()
}

/// Says why a puzzle does not have exactly one solution.
pub fn diagnose(puzzle: &Puzzle) -> Diagnosis {
    diagnose_within(puzzle, STEPS)
}

/// The same with another limit of steps. Classic clues need none.
pub fn diagnose_within(puzzle: &Puzzle, steps: u64) -> Diagnosis {
    let Some(clues) = &puzzle.plain() else { return under_any_rules(puzzle, steps) };
    match solve(clues).verdict {
        Verdict::None => {
            let repair = |it: ringdoku_core::diagnose::Repair| Repair {
                cell: it.cell.index(),
                digit: it.digit.map(Digit::get),
                verdict: it.verdict,
            };
            Diagnosis::None {
                clashes: clashes(clues),
                conflict: indices(conflict(clues).unwrap_or_default()),
                cages: Vec::new(),
                repairs: repairs(clues).into_iter().map(repair).collect(),
                sums: Vec::new(),
                stopped: false,
            }
        }
        Verdict::Unique => Diagnosis::Unique,
        Verdict::Multiple => Diagnosis::Multiple {
            added: added_clues(clues).unwrap_or(Grid::EMPTY).into(),
            stopped: false,
        },
    }
}

fn under_any_rules(puzzle: &Puzzle, steps: u64) -> Diagnosis {
    let found = engine::diagnose(puzzle, steps);
    let stopped = found.stopped;
    match found.verdict {
        None => Diagnosis::Unknown { stopped },
        Some(Verdict::Unique) => Diagnosis::Unique,
        Some(Verdict::Multiple) => {
            let mut added = Digits::blank(puzzle.clues.len());
            found.added_clues.iter().for_each(|clue| added[clue.cell] = clue.digit);
            Diagnosis::Multiple { added, stopped }
        }
        Some(Verdict::None) => {
            let (mut repairs, mut sums) = (Vec::new(), Vec::new());
            for repair in found.repairs {
                match repair {
                    // The engine takes a cell's only candidate for a clue too.
                    general::Repair::Clue { cell, .. } if puzzle.clues[cell] == 0 => {}
                    general::Repair::Clue { cell, digit, verdict } => {
                        repairs.push(Repair { cell, digit, verdict })
                    }
                    general::Repair::Sum { cage, sum, verdict } => {
                        sums.push(SumRepair { cage, sum, verdict })
                    }
                }
            }
            let clash = |&general::Clash { digit, cells }: &general::Clash| {
                let holds_both =
                    |unit: &[u8]| cells.iter().all(|&cell| unit.contains(&(cell as u8)));
                Clash {
                    unit: puzzle.rules.units().position(holds_both),
                    digit,
                    cells: cells.into(),
                }
            };
            let general::Conflict { cells: conflict, cages } = found.conflict.unwrap_or_default();
            let clashes = found.clashes.iter().map(clash).collect();
            Diagnosis::None { clashes, conflict, cages, repairs, sums, stopped }
        }
    }
}

fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}
