//! A lattice of cells, fitted to the lines of the picture and grown along them.
//!
//! Its shape is a homography, which is all that a flat page needs, plus a kernel regression of
//! what is left over, which follows a curl, a crease or wider gaps between the boxes.

use std::array;

use super::line::{self, Line};
use crate::geometry::{Constraint, Homography, Point, Quad};
use crate::raster::Greys;
use crate::statistics::{mean, median};

/// A lattice stops growing at this many cells, by which it is clearly no sudoku.
const WIDEST: i32 = 19;
/// The evidence that a further row or column needs.
const ENOUGH: f32 = 0.36;

/// A rectangle of cells, between two nodes. Index 0 is x and 1 is y.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub(super) from: [i32; 2],
    pub(super) to: [i32; 2],
}

impl Window {
    pub(super) fn square(from: [i32; 2], cells: i32) -> Self {
        Self { from, to: from.map(|start| start + cells) }
    }

    pub(super) fn length(self, axis: usize) -> i32 {
        self.to[axis] - self.from[axis]
    }

    /// The window with one more column or row, at the start or the end.
    pub(super) fn widened(mut self, axis: usize, at_end: bool) -> Self {
        self.from[axis] -= i32::from(!at_end);
        self.to[axis] += i32::from(at_end);
        self
    }

    pub(super) fn has(self, side: Side) -> bool {
        (0..2).all(|axis| self.from[axis] <= side.node[axis] && side.end()[axis] <= self.to[axis])
    }

    pub(super) fn is_border(self, Side { node, axis }: Side) -> bool {
        node[axis] == self.from[axis] || node[axis] == self.to[axis]
    }

    fn sides(self) -> impl Iterator<Item = Side> {
        let nodes = (self.from[1]..=self.to[1])
            .flat_map(move |y| (self.from[0]..=self.to[0]).map(move |x| [x, y]));
        nodes
            .flat_map(|node| [0, 1].map(|axis| Side { node, axis }))
            .filter(move |&side| self.has(side))
    }
}

/// A side of a cell. It starts at `node`, and its coordinate on `axis` is constant.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) node: [i32; 2],
    pub(super) axis: usize,
}

impl Side {
    fn end(self) -> [i32; 2] {
        array::from_fn(|axis| self.node[axis] + i32::from(axis != self.axis))
    }
}

#[derive(Clone)]
pub(super) struct Lattice<'a> {
    grey: &'a Greys,
    /// The corners that it started from, and the number of cells between them.
    seed: (Quad, i32),
    homography: Homography,
    /// For each line, how far it is from where the homography puts it, in cells.
    residuals: Vec<f32>,
    /// The same, as far as the lattice follows them.
    shifts: Vec<f32>,
    pub(super) window: Window,
    pub(super) lines: Vec<(Side, Line)>,
    /// How many sides have been searched.
    pub(super) effort: usize,
}

impl<'a> Lattice<'a> {
    /// Takes `quad` for the outline of `cells` by `cells`, and looks for no line yet.
    pub(super) fn new(grey: &'a Greys, quad: Quad, cells: i32) -> Self {
        let (seed, window) = ((quad, cells), Window::square([0, 0], cells));
        let homography = fit(seed, &[]);
        Self {
            grey,
            seed,
            homography,
            residuals: Vec::new(),
            shifts: Vec::new(),
            window,
            lines: Vec::new(),
            effort: 0,
        }
    }

    /// Where a point of the lattice is in the picture.
    pub(super) fn place(&self, point: [f32; 2]) -> Point {
        // The Nadaraya-Watson estimator, with a kernel that reaches further along a line.
        let (mut sums, mut weights) = ([0.0; 2], [0.02; 2]);
        for (&(Side { node, axis }, line), shift) in self.lines.iter().zip(&self.shifts) {
            let across = point[axis] - node[axis] as f32;
            let along = point[1 - axis] - node[1 - axis] as f32 - 0.5;
            let kernel = 1.0 / (1.0 + 0.6 * across * across + 0.25 * along * along);
            let weight = line.evidence * line.evidence * kernel.powi(4);
            sums[axis] += weight * shift;
            weights[axis] += weight;
        }
        self.homography.to_picture(array::from_fn(|axis| point[axis] + sums[axis] / weights[axis]))
    }

    fn search(&mut self, sides: impl Iterator<Item = Side>) -> Vec<(Side, Line)> {
        let find = |side: Side| {
            let [start, end] = [side.node, side.end()].map(|node| node.map(|index| index as f32));
            let [before, after] = [-0.5, 0.5].map(|shift| {
                let mut beside = start;
                beside[side.axis] += shift;
                self.homography.to_picture(beside)
            });
            (side, line::find(self.grey, self.place(start), self.place(end), after - before))
        };
        let mut lines: Vec<_> = sides.map(find).collect();
        // Beside clear lines, a very faint one is the grain of the paper or its other side.
        let faint = 0.3 * median(self.lines.iter().map(|(_, line)| line.contrast)) + 0.01;
        for (_, line) in &mut lines {
            line.evidence *= (line.contrast / faint).min(1.0);
        }
        self.effort += lines.len();
        lines
    }

    fn refit(&mut self) {
        self.homography = fit(self.seed, &self.lines);
        let residual = |(side, line): &(Side, Line)| {
            self.homography.to_lattice(line.point)[side.axis] - side.node[side.axis] as f32
        };
        self.residuals = self.lines.iter().map(residual).collect();
        self.shifts.clone_from(&self.residuals);
    }

    /// Searches every side of `window` afresh, and forgets the rest.
    pub(super) fn settle_on(&mut self, window: Window) {
        let grown = !self.lines.is_empty();
        if grown {
            // A line that is far from the flat grid may be the stem of a digit.
            let mut near = self.residuals.iter().map(|residual| residual.abs() < 0.3);
            let is_inner = |side| window.has(side) && !window.is_border(side);
            self.lines.retain(|&(side, _)| near.next() == Some(true) && is_inner(side));
            self.refit();
        }
        let mut lines = self.search(window.sides());
        let inner = lines.iter_mut().filter(|(side, _)| !window.is_border(*side));
        let inner: Vec<_> = inner.map(|(_, line)| line).collect();
        // A few sides may seem to have lines beside them, but in a killer many do.
        if 6 * inner.iter().filter(|line| line.to_centre != Point::default()).count() > inner.len()
        {
            inner.into_iter().for_each(|line| line.point = line.point + line.to_centre);
        }
        // Where a grid has no border, what is found may be the edge of a keypad or a row of notes.
        for (side, line) in lines.iter_mut().filter(|(side, _)| grown && window.is_border(*side)) {
            let mut point = self.homography.to_lattice(line.point);
            point[side.axis] -= line.offset - line.offset.clamp(-0.08, 0.08);
            line.point = self.homography.to_picture(point);
        }
        self.lines = lines;
        self.window = window;
        self.refit();
        if grown {
            self.tame();
        }
    }

    /// Keeps each residual near the median of those around it. A curl moves neighbours alike, but
    /// the outline of a cage or a row of notes moves only one side.
    fn tame(&mut self) {
        let tamed = |(&(own, _), residual): (&(Side, Line), &f32)| {
            let is_near = |(side, line): &(Side, Line)| {
                let apart = |axis: usize| side.node[axis].abs_diff(own.node[axis]);
                side.axis == own.axis
                    && apart(own.axis) <= 1
                    && apart(1 - own.axis) <= 2
                    && line.evidence > 0.3
            };
            let around = self.lines.iter().zip(&self.residuals).filter(|(line, _)| is_near(line));
            let usual = median(around.map(|(_, &residual)| residual));
            let reach = if residual.abs() < 0.15 { 0.015 } else { 0.05 };
            residual.max(usual - reach).min(usual + reach)
        };
        self.shifts = self.lines.iter().zip(&self.residuals).map(tamed).collect();
    }

    /// Adds a row or a column if its lines have the evidence `needed`.
    pub(super) fn widen(&mut self, axis: usize, at_end: bool, needed: f32) -> bool {
        let (old, new) = (self.window, self.window.widened(axis, at_end));
        let mut lines = self.search(new.sides().filter(|&side| !old.has(side)));
        // Lines run on where they were expected. The new border may be off, but all in one piece.
        let border = median(lines.iter().filter(|l| l.0.axis == axis).map(|l| l.1.offset));
        for (side, line) in &mut lines {
            let stray = line.offset - if side.axis == axis { border } else { 0.0 };
            line.evidence /= 1.0 + (stray / 0.12).powi(4);
        }
        let evidence = |axis| mean(lines.iter().filter(|l| l.0.axis == axis).map(|l| l.1.evidence));
        // The lines that run on into it count for more, since a grid may have no border.
        let found = 0.7 * evidence(1 - axis) + 0.3 * evidence(axis) >= needed;
        if found {
            self.window = new;
            self.lines.extend(lines);
            self.refit();
        }
        found
    }

    /// Widens in each direction in turn, for as long as there are lines.
    pub(super) fn grow(&mut self) {
        // A direction that failed is tried again once there is more of it to see.
        let mut failed_at = [0; 4];
        loop {
            let before = self.window;
            for (direction, failed_at) in failed_at.iter_mut().enumerate() {
                let axis = direction % 2;
                let breadth = self.window.length(1 - axis);
                let open = self.window.length(axis) < WIDEST && breadth > *failed_at;
                if open && !self.widen(axis, direction >= 2, ENOUGH) {
                    *failed_at = breadth;
                }
            }
            if self.window == before {
                return;
            }
        }
    }

    /// The mean evidence, less for lines that stray from a flat grid, as those that noise gives do.
    pub(super) fn quality(&self) -> f32 {
        let lines = self.lines.iter().zip(&self.residuals);
        mean(lines.map(|((_, line), residual)| line.evidence / (1.0 + (residual / 0.1).powi(2))))
    }

    /// The mean evidence of the sides that `counts` picks.
    pub(super) fn evidence(&self, counts: impl Fn(Side) -> bool) -> f32 {
        mean(self.lines.iter().filter(|(side, _)| counts(*side)).map(|(_, line)| line.evidence))
    }
}

/// The seed's corners count for little, but keep the fit defined where there are no lines.
fn fit((quad, cells): (Quad, i32), lines: &[(Side, Line)]) -> Homography {
    let corners = quad.0.into_iter().zip([[0, 0], [cells, 0], [cells, cells], [0, cells]]);
    let weight = if lines.is_empty() { 100.0 } else { 0.05 };
    let corners = corners.flat_map(|(point, node)| {
        [0, 1].map(|axis| Constraint { point, axis, value: node[axis] as f32, weight })
    });
    let lines = lines.iter().map(|&(Side { node, axis }, Line { point, evidence, .. })| {
        Constraint { point, axis, value: node[axis] as f32, weight: evidence * evidence }
    });
    Homography::fit(quad.centre(), quad.size() / cells as f32, corners.chain(lines))
}
