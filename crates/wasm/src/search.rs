//! Searches under any rules, which go on a few steps at a time.

use ringdoku_answers::page::search;
use ringdoku_core::general::{Outcome, Solver};
use ringdoku_core::generate::variant::Rule;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::typed;
use crate::position::JsPosition;

/// Lists the solutions of one puzzle.
#[wasm_bindgen]
pub struct Search(search::Search);

#[wasm_bindgen]
impl Search {
    /// Stands before the first solution.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsPosition) -> Result<Self, JsError> {
        Ok(Self(search::Search::new(&puzzle.puzzle()?)))
    }

    /// Takes up to `steps`, and says whether it has `wanted` solutions by now, or else all.
    pub fn advance(&mut self, wanted: usize, steps: u32) -> bool {
        self.0.advance(wanted, steps.into())
    }

    /// The solution at `index`, if that has been found.
    pub fn solution(&self, index: usize) -> Option<String> {
        self.0.solutions.get(index).map(ToString::to_string)
    }
}

/// Counts the solutions of one puzzle by finding them.
#[wasm_bindgen]
pub struct Tally(Solver);

#[wasm_bindgen]
impl Tally {
    /// Stands before the first solution.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsPosition) -> Result<Self, JsError> {
        Ok(Self(puzzle.puzzle()?.solver()))
    }

    /// Takes up to `steps`, and says whether the count is whole. Nothing if it has passed 64 bits.
    pub fn advance(&mut self, steps: u32) -> Option<bool> {
        match self.0.count_up_to(u64::MAX, steps.into()) {
            Outcome::Found => None,
            outcome => Some(outcome == Outcome::Finished),
        }
    }

    /// The solutions so far.
    pub fn found(&self) -> u64 {
        self.0.found()
    }

    /// Roughly the share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// The rules that give a puzzle exactly one solution if that rule alone is switched on, or off.
#[wasm_bindgen(js_name = decidingRules)]
pub fn deciding_rules(puzzle: &JsPosition) -> Result<Vec<Ts<Rule>>, JsError> {
    Ok(search::deciding_rules(&puzzle.puzzle()?).iter().map(typed).collect())
}
