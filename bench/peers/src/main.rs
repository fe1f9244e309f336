//! `peers CONTENDER TASK FILE` answers a file. `peers time solve|score FILE` times our engine on
//! each line, and prints the milliseconds and the answer.

use std::io::{BufRead, BufReader, Write};
use std::time::Instant;
use std::{env, fs, io};

use ringdoku_core::Grid;
use ringdoku_core::target::{self, Goal};

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    let [contender, task, file] = &args[..] else { panic!("expected three arguments") };
    if contender == "time" {
        fs::read_to_string(file)?.lines().for_each(|line| time(task, line));
        return Ok(());
    }
    // In pieces, as the command does, so that neither pays for a file's worth of fresh memory.
    let job = format!("{contender} {task}");
    let mut reader = BufReader::with_capacity(1 << 16, fs::File::open(file)?);
    let (mut text, mut out) = (String::new(), Vec::new());
    loop {
        while text.len() < 1 << 16 && reader.read_line(&mut text)? > 0 {}
        if text.is_empty() {
            return Ok(());
        }
        contenders::answer(&job, &text, &mut out);
        io::stdout().write_all(&out)?;
        text.clear();
        out.clear();
    }
}

fn time(task: &str, line: &str) {
    let grid = Grid::from_line(line.as_bytes()).unwrap();
    let mut runs = [(); 5].map(|()| {
        let start = Instant::now();
        let answer = match task {
            "solve" => ringdoku_core::solve(&grid).verdict.name().into(),
            _ => target::best(&grid, Goal::Max)
                .map_or("-1".into(), |best| format!("{} {}", best.score, best.solution)),
        };
        (start.elapsed(), answer)
    });
    runs.sort();
    let (median, answer) = &runs[2];
    println!("{}\t{answer}", median.as_secs_f64() * 1000.0);
}
