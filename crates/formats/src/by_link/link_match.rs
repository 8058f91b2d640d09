//! A match by link, as one of its two devices has it.

use headstring_physics::Physics;
use headstring_rules::{LineUp, Match, Move, Refusal, Rules};
use serde::{Deserialize, Serialize};

use super::{
    TurnError,
    link::{id_in_letters, plain_name},
    log::{Log, Played, rounded},
    terms::aids,
};
use crate::SavedMatch;

/// A match between two devices that pass [links](crate::TurnLink) to each other. Each plays for one side.
///
/// Only the side whose [turn](Self::turn) it is may move, even to concede, so two links never cross.
///
/// ```
/// use headstring_formats::{Arrival, Catalog, LinkMatch, NewGame, TurnLink};
/// use headstring_physics::{Physics, Stroke};
/// use headstring_rules::Move;
///
/// let (catalog, page) = (Catalog::built_in(), "https://example.org/pool/");
/// let bare = |table, preset| Ok(Physics::new(table, preset));
/// let start = NewGame::new("9-ball").start(&catalog, 1, bare)?;
/// let (physics, rules) = (start.physics()?, catalog.games.get("9-ball")?.rules(&start.house_rules));
///
/// let mut ann = LinkMatch::new(start, 0, page)?;
/// ann.play(&physics, &*rules, 0, &Move::stroke(Stroke::new(0.0, 0.05)))?;
/// let link: TurnLink = ann.links()?[0].parse()?;
///
/// let mut bo = link.start(link.receiver(), page, &catalog, bare)?;
/// bo.follow(&link, &physics, &*rules)?;
/// assert_eq!((bo.turn(), bo.saved()), (Some(1), ann.saved()));
/// assert_eq!((bo.arrival(&link), ann.arrival(&link)), (Arrival::Repeated, Arrival::Own));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LinkMatch {
    pub(super) saved: SavedMatch,
    pub(super) record: Record,
}

/// What is stored beside the match itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) id: u64,
    pub(super) side: usize,
    /// Where its links lead.
    pub(super) page: String,
    pub(super) breaker: usize,
    pub(super) log: Log,
    /// From this move on, each is one step of the match. Before it, some were skipped.
    pub(super) in_step_from: usize,
    pub(super) is_unsent: bool,
}

impl Record {
    /// Whether it has a move that the other lacks.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        self.log.is_sound()
            && (self.log.end() > other.log.end() || self.log.fork_with(&other.log).is_some())
    }
}

impl LinkMatch {
    /// Side 0's copy of a match that has no move yet and no shot clock. `breaker` is the side that
    /// it was started with, and `page` is the web address that its links begin with.
    pub fn new(mut saved: SavedMatch, breaker: usize, page: &str) -> Result<Self, TurnError> {
        let format = saved.play.format();
        if saved.play.sides() != 2 || format.line_up == LineUp::Ghost || format.shot_clock.is_some()
        {
            return Err(TurnError::NotForTwo);
        }
        saved.seats.fill(None);
        saved.allowed = aids(saved.allowed.guide, saved.allowed.coach);
        let record = Record {
            id: fastrand::u64(..),
            side: 0,
            page: page.split('#').next().unwrap_or(page).trim().into(),
            breaker,
            log: Log::default(),
            in_step_from: 0,
            is_unsent: true,
        };
        let mut new = Self { saved, record };
        for (seat, name) in new.saved.play.names().to_vec().iter().enumerate() {
            new.rename(seat, name);
        }
        new.check_room()?;
        Ok(new)
    }

    /// Another match on the same terms, in which the other side breaks first.
    pub fn rematch(&self, physics: &Physics, rules: &dyn Rules) -> Result<Self, TurnError> {
        let (old, breaker) = (&self.saved.play, 1 - self.record.breaker % 2);
        let play = Match::in_format(
            old.format(),
            rules,
            physics.table(),
            old.names(),
            old.race_to(),
            breaker,
            fastrand::u64(..),
        );
        let mut saved = self.saved.clone();
        saved.play = play.map_err(crate::SetUpError::from)?;
        let mut rematch = Self::new(saved, breaker, &self.record.page)?;
        rematch.record.side = self.side();
        Ok(rematch)
    }

    /// What both devices know it by.
    pub fn id(&self) -> String {
        id_in_letters(self.record.id)
    }

    /// The side that this device plays for.
    pub fn side(&self) -> usize {
        self.record.side
    }

    /// The web address that its links begin with. It is that of the first link, so each player stays
    /// on the site that has their copy.
    pub fn page(&self) -> &str {
        &self.record.page
    }

    /// The match, with every shot that this device has seen.
    pub fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    /// The side that is to move, until the match is won. Whoever ends a rack sets up the next.
    pub fn turn(&self) -> Option<usize> {
        let play = &self.saved.play;
        if play.winner().is_some() {
            None
        } else if play.position().is_over() {
            Some(self.record.log.moves.last().map_or(0, Played::side))
        } else {
            Some(play.position().to_act())
        }
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.record.log.end()
    }

    /// The move of this number, counted from 0, with its seat.
    pub fn move_at(&self, number: usize) -> Option<(usize, &Move)> {
        let played = self.record.log.get(number)?;
        Some((played.seat, &played.made))
    }

    /// The match as it stood after so many moves, unless a later one was skipped.
    pub fn after(&self, moves: usize) -> Option<Match> {
        let later = self.moves().checked_sub(moves)?;
        let mut play = self.saved.play.clone();
        play.go_to(play.cursor().checked_sub(later)?);
        (moves >= self.record.in_step_from).then_some(play)
    }

    /// The first move that can be shown of the other side's visit, if that was the last.
    pub fn start_of_their_visit(&self) -> usize {
        let log = &self.record.log;
        let start = log.start_of_visit(1 - self.side(), log.end());
        start.max(self.record.in_step_from)
    }

    /// Plays a move of this device's side, with its stroke [rounded](crate::TurnLink::rounded).
    pub fn play(
        &mut self,
        physics: &Physics,
        rules: &dyn Rules,
        seat: usize,
        wanted: &Move,
    ) -> Result<(), TurnError> {
        if self.turn() != Some(self.side()) || seat % 2 != self.side() {
            return Err(Refusal::OutOfTurn.into());
        }
        let mut made = wanted.clone();
        if let Move::Shoot(shot) = &mut made {
            shot.stroke = rounded(shot.stroke);
        }
        self.saved.play.play(physics, rules, seat, &made)?;
        self.record.log.moves.push(Played { seat, made });
        self.record.is_unsent = true;
        Ok(())
    }

    /// Gives a player another name, which the next link carries. A blank one changes nothing.
    pub fn rename(&mut self, seat: usize, name: &str) {
        self.saved.play.rename(seat, &plain_name(name));
    }

    /// Whether it has moves, or is a new match, of which the other side has not been told.
    pub fn is_unsent(&self) -> bool {
        self.record.is_unsent
    }

    /// Notes that the player has been handed its [`links`](Self::links).
    pub fn mark_sent(&mut self) {
        self.record.is_unsent = false;
    }

    /// `None` if the two do not belong together.
    pub(crate) fn from_stored(saved: SavedMatch, record: Record) -> Option<Self> {
        let is_sound = record.log.is_sound()
            && record.in_step_from <= record.log.end()
            && record.side < 2
            && saved.play.sides() == 2;
        is_sound.then_some(Self { saved, record })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }
}
