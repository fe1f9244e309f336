//! The answers of the page's Solve and Target views.

use std::hint::black_box;

use ringdoku_core::target::{self, Breakdown, Goal, Outcome};
use ringdoku_core::text::Format;
use ringdoku_core::{Cell, Grid, Solutions, Verdict, count, diagnose, solve};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{cells, grid, line, now, typed};

/// Browsers round their clocks to as much as a millisecond, so a solve is repeated for this long.
const TIMING_MS: f64 = 2.0;
/// Far more than any known grid needs, and still a wait that a person would sit through.
const NODE_BUDGET: u64 = 5_000;

#[derive(Serialize, Tsify)]
pub struct PageClash {
    /// Rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
    unit: u8,
    digit: u8,
    cells: Vec<u8>,
}

/// Every digit that stands more than once in a unit.
#[wasm_bindgen]
pub fn page_clashes(digits: &str) -> Result<Vec<Ts<PageClash>>, JsError> {
    let clashes = grid(digits)?.clashes().map(|clash| PageClash {
        unit: clash.unit.index() as u8,
        digit: clash.digit.get(),
        cells: cells(clash.cells),
    });
    Ok(clashes.map(|clash| typed(&clash)).collect())
}

/// A grid as text to copy.
#[wasm_bindgen]
pub fn page_text(
    digits: &str,
    #[wasm_bindgen(unchecked_param_type = r#""line" | "rows" | "spaced""#)] format: &str,
) -> Result<String, JsError> {
    let format = match format {
        "rows" => Format::Rows,
        "spaced" => Format::Spaced,
        _ => Format::Line,
    };
    Ok(format.text(&grid(digits)?))
}

#[derive(Serialize, Tsify)]
pub struct PageAnswer {
    #[tsify(type = r#""none" | "unique" | "multiple""#)]
    verdict: &'static str,
    solution: Option<String>,
    /// The number of solutions, or the limit if there are at least that many.
    count: u32,
    /// The mean time of one solve. It is measured only for a unique solution.
    milliseconds: f64,
}

/// The verdict, a solution, and the count up to `limit`.
#[wasm_bindgen]
pub fn page_answer(puzzle: &str, limit: u32) -> Result<Ts<PageAnswer>, JsError> {
    let puzzle = grid(puzzle)?;
    let answer = solve(&puzzle);
    let (count, milliseconds) = match answer.verdict {
        Verdict::None => (0, 0.0),
        Verdict::Unique => (1, time_to_solve(&puzzle)),
        Verdict::Multiple => (count(&puzzle, limit.into()) as u32, 0.0),
    };
    let solution = answer.solution.as_ref().map(line);
    Ok(typed(&PageAnswer { verdict: answer.verdict.name(), solution, count, milliseconds }))
}

fn time_to_solve(puzzle: &Grid) -> f64 {
    let start = now();
    let mut runs = 0;
    loop {
        black_box(solve(black_box(puzzle)));
        runs += 1;
        let elapsed = now() - start;
        // The cap on the runs is for browsers whose privacy settings all but stop the clock.
        if elapsed >= TIMING_MS || runs == 1000 {
            return elapsed / f64::from(runs);
        }
    }
}

/// The solution at `index`, counting from the one that `page_answer` gives.
#[wasm_bindgen]
pub fn page_solution(puzzle: &str, index: usize) -> Result<Option<String>, JsError> {
    let puzzle = grid(puzzle)?;
    let first = solve(&puzzle).solution;
    let solution = match index.checked_sub(1) {
        None => first,
        Some(index) => Solutions::new(&puzzle).filter(|&other| Some(other) != first).nth(index),
    };
    Ok(solution.as_ref().map(line))
}

/// A count of solutions that goes on a slice at a time.
#[wasm_bindgen]
pub struct PageCount(Box<Solutions>);

#[wasm_bindgen]
impl PageCount {
    /// Stands before the first solution.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<Self, JsError> {
        Ok(Self(Box::new(Solutions::new(&grid(puzzle)?))))
    }

    /// Counts at most `limit` more solutions. Fewer means that none is left.
    pub fn advance(&mut self, limit: u32) -> u32 {
        self.0.skip_up_to(limit.into()) as u32
    }
}

/// For each cell, the mask of the digits that it holds in some solution.
#[wasm_bindgen]
pub fn page_possible_digits(puzzle: &str) -> Result<Vec<u16>, JsError> {
    Ok(diagnose::possible_digits(&grid(puzzle)?).iter().map(|digits| digits.bits()).collect())
}

/// A grid of further clues that make the solution unique.
#[wasm_bindgen]
pub fn page_added_clues(puzzle: &str) -> Result<Option<String>, JsError> {
    Ok(diagnose::added_clues(&grid(puzzle)?).as_ref().map(line))
}

#[derive(Serialize, Tsify)]
pub struct PageRepair {
    cell: u8,
    /// 0 removes the clue.
    digit: u8,
    unique: bool,
}

#[derive(Serialize, Tsify)]
pub struct PageDiagnosis {
    conflict: Vec<u8>,
    repairs: Vec<PageRepair>,
}

/// Why a puzzle has no solution, and the single changes that give it one.
#[wasm_bindgen]
pub fn page_diagnosis(puzzle: &str) -> Result<Ts<PageDiagnosis>, JsError> {
    let puzzle = grid(puzzle)?;
    let repairs = diagnose::repairs(&puzzle).into_iter().map(|repair| PageRepair {
        cell: repair.cell.index() as u8,
        digit: repair.digit.map_or(0, |digit| digit.get()),
        unique: repair.verdict == Verdict::Unique,
    });
    let conflict = cells(diagnose::conflict(&puzzle).unwrap_or_default());
    Ok(typed(&PageDiagnosis { conflict, repairs: repairs.collect() }))
}

#[derive(Serialize, Tsify)]
pub struct PageRings {
    /// Each cell's ring, from 0 outside to 4 in the centre.
    rings: Vec<u8>,
    /// Each cell's weight.
    weights: Vec<u8>,
    deciding: Vec<u8>,
    base: u32,
}

/// What is the same for every target sudoku.
#[wasm_bindgen]
pub fn page_rings() -> Ts<PageRings> {
    typed(&PageRings {
        rings: Cell::all().map(|cell| target::ring(cell) as u8).collect(),
        weights: Cell::all().map(|cell| target::weight(cell) as u8).collect(),
        deciding: cells(target::DECIDING_CELLS),
        base: target::BASE,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageBest {
    score: u32,
    solution: String,
    /// Set if the search was stopped: the score is then not proven, and none is beyond this.
    bound: Option<u32>,
    ring_sums: Vec<u8>,
    corners: u32,
    corner_blocks: u32,
    centre: u32,
}

/// The highest or the lowest score, with its grid. Nothing if the puzzle has no solution.
#[wasm_bindgen]
pub fn page_best(puzzle: &str, lowest: bool) -> Result<Option<Ts<PageBest>>, JsError> {
    let goal = if lowest { Goal::Min } else { Goal::Max };
    let (best, bound) = match target::search(&grid(puzzle)?, goal, NODE_BUDGET).outcome {
        Outcome::NoSolution => return Ok(None),
        Outcome::Proven(best) => (best, None),
        Outcome::Stopped { best, bound } => (best, Some(bound)),
    };
    let parts = Breakdown::of(&best.solution);
    Ok(Some(typed(&PageBest {
        score: best.score,
        solution: line(&best.solution),
        bound,
        // The largest is the outer ring's, which four whole units cover: at most 180.
        ring_sums: parts.ring_sums.iter().map(|&sum| sum as u8).collect(),
        corners: parts.corners,
        corner_blocks: parts.corner_blocks,
        centre: parts.centre,
    })))
}
