//! What each server has seen of a match between its moves: who is there, and the time that has gone.

use serde::{Deserialize, Serialize};

use super::{
    Database, Hint, Result, now,
    sql::{Json, sql},
};
use crate::{
    host::{
        gate::Origin,
        limits::{MOST_LISTED, MOST_LISTED_PER_ADDRESS},
    },
    protocol::Room,
};

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub company: Company,
    /// A match with no clock has none.
    pub timers: Option<Timers>,
}

/// Those who are connected to one server.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// The seat of each player's connection.
    pub connected: Vec<usize>,
    /// The seat of each of those that answers pings.
    pub responsive: Vec<usize>,
    pub watchers: usize,
}

/// Every server with a player at the match counts these, and the most that any has counted stands.
#[derive(Clone, Serialize, Deserialize)]
pub struct Timers {
    /// Goes up with each rematch and each freed seat, which start the next two afresh.
    pub sitting: usize,
    /// Whether everyone has been at the table together.
    pub has_begun: bool,
    /// The seconds for which each seat has been away.
    pub away: Vec<f64>,
    /// The number of the state that the shot clock is running for.
    pub number: u64,
    /// The seconds on the shot clock. It goes below zero until the player is heard from.
    pub left: f64,
    /// How often time has been given back. The count of a server that has given more stands.
    pub refunds: u32,
}

/// An open match, as the lobby shows it.
#[derive(Clone, PartialEq)]
pub struct Listing {
    pub room: Room,
    pub creator: Origin,
}

impl Database {
    /// Replaces this server's note. It has read those of servers that are gone, so they are deleted.
    pub async fn save_note(
        &self,
        code: &str,
        note: &Note,
        listing: Option<&Listing>,
    ) -> Result<()> {
        let clear = "DELETE FROM notes WHERE code = $1 AND server <> $2
            AND server NOT IN (SELECT id FROM live_servers)";
        let save = sql!(
            "INSERT INTO notes (code, server, written, connections, note, listing, origin)
            SELECT code, $2, $3, $4, $5, $6, $7 FROM matches WHERE code = $1
            ON CONFLICT (code, server) DO UPDATE SET written = $3, connections = $4, note = $5,
            listing = $6, origin = $7",
            code,
            self.server,
            now(),
            note.company.connected.len() + note.company.watchers,
            Json(note),
            listing.map(|listing| Json(&listing.room)),
            listing.and_then(|listing| listing.creator.bucket()),
        );
        self.write([sql!(clear, code, self.server), save]).await?;
        self.hint(|| Hint::Changed(code.into()));
        Ok(())
    }

    /// Every server's note. The company is left only in those of other servers that are running.
    pub async fn notes(&self, code: &str) -> Result<Vec<Note>> {
        let text = "SELECT note, (SELECT id FROM live_servers WHERE id = server AND id <> $2)
            FROM notes WHERE code = $1";
        let rows = self.read(sql!(text, code, self.server)).await?;
        let current = |(Json(mut note), other_server): (Json<Note>, Option<u64>)| {
            if other_server.is_none() {
                note.company = Company::default();
            }
            note
        };
        Ok(rows.into_iter().map(current).collect())
    }

    /// The open matches whose creators have waited longest, and only a few from any one address.
    pub async fn listed(&self) -> Result<Vec<Room>> {
        let text = "SELECT listing FROM (
                SELECT code, written, listing, origin,
                    row_number() OVER (PARTITION BY origin ORDER BY written, code) AS of_origin,
                    row_number() OVER (PARTITION BY code ORDER BY written) AS of_match
                FROM notes WHERE listing IS NOT NULL AND server IN (SELECT id FROM live_servers)
            ) AS listed WHERE of_match = 1 AND (origin IS NULL OR of_origin <= $1)
            ORDER BY written, code LIMIT $2";
        let query = sql!(text, MOST_LISTED_PER_ADDRESS, MOST_LISTED);
        let rows = self.read(query).await?;
        Ok(rows.into_iter().map(|(Json(room),)| room).collect())
    }
}
