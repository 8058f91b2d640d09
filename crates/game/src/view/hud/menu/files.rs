//! Saving and opening matches and layouts.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use headstring_formats::Stored;

use crate::{
    base::{
        disk::{PlayerFiles, on_disk},
        intent::Intent,
        notice::Notice,
        screen::Menu,
        systems::HeadstringSystems,
    },
    session::state::Session,
    view::hud::{
        clipboard::{copy_layout, paste_layout},
        widgets::{Controls, ago, heading, note, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, list_files.in_set(HeadstringSystems::Present));
}

#[derive(Resource, Default)]
pub struct Shelf {
    name: String,
    lists: [(&'static str, Vec<Stored>); 3],
}

/// When the menu turns a page, and after a save.
fn list_files(
    mut commands: Commands,
    menu: Res<Menu>,
    files: If<Res<PlayerFiles>>,
    mut notices: MessageReader<Notice>,
) {
    let files = files.clone();
    if (notices.read().count() > 0 || menu.is_changed()) && menu.is_open() {
        commands.queue(on_disk(
            move || {
                [
                    ("Matches", files.matches()),
                    ("Layouts", files.scenes()),
                    ("Autosaves", files.autosaves()),
                ]
            },
            |lists, world| world.resource_mut::<Shelf>().lists = lists,
        ));
    }
}

pub fn draw_files(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut controls: Controls,
    session: Res<Session>,
    mut shelf: ResMut<Shelf>,
) {
    let taken = |name: &str| {
        shelf
            .lists
            .iter()
            .flat_map(|(_, list)| list)
            .any(|stored| stored.name.eq_ignore_ascii_case(name))
    };
    let suggested = (1..)
        .map(|number| format!("{} {number}", session.game()))
        .find(|name| !taken(name))
        .unwrap_or_default();
    let replaces = taken(shelf.name.trim());
    row(ui, "Name", |ui| {
        ui.add(
            egui::TextEdit::singleline(&mut shelf.name)
                .hint_text(&suggested)
                .char_limit(60),
        );
        if replaces {
            note(ui, "Saving replaces the file of this name.");
        }
    });
    let name = Some(shelf.name.trim())
        .filter(|name| !name.is_empty())
        .map_or(suggested, String::from);
    row(ui, "Save", |ui| {
        controls.button(ui, "Match", Intent::SaveMatch(name.clone()));
        controls.button(ui, "Layout and stroke", Intent::SaveScene(name.clone()));
        controls.button(ui, "Diagram", Intent::ExportDiagram(name));
    });
    row(ui, "As text", |ui| {
        if ui.button("Copy the layout").clicked() {
            commands.run_system_cached(copy_layout);
        }
        if ui.button("Paste a layout").clicked() {
            commands.run_system_cached(paste_layout);
        }
    });
    note(
        ui,
        "You can also drop a scene, a drill or a match on the window.",
    );

    for (title, list) in shelf.lists.iter().filter(|(_, list)| !list.is_empty()) {
        heading(ui, *title);
        for stored in list {
            ui.horizontal(|ui| {
                controls.button(ui, &stored.name, Intent::Open(stored.path.clone()));
                note(ui, ago(stored.modified));
            });
        }
    }
}
