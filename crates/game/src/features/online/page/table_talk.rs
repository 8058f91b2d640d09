//! The current match: its link, and all that a player can do in it but move.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use headstring_rules::message;
use headstring_server::{Link, protocol::Room};
use qrcodegen::QrCode;

use super::qr_code;
use crate::features::online::intent::OnlineIntent;
use crate::{
    base::{intent::Intent, library::Library, phase::Phase},
    features::online::{
        current::OnlineMatch,
        panel::{draw_offer, draw_phrases},
        seeking::draw_seeking,
        settings::Hosting,
        status::status,
        words::{introduced, terms},
    },
    session::state::Session,
    view::hud::copier::Copier,
    view::hud::widgets::{Controls, heading, main_button, name_field, note, row},
};

#[derive(Default)]
pub struct Sharing {
    code: Option<(String, QrCode)>,
}

pub fn draw(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    online: Res<OnlineMatch>,
    session: Res<Session>,
    library: Res<Library>,
    phase: Res<State<Phase>>,
    time: Res<Time<Real>>,
    hosting: Option<ResMut<Hosting>>,
    mut copier: ResMut<Copier>,
    mut sharing: Local<Sharing>,
) {
    if online.is_seeking() {
        return draw_seeking(ui, &mut controls, &online, time.elapsed());
    }
    let mut margin = qr_code::make_room(ui);
    let is_playing = online.is_full() && online.seat.is_some();
    if let Some(room) = online.room() {
        heading(
            ui,
            match online.is_full() {
                true => session.history().side_names().join(" and "),
                false if room.seats.len() > 2 => "Send this link to your friends".into(),
                false => "Send this link to your friend".into(),
            },
        );
        ui.label(terms(room, &library));
        if room.format.line_up.is_doubles() && !online.is_full() {
            note(
                ui,
                "The first and the third to sit down play the second and the fourth.",
            );
        }
        draw_offer(ui, &mut controls, room, online.seat);
    }
    if let Some(status) = status(&online, &session, *phase.get(), time.elapsed()) {
        note(ui, status.to_string());
    }
    if let Some(room) = online.room() {
        draw_company(ui, &mut controls, &online, room);
    }
    if is_playing {
        if draw_phrases(ui, &mut controls) {
            controls.send(Intent::Dismiss);
        }
        let is_public = online.room().is_some_and(|room| room.public);
        draw_actions(ui, &mut controls, &session, is_public);
        note(ui, "Anyone with this link can watch.");
    }
    if let Some(link) = online.link().filter(|_| online.is_on_table) {
        draw_link(
            ui,
            margin.as_mut(),
            link,
            hosting,
            &mut copier,
            &mut sharing,
        );
    }
    ui.horizontal_wrapped(|ui| {
        let mut leave = Intent::from(OnlineIntent::Leave);
        if online.is_timed() {
            let [question, answer] =
                ["online-leave-timed", "online-leave"].map(|id| message!(id).to_string());
            leave = leave.if_confirmed(&question, &answer);
        }
        controls.button(ui, "Leave the table", leave);
        if online.room().is_some_and(|room| may_cancel(&online, room)) {
            controls.button(
                ui,
                message!("online-cancel").to_string(),
                OnlineIntent::Cancel,
            );
        }
    });
    if online.seat.is_some() && session.history().winner().is_none() && !online.is_timed() {
        note(
            ui,
            "If you leave, the match waits for you under My matches.",
        );
    }
}

fn may_cancel(online: &OnlineMatch, room: &Room) -> bool {
    // With no clock, the server does not describe the room again after a move.
    let is_unplayed = online.ledger.as_ref().is_some_and(|it| it.number == 0);
    room.can_cancel && is_unplayed && online.seat == Some(0)
}

/// Each of the other players, with what can be done about them.
fn draw_company(ui: &mut Ui, controls: &mut Controls, online: &OnlineMatch, room: &Room) {
    for (seat, occupant) in room.seats.iter().enumerate() {
        let Some(occupant) = occupant.as_ref().filter(|_| online.seat != Some(seat)) else {
            continue;
        };
        ui.horizontal_wrapped(|ui| {
            ui.label(introduced(occupant).to_string());
            let is_muted = online.muted.contains(&seat);
            let label = message!(if is_muted {
                "online-unmute"
            } else {
                "online-mute"
            });
            controls.button(ui, label.to_string(), OnlineIntent::Mute(seat, !is_muted));
            if may_cancel(online, room) {
                let label = message!("online-free").to_string();
                let question = message!("online-free-question", player = &occupant.name);
                let free = Intent::from(OnlineIntent::Free(seat));
                controls.button(ui, &label, free.if_confirmed(&question.to_string(), &label));
            }
        });
    }
}

fn draw_actions(ui: &mut Ui, controls: &mut Controls, session: &Session, is_public: bool) {
    let history = session.history();
    ui.horizontal_wrapped(|ui| {
        if history.cursor() > 0 && !is_public {
            controls.button(ui, "Ask for an undo", Intent::Undo);
        }
        if history.winner().is_some() {
            controls.button(ui, "Ask for a rematch", Intent::Rack);
        } else if let Some(concession) = session.concession() {
            controls.button(ui, "Concede", concession);
            if history.sides() == 2 && !history.position().is_over() {
                let (rack, concede) = (session.rack_word(), Intent::ConcedeRack);
                let concede = concede.if_confirmed(&format!("Give up this {rack}?"), "Concede");
                controls.button(ui, format!("Concede the {rack}"), concede);
            }
        }
        controls.button(ui, "Save the match…", Intent::BrowseSave);
    });
}

fn draw_link(
    ui: &mut Ui,
    margin: Option<&mut Ui>,
    link: &Link,
    mut hosting: Option<ResMut<Hosting>>,
    copier: &mut Copier,
    sharing: &mut Sharing,
) {
    let shared = hosting.as_ref().map(|hosting| hosting.for_friends(link));
    let text = shared.as_ref().unwrap_or(link).to_string();
    ui.horizontal_wrapped(|ui| {
        let label = if copier.has_share_sheet() {
            "Share the link"
        } else if copier.has_copied(&text) {
            "✓ Copied"
        } else {
            "Copy the link"
        };
        if main_button(ui, label).clicked() {
            copier.share(&text);
        }
    });
    ui.scope(|ui| {
        ui.spacing_mut().text_edit_width = 480.0;
        name_field(ui, &mut text.clone(), "", usize::MAX);
    });
    qr_code::draw(margin.unwrap_or(&mut *ui), &text, &mut sharing.code);

    let hosted = hosting.as_mut().and_then(|hosting| hosting.0.as_mut());
    if let Some(hosted) = hosted.filter(|hosted| hosted.own == link.server) {
        row(ui, "Your address", |ui| {
            name_field(ui, &mut hosted.shared, "", 300);
            note(ui, "Behind a tunnel, put its address here.");
        });
        if !hosted.has_page {
            note(
                ui,
                "This copy has no browser game to serve, so friends paste the link into the desktop game.",
            );
        }
    }
}
