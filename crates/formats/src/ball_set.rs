use std::collections::BTreeMap;

use headstring_physics::{BallId, Colour};
use serde::{Deserialize, Serialize};

use crate::read::Problem;

const IVORY: [u8; 3] = Colour::NAMED[0].1;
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

    /// The look of any ball. Numbers beyond the set go through its first fifteen again, `red-2` looks
    /// like `red`, a name that begins with a colour has that colour, and any other name is given one.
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
        let of_a_set = word.filter(|word| name[word.len()..].starts_with('-'));
        if let Some(entry) = of_a_set.and_then(|word| self.looks.get(&word.into())) {
            return listed(entry, entry.label.clone().unwrap_or_default());
        }
        if word == Some("cue") {
            return Look::new(IVORY, Pattern::Dotted, "");
        }
        if let Some((_, colour)) = Colour::NAMED
            .iter()
            .find(|(colour, _)| word == Some(colour))
        {
            return Look::new(*colour, Pattern::Solid, "");
        }
        let colours = &Colour::NAMED[2..];
        let (_, colour) = colours[name.bytes().map(usize::from).sum::<usize>() % colours.len()];
        let label: String = name.chars().take(LONGEST_LABEL).collect();
        Look::new(colour, Pattern::Solid, label)
    }
}
