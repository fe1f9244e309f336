//! The branches that each lane has yet to try.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use super::cells::Cells;

/// Every guess solves a cell, so a lane is never more than 81 guesses deep.
const DEPTH: usize = 81;

/// A stack for each of `N` lanes, from which other lanes may take the oldest entry.
///
/// The storage starts uninitialised: clearing its 100 kB would take longer than most puzzles.
pub(super) struct Branches<const N: usize> {
    /// Lane `i` has written `stacks[i][taken[i]..depths[i]]`.
    stacks: [[MaybeUninit<Cells>; DEPTH]; N],
    depths: [usize; N],
    /// How many entries at the bottom of each stack have been taken.
    taken: [usize; N],
}

impl<const N: usize> Branches<N> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        // SAFETY: an array of `MaybeUninit` needs no initialising.
        let stacks =
            unsafe { MaybeUninit::<[[MaybeUninit<Cells>; DEPTH]; N]>::uninit().assume_init() };
        Self { stacks, depths: [0; N], taken: [0; N] }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, lane: usize) {
        self.depths[lane] = 0;
        self.taken[lane] = 0;
    }

    /// How many guesses deep the lane is.
    #[inline(always)]
    pub(super) fn depth(&self, lane: usize) -> usize {
        self.depths[lane]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, lane: usize, cells: Cells) -> &mut Cells {
        let branch = self.stacks[lane][self.depths[lane]].write(cells);
        self.depths[lane] += 1;
        branch
    }

    /// Takes the newest branch.
    #[inline(always)]
    pub(super) fn pop(&mut self, lane: usize) -> Option<&Cells> {
        (self.taken[lane] < self.depths[lane]).then(|| {
            self.depths[lane] -= 1;
            // SAFETY: the entry was within the lane's range, so `push` wrote it.
            unsafe { self.stacks[lane][self.depths[lane]].assume_init_ref() }
        })
    }

    /// Takes the oldest branch of `giver`, which is the nearest to the root and so the largest.
    /// The empty stack of `taker` goes on from that depth.
    #[inline(always)]
    pub(super) fn hand_over(&mut self, giver: usize, taker: usize) -> Option<&Cells> {
        let oldest = self.taken[giver];
        (oldest < self.depths[giver]).then(|| {
            self.taken[giver] += 1;
            (self.taken[taker], self.depths[taker]) = (oldest, oldest);
            // SAFETY: the entry was within the giver's range, so `push` wrote it.
            unsafe { self.stacks[giver][oldest].assume_init_ref() }
        })
    }
}
