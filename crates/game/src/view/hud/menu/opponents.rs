//! The opponents' cards.

use bevy_egui::egui::{self, Painter, Ui, vec2};
use headstring_ai::Level;
use headstring_rules::capitalised;

use super::cards::{caption, pick_card};
use crate::{
    base::{
        library::Library,
        new_game::{NewGame, Seat},
    },
    view::hud::theme::{BRASS, DARK, DIM},
};

/// The choice fills every seat but the first.
pub fn choose_opponent(ui: &mut Ui, form: &mut NewGame, library: &Library) {
    let opponents: Vec<_> = [None]
        .into_iter()
        .chain(library.players.names().map(Some))
        .collect();
    let current = form.seats[1].computer().map(String::as_str);
    let picked = pick_card(
        ui,
        &opponents,
        vec2(104.0, 72.0),
        |painter, card, &opponent| {
            match opponent {
                Some(name) => caption(
                    painter,
                    card,
                    &capitalised(name),
                    "computer",
                    opponent == current,
                ),
                None => caption(
                    painter,
                    card,
                    "A friend",
                    "at this table",
                    opponent == current,
                ),
            }
            paint_strength(
                painter,
                card.center_top() + vec2(0.0, 18.0),
                opponent.and_then(|name| name.parse().ok()),
            );
            opponent == current
        },
    );
    if let Some(opponent) = picked {
        form.seats[1..].fill(opponent.map_or(Seat::Person(String::new()), |name| {
            Seat::Computer(name.into())
        }));
    }
}

/// A row of dots, filled as far as the level. A person's or a mod's strength is unknown.
fn paint_strength(painter: &Painter, centre: egui::Pos2, level: Option<Level>) {
    let Some(level) = level else {
        painter.circle_stroke(centre, 6.0, (1.5, DIM));
        return;
    };
    for (index, step) in Level::ALL.iter().enumerate() {
        let across = 13.0 * (index as f32 - (Level::ALL.len() - 1) as f32 / 2.0);
        painter.circle_filled(
            centre + vec2(across, 0.0),
            4.5,
            if *step <= level { BRASS } else { DARK },
        );
    }
}
