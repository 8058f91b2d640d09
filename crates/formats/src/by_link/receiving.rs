//! Taking a link into the match that a device has.

use headstring_physics::{Physics, Preset, Table, TableError};
use headstring_rules::{Match, Rules};

use super::{LinkMatch, Record, TurnError, TurnLink, log::Log};
use crate::Catalog;

/// In all the shots of one link. A table on which the balls never settle must not hold the game up.
const MOST_EVENTS: usize = 200_000;

/// What a link is to a device that has its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It has moves that follow on from those here.
    New,
    /// It has new moves, but a link between has not been opened.
    AfterGap,
    /// It has another move in place of one that was played here.
    Forked,
    /// It is the other side's latest, and has been opened.
    Repeated,
    /// The match has gone on since.
    Old,
    /// This side sent it.
    Own,
    /// It is a [bookmark](LinkMatch::bookmark) with nothing new.
    Bookmark,
}

/// How a link's moves were taken. In every case, the match then stands as its sender had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followed {
    /// They were played here to the last bit.
    Exactly,
    /// They had the same result here, but left the balls elsewhere. The sender's release differs.
    Nearly,
    /// They had another result here, or could not be played, and so were skipped.
    Differently,
    /// They were skipped, as the moves before them are missing.
    AcrossGap,
}

impl TurnLink {
    /// A side's copy of the link's match, before its first move, for a device that does not have it.
    /// `furnish` adds what mods put on the bare table. `own_page` is for a link that names no page.
    pub fn start(
        &self,
        side: usize,
        own_page: &str,
        catalog: &Catalog,
        furnish: impl FnOnce(Table, Preset) -> Result<Physics, TableError>,
    ) -> Result<LinkMatch, TurnError> {
        let saved = self.terms.start(&self.names, catalog, furnish)?;
        let record = Record {
            id: self.id,
            side: side % 2,
            page: self.page.as_deref().unwrap_or(own_page).into(),
            breaker: self.terms.breaker,
            log: Log::default(),
            in_step_from: 0,
            is_unsent: false,
        };
        LinkMatch::from_stored(saved, record).ok_or(TurnError::NotForTwo)
    }
}

impl LinkMatch {
    /// What a link of this match brings.
    pub fn arrival(&self, link: &TurnLink) -> Arrival {
        if self.record.log.fork_with(&link.log).is_some() {
            Arrival::Forked
        } else if link.log.first > self.moves() {
            Arrival::AfterGap
        } else if link.log.end() > self.moves() {
            Arrival::New
        } else if link.from == link.to {
            Arrival::Bookmark
        } else if link.from == self.side() {
            Arrival::Own
        } else if link.log.end() == self.moves() {
            Arrival::Repeated
        } else {
            Arrival::Old
        }
    }

    /// Goes on to where a link leaves the match. From a fork, the link's moves replace those here.
    /// A link that is behind the match changes nothing.
    pub fn follow(
        &mut self,
        link: &TurnLink,
        physics: &Physics,
        rules: &dyn Rules,
    ) -> Result<Followed, TurnError> {
        let fork = self.record.log.fork_with(&link.log);
        if fork.is_none() && link.log.end() < self.moves() {
            return Ok(Followed::Exactly);
        }
        let standing = link.standing.as_ref();
        if standing.is_some_and(|standing| !self.could_stand_as(standing, physics)) {
            return Err(TurnError::Damaged);
        }
        let shared = fork.unwrap_or(self.moves());
        let new = self.after(shared).zip(link.log.since(shared));
        let has_gap = new.is_none();
        let replayed = new.and_then(|(mut play, moves)| {
            let mut events_left = MOST_EVENTS;
            for played in moves {
                play.play(physics, rules, played.seat, &played.made).ok()?;
                let shot = play.steps()[play.cursor()].shot();
                let events = shot.map_or(0, |shot| shot.motion.events().len());
                events_left = events_left.checked_sub(events)?;
            }
            // A ball in hand may have been put down since, for a shot that is in the next link.
            let cue_ball = play.position().rules(rules).cue_ball(play.position());
            if let Some(ball) = standing.and_then(|it| it.position().ball(&cue_ball)) {
                play.place(physics.table(), &cue_ball, ball.pos).ok();
            }
            Some(play)
        });

        let (mut play, followed) = match (replayed, standing) {
            (Some(play), None) => (play, Followed::Exactly),
            (Some(play), Some(standing)) if play.position() == standing.position() => {
                (play, Followed::Exactly)
            }
            (Some(play), Some(standing)) if have_same_result(&play, standing) => {
                (play, Followed::Nearly)
            }
            (_, Some(standing)) => {
                let mut play = self.saved.play.clone();
                play.set_position(standing.position().clone());
                self.record.in_step_from = link.log.end();
                if has_gap {
                    (play, Followed::AcrossGap)
                } else {
                    (play, Followed::Differently)
                }
            }
            (None, None) => return Err(TurnError::CannotFollow),
        };
        if let Some(standing) = standing {
            play.agree_with(standing, None);
        }
        for (seat, own) in self.saved.play.names().iter().enumerate() {
            let given = link.names.get(seat).filter(|_| seat % 2 == link.from);
            play.rename(seat, given.filter(|it| !it.is_empty()).unwrap_or(own));
        }
        self.saved.play = play;
        self.record.log.take_from(&link.log, shared);
        let is_own_bookmark = link.from == self.side() && link.to == self.side();
        let has_own_last = self.start_of_own_visit() < self.moves();
        self.record.is_unsent = is_own_bookmark && has_own_last;
        Ok(followed)
    }

    fn could_stand_as(&self, standing: &Match, physics: &Physics) -> bool {
        let terms = |play: &Match| (play.format(), play.race_to(), play.names().len());
        let position = standing.position();
        terms(standing) == terms(&self.saved.play)
            && standing.check(physics.table()).is_ok()
            && position.physics(physics).check(&position.balls).is_ok()
    }
}

fn have_same_result(one: &Match, other: &Match) -> bool {
    let (here, there) = (one.position(), other.position());
    one.racks_won() == other.racks_won()
        && one.to_act() == other.to_act()
        && here.players == there.players
        && here.down == there.down
}
