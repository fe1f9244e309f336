//! Whether an output is right. The judge and the page's list of cases both ask here.

use std::fmt;

use ringdoku_core::{ClassicPuzzle, Digits};

use super::form::Form;

/// The right answer to one puzzle.
pub enum Right {
    /// This score, which is -1 for no solution.
    Score(i32),
    /// Any solution of these clues, in a grid with square boxes.
    Solution(Digits),
    /// Any solution within these candidates.
    SolutionWithin(Box<ClassicPuzzle>),
    /// No grid, since there is no solution.
    NoSolution,
    /// No answer is right, since the puzzle could not be read.
    Unknown,
}

/// How an output sets out its answers. `Scores` and `Grids` allow no other text, but for space at
/// the end of a line.
#[derive(Clone, Copy)]
pub enum Layout {
    /// A score on each line.
    Scores,
    /// Grids, exactly in this form.
    Grids(Form),
    /// In any way, among labels such as `Case #1:` and remarks such as `No solution`.
    Free,
}

/// Why an output is not right.
#[derive(Debug, PartialEq, Eq)]
pub enum Difference {
    /// It has grids for scores, or the reverse.
    OtherQuestion,
    /// It does not keep to its layout. This says how, in English.
    Shape(String),
    /// These answers are wrong, and the others are right. There is at least one.
    Answers(Vec<Mistake>),
}

/// One wrong answer.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The puzzle, from 0.
    pub index: usize,
    /// The score or the cells that the output has for it. It is empty if there are none.
    pub given: String,
    /// What is wrong with that, in English.
    pub fault: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherQuestion => f.write_str("it answers another question"),
            Self::Shape(fault) => f.write_str(fault),
            Self::Answers(mistakes) => f.write_str(&mistakes[0].fault),
        }
    }
}

/// Checks an output by the rules, so that any solution will do.
///
/// # Errors
///
/// If it is not right.
pub fn compare(output: &str, layout: Layout, right: &[Right]) -> Result<(), Difference> {
    let (given, form) = match layout {
        Layout::Scores => (scores(output, right.len())?, Form::ROWS),
        Layout::Grids(form) => (grids(output, form, right.len())?, form),
        Layout::Free => (anywhere(output, right)?, Form::ROWS),
    };
    let mistake = |(index, (given, its_right)): (usize, (String, &Right))| {
        let fault = check(&given, its_right, form).err()?;
        let place = match layout {
            Layout::Grids(form) if form.is_one_line => format!("line {}: ", index + 1),
            Layout::Grids(_) if right.len() > 1 => format!("grid {}: ", index + 1),
            _ => String::new(),
        };
        Some(Mistake { index, given, fault: place + &fault })
    };
    let mistakes: Vec<_> = given.into_iter().zip(right).enumerate().filter_map(mistake).collect();
    if mistakes.is_empty() { Ok(()) } else { Err(Difference::Answers(mistakes)) }
}

/// Splits an output into lines, and fails unless there are `wanted` of them.
fn lines(output: &str, wanted: usize) -> Result<Vec<&str>, Difference> {
    let lines: Vec<_> = output.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
    let s = if wanted == 1 { "" } else { "s" };
    match lines.len() {
        0 => Err(Difference::Shape("there is no output".into())),
        count if count == wanted => Ok(lines),
        count => {
            Err(Difference::Shape(format!("expected {wanted} line{s} of output, not {count}")))
        }
    }
}

fn scores(output: &str, count: usize) -> Result<Vec<String>, Difference> {
    Ok(lines(output, count)?.into_iter().map(String::from).collect())
}

fn grids(output: &str, form: Form, count: usize) -> Result<Vec<String>, Difference> {
    let gap = usize::from(form.is_set_apart);
    let pitch = form.height() + gap;
    let lines = lines(output, (pitch * count).saturating_sub(gap))?;
    for (index, line) in lines.iter().enumerate() {
        let fault = |wanted| Err(Difference::Shape(format!("line {} is not {wanted}", index + 1)));
        if index % pitch == form.height() {
            if !line.is_empty() {
                return fault("the empty line between two grids".into());
            }
        } else if form.read_line(line).is_none_or(|digits| digits.contains(&0)) {
            return fault(form.describe_line());
        }
    }
    Ok(lines.chunks(pitch).map(|grid| grid.concat().replace(' ', "")).collect())
}

/// Finds the answer to each puzzle in an output of any layout. Extra answers are added to the last
/// one.
fn anywhere(output: &str, right: &[Right]) -> Result<Vec<String>, Difference> {
    let lines: Vec<Vec<&str>> = output.split(['\n', '\r']).map(numbers_in).collect();
    let numbers = || lines.iter().flatten().copied();
    let has_scores = numbers().any(|number| number.len() == 4);
    let digits_of = |line: &Vec<&str>| line.iter().copied().filter(|&it| it != "-1").collect();
    let rows: Vec<String> =
        lines.iter().map(digits_of).filter(|it: &String| !it.is_empty()).collect();
    let digits = rows.concat();
    let needs_one = |right: &Right| !matches!(right, Right::NoSolution);
    let needed = right.iter().filter(|it| needs_one(it)).count();
    let answers: Vec<String> =
        match (right.iter().any(|it| matches!(it, Right::Score(_))), has_scores) {
            (true, false) if digits.len() >= 81 => return Err(Difference::OtherQuestion),
            (false, true) => return Err(Difference::OtherQuestion),
            (true, _) => numbers().map(String::from).collect(),
            // Going by lines, a grid with a digit too few does not spoil those after it.
            _ if digits.len() != 81 * needed && rows.len() == needed => rows,
            _ if digits.len() != 81 * needed && rows.len() == 9 * needed => {
                rows.chunks(9).map(<[String]>::concat).collect()
            }
            _ => {
                digits.as_bytes().chunks(81).map(|it| String::from_utf8_lossy(it).into()).collect()
            }
        };
    // A program may also print a grid where there is no solution.
    let has_one_each = answers.len() == right.len();
    let mut answers = answers.into_iter();
    let mut next = |right| (has_one_each || needs_one(right)).then(|| answers.next()).flatten();
    let mut given: Vec<String> = right.iter().map(|it| next(it).unwrap_or_default()).collect();
    for spare in answers {
        let last = given.last_mut().ok_or(Difference::OtherQuestion)?;
        last.extend((!last.is_empty()).then_some(' ').into_iter().chain(spare.chars()));
    }
    Ok(given)
}

/// The numbers of a line, after any label. A line with words has none.
fn numbers_in(line: &str) -> Vec<&str> {
    let answer = line.rsplit([':', '：']).next().filter(|it| !it.contains(char::is_alphabetic));
    let words = answer.unwrap_or_default().split(|it: char| it != '-' && !it.is_ascii_digit());
    words.filter(|word| word.contains(|it: char| it.is_ascii_digit())).collect()
}

fn check(given: &str, right: &Right, form: Form) -> Result<(), String> {
    match *right {
        Right::Score(best) if given == best.to_string() => Ok(()),
        Right::Score(-1) => Err("there is no solution, so the answer is -1".into()),
        Right::Score(best) => Err(format!("the highest score is {best}")),
        Right::NoSolution if given.is_empty() => Ok(()),
        Right::NoSolution | Right::Unknown => Err("no answer is right".into()),
        Right::Solution(ref clues) => check_grid(given, clues, form, |_| u16::MAX),
        Right::SolutionWithin(ref puzzle) => {
            check_grid(given, puzzle.clues.values(), form, |cell| puzzle.candidates[cell].bits())
        }
    }
}

fn check_grid(
    given: &str,
    clues: &[u8],
    form: Form,
    candidates: impl Fn(usize) -> u16,
) -> Result<(), String> {
    let grid: Vec<u8> = given.chars().map(|symbol| form.digit(symbol).unwrap_or(0)).collect();
    if grid.len() != clues.len() || grid.contains(&0) {
        return Err(format!("this is not {}", form.describe(clues.len())));
    }
    let (size, side) = (form.size(), form.size().isqrt());
    for (cell, (&digit, &clue)) in grid.iter().zip(clues).enumerate() {
        let name = || format!("r{}c{}", cell / size + 1, cell % size + 1);
        if clue != 0 && digit != clue {
            return Err(format!("the clue at {} is changed", name()));
        }
        if clue == 0 && candidates(cell) >> (digit - 1) & 1 == 0 {
            return Err(format!("{} is no candidate of {}", form.symbol(digit), name()));
        }
    }
    // Each kind of unit, and the row and the column of a unit's cell.
    type Place = fn(usize, usize, usize) -> (usize, usize);
    let kinds: [(&str, Place); 3] = [
        ("row", |_, unit, at| (unit, at)),
        ("column", |_, unit, at| (at, unit)),
        ("box", |side, unit, at| (unit / side * side + at / side, unit % side * side + at % side)),
    ];
    for (kind, place) in kinds {
        for unit in 0..size {
            let mut seen = 0_u32;
            for (row, column) in (0..size).map(|at| place(side, unit, at)) {
                let digit = grid[row * size + column];
                if seen >> digit & 1 == 1 {
                    let symbol = form.symbol(digit);
                    return Err(format!("{kind} {} has more than one {symbol}", unit + 1));
                }
                seen |= 1 << digit;
            }
        }
    }
    Ok(())
}
