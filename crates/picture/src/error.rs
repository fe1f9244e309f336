use std::fmt;

use crate::MAX_PIXELS;

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Nothing looks like a grid. Giving its corners may help.
    NoGrid,
    /// There is a grid, but it has too few digits or something else in its cells.
    NotAPuzzle,
    /// The picture has more than [`MAX_PIXELS`].
    TooManyPixels {
        /// The picture's width.
        width: u32,
        /// The picture's height.
        height: u32,
    },
    /// The number of bytes does not fit the width and the height, or there are none.
    BadPixels,
    /// The corners do not enclose a grid's worth of the picture.
    BadCorners,
    /// The file is truncated, corrupt or of another format. This holds the decoder's reason.
    BadFile(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => f.write_str("no grid found in the picture"),
            Self::NotAPuzzle => f.write_str("the grid in the picture is not a legible sudoku"),
            Self::TooManyPixels { width, height } => {
                let limit = MAX_PIXELS / 1_000_000;
                write!(f, "the picture has {width}×{height} pixels; the limit is {limit} million")
            }
            Self::BadPixels => f.write_str("the pixels do not fit the picture's width and height"),
            Self::BadCorners => f.write_str("the four corners do not enclose a grid"),
            Self::BadFile(reason) => write!(f, "the picture cannot be decoded: {reason}"),
        }
    }
}

impl std::error::Error for Error {}
