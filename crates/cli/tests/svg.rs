//! `--format svg`, read back as XML.

mod support;

use roxmltree::Document;
use support::{CLASH, EASY, HARD, SOLVED, TARGET, run};

/// The cells of a picture as a line of the bold digits, and a line of all the large ones.
fn digits(svg: &str, size: usize) -> [String; 2] {
    let mut lines = [vec!['.'; size * size], vec!['.'; size * size]];
    for text in Document::parse(svg).unwrap().descendants().filter(|it| it.has_tag_name("text")) {
        let number = |name| text.attribute(name).unwrap().parse::<i32>().unwrap();
        if !text.has_attribute("text-anchor") && number("font-size") > 50 {
            let cell = number("y") as usize / 100 * size + number("x") as usize / 100;
            let first = usize::from(!text.has_attribute("font-weight"));
            lines[first..]
                .iter_mut()
                .for_each(|it| it[cell] = text.text().unwrap().parse().unwrap());
        }
    }
    lines.map(String::from_iter)
}

/// The title, the sums and the lines below the grid, with a space between each two.
fn words(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|it| it.attribute("text-anchor") == Some("start"));
    texts.map(|it| it.text().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_puzzle_has_only_its_clues_and_a_solution_tells_them_apart() {
    let puzzle = run(&["convert", "-f", "svg"], HARD);
    assert_eq!(digits(&puzzle.out, 9), [HARD, HARD]);
    let solution = run(&["solve", "-f", "svg"], HARD);
    assert_eq!(digits(&solution.out, 9), [HARD, SOLVED]);
    assert_eq!((solution.status, &solution.err[..], &words(&solution.out)[..]), (0, "", ""));
}

#[test]
fn the_words_say_what_the_grid_cannot() {
    for (args, puzzle, status, expected) in [
        (&["solve"][..], CLASH, 1, "No solution"),
        (&["solve"], TARGET, 0, "One of several solutions"),
        (&["solve", "--strategy", "plain", "--max-steps", "1"], HARD, 3, "Stopped"),
        (&["score"], TARGET, 0, "Maximum score 2829"),
        (&["convert", "--rules", "knight"], EASY, 0, "Cells a knight's move apart differ."),
        (&["hint"], EASY, 0, "hidden-single (1.2): in box 2, 8 fits only in r1c6, so r1c6 is 8"),
    ] {
        let drawn = run(&[args, &["-f", "svg"]].concat(), puzzle);
        assert_eq!((drawn.status, &words(&drawn.out)[..]), (status, expected), "{args:?}");
    }
}

#[test]
fn a_new_puzzle_is_the_same_as_text_and_as_a_picture() {
    let order = ["generate", "--size", "6", "--rules", "jigsaw,killer", "--seed", "3", "-f"];
    let [json, svg] = ["json", "svg"].map(|format| run(&[&order[..], &[format]].concat(), "").out);
    let made: serde_json::Value = serde_json::from_str(&json).unwrap();
    let cages = made["rules"]["cages"].as_array().unwrap();
    let sums: Vec<_> = cages.iter().map(|cage| cage["sum"].to_string()).collect();
    assert_eq!(words(&svg), sums.join(" "));
    assert_eq!(digits(&svg, 6)[1], made["puzzle"]);
}

#[test]
fn several_puzzles_give_a_picture_a_line_and_errors_stay_out() {
    let drawn = run(&["convert", "-f", "svg"], format!("{HARD}\n{}\n{EASY}\n", &HARD[1..]));
    let clues: Vec<_> = drawn.out.lines().map(|line| digits(line, 9)[0].clone()).collect();
    assert_eq!((drawn.status, clues), (2, vec![HARD.to_owned(), EASY.into()]));
    assert!(drawn.err.contains("error: line 2") && drawn.err.contains("2 pictures, one a line"));
}

#[test]
fn commands_without_a_picture_refuse() {
    for command in ["count", "rate", "explain"] {
        let refused = run(&[command, "-f", "svg"], EASY);
        assert_eq!((refused.status, &refused.out[..]), (2, ""));
        assert!(refused.err.contains("--format svg is for"));
    }
}
