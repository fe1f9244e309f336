//! What is there to say to someone who plays a puzzle?

use ringdoku_core::generate::{self, Aim, Symmetry};
use ringdoku_core::logic::variant::VariantStep;
use ringdoku_core::logic::{Grade, Mistakes, Node, Rating, Step};
use ringdoku_core::{Cell, Digits, Grid, Position, Verdict};
use serde::Serialize;

use crate::questions::{Walk, aim_at_grades, aim_at_technique};

/// A step above this grade is a forcing chain, which takes milliseconds to find.
const QUICK: Grade = Grade::from_tenths(75);

/// What can be said about a player's work at once, short of the solution.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Review {
    verdict: Verdict,
    blanks: usize,
    /// How many entries, and how many candidates that were ruled out, were there to check.
    entries: usize,
    removals: u32,
    mistakes: Mistakes,
}

/// Checks a player's work, under any rules. `solution` is as for [`Walk::knowing`].
pub fn review(position: &Position, solution: Option<Digits>) -> Review {
    let (walk, cells) = (Walk::knowing(position, solution), 0..position.entries.len());
    let removals = |cell: usize| (position.ruled_out[cell] & position.allowed(cell)).count_ones();
    Review {
        verdict: *walk.as_ref().err().unwrap_or(&Verdict::Unique),
        blanks: cells.clone().filter(|&cell| position.digit(cell) == 0).count(),
        entries: position.entries.iter().filter(|&&entry| entry != 0).count(),
        removals: cells.map(removals).sum(),
        mistakes: walk.ok().and_then(Result::err).unwrap_or_default(),
    }
}

/// A step of either kind of walk.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
enum AnyStep {
    Classic(Step),
    Variant(VariantStep),
}

/// The board at one moment, and the step to take from there.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    grid: Digits,
    /// A mask for each cell, in which bit 0 is the digit 1.
    candidates: Vec<u16>,
    /// A solved board has none.
    step: Option<AnyStep>,
    /// The step's chain, if it is one, and any Eureka notation for it.
    chain: Vec<Node>,
    eureka: Option<String>,
}

impl Frame {
    fn next(walk: &mut Walk) -> Self {
        match walk {
            Walk::Classic(walk) => {
                let grid = (*walk.grid()).into();
                let candidates = Cell::all().map(|cell| walk.candidates(cell).bits()).collect();
                let step = walk.next();
                let chain = step.as_ref().map(|step| step.deduction.chain()).unwrap_or_default();
                let eureka = step.as_ref().and_then(Step::eureka);
                Self { grid, candidates, step: step.map(AnyStep::Classic), chain, eureka }
            }
            Walk::Variant(walk, _) => {
                let grid = walk.grid();
                let candidates = (0..grid.len()).map(|cell| walk.candidates(cell)).collect();
                let step = walk.next().map(AnyStep::Variant);
                Self { grid, candidates, step, chain: Vec::new(), eureka: None }
            }
        }
    }

    fn was_quick(&self) -> bool {
        match &self.step {
            Some(AnyStep::Classic(step)) => step.grade.is_some_and(|grade| grade <= QUICK),
            Some(AnyStep::Variant(step)) => step.rating < Rating::Hard,
            None => false,
        }
    }
}

/// Some more of a walk.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stretch {
    /// The last frame of the walk has no step.
    frames: Vec<Frame>,
    /// Of the whole walk so far: its rating, and the place of the first of its hardest steps.
    rating: Rating,
    hardest: Option<usize>,
}

/// Up to `most` frames. So that a call is short, it stops after a step that was slow to find.
pub fn walk_on(walk: &mut Walk, most: usize) -> Stretch {
    let mut frames = vec![Frame::next(walk)];
    while frames.len() < most && frames.last().is_some_and(Frame::was_quick) {
        frames.push(Frame::next(walk));
    }
    let (rating, hardest) = match walk {
        Walk::Classic(walk) => (walk.rating(), walk.hardest().map(|step| step.index)),
        Walk::Variant(walk, _) => (walk.rating(), walk.hardest().map(|step| step.index)),
    };
    Stretch { frames, rating, hardest }
}

/// A new puzzle from `random` bits, if `attempts` of about a millisecond each are enough. `kind` is
/// the name of a rating or a technique, or a grade's whole number. Any other kind finds nothing.
pub fn new_puzzle(random: u64, kind: &str, symmetry: Symmetry, attempts: u32) -> Option<Grid> {
    let rating = Rating::GRADED.into_iter().find(|rating| rating.name() == kind);
    let aim = rating
        .map(Aim::Rating)
        .or_else(|| aim_at_technique(kind).or_else(|_| aim_at_grades(kind)).ok())?;
    generate::puzzle(random, aim, symmetry, attempts)
}
