//! Reads folders of labelled pictures, and prints how many came out right.
//!
//! A folder's `labels.tsv` has a `file` column, and either `clues` and `player` or, where the two
//! kinds are not told apart, `digits`. Each has a character for each cell, and all are empty for a
//! picture that should be refused. A digit that is in both `clues` and `player` may have either
//! role. The table may also have `rules` as JSON, `marks` as the command prints
//! them, and `other`, which names any drawings that cannot be read.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{error, fs};

use clap::Parser;
use image::ColorType;
use ringdoku_core::rules::{Description, digit_of};
use ringdoku_picture::{Doubts, Error, Reading, Warning, decode, read};
use serde::Deserialize;

type Fallible<T> = Result<T, Box<dyn error::Error>>;

#[derive(Parser)]
struct Options {
    /// Folders with a labels.tsv
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Read only the pictures that this file names, one a line
    #[arg(long, value_name = "FILE")]
    only: Option<PathBuf>,
    /// Save each straightened grid in this folder
    #[arg(long, value_name = "FOLDER")]
    straightened: Option<PathBuf>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Label {
    file: String,
    clues: String,
    player: String,
    digits: String,
    rules: String,
    marks: String,
    other: String,
}

/// How a reading differs from its label, by cell.
struct Mistakes {
    clues: Vec<usize>,
    /// The cells whose clue or entry is wrong.
    digits: Vec<usize>,
    notes: Vec<usize>,
    rules: Vec<usize>,
    /// Whether the size, the diagonals or the windows are wrong, or other rules were seen or missed.
    kind: bool,
}

impl Label {
    fn cells(&self) -> usize {
        self.clues.len().max(self.digits.len())
    }

    fn mistakes(&self, reading: &Reading) -> Fallible<Mistakes> {
        let rules: Description =
            serde_json::from_str(if self.rules.is_empty() { "{}" } else { &self.rules })?;
        let is_sized = rules.size == reading.rules.size;
        let those = |is_wrong: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..self.cells()).filter(|&cell| !is_sized || is_wrong(cell)).collect()
        };
        let digit = |line: &str, cell| line.chars().nth(cell).and_then(digit_of).unwrap_or(0);
        let shown = |cell: usize| reading.clues[cell].max(reading.entries[cell]);
        let [clues, player] = [&self.clues, &self.player].map(|line| move |cell| digit(line, cell));
        let is_either = |cell| clues(cell) != 0 && clues(cell) == player(cell);
        let wrong_clue = |cell| {
            let read = if is_either(cell) { shown(cell) } else { reading.clues[cell] };
            !self.clues.is_empty() && clues(cell) != read
        };
        let wrong_digit = |cell| {
            wrong_clue(cell)
                || shown(cell) != clues(cell).max(player(cell)).max(digit(&self.digits, cell))
        };
        let marks = reading.notes.to_string();
        let notes = |line: &str, cell| {
            line.get(cell * rules.size..(cell + 1) * rules.size).map(String::from)
        };
        let has_other_rules = reading.doubts.warnings.contains(&Warning::OtherRules);
        Ok(Mistakes {
            clues: those(&wrong_clue),
            digits: those(&wrong_digit),
            notes: those(&|cell| {
                !self.marks.is_empty() && notes(&self.marks, cell) != notes(&marks, cell)
            }),
            rules: those(&|cell| groups(&rules, cell) != groups(&reading.rules, cell)),
            kind: !is_sized
                || (rules.diagonals, rules.windows)
                    != (reading.rules.diagonals, reading.rules.windows)
                || has_other_rules == self.other.is_empty(),
        })
    }
}

/// The cells of a cell's region, and the sum and the cells of its cage.
fn groups(rules: &Description, cell: usize) -> (Vec<usize>, Option<u32>, Vec<usize>) {
    let regions = rules.regions.as_deref().unwrap_or_default().as_bytes();
    let region = (0..regions.len()).filter(|&other| regions[other] == regions[cell]).collect();
    let cage = rules.cages.iter().find(|cage| cage.cells.contains(&cell));
    let mut cells = cage.map(|cage| cage.cells.clone()).unwrap_or_default();
    cells.sort_unstable();
    (region, cage.and_then(|cage| cage.sum), cells)
}

#[derive(Default)]
struct Tally {
    /// What is counted, how often it was so, and how often it could have been.
    rows: Vec<(&'static str, usize, usize)>,
    times: Vec<Duration>,
}

impl Tally {
    fn count(&mut self, what: &'static str, count: impl Into<usize>, total: usize) {
        match self.rows.iter_mut().find(|row| row.0 == what) {
            Some(row) => *row = (what, row.1 + count.into(), row.2 + total),
            None => self.rows.push((what, count.into(), total)),
        }
    }

    /// Counts a picture, and prints what was wrong with it.
    fn add(&mut self, label: &Label, outcome: &Result<Reading, Error>) -> Fallible<()> {
        let (cells, file) = (label.cells(), &label.file);
        let doubts = outcome.as_ref().map(|reading| &reading.doubts);
        let is_silent = doubts == Ok(&Doubts::default());
        if cells == 0 {
            self.count("refused, having no puzzle", outcome.is_err(), 1);
            self.count("wrong with no warning", is_silent, 1);
            outcome.iter().for_each(|_| println!("  {file}: not refused"));
            return Ok(());
        }
        let all = || (0..cells).collect();
        let Mistakes { clues, digits, notes, rules, kind } = match outcome {
            Ok(reading) => label.mistakes(reading)?,
            Err(_) => {
                Mistakes { clues: all(), digits: all(), notes: all(), rules: all(), kind: true }
            }
        };
        if !label.other.is_empty() {
            let is_told = doubts.is_ok_and(|it| it.warnings.contains(&Warning::OtherRules));
            self.count("said to have other rules", is_told, 1);
            self.count("wrong with no warning", is_silent, 1);
            if !is_told {
                println!("  {file}: {} not seen, {doubts:?}", label.other);
            }
            return Ok(());
        }
        let has_rules = rules.is_empty() && !kind;
        let is_right = has_rules && digits.is_empty();
        if !label.clues.is_empty() {
            self.count("every clue and rule right", has_rules && clues.is_empty(), 1);
        }
        self.count("every digit and rule right", is_right, 1);
        self.count("cells with the right digit", cells - digits.len(), cells);
        if !label.marks.is_empty() {
            let noted = label.marks.as_bytes().chunks(cells.isqrt()).enumerate();
            let noted: Vec<_> =
                noted.filter(|(_, marks)| marks.iter().any(|&it| it != b'.')).collect();
            self.count("cells with exactly their notes", cells - notes.len(), cells);
            let right = noted.iter().filter(|(cell, _)| !notes.contains(cell)).count();
            self.count("the same, of cells that have notes", right, noted.len());
        }
        let is_wrong = !is_right || !notes.is_empty();
        self.count("wrong with no warning", is_wrong && is_silent, 1);
        self.count("with a warning", !is_silent, 1);
        self.count("cells marked doubtful", doubts.map_or(0, |it| it.doubtful.len()), cells);
        match outcome {
            Err(error) => println!("  {file}: {error}"),
            Ok(reading) if reading.clues.len() != cells => {
                println!("  {file}: size {}", reading.rules.size)
            }
            Ok(Reading { doubts, .. }) if is_wrong => {
                let kind = if kind { "the kind of puzzle, " } else { "" };
                println!(
                    "  {file}: wrong {kind}digits {digits:?}, notes {notes:?}, rules {rules:?}; {doubts:?}"
                );
            }
            Ok(_) => {}
        }
        Ok(())
    }

    fn print(mut self) {
        for (what, count, total) in self.rows.into_iter().filter(|row| row.2 > 0) {
            let share = 100.0 * count as f64 / total as f64;
            println!("  {what:34} {count:5} of {total:<5} {share:5.1}%");
        }
        self.times.sort();
        if let (Some(median), Some(longest)) =
            (self.times.get(self.times.len() / 2), self.times.last())
        {
            println!("  time after decoding: median {median:.0?}, longest {longest:.0?}");
        }
    }
}

fn measure(folder: &Path, options: &Options) -> Fallible<Tally> {
    let in_file = |path: &Path, error: &dyn error::Error| format!("{}: {error}", path.display());
    let bytes_of = |path: &Path| fs::read(path).map_err(|error| in_file(path, &error));
    let only =
        options.only.as_deref().map(bytes_of).transpose()?.map(String::from_utf8).transpose()?;
    let table = bytes_of(&folder.join("labels.tsv"))?;
    let mut tally = Tally::default();
    for label in csv::ReaderBuilder::new().delimiter(b'\t').from_reader(&table[..]).deserialize() {
        let label: Label = label?;
        if only.as_ref().is_some_and(|names| !names.lines().any(|name| name == label.file)) {
            continue;
        }
        let picture = decode(&bytes_of(&folder.join(&label.file))?);
        let start = Instant::now();
        let outcome = picture.and_then(|picture| read(&picture));
        tally.times.push(start.elapsed());
        tally.add(&label, &outcome)?;
        if let (Some(out), Ok(Reading { straightened: grid, .. })) =
            (&options.straightened, outcome)
        {
            fs::create_dir_all(out)?;
            let file = out.join(format!("{}.png", label.file));
            image::save_buffer(file, grid.rgba(), grid.width(), grid.height(), ColorType::Rgba8)?;
        }
    }
    Ok(tally)
}

fn main() -> Fallible<()> {
    let options = Options::parse();
    for folder in &options.folders {
        println!("{}", folder.display());
        measure(folder, &options)?.print();
    }
    Ok(())
}
