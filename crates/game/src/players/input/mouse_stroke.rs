//! The mouse stroke: pull back, then push through, and the hand's speed is the cue's.

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    base::{
        action::Action,
        actions::Actions,
        intent::Intent,
        phase::Phase,
        screen::{Focus, HudCover},
        settings::Settings,
    },
    players::aim::stroke::Aim,
    session::state::Session,
};

/// The hand's travel for a full backswing, in logical pixels.
const BACKSWING: f32 = 240.0;
/// A shorter backswing is a twitch, and does not shoot.
const LEAST_BACKSWING: f32 = 20.0;
/// Pixels a second for each metre a second of the cue.
const PIXELS_PER_METRE: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ByHand>()
        .add_observer(toggle)
        .add_systems(OnExit(Phase::Aiming), |mut by_hand: ResMut<ByHand>| {
            by_hand.0 = false
        });
}

/// Whether the pointer strokes with no key held. Many touchpads turn off while a key is down.
#[derive(Resource, Default)]
pub struct ByHand(pub bool);

fn toggle(intent: On<Intent>, phase: Res<State<Phase>>, mut by_hand: ResMut<ByHand>) {
    by_hand.0 ^= *intent == Intent::StrokeByHand && *phase.get() == Phase::Aiming;
}

/// How far back the hand is, in pixels, and where and when its forward swing began.
#[derive(Default)]
pub(super) struct Swing {
    back: f32,
    top: f32,
    top_time: f32,
}

pub(super) fn translate_mouse_stroke(
    mut events: MessageReader<WindowEvent>,
    actions: Res<Actions>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    settings: Res<Settings>,
    aim: Res<Aim>,
    by_hand: Res<ByHand>,
    cover: Res<HudCover>,
    time: Res<Time<Real>>,
    mut swing: Local<Option<Swing>>,
    mut intents: MessageWriter<Intent>,
) {
    let moves = events.read().filter_map(|event| match event {
        WindowEvent::CursorMoved(cursor) => Some(cursor),
        _ => None,
    });
    let moves: Vec<_> = moves.collect();
    // Going back to the button that ends it is no backswing.
    let over_hud = moves.iter().any(|cursor| cover.covers(cursor.position));
    if !(by_hand.0 || actions.pressed(Action::MOUSE_STROKE))
        || *phase.get() != Phase::Aiming
        || session.another_to_act()
        || cover.focus != Focus::Table
        || by_hand.0 && over_hud
    {
        intents.write_batch(swing.take().map(|_| Intent::HoldCue(None)));
        return;
    }

    let swing = swing.get_or_insert_default();
    let now = time.elapsed_secs();
    if swing.back == swing.top && moves.is_empty() {
        // Waiting at the top of the backswing costs no speed.
        swing.top_time = now;
    }
    for step in moves
        .iter()
        .filter_map(|cursor| cursor.delta)
        .map(|step| step.y * settings.sensitivity)
    {
        swing.back = (swing.back + step).min(BACKSWING);
        if step > 0.0 {
            (swing.top, swing.top_time) = (swing.back, now);
        } else if swing.back < 0.0 && swing.top >= LEAST_BACKSWING {
            let seconds = (now - swing.top_time).max(time.delta_secs());
            let mut stroke = aim.stroke();
            stroke.speed = f64::from((swing.top - swing.back) / seconds / PIXELS_PER_METRE);
            intents.write_batch([Intent::SetStroke(stroke), Intent::Shoot]);
            *swing = default();
            return;
        }
        swing.back = swing.back.max(0.0);
    }
    let back = Some(f64::from(swing.back / BACKSWING));
    intents.write_batch((aim.hand != back).then_some(Intent::HoldCue(back)));
}
