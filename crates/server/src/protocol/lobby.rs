//! What a server tells anyone who asks.

use std::collections::BTreeMap;

use headstring_rules::HouseRules;
use serde::{Deserialize, Serialize};

use super::Room;

/// What a server offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// The games for two or more.
    pub games: Vec<String>,
    /// The tables.
    pub tables: Vec<String>,
    /// The physics presets.
    pub physics: Vec<String>,
    /// By game, its options with their defaults.
    #[serde(default)]
    pub options: BTreeMap<String, HouseRules>,
    /// The presets of house rules.
    pub presets: Vec<(String, HouseRules)>,
    /// The open matches in which someone is waiting.
    pub open: Vec<Room>,
    /// By game, how many players are waiting to be paired.
    #[serde(default)]
    pub seeking: BTreeMap<String, usize>,
}

/// The best players of a family of games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leaders {
    /// The family's name. A game that has none is a family by itself.
    pub family: String,
    /// The highest rating is first.
    pub players: Vec<Ranked>,
    /// The asker, if they gave their `player` and have played a rated match.
    pub own: Option<Ranked>,
}

/// A player with a rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The name under which they last played.
    pub name: String,
    /// On the Glicko-2 scale, where a newcomer has 1500.
    pub rating: i32,
    /// How many rated matches they have played.
    pub matches: u32,
}
