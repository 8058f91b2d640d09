//! A turn at the table: placing the ball, striking, the ruling, and a choice.

use std::sync::Arc;

use bevy::prelude::*;
use headstring_physics::{EventKind, Motion, Simulation, Stroke};
use headstring_rules::{Call, Ruling};

use super::{Change, PositionChanged, Session};
use crate::{
    HeadstringSystems, Intent, Phase, Prediction, TablePhysics,
    aim::predict,
    collision::{FORWARD_STROKE, LiveShot, Playhead},
    notice::report,
    pocket::FALL,
};

/// Play without turns has no end, so its history must have one.
const SOLO_HISTORY: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShotStruck>()
        .add_message::<ShotEnded>()
        .add_observer(play_turn)
        .add_systems(FixedUpdate, judge_shot.in_set(HeadstringSystems::Judge));
}

/// A shot has begun.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotStruck {
    /// The seat that played it.
    pub shooter: usize,
    /// `None` if a scene's balls set off by themselves.
    pub stroke: Option<Stroke>,
    /// What was called.
    pub call: Call,
}

/// The balls have stopped, and the referee has ruled.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotEnded {
    /// The seat that played it.
    pub shooter: usize,
    /// `None` if a scene's balls set off by themselves.
    pub stroke: Option<Stroke>,
    /// All that the balls did.
    pub motion: Arc<Motion>,
    /// What the referee made of it.
    pub ruling: Ruling,
}

fn play_turn(
    intent: On<Intent>,
    mut commands: Commands,
    phase: Res<State<Phase>>,
    physics: Res<TablePhysics>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Phase>>,
) {
    let table = physics.table();
    match (&*intent, *phase.get()) {
        (&Intent::Place(wanted), phase)
            if phase.awaits_shot()
                && wanted.is_finite()
                && session.position().in_hand.is_some() =>
        {
            let ball = session.rules.cue_ball(session.position());
            let place = session.position().nearest_place(table, &ball, wanted);
            // With no free place at all, the ball stays where it is.
            session.saved.play.place(table, &ball, place).ok();
        }
        (Intent::Shoot, Phase::Aiming) if session.can_shoot() => {
            // The aim may have changed since the last frame's prediction.
            commands.run_system_cached(predict);
            commands.queue(|world: &mut World| {
                let prediction = world.resource::<Prediction>();
                strike(world, Some(prediction.stroke()), prediction.call().clone());
            });
        }
        (&Intent::Choose(option), Phase::Looking) if session.saved.play.choose(option).is_ok() => {
            commands.trigger(PositionChanged(Change::Played));
        }
        (Intent::Rack, phase)
            if phase != Phase::Suspended && (phase != Phase::Rolling || !session.is_match()) =>
        {
            let Session {
                saved,
                rules,
                struck,
                ..
            } = &mut *session;
            saved.play.next_rack(&**rules, table);
            *struck = None;
            next.set(Phase::Looking);
            commands.trigger(PositionChanged(Change::Played));
        }
        (Intent::Suspend, phase) if phase.awaits_shot() => next.set(Phase::Suspended),
        _ => {}
    }
}

pub(super) fn strike(world: &mut World, stroke: Option<Stroke>, call: Call) {
    let session = world.resource::<Session>();
    let shooter = session.position().shooter;
    let mut simulation = Simulation::new(world.resource::<TablePhysics>().0.clone());
    let started = simulation.start(
        &session.position().balls,
        session.cue_ball_index().zip(stroke),
    );
    if report(
        world,
        started.map_err(|error| format!("The shot cannot be played: {error}")),
    )
    .is_some()
    {
        world.write_message(ShotStruck {
            shooter,
            stroke,
            call: call.clone(),
        });
        world.insert_resource(LiveShot::new(simulation, stroke, call));
        world.resource_mut::<Playhead>().jump(-FORWARD_STROKE);
        world.resource_mut::<NextState<Phase>>().set(Phase::Rolling);
    }
}

/// How long a shot is on show: until the balls are still, and the last one to drop is out of sight.
pub(super) fn showing_time(motion: &Motion) -> f64 {
    let last_drop = motion
        .events()
        .iter()
        .rfind(|event| matches!(event.kind, EventKind::Pocket { .. }));
    last_drop
        .map_or(0.0, |event| event.t + FALL)
        .max(motion.duration())
}

fn judge_shot(
    mut commands: Commands,
    shot: If<Res<LiveShot>>,
    playhead: Res<Playhead>,
    physics: Res<TablePhysics>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Phase>>,
    mut ended: MessageWriter<ShotEnded>,
) {
    if !shot.simulation.at_rest() || playhead.now <= showing_time(shot.simulation.motion()) {
        return;
    }
    let (shooter, solo) = (session.position().shooter, !session.is_match());
    let motion = Arc::new(shot.simulation.motion().clone());
    let Session {
        saved,
        rules,
        struck,
        ..
    } = &mut *session;
    let ruling = saved
        .play
        .record_shot(
            &**rules,
            physics.table(),
            shot.stroke,
            shot.call.clone(),
            motion.clone(),
        )
        .clone();
    *struck = None;
    if solo {
        saved.play.keep_last(SOLO_HISTORY);
    }
    ended.write(ShotEnded {
        shooter,
        stroke: shot.stroke,
        motion,
        ruling,
    });
    next.set(Phase::Looking);
    commands.remove_resource::<LiveShot>();
    commands.trigger(PositionChanged(Change::Played));
}
