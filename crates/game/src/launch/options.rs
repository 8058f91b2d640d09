//! The flags, from the command line or from the page's query.

use std::{error::Error, path::PathBuf};

use bevy::prelude::*;
use clap::Parser;
use headstring_formats::{OutputKind, Recorder, Scene, check_output};

use crate::{
    base::{
        framing::CameraViews,
        intent::{CameraIntent, Intent},
        library::{FREE_PLAY, Library},
        new_game::{NewGame, Seat},
    },
    session::{
        open::open_at_once,
        recording::Recording,
        start::{start_game, watch_scene},
    },
};

/// Pool in a basement. Click the cue ball to aim, and click again to shoot.
/// In the game, H lists the controls and M opens the menu.
#[derive(Parser, Resource, Clone)]
#[command(name = "headstring", version, disable_help_flag = true)]
pub struct Options {
    /// A scene, a drill, a saved match or a link to a shot to open
    #[arg(conflicts_with_all = ["game", "physics", "table", "opponent"])]
    pub file: Option<PathBuf>,
    /// The game to start with
    #[arg(long, value_name = "NAME")]
    pub game: Option<String>,
    /// The computer player to play against, at 8-ball unless a game is named
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// The physics preset
    #[arg(long, value_name = "NAME")]
    physics: Option<String>,
    /// The table
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Makes the racks and the computer's play the same each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Appends each shot to a file, as one scene a line
    #[arg(long, value_name = "FILE.jsonl")]
    pub record: Option<PathBuf>,
    /// Draws one picture without a window, and exits
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// The camera view to start in
    #[arg(long, value_name = "NAME")]
    view: Option<String>,
    /// Print help
    #[arg(short, long)]
    pub help: bool,
}

impl Options {
    /// For a page that has been reloaded, and goes on with the game that it had.
    #[cfg(target_family = "wasm")]
    pub fn with_no_game(self) -> Self {
        Self {
            view: self.view,
            ..Self::parse_from(["headstring"])
        }
    }

    pub fn apply(&self, world: &mut World) -> Result<(), Box<dyn Error + Send + Sync>> {
        let text = self.file.as_ref().and_then(|file| file.to_str());
        if let Some(link) = text.filter(|text| Scene::is_link(text)) {
            let scene = Scene::from_link(link, &world.resource::<Library>().catalog)?;
            watch_scene(world, scene)?;
        } else if let Some(path) = &self.file {
            open_at_once(world, path, self.seed)?;
        } else if self.game.is_some()
            || self.table.is_some()
            || self.physics.is_some()
            || self.seed.is_some()
            || self.opponent.is_some()
        {
            let mut game =
                NewGame::new(self.game.as_deref().unwrap_or(if self.opponent.is_some() {
                    "8-ball"
                } else {
                    FREE_PLAY
                }));
            (game.table, game.physics, game.seed) =
                (self.table.clone(), self.physics.clone(), self.seed);
            if let Some(opponent) = &self.opponent {
                world.resource::<Library>().players.get(opponent)?;
                game.seats = vec![
                    Seat::Person(String::new()),
                    Seat::Computer(opponent.clone()),
                ];
            }
            start_game(world, game)?;
        }
        if let Some(view) = &self.view {
            world.get_resource_or_init::<CameraViews>().get(view)?;
            world.write_message(Intent::Camera(CameraIntent::View(view.clone())));
        }
        if let Some(path) = &self.screenshot {
            check_output(path, OutputKind::Png)?;
        }
        if let Some(path) = &self.record {
            world.insert_resource(Recording::from(Recorder::open(path)?));
        }
        Ok(())
    }
}
