//! Looks for the line along one side of a cell.
//!
//! It may be dark or light, thin or as wide as the gap between two tiles, or only a change of
//! shade. What tells it from a digit's stroke is that it is the same all along the side.

use std::array;

use crate::statistics::best;
use crate::{Point, raster::Greys};

/// Samples to a cell's width.
const STEPS: f32 = 32.0;
/// How many steps the line may be from where it was expected.
const REACH: usize = 9;
/// Half the width of the widest line, in steps.
const WIDE: usize = 5;
const MIDDLE: usize = REACH + WIDE;
/// The side is cut into this many pieces.
const PIECES: usize = 8;

/// Grey levels across the side.
type Profile = [f32; 2 * MIDDLE + 1];

/// The likeliest line near a side.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Its middle.
    pub(super) point: Point,
    /// How far to move that to the middle of any lines that run beside it.
    pub(super) to_centre: Point,
    /// From 0 for nothing to 1 for a line beyond doubt.
    pub(super) evidence: f32,
    /// How far it is from where it was expected, in cells.
    pub(super) offset: f32,
    /// In grey levels.
    pub(super) contrast: f32,
    /// Its contrast times its width, which is greater around a box.
    pub(super) boldness: f32,
}

#[derive(Clone, Copy)]
enum Shape {
    Ridge { sign: f32, half_width: usize },
    Step { sign: f32 },
}

const SHAPES: [Shape; 6] = [
    Shape::Ridge { sign: -1.0, half_width: 2 },
    Shape::Ridge { sign: -1.0, half_width: WIDE },
    Shape::Ridge { sign: 1.0, half_width: 2 },
    Shape::Ridge { sign: 1.0, half_width: WIDE },
    Shape::Step { sign: -1.0 },
    Shape::Step { sign: 1.0 },
];

impl Shape {
    fn response(self, profile: &Profile, at: usize) -> f32 {
        match self {
            Self::Ridge { sign, half_width } => {
                let over = |other: usize| sign * (profile[at] - profile[other]);
                over(at - half_width).min(over(at + half_width))
            }
            // A ridge has a step on each flank, and must outscore them.
            Self::Step { sign } => {
                let rise = |from: usize, to: usize| sign * (profile[to] - profile[from]);
                // The slope on either side is taken off, so that a shadow is no line.
                0.4 * (rise(at - 2, at + 2)
                    - rise(at - 4, at - 2).abs()
                    - rise(at + 2, at + 4).abs())
            }
        }
    }
}

/// Searches around the side from `start` to `end`. `across` spans the cell the other way.
pub(super) fn find(grey: &Greys, start: Point, end: Point, across: Point) -> Line {
    let step = across * (1.0 / STEPS);
    let level = grey.level(step.length());
    let middle = start.towards(end, 0.5);
    if !middle.is_within(grey.extent()) {
        return Line { point: middle, ..Line::default() };
    }
    let pieces: [Profile; PIECES] = array::from_fn(|piece| {
        let place =
            |part: f32| start.towards(end, 0.14 + 0.72 * (piece as f32 + part) / PIECES as f32);
        let (a, b) = (place(0.25), place(0.75));
        array::from_fn(|at| {
            let offset = step * (at as f32 - MIDDLE as f32);
            (level.sample(a + offset) + level.sample(b + offset)) / 2.0
        })
    });
    // The interquartile mean along the side, which a digit hardly moves.
    let means = pieces.map(|profile| profile.iter().sum::<f32>() / profile.len() as f32);
    let profile: Profile = array::from_fn(|at| {
        in_order(array::from_fn(|piece| pieces[piece][at] - means[piece]))[2..6].iter().sum::<f32>()
            / 4.0
    });

    let places = WIDE..=MIDDLE + REACH;
    let choices = SHAPES.iter().flat_map(|&shape| places.clone().map(move |at| (shape, at)));
    let nearness = |at: usize| 1.0 / (1.0 + (at.abs_diff(MIDDLE) as f32 / 6.0).powi(2));
    let (shape, peak) = best(choices, |&(shape, at)| shape.response(&profile, at) * nearness(at))
        .unwrap_or((SHAPES[0], MIDDLE));

    let height = shape.response(&profile, peak);
    let (mut mass, mut moment) = (1e-6, 0.0);
    for at in places.filter(|at| at.abs_diff(peak) <= 3) {
        let excess = (shape.response(&profile, at) - 0.5 * height).max(0.0);
        mass += excess;
        moment += excess * (at as f32 - MIDDLE as f32);
    }
    let responses = in_order(pieces.map(|piece| shape.response(&piece, peak)));
    let (steady, spread) = (responses[2].max(0.0), responses[6] - responses[1]);
    let flanks = (profile[peak - WIDE] + profile[peak + WIDE]) / 2.0;
    Line {
        point: middle + step * (moment / mass),
        to_centre: centre(&profile, peak)
            .map_or(Point::default(), |at| step * (at - moment / mass)),
        offset: moment / mass / STEPS,
        contrast: steady,
        evidence: (2.0 * steady / (steady + spread + 1.5) - 0.25).clamp(0.0, 1.0),
        boldness: profile[peak - WIDE..=peak + WIDE].iter().map(|grey| (grey - flanks).abs()).sum(),
    }
}

/// The outlines of two cages run on either side of a grid's line, and may be stronger than it. This
/// gives the step that the profile's edges are symmetric about, if that is clearly not the peak.
fn centre(profile: &Profile, peak: usize) -> Option<f32> {
    // The edge between each step and the next, and how well they pair up about each half step.
    let edge = |at: usize| profile.get(at..at + 2).map_or(0.0, |pair| (pair[1] - pair[0]).abs());
    let symmetry = |twice: usize| -> f32 {
        let before = (twice / 2).saturating_sub(WIDE + 2)..twice / 2;
        before.map(|at| edge(at).min(edge(twice - 1 - at))).sum()
    };
    let own = (2 * peak - 1..=2 * peak + 1).map(symmetry).fold(0.0, f32::max);
    let twice = best(2 * (peak - WIDE)..=2 * (peak + WIDE), |&twice| symmetry(twice))?;
    (symmetry(twice) > 1.3 * own).then(|| twice as f32 / 2.0 - MIDDLE as f32)
}

/// An odd-even transposition sort, which has no branches.
fn in_order(mut values: [f32; PIECES]) -> [f32; PIECES] {
    for round in 0..PIECES {
        for [a, b] in values[round % 2..].as_chunks_mut().0 {
            (*a, *b) = (if *a < *b { *a } else { *b }, if *a < *b { *b } else { *a });
        }
    }
    values
}
