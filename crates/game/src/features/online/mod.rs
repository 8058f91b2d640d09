//! Playing on a server, which referees. One's own moves are played here at once, and checked when it answers.

mod by_link;
mod connection;
mod cue;
mod current;
mod entering;
mod intent;
mod keeping;
mod ledger;
mod listening;
mod lobby;
mod my_matches;
mod page;
mod panel;
mod secret;
mod seeking;
mod settings;
mod showing;
mod speaking;
mod status;
mod words;

use bevy::prelude::*;

pub use by_link::{ByLinkIntent, ByLinkMatch};
pub use current::OnlineMatch;
pub use intent::OnlineIntent;
#[cfg_attr(
    target_family = "wasm",
    expect(unused_imports, reason = "a browser cannot host")
)]
pub use settings::{Hosted, Hosting};
pub use settings::{OnlinePlayer, OnlineServer};

use crate::base::systems::HeadstringSystems;

/// The name of the menu's page.
pub const PAGE: &str = "headstring:Online";

/// Plays and watches matches on a server, and plays by link with none. Control it with an
/// [`OnlineIntent`] or a [`ByLinkIntent`].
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
            by_link::plugin,
            keeping::plugin,
            seeking::plugin,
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
                // What the server has said is known before anyone here decides.
                .after(HeadstringSystems::ReadDevices)
                .before(HeadstringSystems::Decide),
        );
    }
}
