//! The textbook searches, for the Watch view. Counts cross as `f64`, exact up to 2^53.

mod timeline;

use ringdoku_core::classic::{Step, Stepper, Strategy};
use ringdoku_core::target::{self, Goal};
use ringdoku_core::{DigitSet, Solutions};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{cells, grid, line, typed};
use timeline::Timeline;

/// One search at one of its steps.
#[derive(Serialize, Tsify)]
pub struct WatchFrame {
    board: String,
    step: Option<WatchStep>,
    steps: f64,
    placements: f64,
    retreats: f64,
    depth: u32,
    solutions: f64,
    /// The first solution, or the best so far.
    solution: Option<String>,
    score: Option<u32>,
    finished: bool,
    /// How many steps are known to exist, and whether there are no more.
    explored: f64,
    complete: bool,
}

/// The step that led to a frame.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchStep {
    placed: bool,
    cell: u32,
    digit: u32,
    /// For a retreat, the cell that had no candidate left. Absent if the grid was full.
    dead_end: Option<u32>,
    /// The digits that the cell's row, column and box allow, and those that all three allow.
    masks: Vec<u16>,
    candidates: u16,
    peers: Vec<u8>,
}

/// A search with its past.
#[wasm_bindgen]
pub struct WatchSearch(Timeline);

#[wasm_bindgen]
impl WatchSearch {
    /// With `exhaustive` it visits every solution for the highest score, and otherwise one.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, strategy: &str, exhaustive: bool) -> Result<Self, JsError> {
        let puzzle = grid(puzzle)?;
        let strategy = Strategy::from_name(strategy).ok_or_else(|| JsError::new("no strategy"))?;
        Ok(Self(Timeline::new(if exhaustive {
            Stepper::best_score(&puzzle, strategy, Goal::Max)
        } else {
            Stepper::first_solution(&puzzle, strategy)
        })))
    }

    /// Takes at most `budget` steps towards `destination`, which may be infinite. True on arrival.
    pub fn seek(&mut self, destination: f64, budget: u32) -> bool {
        self.0.seek(destination as u64, budget.into())
    }

    /// The search where it stands.
    pub fn frame(&self) -> Ts<WatchFrame> {
        let now = self.0.now();
        typed(&WatchFrame {
            board: line(now.grid()),
            step: now.last_step().map(|step| describe(step, now)),
            steps: now.steps() as f64,
            placements: now.placements() as f64,
            retreats: now.retreats() as f64,
            depth: now.depth() as u32,
            solutions: now.solutions() as f64,
            solution: now.solution().as_ref().map(line),
            score: now.score(),
            finished: now.is_finished(),
            explored: self.0.explored() as f64,
            complete: self.0.is_complete(),
        })
    }

    /// Samples of the search so far: a number of steps, the depth then, and so on in turn.
    pub fn history(&self) -> Vec<f64> {
        let mut history = Vec::new();
        for (steps, depth) in self.0.samples() {
            history.extend_from_slice(&[steps as f64, depth.into()]);
        }
        history
    }
}

fn describe(step: Step, after: &Stepper) -> WatchStep {
    let (placed, cell, digit, dead_end) = match step {
        Step::Place { cell, digit } => (true, cell, digit, None),
        Step::Retreat { cell, digit, dead_end } => (false, cell, digit, dead_end),
    };
    let masks @ [row, column, box_] = after.masks(cell);
    WatchStep {
        placed,
        cell: cell.index() as u32,
        digit: digit.get().into(),
        dead_end: dead_end.map(|cell| cell.index() as u32),
        masks: masks.map(DigitSet::bits).to_vec(),
        candidates: (row & column & box_).bits(),
        peers: cells(cell.peers()),
    }
}

/// Does a [`WatchSearch`]'s job with the fast engine. Returns its guesses on the way to the first
/// solution or, if `exhaustive`, the nodes of its search for the highest score.
#[wasm_bindgen]
pub fn watch_fast_engine(puzzle: &str, exhaustive: bool) -> Result<f64, JsError> {
    let puzzle = grid(puzzle)?;
    if exhaustive {
        return Ok(target::search(&puzzle, Goal::Max, u64::MAX).nodes as f64);
    }
    let mut solutions = Solutions::new(&puzzle);
    solutions.next();
    Ok(solutions.guesses() as f64)
}
