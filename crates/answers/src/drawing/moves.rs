//! A small diagram of the knight's and the king's moves, under the grid's left corner.
//!
//! It shows a person which cells differ from the middle one. It is also how the picture reader, which
//! reads no words, learns of these rules: its `moves.rs` looks for this diagram in this place.

use ringdoku_core::rules::Description;

use super::svg::Svg;

/// Draws the diagram if there are such rules, and gives its width and height with the space around it.
pub(super) fn draw_moves(rules: &Description, side: i32, svg: &mut Svg) -> i32 {
    if !rules.knight && !rules.king {
        return 0;
    }
    let square = side / 50;
    for (down, across) in (0..25).map(|index: i32| (index / 5 - 2, index % 5 - 2)) {
        let fill = match (down * across).abs() {
            _ if (down, across) == (0, 0) => "#000",
            1 if rules.king => "#000",
            2 if rules.knight => "#000",
            _ => "#e4e4e4",
        };
        let corner = [(across + 2) * square, side + (down + 3) * square];
        svg.rectangle(corner.map(|edge| edge + square / 16), [square - square / 8; 2], fill);
    }
    6 * square
}
