//! The window: its title and icon, full screen, dropped files and quitting.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::{
    base::{intent::Intent, systems::HeadstringSystems},
    view::render::textures::pictures::icon,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_systems(
            PreUpdate,
            open_dropped_files.in_set(HeadstringSystems::Decide),
        )
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

pub(super) fn main_window() -> Window {
    Window {
        title: "Headstring".into(),
        name: Some("headstring".into()),
        // Until it has been fitted to the screen.
        visible: false,
        ..default()
    }
}

fn obey(
    intent: On<Intent>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut exit: MessageWriter<AppExit>,
) {
    match (&*intent, window.mode) {
        (Intent::Quit, _) => drop(exit.write(AppExit::Success)),
        (Intent::Fullscreen, WindowMode::Windowed) => {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        }
        (Intent::Fullscreen, _) => window.mode = WindowMode::Windowed,
        _ => {}
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut intents: MessageWriter<Intent>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.write(Intent::Open(path_buf.clone()));
        }
    }
}

/// Winit's windows live on the main thread, which the marker keeps this system on.
fn set_icon(_: NonSendMarker) {
    let (side, pixels) = icon();
    let icon = Icon::from_rgba(pixels, side, side).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}
