//! How much each address has stored, by the day.

use serde::Deserialize;

use super::{DAY, Database, Result, now, sql::sql};

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Usage {
    pub matches: usize,
    pub moves: usize,
}

fn days_ago(days: u32) -> i64 {
    now() / DAY - i64::from(days)
}

impl Database {
    pub async fn add_usage(&self, bucket: u32, more: Usage) -> Result<()> {
        let text = "INSERT INTO usage VALUES ($1, $2, $3, $4) ON CONFLICT (origin, day)
            DO UPDATE SET matches = usage.matches + $3, moves = usage.moves + $4";
        let add = sql!(text, bucket, days_ago(0), more.matches, more.moves);
        self.write([add]).await.map(drop)
    }

    /// The total of the last so many days.
    pub async fn usage(&self, bucket: u32, days: u32) -> Result<Usage> {
        let text = "SELECT CAST(coalesce(sum(matches), 0) AS BIGINT), CAST(coalesce(sum(moves), 0) AS BIGINT)
            FROM usage WHERE origin = $1 AND day >= $2";
        let total = self.read_one(sql!(text, bucket, days_ago(days))).await?;
        Ok(total.unwrap_or_default())
    }

    pub async fn forget_old_usage(&self, days: u32) -> Result<()> {
        let forget = sql!("DELETE FROM usage WHERE day < $1", days_ago(days));
        self.write([forget]).await.map(drop)
    }
}
