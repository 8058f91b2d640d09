//! What a client sends.

use std::fmt;

use headstring_formats::NewGame;
use serde::{Deserialize, Serialize};

use super::{Guide, Phrase, Play, Proposal, VERSION, is_false};
use crate::Address;

/// A message from a client. A connection takes part in one match at most.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Request {
    /// Starts a match, and takes its first seat.
    Create {
        /// Who asks.
        #[serde(flatten)]
        guest: Guest,
        /// The match.
        #[serde(flatten)]
        set_up: SetUp,
    },
    /// Takes a seat, takes one back, or watches.
    Join {
        /// Who asks.
        #[serde(flatten)]
        guest: Guest,
        /// The match.
        #[serde(flatten)]
        entry: Entry,
    },
    /// Asks to be paired with a stranger. Closing the connection withdraws it.
    Seek {
        /// Who asks.
        #[serde(flatten)]
        guest: Guest,
        /// The game's name.
        game: String,
    },
    /// Ends one's own match before its first move, or withdraws a seek.
    Cancel,
    /// Empties another player's seat in one's own match, before its first move.
    Free {
        /// The seat.
        seat: usize,
    },
    /// Makes a move.
    Move {
        /// That of the state which it answers.
        number: u64,
        /// The move.
        #[serde(flatten)]
        play: Play,
    },
    /// Shows the others one's cue and ball in hand. With no `shot`, the cue is down.
    Aim {
        /// That of the state which it answers.
        number: u64,
        /// The `shot` and the `place` so far.
        #[serde(flatten)]
        play: Play,
    },
    /// Proposes something, or answers another player's proposal.
    Offer {
        /// That of the state which it answers.
        number: u64,
        /// What is proposed.
        what: Proposal,
        /// False declines it, or takes it back.
        agree: bool,
    },
    /// Agrees to one seat's proposal and no other, or makes it if the seat is one's own. Two
    /// players who each ask for an undo at the same moment then agree to nothing unseen.
    #[serde(rename = "offer")]
    OfferOf {
        /// That of the state which it answers.
        number: u64,
        /// What is proposed.
        what: Proposal,
        /// The seat that proposes it.
        asker: usize,
    },
    /// Says something to everyone in the match.
    Say {
        /// What.
        phrase: Phrase,
    },
    /// Asks for a match's [`Room`](super::Room), without joining it.
    Look {
        /// The code in its link.
        #[serde(rename = "match")]
        code: String,
    },
    /// Asks for the [`Lobby`](super::Lobby).
    List,
    /// Asks for the [`Lobby`](super::Lobby), and for it again whenever it changes.
    Follow,
    /// Asks for the [`Leaders`](super::Leaders) of a game's family.
    Leaders {
        /// The game's name.
        game: String,
        /// Asks for this player's own rating too.
        player: Option<PlayerSecret>,
    },
    /// Asks for a sign of life.
    Ping,
}

/// Who creates or joins a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guest {
    /// The [`VERSION`] that they speak.
    pub protocol: u32,
    /// A blank one becomes "Player 1" and so on, and one that is taken gets a number.
    #[serde(default)]
    pub name: String,
    /// A secret of their own making, from which their token is made. Asking again with the same
    /// key gives the same match and seat, so a lost answer loses nothing.
    pub key: Option<String>,
    /// Whether they allow the coach, which advises only if every player does.
    #[serde(default)]
    pub coach: bool,
    /// Asks for the [`History`](super::History) from the move of this number on.
    pub since: Option<u64>,
    /// What their rating is kept by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerSecret>,
    /// Whether it is a program, whose matches are not rated.
    #[serde(default, skip_serializing_if = "is_false")]
    pub bot: bool,
}

/// A random secret of 32 to 128 letters, by which a server knows a player again. `Debug` does not show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerSecret(pub String);

impl PlayerSecret {
    /// The secret to give to one server, which is of no use to its operator on any other.
    #[must_use]
    pub fn for_server(&self, server: &Address) -> Self {
        let material = format!("{server} {}", self.0);
        let derived = blake3::derive_key("headstring 1 player on a server", material.as_bytes());
        Self(blake3::Hash::from(derived).to_string())
    }
}

impl fmt::Debug for PlayerSecret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("PlayerSecret(..)")
    }
}

impl Guest {
    /// A guest with this name, and nothing else.
    pub fn new(name: &str) -> Self {
        Self {
            protocol: VERSION,
            name: name.into(),
            key: None,
            coach: false,
            since: None,
            player: None,
            bot: false,
        }
    }
}

/// Which match is joined, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The code in its link.
    #[serde(rename = "match")]
    pub code: String,
    /// Takes back the seat that this was given for.
    pub token: Option<String>,
    /// Leaves an empty seat for someone else.
    #[serde(default)]
    pub watch: bool,
    /// Asks to be refused, and not to watch, if every seat is taken.
    #[serde(default, skip_serializing_if = "is_false")]
    pub play: bool,
}

impl Entry {
    /// Any empty seat in the match with this code.
    pub fn new(code: &str) -> Self {
        Self {
            code: code.into(),
            token: None,
            watch: false,
            play: false,
        }
    }
}

/// A new match, with the terms that only a server has. Its names are the server's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetUp {
    /// The match. Its seats and aids do not travel.
    #[serde(flatten)]
    pub terms: NewGame,
    /// A preset of house rules, in place of the options themselves.
    pub preset: Option<String>,
    /// The most that a player's guide may show.
    #[serde(default)]
    pub guide: Guide,
    /// The seconds that a player has for each move.
    pub clock: Option<u32>,
    /// Whether it is listed for anyone on the server to join.
    #[serde(default)]
    pub open: bool,
    /// What its creator brings.
    #[serde(default, skip_serializing_if = "super::Mods::is_empty")]
    pub mods: Box<super::Mods>,
}

impl SetUp {
    /// One rack of this game, with everything else as usual.
    pub fn new(game: &str) -> Self {
        let mut terms = NewGame::new(game);
        terms.race_to = 1;
        Self {
            terms,
            preset: None,
            guide: Guide::default(),
            clock: None,
            open: false,
            mods: Box::default(),
        }
    }
}
