//! The aiming phase: the cue's direction, power and English, the call, and the prediction.

mod call;
mod prediction;

use std::f64::consts::TAU;

use bevy::prelude::*;
use headstring_physics::{DVec2, Stroke, Table};
use headstring_rules::{Call, Stage};

pub use prediction::Prediction;
pub(crate) use prediction::predict;

use crate::{
    GuideLevel, HeadstringSystems, Intent, Phase, Session, Settings, TablePhysics,
    play::{Change, PositionChanged},
};

/// The stick's speed at no power, in metres a second.
const SOFTEST: f64 = 0.08;
const STEEPEST: f64 = 85_f64.to_radians();

/// Keeps the [`Aim`], and the [`Prediction`] of what it would do.
pub struct AimPlugin;

impl Plugin for AimPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Aim>()
            .init_resource::<Prediction>()
            .add_observer(take_up_cue)
            .add_observer(adjust_stroke)
            .add_observer(call::change_call)
            .add_observer(next_guide)
            .add_observer(address_new_position)
            .add_systems(Update, predict.in_set(HeadstringSystems::Predict));
    }
}

/// The stroke that the player is lining up. Change it with an [`Intent`].
#[derive(Resource, Debug)]
pub struct Aim {
    stroke: Stroke,
    /// A scene's stroke is played to the last bit, until the player changes it.
    exact: bool,
    /// The call that the player made, in place of the inferred one.
    pub(crate) call: Option<Call>,
    /// How far back a mouse stroke holds the cue.
    pub(crate) hand: Option<f64>,
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            stroke: Stroke::new(0.0, 2.0),
            exact: false,
            call: None,
            hand: None,
        }
    }
}

impl Aim {
    /// How far off centre the tip can be put, in ball radii. It miscues well before that.
    pub(crate) const REACH: f64 = 0.7;

    /// The stroke as the player has set it. [`Prediction::stroke`] has it raised clear of the rails.
    pub fn stroke(&self) -> Stroke {
        self.stroke
    }

    pub(crate) fn tip(&self) -> DVec2 {
        DVec2::new(self.stroke.side, self.stroke.top)
    }

    /// From 0 to 1. Speed goes with its square, which leaves half of the range to soft shots.
    pub(crate) fn power_of(speed: f64, table: &Table) -> f64 {
        ((speed - SOFTEST) / (table.max_cue_speed() - SOFTEST))
            .clamp(0.0, 1.0)
            .sqrt()
    }

    fn speed_of(power: f64, table: &Table) -> f64 {
        SOFTEST.lerp(table.max_cue_speed(), power.clamp(0.0, 1.0).powi(2))
    }

    pub(crate) fn restore(&mut self, stroke: Stroke, call: Option<Call>) {
        *self = Self {
            stroke,
            exact: true,
            call,
            hand: None,
        };
    }
}

fn take_up_cue(
    intent: On<Intent>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    mut next: ResMut<NextState<Phase>>,
) {
    match (&*intent, phase.get()) {
        (Intent::StartAiming, Phase::Looking) if session.can_shoot() => next.set(Phase::Aiming),
        (Intent::Cancel, Phase::Aiming) => next.set(Phase::Looking),
        _ => {}
    }
}

fn adjust_stroke(
    intent: On<Intent>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    mut aim: ResMut<Aim>,
) {
    let Some(ball) = session.cue_ball_index().filter(|_| phase.awaits_shot()) else {
        return;
    };
    let (table, balls) = (physics.table(), &session.position().balls);
    let mut stroke = aim.stroke;
    match *intent {
        Intent::Turn(angle) => stroke.aim = (stroke.aim + angle).rem_euclid(TAU),
        Intent::AimAt(point) if point != balls[ball].pos => {
            stroke.aim = (point - balls[ball].pos).to_angle()
        }
        Intent::AddPower(step) => {
            stroke.speed = Aim::speed_of(Aim::power_of(stroke.speed, table) + step, table)
        }
        Intent::SetTip(tip) => (stroke.side, stroke.top) = tip.into(),
        // Raising starts from where the cue has risen by itself.
        Intent::Elevate(angle) if angle > 0.0 => {
            stroke.elevation = physics.playable(balls, ball, stroke).elevation + angle
        }
        Intent::Elevate(angle) => stroke.elevation += angle,
        Intent::SetStroke(whole) => stroke = whole,
        Intent::HoldCue(back) if aim.hand != back => return aim.hand = back,
        _ => return,
    }
    (stroke.side, stroke.top) = DVec2::new(stroke.side, stroke.top)
        .clamp_length_max(Aim::REACH)
        .into();
    stroke.speed = stroke.speed.clamp(0.0, table.max_cue_speed());
    stroke.elevation = stroke.elevation.clamp(0.0, STEEPEST);
    if stroke.check().is_ok() {
        (aim.stroke, aim.exact) = (stroke, false);
    }
}

fn next_guide(intent: On<Intent>, mut settings: ResMut<Settings>) {
    if *intent == Intent::NextGuide {
        settings.guide = match settings.guide {
            GuideLevel::Ray => GuideLevel::Full,
            GuideLevel::Full => GuideLevel::Off,
            GuideLevel::Off => GuideLevel::Ray,
        };
    }
}

/// Each turn starts with a centred, level cue, pointing at the nearest ball that may be hit.
fn address_new_position(
    changed: On<PositionChanged>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    mut aim: ResMut<Aim>,
) {
    let (position, Some(cue_ball)) = (session.position(), session.cue_ball()) else {
        return;
    };
    if changed.0 == Change::Edited {
        return;
    }
    let targets = session.rules().targets(position);
    let to_targets = position
        .balls
        .iter()
        .filter(|ball| targets.contains(&ball.id))
        .map(|ball| ball.pos - cue_ball.pos);
    let nearest = to_targets.min_by(|a, b| a.length().total_cmp(&b.length()));
    // A game that calls its break, as 14.1 does, opens softly.
    let smash = position.stage == Stage::Break && !session.rules().calls(position).ball;
    let speed = Aim::speed_of(if smash { 0.94 } else { 0.44 }, physics.table());
    *aim = Aim {
        stroke: Stroke::new(nearest.map_or(0.0, DVec2::to_angle), speed),
        ..default()
    };
}
