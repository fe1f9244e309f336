//! `ringdoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};

use ringdoku_answers::drawing::{Figure, Illustrate, draw};
use ringdoku_answers::judge::{MIX_SIZE, mixed_case};
use ringdoku_answers::questions::{
    Convert, Generated, NotGenerated, Order, Score, Seed, SolveFirst, generate, generate_variant,
};
use ringdoku_core::Position;
use ringdoku_core::generate::Aim;
use ringdoku_core::generate::variant::Recipe;
use ringdoku_core::logic::Rating;
use ringdoku_core::target::Goal;
use ringdoku_core::text::Format;
use signal_hook::consts::TERM_SIGNALS;

use crate::args::{Args, Generate, OutputFormat};
use crate::cases::{self, Endings};
use crate::interrupt::Interrupts;
use crate::output::{Extent, Output, Printed, Status, note_pictures, put, put_json, warn};
use crate::pipeline;

/// The default number of clues in a target case, which is the fewest that the contest's own cases
/// have.
const USUAL_CLUES: usize = 24;

/// The number of each puzzle to make, from 1, and its own seed.
type Orders = Vec<(u64, Seed)>;

/// A seed from the standard library's only source of randomness, cut short for typing.
pub(crate) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

impl Generate {
    pub(crate) fn run(&self, args: &Args) -> Result<Status, String> {
        let count = self.count.unwrap_or(if self.task.is_some() { MIX_SIZE } else { 1 });
        let recipe = self.recipe()?;
        self.prepare(count, args.format)?;
        let signals = if self.out.is_some() { TERM_SIGNALS } else { &[] };
        let interrupts = Interrupts::new(signals).map_err(|error| error.to_string())?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = new_seed();
            warn(&format!("note: --seed {seed} makes the same again"));
            seed
        });
        let mut orders = (1..=count).zip(Seed::series(seed));
        let has_failed = AtomicBool::new(false);
        let take = |size, batch: &mut Orders| {
            batch.clear();
            batch.extend(orders.by_ref().take(size));
            !batch.is_empty() && !has_failed.load(Ordering::Relaxed)
        };
        let make_one = |number, seed, out: &mut Vec<u8>| {
            let made = self.make(recipe.as_ref(), number, seed, args.format);
            let [text, answer] = made.map_err(|why| match why {
                NotGenerated::TooRare | NotGenerated::Stopped(_) => {
                    (Status::Stopped, why.to_string())
                }
                NotGenerated::Impossible(_) => (Status::Failed, why.to_string()),
            })?;
            if let Some(folder) = &self.out {
                let paths = cases::paths(folder, number, endings(args.format));
                let write = || cases::write(&paths, [&text, &answer], self.force);
                return interrupts.put_off(write).map_err(|problem| (Status::Failed, problem));
            }
            out.extend((number > 1 && self.format(args.format).is_set_apart()).then_some(b'\n'));
            out.extend(text);
            Ok(())
        };
        let make = |batch: &Orders, printed: &mut Printed| {
            for &(number, seed) in batch {
                if let Err((status, problem)) = make_one(number, seed, &mut printed.out) {
                    put(&mut printed.err, format_args!("error: {problem}\n"));
                    printed.raise(status);
                    return has_failed.store(true, Ordering::Relaxed);
                }
                printed.puzzles += 1;
                printed.position = number;
            }
        };
        let status = pipeline::run(args.threads(), take, make, Output::new(Extent::Known(count)));
        if args.format == Some(OutputFormat::Svg)
            && self.out.is_none()
            && status == Status::Answered
        {
            note_pictures(count);
        }
        Ok(status)
    }

    /// Refuses an impossible request, or files that are in the way, before anything is written.
    fn prepare(&self, count: u64, format: Option<OutputFormat>) -> Result<(), String> {
        if self.task.is_some() && format.is_some() {
            return Err("--task has its own format, so it cannot be used with --format".into());
        }
        if self.target {
            self.puzzle(Seed::first(0)).map_err(|impossible| impossible.to_string())?;
        }
        // These need --target, but clap drops that requirement when an option conflicts with
        // --target.
        for (name, is_given) in [("clues", self.clues.is_some()), ("unsolvable", self.unsolvable)] {
            if is_given && !self.target {
                warn(&format!("warning: --{name} is ignored without --target"));
            }
        }
        let Some(folder) = &self.out else { return Ok(()) };
        let existing = cases::prepare(folder, endings(format))?;
        match existing.iter().find(|(number, _)| (1..=count).contains(number)) {
            Some((_, path)) if !self.force => {
                Err(format!("{} exists; add --force to overwrite it", path.display()))
            }
            _ => Ok(()),
        }
    }

    /// What to make, unless it is classic sudoku.
    fn recipe(&self) -> Result<Option<Recipe>, String> {
        if self.size == 9 && self.rules.is_empty() {
            return Ok(None);
        }
        if self.grade.or(self.technique).is_some() {
            return Err("--grade and --technique are for classic sudoku; use --difficulty".into());
        }
        let recipe = Recipe::new(self.size, &self.rules, self.difficulty, self.symmetry);
        recipe.map(Some).map_err(|unfit| unfit.to_string())
    }

    fn puzzle(&self, seed: Seed) -> Result<Generated, NotGenerated> {
        let clues = self.clues.unwrap_or(USUAL_CLUES);
        let order = match (self.target, self.unsolvable) {
            (false, _) => {
                let aim = self
                    .grade
                    .or(self.technique)
                    .unwrap_or(Aim::Rating(self.difficulty.unwrap_or(Rating::Medium)));
                Order::Puzzle(aim, self.symmetry)
            }
            (true, false) => Order::SolvableCase(clues),
            (true, true) => Order::UnsolvableCase(clues),
        };
        generate(order, seed)
    }

    fn format(&self, chosen: Option<OutputFormat>) -> Format {
        let usual = if self.target { Format::Spaced } else { Format::Line };
        chosen.map_or(usual, OutputFormat::of_grids)
    }

    /// A puzzle as it is printed and, if they go to a folder, its answer.
    fn make(
        &self,
        recipe: Option<&Recipe>,
        number: u64,
        seed: Seed,
        chosen: Option<OutputFormat>,
    ) -> Result<[Vec<u8>; 2], NotGenerated> {
        if let Some(task) = self.task {
            let (_, case) = mixed_case(task, number, seed);
            return Ok([task.input(&case), task.expected(&case)].map(String::into_bytes));
        }
        let position = match recipe {
            Some(recipe) => Position::from(generate_variant(recipe, seed)?.puzzle),
            None => self.puzzle(seed)?.puzzle.into(),
        };
        let (mut text, mut answer) = (Vec::new(), Vec::new());
        match (chosen, position.puzzle.plain()) {
            (Some(OutputFormat::Svg), _) => {
                let figure = Figure { rings: self.target, ..Figure::default() };
                put(&mut text, format_args!("{}\n", draw(&position, &figure)));
            }
            (Some(OutputFormat::Json), Some(puzzle)) => put_json(&mut text, &Generated { puzzle }),
            _ => self.write_answer(&Convert, &position, chosen, &mut text),
        }
        if self.out.is_some() && self.target {
            let score = Score { goal: Goal::Max, with_grid: false };
            self.write_answer(&score, &position, chosen, &mut answer);
        } else if self.out.is_some() {
            self.write_answer(&SolveFirst, &position, chosen, &mut answer);
        }
        Ok([text, answer])
    }

    fn write_answer(
        &self,
        question: &impl Illustrate,
        position: &Position,
        chosen: Option<OutputFormat>,
        out: &mut Vec<u8>,
    ) {
        let record = question.answer(position).expect("the question suits what was made");
        if chosen == Some(OutputFormat::Svg) {
            put(out, format_args!("{}\n", question.illustrate(position, &record)));
        } else {
            question.write(&record, self.format(chosen).into(), out);
        }
    }
}

fn endings(format: Option<OutputFormat>) -> Endings {
    if format == Some(OutputFormat::Svg) { cases::PICTURES } else { cases::TEXTS }
}
