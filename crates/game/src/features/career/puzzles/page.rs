//! The Puzzles page of the menu.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use headstring_puzzles::{Puzzle, Record};
use headstring_rules::message;

use super::{super::profiles::Profiles, intent::PuzzleIntent, serving::Serving};
use crate::{
    base::{
        intent::Intent,
        library::Library,
        modding::HeadstringAppExt,
        owner::Owner,
        screen::{ButtonRow, HudButton},
    },
    view::hud::{
        cards::start_button,
        widgets::{Controls, note, pick, row, start_here},
    },
};

const PAGE: &str = "headstring:Puzzles";

pub(super) fn plugin(app: &mut App) {
    let title = message!("puzzles-title").to_string();
    let button = HudButton::new(ButtonRow::Practice, &title, Intent::OpenMenu(PAGE.into()));
    app.add_menu_page(PAGE, draw_page)
        .add_hud_button(button, || true);
}

fn draw_page(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    mut serving: ResMut<Serving>,
    mut profiles: ResMut<Profiles>,
    owner: Res<Owner>,
    library: Res<Library>,
) {
    let Some(career) = profiles.get(&owner.0) else {
        profiles.want(&owner.0);
        return ui.ctx().request_repaint();
    };
    let record = &career.puzzles;
    let start = start_button(ui, &message!("puzzles-start").to_string(), "");
    start_here(&start);
    if start.clicked() {
        controls.send(PuzzleIntent::Next);
    }
    ui.label(message!("puzzles-about").to_string());
    draw_choices(ui, &mut serving, record, &library);

    let wanted = record.puzzles().filter(|it| serving.wants(it));
    let count = |result| {
        wanted
            .clone()
            .filter(|it| record.has_solved(it) == Some(result))
            .count()
    };
    let rating = record.rating();
    let standing = message!(
        "puzzles-record",
        player = &owner.0,
        points = rating.points.round() as i32,
        deviation = rating.deviation.round() as i32,
        solved = count(true),
        count = wanted.clone().count(),
    );
    ui.label(standing.to_string());
    if count(false) > 0 {
        note(
            ui,
            message!("puzzles-failed", count = count(false)).to_string(),
        );
    }
    note(
        ui,
        message!("puzzles-own", count = record.own().len()).to_string(),
    );
}

fn draw_choices(ui: &mut Ui, serving: &mut Serving, record: &Record, library: &Library) {
    let any = || message!("puzzles-any").to_string();
    let games = BTreeSet::from_iter(record.puzzles().map(Puzzle::game));
    let games = games
        .into_iter()
        .map(|game| (Some(game.to_owned()), library.title(game)));
    let games = [(None, any())].into_iter().chain(games);
    if row(ui, &message!("puzzles-game").to_string(), |ui| {
        pick(ui, &mut serving.game, games)
    }) {
        serving.theme = None;
    }
    let of_game = record.puzzles().filter(|it| serving.is_of_game(it));
    let themes = BTreeSet::from_iter(of_game.map(Puzzle::theme));
    let themes = themes
        .into_iter()
        .map(|theme| (Some(theme), theme.title().to_string()));
    let themes = [(None, any())].into_iter().chain(themes);
    row(ui, &message!("puzzles-theme").to_string(), |ui| {
        pick(ui, &mut serving.theme, themes)
    });
}
