//! Which use of a gamepad keeps the game awake: none that is meant for another
//! window, and not the drift of a worn stick.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    ecs::system::SystemParam,
    input::{
        InputSystems,
        gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    },
    prelude::*,
    window::PrimaryWindow,
};
use bevy_egui::EguiPreUpdateSet;

use crate::{base::systems::HeadstringSystems, players::input::devices::DEAD_ZONE};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasFocus>().add_systems(
        PreUpdate,
        follow_focus
            .after(InputSystems)
            .before(EguiPreUpdateSet::ProcessInput)
            .before(HeadstringSystems::ReadDevices),
    );
}

/// Shared with the thread that listens while the game sleeps.
#[derive(Resource, Default, Clone, Deref)]
pub struct HasFocus(Arc<AtomicBool>);

#[derive(SystemParam)]
pub struct GamepadUse<'w, 's> {
    has_focus: Res<'w, HasFocus>,
    gamepads: Query<'w, 's, &'static Gamepad>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    connections: MessageReader<'w, 's, GamepadConnectionEvent>,
}

impl GamepadUse<'_, '_> {
    pub fn in_this_frame(&mut self) -> bool {
        let events = self.buttons.read().count() + self.connections.read().count();
        let mut pads = self.gamepads.iter();
        let tilted = pads.any(|pad| is_tilted(pad.left_stick()) || is_tilted(pad.right_stick()));
        (events > 0 || tilted) && self.has_focus.load(Ordering::Relaxed)
    }
}

pub fn is_tilted(stick: Vec2) -> bool {
    stick.length() > DEAD_ZONE
}

fn follow_focus(
    window: Single<&Window, With<PrimaryWindow>>,
    has_focus: Res<HasFocus>,
    mut presses: ResMut<Messages<GamepadButtonStateChangedEvent>>,
) {
    let had_focus = has_focus.swap(window.focused, Ordering::Relaxed);
    // Presses pile up while the game sleeps behind another window, and arrive with the focus.
    if !had_focus {
        presses.clear();
    }
}
