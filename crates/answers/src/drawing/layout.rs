//! Where the cells and their notes are.

use ringdoku_core::rules::Rules;

use super::svg::Point;

/// The side of a cell.
pub(super) const CELL: i32 = 100;

/// The measures of one grid.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    size: i32,
    has_cages: bool,
}

impl Layout {
    pub(super) fn of(rules: &Rules) -> Self {
        Self { size: rules.size() as i32, has_cages: !rules.cages().is_empty() }
    }

    /// The side of the grid.
    pub(super) const fn side(self) -> i32 {
        self.size * CELL
    }

    /// The top left corner of a cell.
    pub(super) const fn corner(self, cell: usize) -> Point {
        [cell as i32 % self.size * CELL, cell as i32 / self.size * CELL]
    }

    pub(super) fn centre(self, cell: usize) -> Point {
        self.corner(cell).map(|edge| edge + CELL / 2)
    }

    /// The cell that a point lies in, if it lies in the grid.
    pub(super) fn cell_at(self, [x, y]: Point) -> Option<usize> {
        let is_inside = (0..self.side()).contains(&x) && (0..self.side()).contains(&y);
        is_inside.then(|| (y / CELL * self.size + x / CELL) as usize)
    }

    /// The centre and the font size of a cell's digit. Among cages, it makes room for a sum.
    pub(super) fn digit(self, cell: usize) -> (Point, i32) {
        let [x, y] = self.centre(cell);
        if self.has_cages { ([x, y + 5], 54) } else { ([x, y], 64) }
    }

    /// The centre and the font size of a note. A digit has the same place in every cell.
    ///
    /// Without cages it is the place that the page's board uses, so the page's paths meet the notes.
    pub(super) fn note(self, cell: usize, digit: u8) -> (Point, i32) {
        let columns = (self.size - 1).isqrt() + 1;
        let rows = (self.size + columns - 1) / columns;
        let [left, top, width, height] =
            if self.has_cages { [14, 30, 72, 59] } else { [5, 5, 90, 90] };
        let ([x, y], index) = (self.corner(cell), i32::from(digit) - 1);
        let centre = [
            x + left + (2 * (index % columns) + 1) * width / (2 * columns),
            y + top + (2 * (index / columns) + 1) * height / (2 * rows),
        ];
        (centre, (height / rows).min(width / columns * 9 / 10).min(30))
    }
}
