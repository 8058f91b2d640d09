//! A button for each action, so that a mouse alone or a gamepad alone can do everything.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    base::{action::Action, actions::Actions, screen::Menu},
    view::hud::theme::BRASS,
};

/// Those that have a place of their own in the menu.
const ELSEWHERE: [Action; 5] = [
    Action::CONFIRM,
    Action::RESUME,
    Action::HELP,
    Action::MENU,
    Action::QUIT,
];

pub fn draw_table_actions(
    InMut(ui): InMut<Ui>,
    mut actions: ResMut<Actions>,
    mut menu: ResMut<Menu>,
) {
    let mut chosen = None;
    let listed: Vec<_> = actions
        .controls
        .iter()
        .filter(|control| !control.action.steers() && !ELSEWHERE.contains(&control.action))
        .collect();
    let columns = if ui.available_width() < 560.0 { 1 } else { 2 };
    let size = egui::vec2(ui.available_width() / columns as f32 - 6.0, 32.0);
    for pair in listed.chunks(columns) {
        ui.horizontal(|ui| {
            for control in pair {
                let key = RichText::new(actions.key_name(control.action).unwrap_or_default())
                    .color(BRASS);
                if ui
                    .add(
                        egui::Button::new(&control.label)
                            .right_text(key)
                            .min_size(size),
                    )
                    .clicked()
                {
                    chosen = Some(control.action);
                }
            }
        });
    }
    if let Some(action) = chosen {
        actions.queued.push(action);
        menu.page = None;
    }
}
