//! The match as the server has it, and how far the table here is ahead of that or behind it.

use std::collections::VecDeque;

use headstring_formats::SavedMatch;
use headstring_rules::Match;
use headstring_server::{
    MoveError, Referee,
    protocol::{Moved, Play, Request, State},
};

/// With more moves than this to watch, the table goes straight to the end.
const MOST_UNSEEN: usize = 4;

pub struct Ledger {
    pub referee: Referee,
    pub official: SavedMatch,
    /// The official moves so far.
    pub number: u64,
    /// Moves made here that the server has yet to answer. Only the first has been sent, as the
    /// next would make no sense if that were refused.
    pub unconfirmed: VecDeque<Play>,
    /// Whether the last of those is a break that has not rolled here, as the server will alter it.
    pub is_last_held_back: bool,
    /// Moves made elsewhere that have yet to be shown, each with the match before it.
    pub unseen: VecDeque<(Match, Moved)>,
    /// Whether the table has yet to be compared with the official match.
    pub unchecked: bool,
    /// Whether it is going straight to the end.
    skipping: bool,
}

impl Ledger {
    pub fn new(referee: Referee, start: SavedMatch) -> Self {
        Self {
            referee,
            official: start,
            number: 0,
            unconfirmed: VecDeque::new(),
            is_last_held_back: false,
            unseen: VecDeque::new(),
            unchecked: true,
            skipping: true,
        }
    }

    /// Takes the server's next move, and says whether it is the first of our own that were waiting.
    /// `standing` is the match after it, where a history gives that.
    pub fn follow(
        &mut self,
        moved: Moved,
        standing: Option<&Match>,
        own_seat: Option<usize>,
    ) -> bool {
        if moved.number != self.number {
            return false;
        }
        let is_own = Some(moved.seat) == own_seat || moved.play.rack;
        let is_echo = is_own && self.unconfirmed.front() == Some(&moved.play);
        self.skipping |= self.unseen.len() == MOST_UNSEEN;
        let before = (!is_echo && !self.skipping).then(|| self.official.play.clone());
        // If the two programs ever disagree, the state that follows puts it right.
        let official = &mut self.official.play;
        match standing {
            Some(standing) => self.referee.follow_to(&moved, standing, official).ok(),
            None => self.referee.follow(&moved, official).ok(),
        };
        (self.number, self.unchecked) = (self.number + 1, true);
        match is_echo {
            true => _ = self.unconfirmed.pop_front(),
            false => self.unconfirmed.clear(),
        }
        match before {
            Some(before) => self.unseen.push_back((before, moved)),
            None => self.unseen.clear(),
        }
        is_echo
    }

    pub fn correct(&mut self, state: &State) -> Result<(), MoveError> {
        // A server that has been restored from a backup is behind.
        if state.number != self.number {
            self.unconfirmed.clear();
            self.unseen.clear();
        }
        (self.number, self.unchecked, self.skipping) = (state.number, true, false);
        self.referee.correct(&mut self.official.play, state)
    }

    /// The move of our own that the server is to hear next.
    pub fn due(&self) -> Option<Request> {
        let (number, play) = (self.number, self.unconfirmed.front()?.clone());
        Some(Request::Move { number, play })
    }

    pub fn awaits_own_break(&self) -> bool {
        self.is_last_held_back && !self.unconfirmed.is_empty()
    }

    /// Whether the table stands, or is rolling to stand, as the server has it.
    pub fn is_level(&self) -> bool {
        self.unconfirmed.is_empty() && self.unseen.is_empty()
    }
}
