//! Many puzzles in one text, and a bad one among them.

use ringdoku_core::text::MAX_LINE_BYTES;

use super::forms::FORMS;
use super::*;

#[test]
fn grids_follow_one_another_with_or_without_a_gap() {
    for form in FORMS {
        for gap in ["", "\n", "\n\n\n", "Grid 02\n", "\n=====\n\n"] {
            check(&[A, B, A].map(|puzzle| form.write(puzzle)).join(gap), &[A, B, A]);
        }
        check(&[A, B, A].map(|puzzle| format!("\n2\n{}", form.write(puzzle))).concat(), &[A, B, A]);
    }
}

#[test]
fn every_form_may_follow_every_other() {
    let text: String = FORMS.iter().map(|form| form.write(A) + "\n\n" + B + "\n").collect();
    check(&text, &[A, B].repeat(FORMS.len()));
}

/// The form's rows of `B`, broken in each of several ways.
fn broken(form: &Form) -> Vec<Vec<String>> {
    let mut ways = Vec::new();
    let good = form.rows(B);
    let (first, last) =
        (form.row.find('#').unwrap(), form.row.match_indices('#').nth(1).unwrap().0);
    let cell = &form.row[first..last];
    let resized = |row: String| Form { row: row.leak(), ..*form }.rows(&B.repeat(2));
    let short = resized(form.row.replacen(cell, "", 1));
    let long = resized(form.row.replacen(cell, &cell.repeat(2), 1));
    for at in [0, 3, 8] {
        let edit = |row: String| [&good[..at], &[row], &good[at + 1..]].concat();
        ways.push(edit(String::new()));
        ways.push(edit(good[at].repeat(2)));
        ways.push(edit(short[at].clone()));
        ways.push(edit(long[at].clone()));
    }
    ways.push(form.rows(&B.replacen('7', "T", 1)));
    ways
}

#[test]
fn a_bad_grid_takes_one_place_and_spares_its_neighbours() {
    for form in FORMS {
        for rows in broken(form) {
            for gap in ["\n\n", "Next\n"] {
                let text = [form.write(A), form.assemble(&rows), form.write(A)].join(gap);
                let mut found = items(&text);
                found.retain(|item| !matches!(item, Item::Notice(it) if it.grid.is_none()));
                // Nine rows with one solution are a grid, even if a tenth follows.
                found.retain(|item| !matches!(item, Item::Puzzle(it) if it.grid.to_string() == B));
                let is_right = matches!(&found[..], [Item::Puzzle(a), Item::Error(_), Item::Puzzle(b)]
                    if a.grid.to_string() == A && b.grid == a.grid);
                assert!(is_right, "{:?} in:\n{text}", read(&text));
            }
        }
    }
}

#[test]
fn a_row_of_eight_and_a_row_of_ten_do_not_cancel_out() {
    let text = SPACED.write(B).replacen("0 0 4\n0", "0 0\n4 0", 1);
    let all = SPACED.write(A) + &text + &SPACED.write(A);
    check(&all, &[A, "line 12: row 3 has 8 cells, expected 9", A]);
    let json = format!("[[{}]]", text.trim().replace(' ', ",").replace('\n', "],["));
    check(&json, &["line 1: row 3 has 8 cells, expected 9"]);
}

#[test]
fn a_missing_row_among_grids_with_no_gaps_refuses_all_that_may_lack_it() {
    let text = format!("3\n{}{}{}", BARE.write(A), &BARE.write(B)[10..], BARE.write(A));
    check(&text, &[A, "line 11: 17 rows, expected 9"]);
    let open = text.replacen(&BARE.write(A), &BARE.write(HOLLOW), 1);
    check(&open, &["line 2: 26 rows, expected 9"]);
}

#[test]
fn a_tenth_row_spoils_a_grid_unless_the_nine_have_one_solution() {
    check(&(BARE.write(A) + "1.4......\n"), &[A, "line 10: 10 rows, expected 9"]);
    check(&(BARE.write(HOLLOW) + "1.4......\n"), &["line 1: 10 rows, expected 9"]);
}

#[test]
fn any_slip_in_one_line_is_one_error_or_harmless() {
    for blank in [".", "0"] {
        let good = B.replace('.', blank);
        let mut slips: Vec<String> = (6..81).map(|length| good[..length].into()).collect();
        for at in 0..81 {
            for symbol in ["", " ", ",", "l", "#", "(", "é", "44", "\t", "|"] {
                slips.push(format!("{}{symbol}{}", &good[..at], &good[at + 1..]));
            }
        }
        for slip in slips {
            let found = read(&format!("{A}\n{slip}\n{A}\n"));
            let is_right = matches!(&found[..], [a, error, b] if a == A && b == A && error.starts_with("line 2:"));
            assert!(is_right, "{found:?} for {slip}");
        }
    }
}

#[test]
fn more_grids_than_are_held_at_once() {
    let text = (BARE.write(A) + &BARE.write(B)).repeat(5_100);
    assert!(read(&text) == [A, B].repeat(5_100));
}

#[test]
fn a_pause_releases_a_complete_grid_and_nothing_less() {
    let forms = [BARE, BARE.banded("\n"), form("#########\n\n", "."), BARE.banded("---------\n")];
    for form in forms {
        let mut reader = Reader::new();
        let text = form.write(A);
        for puzzles in 0..2 {
            let mut found = Vec::new();
            for line in text.trim_end().lines() {
                assert_eq!(found, [], "{form:?} after {puzzles}");
                reader.feed(format!("{line}\n").as_bytes(), |item| found.push(item));
                reader.pause(|item| found.push(item));
            }
            assert!(matches!(&found[..], [Item::Puzzle(_)]), "{form:?}");
        }
    }
}

#[test]
fn a_person_who_types_gets_any_grid_at_its_ninth_row() {
    let clash = format!("44{}", &A[2..]);
    let framed = form("|###|###|###|\n", ".").within("*-----------*\n", "");
    let numbered = SPACED.within("1 2 3 4 5 6 7 8 9\n", "");
    for form in [BARE, BARE.banded("\n"), numbered, framed] {
        let mut reader = Reader::with(ringdoku_core::text::ClassicOnly, true);
        for puzzle in [HOLLOW, &clash, A] {
            let mut found = Vec::new();
            reader.feed(form.write(puzzle).as_bytes(), |item| found.push(item));
            assert!(
                matches!(&found[..], [Item::Puzzle(it)] if it.grid.to_string() == puzzle),
                "{form:?}"
            );
        }
    }
}

#[test]
fn a_list_on_one_line_may_pass_the_limit_for_a_line() {
    let nested = form("[#,#,#,#,#,#,#,#,#],", "0").within("[", "]").write(A);
    let object = format!(r#"{{"name":"Set #1","puzzle":"{A}"}}"#);
    for item in [format!("\"{A}\","), nested + ",", object + ", ", format!("<game data=\"{A}\" />")]
    {
        let count = 5 * MAX_LINE_BYTES / 2 / item.len();
        let found = read(&format!("[{}]\n{B}", item.repeat(count)));
        assert!(found == [vec![A; count], vec![B]].concat(), "{item}");
    }
}

#[test]
fn a_missing_value_keeps_its_place() {
    let error = "line 2: a value is missing here, and marked as NA, #REF! or the like";
    for mark in
        ["#REF!", "#N/A", "#NAME?", "#DIV/0!", "#BEZUG!", "NA", "null", "123456,#VALUE!,2.6"]
    {
        check(&format!("{A}\n{mark}\n{B}"), &[A, error, B]);
    }
    check(&format!("{A}\n# Well done!\nAuthor,N/A\n{B}"), &[A, B]);
}
