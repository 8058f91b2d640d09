//! Racks, turns, rulings, ball in hand and history.

mod equipment;
mod files;
mod history;
mod library;
mod mod_state;
mod new_game;
mod replay;
mod session;
mod shot;
mod start;

use bevy::prelude::*;

pub(crate) use files::{Offer, Recorder, layout_as_scene};
pub(crate) use history::LastAttempt;
pub use library::Game;
pub(crate) use library::{BallLooks, FREE_PLAY, Library};
pub(crate) use mod_state::keep_state;
pub use new_game::{NewGame, Seat};
pub(crate) use replay::{Replay, advance_replay};
pub use session::Session;
pub(crate) use session::{Change, PositionChanged};
pub use shot::{ShotEnded, ShotStruck};

pub(crate) use start::{open_document, start_game, start_scene};

/// Keeps the [`Session`]: it starts games, strikes and judges shots, and undoes, replays and saves them.
pub struct PlayPlugin;

impl Plugin for PlayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            library::plugin,
            start::plugin,
            equipment::plugin,
            shot::plugin,
            history::plugin,
            replay::plugin,
            mod_state::plugin,
            files::plugin,
        ));
    }

    /// Every mod has registered its parts by now.
    fn finish(&self, app: &mut App) {
        library::load_data_mods(app.world_mut());
        equipment::replace_missing(app.world_mut());
        start::start_first_game(app.world_mut());
    }
}
