//! Which puzzles does a seed give?

use std::{fmt, iter};

use ringdoku_core::generate::variant::{Made, Recipe};
use ringdoku_core::generate::{self, Aim, Impossible, Symmetry};
use ringdoku_core::logic::{Grade, Technique};
use ringdoku_core::rules::Description;
use ringdoku_core::{Digits, Grid, Rng};
use serde::Serialize;

/// The search for an [`Aim`] stops after this many puzzles.
const ATTEMPTS: u32 = 100_000;

/// The grades, in tenths, that new puzzles come with, besides each technique's lowest.
const OTHER_GRADES: [(u8, u8); 4] = [(15, 15), (46, 47), (57, 58), (66, 92)];

/// What kind of puzzle to make.
#[derive(Clone, Copy)]
pub enum Order {
    /// One for a person, with a unique solution.
    Puzzle(Aim, Symmetry),
    /// A test case with this many clues and at least one solution.
    SolvableCase(usize),
    /// A test case with this many clues and no solution.
    UnsolvableCase(usize),
}

/// The seed of one puzzle. Each has its own, so neither the count nor the threads change it.
#[derive(Clone, Copy)]
pub struct Seed(pub(crate) u64);

impl Seed {
    /// The seeds of the puzzles that a user's seed stands for. Every release gives the same.
    pub fn series(seed: u64) -> impl Iterator<Item = Self> {
        let mut rng = Rng::new(seed);
        iter::repeat_with(move || Self(rng.next_u64()))
    }

    /// The first of the series.
    pub fn first(seed: u64) -> Self {
        Self::series(seed).next().expect("a series has no end")
    }
}

/// A new puzzle.
#[derive(Serialize)]
pub struct Generated {
    /// Its clues.
    pub puzzle: Grid,
}

/// Why there is no new puzzle.
#[derive(Debug)]
pub enum NotGenerated {
    /// No grid has that many clues and that verdict.
    Impossible(Impossible),
    /// The search for an aim was stopped.
    TooRare,
    /// The search for a puzzle of other rules was stopped after this many attempts.
    Stopped(u32),
}

impl From<Impossible> for NotGenerated {
    fn from(impossible: Impossible) -> Self {
        Self::Impossible(impossible)
    }
}

impl fmt::Display for NotGenerated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(impossible) => impossible.fmt(f),
            Self::Stopped(attempts) => write!(
                f,
                "stopped after {attempts} attempts, none as asked for; try another difficulty or seed, fewer rules, or no symmetry"
            ),
            Self::TooRare => write!(
                f,
                "stopped after {ATTEMPTS} puzzles, none as asked for; try another seed, or no symmetry"
            ),
        }
    }
}

/// The techniques that a new puzzle can have as its hardest, easiest first. A sparse grid is never
/// solved by full houses alone, and hardly ever needs a hidden quad.
pub fn techniques_to_practise() -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(|technique| !matches!(technique, Technique::FullHouse | Technique::HiddenQuad))
}

/// The aim for a technique's name, such as `skyscraper`.
///
/// # Errors
///
/// A message that lists the names.
pub fn aim_at_technique(name: &str) -> Result<Aim, String> {
    let found =
        techniques_to_practise().find(|technique| technique.name().eq_ignore_ascii_case(name));
    found.map(Aim::Technique).ok_or_else(|| {
        let names: Vec<_> = techniques_to_practise().map(Technique::name).collect();
        format!("the techniques to practise are {}", names.join(", "))
    })
}

/// The aim for a grade such as `4.2`, or a range such as `4.0-5.5`. A whole number takes in its
/// tenths, so `7` is `7.0-7.9`.
///
/// # Errors
///
/// A message, if the text is neither, or if new puzzles have no such grade.
pub fn aim_at_grades(text: &str) -> Result<Aim, String> {
    let tenths = |text: &str, missing: u8| {
        match text.trim().as_bytes() {
            [whole @ .., b'.', tenth @ b'0'..=b'9'] => Some((whole, tenth - b'0')),
            whole => Some((whole, missing)),
        }
        .and_then(|(whole, tenth)| {
            str::from_utf8(whole).ok()?.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth)
        })
    };
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    let range = tenths(from, 0).zip(tenths(to, 9)).filter(|(from, to)| from <= to);
    let (from, to) = range.ok_or("expected a grade such as 4.2, or a range such as 4.0-5.5")?;

    let lowest = techniques_to_practise().filter_map(Technique::lowest_grade).map(Grade::tenths);
    let grades = lowest.chain(OTHER_GRADES.into_iter().flat_map(|(from, to)| from..=to));
    match grades.min_by_key(|&grade| grade.abs_diff(grade.clamp(from, to))) {
        Some(nearest) if !(from..=to).contains(&nearest) => Err(format!(
            "new puzzles have no such grade; the nearest is {}",
            Grade::from_tenths(nearest)
        )),
        _ => Ok(Aim::Grades(Grade::from_tenths(from), Grade::from_tenths(to))),
    }
}

/// Makes the puzzle of a seed.
///
/// # Errors
///
/// If there is no such grid, or the search for one was stopped.
pub fn generate(order: Order, Seed(seed): Seed) -> Result<Generated, NotGenerated> {
    let puzzle = match order {
        Order::Puzzle(aim, symmetry) => {
            generate::puzzle(seed, aim, symmetry, ATTEMPTS).ok_or(NotGenerated::TooRare)?
        }
        Order::SolvableCase(clues) => generate::solvable_case(seed, clues)?,
        Order::UnsolvableCase(clues) => generate::unsolvable_case(seed, clues)?,
    };
    Ok(Generated { puzzle })
}

/// Makes the puzzle of a seed, for another size or other rules.
///
/// # Errors
///
/// If the search for one was stopped.
pub fn generate_variant(recipe: &Recipe, Seed(seed): Seed) -> Result<Made, NotGenerated> {
    let attempts = recipe.usual_attempts();
    recipe.make(seed, attempts).ok_or(NotGenerated::Stopped(attempts))
}

/// A new puzzle for a person.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NewPuzzle {
    /// Its clues.
    puzzle: Digits,
    /// A classic puzzle has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Description>,
    /// Its one solution.
    solution: Digits,
}

impl NewPuzzle {
    /// Solves a new classic puzzle. Returns `None` for a test case that has no solution.
    pub fn of(Generated { puzzle }: Generated) -> Option<Self> {
        let solution = ringdoku_core::first_solution(&puzzle)?.into();
        Some(Self { puzzle: puzzle.into(), rules: None, solution })
    }
}

impl From<Made> for NewPuzzle {
    fn from(Made { puzzle, solution }: Made) -> Self {
        Self { rules: Some(puzzle.rules.description().clone()), puzzle: puzzle.clues, solution }
    }
}
