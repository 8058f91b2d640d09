//! Turns keys, mouse and gamepad into intents.

mod actions;
mod binding;
mod controls;
mod devices;
mod mouse_stroke;
mod pointer;
mod translate;

use bevy::{prelude::*, window::WindowEvent};

pub use actions::{Action, Actions};
pub use binding::Binding;

use crate::HeadstringSystems;

/// Devices to intents. Gameplay reads no key or button.
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<HudCover>()
            .add_message::<WindowEvent>()
            .add_plugins((controls::plugin, devices::plugin))
            .add_systems(
                PreUpdate,
                (
                    translate::translate_presses,
                    translate::translate_holds,
                    pointer::translate_pointer,
                    mouse_stroke::translate_mouse_stroke,
                )
                    .chain()
                    .in_set(HeadstringSystems::Decide),
            );
    }
}

/// What the HUD keeps from the table. The HUD fills it in, so that neither plugin needs the other.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct HudCover {
    /// Each panel's name and place, in the window's logical pixels.
    pub panels: Vec<(String, Rect)>,
    pub focus: Focus,
}

/// Who has the keyboard and the gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Focus {
    #[default]
    Table,
    /// A question has the arrows and the confirming key; other keys still work.
    Dialog,
    Menu,
    Typing,
}
