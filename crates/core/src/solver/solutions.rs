use super::answer::{Answer, Verdict};
use super::cells::Cells;
use super::dispatch::{self, Tree};
use super::guard::Prover;
use super::search::{Event, Sharing};
use super::start::ClassicPuzzle;
use crate::Grid;

/// Every solution of a puzzle, each once, found as it is asked for.
///
/// The order is the same on every run, but may differ between platforms and releases. The value
/// is about 100 kB, so box it to keep it.
///
/// ```
/// use ringdoku_core::{Grid, Solutions};
///
/// let mut solutions = Solutions::new(Grid::EMPTY);
/// assert_eq!(solutions.skip_up_to(1000), 1000);
/// assert!(solutions.next().unwrap().solves(&Grid::EMPTY));
/// ```
pub struct Solutions {
    search: Tree,
    /// The puzzle. It is loaded at the first step, when the search no longer has to be moved in
    /// memory.
    root: Option<(Cells, Prover)>,
}

impl Solutions {
    /// Starts a listing of `puzzle`. No search is done until a solution is asked for.
    pub fn new(puzzle: impl Into<ClassicPuzzle>) -> Self {
        let puzzle = puzzle.into();
        Self::within(&puzzle.cells(), puzzle.prover)
    }

    /// The solutions that use only these candidates.
    pub(crate) fn within(cells: &Cells, prover: Prover) -> Self {
        Self { search: Tree::idle((), Sharing::OneTree), root: Some((*cells, prover)) }
    }

    /// Passes over at most `limit` solutions, and says how many. Fewer means that none is left.
    pub fn skip_up_to(&mut self, limit: u64) -> u64 {
        let mut skipped = 0;
        while skipped < limit
            && let Some(lane) = self.next_solved()
        {
            self.search.backtrack(lane);
            skipped += 1;
        }
        skipped
    }

    /// How often the search has had to guess so far.
    pub fn guesses(&self) -> u64 {
        self.search.guesses()
    }

    /// Makes the iterator end early, after this many more sweeps.
    pub(crate) fn allow_sweeps(&mut self, sweeps: u64) {
        self.search.allowance = sweeps;
    }

    /// How many of those sweeps are left.
    pub(crate) const fn sweeps_left(&self) -> u64 {
        self.search.allowance
    }

    /// Whether every solution has been given.
    pub(crate) fn is_finished(&self) -> bool {
        self.root.is_none() && self.search.is_finished()
    }

    fn next_solved(&mut self) -> Option<usize> {
        if let Some((root, prover)) = &self.root {
            self.search.prover = *prover;
            start(&mut self.search, root);
            self.root = None;
        }
        next_solved(&mut self.search)
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let lane = self.next_solved()?;
        let solution = self.search.solution(lane);
        self.search.backtrack(lane);
        Some(solution)
    }
}

/// The verdict, and the solution that [`first`] gives.
pub(super) fn answer(cells: &Cells) -> Answer {
    let mut search = Tree::idle((), Sharing::OneTree);
    start(&mut search, cells);
    let Some(lane) = next_solved(&mut search) else { return Answer::NONE };
    let (found, is_first) = (search.solution(lane), search.is_as_if_alone(lane));
    search.backtrack(lane);
    if search.is_finished() || next_solved(&mut search).is_none() {
        return Answer { verdict: Verdict::Unique, solution: Some(found) };
    }
    // Which solution the lanes on one tree meet first depends on how many they are.
    let solution = if is_first { Some(found) } else { first(cells) };
    Answer { verdict: Verdict::Multiple, solution }
}

/// The solution that one lane alone meets first, as it would in a batch.
pub(super) fn first(cells: &Cells) -> Option<Grid> {
    let mut search = Tree::idle((), Sharing::OwnTrees);
    start(&mut search, cells);
    next_solved(&mut search).map(|lane| search.solution(lane))
}

fn start(search: &mut Tree, root: &Cells) {
    search.start(0, |cell| root[cell]);
}

fn next_solved(search: &mut Tree) -> Option<usize> {
    loop {
        if let Event::Solved(lane) = dispatch::next(search)? {
            return Some(lane);
        }
    }
}
