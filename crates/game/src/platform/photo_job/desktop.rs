//! The work, on a thread of its own.

use std::path::PathBuf;

use headstring_photo::{Corners, Error, Picture, open, read};

use super::PhotoOutcome;
use crate::platform::desktop::Background;

pub struct Work(Background<PhotoOutcome>);

impl Work {
    pub fn open(path: PathBuf) -> Self {
        Self(Background::start(move || {
            with_reading(open(&path)?.picture, None)
        }))
    }

    pub fn read(picture: &Picture, corners: Corners) -> Self {
        let picture = picture.clone();
        Self(Background::start(move || {
            with_reading(picture, Some(corners))
        }))
    }

    pub fn finished(&mut self) -> Option<PhotoOutcome> {
        Some(self.0.finished()?.unwrap_or(Err(Error::NoAnswer)))
    }
}

fn with_reading(picture: Picture, corners: Option<Corners>) -> PhotoOutcome {
    let reading = read(&picture, corners).ok();
    Ok((picture, reading))
}
