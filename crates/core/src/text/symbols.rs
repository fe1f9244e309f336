//! The ways to write the digits above 9.

use alloc::vec::Vec;

use super::format::push_number;

/// The symbols of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    /// `1` to `9` and `A` to `G`, but numbers where spaces part the cells.
    Usual,
    /// The first is `0`, `1`, `A` or `a`, and the others follow it. Letters follow `9`.
    Characters {
        /// The symbol of the digit 1.
        first: u8,
        /// Whether the letters after `9` are small ones.
        is_lower: bool,
    },
    /// Decimal numbers, which always have spaces between them.
    Numbers {
        /// The number of the digit 1, which is 0 or 1.
        first: u8,
    },
}

impl Symbols {
    /// Appends a digit, or a blank for 0.
    pub(crate) fn push(self, digit: u8, is_spaced: bool, out: &mut Vec<u8>) {
        match (self, digit) {
            (Self::Usual, _) if is_spaced => push_number(digit.into(), out),
            (Self::Numbers { first: 1 }, _) => push_number(digit.into(), out),
            (_, 0) => out.push(b'.'),
            (Self::Usual, _) => out.push(crate::rules::symbol_of(digit) as u8),
            (Self::Numbers { first }, _) => push_number((first + digit - 1).into(), out),
            (Self::Characters { first, is_lower }, _) => {
                let (symbol, ten) = (first + digit - 1, if is_lower { b'a' } else { b'A' });
                out.push(if first <= b'9' && symbol > b'9' { symbol - b':' + ten } else { symbol });
            }
        }
    }
}
