//! The prediction line, and the paths of the coach's shots and of the last attempt.

use bevy::{ecs::system::SystemParam, prelude::*};
use headstring_physics::{DVec2, EventKind, Motion};

use super::{balls::BallMeshes, lighting::LightingBuffer, materials::BallMaterial};
use crate::{
    BallLooks, GuideLevel, HeadstringSystems, Phase, Prediction, Session, Settings, TablePhysics,
    opponent::Coach, play::LastAttempt,
};

/// How long the lines after the first contact are, in metres.
const ONWARD: f64 = 0.24;
const CHALK: Color = Color::srgba(1.0, 0.98, 0.92, 0.85);
pub(super) const WARNING: Color = Color::srgb(1.0, 0.3, 0.22);
pub(super) const GOLD: Color = Color::srgb(1.0, 0.8, 0.36);

pub(super) fn plugin(app: &mut App) {
    app.init_gizmo_group::<TableGizmos>()
        .add_systems(Startup, spawn_ghost)
        .add_systems(
            Update,
            (draw_guide, place_ghost, draw_other_shots).in_set(HeadstringSystems::Present),
        );
}

/// Draw with `Gizmos<TableGizmos>` for lines that match the guide's, at any window size.
#[derive(Default, Reflect, GizmoConfigGroup)]
#[reflect(no_auto_register)]
pub struct TableGizmos;

/// Draws just above the cloth.
#[derive(SystemParam)]
pub(super) struct Chalk<'w, 's>(Gizmos<'w, 's, TableGizmos>);

impl Chalk<'_, '_> {
    const HEIGHT: f32 = 0.0015;

    pub fn line(&mut self, points: impl IntoIterator<Item = DVec2>, colour: Color) {
        self.0.linestrip(
            points
                .into_iter()
                .map(|point| point.as_vec2().extend(Self::HEIGHT)),
            colour,
        );
    }

    pub fn ring(&mut self, centre: DVec2, radius: f64, colour: Color) {
        self.0
            .circle(centre.as_vec2().extend(Self::HEIGHT), radius as f32, colour)
            .resolution(48);
    }

    /// A line that fades away over [`ONWARD`].
    fn onward(&mut self, path: &[DVec2], colour: Color) {
        let mut points = vec![(path[0], 0.0)];
        for &next in &path[1..] {
            let (last, gone) = points[points.len() - 1];
            let reached = last.move_towards(next, ONWARD - gone);
            points.push((reached, gone + last.distance(reached)));
            if reached != next {
                break;
            }
        }
        let fade = |gone: f64| colour.with_alpha(1.0 - 0.75 * (gone / ONWARD) as f32);
        self.0.linestrip_gradient(
            points
                .iter()
                .map(|(point, gone)| (point.as_vec2().extend(Self::HEIGHT), fade(*gone))),
        );
    }

    /// Each moving ball's whole path, and a ring where it stops.
    fn paths(&mut self, motion: &Motion, until: f64, colour: impl Fn(usize) -> Color) {
        for (index, ball) in motion
            .balls()
            .iter()
            .enumerate()
            .filter(|(index, ball)| motion.end(*index).pos != ball.pos)
        {
            self.line(motion.path(index, 0.0, until), colour(index));
            if motion.pocket_of(index).is_none() {
                self.ring(motion.end(index).pos, ball.radius, colour(index));
            }
        }
    }
}

#[derive(Component)]
struct Ghost;

#[derive(SystemParam)]
struct Guide<'w> {
    phase: Res<'w, State<Phase>>,
    settings: Res<'w, Settings>,
    session: Res<'w, Session>,
    prediction: Res<'w, Prediction>,
}

impl Guide<'_> {
    /// The computer player aims without one.
    fn motion(&self) -> Option<&Motion> {
        let shown = *self.phase.get() == Phase::Aiming && self.settings.guide != GuideLevel::Off;
        self.prediction
            .motion()
            .filter(|_| shown && !self.session.computer_to_act())
    }

    fn warns(&self) -> bool {
        self.prediction.wrong_ball.is_some() || self.prediction.miscues()
    }
}

fn spawn_ghost(
    mut commands: Commands,
    meshes: Res<BallMeshes>,
    lighting: Res<LightingBuffer>,
    mut materials: ResMut<Assets<BallMaterial>>,
) {
    let material = materials.add(BallMaterial {
        lighting: lighting.clone(),
        colour: CHALK.into(),
        ..default()
    });
    commands.spawn((
        Ghost,
        Mesh3d(meshes.fine.clone()),
        MeshMaterial3d(material),
        Visibility::Hidden,
    ));
}

fn place_ghost(
    guide: Guide,
    ghost: Single<
        (
            &mut Transform,
            &mut Visibility,
            &MeshMaterial3d<BallMaterial>,
        ),
        With<Ghost>,
    >,
    mut materials: ResMut<Assets<BallMaterial>>,
) {
    let (mut transform, mut visibility, material) = ghost.into_inner();
    let shown = guide
        .motion()
        .and(guide.prediction.ghost())
        .zip(guide.session.cue_ball());
    visibility.set_if_neq(if shown.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let Some((centre, ball)) = shown else { return };
    *transform = Transform::from_translation(centre.extend(ball.radius).as_vec3())
        .with_scale(Vec3::splat(ball.radius as f32));
    let colour = if guide.warns() { WARNING } else { CHALK }
        .with_alpha(0.7)
        .into();
    if let Some(mut material) = materials
        .get_mut(material)
        .filter(|material| material.colour != colour)
    {
        material.colour = colour;
    }
}

fn draw_guide(mut chalk: Chalk, guide: Guide, looks: Res<BallLooks>, physics: Res<TablePhysics>) {
    let Some((motion, cue_ball)) = guide.motion().zip(guide.session.cue_ball_index()) else {
        return;
    };
    let colour = |index: usize| match index == cue_ball {
        true if guide.warns() => WARNING,
        true => CHALK,
        // Lightened, so that a black ball's line shows too.
        false => Color::from(Srgba::from_u8_array_no_alpha(
            looks.look(&motion.balls()[index].id).colour,
        ))
        .mix(&Color::WHITE, 0.35),
    };
    let horizon = guide.prediction.horizon;

    if guide.settings.guide == GuideLevel::Full {
        chalk.paths(motion, horizon, colour);
        for (index, ball) in motion.balls().iter().enumerate() {
            let Some(pocket) = motion.pocket_of(index) else {
                continue;
            };
            let mark = if index == cue_ball { WARNING } else { GOLD };
            let [from, to] = physics.table().pockets()[pocket].mouth;
            chalk.ring(ball.pos, 1.35 * ball.radius, mark);
            chalk.line([from, to], mark);
        }
        return;
    }
    let contact = guide.prediction.first_contact();
    chalk.line(
        motion.path(cue_ball, 0.0, contact.map_or(horizon, |contact| contact.t)),
        colour(cue_ball),
    );
    let Some(contact) = contact.filter(|contact| !matches!(contact.kind, EventKind::Pocket { .. }))
    else {
        return;
    };
    for &(index, _) in contact.balls() {
        let path = motion.path(index, contact.t, horizon);
        if !path.is_empty() {
            chalk.onward(&path, colour(index));
        }
    }
}

fn draw_other_shots(
    mut chalk: Chalk,
    phase: Res<State<Phase>>,
    attempt: Res<LastAttempt>,
    coach: Option<Res<Coach>>,
    session: Res<Session>,
) {
    if let Some(motion) = &attempt.0 {
        chalk.paths(motion, motion.duration(), |_| CHALK.with_alpha(0.16));
    }
    let Some((coach, cue_ball)) = coach
        .filter(|_| phase.awaits_shot())
        .zip(session.cue_ball_index())
    else {
        return;
    };
    for (index, (_, motion)) in coach.advice.iter().enumerate() {
        let strength = if coach.taken.is_none_or(|taken| taken == index) {
            0.9
        } else {
            0.2
        };
        let colour = Color::from(Srgba::from_u8_array_no_alpha(Coach::colour(index)));
        // The cue ball and what it pots; other balls that it disturbs would only clutter.
        let shown = |ball| ball == cue_ball || motion.pocket_of(ball).is_some();
        chalk.paths(motion, motion.duration(), |ball| {
            colour.with_alpha(if shown(ball) {
                strength
            } else {
                0.1 * strength
            })
        });
    }
}
