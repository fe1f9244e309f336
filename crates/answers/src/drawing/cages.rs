//! The dashed outlines of cages, and their sums.

use ringdoku_core::rules::{Cage, Rules};

use super::layout::{CELL, Layout};
use super::svg::{Point, Svg};

/// How far an outline lies inside its cells.
const INSET: i32 = 9;
const SUM_SIZE: i32 = 26;

/// The direction out of a cell through each side: top, right, bottom and left. Going clockwise
/// along one side is going in the direction of the next.
const OUTWARDS: [Point; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const TOP: usize = 0;

/// A cell, and one of its sides.
type Edge = (usize, usize);

/// Draws every cage. `fills` has the colour behind each cell.
///
/// A cage whose cells lie apart has a label on each piece, with a letter that ties them together.
pub(super) fn draw_cages(rules: &Rules, fills: &[&str], svg: &mut Svg) {
    let layout = Layout::of(rules);
    let mut scattered = 0;
    for cage in rules.cages() {
        let (data, pieces) = outline(layout, cage);
        svg.stroke(&data, r##"stroke="#000" stroke-width="1.8" stroke-dasharray="7 5""##);
        let mut label = cage.total().map(|sum| sum.to_string()).unwrap_or_default();
        if pieces.len() > 1 {
            label.extend((0..=scattered / 26).map(|_| char::from(b'a' + scattered % 26)));
            scattered += 1;
        }
        for &cell in pieces.iter().filter(|_| !label.is_empty()) {
            let [x, y] = layout.corner(cell);
            let width = label.len() as i32 * SUM_SIZE * 56 / 100;
            svg.rectangle([x + 5, y + 5], [width + 6, SUM_SIZE], fills[cell]);
            svg.text(&label, [x + 7, y + 17], SUM_SIZE, r#"text-anchor="start""#);
        }
    }
}

/// The path data of a cage, and the first cell of each of its pieces.
///
/// Each loop is one closed path, so that its dashes run evenly around the corners.
fn outline(layout: Layout, cage: &Cage) -> (String, Vec<usize>) {
    let mut cells = cage.cells.clone();
    cells.sort_unstable();
    let point = |cell: usize, side: usize, out: i32, ahead: i32| {
        let ([x, y], [a, b]) = (layout.centre(cell), OUTWARDS[side]);
        [x + a * out - b * ahead, y + b * out + a * ahead]
    };
    let member = |cell, side, out, ahead| {
        let other = layout.cell_at(point(cell, side, out * CELL, ahead * CELL));
        other.filter(|other| cells.contains(other))
    };
    let (mut data, mut pieces, mut drawn) = (String::new(), Vec::new(), Vec::<Edge>::new());
    for start in cells.iter().flat_map(|&cell| (0..4).map(move |side| (cell, side))) {
        if drawn.contains(&start) || member(start.0, start.1, 1, 0).is_some() {
            continue;
        }
        // In reading order, a piece is first met at a top side, and a hole in it at a bottom side.
        pieces.extend((start.1 == TOP).then_some(start.0));
        let (mut edge, mut command) = (start, 'M');
        while !drawn.contains(&edge) {
            drawn.push(edge);
            let (cell, side) = edge;
            let (next, reach) = match (member(cell, side, 0, 1), member(cell, side, 1, 1)) {
                (None, _) => ((cell, (side + 1) % 4), Some(CELL / 2 - INSET)),
                (Some(_), Some(diagonal)) => ((diagonal, (side + 3) % 4), Some(CELL / 2 + INSET)),
                (Some(ahead), None) => ((ahead, side), None),
            };
            if let Some([x, y]) = reach.map(|ahead| point(cell, side, CELL / 2 - INSET, ahead)) {
                data += &format!("{command}{x} {y}");
                command = 'L';
            }
            edge = next;
        }
        data.push('z');
    }
    (data, pieces)
}
