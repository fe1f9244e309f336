//! Writing grids.

use alloc::string::String;
use alloc::vec::Vec;

use super::symbols::Symbols;
use crate::rules::box_shape;
use crate::{Digits, Grid};

/// A way to write a grid. The reader reads each one back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Format {
    /// One line, with `.` for a blank.
    Line,
    /// A line for each row, with `.` for a blank.
    Rows,
    /// Rows of numbers with spaces between them, and `0` for a blank, as judges use.
    Spaced,
    /// Rows with the boxes drawn in ASCII, and `.` for a blank.
    Pretty,
}

impl Format {
    /// The grid as text, ending in a line break.
    pub fn text(self, &grid: &Grid) -> String {
        let mut out = Vec::new();
        Style::from(self).write(&grid.into(), &mut out);
        String::from_utf8(out).unwrap_or_default()
    }

    /// Whether an empty line goes between two answers in this format.
    pub const fn is_set_apart(self) -> bool {
        matches!(self, Self::Spaced | Self::Pretty)
    }
}

/// A format, and the symbols to write in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The layout of the cells.
    pub format: Format,
    /// The symbols of the digits. They matter only above size 9.
    pub symbols: Symbols,
}

impl From<Format> for Style {
    fn from(format: Format) -> Self {
        Self { format, symbols: Symbols::Usual }
    }
}

impl Style {
    /// Appends a grid of any size, ending in a line break.
    #[inline]
    pub fn write(self, digits: &Digits, out: &mut Vec<u8>) {
        match digits.grid() {
            Some(grid) if self.format == Format::Line => {
                out.extend_from_slice(&grid.to_line());
                out.push(b'\n');
            }
            _ => self.write_rows(digits, out),
        }
    }

    /// Appends the answer to a puzzle: its solution, or the line `no solution`.
    #[inline]
    pub fn write_solution(self, solution: Option<&Digits>, out: &mut Vec<u8>) {
        match solution {
            Some(digits) => self.write(digits, out),
            None => out.extend_from_slice(b"no solution\n"),
        }
    }

    fn write_rows(self, digits: &[u8], out: &mut Vec<u8>) {
        let Self { format, symbols } = self;
        let size = digits.len().isqrt();
        let (high, wide) = box_shape(size).unwrap_or((size, size));
        let are_numbers = matches!(symbols, Symbols::Numbers { .. });
        let (is_pretty, width) = (format == Format::Pretty, 1 + usize::from(are_numbers));
        let rule = |out: &mut Vec<u8>| {
            let over_box = [&b"+"[..], &b"-".repeat((width + 1) * wide + 1)].concat();
            out.extend(over_box.repeat(size / wide).iter().chain(b"+\n"));
        };
        for (cell, &digit) in digits.iter().enumerate() {
            if is_pretty && cell % (size * high) == 0 {
                rule(out);
            }
            out.extend(if is_pretty && cell % wide == 0 { &b"| "[..] } else { b"" });
            let start = out.len();
            symbols.push(digit, format == Format::Spaced, out);
            if is_pretty && out.len() - start < width {
                out.insert(start, b' ');
            }
            let line = if format == Format::Line { digits.len() } else { size };
            out.extend(match ((cell + 1) % line == 0, format) {
                (true, Format::Pretty) => &b" |\n"[..],
                (true, _) => b"\n",
                (false, Format::Line | Format::Rows) if !are_numbers => b"",
                (false, _) => b" ",
            });
        }
        if is_pretty {
            rule(out);
        }
    }
}

/// Appends a number in decimal, without the time that `core::fmt` takes.
#[doc(hidden)]
pub fn push_number(mut number: u64, out: &mut Vec<u8>) {
    let mut digits = [0; 20];
    let mut start = digits.len();
    loop {
        start -= 1;
        digits[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            break;
        }
    }
    out.extend_from_slice(&digits[start..]);
}
