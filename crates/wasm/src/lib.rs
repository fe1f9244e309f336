//! Thin bindings of the core. They convert values and hold no sudoku rule.

mod batch;
mod package;
mod page;
mod play;
mod watch;
