//! Gives every ball its mesh, its paint and its shadow.

use bevy::{light::NotShadowCaster, platform::collections::HashMap, prelude::*};
use headstring_formats::{Look, Pattern};

use super::{
    finishes::Finishes,
    lighting::{Lighting, Orb},
    lit::{Lit, RoomLight, choose_variant},
    materials::BallMaterial,
    measures::DECAL,
    textures::pictures,
};
use crate::{
    base::{framing::MainCamera, systems::HeadstringSystems},
    table::{equipment::BallLooks, mirror::PoolBall},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BallMeshes>()
        .add_observer(cast_shadow)
        .add_systems(
            Update,
            (
                (paint_balls, reflect_balls).chain().after(choose_variant),
                place_shadows,
                shape_balls,
            )
                .in_set(HeadstringSystems::Present),
        );
}

/// Of radius 1; a ball's scale is its radius.
#[derive(Resource)]
pub(super) struct BallMeshes {
    /// With 16, 32 and 64 sides.
    pub spheres: [Handle<Mesh>; 3],
    shadow: Handle<Mesh>,
}

impl FromWorld for BallMeshes {
    fn from_world(world: &mut World) -> Self {
        Self {
            spheres: [16, 32, 64]
                .map(|sides| world.add_asset(Sphere::new(1.0).mesh().uv(sides, sides / 2))),
            shadow: world.add_asset(Circle::new(3.8).mesh().resolution(12)),
        }
    }
}

/// Not a child, as a shadow does not turn with its ball.
#[derive(Component)]
#[relationship(relationship_target = CastsShadow)]
struct ShadowOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ShadowOf, linked_spawn)]
struct CastsShadow(Entity);

fn cast_shadow(
    add: On<Add, PoolBall>,
    mut commands: Commands,
    meshes: Res<BallMeshes>,
    finishes: Res<Finishes>,
) {
    commands.spawn((
        ShadowOf(add.entity),
        Mesh3d(meshes.shadow.clone()),
        MeshMaterial3d(finishes.ball_shadow.clone()),
        NotShadowCaster,
    ));
}

fn place_shadows(
    mut shadows: Query<(&ShadowOf, &mut Transform)>,
    balls: Query<&Transform, Without<ShadowOf>>,
) {
    for (shadow, mut transform) in &mut shadows {
        let Ok(ball) = balls.get(shadow.0) else {
            continue;
        };
        // The shadow shrinks away as its ball sinks into a pocket.
        let above_cloth = ball.translation.z.clamp(1e-6, ball.scale.z);
        transform.set_if_neq(
            Transform::from_translation(ball.translation.with_z(DECAL))
                .with_scale(Vec3::splat(above_cloth)),
        );
    }
}

/// Each ball gets the coarsest sphere that looks round, as triangles smaller than a pixel are slow to draw.
fn shape_balls(
    mut commands: Commands,
    balls: Query<(Entity, &Transform, Option<&Mesh3d>), With<PoolBall>>,
    camera: Option<Single<(&Camera, &Transform), With<MainCamera>>>,
    meshes: Res<BallMeshes>,
) {
    let pixels_across = |ball: &Transform| {
        let (camera, eye) = **camera.as_ref()?;
        let height = camera.physical_viewport_size()?.y as f32;
        let distance = eye.translation.distance(ball.translation);
        Some(height * camera.clip_from_view().y_axis.y * ball.scale.x / distance)
    };
    for (entity, transform, mesh) in &balls {
        let wanted = &meshes.spheres[match pixels_across(transform) {
            Some(..26.0) => 0,
            Some(..90.0) => 1,
            _ => 2,
        }];
        if mesh.is_none_or(|mesh| mesh.0 != *wanted) {
            commands.entity(entity).insert(Mesh3d(wanted.clone()));
        }
    }
}

fn reflect_balls(
    balls: Query<(&PoolBall, &Transform, &MeshMaterial3d<Lit<BallMaterial>>)>,
    paints: Res<Assets<Lit<BallMaterial>>>,
    mut lighting: ResMut<Lighting>,
) {
    let mut orbs = balls.iter().map(|(ball, transform, paint)| Orb {
        centre: transform.translation,
        radius: ball.radius as f32,
        colour: paints
            .get(paint)
            .map_or(Vec3::ONE, |paint| paint.base.colour),
    });
    lighting.balls.fill_with(|| orbs.next().unwrap_or_default());
}

fn paint_balls(
    mut commands: Commands,
    balls: Query<(Entity, Ref<PoolBall>)>,
    looks: Res<BallLooks>,
    light: Res<RoomLight>,
    mut materials: ResMut<Assets<Lit<BallMaterial>>>,
    mut images: ResMut<Assets<Image>>,
    mut labels: Local<HashMap<String, Handle<Image>>>,
) {
    for (entity, ball) in &balls {
        if !ball.is_added() && !looks.is_changed() {
            continue;
        }
        let Look {
            colour,
            pattern,
            label,
            ..
        } = looks.look(&ball.id);
        // A thousand balls at full size would take a third of a gigabyte.
        let side = if labels.len() < 32 { 256 } else { 64 };
        let material = BallMaterial {
            colour: LinearRgba::from(Srgba::from_u8_array_no_alpha(colour)).to_vec3(),
            stripe: if pattern == Pattern::Stripe {
                0.57
            } else {
                2.0
            },
            circle: if label.is_empty() { 0.0 } else { 0.44 },
            dots: if pattern == Pattern::Dotted {
                0.11
            } else {
                0.0
            },
            label: labels
                .entry(label)
                .or_insert_with_key(|text| images.add(pictures::label(text, side)))
                .clone(),
        };
        commands
            .entity(entity)
            .insert(MeshMaterial3d(materials.add(light.on(material))));
    }
}
