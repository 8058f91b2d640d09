//! Sharing a shot or a data mod as a link. Opening one is the session's work.

mod address;
mod data_mods;
mod link;
mod panel;

use bevy::prelude::*;

pub use data_mods::ShareMod;
pub use link::{Share, SharedLink};

/// Makes links to shots and data mods, which open in a browser.
pub struct SharePlugin;

impl Plugin for SharePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            address::plugin,
            data_mods::plugin,
            link::plugin,
            panel::plugin,
        ));
    }
}
