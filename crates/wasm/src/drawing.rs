//! Pictures of positions, for the page's sheets and exports.

use ringdoku_answers::drawing;
use wasm_bindgen::prelude::*;

use crate::position::JsPosition;

/// Draws a position as an SVG document.
#[wasm_bindgen]
pub fn draw(
    position: &JsPosition,
    #[wasm_bindgen(unchecked_param_type = "Figure")] figure: JsValue,
) -> Result<String, JsError> {
    Ok(drawing::draw(&position.position()?, &serde_wasm_bindgen::from_value(figure)?))
}
