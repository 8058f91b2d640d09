//! Saving and opening matches and layouts.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::egui::{self, Ui};
use headstring_formats::Stored;

use crate::{
    Intent, Notice, PlayerFiles, Session,
    hud::{
        clipboard::{copy_layout, paste_layout},
        widgets::{Controls, heading, note, row},
    },
};

#[derive(Default)]
pub struct Shelf {
    name: String,
    /// Read when the page opens and after a save, not at every frame.
    lists: [(&'static str, Vec<Stored>); 3],
    drawn_at: Option<u32>,
}

pub fn draw_files(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut controls: Controls,
    files: If<Res<PlayerFiles>>,
    session: Res<Session>,
    frame: Res<FrameCount>,
    mut notices: MessageReader<Notice>,
    mut shelf: Local<Shelf>,
) {
    let just_opened = shelf
        .drawn_at
        .replace(frame.0)
        .is_none_or(|then| frame.0.wrapping_sub(then) > 1);
    if just_opened || notices.read().count() > 0 {
        shelf.lists = [
            ("Matches", files.matches()),
            ("Layouts", files.scenes()),
            ("Autosaves", files.autosaves()),
        ];
    }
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
                note(ui, ago(stored.modified.elapsed().unwrap_or_default()));
            });
        }
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0..2 => "just now".into(),
        minutes @ ..120 => format!("{minutes} minutes ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
