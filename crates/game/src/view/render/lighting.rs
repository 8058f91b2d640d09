//! What every shader knows of the room: the lamps, the cue and the balls.

use bevy::{
    prelude::*,
    render::{render_resource::ShaderType, storage::ShaderBuffer},
};
use headstring_physics::{Cue, Table};

use super::{cue::CueStick, materials::BallMaterial, room::Room};
use crate::{
    base::{geometry::half_frame, settings::Settings, systems::HeadstringSystems},
    table::{equipment::TablePhysics, mirror::PoolBall},
};

/// As many balls as are reflected in each other.
const MIRRORED_BALLS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LightingBuffer>()
        .insert_resource(ClearColor(Color::srgb(0.03, 0.022, 0.018)))
        .add_systems(
            PostUpdate,
            upload_lighting.before(TransformSystems::Propagate),
        )
        .add_systems(
            Update,
            light_standard_materials
                .run_if(resource_changed::<TablePhysics>)
                .in_set(HeadstringSystems::Present),
        );
}

/// The row of three lamps, which grows with the table.
pub(super) struct Lamps {
    pub spacing: f32,
    pub height: f32,
    pub radius: f32,
}

impl Lamps {
    pub fn over(table: &Table) -> Self {
        let scale = (table.length().max(2.0 * table.width()) as f32 / 2.54).max(0.75);
        Self {
            spacing: 0.76 * scale,
            height: 1.05 * scale,
            radius: 0.17 * scale,
        }
    }
}

/// One buffer that all materials share, so that a moving ball rewrites none of them.
#[derive(Resource, Deref)]
pub(super) struct LightingBuffer(Handle<ShaderBuffer>);

impl FromWorld for LightingBuffer {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(ShaderBuffer::from(Lighting::default())))
    }
}

#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
struct Sphere {
    centre: Vec3,
    radius: f32,
    colour: Vec3,
}

#[derive(ShaderType, Clone, Default, PartialEq)]
struct Lighting {
    lamp_spacing: f32,
    lamp_height: f32,
    lamp_radius: f32,
    cue_shown: f32,
    half_table: Vec2,
    half_frame: Vec2,
    sconce: Vec3,
    cloth: Vec3,
    cue_tip: Vec3,
    cue_butt: Vec3,
    ball_count: u32,
    balls: [Sphere; MIRRORED_BALLS],
}

fn upload_lighting(
    physics: Res<TablePhysics>,
    settings: Res<Settings>,
    cue: Single<(&Transform, &Visibility), With<CueStick>>,
    balls: Query<(&PoolBall, &Transform, &MeshMaterial3d<BallMaterial>)>,
    paints: Res<Assets<BallMaterial>>,
    buffer: Res<LightingBuffer>,
    mut buffers: ResMut<Assets<ShaderBuffer>>,
    mut uploaded: Local<Lighting>,
) {
    let table = physics.table();
    let lamps = Lamps::over(table);
    let (cue, cue_visibility) = *cue;
    let mut lighting = Lighting {
        lamp_spacing: lamps.spacing,
        lamp_height: lamps.height,
        lamp_radius: lamps.radius,
        cue_shown: f32::from(*cue_visibility != Visibility::Hidden),
        half_table: vec2(table.length() as f32, table.width() as f32) / 2.0,
        half_frame: half_frame(table),
        sconce: Room::around(table).sconce(),
        cloth: settings.cloth_colour().to_linear().to_vec3(),
        cue_tip: cue.translation,
        cue_butt: cue.transform_point(Vec3::Z * Cue::LENGTH as f32),
        ..default()
    };
    for (sphere, (ball, transform, paint)) in lighting.balls.iter_mut().zip(&balls) {
        *sphere = Sphere {
            centre: transform.translation,
            radius: ball.radius as f32,
            colour: paints
                .get(paint)
                .map_or(Vec3::ONE, |paint| paint.colour.to_vec3()),
        };
        lighting.ball_count += 1;
    }
    if lighting != *uploaded
        && let Some(mut buffer) = buffers.get_mut(&**buffer)
    {
        buffer.set_data(&lighting);
        *uploaded = lighting;
    }
}

/// A Bevy light where the lamp hangs, for meshes that mods give a `StandardMaterial`.
#[derive(Component)]
struct LampLight;

fn light_standard_materials(
    mut commands: Commands,
    physics: Res<TablePhysics>,
    old: Query<Entity, With<LampLight>>,
) {
    old.iter()
        .for_each(|light| commands.entity(light).despawn());
    let height = Lamps::over(physics.table()).height;
    commands.spawn((
        LampLight,
        PointLight {
            intensity: 45_000.0 * height * height,
            range: 6.0 * height,
            ..default()
        },
        Transform::from_xyz(0.0, 0.0, height),
    ));
}
