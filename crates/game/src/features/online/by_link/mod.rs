//! Playing with no server: each visit goes to the other player as a link, through any chat.

mod current;
mod intent;
mod invitation;
mod opening;
mod panel;
mod playing;
mod showing;
mod starting;
mod storing;

use bevy::prelude::*;

pub use current::ByLinkMatch;
pub use intent::ByLinkIntent;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        starting::plugin,
        opening::plugin,
        invitation::plugin,
        showing::plugin,
        playing::plugin,
        panel::plugin,
    ));
}
