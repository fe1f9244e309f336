//! Text that stands where a puzzle was lost: `#REF!`, `NA`, or a link with data in a form that we
//! do not know, such as `https://example.org/?s=sIFrevQquIsWpAGDHPqBsW`. Any other link is a title.

use super::{Cells, Recogniser, give, table};
use crate::text::block::{Block, link_start};
use crate::text::bytes::{fields, has, trim};
use crate::text::item::Cause;
use crate::text::part::Parts;

const MISSING: &[u8] = b"N/A NA NaN nan null NULL None undefined";
/// A value of this many bytes in a link is data, not a setting.
const SHORTEST_DATA: usize = 20;

pub(super) fn read(_: &mut Recogniser, block: &Block, cells: &Cells, each: Parts) -> bool {
    let text = trim(block.text);
    let is_data = |rest: &&[u8]| fields(rest, b'&')[0].len() >= SHORTEST_DATA;
    let has_data = || text[0].is_ascii_lowercase() && fields(text, b'=')[1..].iter().any(is_data);
    // A spreadsheet's errors are in the user's language, but always of this form.
    let is_error = |field: &[u8]| match field {
        [b'#', name @ .., b'!' | b'?'] => name.iter().all(|it| !matches!(it, b' ' | b'a'..=b'z')),
        _ => field == b"#N/A" || field == text && fields(MISSING, b' ').contains(&field),
    };
    let is_missing = || text.split(|it| table::DELIMITERS.contains(it)).any(is_error);
    let cause = match is_link(text) {
        true if has_data() => Cause::Link,
        false if block.is_whole_line && cells.groups < 8 && is_missing() => Cause::MissingValue,
        _ => return false,
    };
    give(block, Err(cause), each);
    true
}

/// Whether a text is a web address alone.
pub(super) fn is_link(text: &[u8]) -> bool {
    link_start(text).is_some() && !has(trim(text), b' ')
}
