//! What was read from a picture, and what is doubtful about it.

use std::fmt;

use ringdoku_core::rules::{Description, Rules};
use ringdoku_core::text::Fields;
use ringdoku_core::{Digits, Marks, Position, Puzzle};

use crate::{Picture, Point};

/// A puzzle as it was read from a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The size, and the rules that are drawn. With [`Warning::BrokenRules`] they may be invalid.
    pub rules: Description,
    /// The printed digits.
    pub clues: Digits,
    /// The digits in handwriting, or in an app's style for entries.
    pub entries: Digits,
    /// The printed notes.
    pub notes: Marks,
    /// What a person should check.
    pub doubts: Doubts,
    /// The grid's corners in the picture, clockwise from that of r1c1.
    pub corners: [Point; 4],
    /// The grid alone, upright and square, with cells of equal size.
    pub straightened: Picture<'static>,
}

impl Reading {
    /// The position to answer. The notes mean what they would in a text.
    ///
    /// # Errors
    ///
    /// [`Warning::OtherRules`] or [`Warning::BrokenRules`], since any answer would be to another puzzle.
    pub fn position(&self) -> Result<Position, Warning> {
        let is_grave =
            |warning: &&Warning| matches!(warning, Warning::OtherRules | Warning::BrokenRules);
        if let Some(&warning) = self.doubts.warnings.iter().find(is_grave) {
            return Err(warning);
        }
        let rules = Rules::new(self.rules.clone()).map_err(|_| Warning::BrokenRules)?;
        let candidates = Marks::all(self.clues.len());
        Ok(self.work().on(Puzzle { rules, clues: self.clues.clone(), candidates }))
    }

    /// The player's entries and notes, each only if there are any.
    pub fn work(&self) -> Fields {
        Fields {
            candidates: None,
            entries: Some(self.entries.clone()).filter(|entries| !entries.is_blank()),
            marks: Some(self.notes.clone()).filter(|notes| !notes.is_none()),
            ruled_out: None,
        }
    }
}

/// What a person should check in a reading. Cells count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Doubts {
    /// The cells whose digit or notes are doubtful.
    pub doubtful: Vec<usize>,
    /// The cells whose cage, sum or region is doubtful.
    pub doubtful_rules: Vec<usize>,
    /// What is amiss with the whole reading.
    pub warnings: Vec<Warning>,
}

/// Something that is amiss with a whole reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Warning {
    /// There are drawings that were not read, such as thermometers or dots.
    OtherRules,
    /// Some cells have notes that were not read.
    UnreadNotes,
    /// Clues may have been taken for entries, or entries for clues.
    UnsureRoles,
    /// The regions differ in size, or the sums do not add up.
    BrokenRules,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherRules => {
                "the puzzle in the picture seems to have other rules, which cannot be read"
            }
            Self::UnreadNotes => "the picture has notes that could not be read",
            Self::UnsureRoles => {
                "the picture does not clearly tell the clues from the player's digits"
            }
            Self::BrokenRules => {
                "the regions in the picture differ in size, or its sums do not add up"
            }
        })
    }
}
