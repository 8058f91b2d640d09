//! The five built-in opponents.

use std::fmt;
use std::str::FromStr;

use crate::noise::Unsteadiness;
use crate::skill::{Skill, USUAL_WILL};
use crate::strategy::Foresight;

/// A built-in opponent, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Hits the easiest ball with no spin, and pots it about one time in two.
    Beginner,
    /// Uses a little follow and draw, and tries to leave a next shot.
    Casual,
    /// Uses English, plays safe, and knows bank shots, kicks and combinations.
    Club,
    /// Plans the run, and opens clusters on the way.
    Pro,
    /// The steadiest arm and the longest search.
    Champion,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Casual,
        Self::Club,
        Self::Pro,
        Self::Champion,
    ];

    /// The name by which menus, saves and the command line know this level.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Pro => "pro",
            Self::Champion => "champion",
        }
    }

    /// The level whose rating is nearest to so many points.
    pub fn nearest(points: f64) -> Self {
        let gap = |level: &Self| (level.rating() - points).abs();
        let nearest = Self::ALL.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.copied().unwrap_or(Self::Club)
    }

    /// The gaps follow from duels, and the height from how often each runs out, beside people whose rating is known.
    pub(crate) fn rating(self) -> f64 {
        match self {
            Self::Beginner => 50.0,
            Self::Casual => 320.0,
            Self::Club => 540.0,
            Self::Pro => 710.0,
            Self::Champion => 890.0,
        }
    }

    /// This level's hand and spin, with a coach's eye for position and safeties.
    pub(crate) fn as_pupil(self, budget: usize) -> Skill {
        let own = self.skill();
        Skill {
            foresight: own.foresight.max(Foresight::NextBall),
            caution: own.caution.max(Self::Club.skill().caution),
            budget,
            ..own
        }
    }

    /// How this level plays.
    pub fn skill(self) -> Skill {
        let beginner = Skill {
            noise: Unsteadiness::new(0.44, 0.2, 1.6),
            top: 0.0,
            side: 0.0,
            power: 0.6,
            foresight: Foresight::ThisBall,
            tactics: false,
            caution: 0.15,
            will_to_attack: USUAL_WILL,
            heaviness: 1.0,
            samples: true,
            budget: 250,
        };
        match self {
            Self::Beginner => beginner,
            Self::Casual => Skill {
                noise: Unsteadiness::new(0.38, 0.18, 1.4),
                top: 0.5,
                side: 0.0,
                power: 0.7,
                foresight: Foresight::NextBall,
                tactics: false,
                caution: 0.15,
                budget: 500,
                ..beginner
            },
            Self::Club => Skill {
                noise: Unsteadiness::new(0.27, 0.14, 1.05),
                top: 0.7,
                side: 0.4,
                power: 0.8,
                foresight: Foresight::NextBall,
                tactics: true,
                caution: 0.5,
                budget: 1_200,
                ..beginner
            },
            Self::Pro => Skill {
                noise: Unsteadiness::new(0.195, 0.105, 0.75),
                top: 0.85,
                side: 0.65,
                power: 0.9,
                foresight: Foresight::Run,
                tactics: true,
                caution: 0.57,
                budget: 2_200,
                ..beginner
            },
            Self::Champion => Skill {
                noise: Unsteadiness::new(0.125, 0.075, 0.5),
                top: 0.9,
                side: 0.8,
                power: 1.0,
                foresight: Foresight::Run,
                tactics: true,
                caution: 0.66,
                budget: 150_000,
                ..beginner
            },
        }
    }
}

impl Skill {
    /// A player with a rating of so many points: as steady as lies between the levels on either
    /// side, and otherwise like the nearest.
    pub fn for_rating(points: f64) -> Self {
        let mut noise = Level::Beginner.skill().noise;
        for pair in Level::ALL.windows(2) {
            let (weaker, stronger) = (pair[0], pair[1]);
            let share = (points - weaker.rating()) / (stronger.rating() - weaker.rating());
            if share > 0.0 {
                noise = noise.towards(stronger.skill().noise, share.min(1.0));
            }
        }
        Self {
            noise,
            ..Level::nearest(points).skill()
        }
    }
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        level.skill()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no [`Level`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no level \"{0}\". The levels are {1}.")]
pub struct UnknownLevel(String, String);

impl UnknownLevel {
    pub(crate) fn among<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self(name.into(), Vec::from_iter(known).join(", "))
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| UnknownLevel::among(name, Self::ALL.iter().map(|it| it.name())))
    }
}
