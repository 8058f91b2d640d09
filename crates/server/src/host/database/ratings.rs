//! Each player's Glicko-2 rating in each family of games.

use serde::Deserialize;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{
    DAY, Database, Result, now,
    sql::{Statement, sql},
};
use crate::{
    host::limits::{FEWEST_MATCHES_TO_LEAD, MOST_LEADERS},
    protocol::Ranked,
};

/// In seconds. A rating grows less certain with each of these in which its player has no match.
const RATING_PERIOD: i64 = 7 * DAY;

/// Its fields are in the order of the columns.
#[derive(Clone, Deserialize)]
pub struct Rating {
    player: String,
    family: String,
    pub name: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    matches: u32,
    touched: i64,
}

impl Rating {
    pub fn points(&self) -> i32 {
        self.rating.round() as i32
    }

    pub fn ranked(&self) -> Option<Ranked> {
        (self.matches > 0).then(|| Ranked {
            name: self.name.clone(),
            rating: self.points(),
            matches: self.matches,
        })
    }

    /// Changes both for a match that this player has won.
    pub fn beat(&mut self, loser: &mut Self) {
        let config = Glicko2Config::new();
        let (won, lost) = glicko2(&self.today(), &loser.today(), &Outcomes::WIN, &config);
        self.become_after_match(won);
        loser.become_after_match(lost);
    }

    fn today(&self) -> Glicko2Rating {
        let then = Glicko2Rating::from((self.rating, self.deviation, self.volatility));
        let idle_periods = (now() - self.touched) / RATING_PERIOD;
        (0..idle_periods).fold(then, |rating, _| decay_deviation(&rating))
    }

    fn become_after_match(&mut self, new: Glicko2Rating) {
        self.rating = new.rating;
        self.deviation = new.deviation;
        self.volatility = new.volatility;
        self.matches += 1;
        self.touched = now();
    }

    /// It gives up if another match has changed the rating since it was read.
    pub(super) fn store(&self) -> Statement {
        let store = sql!(
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
            ON CONFLICT (player, family) DO UPDATE SET name = $3, rating = $4, deviation = $5,
            volatility = $6, matches = $7, touched = $8 WHERE ratings.matches + 1 = $7",
            self.player,
            self.family,
            self.name,
            self.rating,
            self.deviation,
            self.volatility,
            self.matches,
            self.touched,
        );
        store.or_give_up()
    }
}

impl Database {
    /// A player who has had no rated match has a newcomer's rating.
    pub async fn rating(&self, player: &str, family: &str) -> Result<Rating> {
        let text = "SELECT * FROM ratings WHERE player = $1 AND family = $2";
        let stored = self.read_one(sql!(text, player, family)).await?;
        let newcomer = Glicko2Rating::new();
        Ok(stored.unwrap_or_else(|| Rating {
            player: player.into(),
            family: family.into(),
            name: String::new(),
            rating: newcomer.rating,
            deviation: newcomer.deviation,
            volatility: newcomer.volatility,
            matches: 0,
            touched: now(),
        }))
    }

    pub async fn leaders(&self, family: &str) -> Result<Vec<Ranked>> {
        let text = "SELECT * FROM ratings WHERE family = $1 AND matches >= $2
            ORDER BY rating DESC LIMIT $3";
        let query = sql!(text, family, FEWEST_MATCHES_TO_LEAD, MOST_LEADERS);
        let best: Vec<Rating> = self.read(query).await?;
        Ok(best.iter().filter_map(Rating::ranked).collect())
    }

    /// Every rated player, with their family.
    pub async fn ranked(&self) -> Result<Vec<(String, Ranked)>> {
        let query = sql!("SELECT * FROM ratings ORDER BY family, rating DESC");
        let all: Vec<Rating> = self.read(query).await?;
        let with_family = |it: &Rating| Some((it.family.clone(), it.ranked()?));
        Ok(all.iter().filter_map(with_family).collect())
    }
}
