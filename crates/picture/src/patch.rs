//! A cell as the network sees it. `Symbols.draw` in training/lessons.py does the same.

use std::array;

use crate::colour::luma;
use crate::statistics::{best, mean, median, quantile};
use crate::straight::Straight;

pub(crate) const SIDE: usize = 32;

/// Grey pixels by rows, with the background at 0 and the ink at about 1, whatever their colours.
#[derive(Clone)]
pub(crate) struct Patch(pub(crate) [[f32; SIDE]; SIDE]);

impl Patch {
    /// The cells, or if `zoomed` their middles at twice the size. A faint one stays faint, so that
    /// the back of the page is not read.
    pub(crate) fn all(straight: &Straight, zoomed: bool) -> Vec<Self> {
        let mut patches: Vec<_> =
            (0..straight.size.pow(2)).map(|cell| Self::grey(straight, cell, zoomed)).collect();
        let contrasts: Vec<_> = patches.iter_mut().map(Self::level).collect();
        let of_clues = quantile(contrasts.iter().copied(), 0.865);
        for (patch, contrast) in patches.iter_mut().zip(contrasts) {
            let skew: f32 = patch.within(6).map(|grey| grey.powi(3)).sum();
            let gain = 1.0_f32.copysign(skew) / contrast.max(of_clues / 2.0).max(6.0);
            patch.change(|grey| (grey * gain).clamp(-2.0, 2.0));
        }
        patches
    }

    /// The cell's luma, or one channel if the digit is much clearer in it, as blue on black is.
    fn grey(straight: &Straight, cell: usize, zoomed: bool) -> Self {
        let channels = [|c| luma(c), |c: [f32; 3]| c[0], |c: [f32; 3]| c[1], |c: [f32; 3]| c[2]];
        let colours: [[[f32; 3]; SIDE]; SIDE] = array::from_fn(|y| {
            array::from_fn(|x| {
                if zoomed {
                    return straight.colour(cell, SIDE / 2 + x, SIDE / 2 + y);
                }
                let four =
                    [0, 1, 2, 3].map(|i| straight.colour(cell, 2 * x + i % 2, 2 * y + i / 2));
                array::from_fn(|c| mean(four.map(|colour| colour[c])))
            })
        });
        let choices = channels.map(|channel| Self(colours.map(|row| row.map(channel))));
        let clearest = best(0..4, |&index| {
            let average = mean(choices[index].within(6));
            let variance = mean(choices[index].within(6).map(|grey| (grey - average).powi(2)));
            if index == 0 { 2.5 * variance + 150.0 } else { variance }
        });
        choices[clearest.unwrap_or(0)].clone()
    }

    /// Subtracts the background, and gives the contrast of what is in the middle.
    fn level(&mut self) -> f32 {
        let background = median(self.within(3));
        self.change(|grey| grey - background);
        quantile(self.within(6).map(f32::abs), 0.983)
    }

    fn change(&mut self, change: impl Fn(f32) -> f32) {
        for grey in self.0.as_flattened_mut() {
            *grey = change(*grey);
        }
    }

    /// The pixels inside a margin.
    fn within(&self, margin: usize) -> impl Iterator<Item = f32> {
        let rows = self.0[margin..SIDE - margin].iter();
        rows.flat_map(move |row| &row[margin..SIDE - margin]).copied()
    }

    /// Whether there is not even faint ink where a digit would be.
    pub(crate) fn is_empty(&self) -> bool {
        self.within(7).all(|grey| grey.abs() < 0.2)
    }

    /// How much ink is where a digit would be.
    pub(crate) fn central_ink(&self) -> f32 {
        mean(self.within(11).map(f32::abs))
    }

    /// The correlation of two cells' middles where they match best, which is 1 for the same shape.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        let correlation = |shift: usize| {
            let (mut both, mut own, mut others) = (0.0, 1e-3, 1e-3);
            for (row, moved) in self.0[5..SIDE - 5].iter().zip(&other.0[2 + shift / 7..]) {
                for (a, b) in row[6..SIDE - 6].iter().zip(&moved[3 + shift % 7..]) {
                    (both, own, others) = (both + a * b, own + a * a, others + b * b);
                }
            }
            both / f32::sqrt(own * others)
        };
        (0..49).map(correlation).fold(0.0, f32::max)
    }

    /// Turned clockwise by a quarter.
    pub(crate) fn turned(&self) -> Self {
        Self(array::from_fn(|y| array::from_fn(|x| self.0[SIDE - 1 - x][y])))
    }
}
