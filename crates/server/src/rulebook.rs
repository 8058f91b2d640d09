//! What a program can play: its games, its data and its mods.

use std::{collections::BTreeMap, sync::Arc};

use headstring_formats::{
    Catalog, Registry, STANDARD_GAMES, SavedMatch, gives_way, standard_game, usual_equipment,
};
use headstring_physics::{Physics, Preset, Table, TableSpec};
use headstring_rules::{Allowed, HouseRules, LineUp, Match, Rules};

use crate::{
    Referee,
    protocol::{Guide, SetUp},
};

const LONGEST_RACE: u32 = 100;

type Furnish = dyn Fn(Table, Preset, &[String]) -> Result<Physics, String> + Send + Sync;

/// The games, the data and the mods that a server referees by, or that a client follows by.
#[derive(Clone)]
pub struct Rulebook {
    catalog: Catalog,
    games: Registry<Game>,
    /// By game, the table and the preset for a set-up that names none.
    usual: BTreeMap<String, [Option<String>; 2]>,
    /// Each with whether it acts on every match.
    mods: Vec<(String, bool)>,
    versions: BTreeMap<String, String>,
    furnish: Arc<Furnish>,
}

#[derive(Clone)]
struct Game {
    rules: Arc<dyn Fn(&HouseRules) -> Arc<dyn Rules> + Send + Sync>,
    table: Option<String>,
    physics: Option<String>,
    allowed: Allowed,
}

impl Rulebook {
    /// This data, and no game yet.
    pub fn new(catalog: Catalog) -> Self {
        Self {
            catalog,
            games: Registry::of("game"),
            usual: BTreeMap::new(),
            mods: vec![],
            versions: BTreeMap::new(),
            furnish: Arc::new(|table, preset, _| Ok(Physics::new(table, preset))),
        }
    }

    /// This data, and the built-in games.
    pub fn standard(catalog: Catalog) -> Self {
        let mut book = Self::new(catalog);
        for &name in STANDARD_GAMES {
            let game = Game {
                rules: Arc::new(|house| {
                    standard_game(name, house.clone()).expect("it is a standard game")
                }),
                table: None,
                physics: None,
                allowed: Allowed::FRIENDLY,
            };
            match gives_way(name) {
                true => book.games.add_fallback(name, game),
                false => _ = book.games.add(name, game),
            }
            if let Some(usual) = usual_equipment(name) {
                book = book.with_usual(name, Some(usual.table), Some(usual.physics));
            }
        }
        book
    }

    /// Adds a game, which may have a `table` and a `physics` preset of its own. Of two with one name,
    /// the first stands, unless it is a built-in game that [gives way](gives_way).
    #[must_use]
    pub fn with_game(
        mut self,
        name: &str,
        table: Option<&str>,
        physics: Option<&str>,
        allowed: Allowed,
        rules: impl Fn(&HouseRules) -> Arc<dyn Rules> + Send + Sync + 'static,
    ) -> Self {
        let game = Game {
            rules: Arc::new(rules),
            table: table.map(String::from),
            physics: physics.map(String::from),
            allowed,
        };
        if self.games.add(name.to_lowercase(), game).is_ok() {
            self.usual.remove(&name.to_lowercase());
        }
        self
    }

    /// The table and the preset for a match of a game that has been added, if its set-up names none.
    #[must_use]
    pub fn with_usual(mut self, game: &str, table: Option<&str>, physics: Option<&str>) -> Self {
        let usual = [table, physics].map(|name| name.map(String::from));
        self.usual.insert(game.to_lowercase(), usual);
        self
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
        furnish: impl Fn(Table, Preset, &[String]) -> Result<Physics, String> + Send + Sync + 'static,
    ) -> Self {
        self.furnish = Arc::new(furnish);
        self
    }

    /// The tables and the presets.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The names of the games for two or more.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        let games = self.games.iter();
        games
            .filter(|(_, game)| (game.rules)(&HouseRules::default()).players() > 1)
            .map(|(name, _)| name)
    }

    /// Says in a sentence what is lacking for a match of this game with these mods.
    pub fn check(&self, game: &str, needs: &[String]) -> Result<(), String> {
        let same = |a: &String, b: &String| a.eq_ignore_ascii_case(b);
        let is_missing = |need: &&String| !self.mods.iter().any(|(own, _)| same(own, need));
        if let Some(name) = needs.iter().find(is_missing) {
            return Err(format!(
                "This match needs the mod {name:?}, which is not loaded."
            ));
        }
        let intrudes = |(own, always): &&_| *always && !needs.iter().any(|need| same(own, need));
        if let Some((name, _)) = self.mods.iter().find(intrudes) {
            return Err(format!(
                "The mod {name:?} changes every shot, and this match is played without it."
            ));
        }
        self.games.get(game).map(drop).map_err(|_| {
            format!("This match needs the game {game:?}, from a mod or a later release.")
        })
    }

    /// The referee of a match, or a sentence on why there can be none.
    pub fn referee(&self, saved: &SavedMatch) -> Result<Referee, String> {
        self.check(&saved.game, &saved.needs)?;
        let game = self.games.get(&saved.game).map_err(sentence)?;
        let physics = self.physics(&saved.table.value, &saved.physics.value, &saved.needs)?;
        saved.play.check(physics.table()).map_err(sentence)?;
        let rules = (game.rules)(&saved.house_rules);
        Ok(Referee { rules, physics })
    }

    /// A match before its first move. `seed` is used if the set-up has none.
    pub fn start(&self, set_up: &SetUp, seed: u64) -> Result<SavedMatch, String> {
        let (game, catalog) = (self.games.named(&set_up.game), &self.catalog);
        let game = game.map_err(sentence)?;
        let (name, game) = (game.name.unwrap_or_default(), game.value);
        let [table, preset] = self.usual.get(&name).cloned().unwrap_or_default();
        let table = game.table.or(set_up.table.clone()).or(table);
        let table = catalog.tables.named(table.as_deref().unwrap_or("9ft"));
        let preset = game.physics.or(set_up.physics.clone()).or(preset);
        let preset = (catalog.physics).named(preset.as_deref().unwrap_or("realistic"));
        let (table, preset) = (table.map_err(sentence)?, preset.map_err(sentence)?);
        let house = match (&set_up.house_rules, &set_up.preset) {
            (Some(_), Some(_)) => return Err("Give a preset or house_rules, and not both.".into()),
            (_, Some(name)) => catalog.house_rules.get(name).map_err(sentence)?.clone(),
            (switches, _) => switches.clone().unwrap_or_default(),
        };
        let (format, house) = (set_up.format, set_up.format.suited(house));
        if format.line_up == LineUp::Ghost {
            return Err("The ghost is played alone, and not on a server.".into());
        }
        if format.shot_clock.is_some() && set_up.clock.is_some() {
            return Err("Give a clock or the format's shot_clock, and not both.".into());
        }
        let (rules, race) = ((game.rules)(&house), set_up.race.unwrap_or(1));
        if !(1..=LONGEST_RACE).contains(&race) {
            return Err(format!("A race is to between 1 and {LONGEST_RACE} racks."));
        }
        if set_up.breaker >= rules.players().max(1) {
            return Err(format!("There is no seat {} to break.", set_up.breaker));
        }
        let needs = Vec::from_iter(self.mods.iter().map(|(name, _)| name.clone()));
        let physics = self.physics(&table.value, &preset.value, &needs)?;
        let unsuited = |why| format!("That table does not suit {name}: {why}.");
        rules.suits(physics.table()).map_err(unsuited)?;
        let seed = set_up.seed.unwrap_or(seed);
        let play = Match::in_format(
            format,
            &*rules,
            physics.table(),
            [""; 0],
            race,
            set_up.breaker,
            seed,
        )
        .map_err(sentence)?;
        let (rack, on) = (play.position(), play.position().physics(&physics));
        on.check(&rack.balls).map_err(sentence)?;

        let mut saved = SavedMatch::new(name, house, table, preset, play);
        (saved.needs, saved.allowed) = (needs, game.allowed.and(Allowed::FRIENDLY));
        saved.mod_versions = self.versions.clone();
        saved.allowed.guide &= set_up.guide != Guide::Off;
        Ok(saved)
    }

    fn physics(
        &self,
        spec: &TableSpec,
        preset: &Preset,
        mods: &[String],
    ) -> Result<Physics, String> {
        preset.check().map_err(sentence)?;
        let table = Table::new(spec.clone()).map_err(sentence)?;
        (self.furnish)(table, preset.clone(), mods)
    }
}

fn sentence(error: impl ToString) -> String {
    let words = headstring_rules::capitalised(error.to_string());
    match words.ends_with(['.', '?']) {
        true => words,
        false => words + ".",
    }
}
