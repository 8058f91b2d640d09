//! The menu and its pages. Arrows, Enter and a gamepad reach all of it.

mod cards;
mod controls;
mod files;
mod frame;
mod games;
mod help;
mod league;
mod opponents;
mod options;
mod play;
mod settings;
mod shelf;
mod table;

use bevy::prelude::*;

use crate::base::modding::HeadstringAppExt;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, shelf::plugin))
        .add_menu_page(frame::FIRST_PAGE, play::draw_new_game);
}

pub(super) fn add_last_pages(app: &mut App) {
    app.add_menu_page("Table", table::draw_table_actions)
        .add_menu_page(shelf::FILES_PAGE, files::draw_files)
        .add_menu_page("Settings", settings::draw_settings)
        .add_menu_page("Controls", controls::draw_bindings)
        .add_menu_page(frame::HELP_PAGE, help::draw_help);
}
