//! Which server is used, and how to get one.

use std::{mem::take, net::Ipv4Addr};

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use headstring_formats::TurnLink;
use headstring_server::{Address, Link, PORT};

use crate::features::online::intent::OnlineIntent;
use crate::{
    base::{intent::Intent, notice::Notice},
    features::online::{
        lobby::Lobby,
        settings::{Hosting, OnlineServer},
    },
    view::hud::widgets::{Controls, RED, heading, name_field, note},
};

pub fn draw(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut controls: Controls,
    lobby: Option<Res<Lobby>>,
    hosting: Option<Res<Hosting>>,
    mut server: ResMut<OnlineServer>,
    mut typed: Local<String>,
) {
    let hosted = hosting.as_ref().and_then(|hosting| hosting.0.as_ref());
    heading(ui, "Server");
    match (&lobby, hosted) {
        (_, Some(hosted)) => _ = ui.label(format!("This game is the server, on {}.", hosted.listen)),
        (Some(lobby), _) => _ = ui.label(lobby.connection.server.to_string()),
        _ => _ = ui.label(match hosting {
            Some(_) => "Online play needs a server, and none is set. Paste a friend's link or a server's address, or host here.",
            None => "Online play needs a server, and this page has none. Paste a friend's link or a server's address. To get one, choose Host in the desktop game, or run headstring-server, as \"Running a server\" in the manual describes.",
        }),
    }
    if let Some(lobby) = lobby.filter(|it| it.offered.is_none() || it.connection.trouble.is_some())
    {
        draw_trouble(ui, &lobby);
    }

    ui.horizontal_wrapped(|ui| {
        let field = name_field(ui, &mut typed, "A link, or an address", TurnLink::LONGEST);
        let entered = field.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter));
        if (ui.button("Go").clicked() || entered) && !typed.trim().is_empty() {
            match typed.parse::<Address>() {
                _ if Link::is_meant(&typed) || TurnLink::is_meant(&typed) => {
                    controls.send(Intent::OpenText(take(&mut typed)))
                }
                Ok(address) => (server.0, *typed) = (address.to_string(), String::new()),
                Err(mistake) => _ = commands.write_message(Notice::problem(mistake)),
            }
        }
        controls.button(ui, "Paste a link", Intent::Paste);
    });
    if hosting.is_some() && hosted.is_none() {
        ui.horizontal_wrapped(|ui| {
            let host = |on: Ipv4Addr| OnlineIntent::Host((on, PORT).into());
            controls.button(ui, "Host for my network", host(Ipv4Addr::UNSPECIFIED));
            controls.button(ui, "Host for a tunnel", host(Ipv4Addr::LOCALHOST));
        });
        note(
            ui,
            "A host referees with its own mods, for as long as it runs. For a tunnel, it listens on this machine only.",
        );
    }
}

pub fn draw_trouble(ui: &mut Ui, lobby: &Lobby) {
    match (&lobby.refusal, &lobby.connection.trouble) {
        (Some(refusal), _) => _ = ui.colored_label(RED, refusal),
        (_, Some(cause)) => _ = ui.colored_label(RED, format!("No answer: {cause}. Trying again…")),
        _ => note(ui, "Connecting…"),
    }
}
