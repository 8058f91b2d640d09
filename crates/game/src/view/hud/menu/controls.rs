//! Rebinding, and the help.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    base::{action::Action, intent::Intent, settings::Settings},
    view::hud::{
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
        ("Click the cue ball", &[][..], "Start aiming"),
        ("Left drag", &[], "Point the cue"),
        ("", &[A::LEFT, A::RIGHT], "Turn the cue"),
        ("Wheel", &[A::DOWN, A::UP], "More, less power"),
        ("", &[A::PRECISE], "Precise aim and power"),
        ("Click the large ball", &[], "English"),
        (
            "",
            &[A::NUDGE_UP, A::NUDGE_LEFT, A::NUDGE_DOWN, A::NUDGE_RIGHT],
            "English, or ball in hand",
        ),
        ("", &[A::CENTRE_TIP], "No English"),
        ("", &[A::RAISE_CUE, A::LOWER_CUE], "Raise, lower the cue"),
        ("Click", &[A::CONFIRM], "Aim, then shoot"),
        (
            "and the mouse",
            &[A::MOUSE_STROKE],
            "Pull back, push through",
        ),
        ("Right click", &[A::CANCEL], "Cancel"),
        ("", &[A::NEXT_CALL], "Change the call"),
        ("", &[A::GUIDE], "Guide: ray, full, off"),
        ("", &[A::HURRY], "Hurry"),
    ];
    let looking = [
        ("Arrows  Drag", &[][..], "Orbit (right drag while aiming)"),
        ("Wheel", &[A::ZOOM_IN, A::ZOOM_OUT], "Zoom"),
    ];
    let line = |&(gesture, actions, meaning): &(&str, &[Action], &'static str)| {
        (
            format!("{}  {gesture}", keys(actions)).trim().to_owned(),
            meaning.to_owned(),
        )
    };
    // Every other action that has a key, whichever plugin it comes from.
    let explained = |action| {
        shooting
            .iter()
            .chain(&looking)
            .any(|(_, actions, _)| actions.contains(action))
    };
    let others = controls
        .actions
        .controls
        .iter()
        .filter(|control| !explained(&control.action) && !control.action.steers());
    let others = others.filter_map(|control| {
        Some((
            controls.actions.key_name(control.action)?,
            control.label.clone(),
        ))
    });
    let columns: [(_, Vec<_>); 2] = [
        ("Shooting", shooting.iter().map(line).collect()),
        (
            "Around the table",
            looking.iter().map(line).chain(others).collect(),
        ),
    ];
    ui.horizontal_top(|ui| {
        for (title, lines) in columns {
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
