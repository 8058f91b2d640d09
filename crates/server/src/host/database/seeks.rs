//! The players who wait to be paired, on any server.
//!
//! A row outlives its pairing for a while, so that a player who missed the answer can ask again.

use std::collections::BTreeMap;

use super::{
    Applicant, DAY, Database, Record, Result,
    matches::add_match,
    now,
    sql::{Json, sql},
};

#[derive(Clone)]
pub struct Seek {
    pub game: String,
    pub rating: i32,
    /// When it began, in seconds since 1970.
    pub since: i64,
    pub applicant: Applicant,
}

impl Seek {
    /// The same key always gives the same id.
    pub fn id(&self) -> &str {
        &self.applicant.seat.fingerprint
    }
}

impl Database {
    /// Adds a seek, or makes this server the one that answers it.
    pub async fn add_seek(&self, seek: &Seek) -> Result<()> {
        let add = sql!(
            "INSERT INTO seeks (id, server, game, rating, since, applicant) VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (id) DO UPDATE SET server = $2, game = $3, rating = $4, since = $5, applicant = $6",
            seek.id(),
            self.server,
            seek.game,
            seek.rating,
            seek.since,
            Json(&seek.applicant),
        );
        self.write([add]).await.map(drop)
    }

    /// Withdraws one of this server's seeks. One that has its match is kept, and no longer answered.
    pub async fn close_seek(&self, id: &str) -> Result<()> {
        let withdraw = "DELETE FROM seeks WHERE id = $1 AND server = $2 AND code IS NULL";
        let disown = "UPDATE seeks SET server = NULL WHERE id = $1 AND server = $2";
        let statements = [withdraw, disown].map(|text| sql!(text, id, self.server));
        self.write(statements).await.map(drop)
    }

    /// The id of each seek that this server is to answer, with the code of its match if it has one.
    pub async fn own_seeks(&self) -> Result<Vec<(String, Option<String>)>> {
        let query = sql!("SELECT id, code FROM seeks WHERE server = $1", self.server);
        self.read(query).await
    }

    /// The seeks that have no match yet, oldest first.
    pub async fn waiting(&self) -> Result<Vec<Seek>> {
        let text = "SELECT game, rating, since, applicant FROM seeks
            WHERE code IS NULL AND server IN (SELECT id FROM live_servers) ORDER BY since, id";
        let rows = self.read(sql!(text)).await?.into_iter();
        let seeks = rows.map(|(game, rating, since, Json(applicant))| Seek {
            game,
            rating,
            since,
            applicant,
        });
        Ok(seeks.collect())
    }

    pub async fn waiting_by_game(&self) -> Result<BTreeMap<String, usize>> {
        let text = "SELECT game, count(*) FROM seeks
            WHERE code IS NULL AND server IN (SELECT id FROM live_servers) GROUP BY game";
        Ok(self.read(sql!(text)).await?.into_iter().collect())
    }

    /// Gives two seeks a new match, unless either is gone or has one, or there are `most` matches.
    pub async fn pair(
        &self,
        seeks: [&Seek; 2],
        code: &str,
        record: &Record,
        most: usize,
    ) -> Result<bool> {
        let text = "UPDATE seeks SET code = $2 WHERE id = $1 AND code IS NULL AND game = $3";
        // Servers that lock rows in one order cannot deadlock.
        let mut ids = seeks.map(Seek::id);
        ids.sort_unstable();
        let [one, other] = ids.map(|id| sql!(text, id, code, seeks[0].game).or_give_up());
        self.write([one, other, add_match(code, record, most)])
            .await
    }

    pub async fn forget_old_seeks(&self) -> Result<()> {
        let text = "DELETE FROM seeks WHERE since < $1
            AND (server IS NULL OR server NOT IN (SELECT id FROM live_servers))";
        self.write([sql!(text, now() - DAY)]).await.map(drop)
    }
}
