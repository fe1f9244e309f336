//! Draws a position of any size and rules as SVG, the way that a newspaper prints it.
//!
//! This one routine makes the command's pictures, and the page's pictures and sheets. A cell is
//! 100 units wide, and the grid's top left corner is the origin.

mod answers;
mod cages;
mod digits;
mod figure;
mod layout;
mod lines;
mod moves;
mod picture;
mod shading;
mod svg;
mod words;

pub use answers::Illustrate;
pub use figure::{Emphasis, Figure, HintLine, LineKind, Shade};
pub use picture::draw;
