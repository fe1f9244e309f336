//! How far each pixel is from its cell's background, which makes all themes look alike.
//!
//! `ink_of` in training/scraps.py does the same.

use std::array;
use std::ops::Range;

use image::{GrayImage, Luma};

use crate::colour::Colour;
use crate::statistics::{median, quantile};
use crate::straight::{CELL, MARGIN, Straight};

pub(crate) struct Ink {
    pub(crate) size: usize,
    /// The background of each cell.
    pub(crate) papers: Vec<Colour>,
    /// How far strong ink is from its background, in this picture.
    pub(crate) full: f32,
    depths: GrayImage,
}

impl Ink {
    pub(crate) fn of(straight: &Straight) -> Self {
        let Straight { size, ref image } = *straight;
        let paper = |cell| -> Colour {
            let colours = (0..144).map(|i| straight.colour(cell, 8 + i % 12 * 4, 8 + i / 12 * 4));
            array::from_fn(|c| median(colours.clone().map(|colour| colour[c])))
        };
        let papers: Vec<_> = (0..size * size).map(paper).collect();
        let nearest = |pixel: u32| ((pixel as usize).saturating_sub(MARGIN) / CELL).min(size - 1);
        let depths = GrayImage::from_fn(image.width(), image.height(), |x, y| {
            let (colour, paper) = (image[(x, y)], papers[nearest(y) * size + nearest(x)]);
            let squares = [0, 1, 2].map(|c| (f32::from(colour[c]) - paper[c]).powi(2));
            Luma([(squares.iter().sum::<f32>() / 3.0).sqrt() as u8])
        });
        let inner = (MARGIN as u32..image.width() - MARGIN as u32).step_by(3);
        let places = inner.clone().flat_map(|y| inner.clone().map(move |x| (x, y)));
        let full = quantile(places.map(|place| f32::from(depths[place][0])), 0.99).max(30.0);
        Self { size, papers, full, depths }
    }

    /// The ink at a place that counts from a margin above and to the left of a cell.
    #[inline]
    pub(crate) fn at(&self, cell: usize, x: usize, y: usize) -> f32 {
        let (left, top) = (cell % self.size * CELL, cell / self.size * CELL);
        self.depths[((left + x) as u32, (top + y) as u32)][0].into()
    }

    /// The rows of the square that spans these places both ways.
    pub(crate) fn square(&self, cell: usize, span: Range<usize>) -> Vec<f32> {
        span.clone().flat_map(|y| span.clone().map(move |x| self.at(cell, x, y))).collect()
    }

    /// A square of small print, scaled so that the strongest ink of the `inner` square is 1.
    pub(crate) fn print(&self, cell: usize, span: Range<usize>, inner: Range<usize>) -> Vec<f32> {
        let share = 1.0 - 4.5 / inner.len().pow(2) as f32;
        let scale = quantile(self.square(cell, inner), share).max(0.15 * self.full);
        self.square(cell, span).into_iter().map(|depth| (depth / scale).min(1.5)).collect()
    }
}
