//! Why a table cannot be built.

use glam::DVec2;
use thiserror::Error;

use crate::RangeError;

/// What is wrong with a table or an obstacle. Edges are counted from 1, as they were listed.
#[derive(Clone, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum TableError {
    /// A figure is beyond its limits.
    #[error("the table's {0}")]
    Range(#[from] RangeError),
    /// A list is too long.
    #[error("the table has more than {most} entries in its {key}")]
    Count {
        /// The list, such as `outline` or `pockets`.
        key: &'static str,
        /// The limit.
        most: usize,
    },
    /// An edge does not end where the next one starts.
    #[error("the outline leaks: edge {edge} ends at {end}, but edge {next} starts at {start}")]
    Leak {
        /// The edge before the gap.
        edge: usize,
        /// Where it ends.
        end: DVec2,
        /// The edge after the gap.
        next: usize,
        /// Where it starts.
        start: DVec2,
    },
    /// Two edges cross, or lie on each other.
    #[error("the outline crosses itself: edges {first} and {second} meet near {at:.3}")]
    Crossing {
        /// The earlier edge.
        first: usize,
        /// The later edge.
        second: usize,
        /// Where they meet.
        at: DVec2,
    },
    /// An edge makes no sense on its own.
    #[error("edge {edge} of the outline {why}")]
    Edge {
        /// Which edge.
        edge: usize,
        /// The rest of the sentence.
        why: &'static str,
    },
    /// A pocket cannot be made.
    #[error("the {name} pocket {why}")]
    Pocket {
        /// The pocket's name, or `corner` or `side`.
        name: String,
        /// The rest of the sentence.
        why: &'static str,
    },
    /// An obstacle cannot be added.
    #[error("the obstacle \"{name}\" cannot be added: {why}")]
    Obstacle {
        /// The obstacle's name.
        name: String,
        /// The cause.
        why: String,
    },
    /// A region of the cloth cannot be added.
    #[error("the region \"{name}\" cannot be added: {why}")]
    #[non_exhaustive]
    Region {
        /// The region's name.
        name: String,
        /// The cause.
        why: String,
    },
    /// A marking makes no sense.
    #[error("marking {number} {why}")]
    #[non_exhaustive]
    Marking {
        /// Which one, counted from 1.
        number: usize,
        /// The rest of the sentence.
        why: &'static str,
    },
}

impl TableError {
    /// The key of the data file that is at fault, such as `pockets.corner_mouth` or `outline`.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Range(error) => error.name,
            Self::Leak { .. } | Self::Crossing { .. } | Self::Edge { .. } => "outline",
            Self::Count { key, .. } => key.trim_end_matches("' borders"),
            Self::Pocket { .. } => "pockets",
            Self::Obstacle { .. } => "obstacles",
            Self::Region { .. } => "regions",
            Self::Marking { .. } => "markings",
        }
    }
}
