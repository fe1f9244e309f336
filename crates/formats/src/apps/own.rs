//! The page's links to puzzles of other sizes and rules: `#v=…`, which is the position's JSON object,
//! packed by zlib and written in base64url.
//!
//! Such a link has no field `p`. So a release that knows only classic sudoku finds no puzzle in it,
//! where it would otherwise answer the clues without their rules.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use ringdoku_core::Position;

use super::{MOST_UNPACKED_BYTES, after};
use crate::draft::Reading;
use crate::json;

/// What follows the `#` of a link to any position.
pub fn to_link(position: &Position) -> String {
    position.to_link().unwrap_or_else(|_| {
        let packed = compress_to_vec_zlib(json::to_line(position).as_bytes(), 9);
        format!("v={}", BASE64URL_NOPAD.encode(&packed))
    })
}

pub(super) fn link(word: &str) -> Option<Reading> {
    // Every zlib stream starts with this letter, and other sites' `#v=` rarely do.
    after(word, "#v=", "-_").filter(|code| code.starts_with('e')).map(read)
}

fn read(code: &str) -> Reading {
    let unpack =
        |packed: Vec<u8>| decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED_BYTES).ok();
    let object = BASE64URL_NOPAD.decode(code.as_bytes()).ok().and_then(unpack);
    let position = json::read(&object.ok_or("it is cut short or changed")?);
    Ok(position.map_err(|(_, why)| why)?.ok_or("it holds no puzzle")?)
}
