//! Ball entities, which follow the table's state and never lead it.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{platform::collections::HashMap, prelude::*};
use headstring_physics::{Ball, BallId, BallState, EventKind, Motion};

use super::{equipment::RestingBalls, shown::ShownShot};
use crate::base::systems::HeadstringSystems;

/// Keeps a [`PoolBall`] entity for each ball on show.
pub struct MirrorPlugin;

impl Plugin for MirrorPlugin {
    fn build(&self, app: &mut App) {
        app.add_observer(clear_table).add_systems(
            Update,
            mirror_balls
                .in_set(HeadstringSystems::Mirror)
                .in_set(MirrorSystems),
        );
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MirrorSystems;

/// A ball. Its `Transform` has its centre and how it has turned, and its radius for a scale.
///
/// Moving the entity moves no ball; write a [`Push`](crate::Push) for that.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Debug, from_reflect = false)]
#[require(Transform)]
#[non_exhaustive]
pub struct PoolBall {
    /// Its name.
    #[reflect(ignore)]
    pub id: BallId,
    /// In metres.
    pub radius: f64,
}

impl PoolBall {
    /// A ball of your own to be drawn. It takes no part in play.
    pub fn new(id: impl Into<BallId>, radius: f64) -> Self {
        Self {
            id: id.into(),
            radius,
        }
    }
}

/// On a ball that has dropped in the shot on show. Its entity goes when the shot is over.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Debug)]
#[non_exhaustive]
pub struct Pocketed {
    /// The index of the pocket in the [`Table`](headstring_physics::Table).
    pub pocket: usize,
    /// Since it dropped.
    pub seconds: f64,
    /// How it came over the edge.
    #[reflect(ignore)]
    pub entry: BallState,
}

/// While this resource is there, these balls are shown in place of the match's. No rule sees them.
#[derive(Resource, Clone, Debug, PartialEq, Reflect)]
#[reflect(Resource, Debug)]
pub struct DraftLayout(#[reflect(ignore)] pub Vec<Ball>);

/// On the balls that are in play.
#[derive(Component)]
struct Mirrored;

/// Takes the balls off, so that they are set down afresh with their numbers up.
#[derive(Event)]
pub struct ClearTable;

fn clear_table(_: On<ClearTable>, mut commands: Commands, balls: Query<Entity, With<Mirrored>>) {
    balls
        .iter()
        .for_each(|ball| commands.entity(ball).despawn());
}

fn mirror_balls(
    mut commands: Commands,
    resting: Res<RestingBalls>,
    draft: Option<Res<DraftLayout>>,
    shown: ShownShot,
    mut entities: Query<(Entity, &PoolBall, &mut Transform, Has<Pocketed>), With<Mirrored>>,
) {
    let at_rest = draft.as_ref().map_or(&resting.balls, |draft| &draft.0);
    let balls = shown.motion().map_or(&at_rest[..], Motion::balls);
    let mut unseen: HashMap<&BallId, usize> = balls
        .iter()
        .enumerate()
        .map(|(index, ball)| (&ball.id, index))
        .collect();

    for (entity, ball, mut transform, was_pocketed) in &mut entities {
        let Some(index) = unseen
            .get(&ball.id)
            .copied()
            .filter(|&index| balls[index].radius == ball.radius)
        else {
            commands.entity(entity).despawn();
            continue;
        };
        unseen.remove(&ball.id);
        let (placed, pocketed) = place(&balls[index], index, &shown, transform.rotation);
        transform.set_if_neq(placed);
        match pocketed {
            Some(pocketed) => drop(commands.entity(entity).insert(pocketed)),
            None if was_pocketed => drop(commands.entity(entity).remove::<Pocketed>()),
            None => {}
        }
    }
    for (index, ball) in balls
        .iter()
        .enumerate()
        .filter(|(_, ball)| unseen.contains_key(&ball.id))
    {
        let (placed, pocketed) = place(
            ball,
            index,
            &shown,
            as_racked(resting.seed.wrapping_add(index as u64)),
        );
        let name = Name::new(format!("Ball {}", ball.id));
        let mut entity = commands.spawn((
            PoolBall::new(ball.id.clone(), ball.radius),
            Mirrored,
            name,
            placed,
        ));
        pocketed.map(|pocketed| entity.insert(pocketed));
    }
}

/// Where a ball is drawn, given how it was turned a frame ago.
fn place(
    ball: &Ball,
    index: usize,
    shown: &ShownShot,
    mut rotation: Quat,
) -> (Transform, Option<Pocketed>) {
    let (mut pos, mut pocketed) = (ball.pos, None);
    if let Some(motion) = shown.motion() {
        let (before, now) = shown.span();
        let turn = motion
            .turn(index, before.min(now).max(0.0), before.max(now).max(0.0))
            .as_quat();
        rotation = (if before <= now { turn } else { turn.inverse() } * rotation).normalize();
        let state = motion.state_at(index, now.max(0.0));
        pos = state.unwrap_or_else(|| motion.end(index)).pos;
        pocketed = state.is_none().then(|| fall(motion, index, now)).flatten();
    }
    let centre = pos.extend(ball.radius).as_vec3();
    (
        Transform {
            translation: centre,
            rotation,
            scale: Vec3::splat(ball.radius as f32),
        },
        pocketed,
    )
}

fn fall(motion: &Motion, ball: usize, now: f64) -> Option<Pocketed> {
    motion
        .events()
        .iter()
        .rev()
        .find_map(|event| match (event.kind, event.balls()) {
            (EventKind::Pocket { pocket, .. }, &[(dropped, entry)]) if dropped == ball => {
                Some(Pocketed {
                    pocket,
                    seconds: now - event.t,
                    entry,
                })
            }
            _ => None,
        })
}

/// The number, which is on the ball's X axis, faces roughly up.
fn as_racked(seed: u64) -> Quat {
    let mut random = fastrand::Rng::with_seed(seed);
    let lean = 0.9 * random.f32();
    Quat::from_rotation_z(TAU * random.f32())
        * Quat::from_rotation_y(lean - FRAC_PI_2)
        * Quat::from_rotation_x(TAU * random.f32())
}
