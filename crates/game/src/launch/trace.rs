//! Tells of the game's state as JSON whenever it changes.
//!
//! It is for bug reports, and it is how the end-to-end tests see what their keys and clicks did.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext, egui::accesskit};
use serde_json::{Value, json};

use crate::{
    base::{framing::MainCamera, phase::Phase, screen::HudCover, settings::Settings},
    features::online::{ByLinkMatch, OnlineMatch},
    players::aim::{prediction::Prediction, stroke::Aim},
    session::state::Session,
    table::{equipment::TablePhysics, mirror::PoolBall},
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
    (session, physics): (Res<Session>, Res<TablePhysics>),
    settings: Res<Settings>,
    winit: Res<WinitSettings>,
    aim: Res<Aim>,
    prediction: Res<Prediction>,
    (online, by_link): (Option<Res<OnlineMatch>>, Option<Res<ByLinkMatch>>),
    rig: If<Res<Rig>>,
    cover: If<Res<HudCover>>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
    balls: Query<(&PoolBall, &Transform)>,
    hud: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    mut logged: Local<Value>,
) {
    let (mut context, output) = hud.into_inner();
    context.get_mut().enable_accesskit();
    let (stroke, position) = (aim.stroke(), session.position());
    let circle = |centre: Vec3, radius: f64| {
        let [pixel, rim] = [centre, centre + camera.1.right() * radius as f32]
            .map(|point| camera.0.world_to_viewport(camera.1, point).ok());
        let width = pixel.zip(rim).map(|(pixel, rim)| 2.0 * pixel.distance(rim));
        json!({ "pixel": pixel, "width": width })
    };
    let balls = balls.iter().map(|(ball, at)| {
        let mut seen = circle(at.translation, ball.radius);
        seen["pos"] = json!(at.translation.xy());
        (ball.id.to_string(), seen)
    });
    let pockets = physics.table().pockets().iter();
    let pockets = pockets.map(|it| circle(it.centre.as_vec2().extend(0.0), it.radius));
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
        "ruling": session.step().reason().map(ToString::to_string),
        "online": online.map(|online| json!({
            "link": online.link().map(ToString::to_string), "connected": online.is_connected(), "agreed": online.moves_agreed(),
            "seat": session.remote().and_then(|remote| remote.seat), "may_move": !session.another_to_act(),
            "room": online.room(), "position": position,
        })),
        "by_link": by_link.map(|by_link| json!({
            "moves": by_link.moves_shown(), "side": by_link.official().side(), "turn": by_link.official().turn(),
            "links": by_link.links(), "position": position,
        })),
        "balls": Value::Object(balls.collect()),
        "pockets": Vec::from_iter(pockets),
        "controls": controls(output, context.get_mut().zoom_factor()),
        "panels": Value::Object(cover.panels.iter().map(|(name, place)| (name.clone(), json!([place.min, place.max]))).collect()),
    });
    if *logged != state {
        listener.0(&state);
        *logged = state;
    }
}

/// The HUD's controls in reading order, as a screen reader is told of them.
fn controls(output: &EguiOutput, zoom: f32) -> Vec<Value> {
    let tree = output.platform_output.accesskit_update.iter();
    let nodes = tree.flat_map(|tree| &tree.nodes).map(|(_, node)| node);
    let mut named = Vec::from_iter(nodes.filter_map(|node| {
        let place = accesskit::Affine::scale(zoom.into()).transform_rect_bbox(node.bounds()?);
        let name = node.label().or(node.placeholder())?;
        let rect = [[place.x0, place.y0], [place.x1, place.y1]];
        let control = json!({ "name": name, "role": format!("{:?}", node.role()), "rect": rect });
        Some((place.y0 as i32, place.x0 as i32, name, control))
    }));
    named.sort_by_key(|&(top, left, name, _)| (top, left, name));
    named.into_iter().map(|(.., control)| control).collect()
}
