//! The steps from a picture to a position.

use ringdoku_core::rules::Description;

use crate::find::Candidate;
use crate::glyph::{self, Glyph};
use crate::reading::{Doubts, Reading, Warning};
use crate::roles::{self, Expected};
use crate::rules::{self, Borders, Drawing, Unknown};
use crate::{Error, Picture, Point, find, moves, notes, outside, settle};
use crate::{cells::Cells, geometry::Quad, mesh::Mesh, raster::Colours};
use crate::{shape::Shape, statistics::mean, view::View};

/// How many of the grids in view are read before giving up.
const MOST_GRIDS: usize = 4;
/// A difference in unease that is not chance.
const MUCH: f32 = 2.5;
/// The unease of a cell that is cut off or in a clash. One misprint's clashes are not much.
const FAULT: f32 = 0.6;
/// The unease of clues that do not have exactly one solution.
const IMPROPER: f32 = 3.0;
/// The unease of regions or sums that cannot be right.
const BROKEN: f32 = 6.0;

/// The reading of one fit of a grid.
struct Attempt {
    reading: Reading,
    /// What speaks against the fit: unclear cells, and the faults of a fit that is a row off.
    unease: f32,
    digits: usize,
    /// Whether its clues have exactly one solution, which a wrong fit does not give.
    is_proper: bool,
}

impl Attempt {
    /// A fit that loses many digits has few left to speak against it, and is no better for that.
    fn beats(&self, other: &Self) -> bool {
        let is_calmer = self.unease < other.unease - MUCH;
        is_calmer && 4 * self.digits >= 3 * other.digits || other.digits < 3 && self.digits >= 10
    }
}

/// Finds the most prominent sudoku in a picture, any way up, and reads it.
///
/// # Errors
///
/// [`Error::NoGrid`] or [`Error::NotAPuzzle`].
pub fn read(picture: &Picture) -> Result<Reading, Error> {
    let colours = Colours::of(picture);
    let grids = find::grids(&colours.grey());
    let clearest = grids.fits.first().map_or(0.0, |fit| fit.quality);
    let mut kept: Option<Attempt> = None;
    for Candidate { mesh, quality } in grids.fits.into_iter().take(MOST_GRIDS) {
        // A grid that reads badly may have a much better fit, but no other grid replaces it.
        let is_open = |kept: &Attempt| {
            !kept.is_proper
                && kept.unease >= MUCH
                && 2.0 * quality > clearest
                && Quad(kept.reading.corners).contains(mesh.outline().centre())
        };
        if kept.as_ref().is_none_or(is_open) {
            let next = read_grid(&colours, mesh, quality);
            kept = next.filter(|next| kept.as_ref().is_none_or(|kept| next.beats(kept))).or(kept);
        }
    }
    kept.map(|kept| kept.reading).ok_or(if grids.any { Error::NotAPuzzle } else { Error::NoGrid })
}

/// Reads the grid that has these corners, in any order. Each may be a quarter of a cell off.
///
/// # Errors
///
/// [`Error::BadCorners`] or [`Error::NotAPuzzle`].
pub fn read_within(picture: &Picture, corners: [Point; 4]) -> Result<Reading, Error> {
    let colours = Colours::of(picture);
    let mesh = find::grid_at(&colours.grey(), corners)?;
    Ok(read_grid(&colours, mesh, 1.0).ok_or(Error::NotAPuzzle)?.reading)
}

/// Reads a grid the way up that its digits show, or else its sums. A grid whose lines are not
/// clear needs more digits or sums to pass for a puzzle.
fn read_grid(colours: &Colours, mesh: Mesh, quality: f32) -> Option<Attempt> {
    let mut view = View::upright(colours, mesh);
    let mut borders = Borders::read(&view)?;
    let sums = |borders: &Borders| borders.heads().len();
    if 2 * sums(&borders) < borders.cages.len() {
        let mut mesh = view.mesh.clone();
        for _ in 0..3 {
            mesh = mesh.turned();
            let turned = View::new(colours, mesh.clone());
            if let Some(better) = Borders::read(&turned).filter(|it| 2 * sums(it) > it.cages.len())
            {
                (view, borders) = (turned, better);
                break;
            }
        }
    }
    attempt(colours, &view, borders, quality)
}

fn attempt(colours: &Colours, view: &View, mut borders: Borders, quality: f32) -> Option<Attempt> {
    let symbols = view.symbols(!borders.cages.is_empty());
    let digits = glyph::digits(&symbols.glyphs);
    borders.reconsider(&digits);
    let shape = &borders.shape;
    let (glyphs, filled) = (&symbols.glyphs, glyph::filled(&symbols.glyphs));
    let chess = moves::read(colours, &view.mesh);
    let drawn = |borders: &Borders| {
        let mut drawing = borders.drawing(view, &digits);
        (drawing.rules.knight, drawing.rules.king) = chess;
        drawing
    };
    let drawing = drawn(&borders);
    let fewest = fewest_clues(&drawing);
    let has_sums =
        borders.heads().len() > if quality > 0.55 { shape.size / 2 } else { 2 * shape.size };
    let has_drawings = quality > 0.75 && drawing.unknown == Unknown::Clear && shape.size >= 6;
    let needs_digits = !(has_sums || has_drawings);
    if !is_sudoku(shape, glyphs, if needs_digits { fewest.max(shape.size - 1) } else { 0 }) {
        return None;
    }
    let crossed = Cells::of(&view.drawn, |it| it.diagonals[0].max(it.diagonals[1]) > 0.0);
    let expected = Expected { fewest, is_coloured: drawing.is_coloured, crossed };
    let roles = roles::read(view, shape, glyphs, expected);
    let clues = (filled - roles.entries).keep(&digits);
    let settle = |borders: &Borders| {
        let (read, sums) = (drawn(borders).rules, borders.cages.iter().map(|it| it.sums.clone()));
        let rules = settle::sums(read, &borders.shape, sums, &clues);
        (settle::digits(&rules, &borders.shape, glyphs, roles.entries), rules)
    };
    let (mut settled, mut rules) = settle(&borders);
    let is_right = |cages| settle::is_proper(&Description { cages, ..rules.clone() }, &clues);
    if settled.is_proper == Some(false) && borders.redraw(is_right) {
        (settled, rules) = settle(&borders);
    }
    let Borders { shape, cages, .. } = &borders;
    let mut notes = notes::read(view, &symbols, borders.heads());
    Cells::of(&settled.digits, |&digit| digit != 0).iter().for_each(|cell| notes.marks[cell] = 0);

    let is_proper = settled.is_proper == Some(true);
    let faults = rules::faults(shape, &rules.cages);
    let doubtful_rules = borders.doubts(&rules.cages, is_proper) | faults.unwrap_or_default();
    let has_other_rules = drawing.unknown == Unknown::Clear
        || !is_proper && drawing.unknown == Unknown::Faint
        || !is_proper && outside::has_clues(colours, &view.mesh);
    let lacks_clues = settled.is_proper == Some(false) && !roles.entries.is_empty();
    let warnings = [
        (Warning::OtherRules, has_other_rules),
        (Warning::UnreadNotes, notes.are_unread),
        (Warning::UnsureRoles, roles.is_guess || lacks_clues || roles.unsure.len() > 2),
        (Warning::BrokenRules, faults.is_some()),
    ];
    let cut_off = view.mesh.cut_off(colours.extent());
    let doubts = Doubts {
        doubtful: (settled.doubtful | roles.unsure | notes.doubtful | cut_off).iter().collect(),
        doubtful_rules: doubtful_rules.iter().collect(),
        warnings: warnings
            .into_iter()
            .filter(|warning| warning.1)
            .map(|warning| warning.0)
            .collect(),
    };
    let amiss = (shape.clashing(&settled.digits, shape.all()) | cut_off).len();
    let unease = glyphs.iter().map(Glyph::doubt).sum::<f32>()
        + FAULT * amiss as f32
        + if settled.is_proper == Some(false) { IMPROPER } else { 0.0 }
        + faults.map_or(0.0, |_| BROKEN);
    let reading = Reading {
        rules,
        clues: (shape.all() - roles.entries).keep(&settled.digits)[..].into(),
        entries: roles.entries.keep(&settled.digits)[..].into(),
        notes: notes.marks,
        doubts,
        corners: view.mesh.outline().0,
        straightened: view.straight.to_picture(),
    };
    Some(Attempt { reading, unease, digits: filled.len() + cages.len(), is_proper })
}

/// Fewer digits than this are not taken for a puzzle's clues. It is ten for a classic puzzle.
fn fewest_clues(Drawing { rules, .. }: &Drawing) -> usize {
    if !rules.cages.is_empty() {
        0
    } else if rules.regions.is_some()
        || rules.diagonals
        || rules.windows
        || rules.knight
        || rules.king
    {
        rules.size.pow(2) / 12
    } else {
        rules.size.pow(2) / 8
    }
}

/// Whether there are enough digits, mostly legible and mostly without a clash.
fn is_sudoku(shape: &Shape, glyphs: &[Glyph], fewest: usize) -> bool {
    let filled = glyph::filled(glyphs);
    // Where no digit is needed, a few strange ones are only doubtful.
    let count = filled.len().max(if fewest == 0 { 2 * shape.size } else { 0 });
    let doubt = mean(filled.iter().map(|cell| glyphs[cell].doubt())) * filled.len() as f32;
    count >= fewest
        && 6 * Cells::of(glyphs, Glyph::is_foreign).len() <= count
        && 2 * shape.clashing(&glyph::digits(glyphs), filled).len() <= count.max(2 * shape.size)
        && doubt < 0.4 * count as f32
}
