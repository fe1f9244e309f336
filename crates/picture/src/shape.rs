//! A grid's rows, columns and regions, as they were read. The regions need not be valid.

use ringdoku_core::rules::box_shape;

use crate::cells::Cells;

pub(crate) struct Shape {
    pub(crate) size: usize,
    /// In the order of their first cells.
    pub(crate) regions: Vec<Cells>,
    /// For each cell, its row, its column and its region together.
    pub(crate) houses: Vec<Cells>,
}

impl Shape {
    pub(crate) fn new(size: usize, regions: Vec<Cells>) -> Self {
        let mut shape = Self { size, regions, houses: Vec::new() };
        let house = |cell: usize| {
            let in_line = |other| other / size == cell / size || other % size == cell % size;
            shape.all().those(in_line) | shape.region(cell)
        };
        shape.houses = (0..size * size).map(house).collect();
        shape
    }

    #[inline(never)]
    pub(crate) fn all(&self) -> Cells {
        (0..self.size * self.size).collect()
    }

    pub(crate) fn region(&self, cell: usize) -> Cells {
        self.regions.iter().copied().find(|region| region.contains(cell)).unwrap_or_default()
    }

    /// The cell that a half turn of the grid puts in this one's place.
    pub(crate) fn opposite(&self, cell: usize) -> usize {
        self.size * self.size - 1 - cell
    }

    /// The cells whose opposite is in the set too.
    pub(crate) fn mirrored(&self, cells: Cells) -> Cells {
        cells.those(|cell| cells.contains(self.opposite(cell)))
    }

    /// The cells whose digit another of them repeats in a row, a column or a region.
    pub(crate) fn clashing(&self, digits: &[u8], cells: Cells) -> Cells {
        cells.those(|cell| {
            let mut peers = ((cells & self.houses[cell]) - Cells::only(cell)).iter();
            digits[cell] != 0 && peers.any(|peer| digits[peer] == digits[cell])
        })
    }
}

/// The usual boxes of this size, if it has any.
pub(crate) fn boxes(size: usize) -> Option<Vec<Cells>> {
    let (rows, columns) = box_shape(size)?;
    let index = move |cell: usize| cell / size / rows * rows + cell % size / columns;
    Some(
        (0..size)
            .map(|own| (0..size * size).filter(|&cell| index(cell) == own).collect())
            .collect(),
    )
}
