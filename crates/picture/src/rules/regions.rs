//! The boxes or the jigsaw regions, by their borders or their colours.

use super::sides::{Cue, Side};
use crate::cells::{Cells, union};
use crate::shape::boxes;
use crate::statistics::{best, mean};

pub(super) struct Regions {
    pub(super) groups: Vec<Cells>,
    pub(super) doubtful: Cells,
}

/// Regions of the right size that some cue shows. Failing that, it is the usual boxes, unless
/// `may_be_jigsaw` and a cue clearly shows something else. Then it is what that cue shows.
pub(super) fn read(size: usize, cues: &[&Cue], may_be_jigsaw: bool) -> Option<Regions> {
    let usual = boxes(size);
    let fits = cues.iter().filter_map(|cue| fit(size, cue));
    if let Some((groups, against)) = best(fits, |(_, against)| -(against.len() as f32)) {
        let is_usual = usual.as_ref() == Some(&groups);
        let doubtful = union(against.into_iter().filter(|_| !is_usual).map(Side::both));
        return Some(Regions { groups, doubtful });
    }
    let shows_boxes =
        |cue: &&Cue| usual.as_ref().is_some_and(|boxes| shows(cue, boxes, 0.04).is_some());
    let broken = cues.iter().filter(|_| may_be_jigsaw && !cues.iter().any(shows_boxes));
    let broken = best(broken.filter_map(|cue| nearly(size, cue)), |it| -(it.doubtful.len() as f32));
    broken.or_else(|| usual.map(|groups| Regions { groups, doubtful: Cells::EMPTY }))
}

/// Regions of the right size, and the sides that speak against them.
fn fit(size: usize, cue: &Cue) -> Option<(Vec<Cells>, Vec<Side>)> {
    let groups = cue.groups(|[a, b], _| (a | b).len() <= size);
    let against =
        shows(cue, &groups, if size > 6 { 0.15 } else { 0.06 }).filter(|_| groups.len() == size)?;
    Some((groups, against))
}

/// If the borders of these groups stand out, with at most this `share` of the sides against them,
/// those sides.
fn shows(cue: &Cue, groups: &[Cells], share: f32) -> Option<Vec<Side>> {
    let level = |is_border| {
        mean(cue.sides.iter().filter(|it| it.0.parts(groups) == is_border).map(|it| it.1))
    };
    let (low, high) = (level(false), level(true));
    let against =
        cue.sides.iter().filter(|(side, odds)| side.parts(groups) != (2.0 * odds > low + high));
    let against: Vec<_> = against.map(|side| side.0).collect();
    (high - low > 2.5 && against.len() as f32 <= share * cue.sides.len() as f32).then_some(against)
}

/// As many groups as there should be, if a good part of them has about the right size.
fn nearly(size: usize, cue: &Cue) -> Option<Regions> {
    let mut count = size * size;
    let groups = cue.groups(|[a, b], odds| {
        // A stray cell joins a region before two regions join each other.
        let joins = count > size && (odds < 0.0 || a.len().min(b.len()) <= size / 3);
        count -= usize::from(joins);
        joins
    });
    let about_right = groups.iter().filter(|group| group.len().abs_diff(size) <= size / 4).count();
    shows(cue, &groups, 0.12).filter(|_| groups.len() <= size && 2 * about_right >= size)?;
    let doubtful = union(groups.iter().copied().filter(|group| group.len() != size));
    Some(Regions { groups, doubtful })
}
