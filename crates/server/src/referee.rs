//! Playing the protocol's moves. A server and its clients run this same code.

use std::sync::Arc;

use headstring_physics::Physics;
use headstring_rules::{Match, Move, Rules};

use crate::protocol::{Moved, Play, State};

/// The rules and the physics of one match. [`Rulebook::referee`](crate::Rulebook::referee) gives it.
#[derive(Clone)]
pub struct Referee {
    pub(crate) rules: Arc<dyn Rules>,
    pub(crate) physics: Physics,
}

impl Referee {
    /// The move that is meant, as the match stands.
    pub fn read(&self, play: &Play, of: &Match) -> Result<Move, String> {
        play.read(self.physics.table(), &*self.rules, of.position())
    }

    /// Plays a move that the server has announced on a copy of its match. On an error, the copy is as it was.
    pub fn follow(&self, moved: &Moved, copy: &mut Match) -> Result<(), String> {
        if moved.undo {
            let undone = copy.undo().then_some(());
            return undone.ok_or_else(|| "There is no move to take back.".into());
        }
        let wanted = self.read(&moved.play, copy)?;
        let played = copy.play(&self.physics, &*self.rules, moved.seat, &wanted);
        played.map_err(|refusal| refusal.to_string())
    }

    /// Makes a copy stand as the server's match does, unless that could not be on this table.
    pub fn correct(&self, copy: &mut Match, state: &State) -> Result<(), String> {
        let checked = state.standing.check(self.physics.table());
        checked.map_err(|damage| damage.to_string())?;
        if (state.standing.names().len(), state.standing.sides())
            != (copy.names().len(), copy.sides())
        {
            return Err("The server's match has another number of players.".into());
        }
        copy.agree_with(&state.standing);
        Ok(())
    }
}
