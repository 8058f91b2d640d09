//! Match codes and seat tokens. Both are made from a guest's key, so asking twice gives the same.

use data_encoding::{BASE32_NOPAD, HEXLOWER};

use super::{denial::Denial, limits::SECRET_LENGTH};
use crate::{link::CODE_LENGTH, protocol::PlayerSecret};

/// In letters, each of four bits.
const TOKEN_LENGTH: usize = 32;

pub struct Key(Vec<u8>);

impl Key {
    /// The guest's own, or else a random one.
    pub fn new(given: Option<&str>) -> Result<Self, Denial> {
        match given {
            Some(key) if SECRET_LENGTH.contains(&key.len()) => Ok(Self(key.into())),
            Some(_) => Err(Denial::BadSecret("key")),
            None => Ok(Self(random::<32>().into())),
        }
    }

    pub fn code(&self) -> String {
        let bytes = blake3::derive_key("headstring 1 match code", &self.0);
        BASE32_NOPAD.encode(&bytes)[..CODE_LENGTH].to_ascii_lowercase()
    }

    /// A match that comes from a seek has no code yet when its tokens are made.
    pub fn seek_token(&self) -> String {
        self.token("seek")
    }

    pub fn token(&self, code: &str) -> String {
        let material = [code.as_bytes(), &self.0].concat();
        HEXLOWER.encode(&blake3::derive_key("headstring 1 seat token", &material))[..TOKEN_LENGTH]
            .into()
    }
}

/// What is stored in place of a token, so that a copy of the database takes nobody's seat.
pub fn fingerprint(token: &str) -> String {
    blake3::hash(token.as_bytes()).to_string()
}

/// What is stored in place of a player's secret.
pub fn player_hash(PlayerSecret(secret): &PlayerSecret) -> Result<String, Denial> {
    if !SECRET_LENGTH.contains(&secret.len()) {
        return Err(Denial::BadSecret("player's secret"));
    }
    let hash = blake3::derive_key("headstring 1 player", secret.as_bytes());
    Ok(HEXLOWER.encode(&hash))
}

/// Any number from -1 to 1, which nobody can foresee.
pub fn any_fraction() -> f64 {
    f64::from(i32::from_le_bytes(random())) / f64::from(i32::MAX)
}

/// It has few enough digits for a JavaScript number.
pub fn any_seed() -> u64 {
    u64::from_le_bytes(random()) >> 16
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}
