//! The camera itself.

use bevy::prelude::*;
use bevy_egui::EguiStartupSet;

use crate::base::framing::{Lens, MainCamera};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreStartup,
        spawn_camera.before(EguiStartupSet::InitContexts),
    );
}

/// A camera of a mod's own, set up to show the scene as the main one does. Give it a `Transform`.
///
/// Aiming and the HUD keep to the [`MainCamera`]. It draws over that one, within its `Camera::viewport`.
/// To have a place among the HUD's panels instead, give it an image for its `RenderTarget`, and show
/// that in a panel, as the `disco` example does.
#[derive(Component, Reflect, Default)]
#[reflect(Component, Default)]
#[require(Lens, Camera = Camera { order: 1, ..default() })]
pub struct SecondCamera;

fn spawn_camera(mut commands: Commands) {
    commands.spawn(MainCamera);
}
