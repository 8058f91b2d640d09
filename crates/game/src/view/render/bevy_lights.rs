//! Bevy lights where our lamps are, for the meshes that mods give a `StandardMaterial`.

use bevy::prelude::*;

use super::{
    measures::{Lamps, Room},
    scenery::HouseLights,
};
use crate::{
    base::{geometry::CORNERS, systems::HeadstringSystems},
    table::equipment::TablePhysics,
};

/// In lumens, for a lamp a metre up. At Bevy's default exposure it matches the lamp in lighting.wgsl.
const LAMP_POWER: f32 = 22_000.0;
const SCONCE_POWER: f32 = 10_000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        hang_lights
            .run_if(resource_changed::<TablePhysics>.or_else(resource_changed::<HouseLights>))
            .in_set(HeadstringSystems::Present),
    );
}

/// On our own lights. Our shaders already hold their light, as a lightmap would, and skip them by that flag.
#[derive(Component)]
pub(super) struct HouseLight;

fn hang_lights(
    mut commands: Commands,
    physics: Res<TablePhysics>,
    house: Res<HouseLights>,
    old: Query<Entity, With<HouseLight>>,
) {
    old.iter()
        .for_each(|light| commands.entity(light).despawn());
    for centre in Lamps::over(physics.table()).centres() {
        let lamp = SpotLight {
            color: Color::linear_rgb(1.0, 0.96, 0.89),
            intensity: LAMP_POWER * house.0.max(0.0) * centre.z * centre.z,
            range: 10.0 * centre.z,
            inner_angle: 1.0,
            outer_angle: 1.47,
            affects_lightmapped_mesh_diffuse: false,
            ..default()
        };
        commands.spawn((HouseLight, lamp, Transform::from_translation(centre)));
    }
    for corner in CORNERS {
        let sconce = PointLight {
            color: Color::linear_rgb(1.0, 0.62, 0.32),
            intensity: SCONCE_POWER * house.0.max(0.0),
            range: 4.0,
            affects_lightmapped_mesh_diffuse: false,
            ..default()
        };
        let centre = Room::around(physics.table()).sconce() * corner.extend(1.0);
        commands.spawn((HouseLight, sconce, Transform::from_translation(centre)));
    }
}
