//! What a player wants done with a photograph.

use bevy::prelude::*;
use headstring_rules::Group;

use crate::base::intent::{Consequence, CustomIntent};

/// Something that is marked on a photograph, and can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PhotoMark {
    /// The table's corner of this index.
    Corner(usize),
    /// The ball of this number, or the cue ball for 0.
    Ball(u8),
}

/// Corrects what was found in the picture of [`Intent::OpenPicture`](crate::Intent::OpenPicture), and opens it.
/// Places are in the picture's pixels.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PhotoIntent {
    /// Work on this mark, or on none.
    Select(Option<PhotoMark>),
    /// Carry a mark here.
    Move(PhotoMark, Vec2),
    /// Let go of it. After a corner has moved, the balls are looked for again, unless one has been corrected.
    Release,
    /// Mark another ball here, and select it.
    Add(Vec2),
    /// Say that the selected ball has this number. A ball that had it takes another.
    Renumber(u8),
    /// Take away the selected ball.
    Remove,
    /// Take the short sides for the long ones. Done twice, this turns the table end for end.
    TurnTable,
    /// Say which game is being played, by its name.
    SetGame(String),
    /// Say which table it is, by its name.
    SetTable(String),
    /// Put the picture away.
    Discard,
    /// Open the layout.
    Open {
        /// The shooter's group, if the game has groups and they are settled.
        group: Option<Group>,
        /// Whether the coach is to advise on it.
        advise: bool,
    },
}

impl CustomIntent for PhotoIntent {
    fn consequence(&self) -> Option<Consequence> {
        matches!(self, Self::Open { .. }).then_some(Consequence::LeavesMatch)
    }
}
