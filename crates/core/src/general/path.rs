//! The boards from the root of the search to its current node.
//!
//! A board is generic over its size in lanes. This trait hides that, so the code that uses it works
//! on cells and candidates, and is compiled only once.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::board::Board;
use super::choose::{BestPair, Guess, Weights};
use super::layout::Layout;
use super::model::Model;
use super::propagate::{Change, Memory, Propagation, Settle};
use crate::vector::{Runs, Widest};

/// A board is named by its depth.
pub(super) trait Path: Send + Sync {
    /// Sets board `to` to board `from` with a change, and propagates. `to` is `from` or the next.
    /// `false` if that fails, which spoils board `to`.
    fn settle(&mut self, model: &Model, from: usize, to: usize, change: Change) -> bool;
    /// A guess by weights, or `None` if the board is full.
    fn choose(&self, model: &Model, depth: usize) -> Option<Guess>;
    /// The candidates of each cell in reading order.
    fn candidates(&self, depth: usize) -> [u16; 256];
    /// The number of candidates in open cells.
    fn candidate_count(&self, depth: usize) -> u32;
    /// The digits that have the same open places as `digit`, and are lacking in the same units.
    fn twins(&self, depth: usize, digit: usize) -> u16;
}

/// A path whose only board has `candidates`, and is not yet propagated.
pub(super) fn start(model: &Model, candidates: &[u16]) -> Box<dyn Path> {
    if model.size <= 9 {
        Box::new(Boards::<9, 32>::new(model, candidates))
    } else {
        Box::new(Boards::<16, 64>::new(model, candidates))
    }
}

struct Boards<const D: usize, const L: usize> {
    boards: Vec<Board<D, L>>,
    layout: Layout<L>,
    memory: Memory<D, L>,
    weights: Weights<D, L>,
    vectors: Widest,
}

impl<const D: usize, const L: usize> Boards<D, L> {
    fn new(model: &Model, candidates: &[u16]) -> Self {
        let layout = Layout::new(model);
        let mut boards = Vec::with_capacity(8);
        boards.push(Board::new(&layout, candidates));
        let (memory, weights) = (Memory::new(model), Weights::new());
        Self { boards, layout, memory, weights, vectors: Widest::detect() }
    }
}

impl<const D: usize, const L: usize> Path for Boards<D, L>
where
    Widest: Runs<L>,
{
    fn settle(&mut self, model: &Model, from: usize, to: usize, change: Change) -> bool {
        if to == self.boards.len() {
            self.boards.extend_from_within(..1);
        }
        let (above, below) = self.boards.split_at_mut(to);
        let (board, memory) = (&mut below[0], &mut self.memory);
        let on = Propagation { board, memory, layout: &self.layout, sums: &model.sums };
        let settled = self.vectors.run(Settle { on, parent: above.get(from), change });
        settled.map_err(|conflict| self.weights.blame(conflict, &model.sums)).is_ok()
    }

    fn choose(&self, model: &Model, depth: usize) -> Option<Guess> {
        let (board, cell_count) = (&self.boards[depth], model.size * model.size);
        if !model.sums.is_empty() {
            return self.weights.best_cell(&board.cells.as_flattened()[..cell_count]);
        }
        if board.is_full() {
            return None;
        }
        let pair =
            self.vectors.run(BestPair { weights: &self.weights, layout: &self.layout, board });
        pair.or_else(|| self.weights.best_cell(&self.candidates(depth)[..cell_count]))
    }

    fn candidates(&self, depth: usize) -> [u16; 256] {
        self.boards[depth].candidates(self.layout.size)
    }

    fn candidate_count(&self, depth: usize) -> u32 {
        self.boards[depth].candidate_count(&self.layout)
    }

    fn twins(&self, depth: usize, digit: usize) -> u16 {
        let Board { places, lacking, .. } = &self.boards[depth];
        let mut twins = 0;
        for other in 0..self.layout.size {
            let is_twin = lacking[other] == lacking[digit] && places[other] == places[digit];
            twins |= u16::from(is_twin) << other;
        }
        twins
    }
}
