//! Finding an opponent for each player who seeks one.
//!
//! The seeks are in the database. Any server may pair two, and each then tells its own players.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{Notify, oneshot},
    time::timeout,
};

use super::{
    database::{Record, Seek, now},
    denial::Denial,
    gate::Origin,
    hall::applicant,
    secrets::Key,
    services::Services,
};
use crate::protocol::{Entry, Guest, SetUp};

/// In rating points. Two are paired at once if they are this close.
const FIRST_REACH: i64 = 100;
/// In rating points, for each second that the earlier of the two has waited.
const WIDENING: i64 = 25;
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);

pub struct Pairing {
    services: Arc<Services>,
    /// By its seek's id, how to give each of this server's players the code of their match.
    seekers: Mutex<HashMap<String, oneshot::Sender<String>>>,
    newcomer: Notify,
}

/// One connection's seek.
pub struct Waiting {
    pub guest: Guest,
    id: String,
    token: String,
    code: oneshot::Receiver<String>,
}

impl Waiting {
    /// The way into the match, once there is one. It may be dropped and called again until then.
    pub async fn paired(&mut self) -> Result<Entry, Denial> {
        let code = (&mut self.code).await.map_err(|_| Denial::SeekReplaced)?;
        Ok(Entry {
            token: Some(self.token.clone()),
            ..Entry::new(&code)
        })
    }
}

impl Pairing {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            seekers: Mutex::default(),
            newcomer: Notify::new(),
        }
    }

    pub fn seeker_count(&self) -> usize {
        self.seekers().values().filter(|it| !it.is_closed()).count()
    }

    pub async fn seek(&self, origin: Origin, guest: Guest, game: &str) -> Result<Waiting, Denial> {
        let (services, database) = (&self.services, &self.services.database);
        let game = self.new_record(game)?.start.game;
        let token = Key::new(guest.key.as_deref())?.seek_token();
        let applicant = applicant(&guest, &token)?;
        services.check_name(&applicant).await?;
        if database.count_matches().await? >= services.limits.matches {
            return Err(Denial::TooManyMatches);
        }
        services.quota.take_match(database, origin).await?;
        let player = applicant.seat.player.clone().unwrap_or_default();
        let rating = database.rating(&player, &services.family(&game)?).await?;
        let seek = Seek {
            game,
            rating: rating.points(),
            since: now(),
            applicant,
        };

        let (sender, code) = oneshot::channel();
        let id = seek.id().to_owned();
        self.seekers().insert(id.clone(), sender);
        database.add_seek(&seek).await?;
        self.newcomer.notify_one();
        Ok(Waiting {
            guest,
            id,
            token,
            code,
        })
    }

    /// If the database cannot be told now, a later round tells it.
    pub async fn withdraw(&self, waiting: Waiting) {
        let Waiting { id, code, .. } = waiting;
        drop(code);
        if !self.is_waiting(&id) {
            self.services.database.close_seek(&id).await.ok();
        }
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            timeout(BETWEEN_ROUNDS, self.newcomer.notified()).await.ok();
            // The database logs its own failures, and the next round tries again.
            if self
                .answer_own()
                .await
                .is_ok_and(|is_anyone_left| is_anyone_left)
            {
                self.pair_waiting().await.ok();
                self.answer_own().await.ok();
            }
        }
    }

    async fn pair_waiting(&self) -> Result<(), Denial> {
        let services = &self.services;
        for seeks in pairs(&services.database.waiting().await?, now()) {
            // Another server may have a mod's game that this one lacks.
            let Ok(mut record) = self.new_record(&seeks[0].game) else {
                continue;
            };
            record.sit(0, &seeks[0].applicant);
            record.sit(1, &seeks[1].applicant);
            let code = Key::new(None)?.code();
            let most = services.limits.matches;
            if services.database.pair(seeks, &code, &record, most).await? {
                services.metrics.matches.inc();
            }
        }
        Ok(())
    }

    /// Tells this server's players of their matches, and says whether any of them still waits.
    async fn answer_own(&self) -> Result<bool, Denial> {
        let database = &self.services.database;
        self.seekers().retain(|_, seeker| !seeker.is_closed());
        for (id, code) in database.own_seeks().await? {
            if let Some(code) = code {
                let seeker = self.seekers().remove(&id);
                seeker.map(|seeker| seeker.send(code));
            }
            if !self.is_waiting(&id) {
                database.close_seek(&id).await?;
            }
        }
        Ok(self.seeker_count() > 0)
    }

    fn is_waiting(&self, id: &str) -> bool {
        self.seekers().get(id).is_some_and(|it| !it.is_closed())
    }

    fn new_record(&self, game: &str) -> Result<Record, Denial> {
        let mut set_up = SetUp::new(game);
        set_up.open = true;
        let record = self.services.new_record(&set_up)?;
        if record.start.play.names().len() != 2 {
            return Err(Denial::NotForTwo);
        }
        Ok(Record {
            open: false,
            paired: true,
            ..record
        })
    }

    fn seekers(&self) -> MutexGuard<'_, HashMap<String, oneshot::Sender<String>>> {
        self.seekers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives each seek, oldest first, the nearest in rating that is within its reach.
fn pairs(seeks: &[Seek], now: i64) -> Vec<[&Seek; 2]> {
    let mut pairs = vec![];
    let mut unpaired = Vec::from_iter(seeks.iter().rev());
    while let Some(oldest) = unpaired.pop() {
        let reach = FIRST_REACH + WIDENING * (now - oldest.since).max(0);
        let gap = |other: &Seek| i64::from(other.rating.abs_diff(oldest.rating));
        let player = &oldest.applicant.seat.player;
        let suits = |other: &Seek| {
            let is_same_player = player.is_some() && other.applicant.seat.player == *player;
            other.game == oldest.game && !is_same_player && gap(other) <= reach
        };
        let suitable = (0..unpaired.len())
            .rev()
            .filter(|&index| suits(unpaired[index]));
        if let Some(nearest) = suitable.min_by_key(|&index| gap(unpaired[index])) {
            pairs.push([oldest, unpaired.remove(nearest)]);
        }
    }
    pairs
}
