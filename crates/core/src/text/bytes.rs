//! Counting and finding bytes.
//!
//! The loops here and in `sign` are never inlined. The compiler would put a vectorised copy of one
//! at every call, which makes the wasm larger.

use alloc::vec::Vec;

pub(super) const NUMERALS: &[u8] = b"0123456789";

/// A set of bytes, for the questions that are asked of every byte of a text.
pub(super) struct ByteSet([bool; 256]);

impl ByteSet {
    pub(super) const fn of(mut members: &[u8]) -> Self {
        let mut set = [false; 256];
        while let [member, rest @ ..] = members {
            (set[*member as usize], members) = (true, rest);
        }
        Self(set)
    }

    pub(super) const fn has(&self, byte: u8) -> bool {
        self.0[byte as usize]
    }

    /// How many bytes of `text` are in the set.
    #[inline(never)]
    pub(super) fn count(&self, text: &[u8]) -> usize {
        text.iter().filter(|&&byte| self.has(byte)).count()
    }
}

/// How many bytes of `text` are among `wanted`, which must not repeat.
#[inline(never)]
pub(super) fn count(text: &[u8], wanted: &[u8]) -> usize {
    // A narrow sum vectorises well, and no line is long enough to overflow it.
    let of = |wanted: &u8| text.iter().map(|byte| u32::from(byte == wanted)).sum::<u32>();
    wanted.iter().map(of).sum::<u32>() as usize
}

/// How many bytes at the start of `text` are among `wanted`.
#[inline(never)]
pub(super) fn span(text: &[u8], wanted: &[u8]) -> usize {
    text.iter().take_while(|byte| wanted.iter().any(|one| one == *byte)).count()
}

#[inline(never)]
pub(super) fn has(text: &[u8], wanted: u8) -> bool {
    text.contains(&wanted)
}

#[inline(never)]
pub(super) fn trim(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}

pub(super) fn only(text: &[u8], wanted: &[u8]) -> bool {
    span(text, wanted) == text.len()
}

#[inline(never)]
pub(super) fn find(text: &[u8], phrase: &[u8]) -> Option<usize> {
    let first = Some(phrase[0]).filter(|first| has(text, *first))?;
    (0..text.len()).find(|&at| text[at] == first && text[at..].starts_with(phrase))
}

#[inline(never)]
pub(super) fn fields(text: &[u8], separator: u8) -> Vec<&[u8]> {
    text.split(|&byte| byte == separator).collect()
}

/// Whether `text` starts like one of the spaced `patterns`, in which `#` is any numeral.
#[inline(never)]
pub(super) fn starts_like(text: &[u8], patterns: &[u8]) -> bool {
    let fits = |(want, byte): (&u8, &u8)| want == byte || *want == b'#' && byte.is_ascii_digit();
    let starts = |it: &[u8]| it.len() <= text.len() && it.iter().zip(text).all(fits);
    patterns.split(|&byte| byte == b' ').any(starts)
}

/// The number that `text` spells, with letters for the digits above 9.
#[inline(never)]
pub(super) fn number(text: &[u8], base: u32) -> Option<u32> {
    let digit = |byte: u8| char::from(byte).to_digit(36).filter(|&digit| digit < base);
    text.iter().try_fold(0_u32, |sum, &byte| sum.checked_mul(base)?.checked_add(digit(byte)?))
}
