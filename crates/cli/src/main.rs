//! The `ringdoku` command: arguments, files, threads and progress around the answers.

mod additions;
mod answer;
mod args;
mod batch;
mod cases;
mod generate;
mod input;
mod interrupt;
mod judge;
mod output;
mod picture;
mod pipeline;
mod progress;
mod remarks;
mod source;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use ringdoku_answers::questions::{
    Convert, Count, CountRoughly, Explain, Method, NextStep, Rate, Score, Solve, SolveFirst,
    StudyScore, StudySolve, WithReason,
};
use ringdoku_core::engine::Budget;
use ringdoku_core::target::Goal;

use crate::args::{Args, Command, OutputFormat};
use crate::output::{Extent, Output, Printed, Status, warn};

fn main() -> ExitCode {
    // Windows' shells leave `*.in` for the program to expand.
    let mut args = Args::parse_from(wild::args_os());
    if let Command::Convert(_) = args.command {
        args.format.get_or_insert(OutputFormat::Line);
    }
    ExitCode::from(run(&args) as u8)
}

fn run(args: &Args) -> Status {
    if args.lacks_pictures() {
        return refuse("--format svg is for solve, score, convert, hint and generate".into());
    }
    let budget = |max_steps| Budget { max_steps, watch: progress::report };
    match args.command {
        Command::Solve(args::Solve { first, strategy, stats, max_steps, ref files, .. }) => {
            let method = Method { strategy, budget: budget(max_steps), with_stats: stats };
            match (strategy.is_none() && max_steps.is_none() && !stats, first) {
                (true, false) => answer::drawable_files(Solve, files, args),
                (true, true) => answer::drawable_files(SolveFirst, files, args),
                (false, _) => answer::drawable_files(StudySolve { first, method }, files, args),
            }
        }
        Command::Score(args::Score {
            min, grid, strategy, stats, max_steps, ref files, ..
        }) => {
            let score = Score { goal: if min { Goal::Min } else { Goal::Max }, with_grid: grid };
            let method = Method { strategy, budget: budget(max_steps), with_stats: stats };
            answer::drawable_files(StudyScore { score, method }, files, args)
        }
        Command::Count { estimate: true, max_steps, ref files, .. } => {
            answer::files(CountRoughly(budget(max_steps)), files, args)
        }
        Command::Count { limit, exact, max_steps, ref files, .. } => answer::files(
            Count { limit: (!exact).then_some(limit), budget: budget(max_steps) },
            files,
            args,
        ),
        Command::Convert(ref files) => answer::drawable_files(Convert, files, args),
        Command::Rate(ref files) => answer::files(Rate, files, args),
        Command::Hint(ref files) => answer::drawable_files(NextStep, files, args),
        Command::Explain { graded, why, ref files } => {
            // For a program that reads the text, `no solution` must stay one line, so it gets the
            // reason only if it asks.
            let is_json = args.format == Some(OutputFormat::Json);
            if graded || why || is_json || io::stdout().is_terminal() {
                answer::files(WithReason(Explain { graded }), files, args)
            } else {
                answer::files(Explain { graded }, files, args)
            }
        }
        Command::Generate(ref generate) => generate.run(args).unwrap_or_else(refuse),
        Command::Judge(ref judge) => judge.run(args).unwrap_or_else(refuse),
        Command::Completions { shell } => print_completions(shell),
    }
}

fn refuse(problem: String) -> Status {
    warn(&format!("error: {problem}"));
    Status::Failed
}

fn print_completions(shell: Shell) -> Status {
    let (mut printed, mut output) = (Printed::default(), Output::new(Extent::Typed));
    clap_complete::generate(shell, &mut Args::command(), "ringdoku", &mut printed.out);
    output.print(&mut printed);
    output.finish()
}
