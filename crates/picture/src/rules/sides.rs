//! The sides that cells share, the signs that a side is a border, and the groups that borders make.

use crate::cells::Cells;
use crate::colour::{distance, luma};
use crate::statistics::{mean, median, otsu, sorted};
use crate::straight::{CELL, MARGIN};
use crate::{ink::Ink, layout::Drawn};

/// The side between a cell and the one to its right, or the one below it.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) cells: [usize; 2],
}

impl Side {
    pub(super) fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        let across =
            (0..size * size).filter(move |cell| cell % size > 0).map(|cell| [cell - 1, cell]);
        let down = (size..size * size).map(move |cell| [cell - size, cell]);
        across.chain(down).map(|cells| Self { cells })
    }

    fn is_upright(self) -> bool {
        self.cells[1] == self.cells[0] + 1
    }

    pub(super) fn both(self) -> Cells {
        self.cells.into_iter().collect()
    }

    /// Whether just one of its cells is in the group.
    pub(super) fn bounds(self, group: Cells) -> bool {
        group.contains(self.cells[0]) != group.contains(self.cells[1])
    }

    pub(super) fn parts(self, groups: &[Cells]) -> bool {
        groups.iter().any(|&group| self.bounds(group))
    }

    /// What each of its cells has at this side, of four things that go clockwise from the top.
    pub(super) fn facing(self, of_cell: impl Fn(usize) -> [f32; 4]) -> [f32; 2] {
        let (first, second) = if self.is_upright() { (1, 3) } else { (2, 0) };
        [of_cell(self.cells[0])[first], of_cell(self.cells[1])[second]]
    }

    /// The width of its line times the strength of its ink.
    fn weight(self, ink: &Ink) -> f32 {
        let at = |across: usize, along: usize| {
            let (x, y) = if self.is_upright() { (across, along) } else { (along, across) };
            ink.at(self.cells[1], x, y)
        };
        let along = (MARGIN + CELL / 4..MARGIN + 3 * CELL / 4).step_by(2);
        median(along.map(|along| (1..2 * MARGIN - 1).map(|across| at(across, along)).sum()))
    }
}

/// One sign of borders: for each side, roughly the log-odds that it is one.
pub(super) struct Cue {
    size: usize,
    pub(super) sides: Vec<(Side, f32)>,
}

impl Cue {
    fn new(size: usize, odds: impl Fn(Side) -> f32) -> Self {
        Self { size, sides: Side::all(size).map(|side| (side, odds(side))).collect() }
    }

    /// The outline of a cage, which only one of the two cells need have.
    pub(super) fn cage_lines(drawn: &[Drawn]) -> Self {
        Self::new(drawn.len().isqrt(), |side| {
            let [a, b] = side.facing(|cell| drawn[cell].cage_lines);
            0.75 * a.max(b) + 0.25 * a.min(b)
        })
    }

    /// Lines that the network finds bold.
    pub(super) fn bold_lines(drawn: &[Drawn]) -> Self {
        Self::new(drawn.len().isqrt(), |side| mean(side.facing(|cell| drawn[cell].bold_lines)))
    }

    /// Lines that have more ink than the others.
    pub(super) fn heavy_lines(ink: &Ink) -> Self {
        Self::new(ink.size, |side| (side.weight(ink) + 0.1 * ink.full).ln()).two_levels(0.4)
    }

    /// A change of background.
    pub(super) fn colours(ink: &Ink) -> Self {
        let change = |side: Side| {
            // A shadow changes the brightness alone, so most of that difference is taken out.
            let [a, b] = side.cells.map(|cell| ink.papers[cell]);
            let gain = ((luma(a) + 20.0) / (luma(b) + 20.0)).powf(0.3);
            (distance(a.map(|c| (c + 20.0) / gain), b.map(|c| (c + 20.0) * gain)) + 4.0).ln()
        };
        Self::new(ink.size, change).two_levels(1.0)
    }

    /// Turns measures into log-odds, by their low and their high level. Levels that are less than
    /// `clear` apart give weak ones.
    fn two_levels(mut self, clear: f32) -> Self {
        let values = sorted(self.sides.iter().map(|side| side.1), |&value| value);
        let (_, [low, high]) = otsu(&values, values.len() / 5).unwrap_or_default();
        let scale = 8.0 * (high - low) / (high - low).max(clear).powi(2);
        self.sides.iter_mut().for_each(|side| side.1 = (side.1 - (low + high) / 2.0) * scale);
        self
    }

    /// The sides whose log-odds pass a test.
    pub(super) fn those(&self, test: impl Fn(f32) -> bool) -> impl Iterator<Item = Side> {
        self.sides.iter().filter(move |side| test(side.1)).map(|side| side.0)
    }

    /// The sides that are not clearly as these groups have them, by less than `margin`.
    pub(super) fn against(&self, groups: &[Cells], margin: f32) -> Vec<Side> {
        let is_against =
            |&&(side, odds): &&(Side, f32)| margin > if side.parts(groups) { odds } else { -odds };
        self.sides.iter().filter(is_against).map(|side| side.0).collect()
    }

    /// Whether most borders of these groups have this sign.
    pub(super) fn follows(&self, groups: &[Cells]) -> bool {
        mean(self.sides.iter().filter(|side| side.0.parts(groups)).map(|side| side.1.signum()))
            > 0.4
    }

    /// The same, but with a certain border at one side.
    pub(super) fn parted_at(&self, index: usize) -> Self {
        let mut sides = self.sides.clone();
        sides[index].1 = f32::INFINITY;
        Self { size: self.size, sides }
    }

    /// Kruskal's algorithm: from the least likely border up, joins the groups on either side if
    /// `may_join` allows it for those log-odds. The groups are in the order of their first cells.
    pub(super) fn groups(&self, mut may_join: impl FnMut([Cells; 2], f32) -> bool) -> Vec<Cells> {
        let mut groups: Vec<_> = (0..self.size * self.size).map(Cells::only).collect();
        for &(side, odds) in sorted(&self.sides, |side| side.1) {
            let [a, b] = side.cells.map(|cell| groups[cell]);
            if a != b && may_join([a, b], odds) {
                (a | b).iter().for_each(|cell| groups[cell] = a | b);
            }
        }
        let firsts = groups.iter().enumerate().filter(|(cell, group)| group.first() == Some(*cell));
        firsts.map(|(_, &group)| group).collect()
    }
}
