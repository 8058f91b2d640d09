//! The name of a ball.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The name of a ball: `cue`, a number, or any other text. Letter case does not matter.
///
/// Ids sort with the cue ball first, then numbers by value, then other names.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BallId(Name);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Name {
    Cue,
    Number(u8),
    Other(Arc<str>),
}

impl BallId {
    /// The cue ball.
    pub const CUE: Self = Self(Name::Cue);

    /// The number on the ball, if its name is one.
    pub fn number(&self) -> Option<u8> {
        match self.0 {
            Name::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Its name in lower case, if it is neither the cue ball nor numbered.
    pub fn name(&self) -> Option<&str> {
        match &self.0 {
            Name::Other(name) => Some(name),
            _ => None,
        }
    }
}

impl From<u8> for BallId {
    fn from(number: u8) -> Self {
        Self(Name::Number(number))
    }
}

impl From<&str> for BallId {
    fn from(name: &str) -> Self {
        if name.eq_ignore_ascii_case("cue") {
            return Self::CUE;
        }
        match name.parse::<u8>() {
            Ok(number) if name == "0" || !name.starts_with(['0', '+']) => number.into(),
            _ => Self(Name::Other(name.to_lowercase().into())),
        }
    }
}

impl fmt::Display for BallId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Name::Cue => f.pad("cue"),
            Name::Number(number) => number.fmt(f),
            Name::Other(name) => f.pad(name),
        }
    }
}

impl fmt::Debug for BallId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "BallId({self})")
    }
}

impl Serialize for BallId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for BallId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrNumber)
    }
}

struct NameOrNumber;

impl de::Visitor<'_> for NameOrNumber {
    type Value = BallId;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a ball's name or number")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<BallId, E> {
        Ok(name.into())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<BallId, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<BallId, E> {
        self.visit_str(&number.to_string())
    }
}
