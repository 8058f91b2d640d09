//! The figures of one contact, for the inspector and the Collision Lab.

use bevy_egui::egui::{self, RichText, Ui};
use headstring_physics::{Ball, DVec2};

use super::widgets::{BRASS, note, pick, rgb};
use crate::{base::units::Units, table::impact::Impact};

impl Impact {
    /// Its figures, for a panel. The player picks whether it `shows_spin`, in place of velocity.
    pub fn show(&self, ui: &mut Ui, units: Units, shows_spin: &mut bool) {
        let on_rail = self.balls.len() == 1;
        let throw = self
            .throw()
            .map(|it| format!(", throw {:.1}°", it.to_degrees()));
        ui.label(format!(
            "{} {:.1}°{}",
            if on_rail { "Incidence" } else { "Cut" },
            self.cut().to_degrees(),
            throw.unwrap_or_default()
        ));
        pick(ui, shows_spin, [(false, "Velocity"), (true, "Spin")]);
        let grid = egui::Grid::new("figures").min_row_height(0.0);
        grid.spacing([12.0, 2.0]).striped(true).show(ui, |ui| {
            line(ui, String::new(), ["before", "after"].map(String::from));
            for ball in self.balls.iter().take(2) {
                match shows_spin {
                    true => spin_lines(ui, self, ball),
                    false => velocity_lines(ui, self, ball, units),
                }
            }
            let momentum = self.momentum().map(DVec2::length);
            line(ui, "Momentum, kg m/s".into(), rounded(momentum, 3));
            line(ui, "Energy, J".into(), rounded(self.energy(), 3));
        });
        let [before, after] = self.energy();
        let lost = (100.0 * (1.0 - after / before.max(1e-12))).max(0.0);
        note(
            ui,
            match on_rail {
                true => format!("The rail turns the momentum, and takes {lost:.0}% of the energy."),
                false => format!("The balls conserve momentum, and lose {lost:.0}% of the energy."),
            },
        );
    }
}

fn velocity_lines(ui: &mut Ui, impact: &Impact, ball: &[Ball; 2], units: Units) {
    let (scale, unit) = units.speed(1.0);
    for (axis, way) in ["along", "across"].into_iter().enumerate() {
        let parts = ball
            .each_ref()
            .map(|it| impact.components(it)[axis] * scale);
        line(
            ui,
            format!("{} {way}, {unit}", ball[0].id),
            rounded(parts, 3),
        );
    }
}

fn spin_lines(ui: &mut Ui, impact: &Impact, ball: &[Ball; 2]) {
    for (axis, kind) in ["roll along", "roll across", "English"]
        .into_iter()
        .enumerate()
    {
        let parts = ball.each_ref().map(|it| impact.spin(it)[axis]);
        line(
            ui,
            format!("{} {kind}, rad/s", ball[0].id),
            rounded(parts, 1),
        );
    }
}

fn line(ui: &mut Ui, name: String, [before, after]: [String; 2]) {
    note(ui, name);
    ui.label(RichText::new(before).small().color(rgb(Impact::BEFORE)));
    ui.label(RichText::new(after).small().color(BRASS));
    ui.end_row();
}

fn rounded(values: [f64; 2], places: u8) -> [String; 2] {
    let scale = 10_f64.powi(places.into());
    // Adding zero keeps "-0.000" away.
    values.map(|value| {
        format!(
            "{:.*}",
            places.into(),
            (value * scale).round() / scale + 0.0
        )
    })
}
