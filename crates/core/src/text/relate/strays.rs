//! Lines without a puzzle in a text of one puzzle a line. If they vanished, each later answer would
//! stand beside the wrong line.

use alloc::vec::Vec;

use super::Items;
use crate::text::bytes::{count, only, starts_like, trim};
use crate::text::item::{Cause, Error, Item, Notice, NoticeKind};

/// After so many lines, it is no longer a text of one puzzle a line.
const MOST_HELD: usize = 1000;

#[derive(Default)]
pub(super) struct Strays {
    /// The last line of the last grid, or 0, and whether that grid stood on one line.
    end_of_grid: u64,
    is_after_line: bool,
    /// Whether a number stood above the first puzzle, so that numbers are counts or titles.
    has_numbers: bool,
    /// The lines since the last grid, each with whether it is an error. They are reported only if a
    /// one-line puzzle follows.
    held: Vec<(u64, bool)>,
}

impl Strays {
    pub(super) const fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// Notes a grid. If it stands on one line, as the last did, the lines between are passed on.
    pub(super) fn grid(&mut self, line: u64, is_line: bool, each: Items) {
        for (line, is_error) in self.held.drain(..).filter(|stray| is_line && stray.0 < line) {
            each(if is_error {
                Item::Error(Error { line, cause: Cause::StrayLine })
            } else {
                Item::Notice(Notice { line, kind: NoticeKind::Heading, grid: None })
            });
        }
        (self.end_of_grid, self.is_after_line) = (line, is_line);
    }

    /// Notes that the last grid reaches to this line.
    pub(super) const fn note_end(&mut self, line: u64) {
        self.end_of_grid = line;
    }

    /// Forgets the lines since the last grid, because a label has explained them.
    pub(super) fn excuse(&mut self) {
        self.held.clear();
        self.is_after_line = false;
    }

    /// Takes a line that has been read, cleaned.
    pub(super) fn end_line(&mut self, line: u64, text: &[u8]) {
        if line <= self.end_of_grid {
            return;
        }
        let text = trim(text);
        let is_number = starts_like(text, b"#") && only(text, b"0123456789.:) ");
        self.has_numbers |= is_number && self.end_of_grid == 0;
        // The brackets and the other fields of JSON or XML, and the rules of a table.
        let is_structure = only(text, b"[]{}(),;`") || starts_like(text, b"\" < { } ] | ```");
        if !self.is_after_line || is_structure {
            return;
        }
        let has_words = text.iter().any(|&byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        let is_rule = text.len() >= 3 && only(text, b"-=_*~+");
        let is_date = text.len() >= 8 && starts_like(text, b"#") && count(text, b"-/.:") >= 2;
        let is_comment = starts_like(text, b"//") || text[0] == b'#';
        let is_heading =
            has_words || is_rule || is_date || is_comment || is_number && self.has_numbers;
        self.held.push((line, !is_heading));
        if self.held.len() > MOST_HELD {
            self.excuse();
        }
    }
}
