use alloc::boxed::Box;
use alloc::vec::Vec;

use super::technique::Technique;
use crate::{Cell, CellSet, Digit, DigitSet, Unit};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// The argument for a [`Step`](super::Step), with each part named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Deduction {
    /// `cell` is the last blank of `unit`, and `digit` is the one missing.
    FullHouse { unit: Unit, cell: Cell, digit: Digit },
    /// In `unit`, `digit` fits only in `cell`.
    HiddenSingle { unit: Unit, cell: Cell, digit: Digit },
    /// `digit` is the only candidate of `cell`.
    NakedSingle { cell: Cell, digit: Digit },
    /// Pointing or claiming: the places for `digit` in `unit` all lie in `cover`.
    Locked { digit: Digit, unit: Unit, cover: Unit },
    /// These `cells` of `unit` can hold only these equally many `digits`.
    NakedSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// In `unit`, these `digits` fit only in these equally many `cells`.
    HiddenSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// The places for `digit` in the `base` lines all lie in the equally many `cover` lines.
    Fish { digit: Digit, base: Vec<Unit>, cover: Vec<Unit> },
    /// If `pivot` is `x` the first of the `pincers` is `z`, and if it is `y` the second is.
    XyWing { pivot: Cell, pincers: [Cell; 2], x: Digit, y: Digit, z: Digit },
    /// `pivot` is `z`, or makes one of the `pincers` `z`.
    XyzWing { pivot: Cell, pincers: [Cell; 2], z: Digit },
    /// The `twins` are each `x` or `y`. Each sees one end of the `bridge`, the two places for `y`
    /// in `unit`, so one twin is `x`.
    WWing { twins: [Cell; 2], bridge: [Cell; 2], unit: Unit, x: Digit, y: Digit },
    /// The `pattern` rules `digit` out of all its places in `unit` but `cell`.
    Direct { pattern: Box<Deduction>, unit: Unit, cell: Cell, digit: Digit },
    /// If the first of the `nodes` is false the second is true, so the third is false, and so on. So
    /// the first or the last is true. In a `closed` chain, those two are not both true.
    Chain { nodes: Vec<Node>, closed: bool },
    /// With one solution, the `corners` cannot hold only the `pair`, so a cell of the `roof` holds
    /// another digit. In the `variant` 1 and 2 that is one of `digits`. In 3 it uses up `digits` in
    /// `unit` together with the `subset`. In 4, `unit` has the one of `digits` only in the roof.
    UniqueRectangle {
        variant: u8,
        corners: CellSet,
        pair: DigitSet,
        roof: CellSet,
        unit: Option<Unit>,
        subset: CellSet,
        digits: DigitSet,
    },
    /// Without `digit` in `cell`, the puzzle could not have exactly one solution.
    BugPlusOne { cell: Cell, digit: Digit },
    /// The `cells` hold all but one of the `digits`. If `wing` is `x` they lack `x`, and so hold
    /// `z`. Otherwise `wing` is `z`. If they are `doubly` linked, they then lack `z`.
    AlsXz { cells: CellSet, digits: DigitSet, wing: Cell, x: Digit, z: Digit, doubly: bool },
    /// The `branches` suppose each place for a digit in `unit`, or else each candidate of one cell.
    /// All end in the same inference.
    Forcing { unit: Option<Unit>, branches: Vec<Vec<Inference>> },
    /// The two `branches` suppose the same candidate, and end in opposite inferences.
    Contradiction { branches: Vec<Vec<Inference>> },
    /// No argument: the solution has `digit` in `cell`.
    Reveal { cell: Cell, digit: Digit },
}

impl Deduction {
    /// The chain that it is, if it is one. If the first node is false the second is true, so the
    /// third is false, and so on.
    pub fn chain(&self) -> Vec<Node> {
        let links = match *self {
            Self::Chain { ref nodes, .. } => return nodes.clone(),
            Self::XyWing { pivot, pincers: [one, other], x, y, z } => {
                [(one, z), (one, x), (pivot, x), (pivot, y), (other, y), (other, z)]
            }
            Self::WWing { twins: [one, other], bridge: [near, far], x, y, .. } => {
                [(one, x), (one, y), (near, y), (far, y), (other, y), (other, x)]
            }
            _ => return Vec::new(),
        };
        links.map(|(cell, digit)| Candidate::new(cell, digit).into()).into()
    }
}

/// One node of a chain. It says that one of some cells holds a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, or a group of two or three where a line crosses a box.
    pub cells: CellSet,
}

impl Node {
    pub(super) fn is_group(&self) -> bool {
        self.cells.len() > 1
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::only(cell) }
    }
}

/// One line in a branch of a forcing chain. The first is supposed, and the others follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inference {
    /// The cell and the digit.
    pub candidate: Candidate,
    /// Whether the cell holds it.
    pub holds: bool,
    /// The places in the branch of the earlier inferences from which it follows.
    pub from: Vec<usize>,
    /// The unit in which the digit has no other place, or in which `pattern` lies.
    pub unit: Option<Unit>,
    /// The pattern that makes the candidate false, if no true rival does.
    pub pattern: Option<Technique>,
}
