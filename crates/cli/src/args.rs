//! The command line, and its help.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread::available_parallelism;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum, ValueHint, value_parser};
use clap_complete::Shell;
use ringdoku_answers::judge::Task;
use ringdoku_answers::questions::{aim_at_grades, aim_at_technique, techniques_to_practise};
use ringdoku_core::generate::variant::Rule;
use ringdoku_core::generate::{Aim, Symmetry};
use ringdoku_core::logic::{Rating, Technique};
use ringdoku_core::text::Format;
use ringdoku_core::textbook::Strategy;
use ringdoku_formats::SWITCHES;

use crate::judge::FileName;

const AFTER_HELP: &str = "\
Examples:
  ringdoku solve puzzles.txt              the solution of each puzzle in a file
  ringdoku score < sudoku1.in             the maximum score of a target sudoku
  ringdoku convert --format pretty        redraw whatever is pasted
  ringdoku generate --count 5             five new puzzles
  ringdoku judge --task rows -- ./a.out   test your own program

Exit status:
  0  every puzzle was answered
  1  solve met a puzzle with no solution, or the judged program failed a case
  2  unreadable input or wrong usage
  3  a search was stopped at its limit, or a grid is too open for count --exact";

/// Solves, scores, counts, rates, explains and generates sudoku puzzles, and judges programs.
///
/// Each command reads the files named, or standard input, in any usual form, and answers every
/// puzzle in order.
#[derive(Parser)]
#[command(name = "ringdoku", version, propagate_version = true, after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// How to print the answers
    #[arg(long, short, global = true, display_order = 100)]
    pub(crate) format: Option<OutputFormat>,
    /// How many threads to use [default: one for each core]
    #[arg(long, short = 'j', global = true, value_name = "N", display_order = 101)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Args {
    /// Whether `--marks` was given.
    pub(crate) const fn keeps_to_marks(&self) -> bool {
        matches!(
            self.command,
            Command::Solve(Solve { marks: true, .. })
                | Command::Score(Score { marks: true, .. })
                | Command::Count { marks: true, .. }
        )
    }

    /// Whether a player's entries and marks make a difference to the output.
    pub(crate) fn wants_work(&self) -> bool {
        match self.command {
            Command::Convert(_) => self.format == Some(OutputFormat::Json),
            Command::Hint(_) => true,
            _ => self.keeps_to_marks(),
        }
    }

    /// Whether pictures were asked of a command that has none.
    pub(crate) fn lacks_pictures(&self) -> bool {
        use Command::{Count, Explain, Judge, Rate};
        let has_none = matches!(self.command, Count { .. } | Rate(_) | Explain { .. } | Judge(_));
        has_none && self.format == Some(OutputFormat::Svg)
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print each puzzle's solution, or `no solution`
    #[command(after_help = "Examples:
  ringdoku solve puzzles.txt
  ringdoku solve --format pretty puzzle.txt
  ringdoku solve --format svg puzzle.txt > solution.svg
  ringdoku solve --rules diagonals sudoku-x.txt
  ringdoku solve --strategy mrv --stats puzzle.txt")]
    Solve(Solve),
    /// Print each puzzle's maximum target score, or -1 if it has no solution
    #[command(after_help = "Examples:
  ringdoku score sudoku1.in
  ringdoku score --min --grid sudoku1.in
  ringdoku score --strategy rows --stats sudoku1.in")]
    Score(Score),
    /// Print each puzzle's number of solutions
    #[command(after_help = "Examples:
  ringdoku count --limit 1000 puzzles.txt
  ringdoku count --exact sparse.txt")]
    Count {
        /// Stop at this many solutions, and print `N+`
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        #[arg(value_parser = value_parser!(u64).range(1..))]
        limit: u64,
        /// Count every solution, with no limit
        #[arg(long, conflicts_with = "limit")]
        exact: bool,
        /// Estimate the number, with its standard error; this works for any classic grid
        #[arg(long, conflicts_with_all = ["limit", "exact"])]
        estimate: bool,
        /// Keep to a game's pencil marks, as if they were part of the puzzle
        #[arg(long)]
        marks: bool,
        /// Stop a search after this many steps
        #[arg(long, value_name = "N")]
        max_steps: Option<u64>,
        #[command(flatten)]
        files: Files,
    },
    /// Print each puzzle as it was read, by default as one line
    #[command(after_help = "Example:\n  ringdoku convert --format spaced puzzles.txt")]
    Convert(Files),
    /// Print each puzzle with its rating, its grade and its hardest technique, separated by tabs
    #[command(after_help = "Example:\n  ringdoku rate puzzles.txt | sort -k3 -n")]
    Rate(Files),
    /// Print the easiest next step in each game, or the player's mistakes
    #[command(after_help = "Example:\n  ringdoku hint game.txt")]
    Hint(Files),
    /// Print the logical steps that solve each puzzle, and its rating
    #[command(after_help = "Example:\n  ringdoku explain puzzle.txt")]
    Explain {
        /// Give each step its grade, and each chain in Eureka notation
        #[arg(long)]
        graded: bool,
        /// Say why a puzzle has no solution [default: on a terminal, in JSON and with --graded]
        #[arg(long)]
        why: bool,
        #[command(flatten)]
        files: Files,
    },
    /// Make new puzzles, or test cases for a target sudoku program
    #[command(after_help = "Examples:
  ringdoku generate --difficulty hard --symmetry half-turn --count 10 --seed 1
  ringdoku generate --technique skyscraper
  ringdoku generate --size 6 --rules killer
  ringdoku generate --target --clues 24 --count 20 --out cases
  ringdoku generate --task lines --seed 1 --out cases")]
    Generate(Generate),
    /// Test a program of your own on many cases, and show a small one that it fails
    #[command(after_help = "Examples:
  ringdoku judge --task target -- ./a.out
  ringdoku judge --task p1074 --keep-going -- ./a.out
  ringdoku judge --task lines --cases data --time-limit 10 -- python3 solve.py

Exit status:
  0  every case passed
  1  a case failed
  2  the program or the cases could not be run")]
    Judge(Judge),
    /// Print a script that completes ringdoku's arguments in a shell
    #[command(after_help = "Example:\n  source <(ringdoku completions bash)")]
    Completions {
        /// The shell that is to read the script
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub(crate) struct Files {
    /// Files of puzzles, as text or as JPEG, PNG or WebP pictures, or a puzzle itself; `-` or none
    /// means standard input
    #[arg(value_name = "FILE")]
    pub(crate) paths: Vec<PathBuf>,
    /// Add these rules to each puzzle that is read
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = SWITCHES)]
    pub(crate) rules: Vec<String>,
}

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Take the first solution, without checking for a second
    #[arg(long)]
    pub(crate) first: bool,
    /// Keep to a game's pencil marks, as if they were part of the puzzle
    #[arg(long, conflicts_with = "strategy")]
    pub(crate) marks: bool,
    /// Use a textbook search instead of the fast one, up to the first solution
    #[arg(long, value_parser = one_of(&Strategy::ALL, Strategy::name))]
    pub(crate) strategy: Option<Strategy>,
    /// Report each search's work on standard error
    #[arg(long)]
    pub(crate) stats: bool,
    /// Stop a search after this many steps [default for a textbook one: about a minute's work]
    #[arg(long, value_name = "N")]
    pub(crate) max_steps: Option<u64>,
    #[command(flatten)]
    pub(crate) files: Files,
}

#[derive(clap::Args)]
pub(crate) struct Score {
    /// Find the minimum score instead
    #[arg(long)]
    pub(crate) min: bool,
    /// Also print a grid that reaches the score
    #[arg(long)]
    pub(crate) grid: bool,
    /// Keep to a game's pencil marks, as if they were part of the puzzle
    #[arg(long, conflicts_with = "strategy")]
    pub(crate) marks: bool,
    /// Use a textbook search instead of the fast one, through every solution
    #[arg(long, value_parser = one_of(&Strategy::ALL, Strategy::name))]
    pub(crate) strategy: Option<Strategy>,
    /// Report each search's work on standard error
    #[arg(long)]
    pub(crate) stats: bool,
    /// Stop a search after this many steps [default for a textbook one: about a minute's work]
    #[arg(long, value_name = "N")]
    pub(crate) max_steps: Option<u64>,
    #[command(flatten)]
    pub(crate) files: Files,
}

#[derive(clap::Args)]
pub(crate) struct Generate {
    /// How many to make [default: 1, or 20 with --task]
    #[arg(long, short = 'n', value_name = "N")]
    pub(crate) count: Option<u64>,
    /// The same seed gives the same puzzles everywhere [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// The cells in a row, from 4 to 16
    #[arg(long, value_name = "N", default_value_t = 9, conflicts_with_all = ["target", "task"])]
    pub(crate) size: usize,
    /// Rules beyond the classic ones; jigsaw draws new regions, and killer new cages
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with_all = ["target", "task"])]
    #[arg(value_parser = one_of(Rule::ALL, Rule::name))]
    pub(crate) rules: Vec<Rule>,
    /// The rating; for classic sudoku a grade below 2.5, below 4.0, below 6.0, or from there
    /// [default: medium, or easy up to size 6]
    #[arg(long, alias = "rating", conflicts_with = "target")]
    #[arg(value_parser = one_of(&Rating::GRADED, Rating::name))]
    pub(crate) difficulty: Option<Rating>,
    /// A grade such as 4.2, or a range such as 4.0-5.5, instead of a difficulty
    #[arg(long, value_parser = aim_at_grades, conflicts_with_all = ["difficulty", "target"])]
    pub(crate) grade: Option<Aim>,
    /// The technique of the hardest step, instead of a difficulty
    #[arg(long, conflicts_with_all = ["difficulty", "grade", "target"], ignore_case = true)]
    #[arg(value_parser = techniques())]
    pub(crate) technique: Option<Aim>,
    /// The symmetry of the pattern of clues and cages; half-turn if none is named
    #[arg(long, default_value = "none", conflicts_with = "target")]
    #[arg(num_args = 0..=1, default_missing_value = "half-turn")]
    #[arg(value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    pub(crate) symmetry: Symmetry,
    /// Make target sudoku cases, which may have many solutions
    #[arg(long)]
    pub(crate) target: bool,
    /// How many clues each case has [default: 24]
    #[arg(long, value_name = "N", requires = "target")]
    pub(crate) clues: Option<usize>,
    /// Make cases that have no solution
    #[arg(long, requires = "target")]
    pub(crate) unsolvable: bool,
    /// Make the cases that `judge` runs for this task
    #[arg(long, requires = "out", value_parser = tasks(), ignore_case = true)]
    #[arg(conflicts_with_all = ["difficulty", "grade", "technique", "symmetry"])]
    #[arg(conflicts_with_all = ["target", "clues", "unsolvable"])]
    pub(crate) task: Option<Task>,
    /// Write sudoku1.in, sudoku1.out and so on to this folder, with the right answers
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) out: Option<PathBuf>,
    /// Overwrite files that are already there
    #[arg(long, requires = "out")]
    pub(crate) force: bool,
}

#[derive(clap::Args)]
pub(crate) struct Judge {
    /// The problem, by its form or by its number
    #[arg(long, value_parser = tasks(), ignore_case = true)]
    pub(crate) task: Task,
    /// The program may read NAME.in and write NAME.out, instead of standard input and output
    #[arg(long, value_name = "NAME", default_value = "sudoku", value_parser = FileName::parse)]
    pub(crate) file: FileName,
    /// Run every case, and print a table of verdicts, times and points
    #[arg(long)]
    pub(crate) keep_going: bool,
    /// The same seed gives the same cases [default: a new one, which is reported]
    #[arg(long, value_name = "N", conflicts_with = "cases")]
    pub(crate) seed: Option<u64>,
    /// How many cases to run [default: 20, or all of --cases]
    #[arg(long, short = 'n', value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) count: Option<u64>,
    /// Run the .in files of this folder instead
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) cases: Option<PathBuf>,
    /// How long the program may take for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub(crate) time_limit: Duration,
    /// Add the failing case to this folder, as an .in and an .out file
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) out: Option<PathBuf>,
    /// The program and its arguments, which no shell reads
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub(crate) program: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum OutputFormat {
    /// One line of cells
    Line,
    /// A line of characters for each row
    Rows,
    /// A line of numbers for each row, with 0 for a blank
    Spaced,
    /// A drawn grid
    Pretty,
    /// One object a line
    Json,
    /// One picture a line, for solve, score, convert, hint and generate
    Svg,
}

impl OutputFormat {
    pub(crate) const fn of_grids(self) -> Format {
        match self {
            Self::Line | Self::Json | Self::Svg => Format::Line,
            Self::Rows => Format::Rows,
            Self::Spaced => Format::Spaced,
            Self::Pretty => Format::Pretty,
        }
    }
}

fn techniques() -> impl TypedValueParser<Value = Aim> {
    PossibleValuesParser::new(techniques_to_practise().map(Technique::name))
        .try_map(|name| aim_at_technique(&name))
}

fn tasks() -> impl TypedValueParser<Value = Task> {
    PossibleValuesParser::new(Task::ALL.into_iter().flat_map(Task::names))
        .try_map(|name| Task::from_name(&name).ok_or("not one of the tasks"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 3600, such as 1.5")
}

/// Parses one of the core's choices by its name, so that the names live there alone.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&choice| name(choice))).try_map(move |given| {
        all.iter().copied().find(|&choice| name(choice) == given).ok_or("not one of the choices")
    })
}
