//! Clean pictures of grids that are no proper puzzle are read exactly as they were printed.

mod render;

use std::array;

use dejavu::{sans, sans_condensed, sans_mono, serif, serif_condensed};
use render::{Pen, RINGS, SOLUTION, Sheet};
use ringdoku_core::{Cell, Digit, Grid, Rng, Verdict, solve};
use ringdoku_picture::{Picture, read};

/// The number of pictures of each of the five kinds of grid.
const PICTURES: u64 = 24;

type Font = fn() -> &'static [u8];

/// Each family's regular and bold font.
const FAMILIES: [[Font; 2]; 5] = [
    [sans::regular, sans::bold],
    [sans_condensed::regular, sans_condensed::bold],
    [sans_mono::regular, sans_mono::bold],
    [serif::regular, serif::bold],
    [serif_condensed::regular, serif_condensed::bold],
];

/// The colours of the paper, of the clues and of coloured entries.
const THEMES: [[[u8; 3]; 3]; 6] = [
    [[255, 255, 255], [0, 0, 0], [30, 90, 220]],
    [[255, 255, 255], [52, 72, 97], [50, 90, 200]],
    [[246, 238, 220], [60, 45, 30], [20, 120, 60]],
    [[235, 240, 245], [30, 34, 44], [190, 40, 50]],
    [[18, 18, 18], [240, 240, 240], [90, 160, 255]],
    [[28, 36, 56], [215, 220, 230], [250, 190, 80]],
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}

fn mix(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    array::from_fn(|c| (f32::from(from[c]) * (1.0 - share) + f32::from(to[c]) * share) as u8)
}

fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<_> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells
}

/// A proper puzzle and its solution. Half of the puzzles are symmetric.
fn puzzle(rng: &mut Rng) -> (Grid, Grid) {
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    let line: Vec<_> = SOLUTION.bytes().map(|digit| digits[usize::from(digit - b'1')]).collect();
    let solution = Grid::from_line(&line).unwrap();
    let (is_symmetric, fewest) = (rng.below(2) == 0, 20 + rng.below(16));
    let mut clues = solution;
    for cell in shuffled_cells(rng) {
        let partner = if is_symmetric { Cell::new(80 - cell.index()).unwrap() } else { cell };
        let fewer = clues.with(cell, None).with(partner, None);
        if fewer.filled().len() >= fewest && solve(&fewer).verdict == Verdict::Unique {
            clues = fewer;
        }
    }
    (clues, solution)
}

/// Draws a grid in a random font, size and theme, with its entries set apart in one of six ways.
fn draw(rng: &mut Rng, clues: &Grid, entries: &Grid, has_rings: bool) -> Picture<'static> {
    let ([regular, bold], [paper, ink, accent]) = (pick(rng, &FAMILIES), pick(rng, &THEMES));
    let (clues, entries) = (clues.to_string(), entries.to_string());
    let plain = Pen { colour: ink, font: regular, size: pick(rng, &[0.6, 0.7, 0.8, 0.9]) };
    let (heavy, coloured) = (Pen { font: bold, ..plain }, Pen { colour: accent, ..plain });
    let mut sheet = Sheet::with_cell_size(9, 30 + rng.below(50) as u32, paper);
    if has_rings {
        let share = if paper[0] > 128 { 1.0 } else { 0.2 };
        sheet = sheet.ringed(RINGS.map(|ring| mix(paper, ring, share)));
    }
    let (clue_pen, entry_pen) = match rng.below(if has_rings { 5 } else { 6 }) {
        0 => (plain, coloured),
        1 => (heavy, coloured),
        2 => (heavy, plain),
        3 => (plain, Pen { colour: mix(ink, paper, 0.45), ..plain }),
        4 => (heavy, Pen { font: sans::oblique, size: 0.8 * plain.size, ..coloured }),
        _ => {
            sheet = sheet.tiled(&clues, 0, mix(paper, ink, 0.15));
            (plain, plain)
        }
    };
    let sheet = sheet.ruled(3, mix(paper, ink, pick(rng, &[0.5, 1.0])), true);
    sheet.printed(&clues, clue_pen).printed(&entries, entry_pen).picture()
}

/// Reads pictures of puzzles that `spoil` has changed at some clue so that they have this verdict.
/// Half of the pictures have entries, which come from the solution that the puzzle had before.
fn assert_read_as_printed(
    first_seed: u64,
    verdict: Verdict,
    has_rings: bool,
    spoil: impl Fn(&mut Rng, Grid, Cell) -> Option<Grid>,
) {
    let mut faults = Vec::new();
    for seed in first_seed..first_seed + PICTURES {
        let rng = &mut Rng::new(seed);
        let (proper, solution) = puzzle(rng);
        let cells: Vec<_> = proper.filled().iter().collect();
        let attempt = |_| {
            let cell = pick(rng, &cells);
            spoil(rng, proper, cell).filter(|clues| solve(clues).verdict == verdict)
        };
        let clues = (0..1000).find_map(attempt).unwrap();
        let count = if seed % 2 == 0 { 0 } else { pick(rng, &[1, 4, 12, 30, 81]) };
        let open = shuffled_cells(rng).into_iter().filter(|&cell| clues.get(cell).is_none());
        let entries =
            open.take(count).fold(Grid::EMPTY, |grid, cell| grid.with(cell, solution.get(cell)));

        let outcome = read(&draw(rng, &clues, &entries, has_rings))
            .map(|reading| (reading.clues.grid().unwrap(), reading.entries.grid().unwrap()));
        if outcome != Ok((clues, entries)) {
            faults.push(format!("seed {seed}: {:?}\nread as {outcome:?}", (clues, entries)));
        }
    }
    assert!(faults.is_empty(), "{} misread:\n{}", faults.len(), faults.join("\n"));
}

fn with_any_digit(rng: &mut Rng, clues: Grid, cell: Cell) -> Grid {
    clues.with(cell, Digit::new(1 + rng.below(9) as u8))
}

fn has_clash(clues: &Grid) -> bool {
    clues.clashes().next().is_some()
}

#[test]
fn a_changed_clue_that_leaves_no_solution_is_kept() {
    assert_read_as_printed(10_000, Verdict::None, false, |rng, clues, cell| {
        Some(with_any_digit(rng, clues, cell)).filter(|clues| !has_clash(clues))
    });
}

#[test]
fn clashing_clues_are_kept() {
    assert_read_as_printed(20_000, Verdict::None, false, |rng, clues, cell| {
        Some(with_any_digit(rng, clues, cell)).filter(has_clash)
    });
}

#[test]
fn a_missing_clue_stays_missing() {
    assert_read_as_printed(30_000, Verdict::Multiple, false, |_, clues, cell| {
        Some(clues.with(cell, None))
    });
}

#[test]
fn a_target_sudoku_keeps_its_many_solutions() {
    assert_read_as_printed(40_000, Verdict::Multiple, true, |rng, clues, _| {
        let dropped = shuffled_cells(rng).into_iter().take(4 + rng.below(24));
        Some(dropped.fold(clues, |clues, cell| clues.with(cell, None)))
    });
}

#[test]
fn a_target_sudoku_with_no_solution_is_kept() {
    assert_read_as_printed(50_000, Verdict::None, true, |rng, clues, cell| {
        Some(with_any_digit(rng, clues, cell))
    });
}
