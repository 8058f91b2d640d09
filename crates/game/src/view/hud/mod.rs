//! Everything egui. Each panel is a small system that reads the game and writes intents.

mod clipboard;
mod dialogs;
mod docks;
mod hint;
mod menu;
mod navigation;
mod notices;
mod referee;
mod score;
mod stroke;
mod theme;
mod unfinished;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

/// The panels, dialogs and menu. It adds `EguiPlugin`, unless that is already there.
pub struct HudPlugin;

impl Plugin for HudPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<EguiPlugin>() {
            app.add_plugins(EguiPlugin::default());
        }
        // Panels stack outwards from their dock in this order.
        app.add_plugins((
            docks::plugin,
            navigation::plugin,
            clipboard::plugin,
            menu::plugin,
            stroke::plugin,
            score::plugin,
            hint::plugin,
            referee::plugin,
            dialogs::plugin,
            unfinished::plugin,
            notices::plugin,
        ));
    }

    /// By now other plugins have added their pages, which belong next to Play.
    fn finish(&self, app: &mut App) {
        menu::add_last_pages(app);
    }
}
