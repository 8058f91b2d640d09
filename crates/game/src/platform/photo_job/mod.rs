//! Reading a photograph off the main thread: on another thread, or in a Web Worker.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::PathBuf;

use headstring_photo::{Corners, Error, Picture, Reading};

#[cfg(target_family = "wasm")]
use browser::Work;
#[cfg(not(target_family = "wasm"))]
use desktop::Work;

/// A picture, and what it shows if there is a table in it.
pub type PhotoOutcome = Result<(Picture, Option<Reading>), Error>;

/// Work on a photograph. Nothing of it leaves the device, or is stored.
pub struct PhotoJob(Work);

impl PhotoJob {
    /// Decodes a file, and looks for the table and its balls.
    pub fn open(path: PathBuf) -> Self {
        Self(Work::open(path))
    }

    /// Looks for the balls within these corners.
    pub fn read(picture: &Picture, corners: Corners) -> Self {
        Self(Work::read(picture, corners))
    }

    /// The outcome, when the work is over.
    pub fn finished(&mut self) -> Option<PhotoOutcome> {
        self.0.finished()
    }
}
