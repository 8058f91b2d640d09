//! A request for a game.

use bevy::prelude::*;
use headstring_rules::{Allowed, Format, HouseRules};

/// What [`Intent::NewGame`](crate::Intent::NewGame) starts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NewGame {
    /// The game's name.
    pub game: String,
    /// The table's name; `None` is the game's usual one, or else the one in the settings.
    pub table: Option<String>,
    /// The physics preset's name; `None` is as for the table.
    pub physics: Option<String>,
    /// The switches that the rules are given.
    pub house_rules: HouseRules,
    /// Who plays. Seats that the game needs beyond these go to people.
    pub seats: Vec<Seat>,
    /// The racks that win the match.
    pub race_to: u32,
    /// The seat that breaks first.
    pub breaker: usize,
    /// Decides the racks' gaps and the computer's play; `None` differs each time.
    pub seed: Option<u64>,
    /// The aids that the players want, of those that the game allows.
    pub allowed: Allowed,
    /// Doubles, a lag, a handicap and the like.
    pub format: Format,
}

impl NewGame {
    /// The game of this name between people, as a race to 3 under the WPA-style rules.
    pub fn new(game: &str) -> Self {
        Self {
            game: game.into(),
            table: None,
            physics: None,
            house_rules: default(),
            seats: vec![],
            race_to: 3,
            breaker: 0,
            seed: None,
            allowed: Allowed::ALL,
            format: default(),
        }
    }

    /// The same with these players.
    pub fn with_seats(self, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self {
            seats: seats.into_iter().collect(),
            ..self
        }
    }

    /// The same, and the same each time.
    pub fn with_seed(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }
}

/// A player in a [`NewGame`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Seat {
    /// A person, by name. A blank one becomes "Player 1" and so on.
    Person(String),
    /// The registered computer player of this name.
    Computer(String),
}

impl Seat {
    pub(crate) fn computer(&self) -> Option<&String> {
        match self {
            Self::Computer(name) => Some(name),
            Self::Person(_) => None,
        }
    }
}
