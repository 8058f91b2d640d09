//! Capture, and what becomes of a pocketed ball.

use bevy::prelude::*;
use headstring_physics::{
    BallId, BallState, ContactKind, DVec2, DVec3, EventKind, Pocket, StandardPockets,
};

use super::{
    equipment::TablePhysics,
    mirror::{MirrorSystems, Pocketed, PoolBall},
    shown::ShownShot,
    tick::{ContactSchedule, ContactSystems, LiveShot},
};
use crate::base::{modding::HeadstringAppExt, systems::HeadstringSystems};

const GRAVITY: f64 = 9.81;
/// The height of a fallen ball's centre, in metres.
const DEPTH: f64 = -0.125;
/// A ball that creeps over the edge is helped in at this speed, in m/s, to be gone when the shot ends.
const LEAST_ENTRY_SPEED: f64 = 0.25;
/// How fast a fallen ball rolls away under the table, in m/s.
const RETURN_SPEED: f64 = 1.1;
/// The fall is worked out in steps of this many seconds.
const STEP: f64 = 0.002;
/// By this many seconds, a ball is out of sight and stops.
const GONE: f64 = 0.35;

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
#[derive(Component, Clone, Debug, Deref, Reflect)]
#[reflect(Component, Debug, from_reflect = false)]
pub struct TablePocket(#[reflect(ignore)] Pocket);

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

fn let_fall(
    physics: Res<TablePhysics>,
    shown: ShownShot,
    mut balls: Query<(&PoolBall, &Pocketed, &mut Transform)>,
) {
    let (before, now) = shown.span();
    for (ball, pocketed, mut transform) in &mut balls {
        let Some(hole) = physics.table().pockets().get(pocketed.pocket) else {
            continue;
        };
        let (entry, seconds) = (pocketed.entry, pocketed.seconds);
        transform.translation = fall(hole, ball.radius, entry, seconds).as_vec3();
        let turning = seconds.min(GONE) - (seconds + before - now).clamp(0.0, GONE);
        transform.rotate(Quat::from_scaled_axis((entry.spin * turning).as_vec3()));
    }
}

/// Where a ball is, `seconds` after it came over the edge. It rolls off the slate, is stopped by the
/// liner, and drops. That depends on the time alone, so a replay can wind through it either way.
fn fall(hole: &Pocket, radius: f64, entry: BallState, seconds: f64) -> DVec3 {
    // Measured from the hole's centre. A hole too small for the ball must still swallow it.
    let edge = hole.radius.max(radius);
    let mut at = (entry.pos - hole.centre).extend(radius);
    let inward = -at.truncate().normalize_or_zero();
    let help = (LEAST_ENTRY_SPEED - entry.vel.dot(inward)).max(0.0);
    let mut velocity = (entry.vel + inward * help).extend(0.0);

    let mut left = seconds.min(GONE);
    while left > 1e-9 && at.z > DEPTH {
        let step = left.min(STEP);
        velocity.z -= GRAVITY * step;
        let free = at + velocity * step;
        let within_liner = at.truncate().length().max(edge - radius);
        let held = free
            .truncate()
            .clamp_length_max(within_liner)
            .extend(free.z);
        let slate = (held.truncate().normalize_or(DVec2::X) * edge).extend(held.z.min(0.0));
        let next = slate
            + (held - slate).try_normalize().unwrap_or(DVec3::Z) * held.distance(slate).max(radius);
        (at, velocity, left) = (next, (next - at) / step, left - step);
    }
    let rolled = -hole.centre.normalize_or(DVec2::X) * RETURN_SPEED * left;
    (hole.centre + at.truncate() + rolled).extend(at.z.max(DEPTH))
}
