//! Everything egui. Each panel is a small system that reads the game and writes intents.

mod clipboard;
mod coach;
mod dialogs;
mod docks;
mod hint;
mod menu;
mod navigation;
mod notices;
mod practice;
mod referee;
mod replay;
mod score;
mod stroke;
mod theme;
mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

pub use docks::Dock;
pub(crate) use docks::HudPanels;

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
            replay::plugin,
            coach::plugin,
            practice::plugin,
            notices::plugin,
        ));
    }
}
