//! What the rows of a match hold. A change here is a change of the database's version.

use headstring_formats::SavedMatch;
use headstring_rules::Match;
use serde::{Deserialize, Serialize};

use crate::{
    host::names,
    protocol::{Guide, Offer},
};

/// All of a match but its moves.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// It has the names, and the table and the physics written out.
    pub start: SavedMatch,
    pub guide: Guide,
    pub clock: Option<u32>,
    pub open: bool,
    /// A seat that is past the end is empty too.
    pub seats: Vec<Option<Seat>>,
    /// Whether it came from a seek, and so has no creator.
    #[serde(default)]
    pub paired: bool,
    /// Whether its terms are fit for a rating, if its players are.
    #[serde(default)]
    pub rateable: bool,
    #[serde(default)]
    pub cancelled: bool,
    /// The players whose seats the creator has freed.
    #[serde(default)]
    pub dismissed: Vec<Seat>,
    /// The latest offer, with the number of the only state in which it stands.
    #[serde(default)]
    pub offer: Option<(u64, Offer)>,
    /// How often it has been changed. It has a column of its own.
    #[serde(skip)]
    pub revision: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    /// The hash of its token.
    pub fingerprint: String,
    pub coach: bool,
    /// The hash of its player's secret.
    #[serde(default)]
    pub player: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

/// Someone who asks for a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Applicant {
    pub name: String,
    pub seat: Seat,
}

/// A match after some number of moves. It is stored with each, so a later release's physics changes no position.
pub struct Stand {
    pub number: u64,
    /// The number of the state before the last step that still stands.
    pub back: Option<u32>,
    pub play: Match,
    pub pace: Pace,
}

/// What the clock must know of the moves so far.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// The time for the next move. `None` is the usual time.
    pub seconds: Option<f64>,
    /// How often in a row each seat's time has run out.
    pub time_outs: Vec<u32>,
    pub rematches: usize,
}

impl Record {
    pub fn first_stand(&self) -> Stand {
        Stand {
            number: 0,
            back: None,
            play: self.start.play.snapshot(),
            pace: Pace::default(),
        }
    }

    pub fn is_public(&self) -> bool {
        self.open || self.paired
    }

    pub fn seat(&self, seat: usize) -> Option<&Seat> {
        self.seats.get(seat)?.as_ref()
    }

    pub fn empty_seat(&self) -> Option<usize> {
        (0..self.start.play.names().len()).find(|&seat| self.seat(seat).is_none())
    }

    /// Puts someone in an empty seat, under a name that no other seat could be mistaken for.
    pub fn sit(&mut self, seat: usize, applicant: &Applicant) {
        self.forget_name(seat);
        self.start.play.rename(seat, &applicant.name);
        let all = self.start.play.names();
        let taken = (0..all.len()).filter(|&other| self.seat(other).is_some());
        let taken = Vec::from_iter(taken.map(|other| all[other].clone()));
        let name = names::distinct(&all[seat], &taken);
        self.start.play.rename(seat, &name);

        self.seats.resize(self.seats.len().max(seat + 1), None);
        self.seats[seat] = Some(Seat {
            coach: applicant.seat.coach && self.start.allowed.coach,
            ..applicant.seat.clone()
        });
    }

    pub fn forget_name(&mut self, seat: usize) {
        let plain = format!("Player {}", seat + 1);
        self.start.play.rename(seat, &plain);
    }

    /// Gives a later copy of the match the names as they are now.
    pub fn name_seats(&self, play: &mut Match) {
        for (seat, name) in self.start.play.names().iter().enumerate() {
            play.rename(seat, name);
        }
    }

    /// The hashes of the two players, if the result is to count for them.
    pub fn rated_players(&self) -> Option<[&str; 2]> {
        let player = |seat| self.seat(seat).filter(|it| !it.bot)?.player.as_deref();
        let players = [player(0)?, player(1)?];
        (self.rateable && players[0] != players[1]).then_some(players)
    }
}
