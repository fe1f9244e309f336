//! Which square of a lattice is the puzzle, and so what size it has.

use ringdoku_core::rules::{MAX_SIZE, MIN_SIZE, box_shape};

use super::lattice::{Lattice, Side, Window};
use crate::statistics::{mean, median, sorted};

/// Any other size must fill its lattice exactly.
pub(super) const USUAL_SIZES: [i32; 6] = [4, 6, 8, 9, 12, 16];

/// The likeliest windows, each with a factor that is less than 1 for a close second.
pub(super) fn likely(lattice: &mut Lattice) -> Vec<(Window, f32)> {
    let lengths = [0, 1].map(|axis| lattice.window.length(axis));
    let breadth = lengths[0].min(lengths[1]);
    let usual = lattice.evidence(|_| true);
    // An outer row may be too faint to have grown, or partly out of the picture.
    for (axis, at_end) in [(0, false), (0, true), (1, false), (1, true)] {
        lattice.widen(axis, at_end, 0.0);
    }
    let sizes = (MIN_SIZE as i32..=MAX_SIZE as i32).filter(|&size| match size {
        9 => (7..=14).contains(&breadth),
        _ if lengths[0].max(lengths[1]) > size + 2 + size / 8 => false,
        _ if USUAL_SIZES.contains(&size) => (size - size / 8..=size + 2).contains(&breadth),
        _ => lengths == [size; 2],
    });
    let placed = sizes.map(|size| placed(lattice, size)).filter(|windows| !windows.is_empty());
    let score = |windows: &Vec<(Window, f32)>| coverage(lattice, windows[0].0, usual);
    let ranked = sorted(placed, |windows| -score(windows));
    let least = ranked.first().map_or(0.0, score) - 0.7;
    let close = ranked.into_iter().take(2).filter(|windows| score(windows) > least);
    let favoured = close.zip([1.0, 0.75]).flat_map(|(windows, of_size)| {
        windows.into_iter().map(move |(window, favour)| (window, favour * of_size))
    });
    favoured.collect()
}

/// The best place for a grid of this size, and a close second, between which the digits decide.
/// There is none if the lattice runs on with no sign of boxes, as squared paper does.
fn placed(lattice: &Lattice, size: i32) -> Vec<(Window, f32)> {
    let score = |window: Window| {
        let inner = lattice.evidence(|side| window.has(side) && !window.is_border(side));
        inner
            + 0.1 * lattice.evidence(|side| window.has(side))
            + 0.15 * box_contrast(lattice, window)
    };
    let ranked = sorted(windows(lattice.window, size), |&window| -score(window));
    let Some(&first) = ranked.first() else { return Vec::new() };
    let inside = lattice.evidence(|side| first.has(side));
    let runs_on = |axis| {
        [false, true].into_iter().any(|at_end| {
            let wider = first.widened(axis, at_end);
            lattice.evidence(|side| wider.has(side) && !first.has(side)) > 0.85 * inside
        })
    };
    if runs_on(0) && runs_on(1) && box_contrast(lattice, first) < 0.15 {
        return Vec::new();
    }
    let close = ranked.into_iter().take(2).filter(|&window| score(window) > score(first) - 0.06);
    close.zip([1.0, 0.8]).collect()
}

/// How well a window's size suits the lattice. Each row or column counts for it if the lines that
/// cross it have nearly the `usual` evidence, and against it if they have little.
fn coverage(lattice: &Lattice, window: Window, usual: f32) -> f32 {
    let strip = |axis: usize, index: i32| {
        let crosses = |side: Side| side.axis != axis && side.node[axis] == index;
        let evidence =
            lattice.evidence(|side| window.has(side) && !window.is_border(side) && crosses(side));
        (evidence / usual).min(1.0) - 0.55
    };
    let strips = [0, 1]
        .into_iter()
        .flat_map(|axis| (window.from[axis]..window.to[axis]).map(move |index| strip(axis, index)));
    let prior = match window.length(0) {
        9 => 1.0,
        size if USUAL_SIZES.contains(&size) => 0.5,
        _ => 0.0,
    };
    strips.sum::<f32>() + 3.0 * box_contrast(lattice, window) + prior
}

/// Every square of this many cells within a window.
pub(super) fn windows(within: Window, cells: i32) -> impl Iterator<Item = Window> {
    let starts = move |axis: usize| within.from[axis]..=within.to[axis] - cells;
    starts(1).flat_map(move |y| starts(0).map(move |x| Window::square([x, y], cells)))
}

/// How much bolder the lines between boxes are than the others, from 0 to 1.
fn box_contrast(lattice: &Lattice, window: Window) -> f32 {
    let size = window.length(0);
    let Some((rows, columns)) = box_shape(size as usize) else { return 0.0 };
    let contrast = |axis: usize, period: usize| {
        let boldness = |index: i32| {
            let on_it =
                |side: Side| side.axis == axis && side.node[axis] == window.from[axis] + index;
            let lines = lattice.lines.iter().filter(|(side, _)| window.has(*side) && on_it(*side));
            median(lines.map(|(_, line)| line.boldness))
        };
        let lines =
            |is_bold| (1..size).filter(move |index| (index % period as i32 == 0) == is_bold);
        let bold = lines(true).map(boldness).fold(f32::MAX, f32::min);
        let thin = mean(lines(false).map(boldness));
        (bold - thin) / (bold + thin + 1.0)
    };
    // A picture on its side has its boxes the other way round.
    let both = |[across, down]: [usize; 2]| {
        let (a, b) = (contrast(0, across), contrast(1, down));
        // One bold line in the right place may be a jigsaw's.
        ((a + b) / 2.0).min(2.0 * a.min(b) + 0.05)
    };
    both([columns, rows]).max(both([rows, columns])).max(0.0)
}
