//! What one server tells the others.

use serde::{Deserialize, Serialize};

use crate::protocol::Reply;

/// A hint carries nothing that is stored. It only says what to read.
#[derive(Serialize, Deserialize)]
pub enum Hint {
    /// The match with this code has a new move.
    Moved(String),
    /// Anything about the match with this code may have changed.
    Changed(String),
    /// A player of the match with this code has aimed or spoken.
    Chatter(String, Box<Reply>),
    /// Hints may have been missed, so every match must be read.
    Everything,
}
