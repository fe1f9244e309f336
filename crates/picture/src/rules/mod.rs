//! Reads the rules that a picture draws, and notices those that it cannot read.

mod cages;
mod extras;
mod regions;
mod sides;
mod sums;

use ringdoku_core::rules::{Cage, Description, symbol_of};

use crate::cells::{Cells, union};
use crate::shape::{Shape, boxes};
use crate::view::View;
use cages::{Cages, Seen};
use extras::Extras;
use sides::Cue;

/// The regions and the cages of a grid.
pub(crate) struct Borders {
    pub(crate) shape: Shape,
    pub(crate) cages: Vec<Seen>,
    /// The cells whose cage or region is doubtful, whatever the solver finds.
    doubtful: Cells,
    /// The cells whose cage or region is doubtful, unless the puzzle has exactly one solution.
    unclear: Cells,
    /// Other ways to draw the faint borders of cages, the likeliest first.
    alternatives: Vec<Vec<Seen>>,
    bold: Cue,
    colours: Cue,
}

/// How strong the signs of unknown rules are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unknown {
    None,
    /// They count only if the puzzle does not have exactly one solution without them.
    Faint,
    Clear,
}

/// All the rules that were seen.
pub(crate) struct Drawing {
    /// With the likeliest sums.
    pub(crate) rules: Description,
    pub(crate) unknown: Unknown,
    /// Whether some of them are shown by backgrounds.
    pub(crate) is_coloured: bool,
}

impl Borders {
    /// There are none for a size that has no boxes, if no regions are drawn.
    pub(crate) fn read(view: &View) -> Option<Self> {
        let size = view.mesh.size;
        let (bold, heavy, colours) =
            (Cue::bold_lines(&view.drawn), Cue::heavy_lines(&view.ink), Cue::colours(&view.ink));
        let cues = [&bold, &heavy, &colours];
        let Cages { seen, doubtful, unclear, alternatives, are_outlined } =
            cages::read(view, &cues);
        let regions = regions::read(size, &cues, seen.is_empty() || are_outlined)?;
        let shape = Shape::new(size, regions.groups);
        Some(Self {
            shape,
            cages: seen,
            doubtful,
            unclear: unclear | regions.doubtful,
            alternatives,
            bold,
            colours,
        })
    }

    /// Drops regions of unequal size for the usual boxes, if they have no bold borders and many
    /// digits fit the boxes as well.
    pub(crate) fn reconsider(&mut self, digits: &[u8]) {
        let (size, filled) = (self.shape.size, Cells::of(digits, |&digit| digit != 0));
        let Some(usual) = boxes(size).map(|boxes| Shape::new(size, boxes)) else { return };
        let clashes = |shape: &Shape| shape.clashing(digits, filled).len();
        let in_lines = clashes(&Shape::new(size, Vec::new()));
        if faults(&self.shape, &[]).is_some()
            && !self.bold.follows(&self.shape.regions)
            && filled.len() >= 2 * size
            && clashes(&usual) <= clashes(&self.shape).min(in_lines + 2)
        {
            self.shape = usual;
        }
    }

    /// The cells whose corner holds a sum.
    pub(crate) fn heads(&self) -> Cells {
        self.cages.iter().filter_map(|cage| cage.head).collect()
    }

    /// The cells whose cage, sum or region should be checked, given the cages that were settled on.
    /// A single solution vouches for what was faint, but a sum that was changed is always doubtful.
    pub(crate) fn doubts(&self, settled: &[Cage], is_proper: bool) -> Cells {
        let sums = self.cages.iter().zip(settled).filter(|(seen, cage)| {
            seen.sums.first().map(|it| it.1) != cage.sum || !is_proper && seen.sums.len() > 1
        });
        let sums: Cells = sums.filter_map(|(seen, _)| seen.head).collect();
        self.doubtful | sums | if is_proper { Cells::EMPTY } else { self.unclear }
    }

    /// Takes the first other way to draw the faint borders of cages that `is_right`, and doubts the
    /// cages that this changes.
    pub(crate) fn redraw(&mut self, is_right: impl Fn(Vec<Cage>) -> bool) -> bool {
        let is_better = |cages: &Vec<Seen>| {
            let cages: Vec<_> = cages.iter().map(Seen::cage).collect();
            faults(&self.shape, &cages).is_none() && is_right(cages)
        };
        let Some(index) = self.alternatives.iter().position(is_better) else { return false };
        let old = std::mem::replace(&mut self.cages, self.alternatives.remove(index));
        let new = self.cages.iter().map(|cage| cage.cells);
        self.doubtful |= union(new.filter(|&cells| old.iter().all(|cage| cage.cells != cells)));
        true
    }

    /// Adds the diagonals and the windows.
    pub(crate) fn drawing(&self, view: &View, digits: &[u8]) -> Drawing {
        let (shape, filled) = (&self.shape, Cells::of(digits, |&digit| digit != 0));
        let extras = Extras { view, shape, filled };
        let (ruled, shaded) = (extras.ruled_diagonals(), extras.has_shaded_diagonals());
        let shaded_windows = extras.has_shaded_windows();
        let region = |cell| shape.regions.iter().position(|it| it.contains(cell)).unwrap_or(0);
        let regions = shape.all().iter().map(|cell| symbol_of(region(cell) as u8 + 1)).collect();
        let rules = Description {
            size: shape.size,
            regions: (boxes(shape.size).as_ref() != Some(&shape.regions)).then_some(regions),
            diagonals: shaded || ruled == [true; 2],
            windows: shaded_windows || extras.has_framed_windows(&self.bold),
            cages: self.cages.iter().map(Seen::cage).collect(),
            ..Description::CLASSIC
        };
        let foreign = |least: f32| Cells::of(&view.drawn, |drawn| drawn.foreign > least);
        let stray_sums = Cells::of(&view.drawn, |drawn| drawn.sum > 4.0) - self.heads();
        // Digits that clash only in their boxes are a sign of regions that were not seen.
        let in_lines = Shape::new(shape.size, Vec::new()).clashing(digits, filled);
        let in_boxes = shape.clashing(digits, filled) - in_lines;
        let unknown = if off_one_line(foreign(3.0), shape.size) >= 3
            || ruled[0] != ruled[1] && extras.has_clear_diagonal()
            || extras.stray_slants().len() >= shape.size
        {
            Unknown::Clear
        } else if foreign(1.0).len() >= 2
            || in_boxes.len() >= 6 && in_boxes.len() > 2 * in_lines.len()
            || ruled[0] != ruled[1]
            || extras.has_unknown_unit()
            || extras.has_one_shaded_diagonal()
            || stray_sums.len() >= 2 * shape.size
        {
            Unknown::Faint
        } else {
            Unknown::None
        };
        let is_coloured = shaded
            || shaded_windows
            || rules.regions.is_some() && self.colours.follows(&shape.regions)
            || self.colours.follows(&Vec::from_iter(self.cages.iter().map(|cage| cage.cells)));
        Drawing { rules, unknown, is_coloured }
    }
}

/// How many of the cells are outside the row or the column that has the most. A crease in the page
/// looks like a drawn line, but keeps to one of them.
fn off_one_line(cells: Cells, size: usize) -> usize {
    let lines = (0..size).flat_map(|line| {
        [cells.those(|cell| cell / size != line), cells.those(|cell| cell % size != line)]
    });
    lines.map(Cells::len).min().unwrap_or(0)
}

/// The cells at fault, if the regions differ in size or the sums cannot be right.
pub(crate) fn faults(shape: &Shape, cages: &[Cage]) -> Option<Cells> {
    let cells = |cage: &Cage| cage.cells.iter().copied().collect::<Cells>();
    let odd_regions = shape.regions.iter().copied().filter(|region| region.len() != shape.size);
    let faults =
        union(odd_regions.chain(cages.iter().filter(|it| !it.is_possible(shape.size)).map(cells)));
    let is_full = union(cages.iter().map(cells)) == shape.all();
    let total: Option<u32> = cages.iter().map(Cage::total).sum();
    let is_off =
        total.is_some_and(|total| total as usize != shape.size.pow(2) * (shape.size + 1) / 2);
    (!faults.is_empty() || is_full && is_off).then_some(faults)
}
