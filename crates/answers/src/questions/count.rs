//! How many solutions are there?

use ringdoku_core::Position;
use ringdoku_core::counting::Estimate;
use ringdoku_core::engine::{self, Budget};
use ringdoku_core::text::{Style, push_number};
use serde::Serialize;

use super::ending::Ending;
use super::question::{Objection, Question};

/// Under other rules an exact count is a listing, which by default stops after about a minute.
const LISTING_STEPS: u64 = 200_000_000;

/// A number of solutions.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counted {
    /// How many were found.
    pub count: u64,
    /// Whether the count stopped at its limit, so that there may be more.
    pub capped: bool,
}

/// Counts the solutions.
pub struct Count {
    /// Where to stop. Without a limit the count is exact, if time and memory allow.
    pub limit: Option<u64>,
    /// How far the search may go.
    pub budget: Budget,
}

impl Question for Count {
    type Record = Ending<Counted>;

    fn answer(&self, Position { puzzle, .. }: &Position) -> Result<Self::Record, Objection> {
        let max_steps =
            self.budget.max_steps.or((!puzzle.rules.is_classic()).then_some(LISTING_STEPS));
        let count = match self.limit {
            Some(limit) => engine::count(puzzle, limit, self.budget),
            None => engine::count_exactly(puzzle, Budget { max_steps, ..self.budget }),
        };
        Ending::of(
            count.map(|count| Counted { count, capped: count == self.limit.unwrap_or(u64::MAX) }),
        )
    }

    fn write(&self, record: &Self::Record, _: Style, out: &mut Vec<u8>) {
        record.write(out, |counted, out| {
            push_number(counted.count, out);
            out.extend_from_slice(if counted.capped { b"+\n" } else { b"\n" });
        });
    }
}

/// Estimates the count of any classic grid.
pub struct CountRoughly(pub Budget);

impl Question for CountRoughly {
    type Record = Ending<Estimate>;

    fn answer(&self, position: &Position) -> Result<Self::Record, Objection> {
        // This many random walks take about a fifth of a second.
        Ending::of(engine::estimate(&position.puzzle, 40_000, self.0))
    }

    fn write(&self, record: &Self::Record, _: Style, out: &mut Vec<u8>) {
        record.write(out, |&Estimate { estimate, standard_error }, out| {
            let line = if standard_error == 0.0 {
                format!("{estimate}\n")
            } else {
                format!("about {estimate:.2e}, standard error {standard_error:.1e}\n")
            };
            out.extend(line.bytes());
        });
    }
}
