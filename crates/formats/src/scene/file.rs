//! A scene as it stands in a file.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{BallEntry, Layout, Scene, ShotEntry, game_entry::GameEntry};
use crate::{
    Catalog,
    catalog::Data,
    read::{At, Problem, Source},
};

#[derive(Serialize, Deserialize)]
pub(super) struct SceneFile {
    version: Option<u32>,
    table: Option<Value>,
    physics: Option<Value>,
    balls: Vec<BallEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shot: Option<ShotEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameEntry>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    mods: Map<String, Value>,
}

impl SceneFile {
    pub(super) fn of(scene: &Scene) -> Self {
        let shot = scene
            .shot
            .and_then(|(ball, stroke)| Some(ShotEntry::of(&scene.balls.get(ball)?.id, &stroke)));
        Self {
            version: Some(Source::VERSION),
            table: Some(scene.table.value.to_tree()),
            physics: Some(scene.physics.value.to_tree()),
            balls: (scene.balls.iter())
                .map(|ball| BallEntry::of(ball, &scene.table.value))
                .collect(),
            shot,
            game: scene
                .game
                .as_ref()
                .map(|game| GameEntry::of(game, &scene.table.value)),
            mods: scene.mods.clone(),
        }
    }

    pub(super) fn into_scene(self, folder: &Path, catalog: &Catalog) -> Result<Scene, Problem> {
        let (table, physics) = (self.table.as_ref(), self.physics.as_ref());
        let layout = Layout::resolve(table, physics, self.balls, folder, catalog)?;
        let shot = self.shot.map(|shot| shot.resolve(&layout.balls));
        let shot = shot.transpose().at("shot")?;
        let modded = !self.mods.is_empty();
        let game = self
            .game
            .map(|game| game.resolve(&layout, modded, folder, catalog));
        Ok(Scene {
            shot,
            game: game.transpose().at("game")?,
            mods: self.mods,
            ..Scene::new(layout.table, layout.preset, layout.balls)
        })
    }
}
