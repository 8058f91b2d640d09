//! One line on what to do next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use headstring_rules::{Calls, Stage};

use super::{
    dialogs::Dialog,
    shape::ScreenShape,
    widgets::{Controls, hint},
};
use crate::{
    base::{
        action::Action, actions::Device, modding::HeadstringAppExt, phase::Phase, screen::Dock,
    },
    players::{input::mouse_stroke::ByHand, opponent::Opponent},
    session::state::Session,
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("hint", Dock::Bottom, draw_hint);
}

fn draw_hint(
    InMut(ui): InMut<Ui>,
    controls: Controls,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    opponent: Res<Opponent>,
    dialog: Res<Dialog>,
    by_hand: Option<Res<ByHand>>,
) {
    use {Device::*, Phase::*};
    let key = |action| controls.key(action);
    let [confirm, cancel, hurry, precise] = [
        Action::CONFIRM,
        Action::CANCEL,
        Action::HURRY,
        Action::PRECISE,
    ]
    .map(key);
    let (position, nudges, wide) = (
        session.position(),
        controls.nudge_keys(),
        ScreenShape::of(ui.ctx()) == ScreenShape::Wide,
    );
    let (name, in_hand) = (
        session.name(session.history().to_act()),
        position.in_hand.is_some(),
    );
    // A small screen has room for one thing, and once there is a ruling or a call the referee has the floor.
    let calls = *phase.get() == Aiming && session.rules().calls(position) != Calls::NONE;
    let crowded = !wide && *phase.get() != Rolling && (calls || session.step().reason().is_some());

    let text = match (*phase.get(), controls.actions.device) {
        (Aiming, _) if by_hand.is_some_and(|by_hand| by_hand.0) => {
            "Pull the pointer towards you, then push it through  ·  Right click cancels".into()
        }
        _ if dialog.open || crowded => return,
        (Looking | Aiming, _) if opponent.is_thinking() => format!("{name} is thinking…"),
        (Looking | Aiming, Touch) if session.computer_to_act() => {
            "Hold a finger down to hurry".into()
        }
        (Looking | Aiming, _) if session.computer_to_act() => {
            format!("Hold {hurry} to hurry the stroke")
        }
        (Looking | Aiming, _) if session.another_to_act() => return,
        (Looking, _) if position.stage == Stage::Lag && session.can_shoot() => {
            "Lag: off the far cushion and back, to stop as near this one as you can".into()
        }
        (Rolling, Touch) => "Hold a finger down to hurry".into(),
        (Rolling, _) => format!("Hold {hurry} to hurry"),
        (Looking, Touch) if !session.can_shoot() => return,
        (Looking, Touch) if in_hand => {
            "Drag the cue ball to place it, then tap where to aim".into()
        }
        (Looking, Touch) => "Tap where to aim, or drag to turn the cue".into(),
        (Aiming, Touch) => "Pull the bar down, and let go to shoot".into(),
        (Looking, _) if session.history().winner().is_some() => {
            format!("{confirm} starts a rematch")
        }
        (Looking, _) if position.is_over() && position.own_table().is_some() => {
            format!("{confirm} goes on")
        }
        (Looking, _) if position.is_over() => format!("{confirm} sets the balls up again"),
        (Looking, _) if position.choice.is_some() => {
            format!("{name} must choose  ·  {confirm} answers")
        }
        (Looking, Gamepad) if in_hand => {
            format!("Ball in hand: {nudges} moves it  ·  {confirm} to aim")
        }
        (Looking, Gamepad) => format!("{confirm} to aim"),
        (Looking, _) if in_hand => format!(
            "Click the cue ball or press {confirm} to aim  ·  Ball in hand: drag it, or use {nudges}"
        ),
        (Looking, _) => format!("Click the cue ball, drag from it, or press {confirm} to aim"),
        (Aiming, Gamepad) => format!(
            "Left stick: aim and power  ·  {precise} precise  ·  {nudges}: English  ·  {confirm} shoots  ·  {cancel} cancels"
        ),
        (Aiming, _) if !wide => "Drag to aim  ·  Wheel for power  ·  Click to shoot".into(),
        (Aiming, _) => format!(
            "Drag or {}/{} to aim  ·  Wheel or {}/{} for power  ·  Click or {confirm} shoots  ·  Right click cancels",
            key(Action::LEFT),
            key(Action::RIGHT),
            key(Action::DOWN),
            key(Action::UP),
        ),
        // The plugin that has taken the table gives its own hint.
        _ => return,
    };
    hint(ui, text);
}
