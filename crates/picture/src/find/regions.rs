//! Finds four-sided regions, any of which may be a cell, a box or a whole grid.

use image::{GrayImage, Luma};
use imageproc::filter::box_filter;
use imageproc::map::map_pixels2;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::geometry::{Point, Quad};
use crate::raster::Greys;
use crate::statistics::best;

/// Larger levels are not searched.
const MOST_PIXELS: usize = 1_300_000;
/// The side of the smallest region, in pixels of its level.
const SMALLEST: usize = 9;
/// The reach of the local mean that a pixel is compared with.
const RADIUS: u32 = 5;

/// Regions on three levels, parted by dark lines or by light ones.
pub(super) fn quads(grey: &Greys) -> Vec<Quad> {
    let mut quads = Vec::new();
    for level in grey.0.iter().filter(|level| level.image.len() <= MOST_PIXELS).take(3) {
        let means = box_filter(&level.image, RADIUS, RADIUS);
        for sign in [-1, 1] {
            // The filter rounds down twice, which takes about one grey level off the mean.
            let lines = map_pixels2(&level.image, &means, |Luma([grey]), Luma([mean])| {
                Luma([u8::from(sign * (i16::from(grey) - i16::from(mean) - 1) > 1)])
            });
            for outline in outlines(lines).iter().filter(|rows| rows.len() > SMALLEST) {
                quads.extend(quad_of(outline).map(|quad| Quad(quad.0.map(|p| p * level.scale))));
            }
        }
    }
    quads
}

/// For each region of zeros or of ones, the left and the right end of each of its rows.
fn outlines(mut mask: GrayImage) -> Vec<Vec<[Point; 2]>> {
    // The labelling panics if every pixel is a region of its own, so one is made the background.
    mask[(0, 0)] = Luma([u8::MAX]);
    let labels = connected_components(&mask, Connectivity::Four, Luma([u8::MAX]));
    let mut outlines: Vec<Vec<[Point; 2]>> = Vec::new();
    for (y, row) in labels.chunks_exact(mask.width() as usize).enumerate() {
        let mut start = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let ends = [start, start + run.len()].map(|x| Point::new(x as f32, y as f32 + 0.5));
            start += run.len();
            outlines.resize_with(outlines.len().max(run[0] as usize + 1), Vec::new);
            let outline = &mut outlines[run[0] as usize];
            match outline.last_mut() {
                Some([_, right]) if right.y == ends[1].y => *right = ends[1],
                _ => outline.push(ends),
            }
        }
    }
    outlines
}

/// The quadrilateral on an outline's longest diagonal, if it is squarish and fills the outline.
fn quad_of(outline: &[[Point; 2]]) -> Option<Quad> {
    let points = || outline.as_flattened().iter().copied();
    let farthest = |from: Point| best(points(), |&point| (point - from).length());
    let a = farthest(farthest(outline[0][0])?)?;
    let c = farthest(a)?;
    let b = best(points(), |&point| (point - a).cross(c - a))?;
    let d = best(points(), |&point| (c - a).cross(point - a))?;
    let quad = Quad::around([a, b, c, d]);
    let area: f32 = outline.iter().map(|[left, right]| right.x - left.x).sum();
    let fits = (0.75..1.3).contains(&(area / quad.area()));
    (fits && quad.size() >= SMALLEST as f32 && quad.is_squarish(1.9, 0.8)).then_some(quad)
}
