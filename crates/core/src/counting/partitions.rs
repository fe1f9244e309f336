//! The ways to fill each box, seen from outside it.
//!
//! A box affects its neighbours only through which three digits each of its rows holds (its *row
//! partition*) and which three each column holds (its *column partition*). There are 1,680 of each,
//! and a filling is one of each. Three boxes in a line fit together when their partitions along it
//! share no digit in any row, or column. Such three are a *triple*.

use alloc::vec;
use alloc::vec::Vec;

use crate::DigitSet;
use crate::solver::cells::Cells;

/// Three sets of three digits:
///
/// ```text
/// bit    26 … 18   17 … 9    8 … 0
/// holds  the third the second the first
/// ```
type Partition = u32;
const EVERY_DIGIT_THRICE: Partition = (1 << 27) - 1;

/// A partition for each box of a line, by their numbers in those boxes.
pub(super) type Triple = [u16; 3];

/// The box at `place` in a line: a band in direction 0, and a stack in direction 1.
pub(super) const fn box_at(direction: usize, line: usize, place: usize) -> usize {
    if direction == 0 { 3 * line + place } else { 3 * place + line }
}

/// The ways to fill one box.
#[derive(Default)]
pub(super) struct Fillings {
    /// The number of each one's row partition and of its column partition.
    pub(super) pairs: Vec<[u16; 2]>,
    /// In each direction, the partitions by their numbers.
    pub(super) partitions: [Vec<Partition>; 2],
}

pub(super) struct Boxes {
    pub(super) fillings: [Fillings; 9],
    /// By direction and line.
    pub(super) triples: [[Vec<Triple>; 3]; 2],
    /// How many solutions each one that is made of these fillings stands for.
    pub(super) relabellings: u64,
}

impl Boxes {
    pub(super) fn new(cells: &Cells) -> Self {
        let candidates = |box_: usize| -> [u16; 9] {
            let corner = 27 * (box_ / 3) + 3 * (box_ % 3);
            core::array::from_fn(|place| cells[corner + 9 * (place % 3) + place / 3])
        };
        let openness = |&box_: &usize| candidates(box_).map(u16::count_ones).iter().sum::<u32>();
        let most_open = (0..9).max_by_key(openness);
        let twins = lower_twins(cells);
        let mut boxes = Self {
            fillings: Default::default(),
            triples: Default::default(),
            relabellings: twins.iter().map(|lower| u64::from(lower.count_ones()) + 1).product(),
        };
        for box_ in 0..9 {
            let mut filler = Filler {
                candidates: candidates(box_),
                comes_after: if Some(box_) == most_open { twins } else { [0; 9] },
                found: Numbered::new(),
            };
            filler.fill(0, 0, [0, 0]);
            boxes.fillings[box_] = filler.found.fillings;
        }
        boxes.match_up();
        boxes.drop_unmatched();
        boxes.match_up();
        boxes
    }

    fn match_up(&mut self) {
        for (direction, lines) in self.triples.iter_mut().enumerate() {
            for (line, triples) in lines.iter_mut().enumerate() {
                let of =
                    |place| &self.fillings[box_at(direction, line, place)].partitions[direction];
                *triples = matched(of(0), of(1), of(2));
            }
        }
    }

    /// Keeps the fillings whose two partitions are each in some triple.
    fn drop_unmatched(&mut self) {
        for (box_, Fillings { pairs, partitions }) in self.fillings.iter_mut().enumerate() {
            let mut is_matched = [[false; 1680]; 2];
            for (direction, [line, place]) in
                [[box_ / 3, box_ % 3], [box_ % 3, box_ / 3]].into_iter().enumerate()
            {
                for triple in &self.triples[direction][line] {
                    is_matched[direction][usize::from(triple[place])] = true;
                }
            }
            let mut kept = Numbered::new();
            for [row, column] in pairs.iter().map(|pair| pair.map(usize::from)) {
                if is_matched[0][row] && is_matched[1][column] {
                    kept.push([partitions[0][row], partitions[1][column]]);
                }
            }
            Fillings { pairs: *pairs, partitions: *partitions } = kept.fillings;
        }
    }
}

/// For each digit, the mask of its lower twins: the digits with exactly the same places, such as
/// those that no clue uses. Exchanging twins turns a solution into another, so one box may take
/// them in order.
fn lower_twins(cells: &Cells) -> [u16; 9] {
    core::array::from_fn(|digit| {
        let differing = cells.iter().fold(0, |differing, &cell| {
            differing | if cell >> digit & 1 == 1 { !cell } else { cell }
        });
        !differing & ((1 << digit) - 1)
    })
}

fn matched(first: &[Partition], second: &[Partition], third: &[Partition]) -> Vec<Triple> {
    let mut numbers = vec![UNSEEN; SLOTS];
    for (&partition, number) in third.iter().zip(0..) {
        numbers[slot(partition)] = number;
    }
    let mut triples = Vec::new();
    for (&one, i) in first.iter().zip(0..) {
        for (&other, j) in second.iter().zip(0..).filter(|&(other, _)| one & other == 0) {
            let k = numbers[slot(EVERY_DIGIT_THRICE ^ one ^ other)];
            triples.extend((k != UNSEEN).then_some([i, j, k]));
        }
    }
    triples
}

/// Goes through the fillings of a box, column by column.
struct Filler {
    candidates: [u16; 9],
    /// For each digit, those that must have been placed before it.
    comes_after: [u16; 9],
    found: Numbered,
}

impl Filler {
    fn fill(&mut self, place: usize, used: u16, [rows, columns]: [Partition; 2]) {
        let Some(&candidates) = self.candidates.get(place) else {
            return self.found.push([rows, columns]);
        };
        for digit in DigitSet::from_bits(candidates & !used).iter() {
            if self.comes_after[digit.index()] & !used == 0 {
                let bit = 1 << digit.index();
                let next = [rows | bit << (9 * (place % 3)), columns | bit << (9 * (place / 3))];
                self.fill(place + 1, used | bit as u16, next);
            }
        }
    }
}

/// Numbers the partitions of a box in the order in which they come.
struct Numbered {
    fillings: Fillings,
    /// By direction and slot.
    numbers: [Vec<u16>; 2],
}

impl Numbered {
    fn new() -> Self {
        Self { fillings: Fillings::default(), numbers: [vec![UNSEEN; SLOTS], vec![UNSEEN; SLOTS]] }
    }

    fn push(&mut self, partitions: [Partition; 2]) {
        let pair = [0, 1].map(|direction| {
            let (number, known) = (
                &mut self.numbers[direction][slot(partitions[direction])],
                &mut self.fillings.partitions[direction],
            );
            if *number == UNSEEN {
                *number = known.len() as u16;
                known.push(partitions[direction]);
            }
            *number
        });
        self.fillings.pairs.push(pair);
    }
}

const UNSEEN: u16 = u16::MAX;
/// There are 84 sets of three digits, and a partition's first two settle its third.
const SLOTS: usize = 84 * 84;

fn slot(partition: Partition) -> usize {
    static RANKS: [u8; 512] = {
        let (mut ranks, mut set, mut rank) = ([0; 512], 0_usize, 0);
        while set < 512 {
            if set.count_ones() == 3 {
                ranks[set] = rank;
                rank += 1;
            }
            set += 1;
        }
        ranks
    };
    let rank = |set: Partition| usize::from(RANKS[set as usize % 512]);
    84 * rank(partition) + rank(partition >> 9)
}
