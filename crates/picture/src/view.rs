//! One fit of a grid, one way up, as the networks see it.

use crate::alphabet::Alphabet;
use crate::glyph::{self, Glyph, Sighting};
use crate::{cells::Cells, ink::Ink, layout::Drawn, mesh::Mesh, orientation};
use crate::{patch::Patch, raster::Colours, straight::Straight};

/// Digits lower than this share of a cell are read again at twice the size.
const TINY: f32 = 0.3;
/// A killer with notes may have no digits to compare them with. Those would be at least this tall.
const IN_A_KILLER: f32 = 0.34;

pub(crate) struct View {
    pub(crate) mesh: Mesh,
    pub(crate) straight: Straight,
    pub(crate) patches: Vec<Patch>,
    pub(crate) ink: Ink,
    pub(crate) drawn: Vec<Drawn>,
}

/// The large symbols of a grid.
pub(crate) struct Symbols {
    pub(crate) alphabet: Alphabet,
    pub(crate) glyphs: Vec<Glyph>,
    /// The cells whose symbol is so small that it is a note, and that symbol.
    pub(crate) small: Vec<(usize, Glyph)>,
}

impl View {
    /// The grid, turned so that its digits are upright.
    pub(crate) fn upright(colours: &Colours, mesh: Mesh) -> Self {
        let straight = Straight::new(colours, &mesh);
        let patches = Patch::all(&straight, false);
        match orientation::quarter_turns(&patches) {
            0 => Self::with(mesh, straight, patches),
            turns => Self::new(colours, (0..turns).fold(mesh, |mesh, _| mesh.turned())),
        }
    }

    pub(crate) fn new(colours: &Colours, mesh: Mesh) -> Self {
        let straight = Straight::new(colours, &mesh);
        let patches = Patch::all(&straight, false);
        Self::with(mesh, straight, patches)
    }

    fn with(mesh: Mesh, straight: Straight, patches: Vec<Patch>) -> Self {
        let ink = Ink::of(&straight);
        let drawn = (0..patches.len()).map(|cell| Drawn::of(&ink, cell)).collect();
        Self { mesh, straight, patches, ink, drawn }
    }

    pub(crate) fn symbols(&self, is_killer: bool) -> Symbols {
        let size = self.mesh.size;
        let sightings: Vec<_> = self.patches.iter().map(Sighting::of).collect();
        let (alphabet, _) = glyph::alphabet(&sightings, size);
        let mut glyphs: Vec<_> = sightings.iter().map(|it| it.glyph(alphabet, size)).collect();
        let tall = Cells::of(&glyphs, |glyph| glyph.digit != 0 && glyph.height >= TINY);
        if 4 * tall.len() < glyph::filled(&glyphs).len() {
            let cells = glyphs.iter_mut().zip(Patch::all(&self.straight, true));
            for (glyph, patch) in cells.filter(|(glyph, _)| glyph.cost(0) > 0.02) {
                *glyph = Sighting::of(&patch).glyph(alphabet, size);
                glyph.height /= 2.0;
            }
        }
        let before = glyphs.clone();
        let noted = Cells::of(&self.drawn, |it| it.printed_notes > 2.0) - glyph::filled(&glyphs);
        let least = if is_killer && noted.len() > 1 { IN_A_KILLER } else { 0.0 };
        glyph::discount_notes(&mut glyphs, least);
        let small = before.into_iter().enumerate();
        let small =
            small.filter(|(cell, old)| old.digit != 0 && glyphs[*cell].digit == 0).collect();
        Symbols { alphabet, glyphs, small }
    }
}
