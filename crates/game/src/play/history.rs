//! Undo, redo, and trying a shot again.

use std::sync::Arc;

use bevy::prelude::*;
use headstring_physics::Motion;
use headstring_rules::{Call, Match};

use super::{Change, PositionChanged, Session};
use crate::{Aim, Intent, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastAttempt>()
        .add_observer(move_through_history)
        .add_observer(forget_attempt);
}

/// The shot that is being tried again, whose paths stay on the cloth.
#[derive(Resource, Default)]
pub struct LastAttempt(pub Option<Arc<Motion>>);

fn move_through_history(
    intent: On<Intent>,
    mut commands: Commands,
    phase: Res<State<Phase>>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Phase>>,
) {
    let editing = *phase.get() == Phase::Editing;
    let step: fn(&mut Match) -> bool = match *intent {
        _ if !phase.awaits_shot() && !editing => return,
        Intent::Undo => Match::undo,
        Intent::Redo => Match::redo,
        Intent::TryAgain if !editing => return commands.run_system_cached(try_again),
        _ => return,
    };
    if !step(&mut session.saved.play) {
        return;
    }
    // Against the computer, a step is from one of the player's turns to the next.
    let anyone_human = session.computers.iter().any(Option::is_none);
    while anyone_human && session.computer_to_act() && step(&mut session.saved.play) {}
    session.struck = None;
    if !editing {
        next.set(Phase::Looking);
    }
    commands.trigger(PositionChanged(Change::Restored));
}

fn try_again(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let steps = session.history().steps()[..=session.history().cursor()]
        .iter()
        .enumerate()
        .skip(1);
    let mut shots = steps.filter_map(|(index, step)| Some((index, step.shot()?)));
    let own = shots.rfind(|(_, shot)| {
        session
            .saved
            .seats
            .get(shot.before.shooter)
            .is_none_or(Option::is_none)
    });
    let Some((index, shot)) = own.map(|(index, shot)| (index, shot.clone())) else {
        return;
    };

    session.saved.play.go_to(index - 1);
    world.trigger(PositionChanged(Change::Restored));
    world.flush();
    world.resource_mut::<LastAttempt>().0 = Some(shot.motion);
    if let Some(stroke) = shot.stroke {
        let declared = matches!(shot.call, Call::Safety | Call::PushOut).then_some(shot.call);
        world.resource_mut::<Aim>().restore(stroke, declared);
        world.resource_mut::<NextState<Phase>>().set(Phase::Aiming);
    }
}

fn forget_attempt(_: On<PositionChanged>, mut attempt: ResMut<LastAttempt>) {
    attempt.0 = None;
}
