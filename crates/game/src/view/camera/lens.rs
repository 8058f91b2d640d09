//! The camera itself.

use bevy::{
    camera::ShadowLodOrigin,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    prelude::*,
    render::view::NoIndirectDrawing,
};
use bevy_egui::EguiStartupSet;

use crate::base::{
    framing::{FIELD_OF_VIEW, MainCamera},
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

pub(super) fn plugin(app: &mut App) {
    let before_hud = (spawn_camera, sort_lights_on_cpu).before(EguiStartupSet::InitContexts);
    app.add_systems(PreStartup, before_hud)
        .add_systems(Update, apply_tier.in_set(HeadstringSystems::Frame));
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

#[derive(Component, Default)]
#[require(
    Camera3d,
    Projection = projection(),
    // Our shaders finish their own colours.
    Tonemapping::None,
    DebandDither::Disabled,
    ClusterConfig::Single,
    // Culling a few hundred meshes on the adapter costs more than it saves.
    NoIndirectDrawing
)]
struct Lens;

fn projection() -> Projection {
    Projection::from(PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        near: 0.02,
        // The largest table's room, from furthest back.
        far: 5000.0,
        ..default()
    })
}

fn spawn_camera(mut commands: Commands) {
    // Bevy warns without that origin when it draws off screen.
    commands.spawn((Lens, ShadowLodOrigin)).insert(MainCamera);
}

/// With one cluster there is next to nothing to sort, and the adapter's passes would cost more.
fn sort_lights_on_cpu(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

/// Cameras that share a window must agree on this.
fn apply_tier(settings: Res<Settings>, cameras: Query<&mut Msaa, With<Lens>>) {
    for mut msaa in cameras {
        msaa.set_if_neq(match settings.tier() {
            Tier::Low => Msaa::Off,
            _ => Msaa::Sample4,
        });
    }
}
