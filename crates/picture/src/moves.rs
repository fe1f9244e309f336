//! Reads the diagram of a knight's and a king's moves that ringdoku prints under such a puzzle.
//!
//! It has five rows of five squares, each a fiftieth of the grid's side, and starts one square below
//! the grid's left corner. The middle square is dark, and so are those that differ from it.

use crate::{mesh::Mesh, raster::Colours};

/// How much darker the dark squares must all be than any other, in greys.
const CONTRAST: f32 = 50.0;
/// The grid's lines do not reach the diagram, so its place is tried with these errors, in squares.
const SHIFTS: [f32; 5] = [0.0, -0.35, 0.35, -0.7, 0.7];

/// Whether the knight's rule and the king's are shown.
pub(crate) fn read(colours: &Colours, mesh: &Mesh) -> (bool, bool) {
    let (image, side) = (&colours.0[0], mesh.size as f32);
    let shows = |(knight, king): (bool, bool), [right, lower]: [f32; 2]| {
        let (mut lightest_dark, mut darkest_light) = (0.0_f32, 255.0_f32);
        for (down, across) in (0..25).map(|index: i32| (index / 5 - 2, index % 5 - 2)) {
            let [x, y] = [across as f32 + 2.5 + right, down as f32 + 53.5 + lower];
            let (x, y) = image.place(mesh.at(x * side / 50.0, y * side / 50.0));
            let grey = f32::from(image.image.get_pixel(x.round() as u32, y.round() as u32)[1]);
            let product = (down * across).abs();
            if (down, across) == (0, 0) || knight && product == 2 || king && product == 1 {
                lightest_dark = lightest_dark.max(grey);
            } else {
                darkest_light = darkest_light.min(grey);
            }
        }
        darkest_light - lightest_dark > CONTRAST
    };
    let places = || SHIFTS.into_iter().flat_map(|right| SHIFTS.map(|lower| [right, lower]));
    let mut kinds = [(true, true), (true, false), (false, true)].into_iter();
    kinds.find(|&kind| places().any(|place| shows(kind, place))).unwrap_or_default()
}
