//! The matches on disk, in SQLite.

mod file;
mod records;
mod worker;

use std::{fs::File, path::Path};

use rusqlite::{Connection, OptionalExtension, params};

pub use file::OpenError;
pub use records::{Record, Seat, Stand};

use crate::protocol::Moved;
use records::Json;
use worker::Worker;

/// A write has reached the disk when it returns. An error is a sentence for the player.
pub struct Database {
    writer: Worker,
    /// Apart from the writer, so that no read waits for the disk to sync.
    reader: Worker,
    _lock: File,
}

impl Database {
    pub fn open(folder: &Path, megabytes: u32) -> Result<Self, OpenError> {
        let (writer, reader, lock) = file::open(folder, megabytes)?;
        Ok(Self {
            writer: Worker::start(writer),
            reader: Worker::start(reader),
            _lock: lock,
        })
    }

    pub async fn save_record(&self, code: &str, record: &Record) -> Result<(), String> {
        let (code, record) = (code.to_owned(), Json::text(record));
        self.write(move |database| {
            let sql = "INSERT INTO matches VALUES (?1, unixepoch(), ?2)
                ON CONFLICT (code) DO UPDATE SET touched = unixepoch(), record = ?2";
            database.prepare_cached(sql)?.execute([&code, &record])
        })
        .await
        .map(drop)
    }

    pub async fn save_move(&self, code: &str, moved: &Moved, after: &Stand) -> Result<(), String> {
        let (code, number, back) = (code.to_owned(), after.number, after.back);
        let (moved, standing) = (Json::text(moved), Json::text(&after.play));
        self.write(move |database| {
            let touch = "UPDATE matches SET touched = unixepoch() WHERE code = ?1";
            database.prepare_cached(touch)?.execute([&code])?;
            // A row can be there already only if its commit was reported as failed, so nobody heard of it.
            let add = "INSERT OR REPLACE INTO moves VALUES (?1, ?2, ?3, ?4, ?5)";
            let row = params![code, number, back, moved, standing];
            database.prepare_cached(add)?.execute(row)
        })
        .await
        .map(drop)
    }

    /// Deletes a few of the matches that have been left for so long, and says how many.
    pub async fn forget_some(&self, days: u32) -> Result<usize, String> {
        self.write(move |database| {
            let sql = "DELETE FROM matches WHERE code IN
                (SELECT code FROM matches WHERE touched < unixepoch() - ?1 * 86400 LIMIT 20)";
            database.execute(sql, [days])
        })
        .await
    }

    pub async fn count(&self) -> Result<usize, String> {
        let sql = "SELECT count(*) FROM matches";
        self.read(|database| database.query_row(sql, [], |row| row.get(0)))
            .await
    }

    pub async fn record(&self, code: &str) -> Result<Option<Record>, String> {
        let code = code.to_owned();
        self.read(move |database| {
            let mut query =
                database.prepare_cached("SELECT record FROM matches WHERE code = ?1")?;
            let record = query.query_row([&code], |row| row.get(0));
            Ok(record.optional()?.map(|Json(record)| record))
        })
        .await
    }

    /// How a match stood after its last move, of the first so many. `None` is before any.
    pub async fn stand(&self, code: &str, moves: u32) -> Result<Option<Stand>, String> {
        let code = code.to_owned();
        self.read(move |database| {
            let sql = "SELECT number, back, standing FROM moves WHERE code = ?1 AND number <= ?2
                ORDER BY number DESC LIMIT 1";
            let mut query = database.prepare_cached(sql)?;
            let stand = query.query_row(params![code, moves], |row| {
                Ok(Stand {
                    number: row.get(0)?,
                    back: row.get(1)?,
                    play: row.get::<_, Json<_>>(2)?.0,
                })
            });
            stand.optional()
        })
        .await
    }

    /// The moves that led from one number to another.
    pub async fn moves(&self, code: &str, from: u64, to: u64) -> Result<Vec<Moved>, String> {
        let code = code.to_owned();
        self.read(move |database| {
            let sql = "SELECT moved FROM moves WHERE code = ?1 AND number > ?2 AND number <= ?3
                ORDER BY number";
            let mut query = database.prepare_cached(sql)?;
            let rows = query.query_map(params![code, from.min(to), to], |row| row.get(0))?;
            rows.map(|row| row.map(|Json(moved)| moved)).collect()
        })
        .await
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let written = self.writer.run(work).await;
        written.map_err(|cause| {
            format!("The server could not store that: {cause}. Nothing has changed.")
        })
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let read = self.reader.run(work).await;
        read.map_err(|cause| format!("The server could not read its database: {cause}."))
    }
}
