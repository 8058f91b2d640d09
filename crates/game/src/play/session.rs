//! The game being played.

use std::sync::Arc;

use bevy::prelude::*;
use headstring_ai::Player;
use headstring_formats::SavedMatch;
use headstring_physics::{Ball, BallId};
use headstring_rules::{Drill, Match, Position, Rules, Step};

/// The game being played: its rules, its players and its whole history. Change it with an [`Intent`](crate::Intent).
#[derive(Resource)]
pub struct Session {
    /// All that a save holds.
    pub(crate) saved: SavedMatch,
    pub(crate) rules: Arc<dyn Rules>,
    /// For each seat; `None` is a person.
    pub(crate) computers: Vec<Option<Arc<dyn Player>>>,
    pub(crate) drill: Option<Drill>,
    /// The ball that a scene's stroke strikes, if that is not the cue ball.
    pub(crate) struck: Option<BallId>,
}

/// Triggered once the table has come to stand otherwise.
#[derive(Event)]
pub struct PositionChanged(pub Change);

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// Another session has begun.
    Started,
    /// By a shot, a choice or a rack.
    Played,
    Edited,
    /// By undo or redo.
    Restored,
}

impl Session {
    /// The name of the game, or of the drill.
    pub fn game(&self) -> &str {
        &self.saved.game
    }

    /// The referee.
    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// Names, score and every step so far.
    pub fn history(&self) -> &Match {
        &self.saved.play
    }

    /// How things stand. During a shot, how they stood before it.
    pub fn position(&self) -> &Position {
        self.history().position()
    }

    /// The ball that the shooter strikes.
    pub fn cue_ball(&self) -> Option<&Ball> {
        self.cue_ball_index()
            .map(|index| &self.position().balls[index])
    }

    /// Whether a computer player has the table or the choice.
    pub fn computer_to_act(&self) -> bool {
        self.computer().is_some()
    }

    pub(crate) fn is_computer(&self, seat: usize) -> bool {
        self.computers.get(seat).is_some_and(Option::is_some)
    }

    pub(crate) fn computer(&self) -> Option<&Arc<dyn Player>> {
        self.computers
            .get(self.position().to_act())?
            .as_ref()
            .filter(|_| !self.position().is_over())
    }

    pub(crate) fn cue_ball_index(&self) -> Option<usize> {
        self.position().index_of(
            &self
                .struck
                .clone()
                .unwrap_or_else(|| self.rules.cue_ball(self.position())),
        )
    }

    pub(crate) fn can_shoot(&self) -> bool {
        let position = self.position();
        position.choice.is_none() && !position.is_over() && self.cue_ball().is_some()
    }

    /// Whether there are turns, as there are not in free play or a drill.
    pub(crate) fn is_match(&self) -> bool {
        self.computers.len() > 1
    }

    pub(crate) fn step(&self) -> &Step {
        &self.history().steps()[self.history().cursor()]
    }

    pub(crate) fn name(&self, player: usize) -> &str {
        self.history()
            .names()
            .get(player)
            .map_or("", String::as_str)
    }
}
