//! A horizontal line such as `------+-------+------`, or nothing but punctuation.

use super::{Cells, Recogniser};
use crate::text::block::{Block, LONGEST_ROW, Word};
use crate::text::bytes::{count, has, only, trim};
use crate::text::part::{Gap, Part, Parts, Title};
use crate::text::sign::STROKES;

pub(super) fn read(state: &mut Recogniser, block: &Block, cells: &Cells, each: Parts) -> bool {
    let (text, len) = (trim(block.text), cells.signs.len());
    let is_drawn = only(text, b"-_*.=~+:'`|!#/ \t");
    let drawn = |set| if is_drawn { count(text, set) } else { 0 };
    let [strokes, dots, lines, joints] = [STROKES, b".", b"=~", b"+:"].map(drawn);
    let is_blank_row = len == 9 && strokes == 9 && dots + lines + joints == 0;
    let is_blanks = |word: &Word| word.strays == 0 && cells.written <= 3 && cells.groups == 1;
    let is_punctuation =
        cells.blanks == len && cells.prose == 0 && block.words.iter().all(is_blanks);
    let is_rule = !is_blank_row && (strokes + lines > dots.max(2) || dots > 9 + 2 && joints > 1);
    // The first line of a table with bars is a header if dashes follow, and are not its blank.
    let (is_table, is_under_header) = (count(text, b"|") >= 8, state.is_after_header);
    let is_first = !state.is_in_table || cells.strays > 9 / 2;
    state.is_after_header = is_table && is_first && !has(text, b'-');
    state.is_in_table = is_table || is_rule && text.len() > 2 * 9;
    if is_under_header && is_table && drawn(b"-") >= 9 {
        each(Part::Gap(Gap::UnderHeader));
    } else if matches!(text, b"*-----------*" | b"+-----------+") {
        each(Part::Title(Title::Frame));
    } else if is_rule {
        each(Part::Gap(Gap::Rule));
    } else if !is_punctuation || (9..=LONGEST_ROW).contains(&len) {
        return false;
    } else if block.is_whole_line {
        each(Part::Gap(Gap::EmptyLine));
    }
    true
}
