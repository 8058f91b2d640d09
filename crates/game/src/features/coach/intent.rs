//! What a player wants of the coach.

use bevy::prelude::*;

use crate::base::intent::{Consequence, CustomIntent};

/// Controls the coach.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum CoachIntent {
    /// Ask the coach for the best shots, or send the coach away.
    Toggle,
    /// Line up the coach's shot of this index.
    Take(usize),
    /// Go back from the shot that was taken up to all of them.
    List,
    /// Save a picture of the shot that was taken up, or else of the best, with its directions.
    SavePicture,
}

impl CustomIntent for CoachIntent {
    fn consequence(&self) -> Option<Consequence> {
        Some(Consequence::Advises)
    }
}
