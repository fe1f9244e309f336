//! The parts of other programs' formats that the command's sample files leave out.

mod support;

use ringdoku_formats::read_one;
use serde_json::{Value, json};

use self::support::{HARD, located};

const SMALL: &str = "2..1.1....3.3..2";

/// The one position of a text as JSON, or its error as a string.
fn read(text: &str) -> Value {
    let [(_, item)] = &located(text)[..] else { panic!("{:?}", located(text)) };
    item.parse().unwrap_or_else(|_| json!(item))
}

#[track_caller]
fn assert_refused(text: &str, word: &str) {
    let found = read(text);
    assert!(
        found.as_str().is_some_and(|it| it.starts_with("error") && it.contains(word)),
        "{found}"
    );
}

fn fpuzzles(keys: &Value) -> String {
    let cell =
        |it: u8| if it == b'.' { json!({}) } else { json!({ "value": it - b'0', "given": true }) };
    let grid: Vec<Vec<_>> =
        SMALL.as_bytes().chunks(4).map(|row| row.iter().copied().map(cell).collect()).collect();
    let mut object = json!({ "size": 4, "grid": grid });
    object.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    lz_str::compress_to_base64(&object.to_string())
}

fn coach(object: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(object.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

#[test]
fn an_fpuzzles_code_is_found_in_each_kind_of_link() {
    let code = fpuzzles(&json!({ "antiking": true, "antiknight": false, "thermometer": [] }));
    let escaped = code.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("Try [this](https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{code})."),
        format!("7,\"https://f-puzzles.com/?load={code}\""),
    ] {
        assert_eq!(read(&text), json!({ "puzzle": SMALL, "rules": { "size": 4, "king": true } }));
    }
}

#[test]
fn a_rule_that_we_lack_is_named() {
    let link = |keys| format!("https://f-puzzles.com/?load={}", fpuzzles(&keys));
    assert_refused(&link(json!({ "diagonal+": true })), "single diagonal");
    assert_refused(
        &link(json!({ "extraregion": [{ "cells": ["R1C2", "R3C3"] }] })),
        "extra regions",
    );
    assert_refused(&link(json!({ "line": [{}] })), "drawn line");
    assert_refused(&link(json!({ "killercage": [{ "cells": ["R1C2"], "value": "<3" }] })), "sum");
    assert_refused(&link(json!({ "antiking": true, "ruleset": "Mirrors match." })), "Mirrors");
    assert_refused(
        &coach(&json!({ "givenDigits": HARD, "givenConstraints": [{ "type": "renban" }] })),
        "renban",
    );
    assert_refused(&format!("https://www.sudokuwiki.org/ColourSudoku.aspx?bd={HARD}"), "colour");
    assert_refused(&format!("https://www.sudokuwiki.org/Jigsaw.aspx?shape=3&bd={HARD}"), "layout");
    assert_refused("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "nurikabe");
    assert_refused(".Shape~4x4\n.~R1C1_2\n.Thermo~R1C2~R1C3\n", "thermo");
}

#[test]
fn a_link_with_only_an_id_keeps_its_place() {
    let text = format!("https://sudokupad.app/abc123xyz\n{HARD}\n3x3#123456789012\n");
    let found = located(&text);
    assert!(found[0].1.contains("screenshot") && found[2].1.contains("screenshot"), "{found:?}");
    assert_eq!(read(&format!("# From https://sudoku.coach/en/s/Ab12\n{HARD}")), HARD);
    assert_refused("https://example.org/sudoku/1234", "screenshot");
}

#[test]
fn what_unpacks_past_the_limit_is_refused() {
    assert_refused(&coach(&json!({ "givenDigits": "0".repeat(2 << 20) })), "1 MB");
    assert_refused(&format!("https://f-puzzles.com/?load=N4{}", "A".repeat(20_000)), "longer");
}

#[test]
fn a_code_that_is_cut_short_is_an_error() {
    let codes =
        [coach(&json!({ "givenDigits": HARD })), format!("fpuzzles{}", fpuzzles(&json!({})))];
    for code in codes {
        (12..code.len() - 8).for_each(|length| assert_refused(&code[..length], "cannot be read"));
    }
}

#[test]
fn a_coach_puzzle_has_its_rules() {
    let cage =
        json!({ "type": "cage", "segments": [{ "cells": [2, 1], "parameters": { "sum": "7" } }] });
    let constraints = json!([cage, { "type": "diagonalPositive" }, { "type": "diagonalNegative" }]);
    let code =
        coach(&json!({ "gridSize": 4, "givenDigits": SMALL, "givenConstraints": constraints }));
    let rules = json!({ "size": 4, "diagonals": true, "cages": [{ "sum": 7, "cells": [1, 2] }] });
    assert_eq!(read(&format!("https://sudoku.coach/en/play/{code}"))["rules"], rules);
}

#[test]
fn a_solo_save_stops_at_its_present_move() {
    let moves =
        ["R1,0,4", "P2,0,3", "P2,0,4", "P2,0,3", "R0,1,4"].map(|it| format!("MOVE    :6:{it}\n"));
    let head = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n\
                CPARAMS :3:2x2\nDESC    :11:2b1a1d3a3b2\nSTATEPOS:1:5\n";
    let game = read_one([head.to_owned() + &moves.concat()]).unwrap();
    assert_eq!(game.puzzle.clues.to_string(), SMALL);
    assert_eq!((game.entries.to_string(), game.notes[2]), (format!("{:.<16}", ".4"), 0b1000));
    // Boxes that are higher than wide are regions to us.
    assert_eq!(read("3x2:zj")["rules"]["regions"], "112233112233112233445566445566445566");
}

#[test]
fn killers_are_read_from_sumocue_and_sudokuwiki() {
    let cages = json!([{ "sum": 12, "cells": [0, 1, 9] }]);
    let sumocue = format!("SumoCueV1D=12+0=7{}+0{}", "=0".repeat(6), "=0".repeat(71));
    assert_eq!(
        read(&sumocue),
        json!({ "puzzle": format!("{:.<81}", "..7"), "rules": { "diagonals": true, "cages": cages } })
    );
    let link = format!(
        "https://www.sudokuwiki.org/killersudoku.aspx?bd={:1<81},{:0<162}",
        "2211111112", "12"
    );
    assert_eq!(read(&link)["rules"]["cages"], cages);
}

#[test]
fn ksudoku_counts_down_the_columns() {
    let save = "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>\n\
        <graph order=\"4\" type=\"custom\" specific-type=\"KillerSudoku\">\n\
        <sudokugroups at=\"0\" withblocks=\"1\"/><cage operator=\"4\" value=\"3\" size=\"2\"> 0 4 </cage>\n\
        </graph><values>_d______________</values></puzzle>\n\
        <history><simple-event index=\"4\" markers=\"1100\"/></history></game></ksudoku>\n";
    let game = read_one([save]).unwrap();
    assert_eq!((game.puzzle.clues[4], game.notes[1]), (3, 0b11));
    assert_eq!(game.puzzle.rules.cages()[0].cells, [0, 1]);
    assert_refused(&save.replace("KillerSudoku", "Samurai"), "Samurai");
}

#[test]
fn a_backup_gives_each_board_once() {
    let cages = json!([{ "sum": 9, "cells": [{ "row": 1, "col": 0 }, { "row": 0, "col": 0 }] }]);
    let boards = json!([
        { "uid": 2, "initialBoard": "0".repeat(36), "type": "Killer6x6", "killerCages": cages.to_string() },
        { "uid": 5, "initialBoard": HARD, "solvedBoard": "1".repeat(81), "type": "Default9x9" },
    ]);
    let games = json!([{ "uid": 2, "currentBoard": format!("{:0<36}", "4"), "notes": "" }]);
    let found = located(
        &serde_json::to_string_pretty(&json!({ "boards": boards, "savedGames": games })).unwrap(),
    );
    let killer: Value = found[0].1.parse().unwrap();
    assert_eq!(killer["rules"]["cages"], json!([{ "sum": 9, "cells": [0, 6] }]));
    assert_eq!(
        (&killer["entries"], &*found[1].1, found.len()),
        (&json!(format!("{:.<36}", "4")), HARD, 2)
    );
}

#[test]
fn a_pzpr_file_has_small_digits_and_a_history() {
    let file = "pzprv3.1\nsudoku\n4\n2 . . 1\n. 1 . .\n. . 3 .\n3 . . 2\n\
                . 4 .[3,,4,] .\n. . . .\n. . . .\n. . . .\nhistory:{\n\"datas\": [[\"CA,3,1,-1,4,0\"]]\n}\n";
    for text in [file.to_owned(), file[..file.find("history").unwrap()].replace('\n', "/")] {
        let game = read_one([text]).unwrap();
        assert_eq!(
            (game.puzzle.clues.to_string(), game.entries[1], game.notes[2]),
            (SMALL.into(), 4, 0b1100)
        );
    }
}

#[test]
fn a_map_of_regions_is_never_a_puzzle() {
    let map = "122233334122235344111225334116255534116665554766665444777689999777889999778888889";
    let jigsaw = json!({ "puzzle": HARD, "rules": { "regions": map } });
    for between in [" ", ",", "\t", ""] {
        assert_eq!(read(&format!("{HARD}{between}{map}")), jigsaw);
    }
    assert_refused(&format!("{HARD} {}", &map[..40]), "40 cells");
    let late = located(&format!("{HARD}\n{HARD}\n{map}\n"));
    assert!(late.len() == 3 && late[2].1.contains("map of regions"));
}

#[test]
fn a_map_below_its_puzzle_makes_one_jigsaw() {
    let rows = |line: &str, size: usize| -> String {
        (0..size).map(|row| format!("{}\n", &line[row * size..][..size])).collect()
    };
    let map = "122233334122235344111225334116255534116665554766665444777689999777889999778888889";
    for (puzzle, map, size) in [(HARD, map, 9), (SMALL, "1112132233423444", 4)] {
        let jigsaw = read(
            &json!({ "puzzle": puzzle, "rules": { "size": size, "regions": map } }).to_string(),
        );
        let mut texts = vec![format!("{puzzle}\n{map}\n")];
        texts.extend(
            ["", "\n", "Regions:\n"].map(|gap| rows(puzzle, size) + gap + &rows(map, size)),
        );
        if size == 9 {
            let letters: String = map.bytes().map(|digit| char::from(digit + 16)).collect();
            texts.push(format!("{puzzle}\n{letters}\n"));
            texts.push(format!("HEADACHED\n{}\n{}", rows(puzzle, 9), rows(&letters, 9)));
        }
        for text in texts {
            let found = located(&format!("{text}\n{text}"));
            let found: Vec<Value> = found.iter().map(|it| it.1.parse().expect(&text)).collect();
            assert_eq!(found, [jigsaw.clone(), jigsaw.clone()], "{text}");
        }
    }
}
