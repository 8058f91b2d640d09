//! Finds the balls in a photograph of a pool table.
//!
//! ```no_run
//! use glam::dvec2;
//! use headstring_photo::{Camera, lay_out, open, read};
//!
//! let picture = open("league-night.jpg".as_ref())?.picture;
//! let reading = read(&picture, None)?;
//! let camera = Camera::new(reading.corners, picture.size())?;
//! let places = lay_out(&reading.balls, &camera, dvec2(2.54, 1.27), 0.028575);
//! for (ball, place) in reading.balls.iter().zip(places) {
//!     println!("The {} is at {place}.", ball.number);
//! }
//! # Ok::<(), headstring_photo::Error>(())
//! ```
//!
//! There is no trained model. The four corners give the camera, and so the size and shape that a
//! ball has anywhere in the picture. A ball is such an outline with an edge along it, something
//! other than the local colour of the cloth inside it, and cloth or other balls round it.
//!
//! The `files` feature has the decoders, which the browser's main program does without.

mod camera;
mod cloth;
mod colour;
mod corners;
mod error;
#[cfg(feature = "files")]
mod file;
mod layout;
mod look;
mod numbers;
mod outline;
mod picture;
mod rail;
mod search;

pub use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use camera::Camera;
pub use corners::find_corners;
pub use error::Error;
#[cfg(feature = "files")]
pub use file::{Decoded, decode, open};
pub use layout::lay_out;
pub use picture::Picture;

/// The most bytes that a picture's file may have.
pub const LARGEST_FILE: usize = 64 << 20;
/// The most pixels that a picture may have.
pub const MOST_PIXELS: u64 = 65_000_000;
/// The fewest pixels that a side of a picture may have.
pub const SHORTEST_SIDE: u32 = 120;

/// The pixels where the cushions' noses would meet: counter-clockwise, the first two along a long side.
pub type Corners = [Vec2; 4];

/// A ball in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenBall {
    /// It is 0 for the cue ball. An English set's reds are 1 to 7, and its yellows 9 to 15.
    pub number: u8,
    /// Where its centre is seen.
    pub pixel: Vec2,
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The table's corners.
    pub corners: Corners,
    /// The balls on the cloth, in the order of their numbers. No two have the same one.
    pub balls: Vec<SeenBall>,
    /// The table's length in balls' widths, to about a tenth. It is 44 on a nine-foot table.
    pub length_in_balls: f32,
    /// Whether the balls are reds and yellows.
    pub is_english: bool,
}

/// Finds the balls within these corners, or else within those that [`find_corners`] proposes.
pub fn read(picture: &Picture, corners: Option<Corners>) -> Result<Reading, Error> {
    let corners = corners.map_or_else(|| find_corners(picture), Ok)?;
    let camera = Camera::new(corners, picture.size())?;
    let evidence = outline::Evidence::gather(picture, &camera);
    let (outlines, scale) = search::find_outlines(&evidence);
    let looks = look::looks(&evidence, &outlines);
    let is_english = numbers::is_reds_and_yellows(&looks);
    let numbered = outlines.iter().zip(numbers::assign(&looks, is_english));
    let mut balls = Vec::from_iter(numbered.map(|(outline, number)| SeenBall {
        number,
        pixel: outline.centre,
    }));
    balls.sort_by_key(|ball| ball.number);
    Ok(Reading {
        corners,
        balls,
        length_in_balls: camera::HALF_TABLE.x / (scale * camera::BALL_RADIUS),
        is_english,
    })
}
