//! Puzzles: serving them, judging an answer, and making new ones of a player's mistakes.

mod examination;
mod intent;
mod mistakes;
mod page;
mod panel;
mod serving;
mod solving;

use bevy::prelude::*;

pub use intent::PuzzleIntent;
pub use mistakes::{Mistake, keep_worst};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        intent::plugin,
        serving::plugin,
        solving::plugin,
        panel::plugin,
        page::plugin,
    ));
}
