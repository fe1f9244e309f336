//! Reading other sizes and rules, in pictures that are drawn here.

mod render;

use image::imageops;
use render::variants::Sample;
use render::{BLACK, BLUE, CELL, CLUES, MARGIN, Pen, Sheet};
use ringdoku_core::engine::{self, Budget};
use ringdoku_core::rules::{Description, Rules, digit_of};
use ringdoku_picture::{Doubts, Point, Reading, Warning, read, read_within};

fn reading(sheet: Sheet) -> Reading {
    read(&sheet.picture()).unwrap()
}

#[track_caller]
fn assert_is(reading: &Reading, sample: &Sample) {
    assert_eq!(reading.clues.to_string(), sample.puzzle);
    assert_eq!(Rules::new(reading.rules.clone()), Rules::new(sample.rules.clone()));
}

fn sample(test: impl Fn(&Description) -> bool) -> Sample {
    Sample::all().into_iter().find(|sample| test(&sample.rules)).unwrap()
}

fn killer() -> Sample {
    sample(|rules| !rules.cages.is_empty())
}

fn jigsaw() -> Sample {
    sample(|rules| rules.regions.is_some())
}

#[test]
fn each_size_and_rule_is_read_and_solved() {
    for sample in Sample::all() {
        let reading = reading(sample.sheet());
        assert_is(&reading, &sample);
        let Doubts { doubtful, doubtful_rules, warnings } = &reading.doubts;
        assert!(doubtful_rules.is_empty() && warnings.is_empty(), "{:?}", reading.doubts);
        // Where a diagonal crosses the cages, a cell may be doubtful though it is read right.
        let is_crowded = sample.rules.diagonals && !sample.rules.cages.is_empty();
        assert!(doubtful.len() <= usize::from(is_crowded), "{doubtful:?}");
        let puzzle = reading.position().unwrap().puzzle;
        let (_, solution) = engine::solve(&puzzle, Budget::NONE).unwrap();
        assert_eq!(solution.unwrap().to_string(), sample.solution);
    }
}

#[test]
fn a_killer_with_no_digits_is_read_on_its_side() {
    let killer = Sample { puzzle: ".".repeat(81), ..killer() };
    let mut sheet = killer.sheet();
    sheet.image = imageops::rotate90(&sheet.image);
    assert_is(&reading(sheet), &killer);
}

#[test]
fn coloured_digits_in_a_killer_are_entries() {
    let killer = killer();
    let entries = format!("{:.<81}", &killer.solution[..14]);
    let sheet = Sheet::book(&killer.rules, "").printed(&entries, Pen { size: 0.6, ..BLUE });
    let reading = reading(sheet);
    assert_eq!(reading.entries.to_string(), entries);
    assert!(reading.doubts.warnings.contains(&Warning::UnsureRoles));
}

#[test]
fn colours_alone_show_regions_and_cages() {
    let (jigsaw, killer) = (jigsaw(), killer());
    let blank = || Sheet::with_cell_size(9, 64, [255; 3]);
    let sheet = blank().coloured(jigsaw.rules.regions.as_ref().unwrap().as_bytes()).thinly_ruled();
    assert_is(&reading(sheet.printed(&jigsaw.puzzle, BLACK)), &jigsaw);

    let cages = &killer.rules.cages;
    let cage = |cell| cages.iter().position(|cage| cage.cells.contains(&cell)).unwrap() as u8;
    let sheet = blank().coloured(&Vec::from_iter((0..81).map(cage))).ruled(3, [0; 3], true);
    let pen = Pen { size: 0.6, ..BLACK };
    assert_is(&reading(sheet.summed(cages).printed(&killer.puzzle, pen)), &killer);
}

#[test]
fn sixteen_digits_may_be_numbers_or_hexadecimal_or_letters() {
    let large = sample(|rules| rules.size == 16);
    let alphabets: [fn(u8) -> String; 3] = [
        |digit| digit.to_string(),
        |digit| format!("{:X}", digit - 1),
        |digit| char::from(b'A' + digit - 1).into(),
    ];
    for write in alphabets {
        let texts =
            large.puzzle.chars().map(|symbol| digit_of(symbol).map(write).unwrap_or_default());
        let sheet = Sheet::book(&large.rules, "").labelled(&Vec::from_iter(texts), 40.0);
        assert_is(&reading(sheet), &large);
    }
}

#[test]
fn corners_give_a_grid_of_any_size() {
    for size in [4, 6, 8] {
        let sample = sample(|rules| rules.size == size);
        let (near, far) = (MARGIN as f32 + 3.0, (MARGIN + 64 * size as u32) as f32);
        let corners = [(near, near), (far, near), (far, far), (near, far)];
        let picture = sample.sheet().picture();
        assert_is(&read_within(&picture, corners.map(|(x, y)| Point::new(x, y))).unwrap(), &sample);
    }
}

#[test]
fn a_misprinted_sum_is_kept_and_breaks_the_rules() {
    let mut killer = killer();
    killer.rules.cages[3].sum = killer.rules.cages[3].sum.map(|sum| sum + 1);
    let reading = reading(killer.sheet());
    assert_is(&reading, &killer);
    assert_eq!(reading.position(), Err(Warning::BrokenRules));
}

#[test]
fn regions_of_unequal_size_are_kept_and_doubtful() {
    let mut jigsaw = jigsaw();
    let mut regions = jigsaw.rules.regions.unwrap().into_bytes();
    let moved = (1..9).find(|&cell| regions[cell] != regions[0]).unwrap();
    regions[moved] = regions[0];
    jigsaw.rules.regions = String::from_utf8(regions).ok();
    let reading = reading(jigsaw.sheet());
    assert_eq!(reading.rules.regions.as_ref().unwrap().matches('1').count(), 10);
    assert!(reading.doubts.doubtful_rules.contains(&moved));
    assert_eq!(reading.position(), Err(Warning::BrokenRules));
}

#[test]
fn dots_are_other_rules_though_the_clues_have_one_solution() {
    let sides = [[2, 3], [15, 16], [29, 38], [57, 58], [65, 74]];
    let sheet =
        sides.into_iter().fold(Sheet::newspaper(CLUES), |it, side| it.dotted(side, 0.5, 6.0, 0));
    let reading = reading(sheet);
    assert_eq!(reading.clues.to_string(), CLUES);
    assert_eq!(reading.position(), Err(Warning::OtherRules));
}

#[test]
fn numbers_around_an_open_grid_are_other_rules() {
    let mut sheet = Sheet::newspaper(&format!("{:.<81}", &CLUES[..45]));
    for (index, text) in (0..).zip(["12", "0", "7", "15", "8", "33", "10", "5", "4"]) {
        sheet.write(text, [MARGIN + index * CELL + 11, MARGIN - 14], 28.0);
        sheet.write(text, [MARGIN - 38, MARGIN + index * CELL + 33], 28.0);
    }
    assert_eq!(reading(sheet).position(), Err(Warning::OtherRules));
}
