//! The cells of a line of text, whatever their number.

/// What is written in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    /// Any blank but `0`, which may be a digit. An empty field is a space.
    Blank(u8),
    /// A numeral or a letter.
    Symbol(u8),
    /// Two numerals.
    Number(u8),
}

impl Cell {
    pub(super) fn of(word: &[u8]) -> Option<Self> {
        Some(match *word {
            [] => Self::Blank(b' '),
            [blank @ (b'.' | b'?' | b'*' | b'_' | b'-' | b'x' | b'X')] => Self::Blank(blank),
            [symbol @ (b'0'..=b'9' | b'A'..=b'P' | b'a'..=b'p')] => Self::Symbol(symbol),
            [b'0', symbol @ b'0'..=b'9'] => Self::Symbol(symbol),
            [b'1', last @ b'0'..=b'6'] => Self::Number(10 + last - b'0'),
            [b'.', b'.'] | [b'-', b'-' | b'1'] | [b'_', b'_'] => Self::Blank(word[0]),
            [_, .., b'.', b'0'] | [b'0'..=b'9', b'.'] | [b'1', _, b'.'] => {
                let whole = word.strip_suffix(b".0").or_else(|| word.strip_suffix(b"."))?;
                return Self::of(whole).filter(|_| whole.iter().all(u8::is_ascii_digit));
            }
            _ if [&b"null"[..], b"None", b"nan", b"NaN", b"nil"].contains(&word) => {
                Self::Blank(b' ')
            }
            _ => return None,
        })
    }

    /// Whether it can only be a digit of a size above 9.
    pub(super) const fn is_large(self) -> bool {
        matches!(self, Self::Number(_) | Self::Symbol(b'A'..))
    }
}

/// A cell for each character.
pub(super) fn characters(text: &[u8]) -> Option<Vec<Cell>> {
    text.chunks(1).map(Cell::of).collect()
}

/// Reads the cells of a row, or of a whole puzzle on one line. Returns `None` if there is other
/// text.
pub(super) fn of_row(text: &[u8]) -> Option<Vec<Cell>> {
    let fields = |delimiter| delimited(text, delimiter);
    in_slots(text).or_else(|| b",;\t|".iter().copied().find_map(fields)).or_else(|| in_words(text))
}

/// `4,,,1` or `| 4 |   |   | 1 |`.
fn delimited(text: &[u8], delimiter: u8) -> Option<Vec<Cell>> {
    text.contains(&delimiter).then_some(())?;
    let text = match text.trim_ascii() {
        [b'|', inner @ .., b'|'] => inner,
        _ => text,
    };
    let cell = |field: &[u8]| match field.trim_ascii() {
        [b'"' | b'\'', inner @ .., b'"' | b'\''] | inner => Cell::of(inner.trim_ascii()),
    };
    let mut cells: Vec<Cell> =
        text.split(|&it| it == delimiter).map(cell).collect::<Option<_>>()?;
    // Where blanks are written out, an empty field at the end is just a spare delimiter.
    let is_written = |cell: &Cell| matches!(cell, Cell::Blank(b'!'..) | Cell::Symbol(b'0'));
    if let [rest @ .., Cell::Blank(b' ')] = &cells[..]
        && text.trim_ascii_end().ends_with(&[delimiter])
        && rest.iter().any(is_written)
        && !rest.contains(&Cell::Blank(b' '))
    {
        cells.pop();
    }
    Some(cells).filter(|cells| cells.len() >= 4)
}

/// `| 4     |   2 1 |`, where the blank is a space.
fn in_slots(text: &[u8]) -> Option<Vec<Cell>> {
    let [b'|', inner @ .., b'|'] = text.trim_ascii() else { return None };
    let boxes: Vec<&[u8]> = inner.split(|&it| it == b'|').filter(|it| !it.is_empty()).collect();
    let width = boxes.first()?.len();
    let is_even = |it: &&[u8]| it.len() == width && it.iter().step_by(2).all(|&gap| gap == b' ');
    (width % 2 == 1 && boxes.iter().all(is_even)).then_some(())?;
    boxes.iter().flat_map(|it| it[1..].chunks(2)).map(|slot| Cell::of(slot.trim_ascii())).collect()
}

/// `4 . . 11`, or groups of equal length as in `4..1 .2..`.
fn in_words(text: &[u8]) -> Option<Vec<Cell>> {
    let words: Vec<&[u8]> =
        text.split(|it| b" \t|!,;/\"'".contains(it)).filter(|it| !it.is_empty()).collect();
    let each = || words.iter().map(|word| Cell::of(word)).collect::<Option<Vec<_>>>();
    // The first word may be the row's label.
    let are_groups = words.iter().skip(1).all(|word| word.len() == words[words.len() - 1].len())
        && (words.first()?.len() == 1 || words[0].len() == words[words.len() - 1].len());
    (words.len() >= 4)
        .then(each)
        .flatten()
        .or_else(|| characters(&words.concat()).filter(|_| are_groups))
}
