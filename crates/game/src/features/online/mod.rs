//! Playing on a server, which referees. One's own moves are played here at once, and checked when it answers.

mod connection;
mod cue;
mod current;
mod entering;
mod ledger;
mod listening;
mod lobby;
mod my_matches;
mod page;
mod panel;
mod settings;
mod showing;
mod speaking;
mod words;

use bevy::prelude::*;

pub use current::OnlineMatch;
pub use settings::{Hosted, Hosting, OnlinePlayer, OnlineServer};

use crate::base::systems::HeadstringSystems;

/// The name of the menu's page.
pub const PAGE: &str = "headstring:Online";

/// Plays and watches matches on a server. Control it with an [`OnlineIntent`](crate::OnlineIntent).
pub struct OnlinePlugin;

impl Plugin for OnlinePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            settings::plugin,
            my_matches::plugin,
            entering::plugin,
            speaking::plugin,
            page::plugin,
            panel::plugin,
        ))
        .add_systems(
            PreUpdate,
            (
                lobby::keep_connected,
                lobby::listen,
                listening::listen,
                showing::show_next,
                cue::send_own,
                cue::show_others,
            )
                .chain()
                .in_set(HeadstringSystems::Decide),
        );
    }
}
