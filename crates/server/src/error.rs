//! Why a match cannot be refereed, or a move followed. Each displays as a sentence for a player.

use headstring_formats::SetUpError;
use headstring_physics::{BallId, RangeError};
use headstring_rules::{DamagedMatch, PlaceError, Refusal, capitalised};

pub(crate) const LONGEST_RACE: u32 = 100;
/// In a shot on equipment that is not the server's own. A break has a few hundred.
pub(crate) const MOST_EVENTS: usize = 10_000;

/// Why a [`Rulebook`](crate::Rulebook) cannot start or referee a match.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
pub enum RulebookError {
    #[error("This match needs the mod {0:?}, which is not loaded.")]
    MissingMod(String),
    #[error("The mod {0:?} changes every shot, and this match is played without it.")]
    IntrudingMod(String),
    #[error("This match needs the mod {0:?}, which the server does not have.")]
    NotOnServer(String),
    #[error(
        "A mod moves balls in mid-shot with a Push, which no server can follow, so it cannot be played online."
    )]
    Pushes,
    #[error("This match needs the game {0:?}, from a mod or a later release.")]
    MissingGame(String),
    #[error("Give a preset or house_rules, and not both.")]
    PresetAndHouseRules,
    #[error("The ghost is played alone, and not on a server.")]
    Ghost,
    #[error("Give a clock or the format's shot_clock, and not both.")]
    TwoClocks,
    #[error("A race is to between 1 and {LONGEST_RACE} racks.")]
    BadRace,
    #[error("There is no seat {0} to break.")]
    NoSuchBreaker(usize),
    #[error("{}", sentence(.0))]
    SetUp(#[from] SetUpError),
    #[error("{}", sentence(.0))]
    BadPreset(#[from] RangeError),
    #[error(transparent)]
    Damaged(#[from] DamagedMatch),
}

/// Why a [`Referee`](crate::Referee) cannot read or follow a move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its sentence")]
pub enum MoveError {
    #[error("A call or a place goes with a shot.")]
    NoShot,
    #[error(
        "A move has exactly one of shot, choose, rack, concede, declare, concede_rack and out_of_time."
    )]
    NotOneMove,
    #[error("Only the ball \"{0}\" may be struck.")]
    NotTheCueBall(BallId),
    #[error("There is no call {0:?}. Call \"safety\", \"push-out\", or a ball and a pocket.")]
    UnknownCall(String),
    #[error("There is no pocket {pocket:?}, only {pockets:?}.")]
    UnknownPocket {
        pocket: String,
        pockets: Vec<String>,
    },
    #[error(
        "On this table that shot has over {MOST_EVENTS} events, which is too many. Play it softer."
    )]
    TooLong,
    #[error("There is no move to take back.")]
    NothingToUndo,
    #[error("The server's match has another number of players.")]
    OtherPlayers,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Damaged(#[from] DamagedMatch),
}

/// A file's error is a clause, and a refusal in the protocol is a sentence.
fn sentence(error: &impl ToString) -> String {
    let words = capitalised(error.to_string());
    if words.ends_with(['.', '?']) {
        words
    } else {
        words + "."
    }
}
