//! Deductions for any size and rules.
//!
//! Singles, locked candidates, subsets and fish are the classic puzzle's own code. Nothing here
//! assumes that the solution is unique. A step has a [`Rating`](super::Rating) and no grade.
//!
//! A cell is its place in reading order, and a unit or a cage its place in the lists of
//! [`Rules`](crate::rules::Rules).
//!
//! ```
//! use ringdoku_core::logic::variant::Game;
//! use ringdoku_core::rules::{Description, Rules};
//! use ringdoku_core::text::Symbols;
//! use ringdoku_core::{Marks, Puzzle};
//!
//! let rules = Rules::new(Description { size: 4, ..Description::CLASSIC }).unwrap();
//! let clues = [2, 0, 0, 1, 0, 1, 0, 0, 0, 0, 3, 0, 3, 0, 0, 2][..].into();
//! let puzzle = Puzzle { rules, clues, candidates: Marks::all(16) };
//! let step = Game::new(&puzzle).unwrap().walk().next().unwrap();
//! let words = step.english(&puzzle.rules, Symbols::Usual);
//! assert_eq!(words, "in box 1, 3 fits only in r1c2, so r1c2 is 3");
//! ```

mod candidates;
mod cell_set;
mod deduction;
mod english;
mod fillings;
mod game;
mod ladder;
mod layout;
mod rater;
mod step;
mod techniques;
mod trail;
mod walk;

pub use deduction::{Impasse, VariantCandidate, VariantDeduction};
pub use english::{cage_name, cell_name, digit_name, unit_name};
pub use game::{Game, combinations};
pub(crate) use rater::Rater;
pub use step::VariantStep;
pub use walk::Walk;
