//! The coach's shots, and its word on the last miss.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_ai::Level;
use headstring_rules::capitalised;

use super::widgets::{Controls, heading, note, rgb};
use crate::{Action, Dock, HeadstringAppExt, Intent, Phase, opponent::Coach};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("coach", Dock::TopRight, draw_coach);
}

fn draw_coach(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut coach: If<ResMut<Coach>>,
    phase: Res<State<Phase>>,
) {
    if !phase.awaits_shot() {
        return;
    }
    heading(ui, "Coach");
    if let Some(review) = &coach.review {
        ui.label(review);
    }
    if coach.is_thinking() {
        note(ui, "Looking over the table…");
    }
    for (index, (advice, _)) in coach.advice.iter().enumerate() {
        let sentence = RichText::new(&advice.sentence)
            .size(13.5)
            .color(rgb(Coach::colour(index)));
        if ui
            .add(
                egui::Button::new(sentence)
                    .wrap()
                    .selected(coach.taken == Some(index)),
            )
            .clicked()
        {
            controls.intents.write(Intent::TakeAdvice(index));
        }
    }
    if !coach.advice.is_empty() {
        note(
            ui,
            format!(
                "{} takes up the next of these.",
                controls.key(Action::TAKE_ADVICE)
            ),
        );
    }
    ui.horizontal(|ui| {
        if ui
            .button(format!("For: {}", capitalised(coach.level.name())))
            .clicked()
        {
            let later = Level::ALL
                .iter()
                .copied()
                .skip_while(|level| *level != coach.level)
                .nth(1);
            coach.level = later.unwrap_or(Level::Beginner);
            coach.rethink();
        }
        controls.keyed_button(ui, "Close", Action::COACH, Intent::Coach);
    });
}
