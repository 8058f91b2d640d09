//! What whoever runs a server can do to its database, while it runs or not.

use std::path::Path;

use tokio::runtime::{Builder, Runtime};

use super::{
    database::{DAY, Database, DatabaseError, OpenError, PostgresUrl, Record, now},
    hall,
    names::look_alike,
};
use crate::{Link, protocol::Ranked};

/// A way into a server's database. It may not be used or dropped in async code.
pub struct Operator {
    database: Database,
    runtime: Runtime,
}

/// A match, as an operator sees it.
#[derive(Debug)]
#[non_exhaustive]
pub struct StoredMatch {
    /// The code in its link.
    pub code: String,
    /// The game's name.
    pub game: String,
    /// Whether it is between strangers.
    pub is_public: bool,
    /// The moves so far.
    pub moves: u64,
    /// The whole days since it last changed.
    pub idle_days: i64,
    /// The names in its seats that are taken.
    pub players: Vec<String>,
}

/// Why an [`Operator`] could not do something.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct OperatorError(#[from] Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("there is no match {0:?}")]
    NoSuchMatch(String),
    #[error("the name {0:?} has not been removed")]
    NotBarred(String),
    #[error("that name is blank")]
    BlankName,
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Database(#[from] DatabaseError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Operator {
    /// Opens the PostgreSQL database if there is one, and otherwise the SQLite one in the `data` folder.
    pub fn open(data: &Path, postgres: Option<&PostgresUrl>) -> Result<Self, OperatorError> {
        let runtime = Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(Cause::from)?;
        let database = match postgres {
            Some(url) => runtime.block_on(Database::postgres(url)),
            None => Database::sqlite_beside_server(data),
        };
        let database = database.map_err(Cause::from)?;
        Ok(Self { database, runtime })
    }

    /// Every match that is not cancelled, or those with a player whose name looks like this one.
    pub fn matches(&self, name: Option<&str>) -> Result<Vec<StoredMatch>, OperatorError> {
        let mut matches = vec![];
        self.run(self.for_each_match(async |code, record, touched, moves| {
            let seated = seats_named(&record, None);
            if !record.cancelled && !seats_named(&record, name).is_empty() {
                let names = record.start.play.names();
                matches.push(StoredMatch {
                    code,
                    game: record.start.game.clone(),
                    is_public: record.is_public(),
                    moves,
                    idle_days: (now() - touched) / DAY,
                    players: seated.iter().map(|&seat| names[seat].clone()).collect(),
                });
            }
            Ok(())
        }))?;
        Ok(matches)
    }

    /// Every rated player with their family of games, the best of each family first.
    pub fn ratings(&self) -> Result<Vec<(String, Ranked)>, OperatorError> {
        self.run(async { Ok(self.database.ranked().await?) })
    }

    /// Deletes the match with this code or link. Whoever is at it is told that it was cancelled.
    pub fn remove_match(&self, code: &str) -> Result<(), OperatorError> {
        let missing = || Cause::NoSuchMatch(code.into());
        let tidy = match code.parse::<Link>() {
            Ok(link) => link.code,
            Err(_) => hall::tidy(code).map_err(|_| missing())?,
        };
        self.run(async {
            if !self.database.remove_match(&tidy).await? {
                return Err(missing());
            }
            Ok(self.database.announce().await?)
        })
    }

    /// Takes a name, and any that looks like it, off every match and rating, and refuses it from now
    /// on. It says how many matches had it.
    pub fn remove_name(&self, name: &str) -> Result<usize, OperatorError> {
        let database = &self.database;
        self.run(async {
            if look_alike(name, "") {
                return Err(Cause::BlankName);
            }
            database.bar(name).await?;
            let mut count = 0;
            self.for_each_match(async |code, record, _, _| {
                count += usize::from(self.unname(&code, record, name).await?);
                Ok(())
            })
            .await?;
            for (_, ranked) in database.ranked().await? {
                if is_named(&ranked.name, name) {
                    database.unname_ratings(&ranked.name).await?;
                }
            }
            database.announce().await?;
            Ok(count)
        })
    }

    /// Lets players have a removed name again.
    pub fn allow_name(&self, name: &str) -> Result<(), OperatorError> {
        self.run(async {
            let was_barred = self.database.allow(name).await?;
            was_barred
                .then_some(())
                .ok_or_else(|| Cause::NotBarred(name.into()))
        })
    }

    /// Copies into this database all that it lacks of the SQLite one in a folder, in which no server
    /// may be running. It says how many matches that was.
    pub fn import(&self, data: &Path) -> Result<usize, OperatorError> {
        self.run(async {
            let source = Database::sqlite_if_there(data)?;
            Ok(self.database.import(&source).await?)
        })
    }

    /// Says whether the match had the name.
    async fn unname(&self, code: &str, first_read: Record, name: &str) -> Result<bool, Cause> {
        let mut read = Some(first_read);
        while let Some(mut record) = read {
            let seats = seats_named(&record, Some(name));
            if seats.is_empty() {
                break;
            }
            seats.into_iter().for_each(|seat| record.forget_name(seat));
            if self.database.rename_seats(code, &record).await? {
                return Ok(true);
            }
            read = self.database.record(code).await?;
        }
        Ok(false)
    }

    async fn for_each_match(
        &self,
        mut visit: impl AsyncFnMut(String, Record, i64, u64) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        let mut page = self.database.records_after("").await?;
        while let Some(last) = page.last().map(|(code, ..)| code.clone()) {
            for (code, record, touched, moves) in page {
                visit(code, record, touched, moves).await?;
            }
            page = self.database.records_after(&last).await?;
        }
        Ok(())
    }

    fn run<T>(&self, work: impl Future<Output = Result<T, Cause>>) -> Result<T, OperatorError> {
        Ok(self.runtime.block_on(work)?)
    }
}

/// The seats that are taken, by anyone or under this name.
fn seats_named(record: &Record, name: Option<&str>) -> Vec<usize> {
    let names = record.start.play.names();
    let is_meant = |&seat: &usize| {
        record.seat(seat).is_some() && name.is_none_or(|name| is_named(&names[seat], name))
    };
    (0..names.len()).filter(is_meant).collect()
}

/// A name may have been given a number, to tell it from another seat's.
fn is_named(shown: &str, name: &str) -> bool {
    let stem = shown.rsplit_once(" (").map_or(shown, |(stem, _)| stem);
    look_alike(shown, name) || look_alike(stem, name)
}
