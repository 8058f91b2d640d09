//! Referees Headstring's online matches, and serves the browser game.
//!
//! A client sends a move, and the [`Server`] plays it by its [`Rulebook`], stores it, and tells
//! everyone in the match. The messages are in [`protocol`], and a [`Link`] leads to a match. All
//! but the server itself also compiles for a browser.
//!
//! ```
//! use headstring_formats::Catalog;
//! use headstring_server::{Options, Rulebook, Server};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut options = Options::new(folder.path());
//! options.listen.set_port(0);
//! let server = Server::start(options, Rulebook::standard(Catalog::built_in()))?;
//! assert!(server.address().ip().is_loopback());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
#[cfg(not(target_family = "wasm"))]
mod host;
mod link;
pub mod protocol;
mod referee;
mod rulebook;
mod short_shots;
mod tremor;

pub use error::{MoveError, RulebookError};
#[cfg(not(target_family = "wasm"))]
pub use host::{
    adapters::home_address,
    database::{BackupError, PostgresUrl, Restored, backup, restore},
    limits::Limits,
    operator::{Operator, OperatorError, StoredMatch},
    options::{Options, listen_address},
    program::run,
    server::{Server, StartError},
};
pub use link::{Address, Link, LinkError};
pub use referee::Referee;
pub use rulebook::Rulebook;

/// The port on which a server listens, unless it is told otherwise.
pub const PORT: u16 = 7980;
