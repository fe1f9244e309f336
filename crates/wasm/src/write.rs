//! The ways out of the page: text to copy, and links.

use ringdoku_core::text::{Format, Style};
use ringdoku_formats::{to_line, to_link};
use wasm_bindgen::prelude::*;

use crate::position::{JsPosition, digits};

/// A position as text that reads back unchanged. Only bare clues can take another format than a line.
#[wasm_bindgen]
pub fn write(
    position: &JsPosition,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
) -> Result<String, JsError> {
    let position = position.position()?;
    let clues = position.is_plain().then(|| position.puzzle.clues.to_string());
    Ok(clues.map_or_else(|| to_line(&position), |clues| write_grid(&clues, format)))
}

/// The digits of a grid of any size.
#[wasm_bindgen(js_name = writeGrid)]
pub fn write_grid(
    grid: &str,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
) -> String {
    let format = match format {
        "rows" => Format::Rows,
        "spaced" => Format::Spaced,
        _ => Format::Line,
    };
    let mut text = Vec::new();
    Style::from(format).write(&digits(grid), &mut text);
    String::from_utf8_lossy(&text).trim_end().into()
}

/// A position as the fields of a link.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(position: &JsPosition) -> Result<String, JsError> {
    Ok(to_link(&position.position()?))
}
