//! Deductions that a person can follow.
//!
//! A [`Game`] is a puzzle with a unique solution. It checks a player's work, and gives the [`Walk`]
//! from there to the solution. These are for classic sudoku, and [`variant`] has the same for
//! other sizes and rules.
//!
//! ```
//! use ringdoku_core::Grid;
//! use ringdoku_core::logic::{Game, Rating, Technique};
//!
//! let line = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let mut walk = Game::new(&Grid::from_line(line).unwrap().into()).unwrap().walk();
//! assert_eq!(walk.next().unwrap().technique, Technique::HiddenSingle);
//! walk.settle();
//! assert_eq!((walk.rating(), walk.grade().unwrap().to_string()), (Rating::Easy, "1.2".into()));
//! ```

mod board;
mod candidates;
mod deduction;
mod english;
mod eureka;
mod game;
mod grade;
mod hardest;
mod mistakes;
mod pattern;
mod scale;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
pub mod variant;
mod walk;

use candidates::Candidates;
pub use deduction::{Candidate, Deduction, Inference, Node};
pub use game::{Game, Unplayable};
pub use grade::{Grade, Rating};
pub use hardest::Hardest;
pub use mistakes::Mistakes;
pub use step::Step;
pub use technique::Technique;
pub use walk::Walk;
