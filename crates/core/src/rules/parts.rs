//! The units and pairs that each kind of rule comes down to.

use alloc::borrow::Cow;
use alloc::vec::Vec;

/// What a unit is, for naming it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum UnitKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// An ordinary box.
    Box,
    /// A region of a jigsaw.
    Region,
    /// A long diagonal. The one from the top left corner is first.
    Diagonal,
    /// A window of a windoku.
    Window,
}

/// The units and pairs of some rules. The classic ones are borrowed from constants, so they need no
/// allocation.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Parts {
    pub(super) size: usize,
    /// The cells of each unit, one unit after another.
    pub(super) units: Cow<'static, [u8]>,
    pub(super) kinds: Cow<'static, [UnitKind]>,
    /// Further sets of cells that must hold every digit, though no rule says so outright.
    pub(super) implied_units: Vec<u8>,
    pub(super) pairs: Vec<[u8; 2]>,
}

impl Parts {
    pub(super) const CLASSIC: Self = Self {
        size: 9,
        units: Cow::Borrowed(&CLASSIC_UNITS),
        kinds: Cow::Borrowed(&CLASSIC_KINDS),
        implied_units: Vec::new(),
        pairs: Vec::new(),
    };

    pub(super) fn empty(size: usize) -> Self {
        let units = Vec::with_capacity(4 * size * size).into();
        let kinds = Vec::with_capacity(4 * size).into();
        Self { size, units, kinds, implied_units: Vec::new(), pairs: Vec::new() }
    }

    /// Adds the unit whose cells are `cell_at(0)` to `cell_at(size - 1)`.
    #[inline(never)]
    pub(super) fn add_unit(&mut self, kind: UnitKind, cell_at: &dyn Fn(usize) -> usize) {
        self.kinds.to_mut().push(kind);
        append(self.units.to_mut(), self.size, cell_at);
    }

    pub(super) fn add_implied_unit(&mut self, cell_at: &dyn Fn(usize) -> usize) {
        append(&mut self.implied_units, self.size, cell_at);
    }

    /// Pairs each cell with the one that is `down` rows and `across` columns from it.
    #[inline(never)]
    pub(super) fn add_move(&mut self, down: usize, across: isize) {
        let size = self.size;
        for row in 0..size - down {
            for column in 0..size {
                if let Some(other) = column.checked_add_signed(across).filter(|&at| at < size) {
                    let pair = [row * size + column, (row + down) * size + other];
                    self.pairs.push(pair.map(|cell| cell as u8));
                }
            }
        }
    }
}

#[inline(never)]
fn append(cells: &mut Vec<u8>, count: usize, cell_at: &dyn Fn(usize) -> usize) {
    cells.extend((0..count).map(|place| cell_at(place) as u8));
}

const CLASSIC_UNITS: [u8; 3 * 81] = {
    let mut cells = [0; 3 * 81];
    let mut index = 0;
    while index < 81 {
        let (unit, place) = (index as u8 / 9, index as u8 % 9);
        cells[index] = unit * 9 + place;
        cells[81 + index] = place * 9 + unit;
        cells[162 + index] = (unit / 3 * 3 + place / 3) * 9 + unit % 3 * 3 + place % 3;
        index += 1;
    }
    cells
};

const CLASSIC_KINDS: [UnitKind; 27] = {
    let mut kinds = [UnitKind::Row; 27];
    let mut unit = 9;
    while unit < 27 {
        kinds[unit] = if unit < 18 { UnitKind::Column } else { UnitKind::Box };
        unit += 1;
    }
    kinds
};
