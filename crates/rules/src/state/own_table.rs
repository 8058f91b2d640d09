//! A table that belongs to a position, and not to the whole match.

use std::{borrow::Cow, sync::Arc};

use headstring_physics::{Physics, Table, TableError, TableSpec};
use serde::{Deserialize, Serialize};

use crate::Position;

/// It is stored as its spec, and shared by every position of its rack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "TableSpec", into = "TableSpec")]
pub(crate) struct OwnTable(Arc<Table>);

impl TryFrom<TableSpec> for OwnTable {
    type Error = TableError;

    fn try_from(spec: TableSpec) -> Result<Self, TableError> {
        Table::new(spec).map(Arc::new).map(Self)
    }
}

impl From<OwnTable> for TableSpec {
    fn from(own: OwnTable) -> Self {
        own.0.spec().clone()
    }
}

impl Position {
    /// The same position on a table of its own, in place of the match's. Play stays on that table
    /// until the next rack, and undo, saves, replays and the other players' screens follow it.
    ///
    /// Only what is in the table's [spec](Table::spec) is kept, so no other mod's obstacles are on it.
    #[must_use]
    pub fn on_table(self, table: &Table) -> Self {
        let table = table.spec().clone().try_into().ok();
        Self { table, ..self }
    }

    /// The table that it was put [on](Self::on_table).
    pub fn own_table(&self) -> Option<&Table> {
        self.table.as_ref().map(|own| &*own.0)
    }

    /// The table that it is played on, given the match's.
    pub fn table<'a>(&'a self, of_match: &'a Table) -> &'a Table {
        self.own_table().unwrap_or(of_match)
    }

    /// The physics that it is played with, given the match's.
    pub fn physics<'a>(&self, of_match: &'a Physics) -> Cow<'a, Physics> {
        match self.own_table().filter(|own| *own != of_match.table()) {
            Some(own) => Cow::Owned(of_match.with_table(own.clone())),
            None => Cow::Borrowed(of_match),
        }
    }
}
