//! A word or a score for each row of the page's list, and whether a file of answers agrees.

use ringdoku_core::engine::{self, Budget};
use ringdoku_core::text::{Format, Style};
use ringdoku_core::{Digits, Grid, Marks, Position, Puzzle, Verdict, first_solution};
use serde::Serialize;

use crate::batch::{Asked, Entry, Message, Stream};
use crate::judge::{Difference, Layout, Mistake, Right, compare};
use crate::questions::{Ending, Objection, Question, Scored, Solve, Solved};

/// What one row may take, which is about a second. On the board a search has no limit.
const ROW_BUDGET: Budget = Budget { max_steps: Some(100_000), ..Budget::NONE };

/// Solves as [`Solve`] does, but stops a search that would hold up the list.
pub struct SolveBriefly;

impl Question for SolveBriefly {
    type Record = Ending<Solved>;

    fn answer(&self, position: &Position) -> Result<Self::Record, Objection> {
        let puzzle = &position.puzzle;
        let budget = if puzzle.rules.is_classic() { Budget::NONE } else { ROW_BUDGET };
        Ending::of(engine::solve(puzzle, budget).map(Solved::from))
    }

    fn answer_each(&self, puzzles: &[Grid], mut each: impl FnMut(Self::Record)) {
        Solve.answer_each(puzzles, |solved| each(Ending::Finished(solved)));
    }

    fn write(&self, record: &Self::Record, style: Style, out: &mut Vec<u8>) {
        record.write(out, |solved, out| Solve.write(solved, style, out));
    }

    fn is_set_apart(&self, format: Format) -> bool {
        Solve.is_set_apart(format)
    }
}

/// An answer in short: a verdict or a score.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Summary {
    /// How many solutions there are.
    Verdict(Verdict),
    /// The best score of a puzzle that has a solution.
    Score(u32),
    /// Why a puzzle that was read has neither.
    Unanswered(Unanswered),
}

/// The search was stopped, or the question is only for classic sudoku.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the type's sentence says it")]
pub enum Unanswered {
    Stopped,
    NotClassic,
}

/// A record that the list can show.
pub trait Listable {
    /// The answer in short.
    fn summary(&self) -> Summary;
    /// What a file of expected answers must have for this puzzle.
    fn right(&self, asked: Asked) -> Right;
    /// The solution, if it is the only one.
    fn only_solution(&self) -> Option<&Digits> {
        None
    }
}

impl Listable for Ending<Solved> {
    fn summary(&self) -> Summary {
        match self {
            Self::Finished(solved) => Summary::Verdict(solved.verdict()),
            Self::Stopped(_) => Summary::Unanswered(Unanswered::Stopped),
        }
    }

    fn only_solution(&self) -> Option<&Digits> {
        match self {
            Self::Finished(Solved::Unique { solution }) => Some(solution),
            _ => None,
        }
    }

    fn right(&self, asked: Asked) -> Right {
        match asked {
            _ if matches!(self, Self::Finished(Solved::None { .. })) => Right::NoSolution,
            Asked::Plain(&clues) => Right::Solution(clues.into()),
            Asked::Position(position) => position
                .puzzle
                .classic()
                .map_or(Right::Unknown, |it| Right::SolutionWithin(it.into())),
        }
    }
}

impl Listable for Scored {
    fn summary(&self) -> Summary {
        self.score.try_into().map_or(Summary::Verdict(Verdict::None), Summary::Score)
    }

    fn right(&self, _: Asked) -> Right {
        Right::Score(self.score)
    }
}

/// Neighbouring rows with the same summary. A fault has none.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run {
    summary: Option<Summary>,
    rows: u32,
}

/// How a file of expected answers compares with ours. `other` is a file that answers another question.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the type's sentence says it")]
pub enum Agreement {
    Agrees,
    Differs,
    Other,
}

/// The comparison with a file of expected answers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Compared {
    agreement: Agreement,
    /// If it differs, the rows in which it does. It agrees in all others.
    mismatches: Vec<Mismatch>,
}

/// A row for which the file has a wrong answer.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mismatch {
    row: usize,
    /// The score or the cells that the file has, and right ones. Either is empty if there are none.
    given: String,
    right: String,
}

/// Answers a text, a piece at a time.
pub struct Answering {
    /// It has the answers so far as text, which the caller empties.
    pub stream: Stream,
    /// The same in short.
    pub runs: Vec<Run>,
    /// Kept only if there are expected answers to compare.
    right: Option<Vec<Right>>,
    /// For each of those rows whose puzzle has other rules: its one solution as the text would write
    /// it, with no spaces.
    variants: Vec<Option<String>>,
}

impl Answering {
    /// At the start of a text.
    pub fn new(will_compare: bool) -> Self {
        let right = will_compare.then(Vec::new);
        Self { stream: Stream::new(None), runs: Vec::new(), right, variants: Vec::new() }
    }

    /// Answers the puzzles that the next piece of UTF-8 text completes.
    pub fn feed(
        &mut self,
        question: &impl Question<Record: Listable>,
        bytes: &[u8],
        is_last: bool,
    ) {
        self.stream.feed(question, bytes, is_last, |entry| {
            let summary = match entry {
                Entry::Answer(_, _, record) => Some(record.summary()),
                Entry::Message(Message::Refusal(refusal)) => (refusal.code == "unsupported")
                    .then_some(Summary::Unanswered(Unanswered::NotClassic)),
                Entry::Message(_) => return,
            };
            match (&mut self.right, entry) {
                (None, _) => {}
                (Some(right), Entry::Answer(asked, place, record)) => {
                    right.push(record.right(asked));
                    if matches!(asked, Asked::Position(it) if !it.puzzle.rules.is_classic()) {
                        self.variants
                            .push(record.only_solution().map(|it| unspaced(it, place.style)));
                    }
                }
                (Some(right), Entry::Message(_)) => right.push(Right::Unknown),
            }
            match self.runs.last_mut() {
                Some(run) if run.summary == summary => run.rows += 1,
                _ => self.runs.push(Run { summary, rows: 1 }),
            }
        });
    }

    /// Compares the answers so far with those of a file. Judges ask for the highest score, so if
    /// ours `are_minima`, a file that has others is not wrong.
    pub fn compare(&self, expected: &str, are_minima: bool) -> Compared {
        let right = self.right.as_deref().unwrap_or_default();
        if !self.variants.is_empty() {
            let other = Compared { agreement: Agreement::Other, mismatches: Vec::new() };
            let is_whole = self.variants.len() == right.len();
            return is_whole
                .then(|| compare_symbols(expected, &self.variants))
                .flatten()
                .unwrap_or(other);
        }
        let mismatch = |Mistake { index, given, .. }| Mismatch {
            row: index,
            given,
            right: example(&right[index]).unwrap_or_default(),
        };
        let (agreement, mistakes) = match compare(expected, Layout::Free, right) {
            Ok(()) => (Agreement::Agrees, Vec::new()),
            Err(Difference::Answers(mistakes)) if !are_minima => (Agreement::Differs, mistakes),
            Err(_) => (Agreement::Other, Vec::new()),
        };
        Compared { agreement, mismatches: mistakes.into_iter().map(mismatch).collect() }
    }
}

fn unspaced(solution: &Digits, style: Style) -> String {
    let mut text = Vec::new();
    style.write(solution, &mut text);
    text.into_iter().filter(u8::is_ascii_alphanumeric).map(char::from).collect()
}

/// Compares a file symbol by symbol. That takes one right answer for each row, and a file of their length.
fn compare_symbols(expected: &str, right: &[Option<String>]) -> Option<Compared> {
    let mut symbols = expected.chars().filter(char::is_ascii_alphanumeric);
    let mut mismatches = Vec::new();
    for (row, right) in right.iter().cloned().enumerate() {
        let right = right?;
        let given: String = symbols.by_ref().take(right.len()).collect();
        (given.len() == right.len()).then_some(())?;
        mismatches.extend((given != right).then_some(Mismatch { row, given, right }));
    }
    let agreement = if mismatches.is_empty() { Agreement::Agrees } else { Agreement::Differs };
    symbols.next().is_none().then_some(Compared { agreement, mismatches })
}

/// One answer that is right, if any is.
fn example(right: &Right) -> Option<String> {
    match right {
        Right::Score(score) => Some(score.to_string()),
        Right::Solution(clues) => Some(first_solution(&clues.grid()?)?.to_string()),
        Right::SolutionWithin(within) => {
            let candidates: Marks = within.candidates.iter().map(|it| it.bits()).collect();
            let puzzle = Puzzle { candidates, ..within.clues.into() };
            Some(engine::first_solution(&puzzle, Budget::NONE).ok()??.to_string())
        }
        Right::NoSolution | Right::Unknown => None,
    }
}
