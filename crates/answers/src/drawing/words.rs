//! Fitting words to the width of the grid.
//!
//! SVG does not wrap text, and the font is the viewer's, so widths are estimates on the generous side.

/// The width of a character, in hundredths of the font size.
const fn width_of(character: char) -> i32 {
    match character {
        ' ' | '.' | ',' | ':' | ';' | '(' | ')' | '\'' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 36,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 100,
        'A'..='Z' | '&' => 76,
        ..'\u{1100}' => 60,
        _ => 100,
    }
}

/// Splits off the longest start of `text` that is at most `room` hundredths wide. It ends at a
/// space if it can, and never before punctuation.
fn split_line(text: &str, room: i32) -> (&str, &str) {
    let (mut width, mut last_break) = (0, None);
    for (at, character) in text.char_indices() {
        // Chinese has no spaces, and breaks before any of its characters.
        if character == ' ' || ('\u{3400}'..'\u{a000}').contains(&character) {
            last_break = Some(at).filter(|&at| at > 0);
        }
        width += width_of(character);
        if width > room && at > 0 {
            let (line, rest) = text.split_at(last_break.unwrap_or(at));
            return (line, rest.trim_start());
        }
    }
    (text, "")
}

/// The lines of a paragraph in a column that is `width` units wide.
pub(super) fn wrapped(text: &str, font_size: i32, width: i32) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let line;
        (line, rest) = split_line(rest, width * 100 / font_size);
        lines.push(line);
    }
    lines
}

/// A title and its font size. It shrinks to half of `font_size` to fit, and is then cut short.
pub(super) fn fitted(title: &str, font_size: i32, width: i32) -> (String, i32) {
    let title = match split_line(title, width * 200 / font_size - width_of('…')) {
        (whole, "") => whole.into(),
        (start, _) => format!("{start}…"),
    };
    let hundredths: i32 = title.chars().map(width_of).sum();
    (title, font_size.min(width * 100 / hundredths.max(1)))
}
