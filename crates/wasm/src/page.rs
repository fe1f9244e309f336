//! The answers of the page's Solve and Target views.

use ringdoku_core::{CellSet, solve};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{cells, grid, line, typed};

/// The cells whose digit stands again in one of their units.
#[wasm_bindgen]
pub fn clashing_cells(digits: &str) -> Result<Vec<u8>, JsError> {
    Ok(cells(grid(digits)?.clashes().fold(CellSet::EMPTY, |all, clash| all | clash.cells)))
}

#[derive(Serialize, Tsify)]
pub struct PageAnswer {
    #[tsify(type = r#""none" | "unique" | "multiple""#)]
    verdict: &'static str,
    solution: Option<String>,
}

/// The verdict and a solution.
#[wasm_bindgen]
pub fn page_answer(puzzle: &str) -> Result<Ts<PageAnswer>, JsError> {
    let answer = solve(&grid(puzzle)?);
    let solution = answer.solution.as_ref().map(line);
    Ok(typed(&PageAnswer { verdict: answer.verdict.name(), solution }))
}
