//! The camera itself.

use bevy::{
    camera::ShadowLodOrigin,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::{ClusterConfig, GlobalClusterSettings},
    prelude::*,
    render::view::NoIndirectDrawing,
};

use crate::base::{
    framing::{FIELD_OF_VIEW, MainCamera},
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, (spawn_camera, sort_lights_on_cpu))
        .add_systems(
            Update,
            apply_tier
                .run_if(resource_changed::<Settings>)
                .in_set(HeadstringSystems::Frame),
        );
}

fn spawn_camera(mut commands: Commands) {
    let lens = PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        near: 0.02,
        // The largest table's room, from furthest back.
        far: 5000.0,
        ..default()
    };
    // Our shaders finish their own colours.
    commands.spawn((
        MainCamera,
        Projection::from(lens),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        // Bevy warns without one when it draws off screen.
        ShadowLodOrigin,
        // Culling a few hundred meshes on the adapter costs more than it saves.
        NoIndirectDrawing,
    ));
}

/// With one cluster there is next to nothing to sort, and the adapter's passes would cost more.
fn sort_lights_on_cpu(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

fn apply_tier(settings: Res<Settings>, mut msaa: Single<&mut Msaa, With<MainCamera>>) {
    msaa.set_if_neq(if settings.tier() == Tier::Low {
        Msaa::Off
    } else {
        Msaa::Sample4
    });
}
