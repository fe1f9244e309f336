//! The lines of the grid, and those of a hint.

use ringdoku_core::rules::Rules;

use super::figure::{HintLine, LineKind};
use super::layout::{CELL, Layout};
use super::svg::Svg;

/// Draws any diagonals, the thin lines between cells, and the thick ones around regions.
pub(super) fn draw_grid(rules: &Rules, svg: &mut Svg) {
    let (layout, size) = (Layout::of(rules), rules.size());
    let side = layout.side();
    if rules.description().diagonals {
        let both = format!("M0 0L{side} {side}M{side} 0L0 {side}");
        svg.stroke(&both, r##"stroke="#999" stroke-width="2""##);
    }
    let thin = (1..size as i32).map(|line| format!("M{0} 0v{side}M0 {0}h{side}", line * CELL));
    svg.stroke(&thin.collect::<String>(), r##"stroke="#555" stroke-width="1.6""##);

    let mut regions = vec![0; rules.cell_count()];
    for (region, cells) in rules.units().skip(2 * size).take(size).enumerate() {
        cells.iter().for_each(|&cell| regions[usize::from(cell)] = region);
    }
    let mut thick = format!("M0 0h{side}v{side}H0z");
    for (cell, &region) in regions.iter().enumerate() {
        let [x, y] = layout.corner(cell);
        for (neighbour, direction) in [([x - 1, y], 'v'), ([x, y - 1], 'h')] {
            if layout.cell_at(neighbour).is_some_and(|other| regions[other] != region) {
                thick += &format!("M{x} {y}{direction}{CELL}");
            }
        }
    }
    svg.stroke(&thick, r##"stroke="#000" stroke-width="6" stroke-linecap="square""##);
}

pub(super) fn draw_path(HintLine { kind, data }: &HintLine, svg: &mut Svg) {
    let look = match kind {
        LineKind::Solid => r#"stroke-width=".035" opacity=".8""#,
        LineKind::Dashed => r#"stroke-width=".035" opacity=".8" stroke-dasharray=".07 .11""#,
        LineKind::Band => r#"stroke-width=".36" opacity=".25""#,
    };
    let pen = r##"stroke="#1d54c2" stroke-linecap="round" stroke-linejoin="round""##;
    svg.stroke(data, &format!(r#"transform="scale({CELL})" {pen} {look}"#));
}
