//! Thin bindings of the core. They convert values and hold no sudoku rule.

// What JavaScript can reach is `pub`, though no Rust crate links to this one.
#![allow(unreachable_pub)]

#[cfg(feature = "page")]
mod batch;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
mod convert;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
mod play;
#[cfg(feature = "page")]
mod watch;

/// Sends a panic's message to the console; otherwise JavaScript sees only "unreachable".
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
