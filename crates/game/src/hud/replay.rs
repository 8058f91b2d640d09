//! The replay's scrub bar, and the shot inspector.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_physics::DVec2;

use super::{
    theme::BRASS,
    widgets::{Controls, heading, note, pick},
};
use crate::{
    Action, Dock, HeadstringAppExt, Intent, ReplayIntent, Session, TablePhysics,
    play::Replay,
    practice::{Impact, impacts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("replay", Dock::Bottom, draw_scrub_bar)
        .add_hud_panel("inspector", Dock::TopRight, draw_inspector);
}

fn draw_scrub_bar(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    replay: Res<Replay>,
    session: Res<Session>,
) {
    let Some(shot) = &replay.shot else { return };
    let steps = session.history().steps();
    let shots_before = |step: usize| {
        steps
            .iter()
            .take(step)
            .filter(|step| step.shot().is_some())
            .count()
    };
    let mut time = replay.time;
    ui.spacing_mut().slider_width = ui.available_width().min(620.0);
    let bar = ui.add(
        egui::Slider::new(&mut time, Replay::START..=replay.end())
            .show_value(false)
            .smart_aim(false),
    );
    if bar.changed() {
        controls
            .intents
            .write(Intent::Replay(ReplayIntent::Seek(time)));
    }
    for impact in impacts(&shot.motion).take(300) {
        let share = ((impact[0].t - Replay::START) / (replay.end() - Replay::START)) as f32;
        let x = egui::lerp(bar.rect.shrink(7.0).x_range(), share);
        ui.painter().vline(
            x,
            bar.rect.bottom() - 3.0..=bar.rect.bottom() + 1.0,
            (1.0, BRASS),
        );
    }
    ui.set_max_width(bar.rect.width());
    ui.horizontal_wrapped(|ui| {
        controls.button(ui, "◂", Intent::Replay(ReplayIntent::Skip(-1)));
        ui.label(format!(
            "Shot {} of {}",
            shots_before(replay.step) + 1,
            shots_before(steps.len())
        ));
        controls.button(ui, "▸", Intent::Replay(ReplayIntent::Skip(1)));
        controls.button(
            ui,
            if replay.paused { "Play" } else { "Pause" },
            Intent::Replay(ReplayIntent::Pause),
        );
        for (speed, label) in [(0.0625, "1/16"), (0.25, "1/4"), (1.0, "1×")] {
            if ui
                .add(egui::Button::new(label).selected(replay.speed == speed))
                .clicked()
            {
                controls
                    .intents
                    .write(Intent::Replay(ReplayIntent::Speed(speed)));
            }
        }
        controls.keyed_button(
            ui,
            "Inspect",
            Action::INSPECT,
            Intent::Replay(ReplayIntent::Inspect),
        );
        controls.button(ui, "Done", Intent::Cancel);
        note(ui, format!("{:.2} s", replay.time.max(0.0)));
    });
}

fn draw_inspector(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    replay: Res<Replay>,
    physics: Res<TablePhysics>,
) {
    let Some(shot) = replay.shot.as_ref().filter(|_| replay.inspecting) else {
        return;
    };
    let times: Vec<f64> = impacts(&shot.motion).map(|events| events[0].t).collect();
    let shown = replay
        .contact
        .and_then(|index| Impact::nth(&shot.motion, physics.table(), index));
    let Some((impact, index)) = shown.zip(replay.contact) else {
        return note(
            ui,
            if times.is_empty() {
                "Nothing was hit."
            } else {
                "No contact yet."
            },
        );
    };
    heading(ui, &impact.title);
    note(
        ui,
        format!(
            "Contact {} of {}, at {:.3} s",
            index + 1,
            times.len(),
            times[index]
        ),
    );
    let mut chosen = index;
    let first = index.saturating_sub(2).min(times.len().saturating_sub(6));
    if pick(
        ui,
        &mut chosen,
        (first..times.len().min(first + 6)).map(|contact| (contact, (contact + 1).to_string())),
    ) {
        controls
            .intents
            .write(Intent::Replay(ReplayIntent::Contact(chosen)));
    }

    let on_rail = impact.balls.len() == 1;
    let throw = impact
        .throw()
        .map(|throw| format!(", throw {:.1}°", throw.to_degrees()))
        .unwrap_or_default();
    ui.label(format!(
        "{} {:.1}°{throw}",
        if on_rail { "Incidence" } else { "Cut" },
        impact.cut().to_degrees()
    ));
    egui::Grid::new("figures")
        .min_row_height(0.0)
        .spacing([12.0, 2.0])
        .striped(true)
        .show(ui, |ui| {
            let mut line = |name: String, [before, after]: [String; 2]| {
                note(ui, name);
                ui.label(
                    RichText::new(before)
                        .small()
                        .color(egui::Color32::from_rgb(120, 214, 255)),
                );
                ui.label(RichText::new(after).small().color(BRASS));
                ui.end_row();
            };
            // Adding zero keeps "-0.000" away.
            let figure = |value: f64| format!("{:.3}", (value * 1e3).round() / 1e3 + 0.0);
            line(String::new(), ["before", "after"].map(String::from));
            for ball in impact.balls.iter().take(2) {
                let parts = ball.each_ref().map(|ball| impact.components(ball));
                line(
                    format!("{} along, m/s", ball[0].id),
                    parts.map(|part| figure(part.x)),
                );
                line(
                    format!("{} across, m/s", ball[0].id),
                    parts.map(|part| figure(part.y)),
                );
            }
            line(
                "Momentum, kg m/s".into(),
                impact.momentum().map(DVec2::length).map(figure),
            );
            line("Energy, J".into(), impact.energy().map(figure));
        });
    let [before, after] = impact.energy();
    let lost = 100.0 * (1.0 - after / before.max(1e-12));
    note(
        ui,
        match on_rail {
            true => format!("The rail turns the momentum, and takes {lost:.0}% of the energy."),
            false => format!(
                "The balls conserve momentum, and lose {:.0}% of the energy.",
                lost.max(0.0)
            ),
        },
    );
    note(
        ui,
        format!(
            "{} steps to the next contact.",
            controls.key(Action::NEXT_CALL)
        ),
    );
}
