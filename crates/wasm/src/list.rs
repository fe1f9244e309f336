//! Answers for the page's list of many puzzles.

use ringdoku_answers::page::answering::{Answering, Compared, Run, SolveBriefly};
use ringdoku_answers::questions::Score;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{drain, goal, typed};

/// Answers one text, a piece at a time.
#[wasm_bindgen]
pub struct Answerer(Answering);

#[wasm_bindgen]
impl Answerer {
    /// At the start of a text.
    #[wasm_bindgen(constructor)]
    pub fn new(will_compare: bool) -> Self {
        Self(Answering::new(will_compare))
    }

    /// Compares the answers so far with those of a file.
    pub fn compare(&self, expected: &str, lowest: bool) -> Ts<Compared> {
        typed(&self.0.compare(expected, lowest))
    }

    /// Solves the puzzles that the next piece of UTF-8 text completes.
    pub fn solve(&mut self, bytes: &[u8], is_last: bool) {
        self.0.feed(&SolveBriefly, bytes, is_last);
    }

    /// Scores them instead.
    pub fn score(&mut self, bytes: &[u8], is_last: bool, lowest: bool) {
        let score = Score { goal: goal(lowest), with_grid: false };
        self.0.feed(&score, bytes, is_last);
    }

    /// Takes the summaries so far.
    pub fn runs(&mut self) -> Vec<Ts<Run>> {
        self.0.runs.drain(..).map(|run| typed(&run)).collect()
    }

    /// Takes the answers so far, as the command would print them.
    pub fn text(&mut self) -> js_sys::JsString {
        drain(&mut self.0.stream.text)
    }
}
