//! Tells of the game's state as JSON whenever it changes.
//!
//! It is for bug reports, and it is how the end-to-end tests see what their keys and clicks did.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
    winit::{UpdateMode, WinitSettings},
};
use serde_json::{Value, json};

use crate::{
    base::{framing::MainCamera, phase::Phase, screen::HudCover, settings::Settings},
    features::online::OnlineMatch,
    players::aim::{prediction::Prediction, stroke::Aim},
    session::state::Session,
    table::mirror::PoolBall,
    view::camera::rig::Rig,
};

pub fn follow(app: &mut App, tell: fn(&Value)) {
    app.insert_resource(Listener(tell))
        .add_systems(Last, log_state.after(super::idle::sleep_when_still));
}

#[derive(Resource)]
struct Listener(fn(&Value));

fn log_state(
    listener: Res<Listener>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    settings: Res<Settings>,
    winit: Res<WinitSettings>,
    aim: Res<Aim>,
    prediction: Res<Prediction>,
    online: Option<Res<OnlineMatch>>,
    rig: If<Res<Rig>>,
    cover: If<Res<HudCover>>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
    balls: Query<(&PoolBall, &Transform)>,
    mut logged: Local<Value>,
) {
    let (stroke, position) = (aim.stroke(), session.position());
    let balls = balls.iter().map(|(ball, at)| {
        let pixel = camera.0.world_to_viewport(camera.1, at.translation).ok();
        (
            ball.id.to_string(),
            json!({ "pos": at.translation.xy(), "pixel": pixel }),
        )
    });
    let state = json!({
        "phase": format!("{:?}", phase.get()),
        "focus": format!("{:?}", cover.focus),
        "window": { "size": window.size(), "fullscreen": window.mode != WindowMode::Windowed, "focused": window.focused },
        "aim": { "degrees": stroke.aim.to_degrees(), "speed": stroke.speed, "side": stroke.side, "top": stroke.top },
        "guide": settings.guide,
        "asleep": winit.focused_mode != UpdateMode::Continuous,
        "call": prediction.call(),
        "camera": rig.shown.map(|shown| json!({
            "view": rig.view, "focus": shown.focus, "heading": shown.heading, "pitch": shown.pitch, "distance": shown.distance,
        })),
        "game": session.game(),
        "step": session.history().cursor(),
        "shooter": position.shooter,
        "seat": session.history().to_act(),
        "in_hand": position.in_hand,
        "winner": position.winner,
        "ruling": session.step().reason(),
        "online": online.map(|online| json!({
            "link": online.link().map(ToString::to_string), "connected": online.is_connected(), "agreed": online.moves_agreed(),
            "seat": session.remote().and_then(|remote| remote.seat), "may_move": !session.another_to_act(),
            "room": online.room(), "position": position,
        })),
        "balls": Value::Object(balls.collect()),
        "panels": Value::Object(cover.panels.iter().map(|(name, place)| (name.clone(), json!([place.min, place.max]))).collect()),
    });
    if *logged != state {
        listener.0(&state);
        *logged = state;
    }
}
