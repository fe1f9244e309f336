//! Reads a sudoku from a photo or a screenshot: pixels in, a position out.
//!
//! ```
//! use ringdoku_picture::{Error, Picture, read};
//!
//! let white = Picture::new(300, 200, vec![255; 4 * 300 * 200])?;
//! assert_eq!(read(&white), Err(Error::NoGrid));
//! # Ok::<(), Error>(())
//! ```
//!
//! The `decode` feature adds `decode`, for JPEG, PNG and WebP files.

mod alphabet;
mod cells;
mod colour;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod find;
mod geometry;
mod glyph;
mod ink;
mod layout;
mod mesh;
mod moves;
mod network;
mod notes;
mod orientation;
mod outside;
mod patch;
mod picture;
mod raster;
mod reading;
mod roles;
mod rules;
mod settle;
mod shape;
mod statistics;
mod steps;
mod straight;
mod view;

#[cfg(feature = "decode")]
pub use decode::{decode, is_picture};
pub use error::Error;
pub use geometry::Point;
pub use picture::{MAX_PIXELS, Picture};
pub use reading::{Doubts, Reading, Warning};
pub use steps::{read, read_within};
