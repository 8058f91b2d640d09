//! Starting a match.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use headstring_rules::capitalised;

use crate::{
    base::{
        intent::Intent,
        library::Library,
        new_game::{NewGame, Seat},
    },
    session::{state::Session, unfinished::Unfinished},
    view::hud::{
        theme::{BRASS, DARK, bold},
        unfinished::list_unfinished,
        widgets::{Controls, pick, pick_name, row},
    },
};

pub fn draw_new_game(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    library: Res<Library>,
    session: Res<Session>,
    unfinished: Res<Unfinished>,
    mut doomed: Local<Option<PathBuf>>,
    mut form: Local<Option<NewGame>>,
) {
    let form = form.get_or_insert_with(|| {
        NewGame::new("8-ball")
            .with_seats([Seat::Person(String::new()), Seat::Computer("casual".into())])
    });
    let players = |name: &str| {
        library
            .games
            .get(name)
            .map_or(1, |game| game.rules(&default()).players())
    };
    form.seats
        .resize(players(&form.game), Seat::Person(String::new()));
    form.breaker = form.breaker.min(form.seats.len().saturating_sub(1));

    ui.horizontal_wrapped(|ui| {
        let start = RichText::new(format!("Start {}", capitalised(&form.game)))
            .font(bold(16.0))
            .color(DARK);
        if ui
            .add(
                egui::Button::new(start)
                    .fill(BRASS)
                    .min_size(egui::vec2(170.0, 32.0)),
            )
            .clicked()
        {
            // The table and the preset stay as they are now, which the command line may have chosen.
            let (table, physics) = (
                session.saved().table.name.clone(),
                session.saved().physics.name.clone(),
            );
            let kept = |name: Option<String>| name.filter(|_| session.allowed().editing);
            controls.intents.write(Intent::NewGame(NewGame {
                table: kept(table),
                physics: kept(physics),
                ..form.clone()
            }));
        }
        for name in library.games.names().filter(|name| players(name) == 1) {
            controls.button(ui, library.title(name), Intent::NewGame(NewGame::new(name)));
        }
    });
    list_unfinished(ui, &mut controls, &unfinished, &library, &mut doomed);
    row(ui, "Game", |ui| {
        pick_name(
            ui,
            &mut form.game,
            library.games.names().filter(|name| players(name) > 1),
        )
    });
    for (index, seat) in form.seats.iter_mut().enumerate() {
        row(ui, &format!("Player {}", index + 1), |ui| {
            let mut computer = seat.computer().cloned();
            let levels = library
                .players
                .names()
                .map(|name| (Some(name.to_owned()), capitalised(name)));
            ui.vertical(|ui| {
                if pick(
                    ui,
                    &mut computer,
                    [(None, "Person".to_owned())].into_iter().chain(levels),
                ) {
                    *seat = computer.map_or(Seat::Person(String::new()), Seat::Computer);
                }
                if let Seat::Person(name) = seat {
                    ui.add(
                        egui::TextEdit::singleline(name)
                            .hint_text("Name")
                            .char_limit(16)
                            .desired_width(170.0),
                    );
                }
            });
        });
    }
    row(ui, "Race to", |ui| {
        pick(
            ui,
            &mut form.race_to,
            [1, 2, 3, 4, 5, 7, 9, 11].map(|racks| (racks, racks.to_string())),
        )
    });
    row(ui, "First break", |ui| {
        pick(
            ui,
            &mut form.breaker,
            (0..form.seats.len()).map(|seat| (seat, format!("Player {}", seat + 1))),
        )
    });
    let presets = library.catalog.house_rules.iter().map(|(name, rules)| {
        (
            rules.clone(),
            if name == "wpa" {
                "WPA-style".into()
            } else {
                capitalised(name)
            },
        )
    });
    row(ui, "Rules", |ui| pick(ui, &mut form.house_rules, presets));
    row(ui, "House rules", |ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            form.house_rules
                .switches_mut()
                .for_each(|(label, on)| drop(ui.checkbox(on, label)));
        })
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
