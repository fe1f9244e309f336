//! The pictures of the questions' answers, with their words in English.

use ringdoku_core::target::Goal;
use ringdoku_core::text::Symbols;
use ringdoku_core::{Digits, Position, Puzzle, Verdict};

use super::figure::{Emphasis, Figure, Shade};
use super::picture::draw;
use crate::questions::{
    Convert, Ending, Found, Hinted, NextStep, Question, Score, Scored, Solve, SolveFirst,
    StudyScore, StudySolve,
};

/// A question whose answer can be a picture.
pub trait Illustrate: Question {
    /// Draws the answer to `asked` as SVG. Where there is none, it draws the puzzle, and the title
    /// says why.
    fn illustrate(&self, asked: &Position, record: &Self::Record) -> String;
}

fn titled(title: impl Into<String>) -> Figure {
    Figure { title: title.into(), ..Figure::default() }
}

/// Draws a puzzle without the player's work, and with a solution if there is one.
fn draw_puzzle(puzzle: &Puzzle, solution: Option<&Digits>, figure: &Figure) -> String {
    let mut position = Position::from(puzzle.clone());
    if let Some(solution) = solution {
        position.entries = solution.clone();
    }
    draw(&position, figure)
}

fn draw_ending<Q: Illustrate>(question: &Q, asked: &Position, end: &Ending<Q::Record>) -> String {
    match end {
        Ending::Finished(record) => question.illustrate(asked, record),
        Ending::Stopped(_) => draw_puzzle(&asked.puzzle, None, &titled("Stopped")),
    }
}

impl Illustrate for Convert {
    fn illustrate(&self, asked: &Position, _: &Self::Record) -> String {
        draw_puzzle(&asked.puzzle, None, &Figure::default())
    }
}

impl Illustrate for SolveFirst {
    fn illustrate(&self, asked: &Position, found: &Found) -> String {
        let title = match found.verdict {
            Some(Verdict::None) => "No solution",
            Some(Verdict::Multiple) => "One of several solutions",
            Some(Verdict::Unique) | None => "",
        };
        draw_puzzle(&asked.puzzle, found.solution.as_ref(), &titled(title))
    }
}

impl Illustrate for Solve {
    fn illustrate(&self, asked: &Position, solved: &Self::Record) -> String {
        let found = Found { verdict: Some(solved.verdict()), solution: solved.solution().cloned() };
        SolveFirst.illustrate(asked, &found)
    }
}

impl Illustrate for StudySolve {
    fn illustrate(&self, asked: &Position, record: &Self::Record) -> String {
        draw_ending(&SolveFirst, asked, &record.ending)
    }
}

impl Illustrate for Score {
    fn illustrate(&self, asked: &Position, &Scored { score, solution }: &Scored) -> String {
        let title = match (solution, self.goal) {
            (None, _) => "No solution".into(),
            (_, Goal::Max) => format!("Maximum score {score}"),
            (_, Goal::Min) => format!("Minimum score {score}"),
        };
        let figure = Figure { rings: true, ..titled(title) };
        draw_puzzle(&asked.puzzle, solution.map(Digits::from).as_ref(), &figure)
    }
}

impl Illustrate for StudyScore {
    fn illustrate(&self, asked: &Position, record: &Self::Record) -> String {
        draw_ending(&self.score, asked, &record.ending)
    }
}

impl Illustrate for NextStep {
    fn illustrate(&self, asked: &Position, hinted: &Hinted) -> String {
        let mut position = asked.clone();
        let mut figure = Figure { caption: hinted.line(Symbols::Usual), ..Figure::default() };
        match hinted {
            Hinted::Step(step) => {
                position.notes = asked.marks();
                if step.needs_candidates() {
                    let left = |cell| asked.allowed(cell) & !asked.ruled_out[cell];
                    position.notes = (0..asked.notes.len()).map(left).collect();
                }
                if let Some(placed) = &step.placed {
                    // Among other notes it is highlighted. Alone, it is written large.
                    match &mut position.notes[placed.index] {
                        0 => position.entries[placed.index] = placed.digit,
                        notes => *notes |= 1 << (placed.digit - 1),
                    }
                    figure.cells.push((placed.index, Shade::Good));
                    figure.notes.push((placed.index, placed.digit, Emphasis::Good));
                }
                figure
                    .notes
                    .extend(step.removed.iter().map(|it| (it.index, it.digit, Emphasis::Bad)));
            }
            Hinted::Mistakes { mistakes } => {
                figure.cells.extend(mistakes.indices.iter().map(|&cell| (cell, Shade::Bad)));
            }
            Hinted::Solved | Hinted::Unplayable { .. } => {}
        }
        draw(&position, &figure)
    }
}
