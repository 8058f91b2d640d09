//! The plugin groups.

use bevy::{app::PluginGroupBuilder, prelude::*};

use crate::{
    base::{flow::FlowPlugin, settings::SettingsPlugin},
    features::{coach::CoachPlugin, practice::PracticePlugin, replay::ReplayPlugin},
    players::{aim::AimPlugin, input::InputPlugin, opponent::OpponentPlugin},
    session::PlayPlugin,
    table::{
        collision::CollisionPlugin, mirror::MirrorPlugin, pocket::PocketPlugin, rail::RailPlugin,
    },
    view::{audio::AudioPlugin, camera::CameraPlugin, hud::HudPlugin, render::RenderPlugin},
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
            .add_group(FeaturePlugins)
    }
}

/// The whole game: [`GameplayPlugins`], and input, camera, render, hud and audio.
///
/// Each of those five, and the replay, the coach and practice, can be left out, or replaced with a plugin of your own:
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
            // Adding them again moves them to the end, so their panels and keys follow the HUD's own.
            .add_group(FeaturePlugins)
    }
}

struct FeaturePlugins;

impl PluginGroup for FeaturePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(ReplayPlugin)
            .add(CoachPlugin)
            .add(PracticePlugin)
    }
}
