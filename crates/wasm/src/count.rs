//! What the page asks when there is more to a puzzle than its clues, or not exactly one solution.

use ringdoku_answers::page::target::{Bounded, bounded};
use ringdoku_answers::questions::{self, Counted, Diagnosis, Solved};
use ringdoku_core::counting::{Estimate, Exact};
use ringdoku_core::engine::{self, Budget, Listing};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{goal, typed};
use crate::position::JsPosition;

/// The verdict and a solution.
#[wasm_bindgen]
pub fn solve(puzzle: &JsPosition) -> Result<Ts<Solved>, JsError> {
    Ok(typed(&engine::solve(&puzzle.puzzle()?, Budget::NONE)?.into()))
}

/// The highest or the lowest score. Nothing if there is no solution.
#[wasm_bindgen]
pub fn score(puzzle: &JsPosition, lowest: bool) -> Result<Option<Ts<Bounded>>, JsError> {
    Ok(bounded(engine::score(&puzzle.puzzle()?, goal(lowest), Budget::NONE)?.outcome)
        .as_ref()
        .map(typed))
}

/// Why a puzzle does not have exactly one solution, and what would mend it, within `steps`.
#[wasm_bindgen]
pub fn diagnose(puzzle: &JsPosition, steps: u32) -> Result<Ts<Diagnosis>, JsError> {
    Ok(typed(&questions::diagnose_within(&puzzle.puzzle()?, steps.into())))
}

/// The solution at `index`, counting from the one that `solve` gives.
#[wasm_bindgen(js_name = nthSolution)]
pub fn nth_solution(puzzle: &JsPosition, index: usize) -> Result<Option<String>, JsError> {
    let puzzle = puzzle.puzzle()?;
    let first = engine::first_solution(&puzzle, Budget::NONE)?;
    let others =
        Listing::new(&puzzle, Budget::NONE).flatten().filter(|it| Some(it) != first.as_ref());
    Ok(first.clone().into_iter().chain(others).nth(index).map(|digits| digits.to_string()))
}

/// For each cell, the mask of the digits that it holds in some solution. Nothing if that takes more
/// than `steps`.
#[wasm_bindgen(js_name = possibleDigits)]
pub fn possible_digits(
    puzzle: &JsPosition,
    steps: Option<u32>,
) -> Result<Option<Vec<u16>>, JsError> {
    let budget = Budget { max_steps: steps.map(u64::from), ..Budget::NONE };
    Ok(engine::possible_digits(&puzzle.puzzle()?, budget).ok().map(|marks| marks.to_vec()))
}

/// Counts solutions up to `limit`.
#[wasm_bindgen]
pub fn count(puzzle: &JsPosition, limit: u32) -> Result<Ts<Counted>, JsError> {
    let count = engine::count(&puzzle.puzzle()?, limit.into(), Budget::NONE)?;
    Ok(typed(&Counted { count, capped: count == u64::from(limit) }))
}

/// Estimates the number of solutions.
#[wasm_bindgen]
pub fn estimate(puzzle: &JsPosition, walks: usize) -> Result<Ts<Estimate>, JsError> {
    Ok(typed(&engine::estimate(&puzzle.puzzle()?, walks, Budget::NONE)?))
}

/// An exact count that goes on a slice at a time.
#[wasm_bindgen]
pub struct Counter(Exact);

#[wasm_bindgen]
impl Counter {
    /// Nothing if the grid is too open to count exactly.
    pub fn plan(puzzle: &JsPosition) -> Result<Option<Self>, JsError> {
        Ok(Exact::new(&puzzle.puzzle()?.classic()?).ok().map(Self))
    }

    /// Roughly how long the whole count takes.
    pub fn milliseconds(&self) -> f64 {
        self.0.milliseconds() as f64
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Works for roughly this long, and gives the count once it is whole.
    pub fn advance(&mut self, milliseconds: u32) -> Option<u64> {
        self.0.advance(milliseconds.into())
    }
}
