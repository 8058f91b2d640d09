//! Opening the database, or making it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use rusqlite::Connection;

const FILE: &str = "matches.sqlite";
const VERSION: u32 = 1;
/// "Head" in ASCII. It tells our databases from other programs'.
const APPLICATION: u32 = 0x4865_6164;

/// A move's `number` is the count of moves with it.
const TABLES: &str = "
    CREATE TABLE matches (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
    CREATE TABLE moves (
        code TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        number INTEGER NOT NULL,
        back INTEGER,
        moved TEXT NOT NULL,
        standing TEXT NOT NULL,
        UNIQUE (code, number)
    ) STRICT;";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another server is using it; give this one another folder")]
    InUse,
    #[error("{FILE} is of version {0}, and this release reads {VERSION}; update the server")]
    Newer(u32),
    #[error("{FILE} is another program's database")]
    Foreign,
    #[error("{FILE}: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A connection to write by, one to read by, and the lock that keeps other servers out.
pub fn open(folder: &Path, megabytes: u32) -> Result<(Connection, Connection, File), OpenError> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("server.lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => error.into(),
    })?;

    let writer = Connection::open(folder.join(FILE))?;
    let pragma = |name| writer.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let is_new = pragma("page_count")? == 0;
    if is_new {
        writer.execute_batch(&format!(
            "BEGIN; {TABLES} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}; COMMIT;"
        ))?;
    }
    match (pragma("application_id")?, pragma("user_version")? as u32) {
        (application, _) if application != i64::from(APPLICATION) => {
            return Err(OpenError::Foreign);
        }
        (_, version) if version > VERSION => return Err(OpenError::Newer(version)),
        _ => {}
    }
    let pages = (i64::from(megabytes) * 1_000_000 / pragma("page_size")?).max(1);
    writer.pragma_update(None, "max_page_count", pages)?;
    writer.pragma_update(None, "journal_mode", "WAL")?;
    writer.pragma_update(None, "synchronous", "FULL")?;
    writer.pragma_update(None, "foreign_keys", true)?;
    Ok((writer, Connection::open(folder.join(FILE))?, lock))
}
