//! Reading pictures that are drawn here.

mod render;

use image::{DynamicImage, Rgb, RgbImage, imageops};
use render::{
    BLACK, BLUE, CELL, CLUES, ENTRIES, MARGIN, Pen, RINGS, SOLUTION, Sheet, TARGET, TARGET_ENTRIES,
};
use ringdoku_core::{Grid, Rng, count};
use ringdoku_picture::{Doubts, Error, Picture, Point, Reading, Warning, read, read_within};

const NEAR: f32 = MARGIN as f32;
const FAR: f32 = (MARGIN + 9 * CELL) as f32;

fn picture(image: RgbImage) -> Picture<'static> {
    let (width, height) = image.dimensions();
    Picture::new(width, height, DynamicImage::from(image).into_rgba8().into_raw()).unwrap()
}

fn grid(line: &str) -> Grid {
    Grid::from_line(line.as_bytes()).unwrap()
}

/// A line that is empty but for some cells.
fn line(cells: &[(usize, char)]) -> String {
    (0..81)
        .map(|index| cells.iter().find(|cell| cell.0 == index).map_or('.', |cell| cell.1))
        .collect()
}

#[track_caller]
fn assert_reads(image: RgbImage, entries: &str) -> Reading {
    let reading = read(&picture(image)).unwrap();
    assert_eq!(
        (reading.clues.grid().unwrap(), reading.entries.grid().unwrap()),
        (grid(CLUES), grid(entries))
    );
    reading
}

#[test]
fn a_clean_print_is_read_without_doubt_any_way_up() {
    let mut image = Sheet::newspaper(CLUES).image;
    let mut corners = [(NEAR, NEAR), (FAR, NEAR), (FAR, FAR), (NEAR, FAR)];
    for _ in 0..4 {
        let reading = assert_reads(image.clone(), &line(&[]));
        assert_eq!(reading.doubts, Doubts::default());
        for (found, (x, y)) in reading.corners.into_iter().zip(corners) {
            assert!((found.x - x).hypot(found.y - y) < 3.0, "{found:?} is not at {x}, {y}");
        }
        image = imageops::rotate90(&image);
        corners.rotate_left(1);
    }
}

#[test]
fn the_straightened_picture_is_the_upright_grid() {
    let reading = read(&picture(imageops::rotate270(&Sheet::newspaper(CLUES).image))).unwrap();
    let again = read(&reading.straightened).unwrap();
    assert_eq!(again.position(), reading.position());
    assert!(again.corners[0].x.hypot(again.corners[0].y) < 8.0, "{:?}", again.corners);
}

#[test]
fn a_tilted_curled_shaded_and_blurred_page_is_read() {
    let page = imageops::blur(&Sheet::newspaper(CLUES).image, 1.3);
    let mut rng = Rng::new(1);
    let photo = RgbImage::from_fn(700, 700, |x, y| {
        let (x, y) = (x as f32 - 350.0, y as f32 - 350.0);
        let depth = 1.05 + 0.0005 * y;
        let u = (0.97 * x + 0.24 * y) / depth + 276.0;
        let v = (0.97 * y - 0.24 * x) / depth + 276.0 + 9.0 * (u / 90.0).sin();
        let colour = imageops::interpolate_bilinear(&page, u, v).unwrap_or(Rgb([120, 80, 50]));
        let light = 0.7 + 0.25 * ((x + y) / 40.0).tanh();
        Rgb(colour.0.map(|channel| (f32::from(channel) * light) as u8 + rng.below(8) as u8))
    });
    assert_reads(photo, &line(&[]));
}

#[test]
fn entries_are_told_by_ink_weight_or_shade() {
    let lined = |paper| Sheet::blank(9, paper).ruled(3, [120; 3], false);
    let (white, bold) =
        (Pen { colour: [240; 3], ..BLACK }, Pen { font: dejavu::sans::bold, ..BLACK });
    let tiles = Sheet::blank(9, [170, 190, 220]).tiled(SOLUTION, 3, [255; 3]);
    for sheet in [
        Sheet::newspaper(CLUES).printed(ENTRIES, BLUE),
        tiles.printed(CLUES, bold).printed(ENTRIES, BLACK),
        lined([25; 3]).printed(CLUES, white).printed(ENTRIES, BLUE),
        lined([255; 3]).tiled(CLUES, 2, [215; 3]).printed(CLUES, BLACK).printed(ENTRIES, BLACK),
    ] {
        assert_reads(sheet.image, ENTRIES);
    }
}

#[test]
fn a_solved_target_sudoku_keeps_its_clues_though_its_entries_have_one_solution() {
    let reading = read(&picture(Sheet::solved_target().image)).unwrap();
    assert_eq!(
        (reading.clues.grid().unwrap(), reading.entries.grid().unwrap()),
        (grid(TARGET), grid(TARGET_ENTRIES))
    );
    assert_eq!(
        [reading.clues.grid().unwrap(), reading.entries.grid().unwrap()]
            .map(|digits| count(&digits, 100)),
        [85, 1]
    );
}

#[test]
fn a_handful_of_clues_are_told_from_the_solution_around_them() {
    let clues = format!("{}{}", &SOLUTION[..6], ".".repeat(75));
    let entries = format!("......{}", &SOLUTION[6..]);
    let reading = read(&picture(Sheet::newspaper(&clues).printed(&entries, BLUE).image)).unwrap();
    assert_eq!(
        (reading.clues.grid().unwrap(), reading.entries.grid().unwrap()),
        (grid(&clues), grid(&entries))
    );
}

#[test]
fn full_rings_are_not_taken_for_the_shade_of_clues() {
    let sheet = Sheet::blank(9, [255; 3]).ringed(RINGS).ruled(3, [0; 3], true);
    let clues = format!("...{}", &SOLUTION[3..]);
    let reading = read(&picture(sheet.printed(&clues, BLACK).image)).unwrap();
    assert_eq!(
        (reading.clues.grid().unwrap(), reading.entries.grid().unwrap()),
        (grid(&clues), Grid::EMPTY)
    );
}

#[test]
fn digits_whose_role_a_highlight_hides_are_doubtful() {
    let (others, eights) = (CLUES.replace('8', "."), CLUES.replace(|digit| digit != '8', "."));
    let sheet = Sheet::newspaper(&others).printed(&eights, Pen { colour: [220, 120, 0], ..BLACK });
    assert_eq!(
        assert_reads(sheet.printed(ENTRIES, BLUE).image, ENTRIES).doubts.doubtful,
        Vec::from_iter(eights.match_indices('8').map(|(cell, _)| cell))
    );
}

#[test]
fn handwriting_is_an_entry_and_its_slip_is_kept_but_doubted() {
    let sheet = Sheet::newspaper(CLUES)
        .stroked(2, &[[5.0, 1.5], [3.4, 4.0], [2.2, 6.4], [8.0, 5.6]])
        .stroked(2, &[[6.6, 3.5], [5.4, 9.0]])
        .stroked(78, &[[2.4, 2.4], [5.0, 2.3], [7.6, 1.6], [6.0, 5.0], [5.0, 9.0]])
        .stroked(78, &[[3.6, 5.6], [8.2, 5.0]]);
    assert_eq!(assert_reads(sheet.image, &line(&[(2, '4'), (78, '7')])).doubts.doubtful, [78]);
}

#[test]
fn pencil_marks_are_notes_even_alone_in_the_middle() {
    let sheet = Sheet::newspaper(CLUES)
        .noted(&line(&[(2, '1'), (3, '6'), (40, '5'), (78, '1')]))
        .noted(&line(&[(2, '4'), (78, '5')]));
    let notes = assert_reads(sheet.image, &line(&[])).notes;
    let noted: Vec<_> =
        (0..81).filter(|&cell| notes[cell] != 0).map(|cell| (cell, notes[cell])).collect();
    assert_eq!(noted, [(2, 0b1001), (3, 0b10_0000), (40, 0b1_0000), (78, 0b1_0001)]);
}

#[test]
fn handwritten_notes_are_said_to_be_unread() {
    let sheet = Sheet::newspaper(CLUES)
        .stroked(2, &[[2.0, 1.2], [1.7, 3.6]])
        .stroked(2, &[[4.4, 1.0], [3.3, 2.7], [5.4, 2.5]])
        .stroked(2, &[[4.9, 1.8], [4.6, 3.9]])
        .stroked(78, &[[1.5, 1.4], [3.3, 1.1], [2.2, 3.9]])
        .stroked(78, &[[5.0, 1.1], [4.6, 3.7]]);
    let reading = assert_reads(sheet.image, &line(&[]));
    assert!(reading.notes.is_none());
    assert_eq!(reading.doubts.warnings, [Warning::UnreadNotes]);
}

#[test]
fn entries_that_the_clues_need_make_the_roles_unsure() {
    let (clues, needed) = (format!("{:.<81}", &CLUES[..54]), format!("{:.>81}", &CLUES[54..]));
    let reading = read(&picture(Sheet::newspaper(&clues).printed(&needed, BLUE).image)).unwrap();
    assert_eq!(reading.entries.to_string(), needed);
    assert_eq!(reading.doubts.warnings, [Warning::UnsureRoles]);
}

#[test]
fn a_misprint_is_reported_and_not_mended() {
    let misprint = CLUES.replacen("53.", "535", 1);
    let reading = read(&picture(Sheet::newspaper(&misprint).image)).unwrap();
    assert_eq!(
        (reading.clues.grid().unwrap(), reading.doubts.doubtful),
        (grid(&misprint), vec![0, 2])
    );
}

#[test]
fn clues_with_many_solutions_come_with_a_warning() {
    let sparse = format!("{}{}", &CLUES[..54], ".".repeat(27));
    let reading = read(&picture(Sheet::newspaper(&sparse).image)).unwrap();
    assert_eq!(reading.clues.grid().unwrap(), grid(&sparse));
    assert!(!reading.doubts.doubtful.is_empty());
}

#[test]
fn cells_that_the_picture_cuts_are_doubtful() {
    let page = Sheet::newspaper(CLUES).image;
    let cut = imageops::crop_imm(&page, 0, 0, page.width(), FAR as u32 - CELL / 2).to_image();
    assert!(read(&picture(cut)).unwrap().doubts.doubtful.ends_with(&Vec::from_iter(72..81)));
}

#[test]
fn the_four_lines_between_the_boxes_are_enough() {
    let sheet = Sheet::blank(9, [255; 3]).ruled(3, [0; 3], false);
    let mut image = sheet.printed(CLUES, BLACK).image;
    for (line, along) in [1, 2, 4, 5, 7, 8]
        .into_iter()
        .flat_map(|line| (0..image.width()).map(move |along| (line, along)))
        .collect::<Vec<_>>()
    {
        let at = MARGIN + line * CELL;
        image[(at, along)] = image[(at + 1, along)];
        image[(along, at)] = image[(along, at + 1)];
    }
    assert_reads(image, &line(&[]));
}

#[test]
fn the_larger_of_two_grids_is_read() {
    let mut page = RgbImage::from_pixel(900, 560, Rgb([245; 3]));
    let answers = imageops::thumbnail(&Sheet::newspaper(SOLUTION).image, 330, 330);
    imageops::replace(&mut page, &answers, 10, 100);
    imageops::replace(&mut page, &Sheet::newspaper(CLUES).image, 330, 0);
    assert_reads(page, &line(&[]));
}

#[test]
fn corners_in_any_order_find_a_grid_that_has_no_lines() {
    let bare = picture(Sheet::blank(9, [255; 3]).printed(CLUES, BLACK).image);
    assert_eq!(read(&bare), Err(Error::NoGrid));
    let rough = [(FAR + 4.0, FAR), (NEAR, NEAR - 5.0), (NEAR + 3.0, FAR), (FAR, NEAR + 4.0)];
    let reading = read_within(&bare, rough.map(|(x, y)| Point::new(x, y))).unwrap();
    assert_eq!(reading.clues.grid().unwrap(), grid(CLUES));
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let page = picture(Sheet::newspaper(CLUES).image);
    for last in [(NEAR, NEAR), (400.0, 200.0), (f32::NAN, FAR), (NEAR, f32::INFINITY), (NEAR, 1e9)]
    {
        let corners = [(NEAR, NEAR), (FAR, NEAR), (FAR, FAR), last].map(|(x, y)| Point::new(x, y));
        assert_eq!(read_within(&page, corners), Err(Error::BadCorners), "{last:?}");
    }
}

#[test]
fn other_grids_are_refused() {
    let ruled = |side, box_side| Sheet::blank(side, [255; 3]).ruled(box_side, [0; 3], true);
    for (what, sheet) in [
        ("an empty grid", ruled(9, 3)),
        ("a word search", ruled(9, 9).printed(&"WHATEVERMAKEUP".repeat(6)[..81], BLACK)),
        ("a table", ruled(9, 9).printed(&"1121314".repeat(12)[..81], BLACK)),
    ] {
        assert_eq!(read(&picture(sheet.image)), Err(Error::NotAPuzzle), "{what}");
    }
}

#[test]
fn noise_of_any_shape_has_no_grid() {
    let mut rng = Rng::new(2);
    for (width, height) in [(1, 1), (1, 5000), (5000, 1), (33, 65), (300, 200)] {
        let noise: Vec<_> = (0..4 * width * height).map(|_| rng.below(256) as u8).collect();
        assert_eq!(read(&Picture::new(width, height, noise).unwrap()), Err(Error::NoGrid));
    }
}

#[test]
fn a_chequerboard_of_single_pixels_has_no_grid() {
    let chequered = RgbImage::from_fn(40, 40, |x, y| Rgb([255 * ((x + y) % 2) as u8; 3]));
    assert_eq!(read(&picture(chequered)), Err(Error::NoGrid));
}

#[test]
fn dark_ink_and_light_ink_are_read_on_a_transparent_background() {
    let page = Sheet::newspaper(CLUES).image;
    for grey in [0, 255] {
        let ink: Vec<_> = page.pixels().flat_map(|it| [grey, grey, grey, 245 - it[0]]).collect();
        let reading = read(&Picture::new(page.width(), page.height(), ink).unwrap()).unwrap();
        assert_eq!(reading.clues.to_string(), CLUES);
    }
}

#[test]
fn sizes_are_checked() {
    assert_eq!(Picture::new(2, 2, vec![0; 15]), Err(Error::BadPixels));
    assert_eq!(Picture::new(0, 7, vec![]), Err(Error::BadPixels));
    // A 108-megapixel photo is within the limit, and fails only for its missing bytes.
    assert_eq!(Picture::new(12_032, 9024, vec![]), Err(Error::BadPixels));
    let error = Picture::new(20_000, 6001, vec![]).unwrap_err();
    assert_eq!(error.to_string(), "the picture has 20000×6001 pixels; the limit is 120 million");
}
