//! A match's terms, and the company at it.

use headstring_rules::{Format, HouseRules};
use serde::{Deserialize, Serialize};

use super::{Guide, Proposal};

/// A match's terms, and who is at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    /// The code in its link.
    #[serde(rename = "match")]
    pub code: String,
    /// The game's name.
    pub game: String,
    /// The Rust mods that it is played with.
    pub needs: Vec<String>,
    /// The table's name.
    pub table: Option<String>,
    /// The game's options, each with its value.
    pub house_rules: HouseRules,
    /// The racks that win it.
    pub race: u32,
    /// The most that a player's guide may show.
    pub guide: Guide,
    /// The seconds that a player has for each move.
    pub clock: Option<u32>,
    /// The seconds left of those, while the clock runs. The last shot's rolling time is added.
    pub seconds_left: Option<f64>,
    /// `None` is an empty seat.
    pub seats: Vec<Option<Occupant>>,
    /// How many others are connected.
    pub watchers: usize,
    /// Each side's racks.
    pub racks: Vec<u32>,
    /// As in the [`State`](super::State).
    pub turn: Option<usize>,
    /// As in the [`State`](super::State).
    pub winner: Option<usize>,
    /// What waits for agreement.
    pub offer: Option<Offer>,
    /// Doubles, a lag, a handicap and the like.
    #[serde(default)]
    pub format: Format,
    /// Whether it is between strangers. The server then adds a tremor to each break.
    #[serde(default)]
    pub public: bool,
    /// Whether its result changes the players' ratings.
    #[serde(default)]
    pub rated: bool,
    /// Whether the first seat may still cancel it, or free another seat.
    #[serde(default)]
    pub can_cancel: bool,
}

/// The player in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Occupant {
    /// Their name.
    pub name: String,
    /// Whether they are connected.
    pub present: bool,
    /// Whether they allow the coach.
    pub coach: bool,
    /// Their rating in the game's family. `None` is a seat with no `player`.
    #[serde(default)]
    pub rating: Option<i32>,
    /// Whether it is a program.
    #[serde(default)]
    pub bot: bool,
    /// Whether their allowance for being away is running.
    #[serde(default)]
    pub away: bool,
    /// The seconds that are left of that allowance. A match with no clock has none.
    #[serde(default)]
    pub away_seconds_left: Option<f64>,
}

/// A proposal that not everyone has answered. Any move ends it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// What is proposed.
    pub what: Proposal,
    /// The seats that have agreed, in that order. The first has asked.
    pub by: Vec<usize>,
    /// What an undo would do. An earlier server does not say, and takes back one move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takes_back: Option<TakenBack>,
}

/// What an undo takes back: the asker's last shot, and every move since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TakenBack {
    /// The number of the state that the table goes back to.
    pub number: u64,
    /// How many moves that is. An extension of the clock is not counted.
    pub steps: usize,
    /// How many of those are each seat's shots.
    pub shots: Vec<usize>,
    /// Each side's racks afterwards.
    pub racks: Vec<u32>,
}
