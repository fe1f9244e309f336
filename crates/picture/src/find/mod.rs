//! Finds grids: each four-sided region seeds a lattice, which grows along the picture's lines.

mod lattice;
mod line;
mod regions;
mod sizes;

use crate::geometry::{Point, Quad};
use crate::raster::Greys;
use crate::statistics::{best, sorted};
use crate::{Error, mesh::Mesh};
use lattice::{Lattice, Side, Window};
use sizes::{USUAL_SIZES, windows};

/// The narrowest cell that can be read, in pixels.
const SMALLEST_CELL: f32 = 10.0;
/// The search ends after this many sides, which bounds its time on any picture.
const MOST_EFFORT: usize = 14_000;
/// Once there is a good grid, this many more sides are searched for a better one.
const FURTHER_EFFORT: usize = 1500;

/// What a search found.
pub(crate) struct Grids {
    /// What may be grids of a sudoku, the most prominent first.
    pub(crate) fits: Vec<Candidate>,
    /// Whether there was a clear grid of any size.
    pub(crate) any: bool,
}

/// What may be the grid of a sudoku.
pub(crate) struct Candidate {
    pub(crate) mesh: Mesh,
    /// How clear and regular its lines are, from 0 to 1.
    pub(crate) quality: f32,
}

impl Candidate {
    /// Whether to go on as if it had not been found. A few cells may be the boxes of a larger grid,
    /// and a poor fit of an unusual size may have the wrong pitch.
    fn is_tentative(&self) -> bool {
        self.mesh.size < 6 || self.mesh.size != 9 && self.quality < 0.8
    }

    /// How much this counts against trying a further seed. A total of 1 rules the seed out.
    fn covers(&self, centre: Point, cell_size: f32) -> f32 {
        let outline = self.mesh.outline();
        let ratio = self.mesh.size as f32 * cell_size / outline.size();
        let inside = ratio < 1.5 && outline.contains(centre);
        match self.quality {
            _ if self.is_tentative() && ratio < 0.93 => 0.0,
            0.75.. if inside || ratio < 0.35 => 1.0,
            0.45.. if inside && ratio > 0.8 => 0.25,
            _ => 0.0,
        }
    }
}

pub(crate) fn grids(grey: &Greys) -> Grids {
    let mut found: Vec<Candidate> = Vec::new();
    let (mut effort, mut most_effort, mut any) = (0, MOST_EFFORT, false);
    for (quad, cells) in seeds(grey) {
        let cell_size = quad.size() / cells as f32;
        if found.iter().map(|grid| grid.covers(quad.centre(), cell_size)).sum::<f32>() >= 1.0 {
            continue;
        }
        let mut lattice = Lattice::new(grey, quad, cells);
        lattice.settle_on(Window::square([cells / 3; 2], (cells / 3).max(1)));
        // An outline is seldom that of another size, and a lattice of the wrong pitch finds some lines.
        if lattice.quality() >= if matches!(cells, 1 | 3 | 9) { 0.5 } else { 0.7 } {
            lattice.grow();
        }
        let breadth = lattice.window.length(0).min(lattice.window.length(1));
        any |= breadth >= 4 && lattice.quality() > 0.7;
        let earlier = found.len();
        if breadth >= 7 {
            found.extend(as_cells(&mut lattice));
        } else if cells == 3 {
            let mut afresh = Lattice::new(grey, quad, cells);
            found.extend(as_middle_box(&mut afresh));
            effort += afresh.effort;
        } else if (3..5).contains(&breadth) && lattice.quality() > 0.5 {
            found.extend(as_boxes(&mut lattice.clone()));
            found.extend(as_larger_boxes(&lattice));
        }
        if (4..7).contains(&breadth) && lattice.quality() > 0.6 {
            found.extend(as_cells(&mut lattice));
        }
        let finer =
            found[earlier..].iter().filter(|it| it.quality > 0.5).find_map(|it| divided(grey, it));
        found.extend(finer.into_iter().flatten());
        effort += if breadth > 5 || matches!(cells, 1 | 3 | 9) { lattice.effort } else { 0 };
        for grid in found.iter().filter(|grid| grid.quality > 0.6 && !grid.is_tentative()) {
            let further = if grid.quality > 0.75 { FURTHER_EFFORT } else { 3 * FURTHER_EFFORT };
            most_effort = most_effort.min(effort + further);
        }
        if effort > most_effort {
            break;
        }
    }
    Grids { fits: by_prominence(found, grey.extent()), any }
}

/// Each region as a cell, a box and a grid, with the number of cells along its side. The cells'
/// sizes go from large to small, since the puzzle is likely to be the largest grid in view.
fn seeds(grey: &Greys) -> Vec<(Quad, i32)> {
    let cell_size = |&(quad, cells): &(Quad, i32)| quad.size() / cells as f32;
    let Point { x, y } = grey.extent();
    let sizes = SMALLEST_CELL * grey.0[0].scale..x.min(y) / 2.5;
    let seeds = regions::quads(grey).into_iter().flat_map(|quad| {
        let is_large = quad.size() > x.min(y) / 3.0;
        let others = USUAL_SIZES.into_iter().filter(move |&size| is_large && size != 9);
        [9, 3, 1].into_iter().chain(others).map(move |cells| (quad, cells))
    });
    sorted(seeds.filter(|seed| sizes.contains(&cell_size(seed))), |seed| -cell_size(seed))
}

/// The grid with these corners, moved onto the lines near it if there are any.
pub(crate) fn grid_at(grey: &Greys, corners: [Point; 4]) -> Result<Mesh, Error> {
    let quad = Quad::around(corners);
    let near = corners.iter().all(|corner| corner.length() < 3.0 * grey.extent().length());
    if !(near && quad.is_squarish(10.0, 0.1) && quad.size() >= 4.5 * SMALLEST_CELL) {
        return Err(Error::BadCorners);
    }
    let fits = USUAL_SIZES.map(|size| {
        let mut lattice = Lattice::new(grey, quad, size);
        for _ in 0..3 {
            lattice.settle_on(lattice.window);
        }
        // A grid has the lines of every size that divides its own.
        let favour = if size == 9 { 0.2 } else { 0.015 * size as f32 - 0.1 };
        (lattice.quality() + favour, size, lattice)
    });
    Ok(match best(fits, |fit| fit.0) {
        Some((_, size, lattice))
            if lattice.evidence(|_| true) > if size == 9 { 0.3 } else { 0.7 } =>
        {
            mesh_of(&lattice, size)
        }
        _ => mesh_of(&Lattice::new(grey, quad, 9), 9),
    })
}

/// The squares of a lattice's cells that look most like a sudoku.
fn as_cells(lattice: &mut Lattice) -> Vec<Candidate> {
    let settled = sizes::likely(lattice).into_iter().map(|(window, favour)| {
        let mut lattice = lattice.clone();
        lattice.settle_on(window);
        Candidate { mesh: mesh_of(&lattice, window.length(0)), quality: favour * lattice.quality() }
    });
    settled.collect()
}

/// The grids of a finer lattice, if there are lines between those that were found.
fn divided(grey: &Greys, coarse: &Candidate) -> Option<Vec<Candidate>> {
    let size = coarse.mesh.size as i32;
    (2..=16 / size).rev().find_map(|factor| {
        let mut lattice = Lattice::new(grey, coarse.mesh.outline(), factor * size);
        lattice.settle_on(Window::square([factor * size / 2 - 2; 2], 4));
        let between = lattice.evidence(|side| side.node[side.axis] % factor != 0);
        (lattice.quality() > 0.6 && between > 0.55).then(|| {
            lattice.grow();
            as_cells(&mut lattice)
        })
    })
}

/// Takes a small lattice for the boxes of a grid whose thin lines cannot be seen.
fn as_boxes(lattice: &mut Lattice) -> Option<Candidate> {
    let window =
        best(windows(lattice.window, 3), |&window| lattice.evidence(|side| window.has(side)))?;
    let is_all = lattice.window.length(0) + lattice.window.length(1) <= 8;
    lattice.settle_on(window);
    is_all.then(|| Candidate { mesh: mesh_of(lattice, 9), quality: 0.44 * lattice.quality() })
}

/// Takes a lattice of three by four, or of four by four, for the boxes of a 12×12 or a 16×16 grid.
fn as_larger_boxes(lattice: &Lattice) -> Option<Candidate> {
    let size = lattice.window.length(0) * lattice.window.length(1);
    let mesh = matches!(size, 12 | 16).then(|| mesh_of(lattice, size))?;
    mesh.outline()
        .is_squarish(1.2, 0.8)
        .then(|| Candidate { mesh, quality: 0.44 * lattice.quality() })
}

/// Takes a seed of three by three for the middle of a grid that shows only the four lines between
/// its boxes.
fn as_middle_box(lattice: &mut Lattice) -> Option<Candidate> {
    let between_boxes = |side: Side| matches!(side.node[side.axis], 0 | 3);
    for window in
        [Window::square([0, 0], 3), Window::square([-1, -1], 5), Window::square([-3, -3], 9)]
    {
        lattice.settle_on(window);
        if lattice.evidence(between_boxes) < 0.8 {
            return None;
        }
    }
    Some(Candidate { mesh: mesh_of(lattice, 9), quality: 0.44 * lattice.evidence(between_boxes) })
}

/// The lattice's window, divided into `size` by `size` cells.
fn mesh_of(lattice: &Lattice, size: i32) -> Mesh {
    let window = lattice.window;
    let at = |axis: usize, cells: usize| {
        window.from[axis] as f32 + window.length(axis) as f32 * cells as f32 / size as f32
    };
    Mesh::new(size as usize, |row, column| lattice.place([at(0, column), at(1, row)]))
}

/// Puts large, clear and central grids first, and drops repeats.
fn by_prominence(found: Vec<Candidate>, extent: Point) -> Vec<Candidate> {
    let prominence = |Candidate { mesh, quality }: &Candidate| {
        let off_centre = (mesh.outline().centre() - extent * 0.5).length() / extent.length();
        let fineness = (mesh.size as f32).sqrt();
        quality * quality * mesh.outline().size() * fineness * (1.0 - off_centre)
    };
    let mut kept: Vec<Candidate> = Vec::new();
    for Candidate { mesh, quality } in sorted(found, |grid| -prominence(grid)) {
        let outline = mesh.outline();
        let repeats = |Candidate { mesh: earlier, .. }: &Candidate| {
            let near = |(a, b): (Point, Point)| (a - b).length() < outline.size() / 60.0;
            earlier.size == mesh.size && earlier.outline().0.into_iter().zip(outline.0).all(near)
        };
        let least = match mesh.size {
            9 => 0.25,
            12 | 16 => 0.4,
            _ => 0.55,
        };
        if quality > least
            && outline.is_squarish(if mesh.size < 9 { 1.6 } else { 3.0 }, 0.5)
            && !kept.iter().any(repeats)
        {
            kept.push(Candidate { mesh, quality });
        }
    }
    kept
}
