//! The parts of a match's set-up that most players leave alone.

use bevy_egui::egui::Ui;
use headstring_rules::capitalised;

use crate::{
    base::{
        library::Library,
        new_game::{NewGame, Seat},
    },
    view::hud::widgets::{pick, row},
};

pub fn choose_occupant(ui: &mut Ui, label: &str, seat: &mut Seat, library: &Library) {
    let mut computer = seat.computer().cloned();
    let levels = library
        .players
        .names()
        .map(|name| (Some(name.to_owned()), capitalised(name)));
    let occupants = [(None, "Person".to_owned())].into_iter().chain(levels);
    if row(ui, label, |ui| pick(ui, &mut computer, occupants)) {
        *seat = computer.map_or(Seat::Person(String::new()), Seat::Computer);
    }
}

pub fn draw_options(ui: &mut Ui, form: &mut NewGame, library: &Library, has_coach: bool) {
    for (index, seat) in form.seats.iter_mut().enumerate() {
        choose_occupant(ui, &format!("Player {}", index + 1), seat, library);
    }
    let sides = form.seats.len() / form.format.seats(1);
    row(ui, "First break", |ui| {
        pick(
            ui,
            &mut form.breaker,
            (0..sides).map(|seat| (seat, format!("Player {}", seat + 1))),
        )
    });
    let presets = library
        .catalog
        .house_rules
        .iter()
        .map(|(name, rules)| match name {
            "wpa" | "apa" | "bcapl" => (rules.clone(), format!("{}-style", name.to_uppercase())),
            _ => (rules.clone(), capitalised(name)),
        });
    row(ui, "Rules", |ui| pick(ui, &mut form.house_rules, presets));
    row(ui, "House rules", |ui| {
        ui.vertical(|ui| {
            form.house_rules
                .switches_mut()
                .for_each(|(label, on)| drop(ui.checkbox(on, label)));
        })
    });
    row(ui, "Aids", |ui| {
        ui.checkbox(&mut form.allowed.guide, "Guide");
        ui.checkbox(&mut form.allowed.undo, "Undo");
        if has_coach {
            ui.checkbox(&mut form.allowed.coach, "Coach");
        }
    });
    if form.game != "14.1" {
        return;
    }
    let scores = [15, 25, 50, 75, 100, 150]
        .into_iter()
        .filter_map(std::num::NonZero::new);
    row(ui, "Points to win", |ui| {
        pick(
            ui,
            &mut form.house_rules.target_score,
            scores.map(|score| (score, score.to_string())),
        )
    });
}
