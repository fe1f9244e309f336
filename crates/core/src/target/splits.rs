//! What the target search branches on.
//!
//! The score does not care how three digits are arranged within a corner block, so branching on
//! cells would prove the same thing once for each arrangement. A *group* is some cells of one box,
//! and a split asks whether a digit lies in the group or in the rest of the box.

use core::array;

use super::prices::POINT;
use super::scaling::Shares;
use super::score::{BLOCKS, CENTRE, CORNERS, DECIDING_CELLS};
use crate::solver::cells::Cells;
use crate::{Cell, CellSet, Digit, DigitSet, Rng};

/// The groups that decide the score: four blocks, four corners and the centre.
const DECIDING: usize = 9;
/// The other groups: the three rows and the three columns of each box.
const SEGMENTS: usize = 54;

/// The deciding groups, then the segments.
fn groups() -> impl Iterator<Item = CellSet> {
    let rows = (0..27).map(|index| 0b111 << (3 * index));
    let columns = (0..27).map(|index| (1 << 18 | 1 << 9 | 1) << (index / 9 * 27 + index % 9));
    let cells = (CORNERS | CENTRE).iter().map(CellSet::only);
    BLOCKS.into_iter().chain(cells).chain(rows.chain(columns).map(CellSet::from_bits))
}

/// A question with two answers: the digit is in the group, or it is in the rest of the box.
#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The group's place in [`groups`].
    group: usize,
    digit: Digit,
    /// For each answer, the cells that it bars the digit from.
    barred: [CellSet; 2],
    /// For each answer, the share of the digit that lies in those cells and must move.
    moved: [f32; 2],
}

impl Split {
    /// The two answers, the likelier first. Placing a digit decides more than barring it, so this
    /// leans that way.
    pub(super) fn answers(&self) -> [usize; 2] {
        if self.moved[1] > 0.4 { [0, 1] } else { [1, 0] }
    }

    /// What is left of `cells` with this answer.
    pub(super) fn half(&self, cells: &Cells, answer: usize) -> Cells {
        let mut half = *cells;
        for cell in self.barred[answer].iter() {
            half[cell.index()] &= !DigitSet::only(self.digit).bits();
        }
        half
    }
}

/// What one answer to one question has done so far.
#[derive(Clone, Copy)]
struct Record {
    /// The points that it has taken off bounds.
    fall: f32,
    /// The shares that it has moved.
    moved: f32,
}

/// Which questions compete.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SplitRule {
    /// Those about the deciding groups, while any is open. This suits an open grid, where the
    /// corner blocks vie for the high digits.
    Plain,
    /// All of them, after shaking the shares. This suits a grid whose middle band and stack can be
    /// filled in fewer ways than the bound supposes.
    Thorough,
}

/// Chooses the split whose two answers should both lower the bound most (pseudo-cost branching).
///
/// The shares are undecided on hundreds of questions that do not matter, because many grids tie.
/// The few that keep the bound too high give themselves away twice. Their shares come back after a
/// shake, since moving them costs points. And once they are tried, the bound falls.
pub(super) struct Splitter {
    pub(super) rule: SplitRule,
    records: [[[Record; 2]; 9]; DECIDING + SEGMENTS],
    answers_seen: f32,
    rng: Rng,
}

/// The points that an untried answer is hoped to take off for moving a whole share. This halves
/// after [`HOPE_LASTS`] answers, so that questions which have worked come to be preferred.
const HOPE: f32 = 1.6;
const HOPE_LASTS: f32 = 60.0;
/// The hope counts as a record of moving this much.
const HOPE_WEIGHT: f32 = 0.3;
/// A larger fall counts as this one, so that a contradiction does not outweigh all else.
const HIGHEST_FALL: i32 = 4 * POINT;

impl Splitter {
    pub(super) fn new(rule: SplitRule) -> Self {
        let records = [[[Record { fall: 0.0, moved: 0.0 }; 2]; 9]; DECIDING + SEGMENTS];
        Self { rule, records, answers_seen: 0.0, rng: Rng::new(0) }
    }

    /// Notes that an answer lowered the bound by `fall`, in the units of prices.
    pub(super) fn record(&mut self, split: &Split, answer: usize, fall: i32) {
        let record = &mut self.records[split.group][split.digit.index()][answer];
        record.fall += fall.clamp(0, HIGHEST_FALL) as f32 / POINT as f32;
        record.moved += split.moved[answer].max(0.05);
        self.answers_seen += 1.0;
    }

    /// The best open question, or `None` on a full grid.
    pub(super) fn choose(&mut self, cells: &Cells, shares: &Shares) -> Option<Split> {
        let is_thorough = self.rule == SplitRule::Thorough;
        let shaken = is_thorough.then(|| [(); 2].map(|()| shares.shaken(&mut self.rng)));
        let hope = HOPE / (1.0 + self.answers_seen / HOPE_LASTS);
        let hopes: [f32; 9] = array::from_fn(|digit| {
            if is_filler(Digit::from_index(digit), cells, shares) { 0.6 * hope } else { hope }
        });
        let candidates = |side: CellSet| side.iter().fold(0, |all, cell| all | cells[cell.index()]);
        let mut best: Option<(f32, Split)> = None;
        for (group, inside) in groups().enumerate() {
            if group == DECIDING && best.is_some() && !is_thorough {
                break;
            }
            let [.., box_] = inside.first()?.units();
            let outside = box_.cells() - inside;
            for digit in DigitSet::from_bits(candidates(inside) & candidates(outside)).iter() {
                let share = shares.of(inside, digit).min(1.0);
                let drifts = shaken.iter().flatten().map(|it| (it.of(inside, digit) - share).abs());
                let firmness: f32 = drifts.map(|drift| (1.0 - 1.5 * drift).max(0.2)).product();
                let moved = [1.0 - share, share];
                let [first, second] = [0, 1].map(|answer| {
                    let record = self.records[group][digit.index()][answer];
                    let rate = (record.fall + HOPE_WEIGHT * hopes[digit.index()])
                        / (record.moved + HOPE_WEIGHT);
                    (firmness * rate + 0.1) * moved[answer]
                });
                if best.is_none_or(|(highest, _)| first * second > highest) {
                    let split = Split { group, digit, barred: [outside, inside], moved };
                    best = Some((first * second, split));
                }
            }
        }
        best.map(|(_, split)| split)
    }
}

/// Whether a digit has no part in the score, and so much room that it is unlikely to be in the way.
fn is_filler(digit: Digit, cells: &Cells, shares: &Shares) -> bool {
    let places =
        Cell::all().filter(|cell| DigitSet::from_bits(cells[cell.index()]).contains(digit));
    shares.of(DECIDING_CELLS, digit) < 0.05 && places.count() > 35
}
