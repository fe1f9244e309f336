//! Values as they cross to and from JavaScript.
//!
//! A grid is 81 characters with `.` for a blank, a cell is its index, and a set of digits is a
//! nine-bit mask.

use ringdoku_core::{CellSet, Grid};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The grid of a line that the page made itself. What users write goes through the core's reader.
pub(crate) fn grid(line: &str) -> Result<Grid, JsError> {
    Grid::from_line(line.as_bytes()).ok_or_else(|| JsError::new("not a line of 81 cells"))
}

pub(crate) fn line(grid: &Grid) -> String {
    grid.to_line().into_iter().map(char::from).collect()
}

pub(crate) fn cells(set: CellSet) -> Vec<u8> {
    set.iter().map(|cell| cell.index() as u8).collect()
}

/// `value` as a plain JavaScript object of its declared TypeScript type.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    // Only an integer beyond 2^53 can fail, and dropping the error keeps its formatting code out.
    value.into_ts().ok().unwrap_throw()
}

#[wasm_bindgen]
extern "C" {
    // A global of windows, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Milliseconds on the host's steady clock.
pub(crate) fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}
