//! How a digit is drawn: what apps vary to tell clues from entries.

use std::array;

use crate::colour::{Colour, distance, luma};
use crate::statistics::{mean, median, quantile};
use crate::straight::{CELL, Straight};

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) background: Colour,
    pub(super) ink: Colour,
    /// The width of a stroke, in pixels of the straightened picture.
    pub(super) weight: f32,
}

impl Style {
    /// Measures the middle of a cell, where digits are `height` of a cell tall.
    pub(super) fn of(straight: &Straight, cell: usize, height: f32) -> Self {
        let radius = ((0.5 * height + 0.1).clamp(0.2, 0.38) * CELL as f32) as usize;
        let (side, start) = (2 * radius, CELL / 2 - radius);
        let colours: Vec<_> = (0..side * side)
            .map(|i| straight.colour(cell, start + i % side, start + i / side))
            .collect();
        // A ring around the digit, which is inside any disc that it sits on.
        let in_ring = |i: &usize| {
            let [x, y] = [i % side, i / side].map(|place| place as f32 + 0.5 - radius as f32);
            (0.6..1.0).contains(&((x * x + y * y) / (radius * radius) as f32))
        };
        let background =
            array::from_fn(|c| median((0..side * side).filter(in_ring).map(|i| colours[i][c])));

        let depths: Vec<_> = colours.iter().map(|&colour| distance(colour, background)).collect();
        let full = quantile(depths.iter().copied(), 0.98).max(1.0);
        let cores = || colours.iter().zip(&depths).filter(|&(_, &depth)| depth >= full);
        let ink = array::from_fn(|c| mean(cores().map(|(colour, _)| colour[c])));

        // A stroke's width is twice its area over its perimeter, which is its total variation.
        let cover = |i: usize| (2.0 * depths[i] / full - 0.5).clamp(0.0, 1.0);
        let (mut area, mut perimeter) = (0.0, 1.0);
        for i in (0..side * (side - 1)).filter(|i| i % side < side - 1) {
            area += cover(i);
            perimeter +=
                ((cover(i + 1) - cover(i)).powi(2) + (cover(i + side) - cover(i)).powi(2)).sqrt();
        }
        Self { background, ink, weight: 2.0 * area / perimeter }
    }

    pub(super) fn contrast(&self) -> f32 {
        distance(self.ink, self.background)
    }

    /// Whether the digit is darker than its background.
    pub(super) fn is_dark(&self) -> bool {
        luma(self.ink) < luma(self.background)
    }

    /// How different two inks are, as they stand or after allowing for a shadow on one of them.
    pub(super) fn ink_distance(&self, other: &Self) -> f32 {
        let [own, others] = [self, other].map(|style| luma(style.background) + 1.0);
        let plain = distance(self.ink, other.ink);
        if !(self.is_dark() && other.is_dark()) {
            return plain;
        }
        let lit = |ink: Colour, light: f32| ink.map(|c| c * (own + others) / (2.0 * light));
        plain.min(distance(lit(self.ink, own), lit(other.ink, others)))
    }
}
