//! From a file's bytes to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

use crate::{Error, Picture, picture::count_pixels};

/// Whether a file that starts with these bytes is a JPEG, a PNG or a WebP. Twelve are enough.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok_and(|format| {
        matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
    })
}

/// Decodes a JPEG, a PNG or a WebP, and turns it as its Exif orientation says.
///
/// # Errors
///
/// [`Error::TooManyPixels`], from the header alone, or [`Error::BadFile`].
pub fn decode(file: &[u8]) -> Result<Picture<'static>, Error> {
    let format = image::guess_format(file).map_err(bad_file)?;
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(bad_file)?;
    let (width, height) = decoder.dimensions();
    count_pixels(width, height)?;
    let orientation = decoder.orientation().map_err(bad_file)?;
    let mut image = match format {
        ImageFormat::Jpeg => decode_jpeg(file, width, height)?,
        _ => DynamicImage::from_decoder(decoder).map_err(bad_file)?,
    };
    image.apply_orientation(orientation);
    Picture::new(image.width(), image.height(), image.into_rgba8().into_raw())
}

/// `image` would fill the rest of a truncated JPEG with grey, so its decoder is called directly.
fn decode_jpeg(file: &[u8], width: u32, height: u32) -> Result<DynamicImage, Error> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Some files lack only their end marker, and a second one does no harm.
    let ended = [file, &[0xff, 0xd9]].concat();
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(ended), options.set_strict_mode(false));
    // Cameras write untidy headers, but the pixels must all be there.
    decoder.decode_headers().map_err(bad_file)?;
    decoder.set_options(options.set_strict_mode(true));
    let image = RgbImage::from_raw(width, height, decoder.decode().map_err(bad_file)?);
    image.map(DynamicImage::from).ok_or_else(|| bad_file("its colours are of an unknown kind"))
}

fn bad_file(reason: impl ToString) -> Error {
    Error::BadFile(reason.to_string().trim().to_owned())
}
