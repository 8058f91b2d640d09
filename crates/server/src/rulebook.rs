//! What a program can play: its games, its data and its mods.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use headstring_formats::{Catalog, DataKind, DataMod, NewGame, SavedMatch, SetUpError};
use headstring_games::Game;
use headstring_physics::{Physics, Preset, Table, TableError};
use headstring_rules::{Allowed, HouseRules, LineUp};

use crate::{
    Referee,
    error::{LONGEST_RACE, RulebookError},
    protocol::{Guide, Mods, SetUp},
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
    has_pushes: bool,
}

impl Rulebook {
    /// The games and the data of this catalog, with no Rust mod's physics.
    pub fn standard(catalog: Catalog) -> Self {
        Self {
            catalog,
            mods: vec![],
            versions: BTreeMap::new(),
            furnish: Arc::new(|table, preset, _| Ok(Physics::new(table, preset))),
            has_pushes: false,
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

    /// Says whether a mod moves balls in mid-shot. No referee can follow that, so no match then starts.
    #[must_use]
    pub fn with_pushes(self, has_pushes: bool) -> Self {
        Self { has_pushes, ..self }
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

    /// The catalog, to add data mods to.
    pub fn catalog_mut(&mut self) -> &mut Catalog {
        &mut self.catalog
    }

    /// Readies a set-up for a server that may lack this rulebook's mods. The table and the preset
    /// go with it unless they are built in, and a mod's game is named as needed.
    pub fn pack(&self, set_up: &mut SetUp) -> Result<(), RulebookError> {
        if self.has_pushes {
            return Err(RulebookError::Pushes);
        }
        let SetUp { terms, mods, .. } = set_up;
        let own = |kind, name: &Option<String>| {
            Some(self.catalog.data_mod(kind, name.as_ref()?)?.content)
        };
        mods.table = mods.table.take().or(own(DataKind::Table, &terms.table));
        mods.physics = (mods.physics.take()).or(own(DataKind::Physics, &terms.physics));
        if self.is_mods_game(&terms.game) {
            mods.needs.push(terms.game.clone());
        }
        Ok(())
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
        let (mut tables, mut presets) = (self.catalog.tables.iter(), self.catalog.physics.iter());
        let is_known = tables.any(|(_, table)| *table == saved.table.value)
            && presets.any(|(_, preset)| *preset == saved.physics.value);
        Ok(Referee {
            is_wary: !is_known,
            rules: game.rules(&saved.house_rules),
            physics,
            options: game.options_in(&saved.house_rules),
        })
    }

    /// A match before its first move. `seed` is used if the set-up has none.
    pub fn start(&self, set_up: &SetUp, seed: u64) -> Result<SavedMatch, RulebookError> {
        self.check_needs(&set_up.mods.needs)?;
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
        let mut saved = self.start_with_data(&mut terms, &set_up.mods, seed, furnish)?;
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

    /// The creator's data is in the catalog for this one match.
    fn start_with_data(
        &self,
        terms: &mut NewGame,
        mods: &Mods,
        seed: u64,
        furnish: impl FnOnce(Table, Preset) -> Result<Physics, TableError>,
    ) -> Result<SavedMatch, SetUpError> {
        let mut catalog = Cow::Borrowed(&self.catalog);
        let mut ball_set = None;
        for (kind, content, name) in [
            (DataKind::Table, &mods.table, &mut terms.table),
            (DataKind::Physics, &mods.physics, &mut terms.physics),
            (DataKind::BallSet, &mods.ball_set, &mut ball_set),
        ] {
            if let Some(content) = content.clone() {
                let data = DataMod::new(kind, name.as_deref().unwrap_or_default(), content);
                *name = Some(catalog.to_mut().adopt(&data)?);
            }
        }
        let mut saved = terms.start(&catalog, seed, furnish)?;
        saved.ball_set = ball_set.and_then(|name| catalog.ball_sets.get(&name).ok().cloned());
        Ok(saved)
    }

    fn check_needs(&self, needs: &[String]) -> Result<(), RulebookError> {
        if self.has_pushes {
            return Err(RulebookError::Pushes);
        }
        let is_loaded = |need: &str| self.mods.iter().any(|it| it.0.eq_ignore_ascii_case(need));
        let is_missing = |need: &&String| !is_loaded(need) && !self.is_mods_game(need);
        let missing = needs.iter().find(is_missing);
        missing.map_or(Ok(()), |name| Err(RulebookError::NotOnServer(name.clone())))
    }

    fn is_mods_game(&self, name: &str) -> bool {
        let games = &self.catalog.games;
        games.get(name).is_ok() && !games.is_built_in(name)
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
