//! The scoreboard, and the pocketed balls.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Sense, Ui};
use headstring_rules::capitalised;

use super::{
    theme::{self, BRASS, CREAM, DIM, RED},
    widgets::{ball_icon, note},
};
use crate::{
    base::{modding::HeadstringAppExt, phase::Phase, screen::Dock},
    session::state::Session,
    table::{
        equipment::BallLooks,
        mirror::{Pocketed, PoolBall},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("score", Dock::Top, draw_score)
        .add_hud_panel("pocketed", Dock::BottomLeft, draw_pocketed);
}

fn draw_score(InMut(ui): InMut<Ui>, session: Res<Session>) {
    if !session.is_match() {
        return;
    }
    let (history, position) = (session.history(), session.position());
    ui.spacing_mut().item_spacing = [14.0, 0.0].into();
    ui.horizontal(|ui| {
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
        ui.vertical(|ui| {
            ui.label(capitalised(session.game()));
            note(ui, format!("race to {}", history.race_to()));
        });
        for (player, (standing, racks)) in
            position.players.iter().zip(history.racks_won()).enumerate()
        {
            let at_table = player == position.winner.unwrap_or(position.to_act());
            ui.label(
                RichText::new(racks.to_string())
                    .font(theme::bold(24.0))
                    .color(if at_table { BRASS } else { DIM }),
            );
            ui.add_space(-7.0);
            ui.vertical(|ui| {
                let name: String = session.name(player).chars().take(16).collect();
                let name = if at_table {
                    RichText::new(format!("{name} ◂"))
                        .font(theme::bold(14.5))
                        .color(CREAM)
                } else {
                    RichText::new(name).weak()
                };
                ui.label(name);
                let described = session.rules().describe(position, player);
                match standing.fouls {
                    0 => note(ui, described),
                    fouls => {
                        let count = format!(
                            "{described}, {fouls} foul{}",
                            if fouls == 1 { "" } else { "s" }
                        );
                        ui.label(
                            RichText::new(count.trim_start_matches(", "))
                                .small()
                                .color(RED),
                        );
                    }
                }
            });
        }
    });
}

fn draw_pocketed(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    looks: Res<BallLooks>,
    phase: Res<State<Phase>>,
    falling: Query<(&PoolBall, &Pocketed)>,
) {
    let mut fresh: Vec<_> = falling
        .iter()
        .filter(|_| *phase.get() == Phase::Rolling)
        .collect();
    fresh.sort_by(|a, b| b.1.seconds.total_cmp(&a.1.seconds));
    let down: Vec<_> = session
        .position()
        .down
        .iter()
        .chain(fresh.iter().map(|(ball, _)| &ball.id))
        .collect();
    ui.spacing_mut().item_spacing = [3.0, 3.0].into();
    // The latest thirty, on a table with hundreds.
    for row in down[down.len().saturating_sub(30)..].chunks(5) {
        ui.horizontal(|ui| {
            row.iter()
                .for_each(|id| drop(ball_icon(ui, &looks.look(id), 24.0, Sense::hover())))
        });
    }
}
