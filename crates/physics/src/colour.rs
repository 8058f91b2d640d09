//! Colours, as files write them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Red, green and blue, in sRGB. In a file it is `#rgb`, `#rrggbb` or one of the [`NAMED`](Self::NAMED).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colours of billiard balls, beginning with white and black.
    pub const NAMED: &[(&str, [u8; 3])] = &[
        ("white", [0xf6, 0xf2, 0xe6]),
        ("black", [0x14, 0x14, 0x16]),
        ("red", [0xd4, 0x20, 0x1c]),
        ("yellow", [0xf4, 0xb9, 0x0f]),
        ("blue", [0x15, 0x46, 0xb0]),
        ("green", [0x0f, 0x7a, 0x3c]),
        ("brown", [0x74, 0x45, 0x1e]),
        ("pink", [0xf0, 0x82, 0xa5]),
        ("orange", [0xf0, 0x6a, 0x12]),
        ("purple", [0x58, 0x2a, 0x8c]),
        ("grey", [0x8c, 0x90, 0x96]),
    ];
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_meant = |(name, _): &&(&str, _)| *name == text.trim().to_lowercase();
        if let Some((_, colour)) = Self::NAMED.iter().find(is_meant) {
            return Ok(Self(*colour));
        }
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<u8>> = digits
            .map(|digit| Some(digit.to_digit(16)? as u8))
            .collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit * 17))),
            Some(&[r, rr, g, gg, b, bb]) => Ok(Self([r * 16 + rr, g * 16 + gg, b * 16 + bb])),
            _ => Err(format!(
                "{:?} is not a colour; write one like \"#d4201c\" or \"red\"",
                String::from_iter(text.chars().take(60))
            )),
        }
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

/// As `#rrggbb`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
