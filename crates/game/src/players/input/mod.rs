//! Turns keys, mouse and gamepad into intents.

mod controls;
mod cue_drag;
pub mod devices;
pub mod mouse_stroke;
mod pointer;
pub mod steering;
mod table_view;
mod touch;
mod translate;

use bevy::{prelude::*, window::WindowEvent};

use crate::base::systems::HeadstringSystems;

/// Devices to intents. Gameplay reads no key or button.
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<WindowEvent>()
            .add_plugins((controls::plugin, devices::plugin, mouse_stroke::plugin))
            .add_systems(
                PreUpdate,
                (
                    translate::translate_presses,
                    translate::translate_holds,
                    pointer::translate_pointer,
                    touch::translate_touches,
                    mouse_stroke::translate_mouse_stroke,
                )
                    .chain()
                    .in_set(HeadstringSystems::Decide),
            );
    }
}
