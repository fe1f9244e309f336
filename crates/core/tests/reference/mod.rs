//! A plain solver and scorer that share no code with the crate, and random grids to try them on.

#![allow(dead_code, reason = "each test binary uses a part")]

use std::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) type Values = [u8; 81];

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}

fn fits(grid: &Values, cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    (0..9).all(|i| {
        let in_box = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
        [row * 9 + i, i * 9 + column, in_box]
            .iter()
            .all(|&other| other == cell || grid[other] != digit)
    })
}

/// Up to `limit` solutions.
pub(crate) fn solutions(puzzle: &Values, limit: usize) -> Vec<Values> {
    fn walk(grid: &mut Values, limit: usize, found: &mut Vec<Values>) {
        let options =
            |cell| (cell, (1..=9).filter(|&digit| fits(grid, cell, digit)).collect::<Vec<_>>());
        let blanks = (0..81).filter(|&cell| grid[cell] == 0);
        let Some((cell, digits)) = blanks.map(options).min_by_key(|(_, digits)| digits.len())
        else {
            return found.push(*grid);
        };
        for digit in digits {
            if found.len() < limit {
                grid[cell] = digit;
                walk(grid, limit, found);
            }
        }
        grid[cell] = 0;
    }
    let mut found = Vec::new();
    if (0..81).all(|cell| puzzle[cell] == 0 || fits(puzzle, cell, puzzle[cell])) {
        walk(&mut { *puzzle }, limit, &mut found);
    }
    found
}

pub(crate) fn score(grid: &Values) -> u32 {
    let weight = |cell: usize| 10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4)) as u32;
    (0..81).map(|cell| weight(cell) * u32::from(grid[cell])).sum()
}

/// Some cells of a random solution. One time in three a clue is added that fits its neighbours but
/// is probably wrong, and now and then one that may clash.
pub(crate) fn puzzles(clues: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Values> {
    let digits = || Just((1..=9).collect::<Vec<u8>>()).prop_shuffle();
    let order = Just((0..81).collect::<Vec<usize>>()).prop_shuffle();
    ([digits(), digits(), digits()], order, clues, 0..12).prop_map(|(boxes, order, clues, flaw)| {
        // The boxes on the diagonal do not see each other, and can always be completed.
        let mut diagonal = [0; 81];
        for (place, digits) in boxes.iter().enumerate() {
            for (i, &digit) in digits.iter().enumerate() {
                diagonal[place * 30 + i / 3 * 9 + i % 3] = digit;
            }
        }
        let full = solutions(&diagonal, 1)[0];
        let mut puzzle = [0; 81];
        for &cell in &order[..clues] {
            puzzle[cell] = full[cell];
        }
        let cell = order[80];
        let mut wrong = (1..=9).filter(|&digit| digit != full[cell]);
        puzzle[cell] = match flaw {
            0 => wrong.next(),
            1..=4 => wrong.find(|&digit| fits(&puzzle, cell, digit)),
            _ => None,
        }
        .unwrap_or(puzzle[cell]);
        puzzle
    })
}
