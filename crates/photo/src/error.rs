//! Why a picture cannot be read.

use serde::{Deserialize, Serialize};

use crate::{LARGEST_FILE, MOST_PIXELS, SHORTEST_SIDE};

/// Why a picture, or the corners given for it, cannot be used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// The system would not give the file, for this reason.
    #[error("it could not be read: {0}")]
    Unreadable(String),
    /// The file is past [`LARGEST_FILE`].
    #[error("it is larger than the limit of {} MiB", LARGEST_FILE >> 20)]
    FileTooLarge,
    /// The picture has this width and height, which are past [`MOST_PIXELS`].
    #[error("it has {0} by {1} pixels, and the limit is {limit} million", limit = MOST_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    /// The picture has this width and height, of which one is under [`SHORTEST_SIDE`].
    #[error("it has {0} by {1} pixels, and each side needs at least {SHORTEST_SIDE}")]
    TooFewPixels(u32, u32),
    /// The file is of another kind.
    #[error("it is not a JPEG, PNG or WebP picture")]
    UnknownFormat,
    /// The file begins as a picture does, but cannot be decoded.
    #[error("the picture is damaged or cut short")]
    Damaged,
    /// Nothing in the picture looks like a table's cloth.
    #[error("no table was found in it")]
    NoTable,
    /// The corners cross, go clockwise, or enclose next to nothing.
    #[error("the corners do not go counter-clockwise round a table in the picture")]
    BadCorners,
    /// The work was handed to a thread or a worker, which gave no answer.
    #[error("the reader did not answer")]
    NoAnswer,
}
