//! Marks on the table: legal targets, the call, ball in hand, and the practice room's figures.

use bevy::prelude::*;
use headstring_physics::{DVec2, Verdict};
use headstring_rules::{Call, InHand};

use super::guide::{Chalk, GOLD, TableGizmos, WARNING};
use crate::{
    HeadstringSystems, Phase, Prediction, Session, TablePhysics,
    play::Replay,
    practice::{Editor, Impact, Lab},
};

const FAINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);
const BEFORE: Color = Color::srgb(0.47, 0.84, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.init_gizmo_group::<Overlay>().add_systems(
        Update,
        (
            size_lines,
            mark_turn,
            mark_zones,
            mark_editor,
            mark_impact,
            mark_lab,
        )
            .in_set(HeadstringSystems::Present),
    );
}

/// Lines that balls do not hide.
#[derive(Default, Reflect, GizmoConfigGroup)]
#[reflect(no_auto_register)]
struct Overlay;

fn size_lines(camera: Single<&Camera, With<Camera3d>>, mut store: ResMut<GizmoConfigStore>) {
    let width = camera
        .physical_viewport_size()
        .map_or(2.0, |size| (size.min_element() as f32 / 400.0).max(1.6));
    store.config_mut::<TableGizmos>().0.line.width = width;
    let overlay = store.config_mut::<Overlay>().0;
    (overlay.line.width, overlay.depth_bias) = (1.2 * width, -1.0);
}

fn mark_turn(
    mut chalk: Chalk,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    prediction: Res<Prediction>,
    physics: Res<TablePhysics>,
) {
    let (position, table) = (session.position(), physics.table());
    let Some(cue_ball) = session
        .cue_ball()
        .filter(|_| phase.awaits_shot() && session.can_shoot())
    else {
        return;
    };
    if position.in_hand.is_some() && *phase.get() == Phase::Looking {
        chalk.ring(cue_ball.pos, 1.9 * cue_ball.radius, GOLD.with_alpha(0.7));
    }
    if position.in_hand == Some(InHand::Kitchen) {
        chalk.line(
            [-0.5, 0.5].map(|side| DVec2::new(table.head_string(), side * table.width())),
            FAINT.with_alpha(0.12),
        );
    }
    // Where any ball may be hit, rings would say nothing.
    let targets = session.rules().targets(position);
    if session.is_match() && (targets.len() + 1 < position.balls.len() || targets.len() == 1) {
        for ball in position
            .balls
            .iter()
            .filter(|ball| targets.contains(&ball.id))
        {
            chalk.ring(ball.pos, 1.3 * ball.radius, FAINT);
        }
    }
    if let Call::Ball { ball, pocket, .. } = prediction.call()
        && let Some((ball, pocket)) = position.ball(ball).zip(table.pockets().get(*pocket))
        && *phase.get() == Phase::Aiming
    {
        chalk.ring(ball.pos, 1.5 * ball.radius, GOLD);
        let [left, right] = pocket.mouth;
        let (middle, across) = (
            left.midpoint(right),
            (right - left).normalize_or_zero() * 0.025,
        );
        let inward = (pocket.centre - middle).normalize_or_zero() * 0.025;
        for tip in [middle - inward * 0.4, middle - inward * 1.2] {
            chalk.line([tip - inward + across, tip, tip - inward - across], GOLD);
        }
    }
}

fn mark_zones(mut chalk: Chalk, session: Res<Session>) {
    for zone in session.drill.iter().flat_map(|drill| drill.goal.zones()) {
        chalk.ring(zone.centre, zone.radius, GOLD.with_alpha(0.8));
    }
}

fn mark_editor(
    mut chalk: Chalk,
    editor: If<Res<Editor>>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
) {
    let size = DVec2::new(physics.table().length(), physics.table().width());
    for x in -3..=3 {
        chalk.line(
            [-0.5, 0.5].map(|y| size * DVec2::new(f64::from(x) / 8.0, y)),
            FAINT.with_alpha(0.08),
        );
    }
    for y in -1..=1 {
        chalk.line(
            [-0.5, 0.5].map(|x| size * DVec2::new(x, f64::from(y) / 4.0)),
            FAINT.with_alpha(0.08),
        );
    }
    chalk.ring(editor.selected_place(session.position()), 0.045, GOLD);
}

/// The line of centres, and each ball's velocity before and after, with its parts along and across that line.
fn mark_impact(mut gizmos: Gizmos<Overlay>, replay: Res<Replay>, physics: Res<TablePhysics>) {
    let Some(shot) = replay
        .shot
        .as_ref()
        .filter(|_| replay.inspecting && replay.paused)
    else {
        return;
    };
    let Some(impact) = replay
        .contact
        .and_then(|index| Impact::nth(&shot.motion, physics.table(), index))
    else {
        return;
    };
    let striker = &impact.balls[0][0];
    let lift = |point: DVec2| point.extend(striker.radius).as_vec3();
    gizmos.line(
        lift(striker.pos - impact.line * 0.3),
        lift(striker.pos + impact.line * 0.4),
        FAINT,
    );

    let fastest = impact
        .balls
        .as_flattened()
        .iter()
        .map(|ball| ball.vel.length())
        .fold(1e-9, f64::max);
    for [before, after] in &impact.balls {
        // Before, the arrow arrives at the ball; after, it leaves it.
        for (ball, colour, arriving) in [(before, BEFORE, true), (after, GOLD, false)] {
            let arrow = ball.vel * 0.36 / fastest;
            if arrow.length() < 0.004 {
                continue;
            }
            let tail = if arriving { ball.pos - arrow } else { ball.pos };
            gizmos
                .arrow(lift(tail), lift(tail + arrow), colour)
                .with_tip_length(0.018);
            if impact.balls.len() <= 2 {
                let corner = tail + arrow.project_onto(impact.line);
                gizmos.linestrip(
                    [tail, corner, tail + arrow].map(lift),
                    colour.with_alpha(0.3),
                );
            }
        }
    }
}

/// The line between the centres, and its right triangle.
fn mark_lab(mut gizmos: Gizmos<Overlay>, lab: If<Res<Lab>>) {
    let lift = |point: DVec2| point.extend(Lab::HEIGHT).as_vec3();
    let [still, moving] = lab.centres;
    let corner = DVec2::new(moving.x, still.y);
    let verdict = match lab.separation().verdict {
        Verdict::Apart => Color::WHITE,
        Verdict::Touching => GOLD,
        _ => WARNING,
    };
    gizmos.line(lift(still), lift(moving), verdict);
    for (leg, colour) in [still, moving].into_iter().zip(Lab::LEG_COLOURS) {
        gizmos.line(
            lift(leg),
            lift(corner),
            Srgba::from_u8_array_no_alpha(colour),
        );
    }
    let [a, b] = [still, moving].map(|end| (end - corner).clamp_length_max(0.035));
    gizmos.linestrip([corner + a, corner + a + b, corner + b].map(lift), FAINT);
    for (centre, radius) in lab.centres.into_iter().zip(lab.radii) {
        gizmos
            .circle(lift(centre), radius as f32, verdict.with_alpha(0.6))
            .resolution(96);
    }
}
