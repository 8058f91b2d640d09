//! The practice room: the layout editor, the shot inspector, drills and the Collision Lab.

mod drills;
mod editor;
mod inspector;
mod lab;
mod snap;

use bevy::prelude::*;

pub(crate) use drills::DrillRecords;
pub(crate) use editor::Editor;
pub(crate) use inspector::{Impact, impacts};
pub(crate) use lab::Lab;

/// The layout editor, drills and the Collision Lab.
pub struct PracticePlugin;

impl Plugin for PracticePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((editor::plugin, drills::plugin, lab::plugin));
    }
}
