//! The questions about a puzzle, each with a typed record as its answer.
//!
//! A record is defined once, here or in the core. The command's JSON is its serialisation, the
//! bindings pass it on, and its TypeScript type is generated from it.
//!
//! This crate serves the project's own front ends, and may change in any release.

pub mod batch;
pub mod drawing;
pub mod judge;
pub mod page;
pub mod questions;
