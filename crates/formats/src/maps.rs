//! Joins a jigsaw to a map of its regions that stands below it.
//!
//! The core reports such a map as an error, after the puzzle. So a puzzle is held back here until
//! the next item shows whether it has a map. A long file of one-line puzzles must not pay for that,
//! so a one-line puzzle is held only if it is the first, or if the one before it had a map.

use ringdoku_core::rules::{Description, Rules};
use ringdoku_core::text::{Cause, Error, Format, Item, Located};

use crate::sizes::is_unique;

#[derive(Default)]
pub(crate) struct Maps {
    held: Option<Located>,
    /// Whether one-line puzzles are passed on at once. Nothing is held then.
    is_passing_lines: bool,
}

impl Maps {
    #[inline(always)]
    pub(crate) fn take(&mut self, item: Item, each: &mut impl FnMut(Item)) {
        match &item {
            Item::Puzzle(puzzle) if self.passes(puzzle) => each(item),
            _ => self.hold_or_join(item, each),
        }
    }

    #[inline(always)]
    fn passes(&self, puzzle: &Located) -> bool {
        self.is_passing_lines && puzzle.style.format == Format::Line
    }

    fn hold_or_join(&mut self, item: Item, each: &mut dyn FnMut(Item)) {
        if let Item::Error(Error { cause: Cause::LoneMap(map), .. }) = &item
            && let Some(jigsaw) = self.held.as_ref().and_then(|puzzle| joined(puzzle, map))
        {
            *self = Self::default();
            return each(Item::Puzzle(jigsaw));
        }
        self.release(each);
        match item {
            Item::Puzzle(puzzle) if !self.passes(&puzzle) => {
                (self.held, self.is_passing_lines) = (Some(puzzle), false);
            }
            _ => each(item),
        }
    }

    /// Passes on the puzzle that is held.
    pub(crate) fn release(&mut self, each: &mut dyn FnMut(Item)) {
        if let Some(puzzle) = self.held.take() {
            self.is_passing_lines = true;
            each(Item::Puzzle(puzzle));
        }
    }

    /// Whether a puzzle is held that lacks a unique solution, as a jigsaw does without its regions.
    pub(crate) fn may_hold_jigsaw(&self) -> bool {
        self.held.clone().is_some_and(|puzzle| !is_unique(&puzzle.position()))
    }
}

/// The puzzle with these regions, unless it has some already or they are of another size.
fn joined(puzzle: &Located, map: &str) -> Option<Located> {
    let mut position = puzzle.clone().position();
    let own = Some(position.puzzle.rules.description()).filter(|it| it.regions.is_none())?;
    position.puzzle.rules =
        Rules::new(Description { regions: Some(map.into()), ..own.clone() }).ok()?;
    Some(Located { whole: Some(position.into()), ..*puzzle })
}
