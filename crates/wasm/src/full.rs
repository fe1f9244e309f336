//! The binary of the npm package, which also has all that the page does not need at first.

// What JavaScript can reach is `pub`, though no Rust crate links to this one.
#![allow(unreachable_pub)]

#[allow(dead_code, reason = "each binary uses some of it")]
mod convert;
mod count;
mod drawing;
mod list;
mod package;
mod play;
mod position;
mod read;
mod search;
mod watch;
mod write;

/// Without this, JavaScript sees a panic only as "unreachable".
fn main() {
    console_error_panic_hook::set_once();
}
