//! The `ringdoku` command: files, threads and progress around the core.

mod answer;
mod args;
mod batch;
mod explain;
mod generate;
mod input;
mod output;
mod pipeline;
mod score;
mod solve;
mod source;

use std::process::ExitCode;

use clap::Parser;

use crate::answer::{Convert, Count, Task};
use crate::args::{Args, Command, Files};
use crate::explain::Explain;
use crate::input::Input;
use crate::output::{Output, Status};

fn main() -> ExitCode {
    let args = Args::parse();
    let status = match &args.command {
        Command::Solve(solve) => answer_files(solve, &solve.files, &args),
        Command::Score(score) => answer_files(score, &score.files, &args),
        Command::Count { limit, files } => answer_files(&Count { limit: *limit }, files, &args),
        Command::Convert(files) => answer_files(&Convert, files, &args),
        Command::Explain(files) => answer_files(&Explain, files, &args),
        Command::Generate(generate) => generate.run(&args),
    };
    ExitCode::from(status as u8)
}

fn answer_files(task: &dyn Task, files: &Files, args: &Args) -> Status {
    let mut input = Input::new(&files.paths);
    let output = Output::new(input.extent());
    let style = answer::Style::new(args.format);
    pipeline::run(
        args.threads(),
        |size, batch| input.take(size, batch),
        |batch, printed| answer::batch(task, batch, style, printed),
        output,
    )
}
