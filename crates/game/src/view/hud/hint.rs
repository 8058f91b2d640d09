//! One line on what to do next, and the first minute's prompts.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    theme::BRASS,
    widgets::{self, Controls},
};
use crate::{
    base::{
        action::Action,
        intent::{CameraIntent, Intent},
        modding::HeadstringAppExt,
        phase::Phase,
        screen::Dock,
        settings::Settings,
    },
    players::opponent::Opponent,
    session::state::Session,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_lesson)
        .add_hud_panel("hint", Dock::Bottom, draw_hint)
        .add_hud_panel("prompt", Dock::Bottom, draw_prompt);
}

fn draw_hint(
    InMut(ui): InMut<Ui>,
    controls: Controls,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    opponent: Res<Opponent>,
) {
    let key = |action| controls.key(action);
    let [confirm, cancel, hurry, precise] = [
        Action::CONFIRM,
        Action::CANCEL,
        Action::HURRY,
        Action::PRECISE,
    ]
    .map(key);
    let pad = controls.actions.on_gamepad;
    let pair = |first, second| format!("{}/{}", key(first), key(second));
    let nudges = controls.nudge_keys();
    let (position, name) = (
        session.position(),
        session.name(session.position().to_act()),
    );
    let hint = match phase.get() {
        Phase::Looking | Phase::Aiming if opponent.is_thinking() => format!("{name} is thinking…"),
        Phase::Looking | Phase::Aiming if session.computer_to_act() => {
            format!("Hold {hurry} to hurry the stroke")
        }
        Phase::Looking if position.is_over() && session.drill().is_some() => {
            format!("{confirm} sets the drill up again")
        }
        Phase::Looking if session.history().winner().is_some() => {
            format!("{confirm} starts a rematch")
        }
        Phase::Looking if position.is_over() => format!("{confirm} racks the balls"),
        Phase::Looking if position.choice.is_some() => {
            format!("{name} must choose  ·  {confirm} answers")
        }
        Phase::Looking if position.in_hand.is_some() && pad => {
            format!("Ball in hand: {nudges} moves it  ·  {confirm} to aim")
        }
        Phase::Looking if position.in_hand.is_some() => format!(
            "Click the cue ball or press {confirm} to aim  ·  Ball in hand: drag it, or use {nudges}"
        ),
        Phase::Looking if pad => format!("{confirm} to aim"),
        Phase::Looking => format!("Click the cue ball or press {confirm} to aim"),
        Phase::Aiming if pad => format!(
            "Left stick: aim and power  ·  {precise} precise  ·  {nudges}: English  ·  {confirm} shoots  ·  {cancel} cancels"
        ),
        Phase::Aiming => format!(
            "{} aim  ·  {} power  ·  {precise} precise  ·  Click or {confirm} to shoot  ·  Right click cancels",
            pair(Action::LEFT, Action::RIGHT),
            pair(Action::DOWN, Action::UP),
        ),
        Phase::Rolling => format!("Hold {hurry} to hurry"),
        // The plugin that has taken the table gives its own hint.
        _ => return,
    };
    widgets::hint(ui, hint);
}

/// What the first minute teaches, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Lesson {
    Aim,
    Power,
    Shoot,
    Look,
    English,
    Menu,
}

impl Lesson {
    const ALL: [Self; 6] = [
        Self::Aim,
        Self::Power,
        Self::Shoot,
        Self::Look,
        Self::English,
        Self::Menu,
    ];

    /// As the settings file has it.
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A prompt is gone for good once the player has done the thing, asked or not.
fn note_lesson(intent: On<Intent>, session: Res<Session>, mut settings: ResMut<Settings>) {
    let lesson = match *intent {
        Intent::Turn(_) | Intent::AimAt(_) => Lesson::Aim,
        Intent::AddPower(_) | Intent::HoldCue(_) => Lesson::Power,
        Intent::Shoot if !session.computer_to_act() => Lesson::Shoot,
        Intent::Camera(CameraIntent::Orbit(_) | CameraIntent::NextView) => Lesson::Look,
        Intent::SetTip(_) => Lesson::English,
        Intent::Menu | Intent::NewGame(_) | Intent::StartDrill(_) => Lesson::Menu,
        _ => return,
    };
    if !settings.learned.contains(&lesson.name()) {
        settings.learned.push(lesson.name());
    }
}

fn draw_prompt(
    InMut(ui): InMut<Ui>,
    controls: Controls,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    settings: Res<Settings>,
) {
    let learned = |lesson: Lesson| settings.learned.contains(&lesson.name());
    let due = |lesson: &Lesson| match lesson {
        Lesson::Aim | Lesson::Power | Lesson::Shoot => *phase.get() == Phase::Aiming,
        Lesson::English => *phase.get() == Phase::Aiming && learned(Lesson::Shoot),
        Lesson::Look | Lesson::Menu => *phase.get() == Phase::Looking && learned(Lesson::Shoot),
    };
    let next = Lesson::ALL
        .into_iter()
        .filter(due)
        .find(|lesson| !learned(*lesson));
    let Some(lesson) = next.filter(|_| session.allowed().editing && !controls.actions.on_gamepad)
    else {
        return;
    };
    let key = |action| controls.key(action);
    let prompt = match lesson {
        Lesson::Aim => format!(
            "Drag on the cloth, or hold {} or {}. The line shows where the cue ball will go.",
            key(Action::LEFT),
            key(Action::RIGHT)
        ),
        Lesson::Power => format!(
            "Draw the cue back with the wheel, or {}.",
            key(Action::DOWN)
        ),
        Lesson::Shoot => "Now click anywhere on the table to shoot.".into(),
        Lesson::Look => format!(
            "Drag to look around, or press {} to get down behind the cue.",
            key(Action::VIEW)
        ),
        Lesson::English => "Click low on the large cue ball for draw, or high for follow.".into(),
        Lesson::Menu => format!(
            "Ready for an opponent or a drill? They are in the menu: {}.",
            key(Action::MENU)
        ),
    };
    ui.label(RichText::new(prompt).color(BRASS));
}
