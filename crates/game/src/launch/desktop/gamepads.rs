//! Waking the game when a gamepad is used.

use std::sync::atomic::Ordering;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use gilrs::{Axis, EventType, GilrsBuilder};

use crate::{
    launch::gamepads::{HasFocus, is_tilted},
    players::input::devices::DEAD_ZONE,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, wake_on_gamepad);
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
