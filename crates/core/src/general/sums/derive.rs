//! The rule of 45: whole units have a known total, so the cells that stick into them or out of
//! them, their innies and outies, have one too.

use alloc::vec::Vec;

use super::equation::Equation;
use super::sum::Sum;
use crate::general::bits::BitSet;

/// The engine keeps the sums that are due for another look in a [`BitSet`].
const MOST_SUMS: usize = 256;
/// A derived sum with more cells than this is kept only if its total is close to a bound.
const SHORT: usize = 6;
/// A derived sum of different digits needs its combinations tried, which is slow. It is kept only
/// up to this many cells.
const SHORT_AND_DISTINCT: usize = 6;

/// The sums of `cages`, and then the useful ones that follow, shortest first. `units` starts with
/// the rows, the columns and the regions, and each cell is among its own `peers`.
#[inline(never)]
pub(in crate::general) fn derive(
    size: usize,
    units: &[BitSet],
    peers: &[BitSet],
    cages: &[(BitSet, i32)],
) -> Vec<Sum> {
    let given: Vec<_> =
        cages.iter().map(|&(cells, total)| Equation::new(cells, BitSet::EMPTY, total)).collect();
    let mut by_len: [Vec<Equation>; 17] = Default::default();
    for area in areas(size, units, cages) {
        for (taken, total) in take_cages(area, size, cages) {
            let len = ((area - taken) | (taken - area)).len();
            let Some(known) = by_len.get_mut(len) else { continue };
            let equation = Equation::new(area - taken, taken - area, total);
            let is_promising = match len {
                0 => total != 0,
                1..=SHORT => true,
                _ => 10 * equation.slack(size) <= 3 * (len * (size - 1)) as i32,
            };
            if is_promising && !known.contains(&equation) && !given.contains(&equation) {
                known.push(equation);
            }
        }
    }
    let mut sums = Vec::with_capacity(128);
    for equation in given.iter().chain(by_len.iter().flatten()) {
        let is_given = sums.len() < given.len();
        let is_distinct = is_given || equation.is_distinct(peers);
        if !is_distinct {
            sums.push(equation.to_linear(units, peers));
        } else if is_given || equation.len() <= SHORT_AND_DISTINCT.min(size - 1) {
            sums.push(equation.to_distinct(size));
        }
    }
    sums.truncate(MOST_SUMS);
    sums
}

/// Sets of whole units: each unit, each run of rows or of columns, and the rows, the columns or the
/// regions that cages link together.
#[inline(never)]
fn areas(size: usize, units: &[BitSet], cages: &[(BitSet, i32)]) -> Vec<BitSet> {
    let mut areas = units.to_vec();
    for (kind, family) in units.chunks(size).take(3).enumerate() {
        let mut linked = BitSet::EMPTY;
        for (index, &unit) in family.iter().enumerate() {
            let mut run = unit;
            for &line in family[index + 1..].iter().filter(|_| kind < 2) {
                run = run | line;
                areas.push(run);
            }
            if (unit & linked).is_empty() {
                let (mut area, mut wider) = (BitSet::EMPTY, unit);
                while wider != area {
                    area = wider;
                    let [(reach, _), ..] = take_cages(area, size, cages);
                    wider = family
                        .iter()
                        .filter(|&&unit| !(unit & reach).is_empty())
                        .fold(area, |area, &unit| area | unit);
                }
                linked = linked | area;
                areas.push(area);
            }
        }
    }
    areas
}

/// Three choices of cages to take from an area: all that meet it, those that lie mostly inside it,
/// and those inside it. Gives the cells of each choice, and what it leaves of the area's total.
#[inline(never)]
fn take_cages(area: BitSet, size: usize, cages: &[(BitSet, i32)]) -> [(BitSet, i32); 3] {
    let mut sorted = [(BitSet::EMPTY, 0); 3];
    for &(cage, sum) in cages {
        let (inside, outside) = (cage & area, cage - area);
        if !inside.is_empty() {
            let kind =
                if outside.is_empty() { 2 } else { usize::from(inside.len() > outside.len()) };
            sorted[kind] = (sorted[kind].0 | cage, sorted[kind].1 + sum);
        }
    }
    let mut left = (BitSet::EMPTY, (area.len() * (size + 1) / 2) as i32);
    for choice in sorted.iter_mut().rev() {
        left = (left.0 | choice.0, left.1 - choice.1);
        *choice = left;
    }
    sorted
}
