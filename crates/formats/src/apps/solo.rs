//! Simon Tatham's Solo: game IDs such as `3x3:c8d6a1_6d…`, and saves.

use super::Document;
use crate::draft::{Draft, Fault, Reading, boxes, joined, unknown};

/// Each line is a key of eight characters, the length of its value, and the value.
pub(super) const SAVE: Document = Document {
    name: "Solo save",
    starts: |line| line.starts_with("SAVEFILE:"),
    continues: |_, line| line.is_empty() || record(line).is_some_and(|it| it.0 != "SAVEFILE"),
    read: save,
};

fn record(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    (key.len() == 8 && length.parse::<u32>().is_ok()).then_some((key.trim_end(), value))
}

pub(super) fn game_id(word: &str) -> Option<Reading> {
    let is_link = word.contains("solo.html#");
    let id = word.split_once("solo.html#").map_or(word, |it| it.1);
    let id = id.trim_matches(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let (kind, description) = id.split_once([':', '#'])?;
    let is_kind = kind.bytes().all(|it| it.is_ascii_digit() || it.is_ascii_lowercase())
        && matches!(
            kind.trim_start_matches(|it: char| it.is_ascii_digit()).as_bytes(),
            [b'x' | b'j', ..]
        )
        && kind.starts_with(|it: char| it.is_ascii_digit());
    // Numerals alone are a random seed, or with `x` a classic puzzle under a label such as `3x3:`.
    let has_runs =
        description.contains(|it: char| it == '_' || it.is_ascii_lowercase() && it != 'x');
    match (is_kind, id[kind.len()..].starts_with('#')) {
        (true, true) if is_link || description.len() >= 8 => Some(Err(Fault::OnlyId)),
        (true, false) if has_runs => Some(read(kind, description).and_then(Draft::finish)),
        _ => None,
    }
}

/// `2x3` has boxes of two rows and three columns. `j` adds regions, `x` diagonals and `k` cages. The
/// description is the clues, then any regions, and then any cages and their sums.
fn read(kind: &str, description: &str) -> Result<Draft, Fault> {
    fn number(text: &str) -> Option<(u8, &str)> {
        let (digits, rest) =
            text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse().ok()?, rest))
    }
    let (high, rest) = number(kind).ok_or("it has no size")?;
    let (wide, options) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None => (if rest.contains('j') { 1 } else { high }, rest),
    };
    let mut draft = Draft::new(usize::from(high) * usize::from(wide))?;
    let (size, mut parts) = (draft.size(), description.split(','));
    let mut next = || parts.next().ok_or("it is cut short");
    draft.clues = draft.grid(numbers(next()?)?)?;
    draft.rules.diagonals = options.contains('x');
    let is_jigsaw = options.contains('j') || high == 1 || wide == 1;
    draft.set_regions(if is_jigsaw { areas(next()?, size)? } else { boxes(size, high.into()) })?;
    if options.contains('k') {
        let (labels, sums) = (areas(next()?, size)?, draft.for_each_cell(numbers(next()?)?)?);
        draft.add_cages(&labels, &sums.into_iter().map(|it| it as u32).collect::<Vec<_>>())?;
    }
    if next().is_ok() { Err("it has more parts than its kind".into()) } else { Ok(draft) }
}

/// Decimal numbers, with `a` to `z` for 1 to 26 zeros, and `_` to part two numbers.
fn numbers(text: &str) -> Result<Vec<usize>, Fault> {
    let mut numbers = Vec::new();
    for piece in text.split_inclusive(|it: char| !it.is_ascii_digit()).take(2 * 16 * 16) {
        let digits = piece.trim_end_matches(|it: char| !it.is_ascii_digit());
        numbers.extend(
            (!digits.is_empty()).then(|| digits.parse::<u8>()).transpose()?.map(usize::from),
        );
        match piece.as_bytes()[digits.len()..] {
            [] | [b'_'] => {}
            [run @ b'a'..=b'z'] => numbers.resize(numbers.len() + usize::from(run - b'a') + 1, 0),
            _ => return Err("it has a character that does not belong".into()),
        }
    }
    Ok(numbers)
}

/// A label for each cell. The text goes through the edges between cells, first along each row and
/// then down each column. `_` is a wall, `a` to `y` are 1 to 25 open edges and then a wall, and `z`
/// is 26 open edges. One more wall ends it.
fn areas(text: &str, size: usize) -> Result<Vec<usize>, Fault> {
    let (half, mut is_open) = (size * (size - 1), Vec::new());
    for byte in text.bytes().take(2 * half + 2) {
        let run = b"_abcdefghijklmnopqrstuvwxyz".iter().position(|&it| it == byte);
        is_open.resize(is_open.len() + run.ok_or("it has a character that does not belong")?, true);
        is_open.extend((byte != b'z').then_some(false));
    }
    if is_open.len() != 2 * half + 1 {
        return Err("its walls do not fit its size".into());
    }
    let cells = |edge: usize| match (edge % half / (size - 1), edge % (size - 1)) {
        (row, column) if edge < half => (row * size + column, row * size + column + 1),
        (column, row) => (row * size + column, (row + 1) * size + column),
    };
    Ok(joined(size * size, (0..2 * half).filter(|&edge| is_open[edge]).map(cells)))
}

fn save(lines: &[String]) -> Reading {
    let records = || lines.iter().filter_map(|line| record(line));
    let value =
        |key| records().find(|it| it.0 == key).map(|it| it.1).ok_or(format!("it has no {key}"));
    if value("GAME")? != "Solo" {
        return unknown(value("GAME")?);
    }
    let mut draft = read(value("CPARAMS")?, value("DESC")?)?;
    // The moves after the present one were undone.
    let made = value("STATEPOS")?.parse::<usize>()?.saturating_sub(1);
    for (key, step) in
        records().filter(|it| ["MOVE", "SOLVE", "RESTART"].contains(&it.0)).take(made)
    {
        play(if key == "RESTART" { "" } else { step }, &mut draft)?;
    }
    draft.finish()
}

/// Plays one move. `R` enters a digit and `P` toggles a mark, each at a column and a row. `M` marks
/// every digit, `S` fills in the solution, and an empty move restarts the game.
fn play(step: &str, draft: &mut Draft) -> Result<(), Fault> {
    let (kind, rest) = step.split_at_checked(1).unwrap_or_default();
    let numbers = rest.split_terminator(',').map(str::parse).collect::<Result<Vec<usize>, _>>()?;
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, digit]) => {
            let cell = draft.cell(row, column)?;
            if kind == "P" && digit > 0 {
                draft.marks[cell] ^= draft.mask([digit])?;
            } else {
                (draft.entries[cell], draft.marks[cell]) = (draft.digit(digit)?, 0);
            }
        }
        ("M", []) => draft.marks.clone_from(&draft.candidates),
        ("S", _) => draft.entries = draft.grid(numbers)?,
        ("", []) => {
            (draft.entries, draft.marks) = (vec![0; draft.clues.len()], vec![0; draft.clues.len()])
        }
        _ => return Err(format!("it has the unknown move {step}").into()),
    }
    Ok(())
}
