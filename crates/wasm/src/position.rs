//! The page's position, as it comes in.

use ringdoku_core::rules::{Rules, digit_of};
use ringdoku_core::{Digits, Marks, Position, Puzzle};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page's `Position`, as it comes in.
    #[wasm_bindgen(typescript_type = "Position")]
    pub type JsPosition;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &JsPosition) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn clues(this: &JsPosition) -> String;
    #[wasm_bindgen(method, getter)]
    fn candidates(this: &JsPosition) -> Vec<u16>;
    #[wasm_bindgen(method, getter)]
    fn entries(this: &JsPosition) -> String;
    #[wasm_bindgen(method, getter)]
    fn notes(this: &JsPosition) -> Vec<u16>;
    #[wasm_bindgen(method, getter, js_name = ruledOut)]
    fn ruled_out(this: &JsPosition) -> Vec<u16>;
}

/// The digits of a text that the page made itself, with a symbol for each cell.
pub(crate) fn digits(text: &str) -> Digits {
    text.chars().map(|symbol| digit_of(symbol).unwrap_or(0)).collect::<Vec<_>>()[..].into()
}

impl JsPosition {
    pub(crate) fn position(&self) -> Result<Position, JsError> {
        let rules = Rules::new(serde_wasm_bindgen::from_value(self.rules())?)?;
        let [clues, entries] = [self.clues(), self.entries()].map(|text| digits(&text));
        let [candidates, notes, ruled_out] =
            [self.candidates(), self.notes(), self.ruled_out()].map(Marks::from_iter);
        let lengths = [clues.len(), entries.len(), candidates.len(), notes.len(), ruled_out.len()];
        if lengths != [rules.cell_count(); 5] {
            return Err(JsError::new("the position does not have the size of its rules"));
        }
        let puzzle = Puzzle { rules, clues, candidates };
        Ok(Position { puzzle, entries, notes, ruled_out }.tidied())
    }

    /// The puzzle, kept to any marks. So the page leaves the marks out unless it means that.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, JsError> {
        Ok(self.position()?.within_marks())
    }
}
