//! This machine's place in a match that is refereed somewhere else.

use headstring_rules::{Allowed, Match, Move, Refusal, Stage};

use crate::base::settings::GuideLevel;

/// What the person at this machine may do in a [`RemoteMatch`](crate::RemoteMatch).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RemoteSeat {
    /// The one seat that they move for. `None` only watches.
    pub seat: Option<usize>,
    /// Whether a move could be passed on now.
    pub ready: bool,
    /// The most that their guide may show.
    pub guide: GuideLevel,
    /// Whether the coach may advise them.
    pub coach: bool,
    /// Whether strokes are [rounded](headstring_formats::TurnLink::rounded) to fit a link, in the guide too.
    pub rounds_strokes: bool,
    /// Whether the referee alters each break and lag. Such a shot is accepted here, and rolls only
    /// when it comes back.
    pub breaks_are_altered: bool,
}

impl RemoteSeat {
    /// Not ready yet, and with no aids.
    pub fn new(seat: Option<usize>) -> Self {
        Self {
            seat,
            ready: false,
            guide: GuideLevel::Off,
            coach: false,
            rounds_strokes: false,
            breaks_are_altered: false,
        }
    }

    /// Whether this move must go to the referee before it can be shown.
    pub fn holds_back(self, wanted: &Move, play: &Match) -> bool {
        let is_opening = matches!(play.position().stage, Stage::Break | Stage::Lag);
        self.breaks_are_altered && is_opening && matches!(wanted, Move::Shoot(_))
    }

    pub(super) fn allowed(self, by_game: Allowed) -> Allowed {
        let mut allowed = Allowed::NOTHING;
        (allowed.guide, allowed.coach) = (self.guide != GuideLevel::Off, self.coach);
        allowed.and(by_game)
    }

    pub(super) fn may_move(self, seat: usize) -> bool {
        self.ready && self.seat == Some(seat)
    }

    /// A rematch is not one player's to begin.
    pub(super) fn vet(self, seat: usize, play: &Match) -> Result<(), Refusal> {
        match self.may_move(seat) {
            false if self.ready => Err(Refusal::OutOfTurn),
            false => Err(Refusal::TableBusy),
            true if play.winner().is_some() => Err(Refusal::RackOver),
            true => Ok(()),
        }
    }
}
