//! The command, given pictures that are drawn here.

#[path = "../../picture/tests/render/mod.rs"]
mod render;

use std::fs::{self, File};
use std::process::Command;

use image::ImageFormat::{Jpeg, Png, WebP};
use render::variants::Sample;
use render::{BLACK, BLUE, CLUES, ENTRIES, SOLUTION, Sheet, TARGET, TARGET_ENTRIES};
use serde_json::{Value, json};

/// The status, standard output and standard error. Files are named by their index, and the first
/// is standard input too.
fn run(args: &str, files: &[Vec<u8>]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (index, file) in files.iter().enumerate() {
        fs::write(folder.path().join(index.to_string()), file).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringdoku"));
    command.args(args.split(' ')).current_dir(&folder);
    let output = command.stdin(File::open(folder.path().join("0")).unwrap()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_format_is_solved_from_a_file_or_standard_input() {
    let files = [Jpeg, Png, WebP].map(|format| Sheet::newspaper(CLUES).file(format));
    assert_eq!(run("solve - 1 2", &files), (0, format!("{SOLUTION}\n").repeat(3), String::new()));
}

#[test]
fn json_has_the_entries_and_the_doubtful_cells_of_pictures_alone() {
    let files = [Sheet::newspaper(CLUES).printed(ENTRIES, BLUE).file(Png), CLUES.into()];
    let (_, out, _) = run("convert -f json 0 1", &files);
    let picture = json!({ "puzzle": CLUES, "entries": ENTRIES, "doubtful": [], "doubtfulRules": [], "warnings": [] });
    assert_eq!(objects(&out), [picture, json!({ "puzzle": CLUES })]);
    // One entry is wrong, and the clues alone are solved.
    assert_eq!(run("solve", &files).1, format!("{SOLUTION}\n"));
}

#[test]
fn doubtful_cells_are_a_warning() {
    let misprint = CLUES.replacen("53.", "535", 1);
    let (status, out, err) = run("convert -f json", &[Sheet::newspaper(&misprint).file(Png)]);
    assert_eq!(
        [&objects(&out)[0]["puzzle"], &objects(&out)[0]["doubtful"]],
        [&json!(misprint), &json!([0, 2])]
    );
    assert_eq!((status, &*err), (0, "warning: doubtful cells in the picture: r1c1, r1c3\n"));
}

#[test]
fn a_solved_target_sudoku_keeps_its_clues_and_their_many_solutions() {
    let files = [Sheet::solved_target().file(Png)];
    let read = &objects(&run("convert -f json", &files).1)[0];
    assert_eq!([&read["puzzle"], &read["entries"]], [TARGET, TARGET_ENTRIES]);
    assert_eq!(run("count", &files).1, "85\n");
}

#[test]
fn a_target_sudoku_with_no_solution_has_no_score() {
    // The 8 clashes with no other clue, but no solution has it.
    let misprint = CLUES.replacen("53..7", "53..8", 1).replacen("8..79", "...79", 1);
    let files = [Sheet::newspaper(&misprint).file(Png), misprint.into()];
    assert_eq!(run("score 0 1", &files).1, "-1\n-1\n");
}

#[test]
fn a_killer_is_solved_and_its_json_has_its_rules() {
    let killer = &Sample::all()[0];
    let files = [killer.sheet().file(Png)];
    assert_eq!(run("solve", &files), (0, format!("{}\n", killer.solution), String::new()));
    assert_eq!(objects(&run("solve -f json", &files).1)[0]["rules"], json!(killer.rules));
}

#[test]
fn notes_become_marks() {
    let sheet = Sheet::newspaper(CLUES).noted("..1").noted("..4");
    let read = &objects(&run("convert -f json", &[sheet.file(Png)]).1)[0];
    assert_eq!(read["marks"], format!("{:.<729}", format!("{:.>22}", "1..4")));
}

#[test]
fn other_rules_and_broken_rules_get_no_answer_but_a_reason() {
    let thermometers = Sheet::blank(9, [255; 3])
        .with_thermometer(&[2, 11, 20, 21])
        .with_thermometer(&[60, 51, 42]);
    let mut killer = Sample::all().swap_remove(0);
    killer.rules.cages[0].sum = killer.rules.cages[0].sum.map(|sum| sum + 1);
    let files = [
        thermometers.ruled(3, [0; 3], true).printed(CLUES, BLACK).file(Png),
        killer.sheet().file(Png),
    ];
    let (status, out, _) = run("solve 0", &files);
    assert_eq!(status, 2);
    assert!(out.starts_with("error: the puzzle in the picture seems to have other rules"), "{out}");
    let refusals = objects(&run("solve -f json 0 1", &files).1);
    assert_eq!([&refusals[0]["cause"], &refusals[1]["cause"]], ["other-rules", "broken-rules"]);
    assert_eq!(refusals[0]["read"]["puzzle"], CLUES);
    assert_eq!(refusals[1]["read"]["rules"], json!(killer.rules));
}

#[test]
fn a_picture_without_a_puzzle_is_an_error_in_its_place() {
    let whole = Sheet::newspaper(CLUES).file(Jpeg);
    let files =
        [Sheet::blank(9, [255; 3]).file(Png), CLUES.into(), whole[..whole.len() / 2].to_vec()];
    let error = "error: no grid found in the picture";
    assert_eq!(
        run("solve 0 1", &files),
        (2, format!("{error}\n{SOLUTION}\n"), format!("{error} (in 0)\n"))
    );
    let refusals = objects(&run("solve -f json 0 2", &files).1);
    assert_eq!([&refusals[0]["cause"], &refusals[1]["cause"]], ["no-grid", "bad-file"]);
}
