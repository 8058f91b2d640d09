//! The shot clock's face.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::widgets::clock_face;
use crate::{
    base::{modding::HeadstringAppExt, screen::Dock},
    session::{shot_clock::ShotClock, state::Session},
};

pub(super) fn plugin(app: &mut App) {
    app.add_hud_panel("headstring:shot-clock", Dock::TopRight, draw_clock);
}

fn draw_clock(InMut(ui): InMut<Ui>, clock: Res<ShotClock>, session: Res<Session>) {
    if let Some(left) = clock
        .seconds_left()
        .filter(|_| !session.position().is_over())
    {
        ui.horizontal(|ui| clock_face(ui, left.ceil() as u64, session.history()));
    }
}
