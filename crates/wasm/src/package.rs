//! The functions of the npm package. package/src/index.ts gives them their public form.

use std::iter;

use js_sys::{Array, Function, RangeError, Uint8Array};
use ringdoku_answers::batch::Stream;
use ringdoku_answers::questions::{
    self, Count, CountRoughly, Counted, Diagnosis, Ending, Explain, Explanation, Hinted, NewPuzzle,
    NextStep, Objection, Order, Parsed, Question, Rate, Rated, Refusal, Score, Seed, Solve, Solved,
};
use ringdoku_core::engine::{self, Budget};
use ringdoku_core::generate::variant::{Recipe, Rule};
use ringdoku_core::generate::{Aim, Symmetry};
use ringdoku_core::logic::Rating;
use ringdoku_core::target::Best;
use ringdoku_core::text::{self, Format};
use ringdoku_core::{Grid, Position};
use ringdoku_formats::{Reader, read_one};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{drain, goal, typed};

/// Above this, JavaScript would round a count without a word.
const LARGEST_COUNT: u64 = (1 << 53) - 1;

fn refusal(error: text::Error) -> JsValue {
    typed(&Refusal::from(error)).into()
}

/// Throws a [`Refusal`] unless the text is exactly one position. With `marks`, it is the puzzle
/// that keeps to them.
fn read(text: &str, marks: bool) -> Result<Position, JsValue> {
    let position = read_one([text]).map_err(refusal)?;
    Ok(if marks { position.within_marks().into() } else { position })
}

fn objected(objection: Objection) -> JsValue {
    typed(&Refusal::unsupported(objection, 1)).into()
}

fn ask<Q: Question>(question: &Q, text: &str, marks: bool) -> Result<Q::Record, JsValue> {
    question.answer(&read(text, marks)?).map_err(objected)
}

const fn budget(max_steps: Option<u64>) -> Budget {
    Budget { max_steps, ..Budget::NONE }
}

/// What `next` returns, until that is no longer a `Uint8Array`.
fn pieces(next: &Function) -> impl Iterator<Item = Vec<u8>> {
    iter::from_fn(|| Some(next.call0(&JsValue::NULL).ok()?.dyn_ref::<Uint8Array>()?.to_vec()))
}

/// The one position of a text of any length.
#[wasm_bindgen(js_name = parseOne)]
pub fn parse_one(next_piece: &Function) -> Result<Ts<Parsed>, JsValue> {
    Ok(typed(&read_one(pieces(next_piece)).map_err(refusal)?.into()))
}

/// Adds each item of a text to `items`.
#[wasm_bindgen]
pub fn parse(
    next_piece: &Function,
    #[wasm_bindgen(unchecked_param_type = "Parsed[]")] items: &Array,
) {
    let mut reader = Reader::new();
    let add = |item| {
        if let Some(parsed) = questions::parsed(item) {
            items.push(&typed(&parsed).into());
        }
    };
    pieces(next_piece).for_each(|piece| reader.feed(&piece, add));
    reader.finish(add);
}

/// Solves the one puzzle in `text`.
#[wasm_bindgen(js_name = solveText, unchecked_return_type = "Ending<Solved>")]
pub fn solve_text(text: &str, marks: bool, max_steps: Option<u64>) -> Result<JsValue, JsValue> {
    let solved = engine::solve(&read(text, marks)?.puzzle, budget(max_steps)).map(Solved::from);
    Ok(typed(&Ending::of(solved).map_err(objected)?).into())
}

/// 81 bytes that JavaScript writes a plain line to, and reads its solution from. Most puzzles take
/// less time to solve than to pass through the general reader and come back as a record.
#[wasm_bindgen]
pub struct Line([u8; 81]);

#[wasm_bindgen]
impl Line {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self([0; 81])
    }

    /// Where the bytes are in the wasm's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.0.as_mut_ptr()
    }

    /// Replaces the line with a solution, and gives how many there are, up to two. Gives nothing
    /// for a line that must go to the reader, which also refuses one with both kinds of blank.
    pub fn solve(&mut self) -> Option<u8> {
        let has = |blank| self.0.iter().fold(false, |has, &byte| has | (byte == blank));
        let puzzle = Grid::from_line(&self.0).filter(|_| !(has(b'.') && has(b'0')))?;
        let answer = ringdoku_core::solve(&puzzle);
        self.0 = answer.solution.unwrap_or(puzzle).to_line();
        Some(answer.verdict as u8)
    }
}

/// The proven highest or lowest score, if there is a solution.
#[wasm_bindgen(js_name = bestScore)]
pub fn best_score(text: &str, marks: bool, lowest: bool) -> Result<Option<Ts<Best>>, JsValue> {
    let scored = ask(&Score { goal: goal(lowest), with_grid: true }, text, marks)?;
    Ok(scored.solution.map(|solution| typed(&Best { score: scored.score as u32, solution })))
}

/// Counts solutions up to `limit`, or without it exactly.
#[wasm_bindgen(js_name = countText, unchecked_return_type = "Ending<Counted>")]
pub fn count_text(
    text: &str,
    marks: bool,
    limit: Option<u64>,
    max_steps: Option<u64>,
) -> Result<JsValue, JsValue> {
    let count =
        Count { limit: limit.map(|limit| limit.min(LARGEST_COUNT)), budget: budget(max_steps) };
    let counted = match ask(&count, text, marks)? {
        Ending::Finished(whole) if whole.count > LARGEST_COUNT => {
            Ending::Finished(Counted { count: LARGEST_COUNT, capped: true })
        }
        counted => counted,
    };
    Ok(typed(&counted).into())
}

/// Estimates the number of solutions.
#[wasm_bindgen(js_name = countRoughly, unchecked_return_type = "Ending<Estimate>")]
pub fn count_roughly(text: &str, marks: bool, max_steps: Option<u64>) -> Result<JsValue, JsValue> {
    Ok(typed(&ask(&CountRoughly(budget(max_steps)), text, marks)?).into())
}

/// Why a puzzle does not have exactly one solution, and what would mend it.
#[wasm_bindgen(js_name = diagnoseText)]
pub fn diagnose_text(text: &str) -> Result<Ts<Diagnosis>, JsValue> {
    Ok(typed(&questions::diagnose(&read(text, false)?.puzzle)))
}

/// How hard a puzzle is.
#[wasm_bindgen]
pub fn rate(text: &str) -> Result<Ts<Rated>, JsValue> {
    Ok(typed(&ask(&Rate, text, false)?))
}

/// The player's mistakes, or the easiest step.
#[wasm_bindgen]
pub fn hint(text: &str) -> Result<Ts<Hinted>, JsValue> {
    Ok(typed(&ask(&NextStep, text, false)?))
}

/// Every step from the clues to the solution.
#[wasm_bindgen]
pub fn explain(text: &str) -> Result<Ts<Explanation>, JsValue> {
    Ok(typed(&ask(&Explain { graded: true }, text, false)?))
}

/// The first puzzle of a seed. A grade or a technique takes the place of the difficulty.
#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(
    seed: u64,
    difficulty: &str,
    symmetry: &str,
    grade: Option<String>,
    technique: Option<String>,
) -> Result<Ts<NewPuzzle>, JsValue> {
    let symmetry = one_of("symmetry", Symmetry::ALL, Symmetry::name, symmetry)?;
    let aim = grade.as_deref().map(questions::aim_at_grades);
    let aim = match aim.or_else(|| technique.as_deref().map(questions::aim_at_technique)) {
        Some(aim) => aim.map_err(|why| RangeError::new(&format!("ringdoku: {why}")))?,
        None => Aim::Rating(one_of("difficulty", &Rating::GRADED, Rating::name, difficulty)?),
    };
    let generated = questions::generate(Order::Puzzle(aim, symmetry), Seed::first(seed))
        .map_err(|why| JsError::new(&format!("ringdoku: {why}")))?;
    Ok(typed(&NewPuzzle::of(generated).unwrap_throw()))
}

/// The first puzzle of a seed, for another size or other rules.
#[wasm_bindgen(js_name = newVariant)]
pub fn new_variant(
    seed: u64,
    size: usize,
    rules: &str,
    difficulty: Option<String>,
    symmetry: &str,
) -> Result<Ts<NewPuzzle>, JsValue> {
    let symmetry = one_of("symmetry", Symmetry::ALL, Symmetry::name, symmetry)?;
    let recipe = recipe(size, rules, difficulty.as_deref(), symmetry)?;
    let made = questions::generate_variant(&recipe, Seed::first(seed))
        .map_err(|why| JsError::new(&format!("ringdoku: {why}")))?;
    Ok(typed(&made.into()))
}

/// `rules` are names with commas between them.
pub(crate) fn recipe(
    size: usize,
    rules: &str,
    difficulty: Option<&str>,
    symmetry: Symmetry,
) -> Result<Recipe, RangeError> {
    let mut chosen = Vec::new();
    for name in rules.split_terminator(',') {
        chosen.push(one_of("each rule", Rule::ALL, Rule::name, name)?);
    }
    let rating = difficulty.map(|name| one_of("difficulty", &Rating::GRADED, Rating::name, name));
    Recipe::new(size, &chosen, rating.transpose()?, symmetry)
        .map_err(|why| RangeError::new(&format!("ringdoku: {why}")))
}

/// One of the core's choices by its name. Any other name is a `RangeError`.
fn one_of<T: Copy>(
    option: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    given: &str,
) -> Result<T, RangeError> {
    all.iter().copied().find(|&choice| name(choice) == given).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        RangeError::new(&format!("ringdoku: {option} must be one of {}", names.join(", ")))
    })
}

/// Solves a text piece by piece, so that wasm memory, which never shrinks, stays small.
#[wasm_bindgen]
pub struct SolveAll(Stream);

#[wasm_bindgen]
impl SolveAll {
    /// At the start of a text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Stream::new(Some(Format::Line)))
    }

    /// The answers that this piece completes. It comes as bytes, which cross in one copy; a string
    /// would cross a character at a time.
    pub fn feed(&mut self, utf8: &[u8], is_last: bool) -> js_sys::JsString {
        self.0.feed(&Solve, utf8, is_last, |_| {});
        drain(&mut self.0.text)
    }
}
