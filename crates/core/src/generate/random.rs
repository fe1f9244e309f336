//! The random ingredients of a puzzle.

use core::array;

use crate::{Cell, Digit, Grid, Rng, Verdict, solve};

/// All cells, in a random order.
pub(super) fn cells(rng: &mut Rng) -> [Cell; 81] {
    let mut cells = array::from_fn(Cell::from_index);
    rng.shuffle(&mut cells);
    cells
}

/// A full grid without a clash: random clues that keep a solution, until they leave only one.
pub(super) fn solution(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in cells(rng) {
        let mut digits: [Digit; 9] = array::from_fn(Digit::from_index);
        rng.shuffle(&mut digits);
        let candidates = grid.candidates(cell);
        for digit in digits.into_iter().filter(|&digit| candidates.contains(digit)) {
            grid.set(cell, Some(digit));
            let answer = solve(&grid);
            match (answer.verdict, answer.solution) {
                (Verdict::Unique, Some(solution)) => return solution,
                (Verdict::None, _) => {}
                _ => break,
            }
        }
    }
    grid
}
