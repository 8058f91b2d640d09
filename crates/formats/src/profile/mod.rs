//! All that is remembered of one player.

mod file;
mod progress;
mod racks;
mod spreadsheet;
mod text;

use std::collections::HashMap;

use headstring_rules::{Attempt, Rating};
use serde::{Deserialize, Serialize};

pub use file::{CarriedFile, ProfileFile};
pub use progress::{Progress, Share, Weakness};
pub use racks::RackRecord;

/// A player's shots, rated racks and wins, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// The player's.
    pub name: String,
    /// What has happened.
    pub entries: Vec<Entry>,
}

/// One line of a [`Profile`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// In seconds since 1970.
    pub at: u64,
    /// The game's name.
    pub game: String,
    /// What happened.
    pub deed: Deed,
    /// For a rated rack, the discipline whose rating it counts for. Otherwise it is empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub discipline: String,
}

/// Something that a [`Profile`] remembers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deed {
    /// A shot that was played unaided.
    Shot(Attempt),
    /// A rack that is rated.
    #[non_exhaustive]
    Rack {
        /// The most that the guide showed: `off`, `ray` or `full`.
        guide: String,
        /// The opponent's rating at the time.
        against: Rating,
        /// Whether the player won it.
        won: bool,
        /// Tells it from the player's other racks, so that it counts once.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<u64>,
    },
    /// A shot in a rated rack: the first, or the first with a fuller guide. Until the rack has a
    /// result, it counts as lost.
    #[non_exhaustive]
    Began {
        /// What the guide showed.
        guide: String,
        /// The opponent's rating at the time.
        against: Rating,
        /// The rack's.
        id: u64,
    },
    /// A match that was won unaided against the computer player of this name.
    Beat(String),
    /// The secret by which servers know the player. Where two profiles were joined, the older stands.
    Secret(String),
    /// A try at a puzzle, with no help.
    #[non_exhaustive]
    Puzzle {
        /// The puzzle's.
        id: u64,
        /// The puzzle's rating in points, if it has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rating: Option<i16>,
        /// Whether the plan passed.
        solved: bool,
    },
    /// A poor choice in a match, as the puzzle that `headstring-puzzles` has made of it.
    Mistake(serde_json::Value),
}

impl Deed {
    /// A [`Deed::Rack`].
    pub fn rack(id: u64, guide: impl Into<String>, against: Rating, won: bool) -> Self {
        Self::Rack {
            guide: guide.into(),
            against,
            won,
            id: Some(id),
        }
    }

    /// A [`Deed::Puzzle`].
    pub fn puzzle(id: u64, rating: Option<i16>, solved: bool) -> Self {
        Self::Puzzle { id, rating, solved }
    }

    /// A [`Deed::Began`].
    pub fn began(id: u64, guide: impl Into<String>, against: Rating) -> Self {
        let guide = guide.into();
        Self::Began { guide, against, id }
    }
}

impl Entry {
    /// The discipline of a rated rack, unless it is given another.
    pub const USUAL_DISCIPLINE: &str = "pool";

    /// A deed, in a game, at a time.
    pub fn new(at: u64, game: impl Into<String>, deed: Deed) -> Self {
        let entry = Self {
            at,
            game: game.into(),
            deed,
            discipline: String::new(),
        };
        entry.rated_as(Self::USUAL_DISCIPLINE)
    }

    /// If it is a rated rack, it counts for this discipline.
    #[must_use]
    pub fn rated_as(mut self, discipline: &str) -> Self {
        if matches!(self.deed, Deed::Rack { .. } | Deed::Began { .. }) {
            self.discipline = discipline.into();
        }
        self
    }
}

impl Profile {
    /// That of someone who has not played yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            entries: Vec::new(),
        }
    }

    /// Whether they have won a match against this computer player.
    pub fn has_beaten(&self, opponent: &str) -> bool {
        let mut deeds = self.entries.iter().map(|entry| &entry.deed);
        deeds.any(|deed| matches!(deed, Deed::Beat(name) if name == opponent))
    }

    /// The secret by which servers know them, once they have played online.
    pub fn secret(&self) -> Option<&str> {
        let secrets = self.entries.iter().filter_map(|entry| match &entry.deed {
            Deed::Secret(secret) => Some((entry.at, secret.as_str())),
            _ => None,
        });
        Some(secrets.min()?.1)
    }

    /// The entries of `other` that this lacks.
    pub(crate) fn lacks(&self, other: &Self) -> Vec<Entry> {
        let mut own = HashMap::<u64, Vec<&Entry>>::new();
        for entry in &self.entries {
            own.entry(entry.at).or_default().push(entry);
        }
        let is_new = |entry: &&Entry| {
            let then = own.entry(entry.at).or_default();
            let twin = then.iter().position(|it| it == entry);
            twin.map(|index| then.swap_remove(index)).is_none()
        };
        other.entries.iter().filter(is_new).cloned().collect()
    }

    fn shots(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Attempt)> {
        self.entries.iter().filter_map(|entry| match &entry.deed {
            Deed::Shot(attempt) => Some((entry, attempt)),
            _ => None,
        })
    }
}
