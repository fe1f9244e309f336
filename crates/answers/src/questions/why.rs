//! Why does a puzzle have no solution? This adds the reason to another answer.

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::logic::variant::{cage_name, cell_name, digit_name, unit_name};
use ringdoku_core::text::{Format, Style, Symbols};
use ringdoku_core::{Position, Puzzle, Verdict};
use serde::Serialize;

use super::diagnose::{Clash, Diagnosis, Repair, SumRepair, diagnose};
use super::question::{Objection, Question};

/// How many repairs are listed. The page shows as many at first.
const SHOWN_REPAIRS: usize = 4;

/// Asks a question, and goes on to say why there is no solution.
pub struct WithReason<Q>(pub Q);

/// A record, and the [`Diagnosis`] of a puzzle with no solution.
#[derive(Serialize)]
pub struct Reasoned<R> {
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(flatten)]
    record: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<Diagnosis>,
}

impl<Q: Question> Question for WithReason<Q> {
    type Record = Reasoned<Q::Record>;

    fn answer(&self, position: &Position) -> Result<Self::Record, Objection> {
        let (record, puzzle) = (self.0.answer(position)?, &position.puzzle);
        let has_none = engine::first_solution(puzzle, Budget::NONE) == Ok(None);
        Ok(Reasoned {
            puzzle: puzzle.clone(),
            record,
            diagnosis: has_none.then(|| diagnose(puzzle)),
        })
    }

    fn write(&self, reasoned: &Self::Record, style: Style, out: &mut Vec<u8>) {
        self.0.write(&reasoned.record, style, out);
        for reason in
            reasoned.diagnosis.iter().flat_map(|it| reasons(&reasoned.puzzle, style.symbols, it))
        {
            out.extend(format!("  {reason}\n").bytes());
        }
    }

    fn is_set_apart(&self, format: Format) -> bool {
        self.0.is_set_apart(format)
    }
}

fn reasons(puzzle: &Puzzle, symbols: Symbols, diagnosis: &Diagnosis) -> Vec<String> {
    let Diagnosis::None { clashes, conflict, cages, repairs, sums, stopped } = diagnosis else {
        return Vec::new();
    };
    let mut lines: Vec<String> = clashes.iter().map(|it| clash(puzzle, symbols, it)).collect();
    if clashes.is_empty() {
        lines.push(cannot_stand(puzzle, symbols, conflict, cages));
    }
    let typos = typos(puzzle, symbols, repairs, sums);
    lines.extend(typos.iter().take(SHOWN_REPAIRS).cloned());
    match typos.len() {
        0 if *stopped || (puzzle.clues.is_blank() && cages.is_empty()) => {}
        0 if conflict.is_empty() && cages.is_empty() => {}
        0 => {
            let what = if puzzle.rules.cages().is_empty() { "clue" } else { "clue or sum" };
            lines
                .push(format!("no change to a single {what} is enough, so at least two are wrong"));
        }
        1..=SHOWN_REPAIRS => {}
        all => lines.push(format!("and {} more", all - SHOWN_REPAIRS)),
    }
    lines.extend(
        stopped.then(|| "the search for reasons was stopped, so there may be others".into()),
    );
    lines
}

/// `r1c3=1 r2c4=1`. A cell that has only candidates is just named.
fn clues(puzzle: &Puzzle, symbols: Symbols, cells: &[usize]) -> String {
    let clue = |&cell: &usize| match (cell_name(cell, puzzle.rules.size()), puzzle.clues[cell]) {
        (name, 0) => name,
        (name, digit) => format!("{name}={}", digit_name(digit, symbols)),
    };
    cells.iter().map(clue).collect::<Vec<_>>().join(" ")
}

fn clash(puzzle: &Puzzle, symbols: Symbols, clash: &Clash) -> String {
    let place = clash.unit.map(|unit| format!(" in {}", unit_name(unit, &puzzle.rules)));
    format!("clash{}: {}", place.unwrap_or_default(), clues(puzzle, symbols, &clash.cells))
}

fn cannot_stand(puzzle: &Puzzle, symbols: Symbols, cells: &[usize], cages: &[usize]) -> String {
    let names: Vec<_> = cages.iter().map(|&cage| cage_name(cage, &puzzle.rules)).collect();
    let (names, listed) = (names.join(", "), clues(puzzle, symbols, cells));
    let kind = if cells.iter().all(|&cell| puzzle.clues[cell] != 0) { "clues" } else { "cells" };
    match (cells.len(), cages.len()) {
        (0, 0) => "no grid obeys these rules".into(),
        (0, 1) => format!("{names} cannot be filled"),
        (0, count) => format!("these {count} cages cannot stand together: {names}"),
        (count, 0) => format!("these {count} {kind} cannot stand together: {listed}"),
        _ => format!("these {kind} and cages cannot stand together: {listed}, {names}"),
    }
}

/// A line for each repair, with those that leave one solution first.
fn typos(puzzle: &Puzzle, symbols: Symbols, repairs: &[Repair], sums: &[SumRepair]) -> Vec<String> {
    let of_clue = |&Repair { cell, digit, verdict }: &Repair| {
        (clues(puzzle, symbols, &[cell]), digit.map(|new| digit_name(new, symbols)), verdict)
    };
    let of_sum = |&SumRepair { cage, sum, verdict }: &SumRepair| {
        (
            format!("the sum of {}", cage_name(cage, &puzzle.rules)),
            sum.map(|new| new.to_string()),
            verdict,
        )
    };
    let (mut first, mut last) = (Vec::new(), Vec::new());
    for (old, new, verdict) in repairs.iter().map(of_clue).chain(sums.iter().map(of_sum)) {
        let change = new.map_or(format!("remove {old}"), |new| format!("change {old} to {new}"));
        match verdict {
            Verdict::Unique => first.push(format!("likely typo: {change}, for one solution")),
            _ => last.push(format!("likely typo: {change}, for several solutions")),
        }
    }
    first.append(&mut last);
    first
}
