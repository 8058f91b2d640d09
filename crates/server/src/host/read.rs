//! Text to a request, or to a sentence that names the field at fault.

use headstring_formats::NewGame;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{denial::Denial, names};
use crate::RulebookError;
use crate::protocol::{Guest, Phrase, PlayerSecret, Proposal, Request, SetUp, VERSION};

#[derive(Deserialize)]
struct Numbered {
    number: u64,
}

#[derive(Deserialize)]
struct Versioned {
    protocol: u32,
}

#[derive(Deserialize)]
struct Offered {
    what: Proposal,
    agree: Option<bool>,
    asker: Option<usize>,
}

#[derive(Deserialize)]
struct Spoken {
    phrase: Phrase,
}

#[derive(Deserialize)]
struct Named {
    #[serde(rename = "match")]
    code: String,
}

#[derive(Deserialize)]
struct OfGame {
    game: String,
    player: Option<PlayerSecret>,
}

#[derive(Deserialize)]
struct OfSeat {
    seat: usize,
}

/// `None` is a type from a later release.
pub fn request(text: &str) -> Result<Option<Request>, Denial> {
    let message: &Value = &serde_json::from_str(text).map_err(Denial::NotJson)?;
    let kind = message.get("type").and_then(Value::as_str);
    let number = || part(message).map(|Numbered { number }| number);
    Ok(Some(match kind.ok_or(Denial::NoType)? {
        "create" => Request::Create {
            guest: guest(message)?,
            set_up: set_up(message)?,
        },
        "join" => Request::Join {
            guest: guest(message)?,
            entry: part(message)?,
        },
        "seek" => Request::Seek {
            guest: guest(message)?,
            game: part::<OfGame>(message)?.game,
        },
        "cancel" => Request::Cancel,
        "free" => part(message).map(|OfSeat { seat }| Request::Free { seat })?,
        "leaders" => {
            part(message).map(|OfGame { game, player }| Request::Leaders { game, player })?
        }
        "move" => Request::Move {
            number: number()?,
            play: part(message)?,
        },
        "aim" => Request::Aim {
            number: number()?,
            play: part(message)?,
        },
        "offer" => {
            let Offered { what, agree, asker } = part(message)?;
            let number = number()?;
            let agree = agree.unwrap_or(true);
            match asker.filter(|_| agree) {
                Some(asker) => Request::OfferOf {
                    number,
                    what,
                    asker,
                },
                None => Request::Offer {
                    number,
                    what,
                    agree,
                },
            }
        }
        "say" => part(message).map(|Spoken { phrase }| Request::Say { phrase })?,
        "look" => part(message).map(|Named { code }| Request::Look { code })?,
        "list" => Request::List,
        "follow" => Request::Follow,
        "ping" => Request::Ping,
        _ => return Ok(None),
    }))
}

/// The version comes first, as another protocol may differ in any other way.
fn guest(message: &Value) -> Result<Guest, Denial> {
    let Versioned { protocol } = part(message)?;
    if protocol != VERSION {
        return Err(Denial::OtherProtocol(protocol));
    }
    let mut guest: Guest = part(message)?;
    guest.name = names::tidy(&guest.name)?;
    Ok(guest)
}

fn set_up(message: &Value) -> Result<SetUp, Denial> {
    let mut message = message.clone();
    if let Some(fields) = message.as_object_mut() {
        // The game sends null for what it leaves to the server.
        fields.retain(|_, value| !value.is_null());
    }
    if message
        .get("preset")
        .and(message.get("house_rules"))
        .is_some()
    {
        return Err(RulebookError::PresetAndHouseRules.into());
    }
    // Read alone first, as an error in a flattened part would not name its field.
    part::<NewGame>(&message)?;
    part(&message)
}

/// Each part takes its own fields, and ignores the rest.
fn part<T: DeserializeOwned>(message: &Value) -> Result<T, Denial> {
    serde_path_to_error::deserialize(message).map_err(|error| match error.path().iter().len() {
        0 => Denial::BadMessage(error.into_inner()),
        _ => Denial::BadField(error.path().to_string(), error.into_inner()),
    })
}
