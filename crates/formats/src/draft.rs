//! A position while a format's reader puts it together.

use std::fmt::Display;

use ringdoku_core::rules::{Cage, Description, MAX_SIZE, MIN_SIZE, Rules, box_shape, symbol_of};
use ringdoku_core::text::Fields;
use ringdoku_core::{Position, Puzzle};

/// Why a format gives no position.
pub(crate) enum Fault {
    /// The text breaks its format, for this reason.
    Damaged(String),
    /// The puzzle has this rule, which we lack.
    UnknownRule(String),
    /// Its rules make no sense, for this reason.
    Rules(String),
    /// It names a puzzle, and does not hold it.
    OnlyId,
    /// It is only the regions of a puzzle, with a digit for each cell.
    Map(String),
}

impl<Why: Display> From<Why> for Fault {
    fn from(why: Why) -> Self {
        Self::Damaged(why.to_string())
    }
}

pub(crate) type Reading = Result<Position, Fault>;

pub(crate) fn unknown<T>(rule: &str) -> Result<T, Fault> {
    Err(Fault::UnknownRule(rule.into()))
}

/// Cells count from 0 in reading order, and 0 is a blank. `finish` checks all that is not checked
/// on the way.
pub(crate) struct Draft {
    pub(crate) rules: Description,
    pub(crate) clues: Vec<u8>,
    pub(crate) entries: Vec<u8>,
    /// A bit for each digit that is pencilled in.
    pub(crate) marks: Vec<u16>,
    pub(crate) candidates: Vec<u16>,
    /// Whether each diagonal is a unit: that from the top left, and that from the top right. Our
    /// rules have both or neither.
    pub(crate) diagonals: [bool; 2],
    /// Further groups of different digits. They are accepted only if they are the windows or the
    /// diagonals.
    pub(crate) groups: Vec<Vec<usize>>,
}

impl Draft {
    pub(crate) fn new(size: usize) -> Result<Self, Fault> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            let why = format!("the size is {size}, but must be from {MIN_SIZE} to {MAX_SIZE}");
            return Err(Fault::Rules(why));
        }
        let cells = size * size;
        Ok(Self {
            rules: Description { size, ..Description::CLASSIC },
            clues: vec![0; cells],
            entries: vec![0; cells],
            marks: vec![0; cells],
            candidates: vec![u16::MAX >> (16 - size); cells],
            diagonals: [false; 2],
            groups: Vec::new(),
        })
    }

    pub(crate) const fn size(&self) -> usize {
        self.rules.size
    }

    /// The cell in a row and a column that count from 0.
    pub(crate) fn cell(&self, row: usize, column: usize) -> Result<usize, Fault> {
        let is_inside = row < self.size() && column < self.size();
        Ok(is_inside.then(|| row * self.size() + column).ok_or("a cell is outside the grid")?)
    }

    pub(crate) fn digit(&self, number: usize) -> Result<u8, Fault> {
        let fault = || format!("{number} is not a digit of size {}", self.size());
        Ok((number <= self.size()).then_some(number as u8).ok_or_else(fault)?)
    }

    /// The bits of some digits.
    pub(crate) fn mask(&self, numbers: impl IntoIterator<Item = usize>) -> Result<u16, Fault> {
        let bit = |number| self.digit(number).map(|digit| (1_u32 << digit >> 1) as u16);
        numbers.into_iter().try_fold(0, |mask, number| Ok(mask | bit(number)?))
    }

    /// A digit for every cell.
    pub(crate) fn grid(&self, numbers: impl IntoIterator<Item = usize>) -> Result<Vec<u8>, Fault> {
        self.for_each_cell(numbers.into_iter().map(|it| self.digit(it)).collect::<Result<_, _>>()?)
    }

    /// The same from a character for each cell: `.`, a numeral, or a letter from 10 up.
    pub(crate) fn grid_of_text(&self, text: &str) -> Result<Vec<u8>, Fault> {
        let number = |symbol: char| match symbol {
            '.' | '-' | '_' => Ok(0),
            _ => symbol.to_digit(36).map(|it| it as usize).ok_or(format!("'{symbol}' is no digit")),
        };
        self.grid(text.chars().map(number).collect::<Result<Vec<_>, _>>()?)
    }

    pub(crate) fn for_each_cell<T>(&self, values: Vec<T>) -> Result<Vec<T>, Fault> {
        let (found, cells) = (values.len(), self.clues.len());
        Ok((found == cells).then_some(values).ok_or(format!("{found} cells, expected {cells}"))?)
    }

    /// Cells with equal labels make a region.
    pub(crate) fn set_regions(
        &mut self,
        labels: impl IntoIterator<Item = usize>,
    ) -> Result<(), Fault> {
        let regions = groups(&self.for_each_cell(labels.into_iter().collect())?);
        let size = self.size();
        if regions.len() != size {
            let why = format!("there are {} regions, but size {size} needs {size}", regions.len());
            return Err(Fault::Rules(why));
        }
        let region_of = |cell| regions.iter().position(|it| it.contains(&cell)).unwrap_or(0);
        let map = (0..size * size).map(|cell| symbol_of(region_of(cell) as u8 + 1)).collect();
        let are_boxes =
            box_shape(size).is_some_and(|(high, _)| groups(&boxes(size, high)) == regions);
        self.rules.regions = (!are_boxes).then_some(map);
        Ok(())
    }

    /// A sum of 0 is no sum.
    pub(crate) fn add_cage(&mut self, sum: u32, mut cells: Vec<usize>) {
        cells.sort_unstable();
        self.rules.cages.push(Cage { sum: Some(sum).filter(|&sum| sum > 0), cells });
    }

    /// Cells with equal labels make a cage, whose sum stands in one of them or in each.
    pub(crate) fn add_cages(&mut self, labels: &[usize], sums: &[u32]) -> Result<(), Fault> {
        for cells in groups(labels) {
            let mut sums = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
            // These formats put the cells that have no cage in one without a sum.
            let Some(sum) = sums.next() else { continue };
            if sums.any(|other| other != sum) {
                return Err("a cage has two sums".into());
            }
            self.add_cage(sum, cells);
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Reading {
        self.name_groups()?;
        let rules = Rules::new(self.rules).map_err(|error| Fault::Rules(error.to_string()))?;
        let fields = Fields {
            candidates: Some(self.candidates.iter().copied().collect()),
            entries: Some(self.entries[..].into()),
            marks: self.marks.iter().any(|&it| it != 0).then(|| self.marks.into_iter().collect()),
            ruled_out: None,
        };
        let candidates = self.candidates.into_iter().collect();
        Ok(fields.on(Puzzle { rules, clues: self.clues[..].into(), candidates }))
    }

    /// Turns the diagonals and the further groups into rules.
    fn name_groups(&mut self) -> Result<(), Fault> {
        let size = self.size();
        let window =
            |corner: usize| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect::<Vec<_>>();
        let windows = [10, 14, 46, 50].map(window);
        self.groups.iter_mut().for_each(|group| group.sort_unstable());
        if size == 9 && windows.iter().all(|window| self.groups.contains(window)) {
            self.groups.retain(|group| !windows.contains(group));
            self.rules.windows = true;
        }
        for (has, (start, step)) in
            self.diagonals.iter_mut().zip([(0, size + 1), (size - 1, size - 1)])
        {
            let diagonal: Vec<_> = (0..size).map(|at| start + at * step).collect();
            *has |= self.groups.contains(&diagonal);
            self.groups.retain(|group| *group != diagonal);
        }
        match self.diagonals {
            _ if !self.groups.is_empty() => unknown("extra regions"),
            [one, other] if one != other => unknown("a single diagonal"),
            [both, _] => {
                self.rules.diagonals |= both;
                Ok(())
            }
        }
    }
}

/// A label for each cell's box, where boxes are this high.
pub(crate) fn boxes(size: usize, high: usize) -> Vec<usize> {
    (0..size * size).map(|cell| cell / size / high * high + cell % size / (size / high)).collect()
}

/// The cells of each label, in the order in which the labels first appear.
fn groups(labels: &[usize]) -> Vec<Vec<usize>> {
    let is_first = |&cell: &usize| !labels[..cell].contains(&labels[cell]);
    let group =
        |first| (first..labels.len()).filter(|&cell| labels[cell] == labels[first]).collect();
    (0..labels.len()).filter(is_first).map(group).collect()
}

/// A label for each cell, which is the same for cells that a chain of `links` joins.
pub(crate) fn joined(cells: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..cells).collect();
    for (one, other) in links {
        let (kept, dropped) = (labels[one], labels[other]);
        labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
    }
    labels
}
