//! Cells as words or in groups, with any text before and after: `Row 1: 4 . . | . . . | 8 . 5`,
//! `4.. ... 8.5`, or pencil marks as in `| 4  1679  12679 | 139  2369  1269 | 8  1239  5 |`.

use alloc::vec::Vec;

use crate::text::block::{Block, Word, length_of};
use crate::text::bytes::{NUMERALS, has, only};
use crate::text::sign::{Sign, signs_in};

/// This many words are a cell each. Fewer are groups of cells, and more may be a puzzle in threes.
const CELL_WORDS: core::ops::RangeInclusive<usize> = 6..=25;

/// The longest stretch of cells, its words, and how many characters of other text stand beside it.
pub(super) fn cells(Block { words, .. }: &Block) -> (Vec<Sign>, usize, usize) {
    let mut runs: Vec<&[Word]> = words.split(|word| word.is_prose).collect();
    let longest = (0..runs.len()).rev().max_by_key(|&at| length_of(runs[at])).unwrap_or(0);
    let mut run = runs.swap_remove(longest);
    let rival = runs.into_iter().map(length_of).max().unwrap_or(0);
    let prose = length_of(words) - length_of(run);
    // A number after a complete row is a score, and a decimal after a complete puzzle a rating.
    if let [cells @ .., last @ Word { len: 3.., cell: None, .. }] = run {
        let is_score = cells.len() == 9 && length_of(cells) == 9 && only(last.text, NUMERALS);
        run = if is_score || cells.len() >= 81 && has(last.text, b'.') { cells } else { run };
    }
    let (groups, threes) = (run.len(), run.iter().filter(|word| word.len == 3).count());
    let is_list = CELL_WORDS.contains(&groups) || groups > *CELL_WORDS.end() && 2 * threes < groups;
    let (mut signs, mut is_regular, mut longest) = (Vec::with_capacity(9), true, 0);
    for (index, word) in run.iter().enumerate() {
        if is_list && let Some(sign) = word.sign() {
            signs.push(sign);
        } else {
            is_regular &= word.len % 3 == 0 || word.len == 1 && (index == 0 || index + 1 == groups);
            longest = longest.max(word.len);
            signs.extend(signs_in(word.text));
        }
    }
    let has_label = !is_list && longest > 3 && run.iter().any(|word| word.len == 1);
    if rival >= 8 && 2 * rival > signs.len() {
        // A second stretch of cells must not be lost as if it were a remark.
        signs.resize(signs.len() + rival, Sign::of('.'));
    } else if matches!(signs.len(), 9 | 81) && groups > 1 && (!is_regular || has_label) {
        // A number beside a short row must not bring it up to nine cells.
        signs.truncate(if is_list { groups } else { longest });
    }
    (signs, groups, prose)
}
