//! Seeded cases that catch the usual mistakes, and keep to what each task promises.
//!
//! The target task promises at least 24 clues, POJ 2676 a solution, and the others exactly one. A
//! right program must also have time, so every 9×9 puzzle is one that the textbook search with the
//! fewest candidates first gets through in [`FAIR_STEPS`]. For P1784 and POJ 2676, plain
//! backtracking solves it in as many.

use ringdoku_core::generate::{solvable_case, unsolvable_case};
use ringdoku_core::target::{self, Goal};
use ringdoku_core::textbook::{Stepper, Strategy};
use ringdoku_core::{Cell, CellSet, Digits, Grid, Rng, Verdict, solve};

use super::{Task, large, slow};
use crate::questions::Seed;

/// The number of cases in the mix. Later cases repeat its kinds with new puzzles.
pub const MIX_SIZE: u64 = 20;
/// The most steps that a case may take. It is a tenth of what the hardest of NOIP's own cases
/// takes.
const FAIR_STEPS: u64 = 200_000;

/// What a case tests. A number is how many clues it has, or as near to that as can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A solution, with nothing left to do.
    Full,
    /// Exactly one solution.
    Unique(usize),
    /// Solutions with different scores.
    Several(usize),
    /// No solution and no clash.
    DeadEnd(usize),
    /// Clashes in rows alone. As for the next two, the blanks can be filled without a new clash,
    /// so a search that trusts the clues finds a "solution".
    RowClash(usize),
    /// Clashes in columns alone.
    ColumnClash(usize),
    /// Clashes in boxes alone.
    BoxClash(usize),
    /// One solution, which is the last place that plain backtracking looks.
    Slow(usize),
}

const TARGET_MIX: [Kind; MIX_SIZE as usize] = {
    use Kind::*;
    [
        Full,
        Unique(70),
        DeadEnd(70),
        RowClash(70),
        ColumnClash(70),
        BoxClash(70),
        Several(55),
        Several(45),
        Several(40),
        Several(35),
        RowClash(81),
        ColumnClash(40),
        DeadEnd(40),
        Unique(30),
        Several(30),
        DeadEnd(26),
        Several(26),
        Several(24),
        Slow(24),
        Slow(24),
    ]
};

const SOLUTION_MIX: [Kind; MIX_SIZE as usize] = {
    use Kind::*;
    [
        Full,
        Unique(80),
        Unique(70),
        Unique(60),
        Unique(50),
        Unique(45),
        Unique(40),
        Unique(36),
        Unique(33),
        Unique(30),
        Unique(28),
        Unique(27),
        Unique(26),
        Unique(25),
        Unique(24),
        Unique(23),
        Unique(22),
        Unique(21),
        Slow(17),
        Slow(17),
    ]
};

/// The clues of the 16×16 cases.
const LARGE_MIX: [usize; MIX_SIZE as usize] = [
    256, 255, 240, 220, 200, 180, 170, 160, 150, 140, 135, 130, 125, 120, 116, 112, 108, 104, 100,
    100,
];

impl Kind {
    /// The kind of a task's case at this place in the mix.
    fn of(task: Task, index: usize) -> Self {
        match (task, SOLUTION_MIX[index]) {
            (Task::Target, _) => TARGET_MIX[index],
            (Task::Letters, Self::Unique(_) | Self::Slow(_)) => Self::Unique(LARGE_MIX[index]),
            (Task::Counted, Self::Unique(clues @ (45 | 33 | 28 | 25))) => Self::Several(clues),
            // These two are exercises in plain backtracking, so no case is built against it.
            (Task::Spaced | Task::Counted, Self::Slow(_)) => Self::Unique(21),
            (_, kind) => kind,
        }
    }

    /// A few words for the report.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Full => "a full grid",
            Self::Unique(_) => "one solution",
            Self::Several(_) => "several solutions",
            Self::DeadEnd(_) => "no solution and no clash",
            Self::RowClash(_) => "clues that clash in a row",
            Self::ColumnClash(_) => "clues that clash in a column",
            Self::BoxClash(_) => "clues that clash in a box",
            Self::Slow(_) => "slow for a naive search",
        }
    }

    /// A puzzle of this kind, if this try finds one.
    fn attempt(self, rng: &mut Rng) -> Option<Grid> {
        let full = solvable_case(rng.next_u64(), 81).ok()?;
        let (line, other) = (rng.below(9), rng.below(9));
        // The next line of the same band or stack, and a line of the next.
        let (near, far) = (other / 3 * 3 + (other + 1) % 3, (other + 3) % 9);
        match self {
            Self::Full => Some(full),
            Self::Unique(clues) => Some(blank(full, shuffled(rng), clues, is_unique)),
            Self::Several(clues) => {
                Some(blank(full, shuffled(rng), clues, |_| true)).filter(|grid| {
                    target::best(grid, Goal::Min).map(|best| best.score)
                        < target::best(grid, Goal::Max).map(|best| best.score)
                })
            }
            Self::DeadEnd(clues) => unsolvable_case(rng.next_u64(), clues).ok(),
            Self::RowClash(clues) => {
                clashing(full, [(at(other, line), at(near, line))], clues, rng)
            }
            Self::ColumnClash(clues) => {
                clashing(full, [(at(line, other), at(line, near))], clues, rng)
            }
            Self::BoxClash(clues) => clashing(
                full,
                (0..9).map(|column| (at(other, column), at(far, column))),
                clues,
                rng,
            ),
            Self::Slow(clues) => {
                let thin = |grid| blank(grid, Cell::all(), clues, is_unique);
                Some(slow::against_backtracking(full, thin, rng))
            }
        }
    }

    fn puzzle(self, task: Task, rng: &mut Rng) -> Digits {
        if task == Task::Letters {
            return large::unique(if let Self::Unique(clues) = self { clues } else { 256 }, rng);
        }
        loop {
            if let Some(puzzle) = self.attempt(rng)
                && is_fair(&puzzle, task)
            {
                return puzzle.into();
            }
        }
    }
}

/// The case with this number, from 1, and its kind.
pub fn mixed_case(task: Task, number: u64, seed: Seed) -> (Kind, Vec<Digits>) {
    let kind = Kind::of(task, ((number - 1) % MIX_SIZE) as usize);
    // Several puzzles in one input catch a program that keeps something from the one before.
    let puzzles = match task {
        Task::Letters => 2,
        _ if task.takes_many() && !matches!(kind, Kind::Slow(_)) => 4,
        _ => 1,
    };
    let rng = &mut Rng::new(seed.0);
    (kind, (0..puzzles).map(|_| kind.puzzle(task, rng)).collect())
}

fn is_fair(puzzle: &Grid, task: Task) -> bool {
    let ends = |mut search: Stepper| {
        search.run(FAIR_STEPS);
        search.is_finished()
    };
    let is_for_plain = matches!(task, Task::Spaced | Task::Counted);
    ends(Stepper::best_score(puzzle, Strategy::Mrv, Goal::Max))
        && (!is_for_plain || ends(Stepper::first_solution(puzzle, Strategy::Plain)))
}

fn is_unique(grid: &Grid) -> bool {
    solve(grid).verdict == Verdict::Unique
}

fn at(row: usize, column: usize) -> Cell {
    Cell::new(9 * row + column).expect("both are below 9")
}

fn shuffled(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells
}

/// Blanks each of `cells` in turn where the grid still `holds`, until `clues` are left.
fn blank(
    mut grid: Grid,
    cells: impl IntoIterator<Item = Cell>,
    clues: usize,
    holds: impl Fn(&Grid) -> bool,
) -> Grid {
    for cell in cells {
        if grid.filled().len() > clues && holds(&grid.with(cell, None)) {
            grid.set(cell, None);
        }
    }
    grid
}

/// Swaps pairs of digits in a solution, and blanks only cells that do not clash.
fn clashing(
    solution: Grid,
    swaps: impl IntoIterator<Item = (Cell, Cell)>,
    clues: usize,
    rng: &mut Rng,
) -> Option<Grid> {
    let swap = |grid: Grid, (a, b)| grid.with(a, grid.get(b)).with(b, grid.get(a));
    let grid = swaps.into_iter().fold(solution, swap);
    let kept: CellSet = grid.clashes().flat_map(|clash| clash.cells.iter()).collect();
    let spare = shuffled(rng).into_iter().filter(|&cell| !kept.contains(cell));
    (!kept.is_empty()).then(|| blank(grid, spare, clues, |_| true))
}
