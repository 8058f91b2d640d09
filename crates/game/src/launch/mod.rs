//! From the command line to a running engine.

#[cfg(not(target_family = "wasm"))]
mod browse;
mod console;
mod fatal;
mod fit;
mod gamepads;
mod graphics_fault;
mod idle;
mod options;
mod requirements;
mod screenshot;
mod trace;
mod window;

use std::{sync::atomic::Ordering, time::Duration};

use bevy::{
    app::ScheduleRunnerPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, renderer::RenderAdapterInfo, settings::WgpuSettings},
    window::ExitCondition,
    winit::WinitPlugin,
};
use clap::Parser;
use headstring_formats::Store;
use wgpu::DeviceType;

use crate::base::{
    disk::PlayerFiles,
    settings::{Settings, Tier},
};
use options::Options;

/// Reads the command line, and adds Bevy's `DefaultPlugins` set up to suit it. Add it first.
///
/// It also brings the [`PlayerFiles`], the window's keys, file dialogs, and sleep while nothing moves.
/// On a bad flag, or with no display or graphics adapter, it says so and ends the process.
///
/// Begin your `main.rs` with `#![windows_subsystem = "windows"]`, and Windows opens no console beside
/// the game. `--help` and errors still reach the terminal that started it.
#[derive(Default)]
pub struct LaunchPlugin {
    game: Option<String>,
}

impl LaunchPlugin {
    /// Opens on the game of this name in place of free play, unless the command line says otherwise.
    pub fn with_game(name: &str) -> Self {
        Self {
            game: Some(name.into()),
        }
    }
}

impl Plugin for LaunchPlugin {
    fn build(&self, app: &mut App) {
        console::attach();
        let mut options = Options::try_parse().unwrap_or_else(|error| {
            // `--version` comes this way too, and is no error.
            if error.use_stderr() {
                fatal::show_dialog(&error);
            }
            error.exit()
        });
        options.game = options.game.or(self.game.clone());
        fatal::log_panics();
        let windowed = options.screenshot.is_none() && !options.help;
        fatal::UNATTENDED.store(!windowed, Ordering::Relaxed);
        if windowed {
            requirements::display().unwrap_or_else(|missing| fatal::fail(missing));
        }
        if !options.help {
            requirements::adapter().unwrap_or_else(|missing| fatal::fail(missing));
        }

        // The help lists what mods register, so the app is built for it, without any device.
        let backends = WgpuSettings::default().backends.filter(|_| !options.help);
        let engine = DefaultPlugins
            .set(LogPlugin {
                level: bevy::log::Level::WARN,
                filter: "wgpu=error,naga=error,bevy_light=error,bevy_egui=error".into(),
                ..default()
            })
            .set(WindowPlugin {
                primary_window: windowed.then(window::main_window),
                exit_condition: if windowed {
                    ExitCondition::OnAllClosed
                } else {
                    ExitCondition::DontExit
                },
                ..default()
            })
            .set(RenderPlugin {
                render_creation: WgpuSettings {
                    backends,
                    ..default()
                }
                .into(),
                // No frame is drawn with parts missing, and none need be waited for before sleeping.
                synchronous_pipeline_compilation: true,
                ..default()
            });

        app.insert_resource(PlayerFiles(Store::new()))
            .set_error_handler(bevy::ecs::error::error);
        if windowed {
            fatal::explain_panic(requirements::WINDOW_ADVICE, || app.add_plugins(engine));
            app.add_plugins((
                window::plugin,
                fit::plugin,
                gamepads::plugin,
                idle::plugin,
                trace::plugin,
                #[cfg(not(target_family = "wasm"))]
                browse::plugin,
            ));
        } else if options.help {
            app.add_plugins(
                engine
                    .disable::<WinitPlugin>()
                    .disable::<LogPlugin>()
                    .disable::<bevy::audio::AudioPlugin>(),
            );
        } else {
            app.add_plugins((
                engine.disable::<WinitPlugin>(),
                ScheduleRunnerPlugin::run_loop(Duration::ZERO),
                screenshot::plugin,
            ));
        }
        app.insert_resource(options)
            .add_plugins((fatal::plugin, graphics_fault::plugin))
            .add_systems(Startup, choose_tier);
    }

    /// Every plugin has finished by now, so the names on the command line can be looked up.
    fn cleanup(&self, app: &mut App) {
        let options = app.world().resource::<Options>().clone();
        if options.help {
            options::print_help(app.world());
            std::process::exit(0);
        }
        options
            .apply(app.world_mut())
            .unwrap_or_else(|error| fatal::fail(error));
    }
}

fn choose_tier(
    adapter: Res<RenderAdapterInfo>,
    options: Res<Options>,
    mut settings: ResMut<Settings>,
) {
    settings.adapter_tier = match adapter.device_type {
        // A still picture can take its time.
        _ if options.screenshot.is_some() => Tier::High,
        DeviceType::DiscreteGpu => Tier::High,
        DeviceType::IntegratedGpu => Tier::Medium,
        _ => Tier::Low,
    };
}
