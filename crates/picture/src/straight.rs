//! The grid, warped cell by cell into a square.

use image::{RgbImage, imageops::crop_imm};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use crate::{Picture, colour::Colour, mesh::Mesh, raster::Colours};

/// The side of a cell, in pixels.
pub(crate) const CELL: usize = 64;
/// How much is kept of what surrounds the grid, in pixels.
pub(crate) const MARGIN: usize = 8;

pub(crate) struct Straight {
    /// The cells in a row.
    pub(crate) size: usize,
    pub(crate) image: RgbImage,
}

impl Straight {
    pub(crate) fn new(colours: &Colours, mesh: &Mesh) -> Self {
        let side = mesh.size * CELL;
        // Small print needs the finer level more than it minds a little aliasing.
        let level = colours.level(0.8 * mesh.outline().size() / side as f32);
        let in_cells = |pixel: f32| (pixel + 0.5 - MARGIN as f32) / CELL as f32;
        let source = |x, y| level.place(mesh.at(in_cells(x), in_cells(y)));
        let mut image = RgbImage::new((side + 2 * MARGIN) as u32, (side + 2 * MARGIN) as u32);
        warp_into_with(
            &level.image,
            source,
            Interpolation::Bilinear,
            Border::Replicate,
            &mut image,
        );
        Self { size: mesh.size, image }
    }

    /// The colour at a place in a cell.
    #[inline]
    pub(crate) fn colour(&self, cell: usize, x: usize, y: usize) -> Colour {
        let (left, top) = (MARGIN + cell % self.size * CELL, MARGIN + cell / self.size * CELL);
        self.image[((left + x) as u32, (top + y) as u32)].0.map(f32::from)
    }

    /// The grid without its margin.
    pub(crate) fn to_picture(&self) -> Picture<'static> {
        let (margin, side) = (MARGIN as u32, (self.size * CELL) as u32);
        Picture::of(&crop_imm(&self.image, margin, margin, side, side).to_image())
    }
}
