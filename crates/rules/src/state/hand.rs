//! The parts of the cloth to which a ball in hand may be kept, by name.

use headstring_physics::{Area, DVec2, EdgeSpec, Table};
use serde::{Deserialize, Serialize};

use crate::{InHand, Position};

/// Snooker's baulk line, from the head cushion, as a share of the table's length.
const BAULK_LINE: f64 = 737.0 / 3569.0;
/// The D's radius, as a share of the table's width.
const D_RADIUS: f64 = 292.0 / 1778.0;

/// Where a ball in hand may be put, as [`InHand`] and a position's area say together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hand {
    /// On any free place, or in an area that has no name.
    Anywhere,
    /// Behind the head string.
    Kitchen,
    /// On or inside snooker's D.
    D,
    /// In the fifth of the table at its head, as in blackball.
    Baulk,
}

impl Hand {
    /// Its [`in_hand_area`](Position::in_hand_area) on a table of any size.
    pub fn area(self, table: &Table) -> Option<Area> {
        match self {
            Self::Anywhere | Self::Kitchen => None,
            Self::D => {
                let [right, left] = d_corners(table);
                let sides = [(right, left, 0.0), (left, right, 180.0)];
                let edges = sides.map(|(from, to, turn)| EdgeSpec::new(from, to, turn));
                Some(Area::outline(edges))
            }
            Self::Baulk => {
                let (length, side) = (table.length(), table.width() / 2.0);
                let head = DVec2::new(-0.5 * length, -side);
                Some(Area::rectangle(head, DVec2::new(-0.3 * length, side)))
            }
        }
    }
}

/// Where the D meets the baulk line: on the right, and on the left.
pub(crate) fn d_corners(table: &Table) -> [DVec2; 2] {
    let x = (BAULK_LINE - 0.5) * table.length();
    [-1.0, 1.0].map(|side| DVec2::new(x, side * D_RADIUS * table.width()))
}

impl Position {
    /// Where the shooter may put the cue ball, if it is in hand.
    pub fn hand(&self, table: &Table) -> Option<Hand> {
        let is_ours = |hand: &Hand| hand.area(self.table(table)) == self.in_hand_area;
        Some(match self.in_hand? {
            InHand::Kitchen => Hand::Kitchen,
            InHand::Anywhere => [Hand::Anywhere, Hand::D, Hand::Baulk]
                .into_iter()
                .find(is_ours)
                .unwrap_or(Hand::Anywhere),
        })
    }
}
