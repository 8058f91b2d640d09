//! The window opens no larger than the screen, in its middle.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated},
    winit::WINIT_WINDOWS,
};
use winit::dpi::PhysicalSize;

/// Sizes are in logical pixels, which the screen's scale factor multiplies.
const SMALLEST: Vec2 = vec2(400.0, 300.0);
/// Left free for the desktop's own bar.
const SPARE: Vec2 = vec2(16.0, 48.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, fit_and_show.run_if(on_message::<WindowCreated>));
}

/// Winit's windows live on the main thread, which the marker keeps this system on.
fn fit_and_show(
    _: NonSendMarker,
    mut created: MessageReader<WindowCreated>,
    primary: Single<(Entity, &mut Window), With<PrimaryWindow>>,
) {
    let (entity, mut window) = primary.into_inner();
    if created.read().any(|created| created.window == entity) {
        WINIT_WINDOWS.with_borrow(|winit| fit(&mut window, winit.get_window(entity)?));
        window.visible = true;
    }
}

/// `None` if the system does not say how large the screen is.
fn fit(window: &mut Window, native: &winit::window::Window) -> Option<()> {
    // Wayland does not say which screen a window is on until it has been drawn.
    let screen = native
        .current_monitor()
        .or_else(|| native.available_monitors().next())?;
    let pixels = |size: PhysicalSize<u32>| uvec2(size.width, size.height).as_vec2();
    let frame = (pixels(native.outer_size()) - pixels(native.inner_size())) / window.scale_factor();
    let (scale, corner) = (screen.scale_factor() as f32, screen.position());
    let room = pixels(screen.size()) / scale - frame - SPARE;
    if room.min_element() < 1.0 {
        return None;
    }

    let size = window.size().min(room).floor();
    window.resolution.set(size.x, size.y);
    let limits = &mut window.resize_constraints;
    (limits.min_width, limits.min_height) = SMALLEST.min(size).into();
    let margin = ((room - size) / 2.0 * scale).as_ivec2();
    window.position = WindowPosition::At(ivec2(corner.x, corner.y) + margin);
    Some(())
}
