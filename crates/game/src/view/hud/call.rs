//! What the referee says before a shot: the call, a wrong first ball, and frozen balls.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use headstring_rules::{Call, name_ball};

use super::{
    theme::RED,
    widgets::{Controls, note},
};
use crate::{
    base::{action::Action, intent::Intent, modding::HeadstringAppExt, phase::Phase, screen::Dock},
    players::aim::{prediction::Prediction, stroke::Aim},
    session::state::Session,
    table::equipment::TablePhysics,
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("call", Dock::Bottom, draw_call);
}

fn draw_call(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    prediction: Res<Prediction>,
    aim: Res<Aim>,
    phase: Res<State<Phase>>,
) {
    if *phase.get() != Phase::Aiming {
        return;
    }
    let (position, table, own_turn) = (
        session.position(),
        physics.table(),
        !session.another_to_act(),
    );
    if let Some(ball) = prediction
        .wrong_ball
        .as_ref()
        .filter(|_| own_turn && session.is_match())
    {
        ui.label(
            RichText::new(format!("This would hit {} first: a foul.", name_ball(ball))).color(RED),
        );
    }
    for frozen in position
        .frozen(table)
        .iter()
        .filter(|_| session.is_match())
        .take(3)
    {
        note(ui, frozen.to_string());
    }
    let calls = session.rules().calls(position);
    if !own_turn || !(calls.ball || calls.safety || calls.push_out) {
        return;
    }
    let called = match prediction.call() {
        Call::Ball { ball, pocket, .. } => {
            format!("{}, {}", name_ball(ball), table.pockets()[*pocket].name)
        }
        Call::Safety => "a safety".into(),
        Call::PushOut => "a push out".into(),
        _ if calls.push_out => "none; you may push out".into(),
        _ => "none".into(),
    };
    ui.horizontal(|ui| {
        controls.keyed_button(
            ui,
            &format!("Call: {called}"),
            Action::NEXT_CALL,
            Intent::NextCall,
        );
        if aim.call.is_some() {
            controls.button(ui, "Auto", Intent::Call(Call::None));
        }
    });
}
