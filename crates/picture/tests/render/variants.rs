//! Draws other sizes and rules.

use ab_glyph::{Font, FontRef, ScaleFont};
use ringdoku_core::rules::{Cage, Description, box_shape};

use super::{BLACK, MARGIN, Sheet};

/// A puzzle that `ringdoku generate` made.
#[derive(serde::Deserialize)]
pub(crate) struct Sample {
    pub(crate) puzzle: String,
    pub(crate) rules: Description,
    pub(crate) solution: String,
}

impl Sample {
    /// One of each kind. The first is a killer, and the second a jigsaw.
    pub(crate) fn all() -> Vec<Self> {
        let lines = include_str!("../puzzles.jsonl").lines();
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(crate) fn sheet(&self) -> Sheet {
        Sheet::book(&self.rules, &self.puzzle)
    }
}

impl Sheet {
    /// A puzzle as a book prints it, with bold regions, dashed cages, thin diagonals and grey windows.
    pub(crate) fn book(rules: &Description, clues: &str) -> Self {
        let mut sheet = Self::with_cell_size(rules.size as u32, 64, [255; 3]);
        if rules.windows {
            let shade = |cell| if cell / 9 % 4 != 0 && cell % 9 % 4 != 0 { '#' } else { '.' };
            sheet = sheet.tiled(&String::from_iter((0..81).map(shade)), 0, [215; 3]);
        }
        if rules.diagonals {
            let length = sheet.side * sheet.cell;
            for step in 0..length {
                sheet.fill(MARGIN + step, MARGIN + step, 2, 1, [130; 3]);
                sheet.fill(MARGIN + length - step, MARGIN + step, 2, 1, [130; 3]);
            }
        }
        sheet = sheet.thinly_ruled().bordered(&regions(rules));
        let sheet = rules.cages.iter().fold(sheet, Self::outlined);
        sheet.summed(&rules.cages).printed(clues, super::Pen { size: 0.65, ..BLACK })
    }

    pub(crate) fn thinly_ruled(self) -> Self {
        let side = self.side;
        self.ruled(side, [60; 3], true)
    }

    fn corner(&self, cell: usize) -> [u32; 2] {
        [cell as u32 % self.side, cell as u32 / self.side].map(|index| MARGIN + index * self.cell)
    }

    /// Bold lines between the cells whose regions differ.
    pub(crate) fn bordered(mut self, regions: &[u8]) -> Self {
        let side = self.side as usize;
        for cell in 0..regions.len() {
            let [x, y] = self.corner(cell);
            if cell % side > 0 && regions[cell - 1] != regions[cell] {
                self.fill(x - 2, y - 2, 4, self.cell + 4, [0; 3]);
            }
            if cell >= side && regions[cell - side] != regions[cell] {
                self.fill(x - 2, y - 2, self.cell + 4, 4, [0; 3]);
            }
        }
        self
    }

    /// Fills the cells of each group with a pale colour of its own.
    pub(crate) fn coloured(mut self, groups: &[u8]) -> Self {
        for (cell, &group) in groups.iter().enumerate() {
            let [x, y] = self.corner(cell);
            let colour = [1, 4, 16].map(|place| 250 - 28 * (group.wrapping_mul(23) / place % 4));
            self.fill(x, y, self.cell, self.cell, colour);
        }
        self
    }

    /// A dashed line just inside a cage.
    fn outlined(mut self, cage: &Cage) -> Self {
        let has = |sheet: &Self, x: u32, y: u32| {
            let [column, row] = [x, y].map(|place| place.wrapping_sub(MARGIN) / sheet.cell);
            column.max(row) < sheet.side
                && cage.cells.contains(&((row * sheet.side + column) as usize))
        };
        let is_inside = |sheet: &Self, x: u32, y: u32, by: u32| {
            [x - by, x + by].into_iter().all(|x| has(sheet, x, y - by) && has(sheet, x, y + by))
        };
        for &cell in &cage.cells {
            let ([left, top], side) = (self.corner(cell), self.cell);
            for (x, y) in (0..side * side).map(|index| (left + index % side, top + index / side)) {
                if (x + y) % 7 < 4 && is_inside(&self, x, y, 5) && !is_inside(&self, x, y, 6) {
                    self.blend(x, y, [0; 3], 1.0);
                }
            }
        }
        self
    }

    /// Each cage's sum, in the corner of its first cell.
    pub(crate) fn summed(mut self, cages: &[Cage]) -> Self {
        for (cell, sum) in cages.iter().filter_map(|cage| Some((cage.cells[0], cage.sum?))) {
            let ([x, y], text) = (self.corner(cell), sum.to_string());
            self.fill(x + 3, y + 3, 3 + 9 * text.len() as u32, 15, self.image[(x + 9, y + 9)].0);
            self.write(&text, [x + 4, y + 16], 17.0);
        }
        self
    }

    /// Text in the middle of each cell, which may have several characters.
    pub(crate) fn labelled(mut self, texts: &[String], scale: f32) -> Self {
        for (cell, text) in texts.iter().enumerate() {
            let ([x, y], middle) = (self.corner(cell), self.cell / 2);
            let (half_width, half_height) = (0.273 * scale * text.len() as f32, 0.31 * scale);
            self.write(
                text,
                [x + middle - half_width as u32, y + middle + half_height as u32],
                scale,
            );
        }
        self
    }

    /// Text from a point of its baseline.
    pub(crate) fn write(&mut self, text: &str, [x, y]: [u32; 2], scale: f32) {
        let font = FontRef::try_from_slice(dejavu::sans::regular()).unwrap();
        let step = font.as_scaled(scale).h_advance(font.glyph_id('8'));
        for (index, symbol) in text.chars().enumerate() {
            let place = (x as f32 + step * index as f32, y as f32);
            let glyph = font.glyph_id(symbol).with_scale_and_position(scale, place);
            let outline = font.outline_glyph(glyph).unwrap();
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                self.blend(corner.x as u32 + x, corner.y as u32 + y, [0; 3], cover)
            });
        }
    }

    /// A disc between the middles of two cells, at this share of the way.
    pub(crate) fn dotted(mut self, cells: [usize; 2], share: f32, radius: f32, grey: u8) -> Self {
        let [from, to] = cells.map(|cell| self.corner(cell).map(|at| (at + self.cell / 2) as f32));
        let [x, y] = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
        for row in (y - radius) as u32..=(y + radius) as u32 {
            let half = (radius.powi(2) - (row as f32 - y).powi(2)).max(0.0).sqrt();
            self.fill((x - half) as u32, row, (2.0 * half) as u32, 1, [grey; 3]);
        }
        self
    }

    /// A grey thermometer through these cells.
    pub(crate) fn with_thermometer(self, cells: &[usize]) -> Self {
        let steps = cells.windows(2).flat_map(|pair| (0..=20_u8).map(move |step| (pair, step)));
        steps.fold(self.dotted([cells[0]; 2], 0.0, 23.0, 200), |sheet, (pair, step)| {
            sheet.dotted([pair[0], pair[1]], f32::from(step) / 20.0, 8.0, 200)
        })
    }
}

/// The region or the box of each cell.
fn regions(rules: &Description) -> Vec<u8> {
    let size = rules.size;
    let in_box = |cell: usize| {
        let (rows, columns) = box_shape(size).unwrap();
        (cell / size / rows * rows + cell % size / columns) as u8
    };
    rules.regions.clone().map_or_else(|| (0..size * size).map(in_box).collect(), String::into_bytes)
}
