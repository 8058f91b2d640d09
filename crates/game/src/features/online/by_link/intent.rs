//! What a player wants of a match by link.

use bevy::prelude::*;
use headstring_formats::{NewGame, TurnLink};

use crate::base::intent::{Consequence, CustomIntent};

/// Controls play by link. A link is opened with [`OpenText`](crate::Intent::OpenText), which asks
/// whatever must be asked first. Moves are made by the usual intents.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ByLinkIntent {
    /// Start a match, and play for its first side. A shot clock is left out.
    Start(Box<NewGame>),
    /// Go on from a link. A device that does not have its match takes this side.
    Follow(Box<TurnLink>, usize),
    /// Go back to the match with this [id](headstring_formats::LinkMatch::id).
    Resume(String),
    /// Stop watching the other side's visit, and go to its end.
    Skip,
    /// Share or copy the one of the [`links`](crate::ByLinkMatch::links) with this index.
    Send(usize),
    /// Delete the match with this id from the device.
    Forget(String),
}

impl CustomIntent for ByLinkIntent {
    fn consequence(&self) -> Option<Consequence> {
        let leaves = matches!(self, Self::Start(_) | Self::Follow(..) | Self::Resume(_));
        leaves.then_some(Consequence::LeavesMatch)
    }
}
