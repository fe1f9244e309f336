//! Colours, and how different they look.

use std::array;

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = [f32; 3];

/// The brightness of a colour, with the weights of Rec. 601.
pub(crate) fn luma([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// The distance in grey levels. Hue counts for more than brightness, which a thin stroke loses.
#[inline(never)]
pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    let difference: Colour = array::from_fn(|c| a[c] - b[c]);
    let brightness = luma(difference);
    (brightness.powi(2) + difference.iter().map(|c| (c - brightness).powi(2)).sum::<f32>()).sqrt()
}

/// How far a colour is from grey.
pub(crate) fn saturation(colour: Colour) -> f32 {
    distance(colour, [colour.iter().sum::<f32>() / 3.0; 3])
}
