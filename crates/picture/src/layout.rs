//! What is drawn in and around a cell, besides its large symbol.

use crate::straight::{CELL, MARGIN};
use crate::{ink::Ink, network::LAYOUT};

/// The network's log-odds of each thing. Sides go clockwise from the top.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drawn {
    /// The outline of this cell's cage.
    pub(crate) cage_lines: [f32; 4],
    /// The border of a box or a region.
    pub(crate) bold_lines: [f32; 4],
    /// A line along the falling diagonal, and along the rising one.
    pub(crate) diagonals: [f32; 2],
    /// A part of another rule's drawing, such as a thermometer or a dot.
    pub(crate) foreign: f32,
    pub(crate) sum: f32,
    pub(crate) printed_notes: f32,
    pub(crate) written_notes: f32,
}

impl Drawn {
    pub(crate) fn of(ink: &Ink, cell: usize) -> Self {
        let mut pixels = ink.square(cell, 0..CELL + 2 * MARGIN);
        // The square root keeps faint lines in view.
        pixels.iter_mut().for_each(|depth| *depth = (*depth / ink.full).min(1.5).sqrt());
        let odds = LAYOUT.run(&pixels);
        Self {
            cage_lines: [0, 1, 2, 3].map(|index| odds[index]),
            bold_lines: [4, 5, 6, 7].map(|index| odds[index]),
            diagonals: [odds[8], odds[9]],
            foreign: odds[10],
            sum: odds[11],
            printed_notes: odds[12],
            written_notes: odds[13],
        }
    }
}
