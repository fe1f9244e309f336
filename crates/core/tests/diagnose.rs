//! Conflicts, repairs, possible digits and added clues, on seeded random puzzles.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ringdoku_core::diagnose::{added_clues, conflict, repairs};
use ringdoku_core::engine::{self, Budget};
use ringdoku_core::generate::{self, Aim, Symmetry};
use ringdoku_core::logic::Rating;
use ringdoku_core::{Cell, CellSet, Digit, DigitSet, Grid, Rng, Solutions, Verdict, count, solve};

fn keep(grid: &Grid, cells: CellSet) -> Grid {
    cells.iter().fold(Grid::EMPTY, |kept, cell| kept.with(cell, grid.get(cell)))
}

fn pick<T>(rng: &mut Rng, items: impl Iterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.collect();
    rng.shuffle(&mut items);
    items.pop()
}

/// Some cells of a random full grid.
fn solvable(seed: u64, clues: usize) -> Grid {
    let full =
        solve(&generate::puzzle(seed, Aim::Rating(Rating::Easy), Symmetry::None, 100).unwrap())
            .solution
            .unwrap();
    let mut cells: Vec<Cell> = Cell::all().collect();
    Rng::new(seed).shuffle(&mut cells);
    keep(&full, cells[..clues].iter().copied().collect())
}

/// A puzzle with wrong digits written in until it has no solution. Most have no clash.
fn unsolvable(seed: u64, clues: usize) -> Grid {
    let mut rng = Rng::new(!seed);
    let mut grid = solvable(seed, clues);
    while count(&grid, 1) == 1 {
        let cell = pick(&mut rng, Cell::all()).unwrap();
        let may_clash = rng.below(20) == 0;
        let digits = if may_clash { DigitSet::ALL } else { grid.candidates(cell) };
        grid.set(cell, pick(&mut rng, digits.iter()));
    }
    grid
}

fn assert_minimal_conflict(puzzle: &Grid) {
    let cells = conflict(puzzle).unwrap();
    assert_eq!(cells - puzzle.filled(), CellSet::EMPTY, "{puzzle}");
    let alone = keep(puzzle, cells);
    assert_eq!(count(&alone, 1), 0, "{puzzle}");
    for cell in cells.iter() {
        let rest = alone.with(cell, None);
        assert!(solve(&rest).solution.is_some_and(|grid| grid.solves(&rest)), "{puzzle} {cell}");
    }
}

fn possible_digits(&puzzle: &Grid) -> [DigitSet; 81] {
    let masks = engine::possible_digits(&puzzle.into(), Budget::NONE).unwrap();
    std::array::from_fn(|cell| DigitSet::from_bits(masks[cell]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_conflict_has_no_solution_and_needs_each_clue(seed: u64, clues in 0..=81_usize) {
        assert_minimal_conflict(&unsolvable(seed, clues));
    }

    #[test]
    fn repairs_are_every_single_change_that_works(seed: u64, clues in 0..=60_usize) {
        let puzzle = unsolvable(seed, clues);
        let mut expected = Vec::new();
        for cell in puzzle.filled().iter() {
            for digit in [None].into_iter().chain(Digit::all().map(Some)) {
                let verdict = solve(&puzzle.with(cell, digit)).verdict;
                if verdict != Verdict::None {
                    expected.push((cell, digit, verdict));
                }
            }
        }
        let mut found: Vec<_> =
            repairs(&puzzle).iter().map(|fix| (fix.cell, fix.digit, fix.verdict)).collect();
        prop_assert!(found.is_sorted_by_key(|&(.., verdict)| verdict != Verdict::Unique));
        found.sort_by_key(|&(cell, digit, _)| (cell, digit));
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn a_solvable_puzzle_has_no_conflict_and_no_repair(seed: u64, clues in 0..=81_usize) {
        let puzzle = solvable(seed, clues);
        prop_assert_eq!((conflict(&puzzle), repairs(&puzzle)), (None, vec![]));
    }

    #[test]
    fn possible_digits_are_those_of_all_solutions(seed: u64, clues in 27..=50_usize) {
        let puzzle = solvable(seed, clues);
        let mut expected = [DigitSet::EMPTY; 81];
        for solution in Solutions::new(puzzle) {
            for cell in Cell::all() {
                expected[cell.index()].insert(solution.get(cell).unwrap());
            }
        }
        prop_assert_eq!(possible_digits(&puzzle), expected);
    }

    #[test]
    fn added_clues_make_it_unique_and_each_is_needed(seed: u64, clues in 0..=50_usize) {
        let puzzle = solvable(seed, clues);
        let added = added_clues(&puzzle).unwrap();
        prop_assert_eq!(added.filled() & puzzle.filled(), CellSet::EMPTY);
        let whole = added.filled().iter().fold(puzzle, |all, cell| all.with(cell, added.get(cell)));
        prop_assert_eq!(count(&whole, 2), 1);
        for cell in added.filled().iter() {
            prop_assert_eq!(count(&whole.with(cell, None), 2), 2);
        }
    }
}

#[test]
fn the_traps_are_diagnosed() {
    let unsolvable = include_str!("data/traps.tsv").lines().filter(|row| row.ends_with("none"));
    let mut tried = 0;
    for row in unsolvable {
        let puzzle = Grid::from_line(&row.as_bytes()[..81]).unwrap();
        assert_minimal_conflict(&puzzle);
        assert_eq!(possible_digits(&puzzle), [DigitSet::EMPTY; 81]);
        assert_eq!(added_clues(&puzzle), None);
        tried += 1;
    }
    assert!(tried > 30);
}

#[test]
fn a_grid_of_one_digit_has_a_conflict_of_two_and_no_repair() {
    let puzzle = Grid::from_values(&[7; 81]).unwrap();
    assert_eq!(conflict(&puzzle).map(CellSet::len), Some(2));
    assert_eq!(repairs(&puzzle), []);
}

#[test]
fn a_puzzle_that_lost_one_clue_needs_one() {
    let mut tried = 0;
    for seed in 0..20 {
        let puzzle =
            generate::puzzle(seed, Aim::Rating(Rating::Easy), Symmetry::None, 100).unwrap();
        let open = puzzle.with(puzzle.filled().first().unwrap(), None);
        if (2..1000).contains(&count(&open, 1000)) {
            assert_eq!(added_clues(&open).unwrap().filled().len(), 1, "{open}");
            tried += 1;
        }
    }
    assert!(tried > 5);
}
