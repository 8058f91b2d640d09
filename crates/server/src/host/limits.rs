//! How much a server takes on. `docs/server.md` lists the same figures.

use std::{ops::RangeInclusive, time::Duration};

use clap::Args;

/// In bytes. A move takes about 250.
pub const LONGEST_MESSAGE: usize = 8 << 10;
/// In bytes. A message beyond this is not even read, so its connection must close.
pub const LONGEST_READ: usize = 64 << 10;
/// A connection may send this many messages at once, and then so many a second. Aiming sends 15.
pub const MESSAGE_BURST: f64 = 2000.0;
pub const MESSAGES_A_SECOND: f64 = 100.0;
/// In letters.
pub const LONGEST_NAME: usize = 40;
/// In letters, of a key and of a player's secret.
pub const SECRET_LENGTH: RangeInclusive<usize> = 32..=128;
/// In seconds.
pub const CLOCK: RangeInclusive<u32> = 1..=3600;
/// In seconds, for a public match whose creator chose no clock.
pub const PUBLIC_CLOCK: u32 = 60;
/// A seat whose time runs out this often in a row has lost.
pub const MOST_TIME_OUTS: u32 = 3;
/// Of one match. A creator who has freed this many seats can still cancel it.
pub const MOST_FREED: usize = 20;
/// In one match and its rematches, besides a concession. A race to 11 has about 500.
pub const MOST_MOVES: u64 = 20_000;
pub const MOST_WATCHERS: usize = 100;
/// Connections to one seat, as from a phone and a desktop. One more replaces a dead one, or the oldest.
pub const MOST_DEVICES: usize = 4;
/// Of the open matches.
pub const MOST_LISTED: usize = 50;
pub const MOST_LISTED_PER_ADDRESS: usize = 5;
/// A client that follows the lobby is this far behind at most.
pub const BETWEEN_LISTS: Duration = Duration::from_secs(2);
pub const MOST_LEADERS: usize = 20;
/// A rating says little before this many matches.
pub const FEWEST_MATCHES_TO_LEAD: u32 = 5;
/// Messages that wait for one client. One that falls further behind is disconnected.
pub const BACKLOG: usize = 256;
/// For a client to send its request's headers, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// For a connection that fetches the page's files.
pub const LONGEST_DOWNLOAD: Duration = Duration::from_secs(600);
/// A client is pinged this often.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// A client that is silent for this long is disconnected.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// A link on which a ping has no answer for this long is taken to be down.
pub const LONGEST_LAG: Duration = Duration::from_secs(3);

const USUAL: Limits = Limits {
    connections: 10_000,
    connections_per_address: 200,
    matches: 100_000,
    matches_per_hour: 200,
    matches_per_address: 5_000,
    moves_per_address: 500_000,
    away_seconds: 90,
    days: 90,
    megabytes: 20_000,
};

/// The limits that depend on the machine. Past one, a client is refused with a sentence.
#[derive(Args, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Connections at one time
    #[arg(long = "max-connections", value_name = "N", default_value_t = USUAL.connections)]
    pub connections: usize,
    /// Connections at one time from one address
    #[arg(long = "max-connections-per-address", value_name = "N", default_value_t = USUAL.connections_per_address)]
    pub connections_per_address: usize,
    /// Matches in the database
    #[arg(long = "max-matches", value_name = "N", default_value_t = USUAL.matches)]
    pub matches: usize,
    /// New matches in an hour from one address
    #[arg(long = "max-matches-per-hour", value_name = "N", default_value_t = USUAL.matches_per_hour)]
    pub matches_per_hour: usize,
    /// Matches from one address, within --max-days
    #[arg(long = "max-matches-per-address", value_name = "N", default_value_t = USUAL.matches_per_address)]
    pub matches_per_address: usize,
    /// Moves from one address, within --max-days
    #[arg(long = "max-moves-per-address", value_name = "N", default_value_t = USUAL.moves_per_address)]
    pub moves_per_address: usize,
    /// Seconds in all for which a seat may be away from a match with a clock
    #[arg(long, value_name = "N", default_value_t = USUAL.away_seconds)]
    pub away_seconds: u32,
    /// Days for which a match is kept after its last move
    #[arg(long = "max-days", value_name = "N", default_value_t = USUAL.days)]
    pub days: u32,
    /// The size of a SQLite database
    #[arg(long = "max-megabytes", value_name = "N", default_value_t = USUAL.megabytes)]
    pub megabytes: u32,
}

/// A limit under which no match could be played or kept.
#[derive(Debug, thiserror::Error)]
#[error(
    "--{flag} is {value}, and must be at least {least} for a match to be played and kept; for no limit, give a large number"
)]
pub struct TooLow {
    flag: &'static str,
    value: usize,
    least: usize,
}

impl Limits {
    pub(super) fn check(&self) -> Result<(), TooLow> {
        let limits = [
            ("max-connections", self.connections, 2),
            (
                "max-connections-per-address",
                self.connections_per_address,
                2,
            ),
            ("max-matches", self.matches, 1),
            ("max-matches-per-hour", self.matches_per_hour, 1),
            ("max-matches-per-address", self.matches_per_address, 1),
            ("max-moves-per-address", self.moves_per_address, 1),
            ("away-seconds", self.away_seconds as usize, 1),
            ("max-days", self.days as usize, 1),
            ("max-megabytes", self.megabytes as usize, 1),
        ];
        match limits.into_iter().find(|(_, value, least)| value < least) {
            Some((flag, value, least)) => Err(TooLow { flag, value, least }),
            None => Ok(()),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        USUAL
    }
}
