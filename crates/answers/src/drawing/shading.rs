//! The colour behind each cell.

use ringdoku_core::rules::{Rules, UnitKind};
use ringdoku_core::{Cell, target};

use super::figure::{Figure, Shade};

pub(super) const PAPER: &str = "#fff";
const WINDOW: &str = "#e2e2e2";
/// From the outside to the centre.
const RINGS: [&str; 5] = [PAPER, "#f0f0f0", "#e0e0e0", "#d0d0d0", "#bcbcbc"];

/// The fill of each cell. A highlight covers a window, and a window covers a ring.
pub(super) fn fills(rules: &Rules, figure: &Figure) -> Vec<&'static str> {
    let mut fills = if figure.rings && rules.size() == 9 {
        Cell::all().map(|cell| RINGS[target::ring(cell)]).collect()
    } else {
        vec![PAPER; rules.cell_count()]
    };
    for (cells, _) in rules.units().zip(rules.unit_kinds()).filter(|it| *it.1 == UnitKind::Window) {
        cells.iter().for_each(|&cell| fills[usize::from(cell)] = WINDOW);
    }
    for &(cell, shade) in &figure.cells {
        let Some(fill) = fills.get_mut(cell) else { continue };
        // A highlight is darker in a window, so that the window still shows.
        let [plain, in_window] = match shade {
            Shade::Lit => ["#e4eeff", "#c5d2e8"],
            Shade::Strong => ["#ffedb8", "#e6d39c"],
            Shade::Good => ["#d0f0d8", "#b2d6bb"],
            Shade::Bad => ["#ffd9d5", "#e6bcb8"],
        };
        *fill = if *fill == WINDOW { in_window } else { plain };
    }
    fills
}
