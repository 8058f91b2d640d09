//! A match's record and its moves.

use headstring_rules::Match;

use super::{
    DAY, Database, DatabaseError, Hint, Pace, Rating, Record, Result, Stand, now,
    sql::{Json, Statement, sql},
};
use crate::protocol::Moved;

/// It is stored with each move, and goes up when the rulings change.
const RULINGS: u32 = 3;
/// In one history, which must fit in a message. A race to 11 has about 500 moves.
const MOST_STANDINGS: u64 = 1000;
/// In seconds. A match's `touched` may be this far behind, so that most moves write only one row.
const TOUCH_EVERY: i64 = 3600;

type MoveRow = (
    Json<Moved>,
    u64,
    Option<u32>,
    Json<Match>,
    Option<Json<Pace>>,
);

fn stand_of((Json(moved), number, back, Json(play), pace): MoveRow) -> (Moved, Stand) {
    let pace = pace.map(|Json(pace)| pace).unwrap_or_default();
    let stand = Stand {
        number,
        back,
        play,
        pace,
    };
    (moved, stand)
}

/// It gives up if the code is taken, or if there are `most` matches already.
pub(super) fn add_match(code: &str, record: &Record, most: usize) -> Statement {
    let text = "INSERT INTO matches (code, touched, record) SELECT $1, $2, $3
        WHERE (SELECT count(*) FROM matches) < $4 ON CONFLICT DO NOTHING";
    let most = i64::try_from(most).unwrap_or(i64::MAX);
    sql!(text, code, now(), Json(record), most).or_give_up()
}

/// It gives up unless the stored record is still of this one's revision.
pub(super) fn replace_record(code: &str, record: &Record) -> Statement {
    let text = "UPDATE matches SET record = $2, revision = revision + 1
        WHERE code = $1 AND revision = $3";
    sql!(text, code, Json(record), record.revision).or_give_up()
}

impl Database {
    /// It is false if the code is taken, or if there are `most` matches already.
    pub async fn add_match(&self, code: &str, record: &Record, most: usize) -> Result<bool> {
        self.write([add_match(code, record, most)]).await
    }

    /// It is false if the record has changed since this one was read.
    pub async fn replace_record(&self, code: &str, record: &Record) -> Result<bool> {
        let touch = sql!(
            "UPDATE matches SET touched = $2 WHERE code = $1",
            code,
            now()
        );
        let written = self.write([replace_record(code, record), touch]).await;
        self.hint(|| Hint::Changed(code.into()));
        written
    }

    /// Stores a move with the ratings that it leads to. It is false if another move has its number,
    /// or if anything else that it builds on has changed.
    pub async fn add_move(
        &self,
        code: &str,
        revision: u64,
        moved: &Moved,
        after: &Stand,
        ratings: &[Rating],
    ) -> Result<bool> {
        let mut statements = vec![];
        if moved.number == 0 {
            // This decides between a first move and a cancellation, after which the seats are settled.
            let text =
                "UPDATE matches SET revision = revision + 1 WHERE code = $1 AND revision = $2";
            statements.push(sql!(text, code, revision).or_give_up());
        }
        let add = sql!(
            "INSERT INTO moves (code, number, back, moved, standing, version, pace)
            SELECT code, $2, $3, $4, $5, $6, $7 FROM matches WHERE code = $1 ON CONFLICT DO NOTHING",
            code,
            after.number,
            after.back,
            Json(moved),
            Json(&after.play),
            RULINGS,
            (after.pace != Pace::default()).then_some(Json(&after.pace)),
        );
        statements.push(add.or_give_up());
        let touch = "UPDATE matches SET touched = $2 WHERE code = $1 AND touched < $3";
        statements.push(sql!(touch, code, now(), now() - TOUCH_EVERY));
        statements.extend(ratings.iter().map(Rating::store));
        let written = self.write(statements).await;
        self.hint(|| Hint::Moved(code.into()));
        written
    }

    /// It is false if there was no such match.
    pub async fn remove_match(&self, code: &str) -> Result<bool> {
        let remove = sql!("DELETE FROM matches WHERE code = $1", code);
        self.write([remove.or_give_up()]).await
    }

    /// A few codes, after this one, of matches with no move for so long and nobody at them on any server.
    pub async fn left_matches(&self, days: u32, after: &str) -> Result<Vec<String>> {
        let text = "SELECT code FROM matches WHERE touched < $1 AND code > $2 AND NOT EXISTS (
                SELECT 1 FROM notes WHERE notes.code = matches.code AND connections > 0
                AND server IN (SELECT id FROM live_servers)
            ) ORDER BY code LIMIT 20";
        let before = now() - i64::from(days) * DAY - TOUCH_EVERY;
        let rows = self.read(sql!(text, before, after)).await?;
        Ok(rows.into_iter().map(|(code,)| code).collect())
    }

    pub async fn count_matches(&self) -> Result<usize> {
        let count = self.read_one(sql!("SELECT count(*) FROM matches")).await?;
        Ok(count.map_or(0, |(count,)| count))
    }

    pub async fn record(&self, code: &str) -> Result<Option<Record>> {
        let query = sql!("SELECT record, revision FROM matches WHERE code = $1", code);
        let row = self.read_one(query).await?;
        Ok(row.map(|(Json(record), revision)| Record { revision, ..record }))
    }

    pub async fn revision(&self, code: &str) -> Result<Option<u64>> {
        let query = sql!("SELECT revision FROM matches WHERE code = $1", code);
        Ok(self.read_one(query).await?.map(|(revision,)| revision))
    }

    /// A few matches after this code, each with when it was last touched and its count of moves.
    pub async fn records_after(&self, code: &str) -> Result<Vec<(String, Record, i64, u64)>> {
        let text = "SELECT code, record, revision, touched,
            (SELECT coalesce(max(number), 0) FROM moves WHERE moves.code = matches.code)
            FROM matches WHERE code > $1 ORDER BY code LIMIT 200";
        let rows = self.read(sql!(text, code)).await?.into_iter();
        let listed = rows.map(|(code, Json(record), revision, touched, moves)| {
            (code, Record { revision, ..record }, touched, moves)
        });
        Ok(listed.collect())
    }

    /// How a match stood after its last move, of all or of the first so many. It has no stand before any.
    pub async fn stand(&self, code: &str, moves: Option<u64>) -> Result<Option<Stand>> {
        let text = "SELECT moved, number, back, standing, pace FROM moves
            WHERE code = $1 AND number <= $2 ORDER BY number DESC LIMIT 1";
        let query = sql!(text, code, moves.unwrap_or(u32::MAX.into()));
        Ok(self.read_one(query).await?.map(|row| stand_of(row).1))
    }

    /// The moves after the first so many, each with how it left the match.
    pub async fn moves_after(&self, code: &str, number: u64) -> Result<Vec<(Moved, Stand)>> {
        let text = "SELECT moved, number, back, standing, pace FROM moves
            WHERE code = $1 AND number > $2 ORDER BY number";
        let rows = self.read(sql!(text, code, number)).await?;
        Ok(rows.into_iter().map(stand_of).collect())
    }

    /// The moves that led from one number to another.
    pub async fn moves(&self, code: &str, from: u64, to: u64) -> Result<Vec<Moved>> {
        let text = "SELECT moved FROM moves WHERE code = $1 AND number > $2 AND number <= $3
            ORDER BY number";
        let rows = self.read(sql!(text, code, from.min(to), to)).await?;
        Ok(rows.into_iter().map(|(Json(moved),)| moved).collect())
    }

    /// By a move's own number, how the match stood after it, where playing it again might not lead
    /// there. An earlier release had other rulings, and an undo also puts back a ball in hand.
    pub async fn standings(&self, code: &str, from: u64, to: u64) -> Result<Vec<(u64, Match)>> {
        let text = r#"SELECT number - 1, standing FROM moves
            WHERE code = $1 AND number > $2 AND number <= $3
            AND (version < $4 OR moved LIKE '%"undo":true%') ORDER BY number"#;
        let from = from.clamp(to.saturating_sub(MOST_STANDINGS), to);
        let rows = self.read(sql!(text, code, from, to, RULINGS)).await?;
        let standings = rows.into_iter().map(|(number, Json(play))| (number, play));
        Ok(standings.collect())
    }

    /// The moves that still stand, newest first, from the one that answered state `back` to a seat's
    /// last shot. There are none if it has no shot.
    pub async fn moves_since_shot(&self, code: &str, back: u32, seat: usize) -> Result<Vec<Moved>> {
        let text = "SELECT moved, (SELECT back FROM moves WHERE code = $1 AND number = $2)
            FROM moves WHERE code = $1 AND number = $2 + 1";
        let mut moves = vec![];
        let mut next = Some(back);
        while let Some(state) = next {
            let row = self.read_one(sql!(text, code, state)).await?;
            let (Json::<Moved>(moved), earlier) =
                row.ok_or_else(|| DatabaseError::Read("a move is missing".into()))?;
            let is_last = moved.is_shot_by(seat);
            moves.push(moved);
            if is_last {
                return Ok(moves);
            }
            next = earlier;
        }
        Ok(vec![])
    }
}
