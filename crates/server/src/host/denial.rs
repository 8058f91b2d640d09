//! Every reason for which a client is refused.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{database::DatabaseError, limits::*};
use crate::{
    MoveError, RulebookError,
    link::CODE_LENGTH,
    protocol::{Refused, VERSION},
};

/// Each displays as a sentence for a player.
#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error("That is not JSON: {0}.")]
    NotJson(serde_json::Error),
    #[error("A message is a JSON object with a \"type\".")]
    NoType,
    #[error("In the message: {0}.")]
    BadMessage(serde_json::Error),
    #[error("In the message, at {0}: {1}.")]
    BadField(String, serde_json::Error),
    #[error("That could not be read: {0}. {long}", long = Self::TooLong)]
    Unreadable(axum::Error),
    #[error("A message is JSON text of at most {LONGEST_MESSAGE} bytes.")]
    TooLong,
    #[error("Too many messages. Send at most {MESSAGES_A_SECOND} a second.")]
    TooFast,
    #[error(
        "The {older} is too old: the server speaks protocol {VERSION}, and the game speaks {0}. Update the {older}.",
        older = if *.0 < VERSION { "game" } else { "server" }
    )]
    OtherProtocol(u32),
    #[error("A name has at most {LONGEST_NAME} letters, all of them printable.")]
    BadName,
    #[error("That name is not allowed on this server. Choose another.")]
    BarredName,
    #[error("A {0} has {least} to {most} random letters.", least = SECRET_LENGTH.start(), most = SECRET_LENGTH.end())]
    BadSecret(&'static str),
    #[error("A shot clock gives {} to {} seconds.", CLOCK.start(), CLOCK.end())]
    BadClock,

    #[error("The server has all the connections that it can take. Try again later.")]
    TooManyConnections,
    #[error("Your address has too many connections to this server. Close some.")]
    TooManyOwnConnections,
    #[error("The server has all the matches that it can keep. Try again later.")]
    TooManyMatches,
    #[error("Your address has started too many matches. Try again in an hour.")]
    TooManyMatchesAnHour,
    #[error("Your address has stored all that it may on this server. Try again in some days.")]
    QuotaSpent,
    #[error("This match already has {MOST_WATCHERS} watchers.")]
    TooManyWatchers,
    #[error("A match has at most {MOST_MOVES} moves. Concede it, or start another.")]
    TooManyMoves,

    #[error("This connection is in a match already. Open another.")]
    InAMatch,
    #[error("This connection is waiting for an opponent. Cancel that first.")]
    Seeking,
    #[error("Create or join a match first.")]
    InNoMatch,
    #[error("Only games for two are paired. Create an open match instead.")]
    NotForTwo,
    #[error("There is no such match: a code has {CODE_LENGTH} letters.")]
    BadCode,
    #[error("This server has no such match.{}", kept_for(*days))]
    NoSuchMatch { code: String, days: u32 },
    #[error("That match has been cancelled.")]
    Cancelled { code: String },
    #[error("That token is for no seat of this match.")]
    BadToken,
    #[error("The creator of that match has freed your seat for someone else.")]
    SeatFreed,
    #[error("Someone else has taken the last seat of that match.")]
    NoSeatLeft,
    #[error(
        "Your seat is open in {MOST_DEVICES} other windows or devices, so this one has left the table. The match goes on there."
    )]
    Replaced,
    #[error("You are now waiting for an opponent in another window.")]
    SeekReplaced,

    #[error("You are watching this match.")]
    Watching,
    #[error("Only the player who created a match may do that.")]
    NotTheCreator,
    #[error("The match has begun. Concede it instead.")]
    Begun,
    #[error("No other player has that seat.")]
    NobodyToFree,
    #[error(
        "A match's seats are freed at most {MOST_FREED} times. Cancel it, and send a new link."
    )]
    TooManyFreed,
    #[error("The match begins when every seat is taken.")]
    SeatEmpty,
    #[error("That answers state {answered}, and the match is at state {now}.")]
    Stale { answered: u64, now: u64 },
    #[error("The match is over. Offer a rematch to play on.")]
    Over,
    #[error("The match is not over yet.")]
    NotOver,
    #[error("You have left this match.")]
    HasLeft,
    #[error("That offer is off.")]
    OfferOff,
    #[error("Nothing is taken back in this match.")]
    NoUndo,
    #[error("You have no shot to take back.")]
    NoShotToUndo,
    #[error("Others kept changing the match at the same moment. Try again.")]
    Contended,

    #[error("The server cannot play it. {0}")]
    Unplayable(RulebookError),
    #[error("The game's rules crashed on the server. Nothing has changed.")]
    Crashed,
    #[error(transparent)]
    Rulebook(#[from] RulebookError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Database(#[from] DatabaseError),
}

fn kept_for(days: u32) -> String {
    match days {
        u32::MAX => String::new(),
        _ => format!(" It keeps one for {days} days after its last move."),
    }
}

impl From<&Denial> for Refused {
    fn from(denial: &Denial) -> Self {
        use Denial::*;
        Self {
            reason: denial.to_string(),
            number: None,
            missing: match denial {
                NoSuchMatch { code, .. } | Cancelled { code } => Some(code.clone()),
                _ => None,
            },
            replaced: matches!(denial, Replaced | SeekReplaced),
            dismissed: matches!(denial, Cancelled { .. } | SeatFreed),
            try_again: matches!(denial, Database(DatabaseError::OutOfReach)),
        }
    }
}

/// Runs what may be a mod's code. Its panic is a refusal like any other.
pub fn surviving<T, E: Into<Denial>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, Denial> {
    let result = catch_unwind(AssertUnwindSafe(work)).map_err(|_| Denial::Crashed)?;
    result.map_err(Into::into)
}
