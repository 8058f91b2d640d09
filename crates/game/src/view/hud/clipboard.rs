//! Copying and pasting a layout as text.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::EguiClipboard;

use crate::{
    base::{
        binding::Binding,
        intent::Intent,
        notice::Notice,
        screen::{Focus, HudCover},
        systems::HeadstringSystems,
    },
    players::aim::export::aimed_scene,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        watch_for_chords.in_set(HeadstringSystems::Decide),
    );
}

/// Reads the keys in order, as egui misses a chord that is over within one frame.
fn watch_for_chords(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    cover: Res<HudCover>,
    mut control_held: Local<bool>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        if matches!(key.logical_key, Key::Control | Key::Super) {
            *control_held = key.state.is_pressed();
        } else if *control_held && key.state.is_pressed() && cover.focus != Focus::Typing {
            if Binding::of_key(key) == Binding::key("C") {
                commands.run_system_cached(copy_layout);
            } else if Binding::of_key(key) == Binding::key("V") {
                commands.run_system_cached(paste_layout);
            }
        }
    }
}

pub fn copy_layout(world: &mut World) {
    let scene = aimed_scene(world);
    world
        .resource_mut::<EguiClipboard>()
        .set_text(&scene.to_toml());
    world.write_message(Notice::news("The layout is on the clipboard."));
}

pub fn paste_layout(
    mut clipboard: ResMut<EguiClipboard>,
    mut intents: MessageWriter<Intent>,
    mut notices: MessageWriter<Notice>,
) {
    match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
        Some(text) => drop(intents.write(Intent::OpenText(text))),
        None => drop(notices.write(Notice::news("There is no text on the clipboard."))),
    }
}
