//! Playing the protocol's moves. A server and its clients run this same code.

use std::sync::Arc;

use headstring_physics::Physics;
use headstring_rules::{Foul, HouseRules, Match, Move, Rules};
use serde::Deserialize;

use crate::{
    error::MoveError,
    protocol::{Moved, Play, State},
    short_shots,
};

/// The rules and the physics of one match. [`Rulebook::referee`](crate::Rulebook::referee) gives it.
#[derive(Clone)]
pub struct Referee {
    pub(crate) rules: Arc<dyn Rules>,
    pub(crate) physics: Physics,
    pub(crate) options: HouseRules,
    /// Whether the table or the preset came from someone else.
    pub(crate) is_wary: bool,
}

impl Referee {
    /// The game's own options, each with its value.
    pub fn options(&self) -> &HouseRules {
        &self.options
    }

    /// The match's rules.
    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// The match's table and physics, as its mods make them.
    pub fn physics(&self) -> &Physics {
        &self.physics
    }

    /// The move that is meant, as the match stands.
    pub fn read(&self, play: &Play, of: &Match) -> Result<Move, MoveError> {
        play.read(self.physics.table(), &*self.rules, of.position())
    }

    /// A cue and a ball in hand with nothing else, or why the player at the table could not hold them so.
    pub fn check_aim(&self, aim: &Play, of: &Match) -> Result<Play, MoveError> {
        let table = self.physics.table();
        let position = of.position();
        if aim.shot.is_some() {
            let shot = self.read(aim, of)?;
            shot.check(table, &*self.rules, position)?;
            return Ok(Play::of(&shot, position.table(table)));
        }
        if let Some(place) = aim.place {
            let cue_ball = position.rules(&*self.rules).cue_ball(position);
            position.clone().place(table, &cue_ball, place)?;
        }
        Ok(Play {
            place: aim.place,
            ..Play::default()
        })
    }

    /// Plays a move that the server has announced on a copy of its match. On an error, the copy is as it was.
    pub fn follow(&self, moved: &Moved, copy: &mut Match) -> Result<(), MoveError> {
        if moved.undo {
            let earlier = copy.cursor().checked_sub(moved.steps.unwrap_or(1));
            copy.go_to(earlier.ok_or(MoveError::NothingToUndo)?);
            return Ok(());
        }
        let wanted = self.read(&moved.play, copy)?;
        if self.is_wary {
            return short_shots::play(copy, (&self.physics, &*self.rules), moved.seat, &wanted);
        }
        Ok(copy.play(&self.physics, &*self.rules, moved.seat, &wanted)?)
    }

    /// Follows a move of a [`History`](crate::protocol::History) to the `standing` that it left and
    /// the ruling that it had, whatever this release's rules would say.
    pub fn follow_to(
        &self,
        moved: &Moved,
        standing: &Match,
        copy: &mut Match,
    ) -> Result<(), MoveError> {
        self.check_standing(standing, copy)?;
        let position = standing.position();
        if self.follow(moved, copy).is_err() && !moved.undo {
            // It is still a step, for a later undo to count.
            copy.set_position(position.clone());
        }
        let judged = copy.steps()[copy.cursor()]
            .shot()
            .zip(moved.ruling.as_ref());
        let ruling = judged.map(|(shot, verdict)| {
            let mut ruling = shot.ruling.clone();
            ruling.foul = Deserialize::deserialize(&verdict.foul).unwrap_or(Some(Foul::Other));
            ruling.outcome = verdict.outcome;
            ruling.ball_in_hand = verdict.ball_in_hand.and(position.in_hand);
            ruling.spotted.clone_from(&verdict.spotted);
            ruling.points = verdict.points;
            ruling.opponent_points = verdict.opponent_points;
            ruling.reason = verdict.message();
            ruling.next = position.clone();
            ruling
        });
        copy.agree_with(standing, ruling);
        Ok(())
    }

    /// Makes a copy stand as the server's match does, unless that could not be on this table.
    pub fn correct(&self, copy: &mut Match, state: &State) -> Result<(), MoveError> {
        self.check_standing(&state.standing, copy)?;
        copy.agree_with(&state.standing, None);
        Ok(())
    }

    fn check_standing(&self, standing: &Match, copy: &Match) -> Result<(), MoveError> {
        standing.check(self.physics.table())?;
        if (standing.names().len(), standing.sides()) != (copy.names().len(), copy.sides()) {
            return Err(MoveError::OtherPlayers);
        }
        Ok(())
    }
}
