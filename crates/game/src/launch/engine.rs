//! Bevy's own plugins, set up to suit the game.

use bevy::{
    app::PluginGroupBuilder,
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, renderer::RenderAdapterInfo, settings::WgpuSettings},
    window::ExitCondition,
    winit::WinitPlugin,
};
use wgpu::DeviceType;

use super::options::Options;
use crate::{
    base::settings::{Settings, Tier},
    platform::IN_BROWSER,
};

/// A mod's `info!` is shown, and the engine's own chatter is not. Each name is a prefix.
const QUIET: &str = "wgpu=error,naga=error,bevy_light=error,bevy_egui=error,bevy=warn,winit=warn,gilrs=warn,\
                     calloop=warn,sctk=warn,cpal=warn,rodio=warn,symphonia=warn,zbus=warn,rfd=warn,fontdb=warn";

pub fn drawing(primary_window: Option<Window>) -> PluginGroupBuilder {
    DefaultPlugins
        .set(LogPlugin {
            level: Level::INFO,
            filter: QUIET.into(),
            ..default()
        })
        .set(WindowPlugin {
            exit_condition: match primary_window {
                Some(_) => ExitCondition::OnAllClosed,
                None => ExitCondition::DontExit,
            },
            primary_window,
            ..default()
        })
        .set(RenderPlugin {
            // No frame is drawn with parts missing, and none need be waited for before sleeping.
            synchronous_pipeline_compilation: true,
            ..default()
        })
}

/// Enough for every plugin to be built, so that what it registers can be looked up.
pub fn without_devices() -> PluginGroupBuilder {
    let no_adapter = WgpuSettings {
        backends: None,
        ..default()
    };
    drawing(None)
        .set(RenderPlugin {
            render_creation: no_adapter.into(),
            ..default()
        })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<AudioPlugin>()
        .disable::<GilrsPlugin>()
}

pub fn choose_tier(
    adapter: Res<RenderAdapterInfo>,
    options: Res<Options>,
    mut settings: ResMut<Settings>,
) {
    settings.adapter_tier = match adapter.device_type {
        // A still picture can take its time.
        _ if options.screenshot.is_some() => Tier::High,
        DeviceType::DiscreteGpu => Tier::High,
        DeviceType::IntegratedGpu => Tier::Medium,
        // WebGL has no word for a graphics card.
        DeviceType::Other if IN_BROWSER => Tier::Medium,
        _ => Tier::Low,
    };
}
