//! Where a grid is in the picture.

use crate::cells::Cells;
use crate::geometry::{Point, Quad};

#[derive(Clone)]
pub(crate) struct Mesh {
    /// The cells in a row.
    pub(crate) size: usize,
    /// The corners of the cells, by rows.
    nodes: Vec<Point>,
}

impl Mesh {
    /// `node` gives the corner at a row and a column.
    pub(crate) fn new(size: usize, node: impl Fn(usize, usize) -> Point) -> Self {
        let nodes =
            (0..(size + 1).pow(2)).map(|index| node(index / (size + 1), index % (size + 1)));
        Self { size, nodes: nodes.collect() }
    }

    fn node(&self, row: usize, column: usize) -> Point {
        self.nodes[row * (self.size + 1) + column]
    }

    pub(crate) fn outline(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    fn square(&self, row: usize, column: usize, cells: usize) -> Quad {
        let corners = [(0, 0), (0, cells), (cells, cells), (cells, 0)];
        Quad(corners.map(|(down, across)| self.node(row + down, column + across)))
    }

    /// The point that is `x` cells across and `y` cells down. It may be outside the grid.
    #[inline]
    pub(crate) fn at(&self, x: f32, y: f32) -> Point {
        let [column, row] = [x, y].map(|place| (place as usize).min(self.size - 1));
        self.square(row, column, 1).at(x - column as f32, y - row as f32)
    }

    /// The same cells, read as if the picture were turned clockwise by a quarter.
    pub(crate) fn turned(&self) -> Self {
        Self::new(self.size, |row, column| self.node(self.size - column, row))
    }

    /// The cells whose digit could be cut by the edge of a picture that ends at `extent`.
    pub(crate) fn cut_off(&self, extent: Point) -> Cells {
        let middle = [(0.35, 0.5), (0.65, 0.5), (0.5, 0.3), (0.5, 0.7)];
        let is_whole = |cell: usize| {
            let quad = self.square(cell / self.size, cell % self.size, 1);
            middle.iter().all(|&(x, y)| quad.at(x, y).is_within(extent))
        };
        (0..self.size * self.size).filter(|&cell| !is_whole(cell)).collect()
    }
}
