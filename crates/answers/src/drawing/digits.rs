//! The clues, entries and notes.

use ringdoku_core::Position;
use ringdoku_core::rules::symbol_of;

use super::figure::{Emphasis, Figure};
use super::layout::Layout;
use super::svg::{Point, Svg};

const CLUE: &str = r#"font-weight="bold""#;
const ENTRY: &str = r##"font-style="italic" fill="#555""##;
const NOTE: &str = r##"fill="#444""##;

/// Draws each cell's clue, or else its entry, or else its notes.
pub(super) fn draw_digits(position: &Position, figure: &Figure, svg: &mut Svg) {
    let (rules, notes) = (&position.puzzle.rules, position.marks());
    let layout = Layout::of(rules);
    for cell in 0..rules.cell_count() {
        let digit = position.digit(cell);
        if digit != 0 {
            let (centre, size) = layout.digit(cell);
            let look = if position.puzzle.clues[cell] == 0 { ENTRY } else { CLUE };
            svg.text(&symbol_of(digit).to_string(), centre, size, look);
            continue;
        }
        for digit in (1..=rules.size() as u8).filter(|digit| notes[cell] >> (digit - 1) & 1 == 1) {
            let (centre, size) = layout.note(cell, digit);
            let highlight = figure.notes.iter().find(|it| (it.0, it.1) == (cell, digit));
            let look = highlight.map_or(NOTE, |it| draw_emphasis(it.2, centre, size, svg));
            svg.text(&symbol_of(digit).to_string(), centre, size * 9 / 10, look);
        }
    }
}

/// Draws the shape behind a note, and returns the attributes of the digit that goes on it.
fn draw_emphasis(emphasis: Emphasis, [x, y]: Point, size: i32, svg: &mut Svg) -> &'static str {
    const WHITE: &str = r##"font-weight="bold" fill="#fff""##;
    let radius = size * 56 / 100;
    let (corner, side) = ([x - radius, y - radius], 2 * radius);
    let mut circle = |fill: &str| {
        let pen = r##"stroke="#1d54c2" stroke-width="1.5""##;
        write!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {pen}/>"#);
    };
    match emphasis {
        Emphasis::Strong => {
            circle("#1d54c2");
            WHITE
        }
        Emphasis::SupposedFalse => {
            circle("#fff");
            r##"font-weight="bold" fill="#1d54c2""##
        }
        Emphasis::Good => {
            svg.rectangle(corner, [side, side], "#17753a");
            WHITE
        }
        Emphasis::Bad => {
            svg.rectangle(corner, [side, side], "#ffd9d5");
            let slash = format!("M{} {}l{side} -{side}", x - radius, y + radius);
            svg.stroke(&slash, r##"stroke="#b3261e" stroke-width="1.5""##);
            r##"font-weight="bold" fill="#b3261e""##
        }
    }
}
