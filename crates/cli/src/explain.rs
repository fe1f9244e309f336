//! `ringdoku explain`: the logical steps, in English.

use std::fmt::Display;

use ringdoku_core::logic::{Candidate, Game, Rating, Step, Technique};
use ringdoku_core::text::Format;
use ringdoku_core::{Digit, Grid, Verdict};

use crate::answer::{Printer, Task};

pub(crate) struct Explain;

impl Task for Explain {
    fn answer(&self, puzzles: &[Grid], printer: &mut Printer) {
        for puzzle in puzzles {
            let steps = Game::new(puzzle).map(|game| game.steps().collect::<Vec<_>>());
            printer.begin();
            match (steps, printer.is_json) {
                (Ok(steps), false) => print_text(&steps, printer),
                (Ok(steps), true) => print_json(&steps, printer),
                (Err(Verdict::None), false) => printer.line("no solution"),
                (Err(_), false) => printer.line("multiple solutions, so logic cannot solve it"),
                (Err(verdict), true) => {
                    printer.field("verdict", format_args!("\"{}\"", verdict.name()));
                    printer.field("rating", "null");
                    printer.field("steps", "[]");
                    printer.end_object();
                }
            }
        }
    }

    fn is_set_apart(&self, _: Format) -> bool {
        true
    }
}

fn rating(steps: &[Step]) -> Rating {
    steps.iter().map(|step| step.technique.rating()).max().unwrap_or(Rating::Easy)
}

fn print_text(steps: &[Step], printer: &mut Printer) {
    for (step, number) in steps.iter().zip(1..) {
        let technique = step.technique.name();
        printer.line(format_args!("{number:>3}. {technique}: {}", sentence(step)));
    }
    match rating(steps) {
        Rating::Beyond => printer.line("rating: beyond these techniques"),
        rating => printer.line(format_args!("rating: {}", rating.name())),
    }
}

fn print_json(steps: &[Step], printer: &mut Printer) {
    let candidate =
        |&Candidate { cell, digit }: &Candidate| format!(r#"{{"cell":"{cell}","digit":{digit}}}"#);
    let object = |step: &Step| {
        format!(
            r#"{{"technique":"{}","placed":{},"removed":[{}],"text":"{}"}}"#,
            step.technique.name(),
            step.placed.as_ref().map_or("null".into(), candidate),
            joined(step.removed.iter().map(candidate), ","),
            sentence(step),
        )
    };
    printer.field("verdict", format_args!("\"{}\"", Verdict::Unique.name()));
    printer.field("rating", format_args!("\"{}\"", rating(steps).name()));
    printer.field("steps", format_args!("[{}]", joined(steps.iter().map(object), ",")));
    printer.end_object();
}

/// Why the step holds, and what it does.
fn sentence(step: &Step) -> String {
    match (step.technique, step.placed) {
        (Technique::Reveal, Some(Candidate { cell, digit })) => {
            format!("these techniques find nothing more; from the solution, {cell} is {digit}")
        }
        (_, Some(Candidate { cell, digit })) => format!("{}, so {cell} is {digit}", reason(step)),
        (_, None) => format!("{}, so remove {}", reason(step), removals(&step.removed)),
    }
}

fn reason(step: &Step) -> String {
    use Technique as T;
    let (units, cover) = (list(&step.units, "and"), list(&step.cover, "and"));
    let (cells, digits) = (list(step.cells(), "and"), list(step.digits().iter(), "and"));
    let removed = list(step.removed.first().map(|candidate| candidate.digit), "");
    match (step.technique, &step.cells()[..], &step.pattern[..]) {
        (T::FullHouse, ..) => format!("{cells} is the last blank in {units}"),
        (T::HiddenSingle, ..) => format!("in {units}, {digits} fits only in {cells}"),
        (T::NakedSingle, ..) => format!("{digits} is the only candidate left in {cells}"),
        (T::Pointing | T::Claiming | T::XWing | T::Swordfish | T::Jellyfish, ..) => {
            format!("in {units}, {digits} fits only in {cover}")
        }
        (T::NakedPair | T::NakedTriple | T::NakedQuad, ..) => {
            format!("in {units}, {cells} can hold only {digits}")
        }
        (T::HiddenPair | T::HiddenTriple | T::HiddenQuad, ..) => {
            format!("in {units}, the digits {digits} fit only in {cells}")
        }
        (T::XyWing, [one, pivot, other], _) => {
            format!("whichever digit {pivot} holds, {one} or {other} is {removed}")
        }
        (T::XyzWing, cells, _) => format!("{} is {removed}", list(cells, "or")),
        (T::WWing, _, [one, shared, _, _, _, other, ..]) => format!(
            "{} and {} cannot both be {}, or {units} would have no place for it; one is {}",
            one.cell, other.cell, shared.digit, one.digit
        ),
        (T::Chain, _, [first, rest @ ..]) => chain(*first, rest),
        _ => format!("{digits} in {cells}"),
    }
}

fn chain(first: Candidate, rest: &[Candidate]) -> String {
    let claim = |&Candidate { cell, digit }: &Candidate, is_true: bool| {
        format!("{cell} is {}{digit}", if is_true { "" } else { "not " })
    };
    let links = rest.iter().zip([true, false].into_iter().cycle());
    let links = list(links.map(|(candidate, is_true)| claim(candidate, is_true)), "and");
    let ends = list([&first].into_iter().chain(rest.last()).map(|end| claim(end, true)), "or");
    format!("if {}, then {links}; hence {ends}", claim(&first, false))
}

/// `5 from r1c2 and r1c3; 7 from r1c3`.
fn removals(removed: &[Candidate]) -> String {
    let of_digit = |digit| {
        let cells = removed.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell);
        let cells = list(cells, "and");
        (!cells.is_empty()).then(|| format!("{digit} from {cells}"))
    };
    joined(Digit::all().filter_map(of_digit), "; ")
}

/// `a, b and c`.
fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn joined(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}
