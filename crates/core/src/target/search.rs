//! Branch and bound for the highest score.
//!
//! The bound at the root is nearly always the answer. So the search first *aims* at that score
//! alone, which lets it strike out most candidates, and lowers its aim only when that fails.

use core::mem;

use super::prices::{Bound, POINT, Prices, Worths};
use super::scaling::Shares;
use super::score::solution_score;
use super::splits::{SplitRule, Splitter};
use super::{Best, Outcome, Report};
use crate::solver::Prover;
use crate::solver::cells::Cells;
use crate::solver::feasibility;
use crate::{Grid, Solutions};

/// How prices are found: `stages` temperatures from `start` down, with `rounds` of scaling at each.
struct Cooling {
    start: i32,
    stages: u32,
    rounds: u32,
}

/// From no prices at all.
const FROM_SCRATCH: Cooling = Cooling { start: POINT, stages: 10, rounds: 4 };
/// From the prices of the parent node.
const FROM_PARENT: Cooling = Cooling { start: POINT / 10, stages: 8, rounds: 5 };
/// The same in a thorough attempt, where a sharper bound saves more nodes than it costs.
const THOROUGHLY: Cooling = Cooling { rounds: 9, ..FROM_PARENT };

/// A puzzle with no more solutions than this is settled by listing them.
const LISTED_AT_ROOT: usize = 32;
/// Every node asks the solver for a few solutions, for about as long as its bound took.
const LISTED_AT_NODE: usize = 4;
const SWEEPS_AT_NODE: u64 = 150;
/// The nodes of the first attempt, which is enough for all but the grids that a hill climb finds.
const FIRST_NODES: u64 = 64;
/// The nodes of each of the next two attempts. Each further pair has twice as many.
const LATER_NODES: u64 = 192;

struct OutOfNodes;

pub(super) fn maximise(root: Cells, prover: Prover, node_budget: u64) -> Report {
    let mut tree = Tree {
        best: Best { score: 0, solution: Grid::EMPTY },
        prover,
        aim: 0,
        ceiling: u32::MAX,
        nodes: 1,
        node_limit: 0,
        splitter: Splitter::new(SplitRule::Plain),
        bound: Bound::UNKNOWN,
        shares: Shares::UNKNOWN,
    };
    let outcome = match tree.run(root, node_budget) {
        Ok(()) if tree.best.score == 0 => Outcome::NoSolution,
        Ok(()) => Outcome::Proven(tree.best),
        Err(OutOfNodes) => Outcome::Stopped { best: tree.best, bound: tree.ceiling },
    };
    Report { outcome, nodes: tree.nodes }
}

struct Tree {
    prover: Prover,
    /// The best so far. Its score is 0 until there is one.
    best: Best,
    /// Scores below this are of no interest for now.
    aim: u32,
    /// It is proven that no solution scores more than both this and `best`.
    ceiling: u32,
    nodes: u64,
    node_limit: u64,
    splitter: Splitter,
    /// Working space, which belongs to the node that last cooled.
    bound: Bound,
    shares: Shares,
}

impl Tree {
    fn run(&mut self, mut root: Cells, node_budget: u64) -> Result<(), OutOfNodes> {
        if feasibility::tighten(&mut root).is_none() || self.list(&root, LISTED_AT_ROOT, u64::MAX) {
            return Ok(());
        }
        // Each split rule is slow on some grids that the other settles quickly, so they take turns.
        // Starting again also lets the first splits, which matter most, use what has been learnt.
        let mut waiting = Splitter::new(SplitRule::Thorough);
        let (mut allowance, mut later) = (FIRST_NODES, LATER_NODES);
        loop {
            self.node_limit = node_budget.min(self.nodes.saturating_add(allowance));
            let attempt = self.lower_ceiling(&root);
            if attempt.is_ok() || self.node_limit == node_budget {
                return attempt;
            }
            mem::swap(&mut self.splitter, &mut waiting);
            allowance = later;
            if self.splitter.rule == SplitRule::Plain {
                later = later.saturating_mul(2);
            }
        }
    }

    /// Aims at the ceiling, then further and further below it, until it meets the best solution.
    fn lower_ceiling(&mut self, root: &Cells) -> Result<(), OutOfNodes> {
        let mut prices = Prices::ZERO;
        self.aim = 0;
        self.cool(root, &mut prices, &FROM_SCRATCH);
        self.ceiling = self.ceiling.min(self.bound.score());
        let mut misses = 0;
        while self.best.score < self.ceiling {
            self.aim = self.ceiling - misses;
            self.bound.evaluate(&Worths::of(root), &prices);
            if let Some(cells) = self.narrow(*root) {
                self.visit(cells, prices)?;
            }
            self.ceiling = self.needed() - 1;
            misses += 1;
        }
        Ok(())
    }

    /// The lowest score still of interest.
    fn needed(&self) -> u32 {
        self.aim.max(self.best.score + 1)
    }

    /// Searches a node, and returns its own bound in the units of prices.
    fn visit(&mut self, mut cells: Cells, mut prices: Prices) -> Result<i32, OutOfNodes> {
        if self.nodes >= self.node_limit {
            return Err(OutOfNodes);
        }
        self.nodes += 1;
        if feasibility::tighten(&mut cells).is_none() {
            return Ok(0);
        }
        let cooling = match self.splitter.rule {
            SplitRule::Plain => &FROM_PARENT,
            SplitRule::Thorough => &THOROUGHLY,
        };
        self.cool(&cells, &mut prices, cooling);
        let (total, bound) = (self.bound.total, self.bound.score().min(self.ceiling));
        let Some(cells) = self.narrow(cells) else {
            return Ok(total.min(self.needed() as i32 * POINT));
        };
        // With nothing to split on, the grid is full, and `narrow` has scored it.
        let Some(split) = self.splitter.choose(&cells, &self.shares) else {
            return Ok(0);
        };
        for answer in split.answers() {
            if bound >= self.needed() {
                let lowered = self.visit(split.half(&cells, answer), prices)?;
                self.splitter.record(&split, answer, total - lowered);
            }
        }
        Ok(total)
    }

    /// Strikes out what the bound forbids, and tries the solver on the rest. `None` if that
    /// settles the node.
    fn narrow(&mut self, mut cells: Cells) -> Option<Cells> {
        let bound = self.bound.score().min(self.ceiling);
        if bound < self.needed() {
            return None;
        }
        self.bound.strike_out(&mut cells, self.needed());
        feasibility::tighten(&mut cells)?;
        let listed_all = self.list(&cells, LISTED_AT_NODE, SWEEPS_AT_NODE);
        (!listed_all && bound >= self.needed()).then_some(cells)
    }

    /// Improves `prices`, and leaves their bound and shares in the working space.
    fn cool(&mut self, cells: &Cells, prices: &mut Prices, cooling: &Cooling) {
        let worths = Worths::of(cells);
        let mut temperature = cooling.start;
        let mut warmer = None;
        self.bound.evaluate(&worths, prices);
        for _ in 0..cooling.stages {
            if self.bound.score() < self.needed() {
                return;
            }
            self.shares.balance(&self.bound, prices, temperature, cooling.rounds);
            if let Some(warmer) = warmer.replace(*prices) {
                prices.extrapolate(&warmer);
            }
            self.bound.evaluate(&worths, prices);
            temperature = temperature * 3 / 5;
        }
    }

    /// Scores up to `limit` solutions, and says whether those were all.
    fn list(&mut self, cells: &Cells, limit: usize, sweeps: u64) -> bool {
        let mut solutions = Solutions::within(cells, self.prover);
        solutions.allow_sweeps(sweeps);
        for solution in solutions.by_ref().take(limit) {
            let score = solution_score(&solution);
            if score > self.best.score {
                self.best = Best { score, solution };
            }
        }
        solutions.is_finished()
    }
}
