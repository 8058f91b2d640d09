//! What every shader knows of the room. The balls and the cue each write their own part.

use bevy::{prelude::*, render::render_resource::ShaderType};

use super::{
    measures::{Lamps, Room},
    scenery::HouseLights,
};
use crate::{
    base::{geometry::half_frame, settings::Settings, systems::HeadstringSystems},
    table::equipment::TablePhysics,
};

/// As many balls as are reflected in each other: a snooker set.
const MIRRORED_BALLS: usize = 22;
/// As many pockets as shadows keep out of.
const HOLES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lighting>()
        .init_resource::<HouseLights>()
        .insert_resource(ClearColor(Color::srgb(0.03, 0.022, 0.018)))
        .add_systems(
            Update,
            describe_room
                .run_if(
                    resource_changed::<TablePhysics>
                        .or_else(resource_changed::<Settings>)
                        .or_else(resource_changed::<HouseLights>),
                )
                .in_set(HeadstringSystems::Present),
        );
}

/// A radius of 0 marks an empty place in a list.
#[derive(ShaderType, Clone, Copy, Default)]
pub(super) struct Orb {
    pub centre: Vec3,
    pub radius: f32,
    pub colour: Vec3,
}

/// Has the layout of `Lighting` in lighting.wgsl.
#[derive(Resource, ShaderType, Clone, Default)]
pub(super) struct Lighting {
    lamp_spacing: f32,
    lamp_height: f32,
    half_panel: Vec2,
    half_table: Vec2,
    half_frame: Vec2,
    sconce: Vec3,
    cloth: Vec3,
    pub cue_tip: Vec3,
    pub cue_butt: Vec3,
    /// 1 or 0.
    pub cue_shown: f32,
    dimmer: f32,
    nose_height: f32,
    holes: [Orb; HOLES],
    pub balls: [Orb; MIRRORED_BALLS],
}

fn describe_room(
    physics: Res<TablePhysics>,
    settings: Res<Settings>,
    house: Res<HouseLights>,
    mut lighting: ResMut<Lighting>,
) {
    let table = physics.table();
    let lamps = Lamps::over(table);
    let mut holes = [Orb::default(); HOLES];
    for (hole, pocket) in holes.iter_mut().zip(table.pockets()) {
        hole.centre = pocket.centre.as_vec2().extend(0.0);
        hole.radius = pocket.radius as f32;
    }
    *lighting = Lighting {
        lamp_spacing: lamps.spacing,
        lamp_height: lamps.height,
        half_panel: lamps.half_panel,
        half_table: vec2(table.length() as f32, table.width() as f32) / 2.0,
        half_frame: half_frame(table),
        sconce: Room::around(table).sconce(),
        cloth: LinearRgba::from(Srgba::from_u8_array_no_alpha(settings.cloth_on(table))).to_vec3(),
        dimmer: house.0.max(0.0),
        nose_height: table.nose_height() as f32,
        holes,
        ..*lighting
    };
}
