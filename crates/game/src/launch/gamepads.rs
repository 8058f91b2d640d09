//! Which use of a gamepad wakes the game and keeps it awake: none that is meant for another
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
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::EguiPreUpdateSet;
use gilrs::{Axis, EventType, GilrsBuilder};

use crate::{base::systems::HeadstringSystems, players::input::devices::DEAD_ZONE};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasFocus>()
        .add_systems(Startup, wake_on_gamepad)
        .add_systems(
            PreUpdate,
            follow_focus
                .after(InputSystems)
                .before(EguiPreUpdateSet::ProcessInput)
                .before(HeadstringSystems::ReadDevices),
        );
}

/// Shared with the thread that listens while the game sleeps.
#[derive(Resource, Default, Clone, Deref)]
struct HasFocus(Arc<AtomicBool>);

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

fn is_tilted(stick: Vec2) -> bool {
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

/// Bevy polls gamepads only when it runs a frame, so a second listener blocks on them and asks for one.
fn wake_on_gamepad(proxy: Res<EventLoopProxyWrapper>, has_focus: Res<HasFocus>) {
    let (proxy, has_focus) = ((**proxy).clone(), has_focus.clone());
    std::thread::spawn(move || {
        // Unfiltered, as Bevy's are, so that the dead zone is the same size for both.
        let builder = GilrsBuilder::new().with_default_filters(false);
        let Ok(mut gamepads) = builder.with_force_feedback(false).build() else {
            return;
        };
        loop {
            if let Some(event) = gamepads.next_event_blocking(None)
                && has_focus.load(Ordering::Relaxed)
                && is_deliberate(event.event, gamepads.gamepad(event.id))
                && proxy.send_event(WinitUserEvent::WakeUp).is_err()
            {
                return;
            }
        }
    });
}

fn is_deliberate(event: EventType, pad: gilrs::Gamepad) -> bool {
    let stick = |x, y| is_tilted(vec2(pad.value(x), pad.value(y)));
    match event {
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            stick(Axis::LeftStickX, Axis::LeftStickY)
        }
        EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
            stick(Axis::RightStickX, Axis::RightStickY)
        }
        // Some pads report their cross of arrows as two axes.
        EventType::AxisChanged(axis, ..) => matches!(axis, Axis::DPadX | Axis::DPadY),
        EventType::ButtonChanged(_, value, _) => value > DEAD_ZONE,
        _ => true,
    }
}
