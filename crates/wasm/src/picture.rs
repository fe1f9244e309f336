//! The binary that reads a picture, for the page and for the package alike.

// What JavaScript can reach is `pub`, though no Rust crate links to this one.
#![allow(unreachable_pub)]

#[allow(dead_code, reason = "each binary uses some of it")]
mod convert;

use js_sys::{Reflect, Uint8Array, Uint8ClampedArray};
use ringdoku_core::rules::Description;
use ringdoku_core::text::Fields;
use ringdoku_picture::{self as picture, Doubts, Error, MAX_PIXELS, Picture};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::typed;

/// A puzzle as it was read from a picture.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// The clues: a character for each cell, `1` to `9` or `A` to `G`, with `.` where there is none.
    puzzle: String,
    /// A classic puzzle has none. With the warning `broken-rules` they may be invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Description>,
    /// The player's own digits in the same form, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// The player's notes, if there are any: a place for each digit of each cell, with that digit or `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    /// What a person should check.
    #[serde(flatten)]
    doubts: Doubts,
    /// The grid's corners in the picture, clockwise from that of r1c1.
    corners: [Point; 4],
    /// The grid alone, upright and square, with cells of equal size.
    straightened: Straightened,
}

/// A place in a picture, in pixels from its top left corner.
#[derive(Serialize, Tsify)]
pub struct Point {
    x: i32,
    y: i32,
}

/// What `new ImageData(data, width, height)` takes.
#[derive(Serialize, Tsify)]
pub struct Straightened {
    width: u32,
    height: u32,
    // Too large to cross as JSON, so it is filled in afterwards.
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    data: (),
}

/// Why a picture gave no puzzle.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    /// The reason, in English.
    error: String,
    code: RefusalCode,
}

/// The kind of fault. Unlike the wording, it never changes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum RefusalCode {
    NoGrid,
    NotAPuzzle,
    TooManyPixels,
    BadPixels,
    BadCorners,
}

#[wasm_bindgen]
extern "C" {
    /// A [`Point`] that comes in.
    #[wasm_bindgen(typescript_type = "Point")]
    pub type Corner;
    #[wasm_bindgen(method, getter)]
    fn x(this: &Corner) -> f32;
    #[wasm_bindgen(method, getter)]
    fn y(this: &Corner) -> f32;
}

/// Reads the sudoku in RGBA pixels, within `corners` if they are given. Throws a `Refusal`.
#[wasm_bindgen(js_name = readPixels, unchecked_return_type = "Reading")]
pub fn read_pixels(
    width: u32,
    height: u32,
    #[wasm_bindgen(unchecked_param_type = "Uint8ClampedArray | Uint8Array")] data: &Uint8Array,
    corners: Option<Vec<Corner>>,
) -> Result<JsValue, JsValue> {
    let reading = read(width, height, data, corners).map_err(|error| typed(&refusal(&error)))?;
    let Fields { entries, marks, .. } = reading.work();
    let picture::Reading { rules, clues, doubts, corners, straightened: grid, .. } = reading;
    let record = JsValue::from(typed(&Reading {
        puzzle: clues.to_string(),
        rules: (rules != Description::CLASSIC).then_some(rules),
        entries: entries.map(|entries| entries.to_string()),
        marks: marks.map(|marks| marks.to_string()),
        doubts,
        corners: corners.map(|at| Point { x: at.x.round() as i32, y: at.y.round() as i32 }),
        straightened: Straightened { width: grid.width(), height: grid.height(), data: () },
    }));
    let straightened = Reflect::get(&record, &"straightened".into())?;
    Reflect::set(&straightened, &"data".into(), &Uint8ClampedArray::from(grid.rgba()))?;
    Ok(record)
}

fn read(
    width: u32,
    height: u32,
    data: &Uint8Array,
    corners: Option<Vec<Corner>>,
) -> Result<picture::Reading, Error> {
    // Wasm memory never shrinks, so pixels that will be refused are not copied into it.
    let pixels = u64::from(width) * u64::from(height);
    let fits = pixels <= MAX_PIXELS && u64::from(data.length()) == 4 * pixels;
    let picture = Picture::new(width, height, if fits { data.to_vec() } else { Vec::new() })?;
    let Some(corners) = corners else { return picture::read(&picture) };
    let corners: [Corner; 4] = corners.try_into().map_err(|_| Error::BadCorners)?;
    picture::read_within(&picture, corners.map(|at| picture::Point::new(at.x(), at.y())))
}

fn refusal(error: &Error) -> Refusal {
    let code = match error {
        Error::NoGrid => RefusalCode::NoGrid,
        Error::NotAPuzzle => RefusalCode::NotAPuzzle,
        Error::TooManyPixels { .. } => RefusalCode::TooManyPixels,
        Error::BadCorners => RefusalCode::BadCorners,
        _ => RefusalCode::BadPixels,
    };
    Refusal { error: error.to_string(), code }
}

/// Without this, JavaScript sees a panic only as "unreachable".
fn main() {
    console_error_panic_hook::set_once();
}
