//! Which logical steps solve a puzzle?

use ringdoku_core::logic::variant::{VariantCandidate, VariantStep, cell_name};
use ringdoku_core::logic::{Candidate, Grade, Rating, Step, Technique};
use ringdoku_core::rules::Rules;
use ringdoku_core::text::{Format, Style, Symbols};
use ringdoku_core::{Position, Verdict};
use serde::Serialize;

use super::question::{Objection, Question};
use super::rate::Rated;

/// The steps from the clues to the solution.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// How hard the puzzle is.
    #[serde(flatten)]
    pub rated: Rated,
    /// Each is the easiest that is available at its turn.
    pub steps: Vec<ExplainedStep>,
}

/// A step as a person reads it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExplainedStep {
    /// How it was found.
    pub technique: Technique,
    /// The digit that it places.
    pub placed: Option<Named>,
    /// The candidates that it removes.
    pub removed: Vec<Named>,
    /// Why it holds and what it does, in English.
    pub text: String,
    /// How hard it is. Only classic sudoku has grades, and a `reveal` has none.
    pub grade: Option<Grade>,
    /// Its chain in Eureka notation, if it has one.
    pub eureka: Option<String>,
    /// A variant's step, for wording it in the symbols of its input.
    #[serde(skip)]
    source: Option<Box<(VariantStep, Rules)>>,
}

/// A candidate, with its cell named as in the text.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Named {
    /// Such as `r1c1`.
    pub cell: String,
    /// 1 to 16.
    pub digit: u8,
    /// The cell's number, for drawing it.
    #[serde(skip)]
    pub(crate) index: usize,
}

impl From<Step> for ExplainedStep {
    fn from(step: Step) -> Self {
        let named = |&Candidate { cell, digit }: &Candidate| Named {
            cell: cell.to_string(),
            digit: digit.get(),
            index: cell.index(),
        };
        Self {
            technique: step.technique,
            placed: step.placed.as_ref().map(named),
            removed: step.removed.iter().map(named).collect(),
            text: step.to_string(),
            grade: step.grade,
            eureka: step.eureka(),
            source: None,
        }
    }
}

impl ExplainedStep {
    pub(super) fn of_variant(step: VariantStep, rules: &Rules) -> Self {
        let named = |&VariantCandidate { cell, digit }: &VariantCandidate| Named {
            cell: cell_name(cell, rules.size()),
            digit,
            index: cell,
        };
        Self {
            technique: step.technique,
            placed: step.placed.as_ref().map(named),
            removed: step.removed.iter().map(named).collect(),
            text: step.english(rules, Symbols::Usual),
            grade: None,
            eureka: None,
            source: Some(Box::new((step, rules.clone()))),
        }
    }

    /// Whether a reader needs the candidates on the board to follow it.
    pub(crate) const fn needs_candidates(&self) -> bool {
        use Technique::{FullHouse, HiddenSingle, LastInCage, Reveal};
        !matches!(self.technique, FullHouse | HiddenSingle | LastInCage | Reveal)
    }

    fn text_in(&self, symbols: Symbols) -> String {
        match self.source.as_deref() {
            Some((step, rules)) if symbols != Symbols::Usual => step.english(rules, symbols),
            _ => self.text.clone(),
        }
    }

    /// `x-wing (3.2): in row 2 and…`, ending with any chain in brackets.
    pub(super) fn graded_line(&self, symbols: Symbols) -> String {
        let grade = self.grade.map(|grade| format!(" ({grade})")).unwrap_or_default();
        let eureka = self.eureka.as_ref().map(|chain| format!(" [{chain}]")).unwrap_or_default();
        format!("{}{grade}: {}{eureka}", self.technique.name(), self.text_in(symbols))
    }
}

/// Solves a puzzle by logic.
pub struct Explain {
    /// Whether the text has the grades, and each chain in Eureka notation.
    pub graded: bool,
}

impl Question for Explain {
    type Record = Explanation;

    fn answer(&self, position: &Position) -> Result<Explanation, Objection> {
        let mut steps = Vec::new();
        let rated = Rated::new(&position.puzzle, |walk| steps.extend(walk));
        Ok(Explanation { rated, steps })
    }

    fn write(&self, Explanation { rated, steps }: &Explanation, style: Style, out: &mut Vec<u8>) {
        for (step, number) in steps.iter().zip(1..) {
            let plain = || format!("{}: {}", step.technique.name(), step.text_in(style.symbols));
            let line = if self.graded { step.graded_line(style.symbols) } else { plain() };
            out.extend(format!("{number:>3}. {line}\n").bytes());
        }
        let end = match (rated.rating, rated.grade, self.graded) {
            (None, ..) => refusal(rated.verdict),
            (Some(Rating::Beyond), _, false) => "rating: beyond these techniques".into(),
            (Some(rating), _, false) => format!("rating: {}", rating.name()),
            (Some(rating), Some(grade), true) => {
                format!("rating: {}\ngrade: {grade}", rating.name())
            }
            (Some(Rating::Beyond), None, true) => {
                "rating: beyond\ngrade: none, as logic cannot finish it".into()
            }
            (Some(rating), None, true) => {
                format!(
                    "rating: {}\ngrade: none, as the scale is for classic sudoku",
                    rating.name()
                )
            }
        };
        out.extend(end.bytes().chain([b'\n']));
    }

    fn is_set_apart(&self, _: Format) -> bool {
        true
    }
}

/// Why a puzzle without a unique solution has no steps.
pub(super) fn refusal(verdict: Verdict) -> String {
    match verdict {
        Verdict::None => verdict.to_string(),
        _ => format!("{verdict}, so logic cannot solve it"),
    }
}
