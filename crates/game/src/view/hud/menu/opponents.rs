//! The opponents' cards.

use bevy_egui::egui::{self, Painter, Ui, vec2};
use headstring_ai::Level;
use headstring_rules::{LineUp, capitalised};

use super::{
    cards::{caption, pick_card},
    league::PARTNER,
};
use crate::{
    base::{
        library::Library,
        new_game::{NewGame, Seat},
    },
    view::hud::theme::{BRASS, DARK, DIM},
};

/// The choice fills every seat but the first, and its partner's.
pub fn choose_opponent(ui: &mut Ui, form: &mut NewGame, library: &Library) {
    let opponents: Vec<_> = [None]
        .into_iter()
        .chain(library.players.names().map(Some))
        .collect();
    let is_ghost = form.format.line_up == LineUp::Ghost;
    let current = Some(form.seats[1].computer().map(String::as_str)).filter(|_| !is_ghost);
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
                    Some(opponent) == current,
                ),
                None => caption(
                    painter,
                    card,
                    "A friend",
                    "at this table",
                    Some(opponent) == current,
                ),
            }
            paint_strength(
                painter,
                card.center_top() + vec2(0.0, 18.0),
                opponent.and_then(|name| name.parse().ok()),
            );
            Some(opponent) == current
        },
    );
    if let Some(opponent) = picked {
        let partner = form
            .seats
            .get(PARTNER)
            .filter(|_| form.format.line_up.is_doubles())
            .cloned();
        form.seats[1..].fill(opponent.map_or(Seat::Person(String::new()), |name| {
            Seat::Computer(name.into())
        }));
        if let Some(partner) = partner {
            form.seats[PARTNER] = partner;
        }
        if is_ghost {
            form.format.line_up = LineUp::Singles;
        }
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
