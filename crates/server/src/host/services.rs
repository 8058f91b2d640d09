//! What every connection and every match of one server uses.

use headstring_formats::SetUpError;

use super::{
    database::{Applicant, Database, Record},
    denial::{Denial, surviving},
    limits::{CLOCK, Limits, PUBLIC_CLOCK},
    metrics::Metrics,
    quota::Quota,
    secrets::any_seed,
};
use crate::{
    Rulebook, RulebookError,
    protocol::{Guide, SetUp},
};

pub struct Services {
    pub rulebook: Rulebook,
    pub database: Database,
    pub limits: Limits,
    pub quota: Quota,
    pub metrics: Metrics,
}

impl Services {
    /// A match with every seat empty. An open one is public.
    pub fn new_record(&self, set_up: &SetUp) -> Result<Record, Denial> {
        if set_up
            .clock
            .is_some_and(|seconds| !CLOCK.contains(&seconds))
        {
            return Err(Denial::BadClock);
        }
        let set_up = &if set_up.open {
            self.between_strangers(set_up)?
        } else {
            set_up.clone()
        };
        let mut start = surviving(|| self.rulebook.start(set_up, any_seed()))?;
        start.allowed.coach &= !set_up.open;
        start.allowed.undo &= !set_up.open;
        let is_even = start.play.names().len() == 2 && start.play.format().handicap.is_none();
        Ok(Record {
            start,
            guide: set_up.guide,
            clock: set_up.clock,
            open: set_up.open,
            seats: vec![],
            paired: false,
            rateable: set_up.open && is_even && !set_up.mods.has_data(),
            cancelled: false,
            dismissed: vec![],
            offer: None,
            revision: 0,
        })
    }

    /// Takes from the creator whatever could be arranged in their favour.
    fn between_strangers(&self, asked: &SetUp) -> Result<SetUp, Denial> {
        let mut set_up = asked.clone();
        set_up.terms.seed = None;
        set_up.terms.breaker = 0;
        let sides = surviving(|| self.rulebook.start(&set_up, 0))?.play.sides();
        set_up.terms.breaker = (any_seed() % sides as u64) as usize;
        if set_up.guide == Guide::Full {
            set_up.guide = Guide::Ray;
        }
        if set_up.terms.format.shot_clock.is_none() {
            set_up.clock.get_or_insert(PUBLIC_CLOCK);
        }
        Ok(set_up)
    }

    /// The name under which a game's matches are rated.
    pub fn family(&self, game: &str) -> Result<String, RulebookError> {
        let game = self.rulebook.catalog().games.named(game);
        let game = game.map_err(SetUpError::from)?;
        let family = game.value.family.or(game.name);
        Ok(family.unwrap_or_default().to_lowercase())
    }

    pub async fn check_name(&self, applicant: &Applicant) -> Result<(), Denial> {
        if self.database.is_barred(&applicant.name).await? {
            return Err(Denial::BarredName);
        }
        Ok(())
    }
}
