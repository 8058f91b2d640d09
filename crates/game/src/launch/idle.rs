//! Sleep. A system that moves something writes `RequestRedraw`; when none does, the game stops drawing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::{gamepads::GamepadUse, loading::Loading};
use crate::base::{intent::Intent, notice::Notice, systems::HeadstringSystems};

/// Frames drawn after the last sign of life, so that the HUD settles and the last picture is shown.
const LINGER: u32 = 5;
const AWAKE_STEP: Duration = Duration::from_millis(250);
/// The time asleep is not game time.
const WAKING_STEP: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, sleep_when_still.after(HeadstringSystems::Keep));
}

pub fn sleep_when_still(
    mut redraws: MessageReader<RequestRedraw>,
    mut events: MessageReader<WindowEvent>,
    mut intents: MessageReader<Intent>,
    mut notices: MessageReader<Notice>,
    mut gamepads: GamepadUse,
    loading: Loading,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    mut still_frames: Local<u32>,
) {
    // Raw mouse motion arrives from all over the desktop.
    let events = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_)))
        .count();
    let signs = events
        + redraws.read().count()
        + intents.read().count()
        + notices.read().count()
        + usize::from(gamepads.in_this_frame());
    *still_frames = if signs > 0 || loading.any() {
        0
    } else {
        still_frames.saturating_add(1)
    };
    let asleep = *still_frames >= LINGER;
    let mode = if asleep {
        UpdateMode::reactive_low_power(Duration::from_secs(60))
    } else {
        UpdateMode::Continuous
    };
    *winit = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
    time.set_max_delta(if asleep { WAKING_STEP } else { AWAKE_STEP });
}
