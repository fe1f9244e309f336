//! Writing SVG elements.
//!
//! The output has no line breaks, style sheets or ids, so a picture can be one line of a file, and
//! many can stand in one page.

use std::fmt::{self, Display, Write};

/// A point, as `[x, y]`.
pub(super) type Point = [i32; 2];

/// The text of a picture so far.
#[derive(Default)]
pub(super) struct Svg(pub(super) String);

impl Svg {
    /// Appends markup. This is the method that `write!` calls.
    pub(super) fn write_fmt(&mut self, markup: fmt::Arguments) {
        self.0.write_fmt(markup).expect("writing to memory cannot fail");
    }

    pub(super) fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, fill: &str) {
        write!(self, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#);
    }

    /// An unfilled path with these further attributes.
    pub(super) fn stroke(&mut self, data: &str, attributes: &str) {
        write!(self, r#"<path d="{}" fill="none" {attributes}/>"#, Escaped(data));
    }

    /// A line of text whose capitals are centred on the height of the point.
    pub(super) fn text(&mut self, text: &str, [x, y]: Point, font_size: i32, attributes: &str) {
        // Many programs ignore `dominant-baseline`. Capitals are about 0.72 em high in any font.
        let (y, text) = (y + font_size * 36 / 100, Escaped(text));
        write!(self, r#"<text x="{x}" y="{y}" font-size="{font_size}" {attributes}>{text}</text>"#);
    }
}

/// Text that cannot become markup. A character that XML forbids becomes a space.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
