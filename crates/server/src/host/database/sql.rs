//! Statements that SQLite and PostgreSQL both take, so that each query is written once.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, de::Error};
use serde_json::Value;

/// SQL with `$1` and so on, and a value for each. Every column is text, a 64-bit integer or a float.
pub struct Statement {
    pub text: &'static str,
    pub values: Vec<Value>,
    /// Whether its transaction is given up if it changes no row.
    pub must_change: bool,
}

/// A row is an array, which a tuple is read from.
pub type Row = Value;

/// Makes a [`Statement`] of some SQL and its values.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::host::database::sql::Statement {
            text: $text,
            values: vec![$(serde_json::json!($value)),*],
            must_change: false,
        }
    };
}
pub(super) use sql;

impl Statement {
    /// Finding no row to change then means that someone else has come first.
    pub fn or_give_up(self) -> Self {
        Self {
            must_change: true,
            ..self
        }
    }
}

/// A value that is kept as JSON in a column of text.
pub struct Json<T>(pub T);

impl<T: Serialize> Serialize for Json<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = serde_json::to_string(&self.0).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(&text)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Json<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        serde_json::from_str(&text).map(Self).map_err(Error::custom)
    }
}
