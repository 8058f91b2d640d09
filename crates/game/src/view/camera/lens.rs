//! The camera itself.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::view::NoIndirectDrawing,
};

use crate::base::{
    framing::{FIELD_OF_VIEW, MainCamera},
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, spawn_camera).add_systems(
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
        ..default()
    };
    // Our shaders finish their own colours.
    commands.spawn((
        MainCamera,
        Projection::from(lens),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        // Culling a few hundred meshes on the adapter costs more than it saves.
        NoIndirectDrawing,
    ));
}

fn apply_tier(settings: Res<Settings>, mut msaa: Single<&mut Msaa, With<MainCamera>>) {
    msaa.set_if_neq(if settings.tier() == Tier::Low {
        Msaa::Off
    } else {
        Msaa::Sample4
    });
}
