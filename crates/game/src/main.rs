//! Headstring, the pool game.

// No console window beside the game. Other systems ignore this.
#![windows_subsystem = "windows"]

use bevy::prelude::*;
use headstring::{HeadstringPlugins, LaunchPlugin};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins))
        .run()
}
