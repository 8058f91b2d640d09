//! Everything that can be chosen by name: games, opponents, tables, presets, ball sets and drills.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use headstring_ai::{Level, Player, Rung};
use headstring_formats::{Catalog, Registry};
use headstring_physics::Table;
use headstring_rules::{Allowed, Drill, HouseRules, Rules};

/// The game that the table opens on, and that a scene with no `[game]` is played as.
pub const FREE_PLAY: &str = "free";

/// A game that can be registered: its rules, and the equipment that it needs.
#[derive(Clone)]
pub struct Game {
    rules: Arc<dyn Fn(HouseRules) -> Arc<dyn Rules> + Send + Sync>,
    pub(crate) table: Option<String>,
    pub(crate) ball_set: Option<String>,
    pub(crate) physics: Option<String>,
    pub(crate) usual: Usual,
    pub(crate) title: Option<String>,
    allowed: Allowed,
    gives_way: bool,
}

/// The names of what a game is played with, unless the players ask for something else.
#[derive(Clone, Default)]
pub struct Usual {
    pub table: Option<String>,
    pub physics: Option<String>,
    pub ball_set: Option<String>,
}

impl Game {
    /// `rules` is given the house rules that the players chose, and may ignore them.
    pub fn new<R: Rules + 'static>(
        rules: impl Fn(HouseRules) -> R + Send + Sync + 'static,
    ) -> Self {
        Self::shared(move |house| Arc::new(rules(house)))
    }

    pub(crate) fn shared(
        rules: impl Fn(HouseRules) -> Arc<dyn Rules> + Send + Sync + 'static,
    ) -> Self {
        Self {
            rules: Arc::new(rules),
            table: None,
            ball_set: None,
            physics: None,
            usual: default(),
            title: None,
            allowed: Allowed::FRIENDLY,
            gives_way: false,
        }
    }

    /// What the menu calls it, in place of its name.
    pub fn titled(self, title: &str) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// The most that it allows, in place of [`Allowed::FRIENDLY`].
    pub fn allowing(self, allowed: Allowed) -> Self {
        Self { allowed, ..self }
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

    /// It is always played with the physics preset of this name.
    pub fn with_physics(self, name: &str) -> Self {
        Self {
            physics: Some(name.into()),
            ..self
        }
    }

    /// It is played on this table, with this physics preset and this ball set, unless the players
    /// ask for others.
    pub fn usually_with(self, table: &str, physics: &str, ball_set: &str) -> Self {
        let usual = Usual {
            table: Some(table.into()),
            physics: Some(physics.into()),
            ball_set: Some(ball_set.into()),
        };
        Self { usual, ..self }
    }

    /// Another game of its name replaces it, whichever is added first.
    pub fn giving_way(self) -> Self {
        Self {
            gives_way: true,
            ..self
        }
    }

    pub(crate) fn allowed(&self) -> Allowed {
        let mut allowed = self.allowed;
        allowed.other_physics &= self.physics.is_none();
        allowed
    }

    /// Its referee, under these house rules.
    pub fn rules(&self, house: &HouseRules) -> Arc<dyn Rules> {
        (self.rules)(house.clone())
    }
}

/// All that is registered by name: the built-in things, the data mods and every plugin's.
#[derive(Resource, Reflect, Clone)]
#[reflect(Resource, Default)]
pub struct Library {
    #[reflect(ignore)]
    pub(crate) catalog: Catalog,
    #[reflect(ignore)]
    pub(crate) games: Registry<Game>,
    #[reflect(ignore)]
    pub(crate) players: Registry<Arc<dyn Player>>,
    pub(crate) mod_versions: BTreeMap<String, String>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            catalog: Catalog::built_in(),
            games: Registry::of("game"),
            players: Registry::of("computer player"),
            mod_versions: BTreeMap::new(),
        }
    }
}

impl Library {
    /// The tables, physics presets, ball sets, house rules and drills.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The games.
    pub fn games(&self) -> &Registry<Game> {
        &self.games
    }

    /// The computer players.
    pub fn computer_players(&self) -> &Registry<Arc<dyn Player>> {
        &self.players
    }

    /// The built-in computer player of this name, unless a mod's has taken its place.
    pub fn rung(&self, name: &str) -> Option<Rung> {
        let is_own = name.parse::<Level>().is_ok() || self.players.is_fallback(name);
        name.parse().ok().filter(|_| is_own)
    }

    /// What the menu calls the game of this name.
    pub fn title(&self, game: &str) -> String {
        let title = self
            .games
            .get(game)
            .ok()
            .and_then(|game| game.title.clone());
        title.unwrap_or_else(|| headstring_rules::capitalised(game))
    }

    pub(crate) fn add_game(&mut self, name: &str, game: Game) -> headstring_formats::Result<()> {
        self.catalog.allow_game(name);
        match game.gives_way {
            true => self.games.add_fallback(name, game),
            false => self.games.add(name, game)?,
        }
        Ok(())
    }

    /// Whether a game can be played on the table of this name.
    pub fn suits(&self, game: &Game, table: &str) -> bool {
        let spec = self.catalog.tables.get(table).ok();
        let table = spec.and_then(|spec| Table::new(spec.clone()).ok());
        table.is_some_and(|table| game.rules(&default()).suits(&table).is_ok())
    }

    /// The drills by name, from the easiest to the hardest.
    pub fn drills(&self) -> Vec<(&str, &Drill)> {
        let mut drills: Vec<_> = self.catalog.drills.iter().collect();
        drills.sort_by_key(|(_, drill)| drill.order);
        drills
    }
}
