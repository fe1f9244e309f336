//! Knuth's estimate of the size of a search tree.
//!
//! Walk from the root, choosing each digit at random, and multiply the numbers of choices. Count a
//! dead end as 0. Each solution is reached with a chance of one over its product, so the mean of
//! the products is the number of solutions.

use alloc::vec::Vec;

use super::{FEW, list};
use crate::ClassicPuzzle;
use crate::solver::{feasibility, walks};

/// Walks are taken so many at a time, until the standard error is this share of the estimate.
const ROUND: usize = 200;
const PRECISION: f64 = 0.03;
/// The spread of fewer walks than this would often end them too soon.
const FEWEST: usize = 4000;

/// A number of solutions that may be inexact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Estimate {
    /// It is 0 only if there is no solution.
    pub estimate: f64,
    /// It is 0 only if the solutions were few enough to list, so that the estimate is exact.
    pub standard_error: f64,
}

/// Estimates the number of solutions from at most about `walks` random walks, of some microseconds
/// each. The seed is fixed, so the result is the same on every run and platform.
///
/// ```
/// use ringdoku_core::{Grid, counting};
///
/// let found = counting::estimate(&Grid::EMPTY.into(), 20_000);
/// assert!((found.estimate - 6.671e21).abs() < 3.0 * found.standard_error);
/// ```
pub fn estimate(puzzle: &ClassicPuzzle, walks: usize) -> Estimate {
    let mut cells = puzzle.cells();
    let listed = list(&cells, puzzle.prover, FEW) as f64;
    if listed < FEW as f64 || feasibility::tighten(&mut cells).is_none() {
        return Estimate { estimate: listed, standard_error: 0.0 };
    }
    let mut products = Vec::new();
    loop {
        let taken = products.len();
        products.resize(taken + ROUND, 0.0);
        walks::take(&cells, taken as u64, &mut products[taken..]);
        let count = products.len() as f64;
        let mean = products.iter().sum::<f64>() / count;
        let squares: f64 = products.iter().map(|product| (product - mean) * (product - mean)).sum();
        let error = square_root(squares / (count * (count - 1.0)));
        if products.len() >= walks || (products.len() >= FEWEST && error < PRECISION * mean) {
            // If the mean is below the number already listed, the walks have missed most solutions,
            // and their spread understates the error.
            let standard_error = if mean < listed { error.max(listed) } else { error.max(1.0) };
            return Estimate { estimate: mean.max(listed), standard_error };
        }
    }
}

/// A square root by Newton's method, since `core` has none.
fn square_root(square: f64) -> f64 {
    let mut root = square.max(1.0);
    loop {
        let better = (root + square / root) / 2.0;
        if better >= root || better < 1.0 {
            return root;
        }
        root = better;
    }
}
