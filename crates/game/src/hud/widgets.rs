//! Small pieces that the panels share.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Color32, Response, RichText, Sense, Ui, WidgetText};
use headstring_formats::{Look, Pattern};
use headstring_rules::capitalised;

use super::theme::{self, BRASS, CREAM, DARK};
use crate::{Action, Actions, Intent};

/// Buttons that write intents, and the names of keys.
#[derive(SystemParam)]
pub struct Controls<'w> {
    pub intents: MessageWriter<'w, Intent>,
    pub actions: Res<'w, Actions>,
}

impl Controls<'_> {
    pub fn button(&mut self, ui: &mut Ui, text: impl Into<WidgetText>, intent: Intent) -> Response {
        let response = ui.button(text.into());
        if response.clicked() {
            self.intents.write(intent);
        }
        response
    }

    /// A button that also shows its key.
    pub fn keyed_button(&mut self, ui: &mut Ui, text: &str, action: Action, intent: Intent) {
        let key = self.actions.key_name(action).unwrap_or_default();
        if ui
            .add(egui::Button::new((
                text,
                RichText::new(key).small().color(BRASS),
            )))
            .clicked()
        {
            self.intents.write(intent);
        }
    }

    /// What a gamepad has no button for is in the menu.
    pub fn key(&self, action: Action) -> String {
        self.actions
            .key_name(action)
            .or_else(|| self.actions.key_name(Action::MENU))
            .unwrap_or_else(|| "Menu".into())
    }
}

pub fn rgb([r, g, b]: [u8; 3]) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).heading().color(BRASS));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak());
}

/// A row of options, one of them chosen. Unlike a drop-down, a gamepad can walk along it.
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    let mut picked = false;
    ui.horizontal_wrapped(|ui| {
        for (option, label) in options {
            if ui
                .add(egui::Button::new(label.into()).selected(*chosen == option))
                .clicked()
            {
                (*chosen, picked) = (option, true);
            }
        }
    });
    picked
}

pub fn pick_name<'a>(
    ui: &mut Ui,
    chosen: &mut String,
    names: impl Iterator<Item = &'a str>,
) -> bool {
    pick(
        ui,
        chosen,
        names.map(|name| (name.to_owned(), capitalised(name))),
    )
}

/// A labelled line of a form.
pub fn row<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal_top(|ui| {
        let (place, _) = ui.allocate_exact_size(egui::vec2(104.0, 24.0), Sense::hover());
        ui.painter().text(
            place.left_center(),
            Align2::LEFT_CENTER,
            label,
            egui::TextStyle::Body.resolve(ui.style()),
            theme::DIM,
        );
        ui.spacing_mut().interact_size.y = 24.0;
        contents(ui)
    });
    line.inner
}

pub fn ball_icon(ui: &mut Ui, look: &Look, size: f32, sense: Sense) -> Response {
    let (place, response) = ui.allocate_exact_size(egui::Vec2::splat(size), sense);
    let (centre, radius, painter) = (place.center(), size / 2.0, ui.painter());
    let striped = look.pattern == Pattern::Stripe;
    painter.circle(
        centre,
        radius - 0.5,
        if striped { CREAM } else { rgb(look.colour) },
        (1.0, CREAM.gamma_multiply(0.25)),
    );
    if striped {
        painter
            .with_clip_rect(place.shrink2(egui::vec2(0.0, 0.2 * size)))
            .circle_filled(centre, radius, rgb(look.colour));
    }
    if !look.label.is_empty() {
        painter.circle_filled(centre, 0.56 * radius, CREAM);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            look.label.chars().take(2).collect::<String>(),
            theme::bold(0.41 * size),
            DARK,
        );
    }
    response
}
