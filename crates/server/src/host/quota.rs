//! Keeping any one address from filling the database.

use std::{
    collections::HashMap,
    mem,
    sync::{Mutex, PoisonError},
};

use super::{
    database::{Database, Usage},
    denial::Denial,
    gate::Origin,
    limits::Limits,
};

/// An address's moves are counted in memory, and added to the database so many at a time.
const MOVES_AT_A_TIME: usize = 20;

pub struct Quota {
    limits: Limits,
    this_hour: Mutex<HashMap<Origin, Tally>>,
}

#[derive(Default)]
struct Tally {
    matches: usize,
    unstored_moves: usize,
    is_out_of_moves: bool,
}

impl Quota {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            this_hour: Mutex::default(),
        }
    }

    pub fn start_new_hour(&self) {
        let mut tallies = self
            .this_hour
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        tallies.clear();
    }

    /// Counts a match that is about to start, unless the address has had its share.
    pub async fn take_match(&self, database: &Database, origin: Origin) -> Result<(), Denial> {
        let Some(bucket) = origin.bucket() else {
            return Ok(());
        };
        let started = self.with_tally(origin, |tally| {
            tally.matches += 1;
            tally.matches
        });
        if started > self.limits.matches_per_hour {
            return Err(Denial::TooManyMatchesAnHour);
        }
        let used = database.usage(bucket, self.limits.days).await?;
        if used.matches >= self.limits.matches_per_address
            || used.moves >= self.limits.moves_per_address
        {
            return Err(Denial::QuotaSpent);
        }
        let one = Usage {
            matches: 1,
            moves: 0,
        };
        Ok(database.add_usage(bucket, one).await?)
    }

    /// Counts a move that is about to be played, unless the address has had its share.
    pub async fn take_move(&self, database: &Database, origin: Origin) -> Result<(), Denial> {
        let Some(bucket) = origin.bucket() else {
            return Ok(());
        };
        let due = self.with_tally(origin, |tally| {
            if tally.is_out_of_moves {
                return Err(Denial::QuotaSpent);
            }
            tally.unstored_moves += 1;
            let is_due = tally.unstored_moves >= MOVES_AT_A_TIME;
            Ok(is_due.then(|| mem::take(&mut tally.unstored_moves)))
        });
        if let Some(moves) = due? {
            database
                .add_usage(bucket, Usage { matches: 0, moves })
                .await?;
            let used = database.usage(bucket, self.limits.days).await?;
            let is_out = used.moves >= self.limits.moves_per_address;
            self.with_tally(origin, |tally| tally.is_out_of_moves = is_out);
        }
        Ok(())
    }

    fn with_tally<T>(&self, origin: Origin, work: impl FnOnce(&mut Tally) -> T) -> T {
        let mut tallies = self
            .this_hour
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        work(tallies.entry(origin).or_default())
    }
}
