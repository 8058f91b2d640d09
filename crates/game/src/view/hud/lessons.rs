//! The first minute's prompts.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{theme::BRASS, widgets::Controls};
use crate::{
    base::{
        action::Action,
        actions::Device,
        intent::{CameraIntent, Intent},
        library::FREE_PLAY,
        modding::HeadstringAppExt,
        phase::Phase,
        screen::Dock,
        settings::Settings,
    },
    session::state::Session,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_lesson)
        .add_hud_panel("prompt", Dock::Bottom, draw_prompt);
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
        Intent::Shoot if !session.another_to_act() => Lesson::Shoot,
        Intent::Camera(CameraIntent::Orbit(_) | CameraIntent::NextView) => Lesson::Look,
        Intent::SetTip(_) => Lesson::English,
        Intent::Menu | Intent::NewGame(_) | Intent::StartDrill(_) | Intent::OpenDrill(..) => {
            Lesson::Menu
        }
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
    let Some(lesson) = next
        .filter(|_| session.game() == FREE_PLAY && controls.actions.device == Device::KeysAndMouse)
    else {
        return;
    };
    let key = |action| controls.key(action);
    let prompt = match lesson {
        Lesson::Aim => format!(
            "Drag on the cloth, or hold {} or {}. The wheel at the lower right aims finely.",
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
