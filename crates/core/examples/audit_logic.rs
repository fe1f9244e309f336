//! Measures the hints and the generator, and fails if either is ever wrong.
//!
//! With files of one puzzle a line, it checks every step of every puzzle against the solution and
//! prints the share of each rating. With none, it generates 1,000 puzzles at each difficulty.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use ringdoku_core::generate::{self, Symmetry};
use ringdoku_core::logic::{Game, Rating};
use ringdoku_core::{Grid, count, first_solution};

const GENERATED: u32 = 1000;

fn main() -> io::Result<()> {
    let files: Vec<_> = env::args_os().skip(1).collect();
    if files.is_empty() {
        println!(
            "| Difficulty | Puzzles | Mean clues | Mean time | Longest |\n|---|--:|--:|--:|--:|"
        );
        Rating::ALL[..4].iter().copied().for_each(audit_generator);
        return Ok(());
    }
    println!("| File | Puzzles | Steps | Easy | Medium | Hard | Expert | Finished by logic |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    files.iter().try_for_each(|file| audit_file(Path::new(file)))
}

/// Checks each step of the walk-through, and returns the rating and the number of steps.
fn audit(puzzle: &Grid, game: &Game) -> (Rating, usize) {
    let solution = first_solution(puzzle).expect("a game has a solution");
    let (mut grid, mut rating, mut steps) = (*puzzle, Rating::Easy, 0);
    for step in game.steps() {
        for removed in &step.removed {
            assert_ne!(solution.get(removed.cell), Some(removed.digit), "{puzzle}: {step:?}");
        }
        if let Some(placed) = step.placed {
            assert_eq!(solution.get(placed.cell), Some(placed.digit), "{puzzle}: {step:?}");
            grid.set(placed.cell, Some(placed.digit));
        }
        rating = rating.max(step.technique.rating());
        steps += 1;
    }
    assert!(grid.solves(puzzle), "{puzzle}");
    (rating, steps)
}

/// Lines that do not start with a puzzle that has a unique solution are not counted.
fn audit_file(path: &Path) -> io::Result<()> {
    let (mut ratings, mut all_steps) = ([0; 5], 0);
    for line in fs::read_to_string(path)?.lines() {
        if let Some(puzzle) = line.as_bytes().get(..81).and_then(Grid::from_line)
            && let Ok(game) = Game::new(&puzzle)
        {
            let (rating, steps) = audit(&puzzle, &game);
            ratings[rating as usize] += 1;
            all_steps += steps;
        }
    }
    let puzzles: u32 = ratings.iter().sum();
    let name = path.file_name().unwrap_or_default().display();
    print!("| {name} | {puzzles} | {all_steps} |");
    let [easy, medium, hard, expert, beyond] = ratings;
    for share in [easy, medium, hard, expert, puzzles - beyond] {
        print!(" {:.1}% |", 100.0 * f64::from(share) / f64::from(puzzles.max(1)));
    }
    println!();
    Ok(())
}

fn audit_generator(rating: Rating) {
    let (mut total, mut longest, mut clues) = (Duration::ZERO, Duration::ZERO, 0);
    for (seed, &symmetry) in (0..GENERATED).zip(Symmetry::ALL.iter().cycle()) {
        let start = Instant::now();
        let puzzle = generate::puzzle(seed.into(), rating, symmetry);
        let time = start.elapsed();
        (total, longest) = (total + time, longest.max(time));
        clues += puzzle.filled().len();

        assert_eq!(count(&puzzle, 2), 1, "{puzzle}");
        let game = Game::new(&puzzle).expect("the solution is unique");
        assert_eq!(audit(&puzzle, &game).0, rating, "{puzzle}");
    }
    let (name, clues, mean) =
        (rating.name(), clues as f64 / f64::from(GENERATED), total / GENERATED);
    println!("| {name} | {GENERATED} | {clues:.1} | {mean:.1?} | {longest:.0?} |");
}
