//! Thin bindings of the core. They convert values and hold no sudoku rule.

// What JavaScript can reach is `pub`, though no Rust crate links to this one.
#![allow(unreachable_pub)]

mod batch;
mod convert;
mod package;
mod page;
mod play;
mod watch;

/// Sends a panic's message to the console; otherwise JavaScript sees only "unreachable".
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
