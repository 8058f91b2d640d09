//! Names that an operator has removed.

use super::{
    Database, Record, Result,
    matches::replace_record,
    sql::{Json, sql},
};
use crate::host::names;

/// What a rated player is called until they play under another name.
const NAMELESS: &str = "Player";

impl Database {
    /// Whether the name looks like one that was removed.
    pub async fn is_barred(&self, name: &str) -> Result<bool> {
        let [shape, other_shape] = names::shapes(name);
        let text = "SELECT shape FROM barred_names WHERE shape = $1 OR shape = $2";
        let found: Vec<(String,)> = self.read(sql!(text, shape, other_shape)).await?;
        Ok(!found.is_empty())
    }

    pub async fn bar(&self, name: &str) -> Result<()> {
        let text = "INSERT INTO barred_names VALUES ($1) ON CONFLICT DO NOTHING";
        let statements = names::shapes(name).map(|shape| sql!(text, shape));
        self.write(statements).await.map(drop)
    }

    /// It is false if the name was not barred.
    pub async fn allow(&self, name: &str) -> Result<bool> {
        let [shape, other_shape] = names::shapes(name);
        let text = "DELETE FROM barred_names WHERE shape = $1 OR shape = $2";
        self.write([sql!(text, shape, other_shape).or_give_up()])
            .await
    }

    /// Takes this very name off every rating. The ratings themselves stay.
    pub async fn unname_ratings(&self, name: &str) -> Result<()> {
        let unname = sql!(
            "UPDATE ratings SET name = $2 WHERE name = $1",
            name,
            NAMELESS
        );
        self.write([unname]).await.map(drop)
    }

    /// Stores a record with other names, and gives them to its moves. It is false if the record has changed since it was read.
    pub async fn rename_seats(&self, code: &str, record: &Record) -> Result<bool> {
        let mut statements = vec![replace_record(code, record)];
        for (_, mut stand) in self.moves_after(code, 0).await? {
            record.name_seats(&mut stand.play);
            let text = "UPDATE moves SET standing = $3 WHERE code = $1 AND number = $2";
            statements.push(sql!(text, code, stand.number, Json(&stand.play)));
        }
        self.write(statements).await
    }
}
