//! Units beyond the regions, which are drawn as lines or as shaded cells.

use std::array;

use super::sides::{Cue, Side};
use crate::colour::{Colour, distance};
use crate::statistics::{mean, median};
use crate::{cells::Cells, shape::Shape, view::View};

/// The extra unit of an asterisk sudoku, of a centre-dot sudoku and of a girandola.
const UNKNOWN_UNITS: [[usize; 9]; 3] = [
    [13, 20, 24, 37, 40, 43, 56, 60, 67],
    [10, 13, 16, 37, 40, 43, 64, 67, 70],
    [0, 8, 13, 37, 40, 43, 67, 72, 80],
];

/// The cells of the four windows of a 9×9 grid.
pub(super) fn windows() -> Cells {
    (0..81).filter(|cell| cell / 9 % 4 != 0 && cell % 9 % 4 != 0).collect()
}

pub(super) struct Extras<'a> {
    pub(super) view: &'a View,
    pub(super) shape: &'a Shape,
    /// The cells that hold a digit.
    pub(super) filled: Cells,
}

impl Extras<'_> {
    /// The falling diagonal for 0, and the rising one for 1.
    fn diagonal(&self, which: usize) -> Cells {
        let size = self.shape.size;
        (0..size).map(|row| row * size + [row, size - 1 - row][which]).collect()
    }

    /// Whether a line runs along each diagonal.
    pub(super) fn ruled_diagonals(&self) -> [bool; 2] {
        let odds = [0, 1].map(|which| {
            mean(self.diagonal(which).iter().map(|cell| self.view.drawn[cell].diagonals[which]))
        });
        // They nearly always come as a pair, so one vouches for a faint other.
        odds.map(|own| own > if odds[0].max(odds[1]) > -0.5 { -3.5 } else { -0.5 })
    }

    /// Whether a line clearly runs through every cell of a diagonal, as a crease would not.
    pub(super) fn has_clear_diagonal(&self) -> bool {
        let is_clear = |which| {
            self.diagonal(which).iter().all(|cell| self.view.drawn[cell].diagonals[which] > 1.0)
        };
        is_clear(0) || is_clear(1)
    }

    pub(super) fn has_shaded_diagonals(&self) -> bool {
        let both = self.diagonal(0) | self.diagonal(1);
        [0, 1].into_iter().all(|which| self.is_shaded(self.diagonal(which), both))
    }

    pub(super) fn has_one_shaded_diagonal(&self) -> bool {
        let both = self.diagonal(0) | self.diagonal(1);
        self.is_shaded(self.diagonal(0), both) != self.is_shaded(self.diagonal(1), both)
    }

    /// The cells off the diagonals that have a slanted line.
    pub(super) fn stray_slants(&self) -> Cells {
        let stray = |which| {
            Cells::of(&self.view.drawn, |it| it.diagonals[which] > 2.0) - self.diagonal(which)
        };
        stray(0) | stray(1)
    }

    pub(super) fn has_shaded_windows(&self) -> bool {
        self.shape.size == 9 && self.is_shaded(windows(), windows())
    }

    /// Whether the windows have bold borders, and few other lines inside the boxes are bold.
    pub(super) fn has_framed_windows(&self, bold: &Cue) -> bool {
        let inner = bold.those(|odds| odds > 0.0).filter(|side| !side.parts(&self.shape.regions));
        let (frames, others): (Vec<_>, Vec<_>) = inner.partition(|side| side.bounds(windows()));
        self.shape.size == 9 && frames.len() >= 40 && others.len() <= 8
    }

    pub(super) fn has_unknown_unit(&self) -> bool {
        let mut units = UNKNOWN_UNITS.into_iter().map(Cells::from_iter);
        self.shape.size == 9 && units.any(|unit| self.is_shaded(unit, unit))
    }

    /// Whether the background changes in the same way at nearly every step from these cells to one
    /// that is not in `all`.
    fn is_shaded(&self, cells: Cells, all: Cells) -> bool {
        let mut sides: Vec<_> =
            Side::all(self.shape.size).filter(|it| it.bounds(cells) && it.bounds(all)).collect();
        // Regions and clues may have shades of their own, so like is compared with like.
        let in_one_region = |side: &Side| !side.parts(&self.shape.regions);
        let equally_filled = |side: &Side| !side.bounds(self.filled);
        for is_fair in [&in_one_region as &dyn Fn(&Side) -> bool, &equally_filled] {
            if sides.iter().filter(|side| is_fair(side)).count() >= 8 {
                sides.retain(is_fair);
            }
        }
        let step = |&Side { cells: [a, b] }: &Side| -> Colour {
            let (sign, papers) =
                (if cells.contains(a) { 1.0 } else { -1.0 }, &self.view.ink.papers);
            array::from_fn(|c| sign * (papers[a][c] - papers[b][c]))
        };
        let usual: Colour = array::from_fn(|c| median(sides.iter().map(|side| step(side)[c])));
        let along = |colour: Colour| (0..3).map(|c| colour[c] * usual[c]).sum::<f32>();
        let alike = sides.iter().filter(|side| along(step(side)) > 0.3 * along(usual)).count();
        distance(usual, [0.0; 3]) > 5.0 && 5 * alike > 4 * sides.len()
    }
}
