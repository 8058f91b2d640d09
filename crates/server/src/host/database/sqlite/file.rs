//! Opening the database, or making it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

pub const FILE: &str = "matches.sqlite";
pub const LOCK: &str = "server.lock";
/// It goes up when the rows change.
const VERSION: u32 = 4;
/// "Head" in ASCII. It tells our databases from other programs'.
const APPLICATION: u32 = 0x4865_6164;

/// Each leads from one version to the next, and the first from an empty file.
///
/// A move's `number` is the count of moves with it, and its `version` says by which rulings it was
/// played. `probe` holds a row only while the server tests whether it can write.
const UPGRADES: [&str; VERSION as usize] = [
    "CREATE TABLE matches (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
    CREATE TABLE moves (
        code TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        number INTEGER NOT NULL,
        back INTEGER,
        moved TEXT NOT NULL,
        standing TEXT NOT NULL,
        UNIQUE (code, number)
    ) STRICT;",
    "ALTER TABLE moves ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE probe (filler BLOB NOT NULL) STRICT;",
    // The tables are the same. The rows now hold messages, which an earlier server cannot read.
    "",
    "ALTER TABLE matches ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE moves ADD COLUMN pace TEXT;
    DROP TABLE probe;
    CREATE TABLE probe (filler TEXT NOT NULL) STRICT;
    CREATE TABLE notes (
        code TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        server INTEGER NOT NULL,
        written INTEGER NOT NULL,
        connections INTEGER NOT NULL,
        note TEXT NOT NULL,
        listing TEXT,
        origin INTEGER,
        PRIMARY KEY (code, server)
    ) STRICT;
    CREATE INDEX listed ON notes (written) WHERE listing IS NOT NULL;
    CREATE TABLE seeks (
        id TEXT PRIMARY KEY,
        server INTEGER,
        game TEXT NOT NULL,
        rating INTEGER NOT NULL,
        since INTEGER NOT NULL,
        applicant TEXT NOT NULL,
        code TEXT
    ) STRICT;
    CREATE INDEX unanswered ON seeks (server);
    CREATE TABLE ratings (
        player TEXT NOT NULL,
        family TEXT NOT NULL,
        name TEXT NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        matches INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        PRIMARY KEY (player, family)
    ) STRICT;
    CREATE INDEX leaders ON ratings (family, rating);
    CREATE TABLE usage (
        origin INTEGER NOT NULL,
        day INTEGER NOT NULL,
        matches INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        PRIMARY KEY (origin, day)
    ) STRICT;
    CREATE TABLE barred_names (shape TEXT PRIMARY KEY) STRICT;",
];

/// It is more than the server has.
const PREPARED_STATEMENTS: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another server is using it; stop that one, or give another folder")]
    InUse,
    #[error("it is of version {0}, and this release reads {VERSION}; update the server")]
    Newer(u32),
    #[error("it is of an earlier release; start this release's server with it once")]
    Older,
    #[error("there is no database here; --data names the server's folder")]
    Missing,
    #[error("it is another program's database")]
    Foreign,
    #[error("this user may not write to it")]
    ReadOnly,
    #[error("it holds {0} MB, so no move could be stored; raise --max-megabytes above that")]
    TooLarge(i64),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Makes the folder if need be, and keeps other servers out of it until the file is dropped.
pub fn lock(folder: &Path) -> Result<File, OpenError> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(LOCK))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    Ok(lock)
}

/// A connection to write by, and one to read by.
pub fn open(file: &Path, megabytes: u32, server: u64) -> Result<[Connection; 2], OpenError> {
    let writer = Connection::open(file)?;
    if writer.is_readonly(MAIN_DB)? {
        return Err(OpenError::ReadOnly);
    }
    let version = version(&writer)?;
    let page_size = pragma(&writer, "page_size")?;
    let used_pages = pragma(&writer, "page_count")? - pragma(&writer, "freelist_count")?;
    let used_megabytes = used_pages * page_size / 1_000_000;
    if used_megabytes > i64::from(megabytes) {
        return Err(OpenError::TooLarge(used_megabytes));
    }
    if version < VERSION {
        let upgrades = UPGRADES[version as usize..].concat();
        writer.execute_batch(&format!(
            "BEGIN; {upgrades} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}; COMMIT;"
        ))?;
    }
    let pages = i64::from(megabytes) * 1_000_000 / page_size;
    writer.pragma_update(None, "max_page_count", pages)?;
    writer.pragma_update(None, "journal_mode", "WAL")?;
    ready([writer, Connection::open(file)?], server)
}

/// The same two connections, to a database that is there and is up to date.
pub fn visit(file: &Path) -> Result<[Connection; 2], OpenError> {
    let open = || Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE);
    let writer = open()?;
    if version(&writer)? < VERSION {
        return Err(OpenError::Older);
    }
    ready([writer, open()?], 0)
}

fn ready(connections: [Connection; 2], server: u64) -> Result<[Connection; 2], OpenError> {
    for connection in &connections {
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "foreign_keys", true)?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.set_prepared_statement_cache_capacity(PREPARED_STATEMENTS);
        // The queries that PostgreSQL shares ask which servers run, and here there is only one.
        connection.execute_batch(&format!(
            "CREATE TEMP VIEW live_servers AS SELECT {server} AS id"
        ))?;
    }
    Ok(connections)
}

/// The version of a database that this release can read. An empty file is of version 0.
pub fn version(database: &Connection) -> Result<u32, OpenError> {
    if pragma(database, "page_count")? == 0 {
        return Ok(0);
    }
    if pragma(database, "application_id")? != i64::from(APPLICATION) {
        return Err(OpenError::Foreign);
    }
    match pragma(database, "user_version")? as u32 {
        version @ ..=VERSION => Ok(version),
        newer => Err(OpenError::Newer(newer)),
    }
}

pub fn pragma(database: &Connection, name: &str) -> rusqlite::Result<i64> {
    database.pragma_query_value(None, name, |row| row.get(0))
}
