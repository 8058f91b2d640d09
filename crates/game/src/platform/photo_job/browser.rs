//! The work, in a worker that runs `web/packer/photo-reader`.

use std::path::PathBuf;

use headstring_photo::{Corners, Error, Picture};

use super::PhotoOutcome;
use crate::platform::page;

/// Dropping it stops the worker.
pub struct Work(u32);

impl Work {
    pub fn open(path: PathBuf) -> Self {
        Self(page::open_photo(&path.to_string_lossy()))
    }

    pub fn read(picture: &Picture, corners: Corners) -> Self {
        let request = serde_json::json!([picture.size(), corners]);
        Self(page::read_photo(&request.to_string(), picture.rgb()))
    }

    pub fn finished(&mut self) -> Option<PhotoOutcome> {
        let answer = serde_json::from_str(&page::photo_answer(self.0)?);
        let answer = answer.unwrap_or(Err(Error::NoAnswer));
        Some(answer.and_then(|(size, reading)| {
            let picture = Picture::new(size, page::photo_pixels(self.0));
            Ok((picture.ok_or(Error::NoAnswer)?, reading))
        }))
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        page::forget_photo(self.0);
    }
}
