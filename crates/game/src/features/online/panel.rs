//! What the table shows of an online match: the link's health, the company, the clock and any offer.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;
use headstring_rules::Format;
use headstring_server::protocol::{Phrase, Room};

use super::intent::OnlineIntent;
use super::{
    PAGE,
    current::OnlineMatch,
    seeking::draw_seeking,
    status::{is_counting_down, status},
    words::asking,
};
use crate::{
    base::{
        action::Action, binding::Binding, intent::Intent, modding::HeadstringAppExt, phase::Phase,
        screen::Dock, systems::HeadstringSystems,
    },
    session::state::Session,
    view::hud::widgets::{Controls, clock_face, main_button, note},
};

const OPEN_PAGE: Action = Action::new("headstring:online");
/// In points.
const WIDEST: f32 = 210.0;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(
        OPEN_PAGE,
        "Online play",
        [Binding::key("F7")],
        Intent::OpenMenu(PAGE.into()),
    )
    .add_hud_panel("headstring:online", Dock::TopRight, draw_panel)
    .add_systems(Update, keep_clock_moving.in_set(HeadstringSystems::Present));
}

fn keep_clock_moving(mut commands: Commands, online: If<Res<OnlineMatch>>) {
    if online.deadline.is_some() || is_counting_down(&online) {
        commands.write_message(RequestRedraw);
    }
}

fn draw_panel(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    online: If<Res<OnlineMatch>>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    time: Res<Time<Real>>,
    mut is_talking: Local<bool>,
) {
    ui.set_max_width(ui.available_width().min(WIDEST));
    if online.is_seeking() {
        return draw_seeking(ui, &mut controls, &online, time.elapsed());
    }
    if let Some(status) = status(&online, &session, *phase.get(), time.elapsed()) {
        note(ui, status.to_string());
    }
    let room = online.room().filter(|_| online.is_connected());
    if let Some(room) = room {
        draw_offer(ui, &mut controls, room, online.seat);
    }
    let may_talk = room.is_some() && online.seat.is_some() && online.is_full();
    ui.horizontal(|ui| {
        if let (Some(deadline), Some(room)) = (online.deadline, room) {
            let history = session.history();
            let left = deadline.saturating_sub(time.elapsed()).as_secs();
            let allowed = history
                .seconds_for_shot()
                .map(|it| it.max(Format::EXTENSION));
            let allowed = room.clock.or(allowed).map_or(left, u64::from);
            clock_face(ui, left.min(allowed), history);
        }
        *is_talking ^= may_talk && ui.button("Say…").clicked();
        controls.keyed_button(ui, "Online", OPEN_PAGE, Intent::OpenMenu(PAGE.into()));
    });
    *is_talking = *is_talking && may_talk && !draw_phrases(ui, &mut controls);
}

pub fn draw_offer(ui: &mut Ui, controls: &mut Controls, room: &Room, own_seat: Option<usize>) {
    let (Some(offer), Some(seat)) = (&room.offer, own_seat) else {
        return;
    };
    let answer = |agree| OnlineIntent::Offer(offer.what, agree);
    ui.label(asking(room, offer, own_seat));
    ui.horizontal(|ui| {
        let has_agreed = offer.by.contains(&seat);
        if !has_agreed && main_button(ui, "Agree").clicked() {
            controls.send(answer(true));
        }
        controls.button(
            ui,
            if has_agreed { "Never mind" } else { "Decline" },
            answer(false),
        );
    });
}

/// Says whether one was chosen.
pub fn draw_phrases(ui: &mut Ui, controls: &mut Controls) -> bool {
    let mut chosen = false;
    ui.horizontal_wrapped(|ui| {
        for &(phrase, words) in Phrase::ALL {
            chosen |= controls
                .button(ui, words, OnlineIntent::Say(phrase))
                .clicked();
        }
    });
    chosen
}
