//! The whole picture: a title, the grid, and the words below it.

use ringdoku_core::Position;
use ringdoku_core::rules::Rules;

use super::cages::draw_cages;
use super::digits::draw_digits;
use super::figure::Figure;
use super::layout::{CELL, Layout};
use super::lines::{draw_grid, draw_path};
use super::moves::draw_moves;
use super::shading::{PAPER, fills};
use super::svg::{Escaped, Svg};
use super::words::{fitted, wrapped};

/// The Chinese fonts are named because a viewer's own fallback may lack simplified characters.
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', \
                     'Noto Sans CJK SC', sans-serif";
/// The width of a cell where a viewer shows the picture at its own size.
const CELL_PIXELS: i32 = 60;

/// Draws a position as an SVG document on one line. To draw a solution, give it as the entries.
pub fn draw(position: &Position, figure: &Figure) -> String {
    let rules = &position.puzzle.rules;
    let layout = Layout::of(rules);
    // The margins and words grow with the grid, so that all sizes look alike at the same width.
    let side = layout.side();
    let (margin, title_size, caption_size) = (side / 30, side / 22, side / 28);
    let line_height = caption_size * 14 / 10;

    let rule_line = figure.rule_line.as_deref().unwrap_or_else(|| english_rule_line(rules));
    let mut diagram = Svg::default();
    let indent = draw_moves(rules.description(), side, &mut diagram);
    let lines = [rule_line, &figure.caption]
        .map(|text| wrapped(text, caption_size, side - indent))
        .concat();
    let title = figure.title.trim();
    let top = margin + if title.is_empty() { 0 } else { title_size * 3 / 2 };
    let words = if lines.is_empty() { 0 } else { margin / 2 + lines.len() as i32 * line_height };
    let (width, height) = (side + 2 * margin, top + side + words.max(indent) + margin);

    let mut svg = Svg::default();
    let [pixels_wide, pixels_high] = [width, height].map(|length| length * CELL_PIXELS / CELL);
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#);
    write!(svg, r#"width="{pixels_wide}" height="{pixels_high}" "#);
    write!(svg, r#"viewBox="-{margin} -{top} {width} {height}" "#);
    write!(svg, r#"font-family="{FONTS}" text-anchor="middle">"#);
    write!(svg, "<title>{}</title>", Escaped(if title.is_empty() { "Sudoku" } else { title }));
    svg.rectangle([-margin, -top], [width, height], PAPER);
    draw_board(position, figure, &mut svg);
    if !title.is_empty() {
        let (title, size) = fitted(title, title_size, side);
        svg.text(&title, [0, -title_size], size, r#"text-anchor="start""#);
    }
    for (line, row) in lines.iter().zip(0..) {
        let y = side + margin / 2 + row * line_height + line_height / 2;
        svg.text(line, [indent, y], caption_size, r#"text-anchor="start""#);
    }
    svg.0 + &diagram.0 + "</svg>"
}

fn draw_board(position: &Position, figure: &Figure, svg: &mut Svg) {
    let rules = &position.puzzle.rules;
    let (layout, fills) = (Layout::of(rules), fills(rules, figure));
    for (cell, fill) in fills.iter().enumerate().filter(|&(_, &fill)| fill != PAPER) {
        svg.rectangle(layout.corner(cell), [CELL, CELL], fill);
    }
    draw_grid(rules, svg);
    draw_cages(rules, &fills, svg);
    figure.paths.iter().for_each(|path| draw_path(path, svg));
    draw_digits(position, figure, svg);
}

fn english_rule_line(rules: &Rules) -> &'static str {
    match (rules.description().knight, rules.description().king) {
        (true, true) => "Cells a knight's or a king's move apart differ.",
        (true, false) => "Cells a knight's move apart differ.",
        (false, true) => "Cells that touch at a corner differ.",
        (false, false) => "",
    }
}
