//! Hints and new puzzles, for the Play view.

use ringdoku_core::generate::{Generator, Symmetry};
use ringdoku_core::logic::{Candidate, Game, Hint, Mistakes, Rating, Step, Work};
use ringdoku_core::{Cell, CellSet, DigitSet, Grid, Unit, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{cells, grid, line, typed};

/// A step of the core. Units are numbered rows first, then columns, then boxes, and a candidate is
/// nine times its cell plus its digit less one.
#[derive(Serialize, Tsify)]
pub struct PlayStep {
    #[tsify(type = r#""full-house" | "hidden-single" | "naked-single" | "pointing" | "claiming"
        | `${"naked" | "hidden"}-${"pair" | "triple" | "quad"}` | "x-wing" | "swordfish"
        | "jellyfish" | "xy-wing" | "xyz-wing" | "w-wing" | "chain" | "reveal""#)]
    technique: &'static str,
    units: Vec<u8>,
    cover: Vec<u8>,
    /// The cells of `units`, or the pattern's own if there are no units.
    area: Vec<u8>,
    pattern: Vec<u16>,
    placed: Vec<u16>,
    removed: Vec<u16>,
}

/// The board at one moment, and the step to take from there.
#[derive(Serialize, Tsify)]
pub struct PlayFrame {
    grid: String,
    candidates: Vec<u16>,
    step: Option<PlayStep>,
}

/// All that there is to say about a player's work, short of the solution.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlayReview {
    #[tsify(type = r#""none" | "unique" | "multiple""#)]
    verdict: &'static str,
    #[tsify(type = r#""easy" | "medium" | "hard" | "expert" | "beyond" | undefined"#)]
    rating: Option<&'static str>,
    /// It has no step if the verdict is not unique, or the work is wrong or finished.
    frame: PlayFrame,
    /// For each blank cell, the digits that no peer holds.
    allowed: Vec<u16>,
    wrong_entries: Vec<u8>,
    wrong_removals: Vec<u8>,
}

fn step(step: &Step) -> PlayStep {
    let units = |units: &[Unit]| units.iter().map(|unit| unit.index() as u8).collect();
    let in_units = step.units.iter().fold(CellSet::EMPTY, |area, unit| area | unit.cells());
    let in_pattern = step.pattern.iter().map(|candidate| candidate.cell).collect();
    PlayStep {
        technique: step.technique.name(),
        units: units(&step.units),
        cover: units(&step.cover),
        area: cells(if in_units.is_empty() { in_pattern } else { in_units }),
        pattern: numbers(&step.pattern),
        placed: numbers(step.placed.as_slice()),
        removed: numbers(&step.removed),
    }
}

#[inline(never)]
fn numbers(candidates: &[Candidate]) -> Vec<u16> {
    candidates.iter().map(|one| (9 * one.cell.index() + one.digit.index()) as u16).collect()
}

#[inline(never)]
fn masks(board: &Grid, removed: &[DigitSet; 81]) -> Vec<u16> {
    let mask = |cell: Cell| match board.get(cell) {
        Some(_) => 0,
        None => (board.candidates(cell) - removed[cell.index()]).bits(),
    };
    Cell::all().map(mask).collect()
}

fn frame(puzzle: &Grid, work: &Work, next: Option<&Step>) -> PlayFrame {
    let board = work.on(puzzle);
    PlayFrame { grid: line(&board), candidates: masks(&board, &work.removed), step: next.map(step) }
}

/// Reviews a player's entries and, as one mask a cell, the candidates that they have removed.
#[wasm_bindgen]
pub fn play_review(
    puzzle: &str,
    entries: &str,
    removed: &[u16],
) -> Result<Ts<PlayReview>, JsError> {
    let (puzzle, mut work) = (grid(puzzle)?, Work::NONE);
    work.entries = grid(entries)?;
    for (digits, &mask) in work.removed.iter_mut().zip(removed) {
        *digits = DigitSet::from_bits(mask);
    }
    let game = Game::new(&puzzle);
    let (mistakes, next) = match game.as_ref().map(|game| game.hint(&work)) {
        Ok(Hint::Mistakes(mistakes)) => (mistakes, None),
        Ok(Hint::Step(step)) => (Mistakes::default(), Some(step)),
        Ok(Hint::Solved) | Err(_) => (Mistakes::default(), None),
    };
    Ok(typed(&PlayReview {
        verdict: game.as_ref().err().unwrap_or(&Verdict::Unique).name(),
        rating: game.ok().map(|game| game.rating().name()),
        frame: frame(&puzzle, &work, next.as_ref()),
        allowed: masks(&work.on(&puzzle), &Work::NONE.removed),
        wrong_entries: cells(mistakes.entries),
        wrong_removals: cells(mistakes.removals),
    }))
}

/// The frames from the clues to the solution. The last has no step.
#[derive(Serialize, Tsify)]
pub struct PlayWalk(Vec<PlayFrame>);

/// Walks through the whole solution. A puzzle without a unique one gives only its first frame.
#[wasm_bindgen]
pub fn play_walk(puzzle: &str) -> Result<Ts<PlayWalk>, JsError> {
    let (puzzle, mut work, mut frames) = (grid(puzzle)?, Work::NONE, Vec::new());
    if let Ok(game) = Game::new(&puzzle) {
        for step in game.steps() {
            frames.push(frame(&puzzle, &work, Some(&step)));
            work.apply(&step);
        }
    }
    frames.push(frame(&puzzle, &work, None));
    Ok(typed(&PlayWalk(frames)))
}

/// The puzzle of `seed` with the rating named, if `attempts` are enough to find it.
#[wasm_bindgen]
pub fn play_generate(
    seed: u32,
    rating: &str,
    symmetric: bool,
    attempts: u32,
) -> Result<Option<String>, JsError> {
    let rating = Rating::ALL.into_iter().find(|known| known.name() == rating);
    let rating = rating.ok_or_else(|| JsError::new("unknown rating"))?;
    let symmetry = if symmetric { Symmetry::HalfTurn } else { Symmetry::None };
    let mut generator = Generator::new(seed.into(), rating, symmetry);
    Ok((0..attempts).find_map(|_| generator.attempt()).as_ref().map(line))
}
