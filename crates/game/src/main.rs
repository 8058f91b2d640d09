//! Headstring, the pool game.

use bevy::prelude::*;
use headstring::{HeadstringPlugins, LaunchPlugin};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins))
        .run()
}
