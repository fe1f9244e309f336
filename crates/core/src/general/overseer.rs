//! Watches a search that finds nothing, and decides when to bring in matching or clause learning.
//!
//! The *barren* board is the highest one under which no solution has been found. The overseer
//! counts the nodes since that board last changed, and steps in at ever longer intervals. So it
//! never acts on an everyday puzzle, and takes only a small share of a hard search that is making
//! progress.

use super::cure::{Finding, Formula, Tightener};
use super::tree::Tree;

/// For this many nodes, a search starts again if that loses less than a tenth of the work ahead.
/// Later its weights have settled, and it does so only if it has hardly moved.
const EARLY: u64 = 20_000;
/// The learner starts after this many times the patience, since writing its clauses is slow.
const LEARNER_DELAY: u64 = 8;
/// The further conflicts that the learner earns with each short clause.
const REWARD: u64 = 4;
/// An audit has paid for itself if it takes back this many guesses.
const DEEP_CUT: usize = 6;

pub(super) struct Overseer {
    /// The nodes before it first steps in.
    patience: u64,
    nodes: u64,
    next_audit: u64,
    audit_gap: u64,
    next_review: u64,
    /// The conflicts that are left of the learner's turn.
    turn: u64,
    /// The further conflicts that it may still earn in this turn.
    overtime: u64,
    tightener: Option<Tightener>,
    formula: Option<Formula>,
}

impl Overseer {
    pub(super) fn new(patience: u64) -> Self {
        Self {
            patience,
            nodes: 0,
            next_audit: patience,
            audit_gap: patience,
            next_review: patience,
            turn: 0,
            overtime: 0,
            tightener: None,
            formula: None,
        }
    }

    /// Starts on a new barren board.
    pub(super) fn reset(&mut self) {
        (self.nodes, self.turn, self.formula) = (0, 0, None);
        [self.next_audit, self.audit_gap, self.next_review] = [self.patience; 3];
    }

    /// Takes the next step in place of the tree, if it is time to. Returns whether it did.
    #[inline]
    pub(super) fn step(&mut self, tree: &mut Tree) -> bool {
        let is_due = self.turn > 0 || self.nodes >= self.next_audit.min(self.next_review);
        if !is_due || tree.depth() <= tree.barren || tree.is_guided() {
            self.nodes += 1;
            return false;
        }
        if self.turn > 0 {
            self.learn(tree);
        } else if self.nodes >= self.next_audit {
            self.audit(tree);
        } else {
            self.review(tree);
        }
        true
    }

    /// The candidates at `depth` after matching, or `None` if that shows there is no solution.
    #[inline(never)]
    fn tightened(&mut self, tree: &Tree, depth: usize) -> Option<[u16; 256]> {
        let tightener = self.tightener.get_or_insert_with(|| Tightener::new(&tree.model));
        let mut cells = tree.candidates(depth);
        loop {
            let before = cells;
            tightener.tighten(&tree.model, &mut cells)?;
            if cells == before {
                return Some(cells);
            }
        }
    }

    /// Drops the highest board that matching refutes, which it finds by bisection. Audits come
    /// closer together while they pay.
    #[cold]
    fn audit(&mut self, tree: &mut Tree) {
        let (mut alive, mut dead) = (tree.barren, tree.depth());
        while alive < dead {
            let middle = (alive + dead) / 2;
            match self.tightened(tree, middle) {
                Some(_) => alive = middle + 1,
                None => dead = middle,
            }
        }
        let gap = if dead + DEEP_CUT <= tree.depth() {
            (self.audit_gap / 4).max(self.patience / 8)
        } else {
            self.audit_gap.saturating_mul(2)
        };
        self.audit_gap = gap.max(1);
        self.next_audit = self.nodes.saturating_add(self.audit_gap);
        if dead < tree.depth() {
            tree.drop_branch(dead);
        }
    }

    /// Each time the nodes double, gives the learner a turn, and restarts a search that has not
    /// got far. The less far it has got, the longer the turn.
    #[cold]
    fn review(&mut self, tree: &mut Tree) {
        let at_stake = tree.at_stake();
        // A conflict takes about as long as a hundred nodes.
        let nodes_per_conflict = if at_stake < 0.0002 {
            64
        } else if tree.model.sums.is_empty() && self.nodes < 10 * EARLY {
            512
        } else {
            2048
        };
        if self.nodes >= self.patience.saturating_mul(LEARNER_DELAY) {
            self.turn = self.nodes / nodes_per_conflict + 1;
            self.overtime = self.nodes / 32;
        }
        self.next_review = self.nodes.saturating_mul(2) + 1;
        if at_stake < if self.nodes < EARLY { 0.1 } else { 0.005 } {
            tree.restart(None);
        }
    }

    /// Lets the learner work on the barren board for one conflict.
    #[cold]
    fn learn(&mut self, tree: &mut Tree) {
        self.turn -= 1;
        if self.formula.is_none() {
            let cells = self.tightened(tree, tree.barren).zip(self.tightener.as_ref());
            self.formula =
                cells.map(|(cells, tightener)| Formula::new(&tree.model, tightener, &cells));
        }
        match self.formula.as_mut().map_or(Some(Finding::NoSolution), Formula::step) {
            None => {
                if self.formula.as_ref().is_some_and(Formula::is_closing_in) {
                    let earned = self.overtime.min(REWARD);
                    (self.turn, self.overtime) = (self.turn + earned, self.overtime - earned);
                }
                return;
            }
            Some(Finding::NoSolution) => tree.drop_branch(tree.barren),
            Some(Finding::Solution(digits)) => tree.restart(Some(digits)),
        }
        self.turn = 0;
    }
}
