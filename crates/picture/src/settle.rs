//! Lets the solver choose between readings of a cell, or of a sum, that the network finds close.
//!
//! Costs are negative logs of probability, so a change that costs 3 is 20 times less likely.

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::rules::{Description, Rules};
use ringdoku_core::{Digits, Marks, Puzzle, Verdict};

use crate::glyph::{self, Glyph};
use crate::statistics::{cheapest, sorted};
use crate::{cells::Cells, rules, shape::Shape};

/// A cell is doubtful if its reading costs more than this, which is a probability of 0.9.
const DOUBTFUL: f32 = 0.105;
/// A reading is close to the likeliest if it costs less than this much more. The other readings
/// of a crisp cell cost about 8 more.
const CLOSE: f32 = 3.0;
/// The most readings that are tried, and the most that go to the slower engine for other rules.
const MOST_READINGS: usize = 400;
const MOST_SLOW_READINGS: usize = 8;
/// The most steps of that engine for one reading.
const MOST_STEPS: u64 = 30_000;

/// The digits of a grid, and what the solver made of them.
pub(crate) struct Settled {
    pub(crate) digits: Vec<u8>,
    pub(crate) doubtful: Cells,
    /// Whether the clues have exactly one solution, unless the search was too long to tell.
    pub(crate) is_proper: Option<bool>,
}

/// The verdict and any solution, unless the search is too long. Invalid rules have no solution.
fn solve(rules: &Description, clues: &[u8]) -> Option<(Verdict, Option<Digits>)> {
    let Ok(rules) = Rules::new(rules.clone()) else { return Some((Verdict::None, None)) };
    let budget = Budget { max_steps: (!rules.is_classic()).then_some(MOST_STEPS), ..Budget::NONE };
    engine::solve(
        &Puzzle { rules, clues: clues.into(), candidates: Marks::all(clues.len()) },
        budget,
    )
    .ok()
}

/// Whether the clues have exactly one solution.
pub(crate) fn is_proper(rules: &Description, clues: &[u8]) -> bool {
    matches!(solve(rules, clues), Some((Verdict::Unique, _)))
}

/// The rules with the likeliest close sums that add up, and of those the first that leave a
/// solution. `choices` has each cage's sums after their regrets. Failing that, the rules as read.
pub(crate) fn sums(
    read: Description,
    shape: &Shape,
    choices: impl Iterator<Item = Vec<(f32, u32)>>,
    clues: &[u8],
) -> Description {
    let lists = choices.map(|sums| if sums.is_empty() { vec![(0.0, 0)] } else { sums });
    let readings = cheapest(lists, MOST_READINGS).into_iter().map(|sums| {
        let mut rules = read.clone();
        rules.cages.iter_mut().zip(sums).for_each(|(cage, sum)| cage.sum = cage.sum.and(Some(sum)));
        rules
    });
    let sound = readings.filter(|rules| rules::faults(shape, &rules.cages).is_none());
    let sound: Vec<_> = sound.take(MOST_SLOW_READINGS).collect();
    let is_solvable = |rules: &&Description| {
        sound.len() == 1 || !matches!(solve(rules, clues), Some((Verdict::None, _)))
    };
    sound.iter().find(is_solvable).or(sound.first()).cloned().unwrap_or(read)
}

/// The digits that the glyphs show. Any digit outside `entries` is a clue.
pub(crate) fn digits(
    rules: &Description,
    shape: &Shape,
    glyphs: &[Glyph],
    entries: Cells,
) -> Settled {
    let (read, others) = (glyph::digits(glyphs), shape.all() - entries);
    let mut doubtful = Cells::of(glyphs, |glyph| glyph.doubt() > DOUBTFUL);
    let most = if *rules == Description::CLASSIC { MOST_READINGS } else { MOST_SLOW_READINGS };
    for mut digits in close_readings(&read, others, glyphs, most) {
        let solution = match solve(rules, &others.keep(&digits)) {
            Some((Verdict::Unique, Some(solution))) => solution,
            None if digits == read => return Settled { digits, doubtful, is_proper: None },
            _ => continue,
        };
        for cell in entries.iter() {
            let (glyph, right) = (&glyphs[cell], solution[cell]);
            // The solution can confirm which digit an entry is, but not that there is one.
            if digits[cell] == right && glyph.regret(0) >= CLOSE {
                doubtful = doubtful - Cells::only(cell);
            } else if glyph.regret(right) < CLOSE {
                digits[cell] = right;
            } else if glyph.by_hand > 0.0 {
                doubtful |= Cells::only(cell);
            }
        }
        doubtful |= shape.all().those(|cell| digits[cell] != read[cell]);
        return Settled { digits, doubtful, is_proper: Some(true) };
    }
    doubtful |= suspects(shape, shape.clashing(&read, others), glyphs);
    Settled { digits: read, doubtful, is_proper: Some(false) }
}

/// The digits as they were read, and then with close readings of `cells`, from the lowest cost up.
fn close_readings(read: &[u8], cells: Cells, glyphs: &[Glyph], most: usize) -> Vec<Vec<u8>> {
    let close = |cell: usize| glyphs[cell].choices().filter(|it| it.0 < CLOSE).collect::<Vec<_>>();
    let open = cells.those(|cell| close(cell).len() > 1);
    let with = |changes: Vec<u8>| {
        let mut digits = read.to_vec();
        open.iter().zip(changes).for_each(|(cell, digit)| digits[cell] = digit);
        digits
    };
    cheapest(open.iter().map(close), most).into_iter().map(with).collect()
}

/// Where to look if the clues are no proper puzzle: at a clash, or else at the least clear cells.
fn suspects(shape: &Shape, clashes: Cells, glyphs: &[Glyph]) -> Cells {
    let unclear = sorted(shape.all().iter(), |&cell| -glyphs[cell].doubt());
    if clashes.is_empty() { unclear.into_iter().take(3).collect() } else { clashes }
}

#[cfg(test)]
mod tests {
    use ringdoku_core::Grid;
    use ringdoku_core::rules::{Cage, Description};

    use crate::glyph::Glyph;
    use crate::shape::{Shape, boxes};

    /// Every clue of this puzzle is needed. Its solution starts 417369825.
    const PUZZLE: &[u8] =
        b"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

    /// Settles the puzzle, seen clearly but for one cell, whose classes have these logits.
    fn settled(cell: usize, classes: &[(usize, f32)], is_clue: bool) -> (u8, Vec<usize>) {
        let glyph = |classes: &[(usize, f32)]| {
            let mut logits = vec![-20.0; 11];
            classes.iter().for_each(|&(class, logit)| logits[class] = logit);
            Glyph::new(logits, -9.0, 0.5)
        };
        let puzzle = Grid::from_line(PUZZLE).unwrap();
        let mut glyphs = puzzle.values().map(|value| glyph(&[(value.into(), 0.0)]));
        glyphs[cell] = glyph(classes);
        let entries = (!is_clue).then_some(cell).into_iter().collect();
        let shape = Shape::new(9, boxes(9).unwrap());
        let settled = super::digits(&Description::CLASSIC, &shape, &glyphs, entries);
        (settled.digits[cell], settled.doubtful.iter().collect())
    }

    /// Settles a 4×4 killer whose cages are its rows, when the first has these choices of sum.
    fn first_sum(first: &[(f32, u32)]) -> Option<u32> {
        let choices = [first.to_vec(), vec![(0.0, 10)], vec![(0.0, 10)], vec![(0.0, 10)]];
        let cage = |row: usize| Cage {
            sum: Some(choices[row][0].1),
            cells: (4 * row..4 * row + 4).collect(),
        };
        let read =
            Description { size: 4, cages: (0..4).map(cage).collect(), ..Description::CLASSIC };
        super::sums(read, &Shape::new(4, boxes(4).unwrap()), choices.into_iter(), &[0; 16]).cages[0]
            .sum
    }

    #[test]
    fn a_sum_gives_way_only_to_a_close_reading_that_adds_up() {
        assert_eq!(first_sum(&[(0.0, 16), (1.0, 18), (2.0, 10)]), Some(10));
        assert_eq!(first_sum(&[(0.0, 16), (1.0, 18)]), Some(16));
    }

    #[test]
    fn a_clue_or_a_blank_gives_way_to_a_close_reading_and_is_doubtful() {
        assert_eq!(settled(6, &[(5, 0.0), (8, -2.5)], true), (8, vec![6]));
        assert_eq!(settled(6, &[(0, 0.0), (8, -2.5)], true), (8, vec![6]));
        assert_eq!(settled(1, &[(7, 0.0), (0, -2.5)], true), (0, vec![1]));
    }

    #[test]
    fn a_clear_clue_or_blank_stays_though_another_reading_would_solve() {
        assert_eq!(settled(6, &[(5, 0.0), (8, -5.0)], true), (5, vec![6, 8]));
        assert_eq!(settled(6, &[(0, 0.0), (8, -5.0)], true).0, 0);
        assert_eq!(settled(1, &[(7, 0.0), (0, -5.0)], true).0, 7);
    }

    #[test]
    fn an_unclear_clue_is_doubtful_though_there_is_one_solution() {
        assert_eq!(settled(6, &[(8, 0.0), (3, -1.0)], true), (8, vec![6]));
    }

    #[test]
    fn a_wrong_entry_gives_way_only_if_it_was_unclear() {
        assert_eq!(settled(1, &[(7, 0.0), (1, -2.5)], false), (1, vec![1]));
        assert_eq!(settled(1, &[(7, 0.0), (1, -5.0)], false), (7, vec![]));
    }
}
