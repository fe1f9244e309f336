//! Depth-first search in every lane of a vector.
//!
//! Each lane walks its own tree: sweep until nothing new is placed, guess the lowest candidate of
//! a cell, and keep the cell's other candidates as a branch to come back to. The lanes sweep
//! together and guess apart. What one lane finds never depends on the others, so a puzzle has the
//! same first solution on every back end, and in every [`Layout`]. Here a *lane* is the place of one
//! grid in the layout.

use super::branches::Branches;
use super::guard::{Guard, Prover};
use super::sweep::{Events, Layout};
use super::{cells, feasibility};
use crate::Grid;

/// Lanes on one tree split it up only after this many backtracks. Until then the first line of
/// guesses is likely to be enough.
const SHARE_AFTER: u64 = 2;
/// Only two lanes work until this many backtracks, because a sweep of more takes three times as
/// long.
const SPREAD_AFTER: u64 = 12;
/// A lane that is this many guesses deep without a failure probably has solutions to spare. Any
/// guess will do there, so it takes the one that is quickest to find.
const CAREFUL_GUESSES: usize = 2;

/// How the lanes relate.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sharing {
    /// Each has a tree to itself.
    OwnTrees,
    /// All are on one tree, and idle ones take branches from the others.
    OneTree,
}

/// A lane that needs its owner's attention.
pub(super) enum Event {
    /// The lane holds a solution. Follow with [`LaneSearch::backtrack`] or [`LaneSearch::stop`].
    Solved(usize),
    /// The lane has no branch left, and is now idle.
    Finished(usize),
}

/// `N` searches in step.
pub(super) struct LaneSearch<L, const N: usize> {
    lanes: L,
    branches: Branches<N>,
    /// One for each tree.
    guards: [Guard; N],
    sharing: Sharing,
    /// One bit for each lane that is searching.
    busy: u32,
    /// What the last sweep found and no one has dealt with yet.
    events: Events,
    /// Whether a lane other than the second has taken a branch from another.
    has_spread: bool,
    guesses: u64,
    backtracks: u64,
    /// The sweeps that the search may still make.
    pub(super) allowance: u64,
    pub(super) prover: Prover,
}

impl<L: Layout<N>, const N: usize> LaneSearch<L, N> {
    /// A search with no tree yet.
    ///
    /// The compiler tends to copy all 100 kB of the value if it is changed and then moved. So this
    /// is a call of its own, and [`LaneSearch::start`] is for a search that is in its final place.
    #[inline(never)]
    pub(super) fn idle(proof: L::Proof, sharing: Sharing) -> Self {
        Self {
            lanes: L::empty(proof),
            branches: Branches::new(),
            guards: [Guard::CALM; N],
            sharing,
            busy: 0,
            events: Events::default(),
            has_spread: false,
            guesses: 0,
            backtracks: 0,
            allowance: u64::MAX,
            prover: feasibility::has_solution,
        }
    }

    pub(super) fn guesses(&self) -> u64 {
        self.guesses
    }

    pub(super) fn is_finished(&self) -> bool {
        self.busy == 0
    }

    /// Whether `lane` has so far taken the path that it would take alone. Giving branches to
    /// the second lane changes nothing for the first, until it has run out of its own.
    pub(super) fn is_as_if_alone(&self, lane: usize) -> bool {
        lane == 0 && !self.has_spread
    }

    /// Whether the lanes have begun to share one tree.
    fn is_sharing(&self) -> bool {
        self.sharing == Sharing::OneTree && self.backtracks >= SHARE_AFTER
    }

    #[inline(always)]
    pub(super) fn idle_lane(&self) -> Option<usize> {
        Some(self.busy.trailing_ones() as usize).filter(|&lane| lane < N)
    }

    /// Starts an idle lane on a tree of its own.
    #[inline(always)]
    pub(super) fn start(&mut self, lane: usize, cells: impl Fn(usize) -> u16) {
        self.lanes.replace(lane, cells);
        self.branches.clear(lane);
        self.guards[lane] = Guard::CALM;
        self.busy |= 1 << lane;
    }

    #[inline(always)]
    pub(super) fn stop(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
    }

    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Grid {
        self.lanes.solution(lane)
    }

    /// Moves a lane on to its newest branch. With none left, stops it and returns `false`.
    #[inline(always)]
    pub(super) fn backtrack(&mut self, lane: usize) -> bool {
        self.backtracks += 1;
        let tree = self.tree(lane);
        while let Some(branch) = self.branches.pop(lane) {
            if self.guards[tree].admits(branch, self.prover) {
                self.lanes.load(lane, branch);
                return true;
            }
        }
        self.stop(lane);
        false
    }

    /// Searches until a lane needs attention, none is busy, or the allowance is spent.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<Event> {
        loop {
            while let Some(lane) = take_lane(&mut self.events.stalled) {
                self.guess(lane);
            }
            while let Some(lane) = take_lane(&mut self.events.failed) {
                self.guards[self.tree(lane)].note_failure(self.branches.depth(lane));
                if !self.backtrack(lane) {
                    return Some(Event::Finished(lane));
                }
            }
            if let Some(lane) = take_lane(&mut self.events.solved) {
                self.guards[self.tree(lane)] = Guard::CALM;
                return Some(Event::Solved(lane));
            }
            if self.is_finished() {
                return None;
            }
            self.allowance = self.allowance.checked_sub(1)?;
            // In a trap, lanes would make dead branches for each other faster than they drop them.
            if self.is_sharing() && !self.guards[0].is_wary() {
                self.share();
            }
            self.events = self.lanes.sweep().among(self.busy);
        }
    }

    #[inline(always)]
    fn tree(&self, lane: usize) -> usize {
        if self.sharing == Sharing::OneTree { 0 } else { lane }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let is_hasty =
            self.branches.depth(lane) >= CAREFUL_GUESSES && self.guards[self.tree(lane)].is_calm();
        let others = self.branches.push(lane, self.lanes.cells(lane));
        let cell = if is_hasty && let Some(cell) = cells::first_pair(others) {
            cell
        } else {
            cells::choose(others)
        };
        let lowest = others[cell] & others[cell].wrapping_neg();
        others[cell] ^= lowest;
        self.lanes.place(lane, cell, lowest);
        self.guesses += 1;
    }

    /// Gives idle lanes work from the busy ones.
    #[inline(always)]
    fn share(&mut self) {
        let mut givers = self.busy;
        while let Some(idle) = self.idle_lane()
            && (idle < 2 || self.backtracks >= SPREAD_AFTER)
            && let Some(giver) = take_lane(&mut givers)
        {
            if let Some(branch) = self.branches.hand_over(giver, idle) {
                self.lanes.load(idle, branch);
                self.busy |= 1 << idle;
                self.has_spread |= idle != 1;
            }
        }
    }
}

/// Takes the lowest lane out of a mask.
#[inline(always)]
fn take_lane(mask: &mut u32) -> Option<usize> {
    let lane = (*mask != 0).then_some(mask.trailing_zeros() as usize)?;
    *mask &= *mask - 1;
    Some(lane)
}
