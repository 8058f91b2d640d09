//! Copying one database into another.

use serde_json::Value;

use super::{
    Database, Result,
    sql::{Statement, sql},
};

/// For each part of a match, how to read its rows and how to add one.
const OF_A_MATCH: [(&str, &str); 3] = [
    (
        "SELECT code, touched, record, revision FROM matches WHERE code = $1",
        "INSERT INTO matches VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT code, number, back, moved, standing, version, pace FROM moves WHERE code = $1",
        "INSERT INTO moves VALUES ($1, $2, $3, $4, $5, $6, $7)",
    ),
    (
        "SELECT * FROM notes WHERE code = $1",
        "INSERT INTO notes VALUES ($1, $2, $3, $4, $5, $6, $7)",
    ),
];

/// The same for the tables that are no match's.
const OTHERS: [(&str, &str); 3] = [
    (
        "SELECT * FROM ratings",
        "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM usage",
        "INSERT INTO usage VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    ),
    (
        "SELECT * FROM barred_names",
        "INSERT INTO barred_names VALUES ($1) ON CONFLICT DO NOTHING",
    ),
];

/// Rows in one transaction, where they need not be together.
const BATCH: usize = 500;

impl Database {
    /// Copies all that this one lacks, and says how many matches that was. Each match comes whole
    /// or not at all, so it can be stopped and run again.
    pub async fn import(&self, source: &Self) -> Result<usize> {
        let mut copied = 0;
        let codes: Vec<(String,)> = source.read(sql!("SELECT code FROM matches")).await?;
        for (code,) in codes {
            let mut statements = vec![];
            for (select, insert) in OF_A_MATCH {
                let rows = source.read(sql!(select, code)).await?;
                statements.extend(rows.into_iter().map(|row| adding(insert, row).or_give_up()));
            }
            copied += usize::from(self.write(statements).await?);
        }
        for (select, insert) in OTHERS {
            let rows: Vec<Vec<Value>> = source.read(sql!(select)).await?;
            for batch in rows.chunks(BATCH) {
                let statements = batch.iter().map(|row| adding(insert, row.clone()));
                self.write(Vec::from_iter(statements)).await?;
            }
        }
        Ok(copied)
    }
}

fn adding(insert: &'static str, values: Vec<Value>) -> Statement {
    Statement {
        values,
        ..sql!(insert)
    }
}
