use core::{error, fmt};

use crate::NotClassic;
use crate::counting::TooLarge;

/// A search reports its progress after each this many steps, which take some milliseconds.
const SLICE: u64 = 50_000;

/// A limit on a search, and a function that is told of its progress.
#[derive(Clone, Copy)]
pub struct Budget {
    /// A step is a sweep of the classic solver, or a node of the general one.
    pub max_steps: Option<u64>,
    /// Gets the share of the work that is done, roughly, from 0 to 1.
    pub watch: fn(f64),
}

impl Budget {
    /// No limit, and no one watching.
    pub const NONE: Self = Self { max_steps: None, watch: |_| {} };

    /// How many steps to take next, after `taken` of them have done this `share` of the work.
    pub(super) fn slice(self, taken: u64, share: f64) -> Result<u64, Unanswered> {
        (self.watch)(share);
        match self.max_steps.map_or(SLICE, |most| most.saturating_sub(taken).min(SLICE)) {
            0 => Err(Unanswered::Stopped { steps: taken }),
            slice => Ok(slice),
        }
    }
}

/// Why there is no answer. None of these says that there is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// The budget ran out.
    Stopped {
        /// How many steps were taken.
        steps: u64,
    },
    /// An exact count would take too much memory.
    TooLarge,
    /// The method knows only classic sudoku.
    NotClassic(NotClassic),
}

impl From<NotClassic> for Unanswered {
    fn from(rules: NotClassic) -> Self {
        Self::NotClassic(rules)
    }
}

impl fmt::Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped { steps } => write!(f, "stopped after {steps} steps"),
            Self::TooLarge => TooLarge.fmt(f),
            Self::NotClassic(rules) => {
                write!(f, "this works only for classic sudoku, and the puzzle has {rules}")
            }
        }
    }
}

impl error::Error for Unanswered {}
