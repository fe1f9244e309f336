use alloc::vec::Vec;

use super::step::VariantStep;

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VariantCandidate {
    /// The cell.
    pub cell: usize,
    /// The digit, from 1 to 16.
    pub digit: u8,
}

/// The argument for a step, with each part named. The kinds that classic sudoku has too are written
/// in the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum VariantDeduction {
    /// `cell` is the last blank of `unit`, and `digit` is the one missing.
    FullHouse { unit: usize, cell: usize, digit: u8 },
    /// In `unit`, `digit` fits only in `cell`.
    HiddenSingle { unit: usize, cell: usize, digit: u8 },
    /// `digit` is the only candidate of `cell`.
    NakedSingle { cell: usize, digit: u8 },
    /// Pointing or claiming: the places for `digit` in `unit` all lie in `cover`.
    Locked { digit: u8, unit: usize, cover: usize },
    /// These `cells` of `unit` can hold only these equally many `digits`.
    NakedSubset { unit: usize, cells: Vec<usize>, digits: Vec<u8> },
    /// In `unit`, these `digits` fit only in these equally many `cells`.
    HiddenSubset { unit: usize, cells: Vec<usize>, digits: Vec<u8> },
    /// The places for `digit` in the `base` lines all lie in the equally many `cover` lines.
    Fish { digit: u8, base: Vec<usize>, cover: Vec<usize> },
    /// `cell` is the last blank of `cage`, whose sum lacks `digit`.
    LastInCage { cage: usize, cell: usize, digit: u8 },
    /// The blank `cells` of `cage` can hold only one of these `combinations`, each of which adds up
    /// to the `rest` of its sum, if it has one.
    CageCombinations {
        cage: usize,
        cells: Vec<usize>,
        rest: Option<i32>,
        combinations: Vec<Vec<u8>>,
    },
    /// Every combination of `cage` has `digit`, which fits only in these `cells` of it.
    CageDigit { cage: usize, digit: u8, cells: Vec<usize> },
    /// The `units` add up to `total`. The `cages` cover them and have the `cells` left over
    /// `outside`, or else lie within them and leave the `cells` uncovered. So those add up to
    /// `sum`, and the `blanks` among them to `rest`.
    InniesAndOuties {
        units: Vec<usize>,
        total: i32,
        cages: Vec<usize>,
        outside: bool,
        cells: Vec<usize>,
        sum: i32,
        blanks: Vec<usize>,
        rest: i32,
    },
    /// In `unit`, `digit` fits only in `cells`, so it is in no cell that sees them all.
    CommonPeers { unit: usize, digit: u8, cells: Vec<usize> },
    /// The `lines` and the equally many `regions` overlap but for the cells `inside` the lines and
    /// those `outside` them. So these two groups hold the same digits.
    Leftovers { lines: Vec<usize>, regions: Vec<usize>, inside: Vec<usize>, outside: Vec<usize> },
    /// If `supposed` were true, the `steps` would follow in turn, and end in the `impasse`. Each
    /// lists only the removals that the argument needs.
    #[cfg_attr(feature = "serde", serde(rename = "supposition"))]
    Forcing { supposed: VariantCandidate, steps: Vec<VariantStep>, impasse: Impasse },
    /// No argument: the solution has `digit` in `cell`.
    Reveal { cell: usize, digit: u8 },
}

/// Why a board cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Impasse {
    /// `cell` has no candidate.
    Cell { cell: usize },
    /// `unit` has no place for `digit`.
    Unit { unit: usize, digit: u8 },
    /// `cage` has no combination.
    Cage { cage: usize },
}
