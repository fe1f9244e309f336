//! Sets of cells in a grid of any size. A cell is its index in reading order.

use std::{array, iter, ops};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    pub(crate) const EMPTY: Self = Self([0; 4]);

    #[inline(never)]
    pub(crate) fn only(cell: usize) -> Self {
        let mut words = [0; 4];
        words[cell / 64] = 1 << (cell % 64);
        Self(words)
    }

    /// The cells whose item passes a test.
    pub(crate) fn of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Self {
        (0..items.len()).filter(|&cell| test(&items[cell])).collect()
    }

    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        iter::from_fn(move || self.pop())
    }

    // Inlining this into each of its many loops would only make the wasm larger.
    #[inline(never)]
    fn pop(&mut self) -> Option<usize> {
        self.first().inspect(|&cell| *self = *self - Self::only(cell))
    }

    /// The cells of this set that pass a test.
    pub(crate) fn those(self, test: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&cell| test(cell)).collect()
    }

    /// The digits of these cells, with a blank in every other.
    pub(crate) fn keep(self, digits: &[u8]) -> Vec<u8> {
        (0..digits.len()).map(|cell| if self.contains(cell) { digits[cell] } else { 0 }).collect()
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        union(cells.into_iter().map(Self::only))
    }
}

impl ops::BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl ops::BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl ops::BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl ops::Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

pub(crate) fn union(sets: impl IntoIterator<Item = Cells>) -> Cells {
    sets.into_iter().fold(Cells::EMPTY, |all, set| all | set)
}

/// Groups the cells so that a chain of alike cells joins each group: single-linkage clustering.
pub(crate) fn clusters(mut cells: Cells, alike: impl Fn(usize, usize) -> bool) -> Vec<Cells> {
    let mut clusters = Vec::new();
    while let Some(first) = cells.first() {
        let (mut cluster, mut unvisited) = (Cells::EMPTY, Cells::only(first));
        while let Some(cell) = unvisited.first() {
            cluster |= Cells::only(cell);
            unvisited = (unvisited
                | (cells - unvisited - cluster).those(|other| alike(cell, other)))
                - cluster;
        }
        cells = cells - cluster;
        clusters.push(cluster);
    }
    clusters
}
