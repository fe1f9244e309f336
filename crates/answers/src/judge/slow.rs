//! Turning a puzzle against plain backtracking, which fills cells in reading order and tries the
//! digits from the lowest up.

use std::array;

use ringdoku_core::{Cell, Grid, Rng};

const MOVES: usize = 1000;

/// Climbs to a puzzle that gives the search a large tree, and then names the digits so that the
/// solution is at the far end of it, with 987654321 as its first row.
///
/// A move reorders lines and adds a few clues, and then `thin` blanks what it can from the top.
pub(super) fn against_backtracking(
    mut solution: Grid,
    thin: impl Fn(Grid) -> Grid,
    rng: &mut Rng,
) -> Grid {
    let (mut puzzle, mut size) = (thin(solution), 0);
    for _ in 0..MOVES {
        let (source, added) = (random_move(rng), [(); 3].map(|()| rng.below(81)));
        let next_solution = grid_of(|cell| solution.values()[source(cell)]);
        let next = thin(grid_of(|cell| {
            if added.contains(&cell) {
                next_solution.values()[cell]
            } else {
                puzzle.values()[source(cell)]
            }
        }));
        // An estimate is sometimes far too high, so a move is kept only if two estimates both show
        // a gain.
        let mut estimate = || Some(tree_size(&next, rng)).filter(|&new| new > size);
        if let Some(new) = estimate().and_then(|first| Some(first.min(estimate()?))) {
            (puzzle, solution, size) = (next, next_solution, new);
        }
    }
    let mut names = [0; 10];
    for (&value, name) in solution.values().iter().zip((1..=9).rev()) {
        names[usize::from(value)] = name;
    }
    grid_of(|cell| names[usize::from(puzzle.values()[cell])])
}

fn grid_of(value: impl Fn(usize) -> u8) -> Grid {
    Grid::from_values(&array::from_fn::<_, 81, _>(value)).expect("each value is from a grid")
}

/// Where each cell comes from when two rows of a band change places, or two bands, or the same
/// for columns.
fn random_move(rng: &mut Rng) -> impl Fn(usize) -> usize + use<> {
    let (first, is_whole_band, is_rows) = (rng.below(3), rng.below(3) == 0, rng.below(2) == 0);
    let (second, band) = ((first + 1) % 3, rng.below(3));
    let swap = move |it| {
        if it == first {
            second
        } else if it == second {
            first
        } else {
            it
        }
    };
    let source = move |line: usize| match line / 3 {
        its_band if is_whole_band => 3 * swap(its_band) + line % 3,
        its_band if its_band == band => 3 * band + swap(line % 3),
        _ => line,
    };
    move |cell| {
        if is_rows { 9 * source(cell / 9) + cell % 9 } else { cell / 9 * 9 + source(cell % 9) }
    }
}

/// Knuth's estimate of the size of plain backtracking's tree, which would take seconds to walk: a
/// random path stands for as many as the product of the choices along it.
fn tree_size(puzzle: &Grid, rng: &mut Rng) -> u64 {
    const PATHS: u64 = 100;
    let mut total = 0_u64;
    for _ in 0..PATHS {
        let (mut grid, mut width) = (*puzzle, 1_u64);
        for cell in Cell::all().filter(|&cell| puzzle.get(cell).is_none()) {
            let digits = grid.candidates(cell);
            let Some(digit) = digits.iter().nth(rng.below(digits.len())) else { break };
            grid.set(cell, Some(digit));
            width = width.saturating_mul(digits.len() as u64);
            total = total.saturating_add(width);
        }
    }
    total / PATHS
}
