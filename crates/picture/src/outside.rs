//! Looks for numbers around a grid, as a sandwich or a skyscraper sudoku has them.

use crate::alphabet::{BLANK, LETTER_A, OTHER};
use crate::{glyph::Sighting, mesh::Mesh, patch::Patch, raster::Colours, straight::Straight};

/// Whether there are numbers beside both the rows and the columns. A keypad has only one side.
pub(crate) fn has_clues(colours: &Colours, mesh: &Mesh) -> bool {
    let size = mesh.size + 2;
    let wider = Mesh::new(size, |row, column| mesh.at(column as f32 - 1.0, row as f32 - 1.0));
    let patches = Patch::all(&Straight::new(colours, &wider), false);
    let has_numbers = |first: usize, step: usize| {
        let classes = (1..size - 1)
            .map(|index| (index, Sighting::of(&patches[first + index * step]).class()));
        // The numbers of the rows and of the columns themselves are no clues.
        let is_label = |index, class| class == index || class == size - 1 - index;
        let numbers = classes.filter(|&(index, class)| {
            class != BLANK && class != OTHER && class < LETTER_A && !is_label(index, class)
        });
        numbers.count() >= 2
    };
    (has_numbers(0, size) || has_numbers(size - 1, size))
        && (has_numbers(0, 1) || has_numbers(size * (size - 1), 1))
}
