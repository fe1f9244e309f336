//! The alphabet of cleaned text: cells, separators, and the words between separators.

/// The blank that is written as a space or as an empty field.
pub(super) const EMPTY: u8 = 1;

/// Words at least this long are attempts at a whole puzzle.
const LONG: usize = 60;

pub(super) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'?' | b'*' | b'_' | b'-' | b'x' | b'X' | EMPTY)
}

pub(super) const fn is_cell(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9') || is_blank(byte)
}

/// Whether people also draw lines with this blank.
pub(super) const fn is_stroke(byte: u8) -> bool {
    matches!(byte, b'-' | b'_' | b'*')
}

pub(super) const fn is_opening(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub(super) const fn is_closing(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'!'..=b'#' | b'&' | b'\'' | b',' | b'/' | b':'..=b'>' | b'`' | b'|')
        || is_opening(byte)
        || is_closing(byte)
}

pub(super) fn count(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

#[inline(never)]
pub(super) fn count_of(text: &[u8], wanted: u8) -> usize {
    count(text, |byte| byte == wanted)
}

/// How many bytes of `text` are among `wanted`.
#[inline(never)]
pub(super) fn count_in(text: &[u8], wanted: &[u8]) -> usize {
    wanted.iter().map(|&byte| count_of(text, byte)).sum()
}

#[inline(never)]
pub(super) fn find(text: &[u8], wanted: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| text[at] == wanted[0] && text[at..].starts_with(wanted))
}

/// The parts of `text` between the bytes `separator`.
pub(super) fn fields(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == separator)
}

/// A stretch of text with no separator in it.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a [u8],
    /// Where it starts in the text that was split.
    pub(super) start: usize,
    /// Where it ends there.
    pub(super) end: usize,
    /// Its length in characters.
    pub(super) len: usize,
    /// How many of those are not cells.
    pub(super) strays: usize,
    /// Whether it is language, a date or a hash, rather than an attempt at cells.
    pub(super) is_prose: bool,
}

impl<'a> Word<'a> {
    fn new(mut text: &'a [u8], start: usize) -> Self {
        let end = start + text.len();
        // Bold type in Markdown, around one cell or around a puzzle with another blank.
        if let [b'*', b'*', inner @ .., b'*', b'*'] = text
            && matches!(inner.len(), 1 | 81)
            && !inner.contains(&b'*')
        {
            text = inner;
        }
        let len = count(text, |byte| byte & 0xc0 != 0x80);
        let strays = len - count(text, is_cell);
        let mut word = Self { text, start, end, len, strays, is_prose: false };
        word.is_prose = len > 1 && word.single_cell().is_none() && word.looks_like_prose();
        word
    }

    fn looks_like_prose(&self) -> bool {
        let Self { text, len, strays, .. } = *self;
        if strays == 0 {
            return is_date(text);
        }
        let is_larger_puzzle = matches!(len, 16 | 25 | 256 | 625)
            && count(text, |byte| is_blank(byte) && byte != b'0') * 6 > len
            && !text.iter().any(u8::is_ascii_lowercase);
        let is_hash = strays > 1
            && len <= 64
            && text.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-');
        let is_name = matches!(text, [b'A'..=b'z', b'0'..=b'9', b'0'..=b'9']);
        // A puzzle with a blank that we do not know has one stray character, many times over.
        let has_odd_blank = len >= LONG && strays < len && {
            let mut others = text.iter().filter(|&&byte| !is_cell(byte) && byte & 0xc0 != 0x80);
            others.next().is_some_and(|first| others.all(|other| other == first))
        };
        !is_larger_puzzle && !has_odd_blank && (is_hash || is_name || 2 * strays >= len)
    }

    /// The cell that the word stands for in a list of cells, as programs print them.
    pub(super) fn single_cell(&self) -> Option<u8> {
        match self.text {
            &[cell] if is_cell(cell) => Some(cell),
            b"-1" => Some(b'-'),
            b"null" | b"NULL" | b"None" | b"nil" | b"nan" | b"NaN" | b"NA" => Some(b'0'),
            &[digit @ b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0'] => Some(digit),
            [digit @ b'0'..=b'9', b'.', rest @ ..] => {
                let zeros = match rest {
                    [zeros @ .., b'e' | b'E', b'+', b'0', b'0'] => zeros,
                    _ => rest,
                };
                // Nine characters are a row, and a row with two blanks is an error.
                (zeros.len() != 7 && self.len < 28 && count_of(zeros, b'0') == zeros.len())
                    .then_some(*digit)
            }
            _ => None,
        }
    }

    /// The first character that is not a cell.
    pub(super) fn stray(&self) -> Option<char> {
        let at = self.text.iter().position(|&byte| !is_cell(byte))?;
        self.text[at..].utf8_chunks().next()?.valid().chars().next()
    }

    /// Whether it is one stroke repeated, as in a heading's underline.
    pub(super) fn is_drawn(&self) -> bool {
        self.len > 3 && is_stroke(self.text[0]) && count_of(self.text, self.text[0]) == self.len
    }

    /// Whether it is a whole puzzle, or close to one.
    pub(super) fn is_long(&self) -> bool {
        let is_drawn = self.is_drawn() && (self.len != 81 || self.text[0] == b'-');
        self.len >= LONG && !self.is_prose && !is_drawn
    }

    /// Whether it looks like part of a puzzle, and not like a number.
    pub(super) fn is_fragment(&self) -> bool {
        let blanks = count(self.text, |byte| is_blank(byte) && byte != b'0');
        let zeros = count_of(self.text, b'0');
        let has_digit = blanks + zeros < self.len;
        self.strays == 0
            && has_digit
            && (self.len >= 12 && blanks >= 4 || self.len >= 20 && blanks == 0 && zeros >= 8)
    }
}

/// A date such as 2026-12-25 or 25.12.2026. None is a row, as it has both a zero and another blank.
fn is_date(text: &[u8]) -> bool {
    let is_mark = |byte| matches!(byte, b'-' | b'.');
    (8..=10).contains(&text.len())
        && count(text, is_mark) == 2
        && match *text {
            [b'2', b'0', _, _, mark, ..] | [.., mark, b'2', b'0', _, _] => is_mark(mark),
            _ => false,
        }
}

/// The words of some cleaned text.
#[derive(Clone)]
pub(super) struct Words<'a> {
    text: &'a [u8],
    at: usize,
}

pub(super) const fn words(text: &[u8]) -> Words<'_> {
    Words { text, at: 0 }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            let start = self.at + self.text[self.at..].iter().position(|&b| !is_separator(b))?;
            let rest = &self.text[start..];
            // Chinese has no spaces, so two or more of its characters together are a word.
            let is_wide = |at: usize| rest.get(at..at + 5).is_some_and(is_wide_pair);
            let length = if is_wide(0) {
                rest.iter().take_while(|byte| !byte.is_ascii()).count()
            } else {
                let ends = |at: usize| is_separator(rest[at]) || rest[at] >= 0xe3 && is_wide(at);
                (1..rest.len()).find(|&at| ends(at)).unwrap_or(rest.len())
            };
            self.at = start + length;
            // A plus sign alone is where two rules cross.
            if rest[..length] != *b"+" {
                return Some(Word::new(&rest[..length], start));
            }
        }
    }
}

fn is_wide_pair(bytes: &[u8]) -> bool {
    matches!(bytes, [0xe3..=0xed, _, _, 0xe3..=0xed, _])
}
