//! The functions of the npm package. package/src/index.ts gives them their public form.

use ringdoku_core::target::{self, Goal};
use ringdoku_core::{Grid, text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{line, typed};

/// What is thrown for a text that is not exactly one puzzle.
#[derive(Serialize, Tsify)]
pub struct PackageRefusal {
    line: f64,
    code: &'static str,
    cause: String,
    message: String,
}

/// A verdict, with a solution unless it is `none`.
#[derive(Serialize, Tsify)]
pub struct PackageAnswer {
    #[tsify(type = "\"none\" | \"unique\" | \"multiple\"")]
    verdict: &'static str,
    solution: Option<String>,
}

/// The highest score, and a solution that reaches it.
#[derive(Serialize, Tsify)]
pub struct PackageBest {
    score: u32,
    solution: String,
}

fn read(text: &str) -> Result<Grid, JsValue> {
    text::read_one(text).map(|single| single.grid).map_err(|error| {
        let refusal = PackageRefusal {
            line: error.line as f64,
            code: error.cause.parts().0,
            cause: error.cause.message(),
            message: error.message(),
        };
        typed(&refusal).js_value()
    })
}

/// Solves the one puzzle in `text`.
#[wasm_bindgen]
pub fn package_solve(text: &str) -> Result<Ts<PackageAnswer>, JsValue> {
    let answer = ringdoku_core::solve(&read(text)?);
    let solution = answer.solution.as_ref().map(line);
    Ok(typed(&PackageAnswer { verdict: answer.verdict.name(), solution }))
}

/// The proven maximum of the one puzzle in `text`, if it has a solution.
#[wasm_bindgen]
pub fn package_max_score(text: &str) -> Result<Option<Ts<PackageBest>>, JsValue> {
    let best = target::best(&read(text)?, Goal::Max);
    Ok(best.map(|best| typed(&PackageBest { score: best.score, solution: line(&best.solution) })))
}

/// Solves a text piece by piece, so that wasm memory, which never shrinks, stays small.
#[wasm_bindgen]
pub struct PackageSolveAll {
    solver: text::SolveAll,
    answers: Vec<u8>,
}

#[wasm_bindgen]
impl PackageSolveAll {
    /// At the start of a text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { solver: text::SolveAll::new(), answers: Vec::new() }
    }

    /// The answers that this piece completes. It comes as bytes, which cross in one copy; a string
    /// would cross a character at a time.
    pub fn feed(&mut self, utf8: &[u8]) -> js_sys::JsString {
        self.answers.clear();
        self.solver.feed(utf8, &mut self.answers);
        string(&self.answers)
    }

    /// The remaining answers. This frees the object.
    pub fn finish(mut self) -> js_sys::JsString {
        self.answers.clear();
        self.solver.finish(&mut self.answers);
        string(&self.answers)
    }
}

fn string(utf8: &[u8]) -> js_sys::JsString {
    str::from_utf8(utf8).ok().unwrap_throw().into()
}
