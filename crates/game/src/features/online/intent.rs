//! What a player wants of a server.

use std::net::SocketAddr;

use bevy::prelude::*;
use headstring_server::{
    Link,
    protocol::{Phrase, Proposal, SetUp},
};

use crate::base::intent::{Consequence, CustomIntent};

/// Controls online play. In a match, moves are made by the usual intents, [`Undo`](crate::Intent::Undo)
/// asks for one's last shot back, and [`Rack`](crate::Intent::Rack) at its end for a rematch.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OnlineIntent {
    /// Start a match on the [`OnlineServer`](crate::OnlineServer), and wait for a friend.
    Create(Box<SetUp>),
    /// Be paired with a stranger at the game of this name. The table stays free until one is found.
    Seek(String),
    /// End one's own match before its first shot.
    Cancel,
    /// Empty a seat of one's own match before its first shot, for someone else to take.
    Free(usize),
    /// Stop showing what a seat says; with `false`, show it again.
    Mute(usize, bool),
    /// Follow a link: back to one's own seat, or else to an invitation.
    Visit(Link),
    /// Take one's own seat or an empty one, or else watch.
    Join(Link),
    /// Take one's own seat or an empty one, or else be told that it has gone.
    Sit(Link),
    /// Watch, even if a seat is empty.
    Watch(Link),
    /// Say something.
    Say(Phrase),
    /// Propose something or agree to it; with `false`, decline it or take it back.
    Offer(Proposal, bool),
    /// Leave the table, or stop seeking. The match stays on the server.
    Leave,
    /// Take a match off the player's own list, and give up the means to return to its seat.
    Forget(Link),
    /// Run a server in this program, with its mods. A browser cannot.
    Host(SocketAddr),
}

impl CustomIntent for OnlineIntent {
    fn consequence(&self) -> Option<Consequence> {
        let enters = matches!(
            self,
            Self::Create(_) | Self::Seek(_) | Self::Join(_) | Self::Sit(_)
        );
        enters.then_some(Consequence::LeavesMatch)
    }
}
