//! The cue: it addresses the ball, draws back with power and strokes through.

use bevy::prelude::*;
use headstring_physics::{Ball, Cue, Stroke};

use super::{cue_model::build_cue, lighting::Lighting, scenery, workshop::Workshop};
use crate::{
    base::{phase::Phase, systems::HeadstringSystems},
    players::aim::stroke::Aim,
    session::state::Session,
    table::{equipment::TablePhysics, shown::ShownShot, tick::FORWARD_STROKE},
};

/// How long the cue stays down after the strike, in seconds.
const FOLLOW_THROUGH: f64 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cue)
        .add_systems(Update, hold_cue.in_set(HeadstringSystems::Present));
}

/// The cue's parent, which puts it in its place or away.
#[derive(Component)]
struct Hand;

fn spawn_cue(mut shop: Workshop) {
    let hand = shop.assembly((Hand, Name::new("Hand"), Visibility::Hidden));
    shop.marked(hand, (scenery::Cue, "Cue"), build_cue);
}

fn hold_cue(
    cue: Single<(&mut Transform, &mut Visibility), With<Hand>>,
    sticks: Query<&Visibility, (With<scenery::Cue>, Without<Hand>)>,
    phase: Res<State<Phase>>,
    aim: Res<Aim>,
    session: Res<Session>,
    shown: ShownShot,
    physics: Res<TablePhysics>,
    mut lighting: ResMut<Lighting>,
) {
    // How far from the ball the tip waits, in metres.
    let draw = |stroke: &Stroke| 0.012 + 0.24 * Aim::power_of(stroke.speed, physics.table());
    let pose = |balls: &[Ball], ball: usize, stroke: Stroke, back: f64| {
        // A preset may play the cue level, but it is still drawn clear of the rails.
        let elevation = stroke
            .elevation
            .max(physics.least_elevation(balls, ball, &stroke));
        let (contact, forward) = stroke.with_elevation(elevation).cue_line(&balls[ball]);
        // The dome touches the ball off its own axis, so the very tip stands a little further out.
        let outward = (contact - balls[ball].pos.extend(balls[ball].radius)).normalize_or_zero();
        let tip = contact + (outward + forward) * 0.01 - forward * back;
        // Following through, the tip slides along the cloth.
        let tip = tip.with_z(tip.z.max(Cue::TIP_RADIUS)).as_vec3();
        Transform::from_translation(tip).looking_to(forward.as_vec3(), Vec3::Z)
    };
    let held = if *phase.get() == Phase::Aiming {
        let back = aim
            .hand
            .map_or_else(|| draw(&aim.stroke()), |hand| 0.004 + 0.25 * hand);
        session
            .cue_ball_index()
            .map(|ball| pose(&session.position().balls, ball, aim.stroke(), back))
    } else {
        let time = shown.time();
        shown
            .motion()
            .zip(shown.stroke())
            .filter(|_| time < FOLLOW_THROUGH)
            .map(|(motion, (ball, stroke))| {
                let back = if time < 0.0 {
                    draw(&stroke) * (1.0 - (1.0 + time / FORWARD_STROKE).powi(2))
                } else {
                    let reach = (0.03 * stroke.speed).min(0.12);
                    -reach * (1.0 - (-time * 0.5 * stroke.speed / reach).exp())
                };
                pose(motion.balls(), ball, stroke, back)
            })
    };
    let (mut transform, mut visibility) = cue.into_inner();
    visibility.set_if_neq(if held.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let is_hidden = sticks.iter().all(|stick| stick == Visibility::Hidden);
    lighting.cue_shown = f32::from(held.is_some() && !is_hidden);
    if let Some(held) = held {
        transform.set_if_neq(held);
        lighting.cue_tip = held.translation;
        lighting.cue_butt = held.transform_point(Vec3::Z * Cue::LENGTH as f32);
    }
}
