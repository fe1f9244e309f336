//! Which way up a grid is.

use crate::glyph::{self, Sighting};
use crate::patch::Patch;
use crate::statistics::{best, sorted};

/// A turn is dropped once its cells have cost this much more than the best turn's.
const HOPELESS: f32 = 16.0;

/// The clockwise quarter turns after which the inkiest cells look most like digits.
pub(crate) fn quarter_turns(patches: &[Patch]) -> usize {
    // Most pictures are upright.
    let mut costs = [0.0, 2.0, 2.0, 2.0];
    let size = patches.len().isqrt();
    for patch in sorted(patches, |patch| -patch.central_ink()).into_iter().take(24) {
        let limit = costs.into_iter().fold(f32::MAX, f32::min) + HOPELESS;
        if costs.iter().filter(|&&cost| cost < limit).count() == 1 {
            break;
        }
        let mut patch = patch.clone();
        for cost in &mut costs {
            *cost +=
                if *cost < limit { glyph::alphabet(&[Sighting::of(&patch)], size).1 } else { 4.0 };
            patch = patch.turned();
        }
    }
    best(0..4, |&turns| -costs[turns]).unwrap_or(0)
}
