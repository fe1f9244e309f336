use std::{borrow::Cow, fmt};

use image::{RgbImage, RgbaImage, buffer::ConvertBuffer};

use crate::Error;

/// The most pixels that a picture may have. A 108-megapixel photo fits.
pub const MAX_PIXELS: u64 = 120_000_000;

/// Pixels in rows from the top left, four bytes each: red, green, blue and alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture<'a> {
    width: u32,
    height: u32,
    rgba: Cow<'a, [u8]>,
}

impl<'a> Picture<'a> {
    /// Borrows or takes the pixels. What is transparent is read as white, or as black if the ink is light.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyPixels`] or [`Error::BadPixels`].
    pub fn new(width: u32, height: u32, rgba: impl Into<Cow<'a, [u8]>>) -> Result<Self, Error> {
        let (pixels, rgba) = (count_pixels(width, height)?, rgba.into());
        if pixels == 0 || rgba.len() as u64 != 4 * pixels {
            return Err(Error::BadPixels);
        }
        Ok(Self { width, height, rgba })
    }

    /// The same pixels, opaque.
    pub(crate) fn of(image: &RgbImage) -> Self {
        let rgba: RgbaImage = image.convert();
        Self { width: rgba.width(), height: rgba.height(), rgba: rgba.into_raw().into() }
    }

    /// The number of pixels in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The bytes of the pixels.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}×{})", self.width, self.height)
    }
}

/// The number of pixels, if it is within the limit.
pub(crate) fn count_pixels(width: u32, height: u32) -> Result<u64, Error> {
    match u64::from(width) * u64::from(height) {
        pixels @ ..=MAX_PIXELS => Ok(pixels),
        _ => Err(Error::TooManyPixels { width, height }),
    }
}
