//! The matches that are open to anyone.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use headstring_server::Link;

use crate::features::online::intent::OnlineIntent;
use crate::{
    base::library::Library,
    features::online::{
        lobby::Lobby,
        my_matches::MyMatches,
        words::{name, terms},
    },
    view::hud::widgets::{Controls, heading, note},
};

pub fn draw_open_matches(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mine: Res<MyMatches>,
    lobby: Res<Lobby>,
    library: Res<Library>,
) {
    let Some(offered) = &lobby.offered else {
        return;
    };
    ui.horizontal(|ui| {
        heading(ui, "Open matches");
        if ui.button("Refresh").clicked() {
            lobby.refresh(&mine);
        }
    });
    if offered.open.is_empty() {
        note(ui, "Nobody is waiting for a game just now.");
    }
    for room in &offered.open {
        ui.horizontal_wrapped(|ui| {
            let link = Link::new(lobby.connection.server.clone(), &room.code);
            controls.button(ui, "Join", OnlineIntent::Join(link));
            ui.label(name(room, 0));
            note(ui, terms(room, &library));
        });
    }
}
