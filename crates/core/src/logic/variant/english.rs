//! A step in English, for the command and the npm package.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::deduction::{Impasse, VariantCandidate, VariantDeduction};
use super::step::VariantStep;
use crate::logic::english::{all, listed};
use crate::rules::{Rules, UnitKind};
use crate::text::Symbols;

/// More combinations than this are counted instead of listed.
const MOST_LISTED: usize = 8;

impl VariantStep {
    /// Why the step holds and what it does, such as `in box 2, 8 fits only in r1c6, so r1c6 is 8`.
    pub fn english(&self, rules: &Rules, symbols: Symbols) -> String {
        Words(rules, symbols).step(self)
    }
}

/// A digit as a grid with these symbols shows it.
pub fn digit_name(digit: u8, symbols: Symbols) -> String {
    let mut name = Vec::new();
    symbols.push(digit, false, &mut name);
    name.into_iter().map(char::from).collect()
}

/// The name of a cell in a grid of this size, from `r1c1` to `r16c16`.
pub fn cell_name(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

/// The name of a unit, such as `region 3`. Those of one kind count in the order of the rules.
pub fn unit_name(unit: usize, rules: &Rules) -> String {
    let kinds = rules.unit_kinds();
    let number = kinds[..=unit].iter().filter(|&&kind| kind == kinds[unit]).count();
    let name = match kinds[unit] {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
        UnitKind::Region => "region",
        UnitKind::Window => "window",
        UnitKind::Diagonal if number == 1 => return "the falling diagonal".into(),
        UnitKind::Diagonal => return "the rising diagonal".into(),
    };
    format!("{name} {number}")
}

/// The name of a cage, such as `the cage of 16 at r1c1`, after its first cell in reading order.
pub fn cage_name(cage: usize, rules: &Rules) -> String {
    let cage = &rules.cages()[cage];
    let sum = cage.total().map(|sum| format!(" of {sum}")).unwrap_or_default();
    format!(
        "the cage{sum} at {}",
        cell_name(cage.cells.iter().copied().min().unwrap_or(0), rules.size())
    )
}

struct Words<'a>(&'a Rules, Symbols);

impl Words<'_> {
    fn step(&self, step: &VariantStep) -> String {
        let reason = self.reason(&step.deduction);
        match (&step.deduction, step.placed) {
            (VariantDeduction::Reveal { .. }, _) => reason,
            (_, Some(placed)) => format!("{reason}, so {}", self.claim(placed)),
            (_, None) => format!("{reason}, so remove {}", self.removals(&step.removed)),
        }
    }

    fn reason(&self, deduction: &VariantDeduction) -> String {
        use VariantDeduction as D;
        let fits = |unit: String, digit: u8, places: String| {
            format!("in {unit}, {} fits only in {places}", self.digit(digit))
        };
        match *deduction {
            D::FullHouse { unit, cell, .. } => {
                format!("{} is the last blank in {}", self.cell(cell), self.unit(unit))
            }
            D::HiddenSingle { unit, cell, digit } => fits(self.unit(unit), digit, self.cell(cell)),
            D::NakedSingle { cell, digit } => {
                format!("{} is the only candidate left in {}", self.digit(digit), self.cell(cell))
            }
            D::Locked { digit, unit, cover } => fits(self.unit(unit), digit, self.unit(cover)),
            D::NakedSubset { unit, ref cells, ref digits } => {
                format!(
                    "in {}, {} can hold only {}",
                    self.unit(unit),
                    self.cells(cells),
                    all(self.digits(digits))
                )
            }
            D::HiddenSubset { unit, ref cells, ref digits } => {
                let (unit, cells) = (self.unit(unit), self.cells(cells));
                format!("in {unit}, the digits {} fit only in {cells}", all(self.digits(digits)))
            }
            D::Fish { digit, ref base, ref cover } => {
                fits(self.units(base), digit, self.units(cover))
            }
            D::LastInCage { cage, cell, .. } => {
                format!("{} is the last blank in {}", self.cell(cell), self.cage(cage))
            }
            D::CageCombinations { cage, ref cells, rest, ref combinations } => {
                let need = rest.map_or_else(|| "differ".into(), |rest| format!("total {rest}"));
                let ways = if combinations.len() > MOST_LISTED {
                    format!("{} combinations", combinations.len())
                } else {
                    let joined =
                        |digits: &Vec<u8>| format!("{{{}}}", self.digits(digits).join(","));
                    listed(combinations.iter().map(joined).collect::<Vec<_>>(), "or")
                };
                let (cage, cells) = (self.cage(cage), self.cells(cells));
                format!("{cells} must {need} in {cage}, and their candidates allow only {ways}")
            }
            D::CageDigit { cage, digit, ref cells } => {
                let (cage, digit, cells) = (self.cage(cage), self.digit(digit), self.cells(cells));
                format!("every combination of {cage} has {digit}, which fits only in {cells}")
            }
            D::InniesAndOuties {
                ref units,
                total,
                outside,
                ref cells,
                sum,
                ref blanks,
                rest,
                ..
            } => {
                let (units, names) = (self.units(units), self.cells(cells));
                let cages = if outside {
                    format!(
                        "the covering cages total {}, which puts {sum} outside, in {names}",
                        total + sum
                    )
                } else {
                    format!(
                        "the cages within total {}, which leaves {sum} for {names}",
                        total - sum
                    )
                };
                let mut words = format!("{units} must total {total} and {cages}");
                if blanks != cells {
                    words += &format!(", and of that {rest} for {}", self.cells(blanks));
                }
                words
            }
            D::CommonPeers { unit, digit, ref cells } => {
                fits(self.unit(unit), digit, self.cells(cells))
                    + ", and no cell that sees them all can hold it"
            }
            D::Leftovers { ref lines, ref regions, ref inside, ref outside } => {
                let (lines, regions) = (self.units(lines), self.units(regions));
                let (inside, outside) = (self.cells(inside), self.cells(outside));
                format!(
                    "where {lines} and {regions} do not overlap, the digits in {inside} are those in {outside}"
                )
            }
            D::Forcing { supposed, ref steps, impasse } => {
                let mut words = format!("suppose that {}", self.claim(supposed));
                for (step, number) in steps.iter().zip(1..) {
                    words += &format!("; ({number}) {}", self.step(step));
                }
                format!("{words}; then {}", self.impasse(impasse))
            }
            D::Reveal { cell, digit } => {
                let claim = self.claim(VariantCandidate { cell, digit });
                format!("these techniques find nothing more; from the solution, {claim}")
            }
        }
    }

    fn impasse(&self, impasse: Impasse) -> String {
        match impasse {
            Impasse::Cell { cell } => format!("{} has no candidate", self.cell(cell)),
            Impasse::Unit { unit, digit } => {
                format!("{} has no place for {}", self.unit(unit), self.digit(digit))
            }
            Impasse::Cage { cage } => format!("{} has no combination", self.cage(cage)),
        }
    }

    fn claim(&self, VariantCandidate { cell, digit }: VariantCandidate) -> String {
        format!("{} is {}", self.cell(cell), self.digit(digit))
    }

    /// `5 from r1c2 and r1c3; 7 from r1c3`.
    fn removals(&self, removed: &[VariantCandidate]) -> String {
        let of_digit = |digit| {
            let cells: Vec<_> =
                removed.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
            (!cells.is_empty())
                .then(|| format!("{} from {}", self.digit(digit), self.cells(&cells)))
        };
        (1..=16).filter_map(of_digit).collect::<Vec<_>>().join("; ")
    }

    fn digit(&self, digit: u8) -> String {
        digit_name(digit, self.1)
    }

    fn digits(&self, digits: &[u8]) -> Vec<String> {
        digits.iter().map(|&digit| self.digit(digit)).collect()
    }

    fn cell(&self, cell: usize) -> String {
        cell_name(cell, self.0.size())
    }

    fn cells(&self, cells: &[usize]) -> String {
        all(cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>())
    }

    fn unit(&self, unit: usize) -> String {
        unit_name(unit, self.0)
    }

    fn units(&self, units: &[usize]) -> String {
        all(units.iter().map(|&unit| self.unit(unit)).collect::<Vec<_>>())
    }

    fn cage(&self, cage: usize) -> String {
        cage_name(cage, self.0)
    }
}
