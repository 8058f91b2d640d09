//! Sharing a shot as a link. Opening one is the session's work.

mod address;
mod link;
mod panel;

use bevy::prelude::*;

pub use link::{Share, SharedLink};

/// Makes links to shots, which open in a browser.
pub struct SharePlugin;

impl Plugin for SharePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((address::plugin, link::plugin, panel::plugin));
    }
}
