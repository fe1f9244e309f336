//! Splits printed digits into clues and entries.
//!
//! An app sets its clues apart by shade, ink or weight. It uses the same means to highlight, so
//! each of them may hide the role of some cells.

use super::style::Style;
use crate::cells::{Cells, clusters, union};
use crate::colour::{distance, saturation};
use crate::shape::Shape;
use crate::statistics::{best, mean, median, otsu, quantile, sorted};

/// What one means shows of the printed digits. Those that are not entries or hidden are clues.
#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    pub(super) entries: Cells,
    /// The cells whose role cannot be seen, as when they are highlighted.
    pub(super) hidden: Cells,
    /// The cells whose role is a close call.
    pub(super) unsure: Cells,
}

/// What a puzzle's rules say of its clues.
#[derive(Clone, Copy)]
pub(crate) struct Expected {
    /// A style needs this many digits to pass for that of the clues.
    pub(crate) fewest: usize,
    /// Whether colours show the rules, so that a shade says nothing of a role.
    pub(crate) is_coloured: bool,
    /// The cells that a diagonal line runs through, which upsets the weight of their digits.
    pub(crate) crossed: Cells,
}

/// The printed digits of a grid, and how each cell looks.
pub(super) struct Print<'a> {
    shape: &'a Shape,
    digits: &'a [u8],
    cells: Cells,
    styles: &'a [Style],
    expected: Expected,
    /// Whether many cells share a background, as in a screenshot. Shadow and glare prevent that.
    is_even: bool,
}

impl<'a> Print<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        digits: &'a [u8],
        cells: Cells,
        styles: &'a [Style],
        expected: Expected,
    ) -> Self {
        let sharing = |style: &Style| {
            styles.iter().filter(|other| distance(style.background, other.background) < 1.0).count()
        };
        let many = if expected.is_coloured { styles.len() / 12 } else { styles.len() / 5 };
        let is_even = styles.iter().any(|style| sharing(style) >= many.max(5));
        Self { shape, digits, cells, styles, expected, is_even }
    }

    /// A digit is an entry if any means shows that, unless it contradicts an earlier means.
    pub(super) fn split(&self) -> Split {
        let crossed = self.cells & self.expected.crossed;
        let by_weight = Self { cells: self.cells - crossed, ..*self }.by_weight();
        let by_weight = by_weight.map(|split| Split { hidden: crossed, ..split });
        let splits = [self.by_shade(), self.by_ink(), by_weight];
        let combine = |first: Split, next: Split| {
            let entries = first.entries | next.entries;
            let hidden = (first.hidden & next.hidden) - entries;
            let unsure = (first.unsure - next.entries) | (next.unsure - first.entries);
            let agree = (self.cells - entries).len() >= self.expected.fewest;
            if agree { Split { entries, hidden, unsure } } else { first }
        };
        // A means that shows no entry says nothing of the cells that another hides.
        let telling = splits.into_iter().flatten().filter(|split| !split.entries.is_empty());
        let hidden = union(splits.into_iter().flatten().map(|split| split.hidden));
        telling.reduce(combine).unwrap_or(Split { hidden, ..Split::default() })
    }

    fn style(&self, cell: usize) -> &Style {
        &self.styles[cell]
    }

    /// How many times greater than in a screenshot a difference must be to mean something.
    fn tolerance(&self) -> f32 {
        if self.is_even { 1.0 } else { 1.8 }
    }

    fn shade_distance(&self, a: usize, b: usize) -> f32 {
        distance(self.style(a).background, self.style(b).background)
    }

    /// The digits with a background that is nothing like that of any other cell.
    fn selected(&self) -> Cells {
        let like = |cell| self.shape.all().those(|other| self.shade_distance(cell, other) <= 30.0);
        self.cells.those(|cell| like(cell).len() == 1)
    }

    /// The cells that show the same digit as the first of these.
    fn alike(&self, cells: Cells) -> Cells {
        let digit = cells.first().map(|cell| self.digits[cell]);
        self.cells.those(|cell| Some(self.digits[cell]) == digit)
    }

    /// Whether the cells all show one digit, and at most the selected cell shows it elsewhere.
    fn is_highlight(&self, cells: Cells) -> bool {
        let all = self.alike(cells);
        all.len() > 1 && (cells - all).is_empty() && (all - cells - self.selected()).is_empty()
    }

    /// Clues may have a background that empty cells do not have.
    fn by_shade(&self) -> Option<Split> {
        let shades = clusters(self.shape.all(), |a, b| self.shade_distance(a, b) < 4.0);
        let blanks = |shade: Cells| (shade - self.cells).len();
        let is_lit = |shade: Cells| self.lit_around(shade).next().is_some();
        let unlit = shades.iter().copied().filter(|&shade| !is_lit(shade));
        let plain = best(unlit, |&shade| (100 * blanks(shade) + shade.len()) as f32)?;
        let of_one_digit = |shade: Cells| (shade - self.alike(shade)).is_empty();
        let full = shades.iter().copied().filter(|&shade| {
            shade != plain && 16 * blanks(shade) <= shade.len() && !of_one_digit(shade)
        });
        let main = union(full.clone().filter(|&shade| !is_lit(shade)));
        if !self.is_even
            || self.expected.is_coloured
            || !self.is_scattered(main)
            || self.is_rings(main)
        {
            return None;
        }
        // A highlighted row may give its clues a second shade, or else cover up their shade.
        let clues = union(full);
        let hides = |&shade: &Cells| {
            of_one_digit(shade)
                || shade != plain && self.is_highlight(shade & self.cells)
                || self.lit_around(shade).any(|lit| (clues & lit).is_empty())
        };
        let hidden = union(shades.iter().copied().filter(hides)) & self.cells;
        // A box with nothing but clues may be a shaded box that the player has filled.
        let unsure = clues.those(|cell| (self.shape.region(cell) - clues).is_empty());
        Some(Split { entries: self.cells - clues - hidden, hidden, unsure })
    }

    /// Clues may have an ink of their own.
    fn by_ink(&self) -> Option<Split> {
        let contrast = median(self.cells.iter().map(|cell| self.style(cell).contrast()));
        let limit = (14.0 + 0.08 * contrast) * self.tolerance();
        let inks = clusters(self.cells, |a, b| self.style(a).ink_distance(self.style(b)) < limit);
        // An app may recolour both digits of a clash, or all of one digit, or invert the selected cell.
        let selected = self.selected();
        let dark = self.cells.those(|cell| self.style(cell).is_dark());
        let minority = if 2 * dark.len() > self.cells.len() { self.cells - dark } else { dark };
        let (hidden, shown): (Vec<_>, Vec<_>) = inks.into_iter().partition(|&ink| {
            self.shape.clashing(self.digits, ink) == ink
                || self.is_highlight(ink)
                || (ink - (selected & minority)).is_empty()
        });
        let hidden = union(hidden);
        let prominence = |ink: &Cells| self.prominence(*ink, hidden);
        let clues = best(shown.iter().copied(), prominence)?;
        let is_unsure = |ink: &Cells| {
            (*ink - selected).is_empty() || prominence(ink) > prominence(&clues) - 12.0
        };
        let unsure = union(shown.into_iter().filter(is_unsure)) - clues;
        Some(Split { entries: self.cells - clues - hidden, hidden, unsure })
    }

    /// How much these digits look like the clues, which tend to be the greyer and stronger ones,
    /// to fill from a fifth to a half of the grid, and to be placed symmetrically.
    fn prominence(&self, cells: Cells, hidden: Cells) -> f32 {
        let look = mean(cells.iter().map(|cell| {
            let style = self.style(cell);
            0.3 * style.contrast() - 0.5 * saturation(style.ink) + 10.0 * style.weight
        }));
        let (count, lone) = (cells.len(), (cells - self.shape.mirrored(cells | hidden)).len());
        let (least, all) = (17 * self.expected.fewest / 10, self.styles.len());
        let oddness =
            8 * least.saturating_sub(count + hidden.len()) + count.saturating_sub(5 * all / 9);
        // Entries that nearly fill the grid are as symmetric as the clues.
        let is_symmetric = 81 * self.cells.len() < 66 * all && count >= 10 && 10 * lone <= count;
        look - oddness as f32 + if is_symmetric { 60.0 } else { 0.0 }
    }

    /// Clues may be bold, which counts only if there are clearly two weights.
    fn by_weight(&self) -> Option<Split> {
        // The strokes of a 4 run together, so it measures heavier than it is.
        let excess = |cell: usize| if self.digits[cell] == 4 { 0.1 } else { 0.0 };
        let weight = |cell: usize| self.style(cell).weight.max(0.1).ln() - excess(cell);
        let bold = quantile(self.cells.iter().map(weight), 0.88);
        // Other digits differ by font, so each is compared with the boldest of its kind.
        let lightness = |cell: usize| {
            let boldest = quantile(self.alike(Cells::only(cell)).iter().map(weight), 1.0);
            boldest.clamp(bold - 0.1, bold + 0.1) - weight(cell)
        };
        let cells = sorted(self.cells.iter(), |&cell| lightness(cell));
        let values: Vec<_> = cells.iter().copied().map(lightness).collect();
        // A background can make a few digits look bold, so it takes nearly a puzzle of them.
        let (count, [of_bold, of_light]) = otsu(&values, (3 * self.expected.fewest / 2).max(4))?;
        let light: Cells = cells[count..].iter().copied().collect();
        let usual = |cells: Cells| median(cells.iter().map(weight));
        let gap = (of_light - of_bold).min(usual(self.cells - light) - usual(light));
        let unsure = self.cells.those(|cell| {
            (0.35..0.6).contains(&((lightness(cell) - of_bold) / (of_light - of_bold)))
        });
        let is_clear = gap > (4.0 * of_bold).max(0.17 * self.tolerance())
            && self.is_scattered(self.cells - light)
            && !self.is_highlight(self.cells - light)
            && 8 * unsure.len() <= cells.len();
        is_clear.then_some(Split { entries: light, hidden: Cells::EMPTY, unsure })
    }

    /// Whether the cells could be a puzzle's clues, which reach into more boxes than shaded boxes
    /// do, or a highlighted row and column.
    fn is_scattered(&self, cells: Cells) -> bool {
        let regions = self.shape.regions.iter().filter(|&&region| !(region & cells).is_empty());
        cells.len() >= self.expected.fewest && regions.count() >= 2 * self.shape.size.isqrt()
    }

    /// Whether the cells nearly fill some rings of a target sudoku.
    fn is_rings(&self, cells: Cells) -> bool {
        let ring = |cell: usize| (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4));
        let rings =
            self.shape.all().those(|cell| cells.iter().any(|other| ring(other) == ring(cell)));
        self.shape.size == 9 && 4 * cells.len() >= 3 * rings.len()
    }

    /// Each highlight of a cell's row, column and box that covers these cells.
    fn lit_around(&self, cells: Cells) -> impl Iterator<Item = Cells> {
        self.shape.houses.iter().copied().filter(move |&lit| (cells - lit).is_empty())
    }
}
