//! Picture files, whole and broken.

mod render;

use image::{ImageEncoder, ImageFormat, RgbImage, codecs::jpeg::JpegEncoder};
use render::{CLUES, Sheet};
use ringdoku_picture::{Error, decode, is_picture, read};

#[test]
fn each_format_is_read_whole_and_refused_when_cut_short() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let file = Sheet::newspaper(CLUES).file(format);
        assert!(is_picture(&file[..12]));
        assert_eq!(read(&decode(&file).unwrap()).unwrap().clues.grid().unwrap().to_string(), CLUES);
        for length in [0, 12, 100, file.len() / 2, file.len() * 9 / 10] {
            let outcome = decode(&file[..length]);
            assert!(matches!(outcome, Err(Error::BadFile(_))), "{format:?}, {length}: {outcome:?}");
        }
    }
}

#[test]
fn a_jpeg_needs_no_end_marker() {
    let file = Sheet::newspaper(CLUES).file(ImageFormat::Jpeg);
    let cut = file.strip_suffix(&[0xff, 0xd9]).unwrap();
    assert_eq!(decode(cut).unwrap(), decode(&file).unwrap());
}

#[test]
fn other_files_are_no_pictures() {
    for start in [CLUES.as_bytes(), b"", b"P1 is a puzzle", b"RIFF\0\0\0\0WAVEfmt "] {
        assert!(!is_picture(start));
    }
}

fn jpeg(exif: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&RgbImage::new(30, 20)).unwrap();
    file
}

#[test]
fn the_exif_orientation_is_applied() {
    let quarter_turn = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let picture = decode(&jpeg(quarter_turn)).unwrap();
    assert_eq!((picture.width(), picture.height()), (20, 30));
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = jpeg(&[]);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..][..4].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert_eq!(decode(&file), Err(Error::TooManyPixels { width: 0x3000, height: 0x3000 }));
}
