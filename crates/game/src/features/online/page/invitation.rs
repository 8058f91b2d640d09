//! What a friend sees on following a link.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{server::draw_trouble, set_up::draw_coach};
use crate::features::online::intent::OnlineIntent;
use crate::{
    base::{intent::Intent, library::Library},
    features::online::{
        lobby::{Invitation, Lobby},
        settings::{OnlinePlayer, edit_name},
        words::{introduced, name, terms},
    },
    view::hud::widgets::{Controls, RED, heading, main_button, note, row},
};

pub fn draw(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    invitation: Res<Invitation>,
    lobby: Res<Lobby>,
    library: Res<Library>,
    mut player: ResMut<OnlinePlayer>,
) {
    let Invitation(link) = &*invitation;
    let room = match lobby.rooms.get(&link.code) {
        Some(Ok(room)) => room,
        unplayable => {
            heading(ui, "An invitation");
            match unplayable {
                Some(Err(reason)) => _ = ui.colored_label(RED, reason),
                _ => draw_trouble(ui, &lobby),
            }
            controls.button(ui, "Close", Intent::Dismiss);
            return;
        }
    };
    let has_seat = room.seats.contains(&None);
    heading(
        ui,
        match has_seat {
            true => format!("{} invites you to play", name(room, 0)),
            false => format!("{} is playing, and every seat is taken", name(room, 0)),
        },
    );
    ui.label(terms(room, &library));
    for bot in room.seats.iter().flatten().filter(|it| it.bot) {
        ui.label(introduced(bot).to_string());
    }
    if has_seat {
        row(ui, "Name", |ui| edit_name(ui, &mut player));
    }
    if has_seat && room.seats.iter().flatten().all(|seat| seat.coach) {
        draw_coach(ui, &mut player);
    }
    ui.horizontal_wrapped(|ui| {
        if has_seat && main_button(ui, "▶  Play").clicked() {
            controls.send(OnlineIntent::Sit(link.clone()));
        }
        controls.button(ui, "Watch", OnlineIntent::Watch(link.clone()));
        controls.button(ui, "Not now", Intent::Dismiss);
    });
    note(
        ui,
        format!(
            "On {}. There is no account, and a game of your own is kept.",
            link.server
        ),
    );
}
