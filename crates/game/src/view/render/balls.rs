//! Gives every ball its mesh, its paint and its shadow.

use bevy::{platform::collections::HashMap, prelude::*};
use headstring_formats::{Look, Pattern};

use super::{
    finishes::Finishes, lighting::LightingBuffer, materials::BallMaterial, table::DECAL, textures,
};
use crate::{
    base::{
        settings::{Settings, Tier},
        systems::HeadstringSystems,
    },
    table::{equipment::BallLooks, mirror::PoolBall},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BallMeshes>()
        .add_observer(cast_shadow)
        .add_systems(
            Update,
            (paint_balls, place_shadows).in_set(HeadstringSystems::Present),
        );
}

/// Of radius 1; a ball's scale is its radius.
#[derive(Resource)]
pub(super) struct BallMeshes {
    coarse: Handle<Mesh>,
    pub fine: Handle<Mesh>,
    shadow: Handle<Mesh>,
}

impl FromWorld for BallMeshes {
    fn from_world(world: &mut World) -> Self {
        Self {
            coarse: world.add_asset(Sphere::new(1.0).mesh().uv(32, 16)),
            fine: world.add_asset(Sphere::new(1.0).mesh().uv(56, 28)),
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
        MeshMaterial3d(finishes.shadow.clone()),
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

fn paint_balls(
    mut commands: Commands,
    balls: Query<(Entity, Ref<PoolBall>)>,
    looks: Res<BallLooks>,
    settings: Res<Settings>,
    meshes: Res<BallMeshes>,
    lighting: Res<LightingBuffer>,
    mut materials: ResMut<Assets<BallMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut labels: Local<HashMap<String, Handle<Image>>>,
) {
    let mesh = if settings.tier() == Tier::Low {
        &meshes.coarse
    } else {
        &meshes.fine
    };
    for (entity, ball) in &balls {
        if ball.is_added() || settings.is_changed() {
            commands.entity(entity).insert(Mesh3d(mesh.clone()));
        }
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
            lighting: lighting.clone(),
            colour: Srgba::from_u8_array_no_alpha(colour).into(),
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
            label: Some(
                labels
                    .entry(label)
                    .or_insert_with_key(|text| images.add(textures::label(text, side)))
                    .clone(),
            ),
            tier: settings.tier(),
        };
        commands
            .entity(entity)
            .insert(MeshMaterial3d(materials.add(material)));
    }
}
