//! What a program can play: its games, its data and its mods.

use std::{collections::BTreeMap, sync::Arc};

use headstring_formats::{Catalog, SavedMatch, SetUpError};
use headstring_games::Game;
use headstring_physics::{Physics, Preset, Table, TableError};
use headstring_rules::{Allowed, HouseRules, LineUp};

use crate::{
    Referee,
    error::{LONGEST_RACE, RulebookError},
    protocol::{Guide, SetUp},
};

type Furnish = dyn Fn(Table, Preset, &[String]) -> Result<Physics, TableError> + Send + Sync;

/// The games, the data and the mods that a server referees by, or that a client follows by.
#[derive(Clone)]
pub struct Rulebook {
    catalog: Catalog,
    /// Each with whether it acts on every match.
    mods: Vec<(String, bool)>,
    versions: BTreeMap<String, String>,
    furnish: Arc<Furnish>,
}

impl Rulebook {
    /// The games and the data of this catalog, with no Rust mod's physics.
    pub fn standard(catalog: Catalog) -> Self {
        Self {
            catalog,
            mods: vec![],
            versions: BTreeMap::new(),
            furnish: Arc::new(|table, preset, _| Ok(Physics::new(table, preset))),
        }
    }

    /// Names a Rust mod, which new matches then need. One that acts `always`, as a contact model
    /// does, also rules out the matches that began without it.
    #[must_use]
    pub fn with_mod(mut self, name: &str, always: bool) -> Self {
        self.mods.push((name.into(), always));
        self
    }

    /// The mods' versions by name, which new matches then record.
    #[must_use]
    pub fn with_versions(self, versions: BTreeMap<String, String>) -> Self {
        Self { versions, ..self }
    }

    /// Has the mods make a match's physics, given its bare table, its preset and the mods that it needs.
    #[must_use]
    pub fn with_physics(
        mut self,
        furnish: impl Fn(Table, Preset, &[String]) -> Result<Physics, TableError>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        self.furnish = Arc::new(furnish);
        self
    }

    /// The games, the tables and the presets.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The physics that the mods which a match needs make of its bare table and its preset.
    pub fn physics(
        &self,
        bare: Table,
        preset: Preset,
        needs: &[String],
    ) -> Result<Physics, TableError> {
        (self.furnish)(bare, preset, needs)
    }

    /// The games for two or more, by name.
    pub fn games(&self) -> impl Iterator<Item = (&str, &Game)> {
        let games = self.catalog.games.iter();
        games.filter(|(_, game)| game.rules(&HouseRules::default()).players() > 1)
    }

    /// Says what is lacking for a match of this game with these mods.
    pub fn check(&self, game: &str, needs: &[String]) -> Result<(), RulebookError> {
        self.game(game, needs).map(drop)
    }

    /// The referee of a match.
    pub fn referee(&self, saved: &SavedMatch) -> Result<Referee, RulebookError> {
        let game = self.game(&saved.game, &saved.needs)?;
        saved.physics.value.check()?;
        let table = Table::new(saved.table.value.clone());
        let physics = table
            .and_then(|table| (self.furnish)(table, saved.physics.value.clone(), &saved.needs));
        let physics = physics.map_err(SetUpError::from)?;
        saved.play.check(physics.table())?;
        Ok(Referee {
            rules: game.rules(&saved.house_rules),
            physics,
            options: game.options_in(&saved.house_rules),
        })
    }

    /// A match before its first move. `seed` is used if the set-up has none.
    pub fn start(&self, set_up: &SetUp, seed: u64) -> Result<SavedMatch, RulebookError> {
        let mut terms = set_up.terms.clone();
        if let Some(name) = &set_up.preset {
            if terms.house_rules != HouseRules::default() {
                return Err(RulebookError::PresetAndHouseRules);
            }
            let preset = self.catalog.house_rules.get(name);
            terms.house_rules = preset.map_err(SetUpError::from)?.clone();
        }
        if terms.format.line_up == LineUp::Ghost {
            return Err(RulebookError::Ghost);
        } else if terms.format.shot_clock.is_some() && set_up.clock.is_some() {
            return Err(RulebookError::TwoClocks);
        } else if !(1..=LONGEST_RACE).contains(&terms.race_to) {
            return Err(RulebookError::BadRace);
        }
        let needs = Vec::from_iter(self.mods.iter().map(|(name, _)| name.clone()));
        let furnish = |table, preset| (self.furnish)(table, preset, &needs);
        let mut saved = terms.start(&self.catalog, seed, furnish)?;
        if terms.breaker >= saved.play.sides() {
            return Err(RulebookError::NoSuchBreaker(terms.breaker));
        }
        saved.allowed = self
            .game(&saved.game, &needs)?
            .allowed()
            .and(Allowed::FRIENDLY);
        saved.allowed.guide &= set_up.guide != Guide::Off;
        saved.needs = needs;
        saved.mod_versions = self.versions.clone();
        Ok(saved)
    }

    fn game(&self, name: &str, needs: &[String]) -> Result<&Game, RulebookError> {
        let same = |a: &String, b: &String| a.eq_ignore_ascii_case(b);
        let is_missing = |need: &&String| !self.mods.iter().any(|(own, _)| same(own, need));
        if let Some(name) = needs.iter().find(is_missing) {
            return Err(RulebookError::MissingMod(name.clone()));
        }
        let intrudes = |(own, always): &&_| *always && !needs.iter().any(|need| same(own, need));
        if let Some((name, _)) = self.mods.iter().find(intrudes) {
            return Err(RulebookError::IntrudingMod(name.clone()));
        }
        let game = self.catalog.games.get(name);
        game.map_err(|_| RulebookError::MissingGame(name.into()))
    }
}
