use std::collections::BTreeMap;

use headstring_physics::BallId;
use serde::{Deserialize, Serialize};

use crate::{names, read::Problem};

const IVORY: [u8; 3] = [0xf6, 0xf2, 0xe6];
/// How a ball looks if it is named after a colour and the set does not list it.
const NAMED: [(&str, [u8; 3]); 11] = [
    ("white", IVORY),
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
/// The most letters that fit in a ball's number circle.
const LONGEST_LABEL: usize = 4;

/// How the balls look. A set need not list every ball.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BallSet {
    looks: BTreeMap<BallId, LookEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LookEntry {
    colour: Colour,
    #[serde(default)]
    pattern: Pattern,
    label: Option<String>,
}

/// How one ball looks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Red, green and blue, in sRGB.
    pub colour: [u8; 3],
    /// Where the colour goes.
    pub pattern: Pattern,
    /// What is printed on it. Empty for nothing.
    pub label: String,
}

/// Where a ball's colour goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// All over.
    #[default]
    Solid,
    /// In a band round a white ball.
    Stripe,
    /// All over, with dots that show the spin.
    Dotted,
}

impl Look {
    /// A look with this colour, pattern and label.
    pub fn new(colour: [u8; 3], pattern: Pattern, label: impl Into<String>) -> Self {
        let label = label.into();
        Self {
            colour,
            pattern,
            label,
        }
    }
}

impl BallSet {
    /// The same set, with this look for that ball.
    #[must_use]
    pub fn with(mut self, id: impl Into<BallId>, look: Look) -> Self {
        let entry = LookEntry {
            colour: Colour(look.colour),
            pattern: look.pattern,
            label: Some(look.label),
        };
        self.looks.insert(id.into(), entry);
        self
    }

    pub(crate) fn check_labels(&self) -> Result<(), Problem> {
        let unfit = |label: &String| {
            label.chars().count() > LONGEST_LABEL || label.contains(char::is_control)
        };
        match self
            .looks
            .iter()
            .find(|(_, entry)| entry.label.as_ref().is_some_and(unfit))
        {
            Some((id, _)) => {
                let cause = format!("a label has at most {LONGEST_LABEL} printable characters");
                Err(Problem::new(cause)
                    .at("label")
                    .at(&*id.to_string())
                    .at("looks"))
            }
            None => Ok(()),
        }
    }

    /// The look of any ball. Numbers beyond the set go through its first fifteen again, a name that
    /// begins with a colour (`red`, `red-2`) has that colour, and any other name is given one.
    pub fn look(&self, id: &BallId) -> Look {
        let name = id.to_string();
        let number: Option<u32> = name.parse().ok();
        let plain_label = || match number {
            Some(_) => name.clone(),
            None => String::new(),
        };
        let listed = |entry: &LookEntry, label| Look::new(entry.colour.0, entry.pattern, label);
        if let Some(entry) = self.looks.get(id) {
            return listed(entry, entry.label.clone().unwrap_or_else(plain_label));
        }
        let twin = number.map(|number| BallId::from((number.saturating_sub(1) % 15) as u8 + 1));
        if let Some(entry) = twin.and_then(|twin| self.looks.get(&twin)) {
            return listed(entry, plain_label());
        }
        let word = name.split(|letter: char| !letter.is_alphabetic()).next();
        if word == Some("cue") {
            return Look::new(IVORY, Pattern::Dotted, "");
        }
        if let Some((_, colour)) = NAMED.iter().find(|(colour, _)| word == Some(colour)) {
            return Look::new(*colour, Pattern::Solid, "");
        }
        let colours = &NAMED[2..];
        let (_, colour) = colours[name.bytes().map(usize::from).sum::<usize>() % colours.len()];
        let label: String = name.chars().take(LONGEST_LABEL).collect();
        Look::new(colour, Pattern::Solid, label)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Colour([u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some((_, colour)) = NAMED.iter().find(|(name, _)| names::same(name, &text)) {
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
                "{} is not a colour; write one like \"#d4201c\" or \"red\"",
                names::quote(&text)
            )),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour(colour): Colour) -> Self {
        hex(colour)
    }
}

/// A colour as files and SVG write it.
pub(crate) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
