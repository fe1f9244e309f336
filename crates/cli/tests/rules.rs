//! What the command does with other sizes and rules.

mod support;

use std::fs;

use serde_json::{Value, json};

use self::support::{EMPTY, HARD, SOLVED, in_package, objects, run};

fn cases(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check_verdicts(path: &str) {
    let text = fs::read_to_string(in_package(path)).unwrap();
    let (cases, answers) = (cases(&text), objects(&run(&["solve", "-f", "json"], &*text)));
    let counts = objects(&run(&["count", "--limit", "2", "-f", "json"], &*text));
    assert!(cases.len() > 50 && answers.len() == cases.len());
    for ((case, answer), counted) in cases.iter().zip(answers).zip(counts) {
        assert_eq!(answer["verdict"], case["verdict"], "{case}");
        assert_eq!(answer["rules"]["cages"], case["rules"]["cages"], "{case}");
        let count = ["none", "unique", "multiple"].iter().position(|&it| case["verdict"] == it);
        assert_eq!(counted["count"], count.unwrap(), "{case}");
        if case["solution"].is_string() {
            assert_eq!(answer["solution"], case["solution"], "{case}");
        }
    }
}

#[test]
fn a_map_below_a_jigsaw_is_read_from_a_pipe() {
    let map = "122233334122235344111225334116255534116665554766665444777689999777889999778888889";
    let text = format!("{}\n{}", support::rows(support::EMPTY), support::rows(map));
    let converted = support::objects(&run(&["convert"], text));
    assert!(converted.len() == 1 && converted[0]["rules"]["regions"] == map, "{converted:?}");
}

#[test]
fn every_family_gets_its_verdicts() {
    check_verdicts("../core/tests/data/variants.jsonl");
}

#[test]
#[ignore = "needs ../shared"]
fn all_cases_get_their_verdicts() {
    check_verdicts("../../../shared/variants/cases.jsonl");
    check_verdicts("../../../shared/variants/published.jsonl");
}

#[test]
fn rules_are_added_to_what_is_read() {
    let solved = &objects(&run(&["solve", "--rules", "diagonals,king", "-f", "json"], EMPTY))[0];
    assert_eq!(solved["rules"], json!({ "diagonals": true, "king": true }));
    let mut diagonal: Vec<u8> = solved["solution"].as_str().unwrap().bytes().step_by(10).collect();
    diagonal.sort_unstable();
    assert_eq!(diagonal, b"123456789");

    let small = json!({ "puzzle": ".".repeat(16), "rules": { "size": 4 } }).to_string();
    assert_eq!(run(&["count", "--exact"], &*small).out, "288\n");
    assert_eq!(run(&["count", "--rules", "diagonals"], &*small).out, "48\n");
    let unsuited = run(&["solve", "--rules", "windows"], &*small);
    assert!(unsuited.status != 0 && unsuited.err.contains("windows"), "{}", unsuited.err);
    assert!(run(&["solve", "--rules", "thermos"], HARD).err.contains("knight"));
}

#[test]
fn convert_never_loses_a_rule() {
    let expected = json!({ "puzzle": HARD, "rules": { "knight": true } });
    for format in ["line", "rows", "spaced", "json"] {
        let converted = run(&["convert", "--rules", "knight", "-f", format], HARD);
        let object = &objects(&converted)[0];
        assert_eq!(
            [&object["puzzle"], &object["rules"]],
            [&expected["puzzle"], &expected["rules"]]
        );
    }
}

#[test]
fn what_knows_only_classic_sudoku_names_the_rule() {
    let text = format!("{}\n{HARD}\n", json!({ "puzzle": HARD, "rules": { "knight": true } }));
    for command in [&["score"][..], &["solve", "--strategy", "mrv"]] {
        let answered = run(command, &*text);
        assert!(answered.status != 0 && answered.err.contains("knight"), "{}", answered.err);
        assert!(!answered.out.lines().last().unwrap().contains("error"), "{}", answered.out);
    }
}

#[test]
fn a_new_killer_is_rated_hinted_and_explained() {
    let order =
        ["generate", "--size", "6", "--rules", "killer,diagonals", "--seed", "1", "-n", "3"];
    let made = run(&order, "");
    assert_eq!(made.out, run(&[&order[..], &["-j", "1", "-f", "json"]].concat(), "").out);
    let (first, puzzle) = (made.out.lines().next().unwrap(), &objects(&made)[0]);
    assert_eq!(
        [&puzzle["rules"]["size"], &puzzle["rules"]["diagonals"]],
        [&json!(6), &json!(true)]
    );
    assert!(run(&["rate"], first).out.starts_with(&format!("{first}\teasy\t-\t")));

    let explained = &objects(&run(&["explain", "-f", "json"], first))[0];
    assert_eq!([&explained["rating"], &explained["grade"]], [&json!("easy"), &Value::Null]);
    assert_eq!(explained["rules"], puzzle["rules"]);
    let step = &explained["steps"][0];
    let [technique, text] = ["technique", "text"].map(|key| step[key].as_str().unwrap());
    assert_eq!(run(&["hint"], first).out, format!("{technique}: {text}\n"));
    let graded = run(&["explain", "--graded"], first).out;
    assert!(
        graded.ends_with("easy\ngrade: none, as the scale is for classic sudoku\n"),
        "{graded}"
    );
}

#[test]
fn mistakes_and_reasons_name_the_cells_of_their_grid() {
    let game = json!({
        "puzzle": "2..1.1....3.3..2", "rules": { "size": 4 }, "entries": "...........1....",
    });
    assert_eq!(run(&["hint"], &*game.to_string()).out, "mistakes: r3c4 is wrong\n");
    let cages = json!([{ "sum": 8, "cells": [14, 15] }]);
    let puzzle = json!({ "puzzle": ".".repeat(16), "rules": { "size": 4, "cages": cages } });
    let why = run(&["explain", "--why"], &*puzzle.to_string()).out;
    assert!(why.starts_with("no solution\n  the cage of 8 at r4c3 cannot be filled\n"), "{why}");
}

#[test]
fn a_hint_is_in_the_symbols_of_its_puzzle() {
    let letters = fs::read_to_string(in_package("tests/variants/16x16-letters.txt")).unwrap();
    let digit = objects(&run(&["hint", "-f", "json"], &*letters))[0]["placed"]["digit"].as_u64();
    let letter = char::from(b'A' + digit.unwrap() as u8 - 1);
    assert!(run(&["hint"], &*letters).out.ends_with(&format!(" is {letter}\n")));
}

#[test]
fn generate_says_what_it_cannot_make() {
    for (options, status, words) in [
        ("--size 4 --rules knight,king", 2, "no grid"),
        ("--size 7", 2, "jigsaw"),
        ("--size 17", 2, "16"),
        ("--size 6 --rules windows", 2, "windows"),
        ("--rules killer --grade 4.2", 2, "classic"),
        ("--rules killer --target", 2, "--target"),
        ("--size 4 --difficulty hard", 3, "stopped"),
    ] {
        let refused =
            run(&["generate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(), "");
        assert!(
            refused.out.is_empty() && refused.err.contains(words),
            "{options}: {}",
            refused.err
        );
        assert_eq!(refused.status, status, "{options}");
    }
}

#[test]
fn every_search_obeys_its_steps() {
    let open = json!({ "puzzle": ".".repeat(256), "rules": { "size": 16 } }).to_string();
    for (command, text) in [
        (&["solve"][..], &*open),
        (&["solve", "--marks"], EMPTY),
        (&["count"], &open),
        (&["count", "--exact"], &open),
        (&["count", "--exact"], &format!("{:.<81}", &SOLVED[..20])),
    ] {
        let stopped = run(&[command, &["--max-steps", "5"]].concat(), text);
        assert_eq!(stopped.out, "stopped\n", "{command:?}");
        assert_ne!(stopped.status, 0);
    }
    assert_eq!(run(&["solve", "--max-steps", "100000"], HARD).out.trim(), SOLVED);
}

/// A search that only backtracks takes minutes to see that three digits do not fit.
#[test]
fn digits_that_are_confined_are_refuted_at_once() {
    let places = |cell: usize| if cell < 45 && cell % 9 >= 4 { "...456789" } else { "123456789" };
    let sukaku: String = (0..81).map(places).collect();
    let answer = |command| run(&[command, "--max-steps", "200000"], &*sukaku).out;
    assert_eq!(["solve", "count", "score"].map(answer), ["no solution\n", "0\n", "-1\n"]);
}
