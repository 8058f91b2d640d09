//! Draws the table, the balls, the cue, the room and the guide.

mod balls;
mod bevy_lights;
mod cameras;
pub mod chalk;
mod cue;
mod cue_model;
mod finishes;
mod guide;
mod impact;
mod lighting;
mod lit;
mod marks;
mod materials;
mod measures;
mod mesh;
mod room;
pub mod scenery;
mod table;
pub mod textures;
mod workshop;

use bevy::prelude::*;

/// Everything in 3D. It reads the game's state and never changes it.
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            lighting::plugin,
            bevy_lights::plugin,
            lit::plugin,
            materials::plugin,
            finishes::plugin,
            table::plugin,
            room::plugin,
            balls::plugin,
            cue::plugin,
            cameras::plugin,
            chalk::plugin,
            guide::plugin,
            marks::plugin,
        ));
    }
}
