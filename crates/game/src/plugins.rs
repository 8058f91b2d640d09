//! The plugin groups.

use bevy::{app::PluginGroupBuilder, prelude::*};

use crate::{
    AimPlugin, AudioPlugin, CameraPlugin, CollisionPlugin, FlowPlugin, HudPlugin, InputPlugin,
    MirrorPlugin, OpponentPlugin, PlayPlugin, PocketPlugin, PracticePlugin, RailPlugin,
    RenderPlugin, SettingsPlugin,
};

/// The game without a window, a renderer or a device. It needs Bevy's `MinimalPlugins` and `StatesPlugin`.
pub struct GameplayPlugins;

impl PluginGroup for GameplayPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(FlowPlugin)
            .add(SettingsPlugin)
            .add(CollisionPlugin)
            .add(RailPlugin)
            .add(PocketPlugin)
            .add(MirrorPlugin)
            .add(AimPlugin)
            .add(PlayPlugin)
            .add(OpponentPlugin)
            .add(PracticePlugin)
    }
}

/// The whole game: [`GameplayPlugins`], and input, camera, render, hud and audio.
///
/// Each of those five can be left out, or replaced with a plugin of your own:
///
/// ```no_run
/// use headstring::{AudioPlugin, prelude::*};
///
/// App::new().add_plugins((LaunchPlugin::default(), HeadstringPlugins.build().disable::<AudioPlugin>())).run();
/// ```
pub struct HeadstringPlugins;

impl PluginGroup for HeadstringPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add_group(GameplayPlugins)
            .add(InputPlugin)
            .add(CameraPlugin)
            .add(RenderPlugin)
            .add(HudPlugin)
            .add(AudioPlugin)
    }
}
