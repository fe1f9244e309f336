//! The picture at the sizes that the reader works on.

use std::ops::Deref;

use image::buffer::ConvertBuffer;
use image::imageops::{grayscale, overlay, thumbnail};
use image::{ImageBuffer, Luma, Pixel, Rgb, RgbImage, Rgba, RgbaImage};
use imageproc::definitions::Image;

use crate::{Picture, Point, colour::luma};

/// A picture is first shrunk by a whole factor to at most this many pixels.
const WORKING_PIXELS: u32 = 4_200_000;

pub(crate) type Colours = Pyramid<Rgb<u8>>;
pub(crate) type Greys = Pyramid<Luma<u8>>;

pub(crate) struct Level<P: Pixel> {
    pub(crate) image: Image<P>,
    /// The side of one of these pixels, in pixels of the picture.
    pub(crate) scale: f32,
}

impl<P: Pixel<Subpixel = u8> + 'static> Level<P> {
    /// Where a point of the picture is among these pixels. The edges repeat outwards.
    #[inline]
    pub(crate) fn place(&self, point: Point) -> (f32, f32) {
        let within =
            |place: f32, length: u32| (place / self.scale - 0.5).max(0.0).min((length - 1) as f32);
        (within(point.x, self.image.width()), within(point.y, self.image.height()))
    }

    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.image.width() / 2, self.image.height() / 2);
        (width.min(height) >= 32)
            .then(|| Self { image: shrunk(&self.image, 2), scale: 2.0 * self.scale })
    }
}

impl Level<Luma<u8>> {
    /// The grey at a point of the picture. The search for lines spends most of its time here, and
    /// `interpolate_bilinear` of `image` is several times slower.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> f32 {
        let ((x, y), (width, height)) = (self.place(point), self.image.dimensions());
        let (left, top) = (x as u32, y as u32);
        let [upper, lower] = [top, (top + 1).min(height - 1)].map(|row| {
            let grey = |column| f32::from(self.image.as_raw()[(row * width + column) as usize]);
            grey(left) + (grey((left + 1).min(width - 1)) - grey(left)) * (x - left as f32)
        });
        upper + (lower - upper) * (y - top as f32)
    }
}

/// A mipmap: each level is half as wide as the one before.
pub(crate) struct Pyramid<P: Pixel>(pub(crate) Vec<Level<P>>);

impl<P: Pixel<Subpixel = u8> + 'static> Pyramid<P> {
    fn on(base: Level<P>) -> Self {
        Self(std::iter::successors(Some(base), Level::halved).collect())
    }

    /// The finest level that samples `step` pixels apart do not alias.
    pub(crate) fn level(&self, step: f32) -> &Level<P> {
        let fine_enough = |level: &&Level<P>| level.scale <= 1.4 * step;
        self.0.iter().rev().find(fine_enough).unwrap_or(&self.0[0])
    }

    /// The bottom right corner of the picture.
    pub(crate) fn extent(&self) -> Point {
        let Level { image, scale } = &self.0[0];
        Point::new(image.width() as f32, image.height() as f32) * *scale
    }
}

impl Colours {
    /// Shrinks the picture, and lays it on a background.
    pub(crate) fn of(picture: &Picture) -> Self {
        let (width, height) = (picture.width(), picture.height());
        let factor = (((width * height - 1) / WORKING_PIXELS).isqrt() + 1).min(width).min(height);
        let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(width, height, picture.rgba());
        let whole = whole.expect("a picture has four bytes a pixel");
        let image = if factor > 1 { opaque(&shrunk(&whole, factor)) } else { opaque(&whole) };
        Self::on(Level { image, scale: factor as f32 })
    }

    pub(crate) fn grey(&self) -> Greys {
        Pyramid::on(Level { image: grayscale(&self.0[0].image), scale: self.0[0].scale })
    }
}

/// Smaller by a whole factor. Any pixels that are left over are cut off.
fn shrunk<P: Pixel<Subpixel = u8> + 'static>(
    image: &impl image::GenericImageView<Pixel = P>,
    factor: u32,
) -> Image<P> {
    let (width, height) = (image.width() / factor, image.height() / factor);
    thumbnail(&*image.view(0, 0, width * factor, height * factor), width, height)
}

/// The picture on its backdrop.
fn opaque(image: &ImageBuffer<Rgba<u8>, impl Deref<Target = [u8]>>) -> RgbImage {
    if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
        return image.convert();
    }
    let mut opaque = RgbaImage::from_pixel(image.width(), image.height(), backdrop(image));
    overlay(&mut opaque, image, 0, 0);
    opaque.convert()
}

/// Black if what borders on the transparent pixels is light, and otherwise white.
fn backdrop(rgba: &[u8]) -> Rgba<u8> {
    let pixels = rgba.as_chunks::<4>().0;
    let edges = pixels.iter().zip(&pixels[1..]).filter(|(a, b)| a[3] < b[3]);
    let lightness = edges.map(|(a, &[red, green, blue, alpha])| {
        f32::from(alpha - a[3]) * (luma([red, green, blue].map(f32::from)) - 150.0)
    });
    if lightness.sum::<f32>() > 0.0 { Rgba([0, 0, 0, 255]) } else { Rgba([255; 4]) }
}
