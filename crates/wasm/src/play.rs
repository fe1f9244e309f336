//! Hints and new puzzles.

use ringdoku_answers::page::play::{self, Review, Stretch};
use ringdoku_answers::page::target;
use ringdoku_answers::questions::{NewPuzzle, Walk};
use ringdoku_core::generate::Symmetry;
use ringdoku_core::logic::variant::combinations;
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{line, typed};
use crate::package::recipe;
use crate::position::{JsPosition, digits};

/// Checks a player's work. A puzzle with other rules comes with its one `solution`, which spares a search.
#[wasm_bindgen]
pub fn review(position: &JsPosition, solution: Option<String>) -> Result<Ts<Review>, JsError> {
    Ok(typed(&play::review(&position.position()?, solution.as_deref().map(digits))))
}

/// The sets of digits that can still fill a cage, with those that are in it already.
#[wasm_bindgen(js_name = cageCombinations, unchecked_return_type = "number[][]")]
pub fn cage_combinations(position: &JsPosition, cage: usize) -> Result<JsValue, JsError> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(combinations(&position.position()?, cage).serialize(&serializer)?)
}

/// The steps from a position to the solution.
#[wasm_bindgen]
pub struct Walker(Walk);

#[wasm_bindgen]
impl Walker {
    /// Nothing if the position has a mistake, or its puzzle not exactly one solution.
    /// `solution` is as for `review`.
    pub fn start(position: &JsPosition, solution: Option<String>) -> Result<Option<Self>, JsError> {
        let walk = Walk::knowing(&position.position()?, solution.as_deref().map(digits));
        Ok(walk.ok().and_then(Result::ok).map(Self))
    }

    /// Takes up to `most` more steps.
    pub fn advance(&mut self, most: usize) -> Ts<Stretch> {
        typed(&play::walk_on(&mut self.0, most))
    }
}

/// A new puzzle of a rating, a technique or a whole grade, if `attempts` are enough to find it.
#[wasm_bindgen]
pub fn generate(random: u32, kind: &str, symmetric: bool, attempts: u32) -> Option<String> {
    play::new_puzzle(random.into(), kind, symmetry(symmetric), attempts).as_ref().map(line)
}

/// The same for another size or other `rules`, which are names with commas between them. Where there
/// can be no such puzzle, it throws a `RangeError`.
#[wasm_bindgen(js_name = generateVariant)]
pub fn generate_variant(
    random: u32,
    size: usize,
    rules: &str,
    difficulty: &str,
    symmetric: bool,
    attempts: u32,
) -> Result<Option<Ts<NewPuzzle>>, JsValue> {
    let recipe = recipe(size, rules, Some(difficulty), symmetry(symmetric))?;
    Ok(recipe.make(random.into(), attempts).map(|made| typed(&made.into())))
}

const fn symmetry(symmetric: bool) -> Symmetry {
    if symmetric { Symmetry::HalfTurn } else { Symmetry::None }
}

/// A new target puzzle, with many solutions.
#[wasm_bindgen(js_name = generateTarget)]
pub fn generate_target(random: u32) -> String {
    line(&target::new_puzzle(random.into()))
}
