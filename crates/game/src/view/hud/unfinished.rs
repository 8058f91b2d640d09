//! The games that were left unfinished: the offer at the table, and their list in the menu.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::widgets::{Controls, ago, heading, note};
use crate::{
    base::{
        action::Action, intent::Intent, library::Library, modding::HeadstringAppExt, screen::Dock,
    },
    session::unfinished::{LeftGame, Unfinished},
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("offer", Dock::TopRight, draw_offer);
}

fn draw_offer(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut unfinished: ResMut<Unfinished>,
    library: Res<Library>,
) {
    let Some(offer) = unfinished.offer() else {
        return;
    };
    if offer.is_match() {
        ui.label(format!(
            "Go on with your {} match?",
            library.title(&offer.game)
        ));
        note(ui, score(offer));
    } else {
        ui.label("Go on where you left off?");
    }
    ui.horizontal(|ui| {
        controls.keyed_button(ui, "Resume", Action::RESUME, Intent::Resume);
        if ui.button("Not now").clicked() {
            unfinished.offering = false;
        }
    });
}

/// `doomed` is the game whose Discard has been pressed once.
pub fn list_unfinished(
    ui: &mut Ui,
    controls: &mut Controls,
    unfinished: &Unfinished,
    library: &Library,
    doomed: &mut Option<PathBuf>,
) {
    if !unfinished.games.is_empty() {
        heading(ui, "Unfinished");
    }
    for left in &unfinished.games {
        ui.horizontal_wrapped(|ui| {
            controls.button(
                ui,
                format!("Resume {}", library.title(&left.game)),
                Intent::Open(left.path.clone()),
            );
            if doomed.as_ref() == Some(&left.path) {
                controls.button(ui, "Discard for good?", Intent::Discard(left.path.clone()));
            } else if ui.button("Discard").clicked() {
                *doomed = Some(left.path.clone());
            }
            note(ui, format!("{}, {}", score(left), ago(left.left_at)));
        });
    }
}

fn score(left: &LeftGame) -> String {
    let scores = left
        .score
        .iter()
        .map(|(name, racks)| format!("{name} {racks}"));
    scores.collect::<Vec<_>>().join(", ")
}
