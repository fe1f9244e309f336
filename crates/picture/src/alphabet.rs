//! The ways to write a grid's digits, and the networks' classes for them.
//!
//! The classes are a blank, 1 to 9, anything else, 0, 10 to 16, and A to P. training/symbols.py has
//! the same list.

pub(crate) const CLASSES: usize = 35;
pub(crate) const BLANK: usize = 0;
pub(crate) const OTHER: usize = 10;
const ZERO: usize = 11;
const TEN: usize = 12;
pub(crate) const LETTER_A: usize = 19;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alphabet {
    /// 1 to 9, and then A to G.
    Mixed,
    /// 1 to 16.
    Numbers,
    /// 0 to 9, and then A to F.
    Hexadecimal,
    /// A to P.
    Letters,
}

impl Alphabet {
    /// The alphabets of a size, the commonest first.
    pub(crate) fn all(size: usize) -> &'static [Self] {
        if size <= 9 {
            &[Self::Mixed]
        } else {
            &[Self::Mixed, Self::Numbers, Self::Hexadecimal, Self::Letters]
        }
    }

    /// The class of a digit, or of a blank for 0.
    pub(crate) fn class(self, digit: usize) -> usize {
        match (self, digit) {
            (_, 0) => BLANK,
            (Self::Mixed | Self::Numbers, ..10) => digit,
            (Self::Mixed, _) => LETTER_A + digit - 10,
            (Self::Numbers, _) => TEN + digit - 10,
            (Self::Hexadecimal, 1) => ZERO,
            (Self::Hexadecimal, _) => Self::Mixed.class(digit - 1),
            (Self::Letters, _) => LETTER_A + digit - 1,
        }
    }
}
