//! Draws puzzles, as a newspaper or an app would.

#![allow(dead_code, reason = "each test program uses some of it")]

pub(crate) mod variants;

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use ringdoku_picture::Picture;

pub(crate) const CLUES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// The 4, the 6 and the 2 are right, and the 9 is wrong.
pub(crate) const ENTRIES: &str =
    "..46.......9..........................................................2..........";

/// A target sudoku with 85 solutions.
pub(crate) const TARGET: &str =
    "...7.24539....8...74...5.1.195.8.....7.....25.3.5791.8...6.1....6.9....1........6";
/// What its best solution puts in the other cells.
pub(crate) const TARGET_ENTRIES: &str =
    "681.9.....5341.672..236.8.9...2.43674.81369..2.6....4.829.5.7343.4.2758.51784329.";
pub(crate) const RINGS: [[u8; 3]; 4] =
    [[233, 236, 239], [205, 229, 250], [255, 210, 196], [255, 220, 110]];

pub(crate) const CELL: u32 = 48;
pub(crate) const MARGIN: u32 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) colour: [u8; 3],
    /// The bytes of a font file.
    pub(crate) font: fn() -> &'static [u8],
    /// The font's size, as a share of a cell.
    pub(crate) size: f32,
}

pub(crate) const BLACK: Pen = Pen { colour: [20, 20, 20], font: dejavu::sans::regular, size: 0.8 };
pub(crate) const BLUE: Pen = Pen { colour: [30, 90, 220], ..BLACK };

pub(crate) struct Sheet {
    pub(crate) image: RgbImage,
    /// The number of cells in a row.
    side: u32,
    /// The side of a cell, in pixels.
    cell: u32,
}

impl Sheet {
    pub(crate) fn blank(side: u32, paper: [u8; 3]) -> Self {
        Self::with_cell_size(side, CELL, paper)
    }

    pub(crate) fn with_cell_size(side: u32, cell: u32, paper: [u8; 3]) -> Self {
        let length = side * cell + 2 * MARGIN;
        Self { image: RgbImage::from_pixel(length, length, Rgb(paper)), side, cell }
    }

    /// Black on white, with bold lines around the boxes.
    pub(crate) fn newspaper(clues: &str) -> Self {
        Self::blank(9, [245; 3]).ruled(3, [20; 3], true).printed(clues, BLACK)
    }

    /// A solved target sudoku as the page shows it: bold clues and blue digits on coloured rings.
    pub(crate) fn solved_target() -> Self {
        Self::with_cell_size(9, 80, [255; 3])
            .ringed(RINGS)
            .ruled(3, [30, 34, 44], true)
            .printed(TARGET, Pen { colour: [30, 34, 44], font: dejavu::sans::bold, size: 0.65 })
            .printed(TARGET_ENTRIES, Pen { size: 0.65, ..BLUE })
    }

    fn fill(&mut self, left: u32, top: u32, width: u32, height: u32, colour: [u8; 3]) {
        let block = RgbImage::from_pixel(width, height, Rgb(colour));
        image::imageops::replace(&mut self.image, &block, left.into(), top.into());
    }

    pub(crate) fn ruled(mut self, box_side: u32, colour: [u8; 3], has_border: bool) -> Self {
        let (skip, length) = (u32::from(!has_border), self.side * self.cell);
        for line in skip..=self.side - skip {
            let width = if line % box_side == 0 { 3 } else { 1 };
            let at = MARGIN + line * self.cell - width / 2;
            self.fill(at, MARGIN, width, length, colour);
            self.fill(MARGIN, at, length, width, colour);
        }
        self
    }

    /// Fills each cell that is not a dot in `cells`, short of its edges by `inset`.
    pub(crate) fn tiled(mut self, cells: &str, inset: u32, colour: [u8; 3]) -> Self {
        for ([x, y], _) in self.places(cells) {
            self.fill(x + inset, y + inset, self.cell - 2 * inset, self.cell - 2 * inset, colour);
        }
        self
    }

    /// Fills the rings of a target sudoku, from the second ring to the centre.
    pub(crate) fn ringed(mut self, colours: [[u8; 3]; 4]) -> Self {
        for (ring, colour) in (1..).zip(colours) {
            let (start, length) = (MARGIN + ring * self.cell, (self.side - 2 * ring) * self.cell);
            self.fill(start, start, length, length, colour);
        }
        self
    }

    pub(crate) fn printed(self, cells: &str, pen: Pen) -> Self {
        self.lettered(cells, pen, |_| [0.5, 0.5])
    }

    /// Pencil marks, each in its own ninth of the cell.
    pub(crate) fn noted(self, cells: &str) -> Self {
        self.lettered(cells, Pen { size: 0.33, ..BLACK }, |digit| {
            let index = digit as u8 - b'1';
            [index % 3, index / 3].map(|third| 0.2 + 0.3 * f32::from(third))
        })
    }

    fn lettered(mut self, cells: &str, pen: Pen, place: impl Fn(char) -> [f32; 2]) -> Self {
        let font = FontRef::try_from_slice((pen.font)()).unwrap();
        for ([x, y], symbol) in self.places(cells) {
            let glyph = font.glyph_id(symbol).with_scale(pen.size * self.cell as f32);
            let outline = font.outline_glyph(glyph).unwrap();
            let ([across, down], bounds) = (place(symbol), outline.px_bounds());
            let left = x + (across * self.cell as f32 - bounds.width() / 2.0) as u32;
            let top = y + (down * self.cell as f32 - bounds.height() / 2.0) as u32;
            outline.draw(|x, y, cover| self.blend(left + x, top + y, pen.colour, cover));
        }
        self
    }

    /// A pen stroke in a cell, through points given in tenths of it.
    pub(crate) fn stroked(mut self, cell: u32, points: &[[f32; 2]]) -> Self {
        let corner = [cell % self.side, cell / self.side].map(|index| MARGIN + index * self.cell);
        for (pair, step) in
            points.windows(2).flat_map(|pair| (0..40_u8).map(move |step| (pair, step)))
        {
            let [x, y] = [0, 1].map(|axis| {
                let tenths =
                    pair[0][axis] + (pair[1][axis] - pair[0][axis]) * f32::from(step) / 40.0;
                corner[axis] + (tenths * self.cell as f32 / 10.0) as u32
            });
            self.fill(x, y, 2, 2, [50; 3]);
        }
        self
    }

    fn blend(&mut self, x: u32, y: u32, colour: [u8; 3], cover: f32) {
        for (old, new) in self.image[(x, y)].0.iter_mut().zip(colour) {
            *old = (f32::from(*old) + (f32::from(new) - f32::from(*old)) * cover) as u8;
        }
    }

    /// The top left corner and the symbol of each cell that is not a dot.
    fn places(&self, cells: &str) -> Vec<([u32; 2], char)> {
        let filled = (0..).zip(cells.chars()).filter(|&(_, symbol)| symbol != '.');
        let corner =
            |cell| [cell % self.side, cell / self.side].map(|index| MARGIN + index * self.cell);
        filled.map(|(cell, symbol)| (corner(cell), symbol)).collect()
    }

    pub(crate) fn picture(self) -> Picture<'static> {
        let (width, height) = self.image.dimensions();
        Picture::new(width, height, DynamicImage::from(self.image).into_rgba8().into_raw()).unwrap()
    }

    pub(crate) fn file(self, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        DynamicImage::from(self.image).write_to(&mut file, format).unwrap();
        file.into_inner()
    }
}
