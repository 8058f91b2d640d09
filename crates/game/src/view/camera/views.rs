//! The three built-in views.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::rig::{ORBIT, Rig};
use crate::{
    base::{
        framing::{FIELD_OF_VIEW, Framing, MainCamera, PITCHES},
        geometry::half_frame,
        intent::{CameraIntent, Intent},
        modding::HeadstringAppExt,
        phase::Phase,
        screen::HudCover,
        settings::Settings,
    },
    players::aim::stroke::Aim,
    session::state::Session,
    table::{equipment::TablePhysics, mirror::PoolBall, shown::ShownShot},
};

const CUE: &str = "cue";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Angles>()
        .add_observer(orbit)
        .add_camera_view(ORBIT, orbit_view)
        .add_camera_view(CUE, cue_view)
        .add_camera_view("overhead", overhead_view);
}

#[derive(Resource)]
struct Angles {
    /// The orbit's heading and pitch; `None` until the player moves it from the opening ones.
    orbit: Option<Vec2>,
    /// How far above the cue the eye is.
    over_cue: f32,
}

impl Default for Angles {
    fn default() -> Self {
        Self {
            orbit: None,
            over_cue: 0.24,
        }
    }
}

#[derive(SystemParam)]
struct Subject<'w, 's> {
    rig: Res<'w, Rig>,
    physics: Res<'w, TablePhysics>,
    session: Res<'w, Session>,
    balls: Query<'w, 's, (&'static PoolBall, &'static Transform)>,
    camera: Single<'w, 's, &'static Camera, With<MainCamera>>,
}

impl Subject<'_, '_> {
    fn size(&self) -> Vec2 {
        let size = self
            .camera
            .logical_viewport_size()
            .filter(|size| size.min_element() > 0.0);
        size.unwrap_or(vec2(1280.0, 720.0))
    }

    fn aspect(&self) -> f32 {
        self.size().x / self.size().y
    }

    /// `fill` leaves the rest of the picture to the HUD.
    fn whole_table(&self, heading: f32, pitch: f32, fill: Vec2) -> Framing {
        let half = half_frame(self.physics.table());
        Framing::fitting(half, heading, pitch, self.aspect(), fill)
    }

    /// A pocketed cue ball is looked for at its pocket, not down it.
    fn cue_ball(&self) -> Vec3 {
        let id = self.session.rules().cue_ball(self.session.position());
        let found = self.balls.iter().find(|(ball, _)| ball.id == id);
        found.map_or(Vec3::ZERO, |(ball, at)| {
            at.translation.with_z(ball.radius as f32)
        })
    }

    fn focus(&self) -> Vec3 {
        if self.rig.follow {
            self.cue_ball()
        } else {
            Vec3::ZERO
        }
    }
}

/// Orbiting from any other view carries on from where that view was.
fn orbit(intent: On<Intent>, mut rig: ResMut<Rig>, mut angles: ResMut<Angles>) {
    let Intent::Camera(CameraIntent::Orbit(turn)) = *intent else {
        return;
    };
    let Some(shown) = rig.shown.filter(|_| turn.is_finite()) else {
        return;
    };
    if rig.view == CUE && turn.y.abs() > turn.x.abs() {
        angles.over_cue = (angles.over_cue + turn.y).clamp(0.1, 1.2);
        return;
    }
    let from = angles
        .orbit
        .filter(|_| rig.view == ORBIT)
        .unwrap_or(vec2(shown.heading, shown.pitch));
    angles.orbit = Some(vec2(
        from.x + turn.x,
        (from.y + turn.y).clamp(PITCHES.0, PITCHES.1),
    ));
    if rig.view != ORBIT {
        (rig.view, rig.zoom) = (ORBIT.into(), 1.0);
    }
}

fn orbit_view(subject: Subject, angles: Res<Angles>) -> Framing {
    let (heading, pitch) = if subject.aspect() > 1.1 {
        (0.98, 0.56)
    } else {
        (0.0, 0.95)
    };
    let opening = subject.whole_table(heading, pitch, vec2(0.94, 0.88));
    let angles = angles.orbit.unwrap_or(vec2(heading, pitch));
    Framing::new(subject.focus(), angles.x, angles.y, opening.distance)
}

fn cue_view(
    subject: Subject,
    angles: Res<Angles>,
    aim: Res<Aim>,
    shown: ShownShot,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
) -> Framing {
    let struck = shown.motion().zip(shown.stroke());
    let (ball, stroke) = match struck {
        Some((motion, (ball, stroke))) => {
            let ball = &motion.balls()[ball];
            (ball.pos.extend(ball.radius).as_vec3(), stroke)
        }
        None => (subject.cue_ball(), aim.stroke()),
    };
    let heading = stroke.aim as f32;
    // After the stroke, the player stands up to watch.
    let watching =
        shown.time() > 0.35 && !settings.reduced_motion || *phase.get() == Phase::Editing;
    if watching {
        return Framing {
            focus: subject.focus(),
            ..subject.whole_table(heading, 0.55, Vec2::splat(0.95))
        };
    }
    let lead = 0.17 * subject.rig.zoom.min(1.0).powi(2);
    let pitch = angles.over_cue + 0.7 * stroke.elevation as f32;
    Framing::new(
        ball + Vec2::from_angle(heading).extend(0.0) * lead,
        heading,
        pitch,
        1.0,
    )
}

fn overhead_view(subject: Subject, cover: Option<Res<HudCover>>) -> Framing {
    /// The share of the picture that is left to the HUD on each side.
    const MARGIN: Vec2 = vec2(0.14, 0.13);
    if subject.aspect() <= 1.0 {
        return Framing {
            focus: subject.focus(),
            ..subject.whole_table(0.0, FRAC_PI_2, vec2(0.9, 0.66))
        };
    }
    // The table makes room for a tall panel at the top right, which would hide a pocket.
    let size = subject.size();
    let panels = cover
        .iter()
        .flat_map(|cover| &cover.panels)
        .map(|(_, panel)| (panel.min / size, panel.max / size));
    let tall = panels.filter(|(min, max)| min.x > 0.6 && min.y < 0.5 && max.y > MARGIN.y);
    let intrusion = tall
        .map(|(min, _)| 1.01 - MARGIN.x - min.x)
        .fold(0.0, f32::max);
    let framing = subject.whole_table(
        FRAC_PI_2,
        FRAC_PI_2,
        1.0 - 2.0 * MARGIN - Vec2::X * intrusion,
    );
    let half_width = framing.distance * (FIELD_OF_VIEW / 2.0).tan() * subject.aspect();
    Framing {
        focus: subject.focus() + Vec3::X * intrusion * half_width,
        ..framing
    }
}
