//! Taking up the cue, putting it down, and playing the stroke.

use bevy::prelude::*;
use headstring_rules::Move;

use super::prediction::{Prediction, predict_now};
use crate::{
    base::{intent::Intent, notice::report, phase::Phase},
    session::{state::Session, turn::submit},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_cue);
}

fn handle_cue(
    intent: On<Intent>,
    mut commands: Commands,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    mut next: ResMut<NextState<Phase>>,
) {
    match (&*intent, phase.get()) {
        _ if session.another_to_act() => {}
        (Intent::StartAiming, Phase::Looking) if session.can_shoot() => next.set(Phase::Aiming),
        (Intent::Cancel, Phase::Aiming) => next.set(Phase::Looking),
        (Intent::Shoot, Phase::Aiming) => commands.queue(shoot),
        _ => {}
    }
}

fn shoot(world: &mut World) {
    predict_now(world);
    let prediction = world.resource::<Prediction>();
    let shot = Move::shoot(prediction.stroke(), prediction.call().clone(), None);
    if let Some(seat) = world.resource::<Session>().own_seat() {
        let played = submit(world, seat, &shot);
        report(world, played);
    }
}
