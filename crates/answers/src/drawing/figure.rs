//! What a picture shows besides the position.

use serde::Deserialize;

/// The words and highlights of a picture. The default has none, and names any rules in English.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    /// One line above the grid. A long one is set smaller, and a very long one is cut short.
    pub title: String,
    /// A paragraph below the grid.
    pub caption: String,
    /// The sentence for the knight's and the king's rule, which a grid cannot show.
    pub rule_line: Option<String>,
    /// Whether to shade the rings of target sudoku. Only size 9 has them.
    pub rings: bool,
    /// The highlighted cells.
    pub cells: Vec<(usize, Shade)>,
    /// The highlighted notes, each as a cell and a digit.
    pub notes: Vec<(usize, u8, Emphasis)>,
    /// The lines of a hint.
    pub paths: Vec<HintLine>,
}

/// How a cell is highlighted.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Shade {
    /// The area to look at.
    Lit,
    /// A part of the pattern.
    Strong,
    /// The cell that a step fills.
    Good,
    /// A mistake or a clash.
    Bad,
}

/// How a note is highlighted. Each has its own shape as well as a colour.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Emphasis {
    /// A part of the pattern, on a disc.
    Strong,
    /// One that a chain supposes to be false, in a circle.
    SupposedFalse,
    /// The digit that a step places, on a square.
    Good,
    /// One that a step removes, struck out.
    Bad,
}

/// A line between notes.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HintLine {
    /// How it is drawn.
    pub kind: LineKind,
    /// SVG path data, in units of one cell.
    pub data: String,
}

/// What a [`HintLine`] stands for.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum LineKind {
    /// A link to a note that is true.
    Solid,
    /// A link to a note that is false.
    Dashed,
    /// A wide band through the notes of a group.
    Band,
}
