//! The games and the tables that a photograph can be taken for.

use headstring_physics::BallId;
use headstring_rules::Group;

pub const BLACK: u8 = 8;
pub const TABLES: [&str; 4] = ["7ft", "8ft", "9ft", ENGLISH_TABLE];
pub const ENGLISH_TABLE: &str = "english";

/// A game that is played with the balls that can be told apart in a picture.
#[derive(Clone, Copy, PartialEq)]
pub struct PhotoGame {
    pub name: &'static str,
    /// The highest number in its rack.
    pub highest: u8,
    /// The ball without which the rack would be over.
    pub last: Option<u8>,
    /// The group of the 1 to the 7, if it has groups.
    pub low_group: Option<Group>,
}

impl PhotoGame {
    pub const EIGHT_BALL: Self = Self::of_groups("8-ball", Group::Solids);
    pub const NINE_BALL: Self = Self::in_rotation("9-ball", 9);
    pub const BLACKBALL: Self = Self::of_groups("blackball", Group::Reds);
    pub const ALL: [Self; 7] = [
        Self::EIGHT_BALL,
        Self::NINE_BALL,
        Self::in_rotation("10-ball", 10),
        Self::of_any_ball("14.1"),
        Self::BLACKBALL,
        Self::of_groups("international", Group::Reds),
        Self::of_any_ball("free"),
    ];

    const fn of_any_ball(name: &'static str) -> Self {
        Self {
            name,
            highest: 15,
            last: None,
            low_group: None,
        }
    }

    const fn of_groups(name: &'static str, low: Group) -> Self {
        Self {
            last: Some(BLACK),
            low_group: Some(low),
            ..Self::of_any_ball(name)
        }
    }

    const fn in_rotation(name: &'static str, highest: u8) -> Self {
        Self {
            highest,
            last: Some(highest),
            ..Self::of_any_ball(name)
        }
    }

    pub fn is_english(self) -> bool {
        self.low_group == Some(Group::Reds)
    }

    /// In points. A small ball shows its stripe in place of its number, which only rotation needs.
    pub fn smallest_icon(self) -> f32 {
        if self.last == Some(self.highest) {
            15.0
        } else {
            11.0
        }
    }

    /// What the game calls the ball of this number.
    pub fn ball(self, number: u8) -> BallId {
        let member = |group: Group, place: u8| group.balls(place).last().unwrap_or(BallId::CUE);
        match (number, self.low_group) {
            (0, _) => BallId::CUE,
            (BLACK, _) if self.is_english() => "black".into(),
            (1..BLACK, Some(low)) => member(low, number),
            (9.., Some(low)) => member(low.other(), number - BLACK),
            _ => number.into(),
        }
    }
}
