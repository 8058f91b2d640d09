//! The rows that set house rules up, at this table or online.

use std::num::NonZero;

use bevy_egui::egui::Ui;
use headstring_rules::{HouseRules, capitalised};

use super::widgets::{pick, row};

/// The presets, each switch, and the score to which this game is played, if it has one.
pub fn pick_house_rules<'a>(
    ui: &mut Ui,
    game: &str,
    house: &mut HouseRules,
    presets: impl IntoIterator<Item = (&'a str, &'a HouseRules)>,
) {
    let target = match game {
        "14.1" | "straight-rail" => Some((&mut house.target_score, [15, 25, 50, 75, 100, 150])),
        "three-cushion" => Some((&mut house.three_cushion_points, [5, 10, 15, 25, 40, 50])),
        _ => None,
    };
    if let Some((target, scores)) = target {
        let scores = scores.into_iter().filter_map(NonZero::new);
        let scores = scores.map(|score| (score, score.to_string()));
        row(ui, "Points to win", |ui| pick(ui, target, scores));
    }
    let presets = presets.into_iter().map(|(name, rules)| match name {
        "wpa" | "apa" | "bcapl" => (rules.clone(), format!("{}-style", name.to_uppercase())),
        _ => (rules.clone(), capitalised(name)),
    });
    row(ui, "Rules", |ui| pick(ui, house, presets));
    row(ui, "House rules", |ui| {
        ui.vertical(|ui| {
            for (label, on) in house.switches_mut() {
                ui.checkbox(on, label);
            }
        })
    });
}
