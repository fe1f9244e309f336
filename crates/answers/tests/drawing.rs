//! The parts of the drawing routine that the command does not reach.

use ringdoku_answers::drawing::{Figure, HintLine, LineKind, draw};
use ringdoku_core::rules::{Cage, Description, Rules};
use ringdoku_core::{Digits, Marks, Position, Puzzle};
use roxmltree::Document;

fn blank(description: Description) -> Position {
    let rules = Rules::new(description).unwrap();
    let cells = rules.cell_count();
    Puzzle { rules, clues: Digits::blank(cells), candidates: Marks::all(cells) }.into()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

#[test]
fn words_and_paths_cannot_become_markup() {
    let markup = r#""/><script>a&b</script>"#;
    let figure = Figure {
        title: format!("{markup}\0\n靶"),
        caption: markup.into(),
        rule_line: Some(markup.into()),
        paths: vec![HintLine { kind: LineKind::Solid, data: markup.into() }],
        ..Figure::default()
    };
    let svg = draw(&blank(Description { knight: true, ..Description::CLASSIC }), &figure);
    assert_eq!(texts(&svg), [&format!("{markup}  靶"), markup, markup]);
    assert!(!svg.contains("<script") && !svg.contains('\n'));
}

#[test]
fn a_long_caption_is_wrapped_whole_and_a_long_title_is_cut() {
    let (title, caption) = ("W".repeat(500), "数独的提示，".repeat(30));
    let figure = Figure { title, caption: caption.clone(), ..Figure::default() };
    let texts = texts(&draw(&blank(Description::CLASSIC), &figure));
    assert!(texts[0].ends_with("W…") && texts[0].len() < 50);
    assert_eq!(texts[1..].concat(), caption);
    assert!(texts[1..].iter().all(|line| line.chars().count() <= 28 && !line.starts_with('，')));
}

#[test]
fn a_cage_with_a_hole_has_one_sum_and_each_piece_of_a_scattered_cage_has_its_own() {
    let ring = Cage { sum: Some(40), cells: vec![20, 0, 1, 2, 9, 11, 18, 19] };
    let scattered = Cage { sum: Some(7), cells: vec![40, 50] };
    let position = blank(Description { cages: vec![ring, scattered], ..Description::CLASSIC });
    let svg = draw(&position, &Figure::default());
    assert_eq!(texts(&svg), ["40", "7a", "7a"]);
    assert!(svg.contains(r#""M291 9L291 291L9 291L9 9zM91 91L91 209L209 209L209 91z""#));
}

#[test]
fn each_note_has_a_place_of_its_own_in_its_cell() {
    for size in [4, 6, 9, 10, 16] {
        let mut position = blank(Description { size, ..Description::CLASSIC });
        position.notes[0] = u16::MAX >> (16 - size);
        let svg = draw(&position, &Figure::default());
        let document = Document::parse(&svg).unwrap();
        let notes = document.descendants().filter(|node| node.has_tag_name("text"));
        let places: Vec<[u32; 2]> = notes
            .map(|note| ["y", "x"].map(|name| note.attribute(name).unwrap().parse().unwrap()))
            .collect();
        assert_eq!(texts(&svg).concat(), "123456789ABCDEFG"[..size]);
        assert!(places.is_sorted_by(|a, b| a < b) && places.concat().iter().all(|&at| at < 100));
    }
}
