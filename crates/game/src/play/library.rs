//! Everything that can be chosen by name: games, opponents, tables, presets, ball sets and drills.

use std::sync::Arc;

use bevy::prelude::*;
use headstring_ai::Player;
use headstring_formats::{BallSet, Catalog, Registry};
use headstring_rules::{
    Drill, EightBall, FreePlay, HouseRules, NineBall, Rules, StraightPool, TenBall,
};

use super::{Session, mod_state::SavedState};
use crate::{HeadstringAppExt, HeadstringSystems, Notice, PlayerFiles, Settings};

pub const FREE_PLAY: &str = "free";

pub(super) fn plugin(app: &mut App) {
    app.add_game(FREE_PLAY, Game::new(|_| FreePlay))
        .add_game("8-ball", Game::new(EightBall::new))
        .add_game("9-ball", Game::new(NineBall::new))
        .add_game("10-ball", Game::new(TenBall::new))
        .add_game("14.1", Game::new(StraightPool::new))
        .add_systems(Update, choose_ball_set.in_set(HeadstringSystems::Mirror));
}

/// A game that can be registered: its rules, and the equipment that it needs.
#[derive(Clone)]
pub struct Game {
    rules: Arc<dyn Fn(HouseRules) -> Arc<dyn Rules> + Send + Sync>,
    pub(crate) table: Option<String>,
    pub(crate) ball_set: Option<String>,
}

impl Game {
    /// `rules` is given the house rules that the players chose, and may ignore them.
    pub fn new<R: Rules + 'static>(
        rules: impl Fn(HouseRules) -> R + Send + Sync + 'static,
    ) -> Self {
        Self {
            rules: Arc::new(move |house| Arc::new(rules(house))),
            table: None,
            ball_set: None,
        }
    }

    /// It is always played on the table of this name.
    pub fn on_table(self, name: &str) -> Self {
        Self {
            table: Some(name.into()),
            ..self
        }
    }

    /// It is always played with the ball set of this name.
    pub fn with_ball_set(self, name: &str) -> Self {
        Self {
            ball_set: Some(name.into()),
            ..self
        }
    }

    pub(crate) fn rules(&self, house: &HouseRules) -> Arc<dyn Rules> {
        (self.rules)(house.clone())
    }
}

#[derive(Resource)]
pub struct Library {
    pub catalog: Catalog,
    pub games: Registry<Game>,
    pub players: Registry<Arc<dyn Player>>,
    pub states: Registry<SavedState>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            catalog: Catalog::built_in(),
            games: Registry::of("game"),
            players: Registry::of("computer player"),
            states: Registry::of("saved state"),
        }
    }
}

impl Library {
    /// From the easiest to the hardest.
    pub fn drills(&self) -> Vec<(&str, &Drill)> {
        let mut drills: Vec<_> = self.catalog.drills.iter().collect();
        drills.sort_by_key(|(_, drill)| drill.order);
        drills
    }
}

/// The ball set in use.
#[derive(Resource, Deref, PartialEq)]
pub struct BallLooks(BallSet);

pub(super) fn load_data_mods(world: &mut World) {
    let Some(folder) = world
        .get_resource::<PlayerFiles>()
        .map(|files| files.mods_dir())
    else {
        return;
    };
    let errors = world.resource_mut::<Library>().catalog.load_mods(&folder);
    world.write_message_batch(errors.into_iter().map(Notice::problem));
}

fn choose_ball_set(
    mut commands: Commands,
    session: Res<Session>,
    settings: Res<Settings>,
    library: Res<Library>,
    looks: Option<Res<BallLooks>>,
) {
    if !session.is_changed() && !settings.is_changed() {
        return;
    }
    let sets = &library.catalog.ball_sets;
    let of_game = library
        .games
        .get(session.game())
        .ok()
        .and_then(|game| game.ball_set.as_deref());
    let chosen = [of_game.unwrap_or(&settings.ball_set), "standard"]
        .into_iter()
        .find_map(|name| sets.get(name).ok());
    if let Some(chosen) = chosen.filter(|chosen| looks.is_none_or(|looks| looks.0 != **chosen)) {
        commands.insert_resource(BallLooks(chosen.clone()));
    }
}
