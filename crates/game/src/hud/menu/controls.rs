//! Rebinding, and the help.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    Action, Intent, Settings,
    hud::{
        theme::{BRASS, RED},
        widgets::{Controls, heading, note},
    },
};

pub fn draw_bindings(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut settings: ResMut<Settings>,
    mut just_bound: Local<bool>,
) {
    ui.horizontal(|ui| {
        if ui.button("Reset all").clicked() {
            settings.controls.clear();
        }
        note(
            ui,
            "Pick an action, then press a key or a gamepad button. Esc leaves it as it was.",
        );
    });
    let Controls { intents, actions } = &mut controls;
    // The Enter or Space that was just bound must not also press the button again.
    let busy = std::mem::replace(&mut *just_bound, actions.listening.is_some());
    for control in &actions.controls {
        ui.horizontal_wrapped(|ui| {
            let bindings: Vec<String> = control.bindings.iter().map(ToString::to_string).collect();
            let bound = if actions.listening == Some(control.action) {
                "press now…".into()
            } else {
                bindings.join(",  ")
            };
            let button =
                egui::Button::new(&control.label).right_text(RichText::new(bound).color(BRASS));
            if ui.add(button.min_size(egui::vec2(420.0, 0.0))).clicked() && !busy {
                intents.write(Intent::Rebind(control.action));
            }
            for other in actions
                .conflicts(control.action)
                .into_iter()
                .filter_map(|other| actions.control(other))
            {
                ui.label(
                    RichText::new(format!("Also: {}", other.label))
                        .small()
                        .color(RED),
                );
            }
        });
    }
}

pub fn draw_help(InMut(ui): InMut<Ui>, controls: Controls) {
    use Action as A;
    let keys = |actions: &[Action]| {
        actions
            .iter()
            .map(|&action| controls.key(action))
            .collect::<Vec<_>>()
            .join("  ")
    };
    let shooting = [
        ("Click the cue ball".into(), "Start aiming"),
        ("Left drag".into(), "Point the cue"),
        (keys(&[A::LEFT, A::RIGHT]), "Turn the cue"),
        (keys(&[A::DOWN, A::UP]) + "  Wheel", "More, less power"),
        (keys(&[A::PRECISE]), "Precise aim and power"),
        ("Click the large ball".into(), "English"),
        (
            keys(&[A::NUDGE_UP, A::NUDGE_LEFT, A::NUDGE_DOWN, A::NUDGE_RIGHT]),
            "English, or ball in hand",
        ),
        (keys(&[A::CENTRE_TIP]), "No English"),
        (keys(&[A::RAISE_CUE, A::LOWER_CUE]), "Raise, lower the cue"),
        (keys(&[A::CONFIRM]) + "  Click", "Aim, then shoot"),
        (
            keys(&[A::MOUSE_STROKE]) + " and the mouse",
            "Pull back, push through",
        ),
        (keys(&[A::CANCEL]) + "  Right click", "Cancel"),
        (keys(&[A::NEXT_CALL]), "Change the call"),
        (keys(&[A::GUIDE]), "Guide: ray, full, off"),
        (keys(&[A::HURRY]), "Hurry"),
    ];
    let looking = [
        ("Arrows  Drag".into(), "Orbit (right drag while aiming)"),
        (keys(&[A::ZOOM_IN, A::ZOOM_OUT]) + "  Wheel", "Zoom"),
        (keys(&[A::FOLLOW]), "Follow the cue ball"),
        (keys(&[A::VIEW]), "Orbit, cue, overhead view"),
        (keys(&[A::RACK]), "Rack the balls"),
        (keys(&[A::UNDO, A::REDO]), "Undo, redo"),
        (keys(&[A::TRY_AGAIN]), "Try the shot again"),
        (keys(&[A::REPLAY]), "Replay"),
        (keys(&[A::WHY]), "Replay what decided it"),
        (
            keys(&[A::COACH, A::TAKE_ADVICE]),
            "Ask the coach, take its shot",
        ),
        (keys(&[A::EDIT]), "Layout editor"),
        (keys(&[A::INSPECT]), "Shot inspector"),
        (keys(&[A::FULLSCREEN]), "Full screen"),
        (keys(&[A::MENU]), "Menu"),
        (keys(&[A::QUIT]), "Close this; quit"),
    ];
    ui.horizontal_top(|ui| {
        for (title, lines) in [("Shooting", shooting), ("Around the table", looking)] {
            ui.vertical(|ui| {
                heading(ui, title);
                egui::Grid::new(title).spacing([20.0, 6.0]).show(ui, |ui| {
                    for (keys, meaning) in lines {
                        ui.label(RichText::new(keys).color(BRASS));
                        ui.label(meaning);
                        ui.end_row();
                    }
                });
            });
            ui.add_space(40.0);
        }
    });
}
