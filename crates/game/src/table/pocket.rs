//! Capture, and what becomes of a pocketed ball.

use bevy::prelude::*;
use headstring_physics::{BallId, ContactKind, EventKind, Pocket, StandardPockets};

use super::{
    equipment::TablePhysics,
    mirror::{MirrorSystems, Pocketed, PoolBall},
    tick::{ContactSchedule, ContactSystems, LiveShot},
};
use crate::base::{modding::HeadstringAppExt, systems::HeadstringSystems};

const GRAVITY: f64 = 9.81;
/// Where a fallen ball's centre comes to lie, in metres.
const DEPTH: f64 = -0.125;

/// Registers the pocket model, resolves and announces captures, and lets pocketed balls fall.
pub struct PocketPlugin;

impl Plugin for PocketPlugin {
    fn build(&self, app: &mut App) {
        app.set_pocket_model("standard", StandardPockets)
            .add_message::<BallPocketed>()
            .add_systems(
                ContactSchedule,
                capture_ball.in_set(ContactSystems::Pockets),
            )
            .add_systems(
                Update,
                (
                    mirror_pockets.run_if(resource_changed::<TablePhysics>),
                    let_fall,
                )
                    .in_set(HeadstringSystems::Mirror)
                    .after(MirrorSystems),
            );
    }
}

/// One of the table's pockets. Its `Transform` is the centre of the hole.
#[derive(Component, Clone, Debug, Deref)]
pub struct TablePocket(Pocket);

/// A ball has dropped.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BallPocketed {
    /// Which ball.
    pub ball: BallId,
    /// The index of the pocket in the [`Table`](headstring_physics::Table).
    pub pocket: usize,
    /// Seconds since the strike.
    pub time: f64,
}

fn capture_ball(mut shot: ResMut<LiveShot>, mut pots: MessageWriter<BallPocketed>) {
    let (events, balls) = shot.resolve(ContactKind::Pocket);
    for event in events {
        if let EventKind::Pocket { pocket, .. } = event.kind {
            pots.write(BallPocketed {
                ball: balls[event.balls()[0].0].id.clone(),
                pocket,
                time: event.t,
            });
        }
    }
}

fn mirror_pockets(
    mut commands: Commands,
    physics: Res<TablePhysics>,
    old: Query<Entity, With<TablePocket>>,
) {
    old.iter()
        .for_each(|pocket| commands.entity(pocket).despawn());
    for pocket in physics.table().pockets() {
        let hole = Transform::from_translation(pocket.centre.as_vec2().extend(0.0));
        commands.spawn((
            TablePocket(pocket.clone()),
            Name::new(pocket.name.clone()),
            hole,
        ));
    }
}

/// The fall depends on the time alone, so a replay can wind through it either way.
fn let_fall(physics: Res<TablePhysics>, mut balls: Query<(&PoolBall, &Pocketed, &mut Transform)>) {
    for (
        ball,
        &Pocketed {
            pocket,
            seconds,
            entry,
        },
        mut transform,
    ) in &mut balls
    {
        let Some(hole) = physics.table().pockets().get(pocket) else {
            continue;
        };
        let headed_for = entry.pos + entry.vel * 0.1 - hole.centre;
        let rest =
            hole.centre + headed_for.clamp_length_max((0.9 * hole.radius - ball.radius).max(0.0));
        let rate = (entry.vel.length() / entry.pos.distance(rest)).max(16.0);
        let across = entry.pos.lerp(rest, 1.0 - (-rate * seconds).exp());
        let height = (ball.radius - GRAVITY * seconds * seconds / 2.0).max(DEPTH);
        transform.translation = across.extend(height).as_vec3();
    }
}
