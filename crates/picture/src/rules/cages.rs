//! The cages of a killer, by their outlines, their colours or their bold borders.

use ringdoku_core::rules::Cage;

use super::sides::{Cue, Side};
use super::sums::Sum;
use crate::cells::{Cells, union};
use crate::statistics::{best, mean, sorted};
use crate::view::View;

/// An outline is clear if its log-odds are further from 0 than this.
const CLEAR: f32 = 3.0;
/// The most other ways to draw faint borders that are offered.
const MOST_ALTERNATIVES: usize = 16;

/// A cage as it was seen.
pub(crate) struct Seen {
    pub(crate) cells: Cells,
    /// The cell that holds its sum, if it has one.
    pub(crate) head: Option<usize>,
    /// The likeliest sum and those that are close to it, each after its regret.
    pub(crate) sums: Vec<(f32, u32)>,
}

impl Seen {
    /// With its likeliest sum.
    pub(super) fn cage(&self) -> Cage {
        Cage { sum: self.sums.first().map(|sum| sum.1), cells: self.cells.iter().collect() }
    }
}

#[derive(Default)]
pub(super) struct Cages {
    pub(super) seen: Vec<Seen>,
    /// The cells that have no sum, in a grid that is full of cages.
    pub(super) doubtful: Cells,
    /// The cells beside a border that is faint.
    pub(super) unclear: Cells,
    /// Other ways to draw the faint borders, the likeliest first.
    pub(super) alternatives: Vec<Vec<Seen>>,
    pub(super) are_outlined: bool,
}

/// `plain` are the cues that may show cages which have no outlines.
pub(super) fn read(view: &View, plain: &[&Cue]) -> Cages {
    let (size, lines) = (view.mesh.size, Cue::cage_lines(&view.drawn));
    // The frame of a selected cell has four sides.
    let is_outlined = lines.those(|odds| odds > CLEAR).count() > 4;
    if !is_outlined && Cells::of(&view.drawn, |drawn| drawn.sum > 0.0).len() < size {
        return Cages::default();
    }
    let sum = |cell: usize| {
        let drawn = &view.drawn[cell];
        let is_corner = drawn.cage_lines[0].min(drawn.cage_lines[3]) > 0.0;
        let sum = if is_corner || drawn.sum > -5.0 {
            Sum::read(&view.ink, cell)
        } else {
            Sum { odds: -9.0, ..Sum::default() }
        };
        Sum { odds: (sum.odds + drawn.sum) / 2.0, ..sum }
    };
    let sums: Vec<_> = (0..size * size).map(sum).collect();
    let cues = plain.iter().copied().chain(is_outlined.then_some(&lines));
    let choices = cues.flat_map(|cue| {
        [false, true].map(|by_column| (cue, Corners { size, sums: &sums, by_column }))
    });
    // Many clear sums mean cages, even if their borders are hard to see.
    let needed = if Cells::of(&sums, |sum| sum.odds > CLEAR).len() > 2 * size { 0.1 } else { 0.4 };
    let bonus = |cue: &Cue| if std::ptr::eq(cue, &lines) { 0.6 } else { 0.0 };
    match best(choices, |(cue, corners)| corners.agreement(cue) + bonus(cue)) {
        Some((cue, corners)) if std::ptr::eq(cue, &lines) => corners.cages(cue, Some(view)),
        Some((cue, corners)) if corners.agreement(cue) > needed => corners.cages(cue, None),
        _ => Cages::default(),
    }
}

/// What each cell has in its corner.
struct Corners<'a> {
    size: usize,
    sums: &'a [Sum],
    /// Whether a cage's sum is in its first cell by columns, and not by rows.
    by_column: bool,
}

impl Corners<'_> {
    /// The cell where a group's sum belongs.
    fn head(&self, group: Cells) -> Cells {
        let rank = |&cell: &usize| if self.by_column { cell % self.size } else { cell };
        group.iter().min_by_key(rank).into_iter().collect()
    }

    /// The share of the groups of a cue that have one sum in its place, and no other.
    fn agreement(&self, cue: &Cue) -> f32 {
        let (groups, sums) =
            (cue.groups(|_, odds| odds < 0.0), Cells::of(self.sums, |sum| sum.odds > 0.0));
        let agrees =
            |&&group: &&Cells| group.len() <= self.size && sums & group == self.head(group);
        groups.iter().filter(agrees).count() as f32 / groups.len().max(sums.len()) as f32
    }

    /// The cells with a sum. A faint one counts where a group needs it, and only a clear one
    /// counts elsewhere.
    fn with_sums(&self, groups: &[Cells]) -> Cells {
        let heads = union(groups.iter().map(|&group| self.head(group)));
        let least = |cell| if heads.contains(cell) { -1.5 } else { CLEAR };
        (0..self.sums.len()).filter(|&cell| self.sums[cell].odds > least(cell)).collect()
    }

    /// Whether a group, which may still grow, can be the cage of the sum in this cell.
    fn suits(&self, group: Cells, head: usize) -> bool {
        let least = group.len() * (group.len() + 1) / 2;
        group.len() <= self.size
            && self.head(group).contains(head)
            && self.sums[head].choices.iter().any(|&(_, sum)| sum as usize >= least)
    }

    /// Grows a cage from each sum. `outlined` is the view if the cue is its outlines.
    fn cages(&self, cue: &Cue, outlined: Option<&View>) -> Cages {
        let plain = cue.groups(|_, odds| odds < 0.0);
        let heads = self.with_sums(&plain);
        let covered = union(plain.iter().copied().filter(|&it| !(it & heads).is_empty()));
        let is_full = outlined.is_none() || 5 * covered.len() > 4 * self.sums.len();
        // Where cages fill the grid, a piece with no sum belongs to a neighbour.
        let limit = match outlined {
            None => f32::MAX,
            Some(_) if is_full => CLEAR,
            Some(_) => 0.0,
        };
        // A clear gap between two outlines is believed, whatever the sum.
        let certain = if outlined.is_some() { 0.0 } else { f32::MIN };
        let grow = |cue: &Cue| {
            cue.groups(|[a, b], odds| match ((a & heads).first(), (b & heads).first()) {
                (Some(_), Some(_)) => false,
                (None, None) => odds < 0.0,
                (Some(head), None) | (None, Some(head)) => {
                    odds < certain || odds < limit && self.suits(a | b, head)
                }
            })
        };
        let groups = grow(cue);
        let is_cage = |&group: &Cells| {
            !(group & heads).is_empty() || outlined.is_some_and(|view| has_outline(view, group))
        };
        let seen = |groups: &[Cells]| {
            let cages = groups.iter().copied().filter(is_cage).map(|cells| {
                let head = (cells & heads).first();
                let sums = head.map(|cell| self.sums[cell].choices.clone()).unwrap_or_default();
                Seen { cells, head, sums }
            });
            cages.collect::<Vec<_>>()
        };
        let faint = cue
            .sides
            .iter()
            .enumerate()
            .filter(|(_, (side, odds))| *odds > -CLEAR && !side.parts(&groups));
        let mut others: Vec<Vec<Cells>> = Vec::new();
        for (index, _) in sorted(faint, |(_, side)| -side.1).into_iter().take(2 * MOST_ALTERNATIVES)
        {
            let other = grow(&cue.parted_at(index));
            if other.len() == groups.len() && other != groups && !others.contains(&other) {
                others.push(other);
            }
        }
        let sumless =
            union(groups.iter().copied().filter(|&it| is_full && (it & heads).is_empty()));
        let beside = |margin| union(cue.against(&groups, margin).into_iter().map(Side::both));
        Cages {
            seen: seen(&groups),
            alternatives: others
                .iter()
                .take(MOST_ALTERNATIVES)
                .map(|groups| seen(groups))
                .collect(),
            doubtful: sumless,
            unclear: beside(1.0),
            are_outlined: outlined.is_some(),
        }
    }
}

/// Whether a group has an outline of its own, and is not only the gap between others.
fn has_outline(view: &View, group: Cells) -> bool {
    let own = Side::all(view.mesh.size).filter(|side| side.bounds(group)).map(|side| {
        side.facing(|cell| view.drawn[cell].cage_lines)[usize::from(group.contains(side.cells[1]))]
    });
    (2..=view.mesh.size).contains(&group.len()) && mean(own) > 1.0
}
