//! The trait that every game implements.

use headstring_physics::{BallId, Table};

use crate::{Calls, Position, Ruling, Shot};

/// A game: how it is set up, what may be hit and called, and how a shot is judged.
///
/// A game holds its settings and nothing else. All that changes in play belongs in the
/// [`Position`] (a mod's own state in [`Position::extra`]), and chance comes only from the seeds
/// that are passed in. Undo, saves and the computer player then work with no further code.
pub trait Rules: Send + Sync {
    /// How many play.
    fn players(&self) -> usize {
        2
    }

    /// The start of a rack, with `breaker` to shoot. The same seed gives the same rack.
    fn rack(&self, table: &Table, breaker: usize, seed: u64) -> Position;

    /// The ball that the shooter strikes.
    fn cue_ball(&self, _position: &Position) -> BallId {
        BallId::CUE
    }

    /// The balls that the cue ball may hit first.
    fn targets(&self, position: &Position) -> Vec<BallId>;

    /// What the shooter must or may announce before the shot.
    fn calls(&self, _position: &Position) -> Calls {
        Calls::NONE
    }

    /// Rules on a finished shot. The computer player calls this for every shot that it imagines.
    fn judge(&self, shot: &Shot) -> Ruling;

    /// A few words for the scoreboard, such as "solids" or "37 of 50".
    fn describe(&self, _position: &Position, _player: usize) -> String {
        String::new()
    }
}
